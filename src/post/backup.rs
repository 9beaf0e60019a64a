//! One file that holds a home's key and every game.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::stored::{self, StoredKey};
use super::{Papers, Parcel, PostError};
use crate::crypto::Identity;

const WHAT: &str = "a fogpost backup";

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(flatten)]
    key: StoredKey,
    games: Vec<Saved>,
}

/// One game of a backup.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    name: Option<String>,
    /// As YAML, so that the reader of logs applies its limits.
    log: String,
    #[serde(default)]
    pub papers: Papers,
}

/// A backup may have been anywhere, so its games are checked like any mail.
pub struct Backup {
    pub identity: Identity,
    pub games: Vec<Saved>,
}

impl Saved {
    pub fn new(file: Option<&Path>, log: String, papers: Papers) -> Self {
        Self { name: file.and_then(plain_name), log, papers }
    }

    /// The name that the game's file had.
    pub fn name(&self) -> Option<String> {
        plain_name(Path::new(self.name.as_ref()?))
    }

    pub fn parcel(&self) -> Result<Parcel, PostError> {
        Parcel::from_yaml(&self.log)
    }
}

impl Backup {
    pub fn write(self) -> String {
        stored::write(&Stored { key: StoredKey::of(&self.identity), games: self.games })
    }

    pub fn read(bytes: &[u8], name: &str) -> Result<Self, PostError> {
        let Stored { key, games } = stored::read(&super::text(bytes), name, WHAT)?;
        let identity = Some(key).filter(|key| key.fingerprint.is_some()).and_then(StoredKey::open);
        let identity = identity.ok_or_else(|| PostError::Corrupt { name: name.to_owned(), what: WHAT })?;
        Ok(Self { identity, games })
    }
}

/// A file's name without its folder, unless it is a hidden one.
fn plain_name(path: &Path) -> Option<String> {
    Some(path.file_name()?.to_str()?.to_owned()).filter(|name| !name.starts_with('.'))
}
