//! Which file a game has, for a command that runs in some folder.

use std::path::Path;

use super::{Context, files, find_logs};
use crate::app::{FileRole, GameId, Located, Result, Wanted, Workspace};

impl Workspace for Context {
    fn locate(&self, wanted: Wanted<'_>) -> Result<(GameId, Option<Located>)> {
        let current = || self.identify().map(|(path, game)| (game, Some(path)));
        let (game, file) = match wanted {
            Wanted::Current => current()?,
            Wanted::Arriving(..) if self.file.as_ref().is_some_and(|file| file.exists()) => current()?,
            Wanted::Arriving(game, name) => (game, Some(self.place_for(game, name))),
            Wanted::Game(game) => (game, Some(self.place_for(game, &format!("{game:.8}.yaml")))),
            Wanted::AsLeft(game) => {
                (game, self.home.file_of(game).filter(|it| find_logs::game_in(it) == Some(game)))
            }
            Wanted::Recorded(game) => (game, None),
            Wanted::New(game, name) => match self.place_for(game, name) {
                path if path.symlink_metadata().is_ok() => return Err(files::taken(&path)),
                path => (game, Some(path)),
            },
        };
        let Some(path) = file else { return Ok((game, None)) };
        let absolute = std::path::absolute(&path).map_err(files::unreadable(&path))?;
        Ok((game, Some(Located { absolute, is_source: self.is_source(&path), path })))
    }

    fn role(&self, game: GameId, file: &Path, own: &Path) -> FileRole {
        if files::same(own, file) {
            return FileRole::Own;
        }
        match (find_logs::game_in(own) == Some(game), file.exists()) {
            (true, false) => FileRole::Spare,
            (false, false) => FileRole::Successor,
            // Its folder has been moved.
            (false, true) if own.file_name() == file.file_name() => FileRole::Successor,
            (_, true) => FileRole::Copy,
        }
    }

    fn intrudes(&self, game: GameId) -> bool {
        let others = || self.logs_here().iter().any(|file| file.game.is_some_and(|it| it != game));
        self.file.is_none() && (self.is_shelved() || others())
    }

    fn stamp(&self, file: &Path) -> String {
        files::stamp(file).to_string()
    }
}
