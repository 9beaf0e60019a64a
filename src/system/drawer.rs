//! The home and a game's file, as the store under a client.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::files::{self, Access, Draft};
use super::home::Lock;
use super::outputs::{self, Content};
use super::{Context, folder};
use crate::client::{Drawer, FileRole, GameId, Limit, Part, Result, Store, Wanted};
use crate::crypto::Identity;

struct OnDisk {
    context: Context,
    game: GameId,
    file: Option<PathBuf>,
    /// Whether the file has been seen to be there. If not, it is made only if nothing else has taken its name.
    file_exists: bool,
    /// The file as it was last read or written.
    file_stamp: files::Stamp,
    _lock: Option<Lock>,
}

impl Store for Context {
    fn name(&self) -> String {
        self.home.folder().display().to_string()
    }

    fn identity(&self) -> Result<Option<Identity>> {
        self.home.identity()
    }

    fn identity_or(&self, offered: Identity) -> Result<Identity> {
        self.home.identity_or(offered)
    }

    fn games(&self) -> Result<Vec<GameId>> {
        self.home.games()
    }

    fn now(&self) -> Option<i64> {
        Some(super::now())
    }

    fn label(&self, game: GameId) -> Option<(String, Option<PathBuf>)> {
        self.home.label(game)
    }

    fn open(&self, wanted: Wanted<'_>) -> Result<Box<dyn Drawer>> {
        let current = || self.identify().map(|(path, game)| (game, Some(path)));
        let (game, file) = match wanted {
            Wanted::Current => current()?,
            Wanted::Arriving(..) if self.file.as_ref().is_some_and(|file| file.exists()) => current()?,
            Wanted::Arriving(game, name) => (game, Some(self.place_for(game, name))),
            Wanted::Game(game) => (game, Some(self.place_for(game, &format!("{game:.8}.yaml")))),
            Wanted::AsLeft(game) => {
                (game, self.home.file_of(game).filter(|it| folder::game_in(it) == Some(game)))
            }
            Wanted::Recorded(game) => (game, None),
            Wanted::New(game, name) => match self.place_for(game, name) {
                path if path.symlink_metadata().is_ok() => return Err(files::taken(&path)),
                path => (game, Some(path)),
            },
        };
        // An onlooker has no home, and is not given one.
        let lock = self.home.has_key().then(|| self.home.lock(&game.to_string())).transpose()?;
        Ok(Box::new(OnDisk {
            context: self.clone(),
            game,
            file,
            file_exists: false,
            file_stamp: files::Stamp::default(),
            _lock: lock,
        }))
    }
}

impl OnDisk {
    fn path(&self, part: Part) -> Option<PathBuf> {
        match part {
            Part::Record => Some(self.context.home.game_path(self.game, "record")),
            Part::Papers => Some(self.context.home.game_path(self.game, "json")),
            Part::File => self.file.clone(),
        }
    }

    fn draft(&self, part: Part, path: &Path) -> Result<Draft> {
        if part == Part::File {
            // In a clone another player can put a link in the file's place, so it must lead to this game.
            let is_sound = path.is_symlink() && folder::game_in(path) == Some(self.game);
            let begin = if is_sound { outputs::begin } else { outputs::begin_unnamed };
            return begin(&self.context.home, path, Content::Log);
        }
        self.context.home.subfolder("games")?;
        Draft::begin(path, Access::OwnerOnly)
    }
}

impl Drawer for OnDisk {
    fn game(&self) -> GameId {
        self.game
    }

    fn name(&self, part: Part) -> String {
        self.path(part).unwrap_or_default().display().to_string()
    }

    fn read(&mut self, part: Part) -> Result<Option<Vec<u8>>> {
        let Some(path) = self.path(part) else { return Ok(None) };
        if part == Part::File {
            self.file_stamp = files::stamp(&path);
        }
        let bytes =
            files::read_if_present(&path, if part == Part::File { Limit::LOG } else { Limit::STORED })?;
        if part == Part::File {
            self.file_exists = bytes.is_some() || path.is_symlink();
        }
        Ok(bytes)
    }

    fn write(&mut self, parts: &[(Part, &str)]) -> Result<()> {
        // Most of the time is spent waiting for the disk, so the parts wait together.
        let draft = |&(part, text): &(Part, &str)| {
            self.path(part).map(|path| Ok((part, self.draft(part, &path)?.fill(text.as_bytes())?)))
        };
        for (part, draft) in parts.par_iter().filter_map(draft).collect::<Result<Vec<_>>>()? {
            let is_new = part == Part::File && !std::mem::replace(&mut self.file_exists, true);
            match part {
                Part::File if is_new => draft.commit_new(),
                // The record is on the disk by now, and a file that lags behind it is written again.
                Part::File if matches!(parts, [.., (Part::Record, _), (Part::File, _)]) => {
                    draft.commit_copy()
                }
                _ => draft.commit(),
            }?;
            if let (Part::File, Some(file)) = (part, &self.file) {
                self.file_stamp = files::stamp(file);
            }
        }
        Ok(())
    }

    fn archive(&mut self, bytes: &[u8]) -> Result<String> {
        Ok(self.context.home.archive(self.game, bytes)?.display().to_string())
    }

    fn archived(&self) -> Result<Vec<Vec<u8>>> {
        self.context.home.archived(self.game)
    }

    fn written(&self) -> Option<i64> {
        self.path(Part::Record)?.metadata().and_then(|it| it.modified()).ok().map(super::seconds)
    }

    fn label(&self, text: &str) {
        self.context.home.put_label(self.game, self.file.as_deref().map(|it| (it, self.file_stamp)), text);
    }

    fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    fn file_to_remember(&self) -> Option<PathBuf> {
        std::path::absolute(self.file.as_ref()?).ok()
    }

    fn file_role(&self, own: Option<&Path>) -> FileRole {
        let (Some(file), Some(own)) = (&self.file, own) else { return FileRole::Own };
        if files::same(own, file) {
            return FileRole::Own;
        }
        match (folder::game_in(own) == Some(self.game), self.file_exists) {
            (true, false) => FileRole::Spare,
            (false, false) => FileRole::Own,
            // Its folder has been moved.
            (false, true) if own.file_name() == file.file_name() => FileRole::Own,
            (_, true) => FileRole::Copy,
        }
    }

    fn is_source(&self) -> bool {
        self.file.as_deref().is_some_and(|file| self.context.is_source(file))
    }

    fn intrudes(&self) -> bool {
        let others =
            || self.context.logs_here().iter().any(|file| file.game.is_some_and(|it| it != self.game));
        self.context.file.is_none() && (self.context.is_shelved() || others())
    }
}
