//! The key and every game, saved as one text and brought back from it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::app::{
    App, Delivery, Error, ErrorKind, Fingerprint, GameId, OnFork, Part, Remedy, Result, Session, Source,
    StoredGame, Wanted, read_identity,
};
use crate::crypto::PublicKey;
use crate::transport::backup::{Backup, Saved};
use crate::transport::record_file::Reading;
use crate::transport::{self, GameMeta, SavedGame, merge};

/// A backup that is ready to be written.
#[derive(serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewBackup {
    pub text: String,
    pub games: usize,
    /// What could not be saved from the store, a sentence each.
    pub notices: Vec<String>,
}

pub struct Restored {
    pub key: Fingerprint,
    /// Each game and its file, or what went wrong with it. The others are still worth having.
    pub games: Vec<Result<(GameId, Option<PathBuf>)>>,
}

impl App {
    /// `earlier` is the name and contents of what the backup will replace. That must be a backup of the same
    /// key, and all that it has beyond the store is carried over.
    pub fn back_up(&self, earlier: Option<(&str, &[u8])>) -> Result<NewBackup> {
        let identity = read_identity(&*self.store)?.ok_or_else(|| {
            Error::new(ErrorKind::Other, format!("there is no key in {}", self.store.name(None)))
                .remedy(Remedy::MakeKey)
        })?;
        let mut older = BTreeMap::new();
        if let Some((name, bytes)) = earlier {
            let backup =
                Backup::read(bytes, name).ok().filter(|it| it.identity.public() == identity.public());
            let backup = backup.ok_or_else(|| {
                Error::new(
                    ErrorKind::Other,
                    format!("{name} already exists, and is not a backup of this key"),
                )
                .hint("Give the backup another name.")
            })?;
            older.extend(
                backup.games.into_iter().filter_map(|saved| Some((saved.parcel().ok()?.game?, saved))),
            );
        }

        // The key matters most, and no damage to a game may keep it from being saved.
        let (mut games, mut notices) = (Vec::new(), Vec::new());
        let ids =
            self.store.games().inspect_err(|error| notices.push(format!("Your games are left out: {error}")));
        for id in ids.unwrap_or_default() {
            match self.sound_copy(id) {
                Ok((kept, meta)) => games.push(better(kept, meta, older.remove(&id), identity.public())),
                Err(error) if older.contains_key(&id) => {
                    notices.push(format!("Game {id:.8} stays as the earlier backup had it: {error}"))
                }
                Err(error) => notices.push(format!("Game {id:.8} is left out: {error}")),
            }
        }
        games.extend(older.into_values());
        let relays = self.chosen_relays().unwrap_or_default();
        Ok(NewBackup { games: games.len(), text: Backup { identity, games, relays }.write(), notices })
    }

    pub(super) fn sound_copy(&self, id: GameId) -> Result<(SavedGame, GameMeta)> {
        let mut stored = StoredGame::open(self, Wanted::Recorded(id))?;
        let bytes = stored.read(Part::Record)?.unwrap_or_default();
        if let Reading::Sound(kept) = SavedGame::read(&bytes, &stored.name(Part::Record), id)? {
            return Ok((kept, stored.meta()?));
        }
        drop(stored);
        self.open_as_left(id).map(|session| (session.saved, session.meta))
    }

    /// Brings back the key and the games of the backup called `name`.
    pub fn restore(&self, name: &str, bytes: &[u8]) -> Result<Restored> {
        let Backup { identity, games, relays } = Backup::read(bytes, name)?;
        let key = identity.public();
        let held = self.identity_or(identity)?.public();
        if held != key {
            let cause = format!("{} already has another key, {}", self.store.name(None), held.fingerprint());
            return Err(Error::new(ErrorKind::Other, cause)
                .hint("A key is never replaced. Restore the backup into an empty home.")
                .remedy(Remedy::EmptyStore));
        }
        self.note_backup();
        self.restore_relays(relays)?;
        let games = games.into_iter().map(|saved| self.restore_game(saved, key)).collect();
        Ok(Restored { key: key.fingerprint(), games })
    }

    fn restore_game(&self, saved: Saved, me: PublicKey) -> Result<(GameId, Option<PathBuf>)> {
        let mut parcel = saved.parcel().map_err(|error| Error::from(error).within("a game of the backup"))?;
        let id = parcel.game.ok_or(crate::log::LogError::Gap { missing: 1 })?;
        let restore = || {
            let here = StoredGame::open(self, Wanted::Recorded(id))?.meta()?;
            if !here.undone.is_empty() {
                parcel = saved.parcel_without(&here.undone)?;
            }
            let delivery = Delivery { parcels: vec![parcel], ..Delivery::default() };
            let mut session =
                Session::deliver(self, &delivery, Source::Backup(saved.name()), OnFork::Refuse)?;
            let known = session.told.as_ref().filter(|_| session.recorded).map(transport::hashes);
            let unsent = &saved.unsent(session.log(), me) - &known.unwrap_or_default();
            session.saved.restore_unsent(&unsent);
            let is_new = !session.recorded;
            let in_play = session.game.outcome().is_none() && !session.game.is_alone();
            match is_new {
                true => session.meta = GameMeta { orders: None, ..saved.meta },
                false => session.meta.absorb(saved.meta),
            }
            session.heed_passes()?;
            session.meta.restored = in_play && (session.meta.restored || is_new || !unsent.is_empty());
            session.save()?;
            session.list(self).map(|_| session.stored.file().map(PathBuf::from))
        };
        restore().map(|file| (id, file)).map_err(|error| error.within(format!("game {id:.8}")))
    }
}

/// The store's copy of a game, with whatever an older backup has beyond it. Of two branches, neither of which
/// settles the fork, the store's stands.
fn better(mut kept: SavedGame, mut meta: GameMeta, older: Option<Saved>, me: PublicKey) -> Saved {
    meta.orders = None;
    if let Some(older) = older {
        let parcel = older.parcel_without(&meta.undone);
        if let Ok(merged) = parcel.and_then(|it| merge::merge(kept.log(), &it, Some(me), OnFork::Refuse)) {
            let unsent = &older.unsent(&merged.log, me) - &transport::hashes(kept.log());
            kept.absorb(merged.log);
            kept.restore_unsent(&unsent);
        }
        meta.absorb(older.meta);
    }
    Saved::new(&kept, meta)
}
