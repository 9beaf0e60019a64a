//! The home on disk as a store. `home.rs` lists its files.

use std::fs;
use std::path::PathBuf;

use rayon::prelude::*;

use super::files::{self, Access, PendingFile};
use super::outputs::{self, Content};
use super::{Home, find_logs};
use crate::app::{GameId, Key, Limit, Lock, Result, Store};

impl Home {
    pub(super) fn path(&self, key: &Key) -> PathBuf {
        let within = |folder: &str, name: String| self.folder().join(folder).join(name);
        match key {
            Key::Identity => self.folder().join("key.json"),
            Key::BackedUp => self.folder().join("backed-up"),
            Key::Relays => self.folder().join("relays.json"),
            Key::Lessons => self.folder().join("lessons"),
            Key::Record(game) => within("games", format!("{game}.record")),
            Key::Meta(game) => within("games", format!("{game}.json")),
            Key::Label(game) => within("labels", game.to_string()),
            Key::Archived(game, name) => within("archive", format!("{game:.8}-{name}.yaml")),
            Key::File { path, .. } => path.clone(),
        }
    }

    /// The first line of a label's file. Another program may change the game, so the label says which it is of.
    fn label_heading(&self, game: GameId) -> String {
        let [record, meta] = [Key::Record(game), Key::Meta(game)].map(|key| files::stamp(&self.path(&key)));
        format!("{record} {meta}\n")
    }

    fn begin(&self, key: &Key) -> Result<PendingFile> {
        let path = self.path(key);
        if let &Key::File { game, .. } = key {
            // In a clone another player can put a link in the file's place, so it must lead to this game.
            let is_sound = path.is_symlink() && find_logs::game_in(&path) == Some(game);
            let begin = if is_sound { outputs::begin } else { outputs::begin_unnamed };
            return begin(self, &path, Content::Log);
        }
        files::make_private_folder(files::folder_of(&path))?;
        PendingFile::through(&path, Access::OwnerOnly)
    }
}

impl Store for Home {
    fn name(&self, key: Option<&Key>) -> String {
        key.map_or(self.folder().to_owned(), |key| self.path(key)).display().to_string()
    }

    fn read(&self, key: &Key) -> Result<Option<Vec<u8>>> {
        let limit = if matches!(key, Key::File { .. }) { Limit::LOG } else { Limit::STORED };
        let bytes = files::read_if_present(&self.path(key), limit)?;
        let &Key::Label(game) = key else { return Ok(bytes) };
        Ok(bytes.and_then(|bytes| Some(bytes.strip_prefix(self.label_heading(game).as_bytes())?.to_owned())))
    }

    fn write(&self, values: &[(Key, &[u8])]) -> Result<()> {
        if let [(key @ Key::Label(game), bytes)] = values {
            // A label that is lost or cut short is made again, so this does not wait for the disk.
            let path = self.subfolder("labels").map(|_| self.path(key))?;
            return fs::write(&path, [self.label_heading(*game).as_bytes(), bytes].concat())
                .map_err(files::unwritable(&path));
        }
        // Most of the time is spent waiting for the disk, so the values wait together.
        let pending: Result<Vec<_>> =
            values.par_iter().map(|(key, bytes)| self.begin(key)?.fill(bytes)).collect();
        for ((key, _), pending) in values.iter().zip(pending?) {
            match key {
                Key::File { path, is_new: true, .. } if !path.is_symlink() => pending.commit_new(),
                // The record is on the disk by now, and a file that lags behind it is written again.
                Key::File { .. } if matches!(values, [.., (Key::Record(_), _), (Key::File { .. }, _)]) => {
                    pending.commit_copy()
                }
                _ => pending.commit(),
            }?;
        }
        Ok(())
    }

    fn lock(&self, key: &Key) -> Result<Lock> {
        Ok(match key {
            Key::Record(game) if self.has_key() => Box::new(self.lock_named(&game.to_string())?),
            // An onlooker has no home, and is not given one.
            Key::Record(_) => Box::new(()),
            _ => Box::new(self.lock_named("key")?),
        })
    }

    fn games(&self) -> Result<Vec<GameId>> {
        Home::games(self)
    }

    fn archived(&self, game: GameId) -> Result<Vec<Key>> {
        let key = |entry: fs::DirEntry| {
            let name = entry
                .file_name()
                .to_str()?
                .strip_prefix(&format!("{game:.8}-"))?
                .strip_suffix(".yaml")?
                .to_owned();
            Some(Key::Archived(game, name))
        };
        Ok(files::listing(&self.folder().join("archive"))?.into_iter().filter_map(key).collect())
    }

    fn written(&self, key: &Key) -> Option<i64> {
        self.path(key).metadata().and_then(|it| it.modified()).ok().map(super::seconds)
    }
}
