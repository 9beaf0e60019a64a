//! One file that holds a home's key and every game.

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::home::{self, FORMAT};
use super::{Parcel, PostError, Record, files};
use crate::crypto::Identity;

const WHAT: &str = "a fogpost backup";

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    /// The fingerprint of the key, by which damage to the secret shows.
    fingerprint: String,
    secret: String,
    games: Vec<StoredGame>,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    name: Option<String>,
    /// As YAML, so that the reader of logs applies its limits.
    log: String,
}

/// A backup as read. It may have been anywhere, so its games are checked like any mail.
pub struct Backup {
    pub identity: Identity,
    /// Each game, with the name that its file had.
    pub games: Vec<(Option<String>, Parcel)>,
}

pub fn write(path: &Path, identity: &Identity, records: &[Record]) -> Result<(), PostError> {
    let game = |record: &Record| StoredGame {
        name: record.file.as_deref().and_then(plain_name),
        log: record.log().to_yaml(),
    };
    let stored = Stored {
        format: FORMAT,
        fingerprint: identity.public().fingerprint().to_string(),
        secret: hex::encode(identity.secret()),
        games: records.iter().map(game).collect(),
    };
    home::draft(path, &stored)?.commit()
}

pub fn read(path: &Path) -> Result<Backup, PostError> {
    let missing = || files::unreadable(path)(io::ErrorKind::NotFound.into());
    let Stored { fingerprint, secret, games, .. } = home::load(path, WHAT)?.ok_or_else(missing)?;
    let identity = home::read_secret(secret)
        .filter(|identity| identity.public().fingerprint().to_string() == fingerprint)
        .ok_or_else(|| PostError::Corrupt { path: path.to_owned(), what: WHAT })?;
    let game = |StoredGame { name, log }| {
        let parcel = Parcel::from_yaml(&log)?;
        Ok((name.and_then(|name| plain_name(Path::new(&name))), parcel))
    };
    Ok(Backup { identity, games: games.into_iter().map(game).collect::<Result<_, PostError>>()? })
}

/// A file's name without its folder, unless it is a hidden one.
fn plain_name(path: &Path) -> Option<String> {
    Some(path.file_name()?.to_str()?.to_owned()).filter(|name| !name.starts_with('.'))
}
