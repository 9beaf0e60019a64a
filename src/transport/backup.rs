//! One file that holds a home's key and every game.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::relay::RelayUrl;
use super::stored::{self, StoredKey};
use super::{Delivery, GameMeta, Parcel, SavedGame, TransportError, merge};
use crate::crypto::{Hash, Identity, PublicKey};
use crate::log::{Document, Log};

const WHAT: &str = "a fogpost backup";

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(flatten)]
    key: StoredKey,
    games: Vec<Saved>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    relays: Vec<RelayUrl>,
}

/// One game of a backup.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    name: Option<String>,
    /// As YAML, so that the reader of logs applies its limits.
    log: String,
    /// The documents that had not been sent. The backups of 0.2.0 and before do not say.
    unsent: Option<BTreeSet<Hash>>,
    #[serde(default, rename = "papers")]
    pub meta: GameMeta,
}

/// A backup may have been anywhere, so its games are checked like any mail.
pub struct Backup {
    pub identity: Identity,
    pub games: Vec<Saved>,
    /// The player's own relays, if they have chosen some.
    pub relays: Vec<RelayUrl>,
}

impl Saved {
    pub fn new(kept: &SavedGame, meta: GameMeta) -> Self {
        let name = kept.file.as_deref().and_then(plain_name);
        Self { name, log: kept.log.to_yaml(), unsent: Some(kept.unsent.clone()), meta }
    }

    /// Which of the documents of `log`, which is this game's, had yet to be sent.
    pub fn unsent(&self, log: &Log, me: PublicKey) -> BTreeSet<Hash> {
        let built_on = log.moves().iter().rfind(|it| log.player(&it.seat).is_some_and(|it| it.key != me));
        let known = |it: &Document| it.entry().zip(built_on).is_some_and(|(entry, last)| entry <= last.entry);
        let unsent = self.unsent.clone().unwrap_or_else(|| merge::unanswered(log, me));
        log.documents().filter(|it| !known(it)).map(|it| it.hash()).filter(|it| unsent.contains(it)).collect()
    }

    /// Its log without what has been undone since, and without whatever was signed after that.
    pub fn parcel_without(&self, undone: &BTreeSet<Hash>) -> Result<Parcel, TransportError> {
        let mut parcel = self.parcel()?;
        // Another machine may have signed the very same entry, and sent it.
        let last = parcel.documents.iter().rfind(|it| it.entry().is_some()).map(|it| it.seat().clone());
        let was_unsent = |it: &Document| match &self.unsent {
            Some(unsent) => unsent.contains(&it.hash()),
            None => Some(it.seat()) == last.as_ref(),
        };
        let is_undone = |it: &Document| undone.contains(&it.hash()) && was_unsent(it);
        let cut = parcel.documents.iter().position(|it| it.entry().is_some() && is_undone(it));
        parcel.documents.truncate(cut.unwrap_or(usize::MAX));
        parcel.documents.retain(|it| !is_undone(it));
        Parcel::of(parcel.documents)
    }

    /// The name that the game's file had.
    pub fn name(&self) -> Option<String> {
        plain_name(Path::new(self.name.as_ref()?))
    }

    pub fn parcel(&self) -> Result<Parcel, TransportError> {
        Parcel::from_yaml(&self.log)
    }
}

impl Backup {
    pub fn write(self) -> String {
        stored::write(&Stored { key: StoredKey::of(&self.identity), games: self.games, relays: self.relays })
    }

    pub fn read(bytes: &[u8], name: &str) -> Result<Self, TransportError> {
        let Stored { key, games, relays } =
            stored::read(&super::text(bytes), name, WHAT).map_err(|error| {
                if Delivery::unpack(bytes).is_ok() {
                    TransportError::NotABackup(name.to_owned())
                } else {
                    error
                }
            })?;
        let identity = Some(key).filter(|key| key.fingerprint.is_some()).and_then(StoredKey::open);
        let identity =
            identity.ok_or_else(|| TransportError::Corrupt { name: name.to_owned(), what: WHAT })?;
        Ok(Self { identity, games, relays })
    }
}

/// A file's name without its folder, unless it is a hidden one.
fn plain_name(path: &Path) -> Option<String> {
    Some(path.file_name()?.to_str()?.to_owned()).filter(|name| !name.starts_with('.'))
}
