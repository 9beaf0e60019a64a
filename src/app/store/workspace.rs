//! The files that games have of their own, which the player and other programs can reach.

use std::path::{Path, PathBuf};

use crate::app::{GameId, Result};

/// Says which file a game has. The [`Store`](super::Store) reads and writes it.
pub trait Workspace: Send + Sync {
    fn locate(&self, wanted: Wanted<'_>) -> Result<(GameId, Option<Located>)>;

    /// What `file` is to the one that is remembered as the game's `own`.
    fn role(&self, game: GameId, file: &Path, own: &Path) -> FileRole;

    /// Whether the player asked for no file, and this game's would join those of other games.
    fn intrudes(&self, game: GameId) -> bool;

    /// A text that changes when the file does.
    fn stamp(&self, file: &Path) -> String;
}

pub struct Located {
    /// As the player would type it.
    pub path: PathBuf,
    pub absolute: PathBuf,
    /// Whether the delivery in hand was read from this file.
    pub is_source: bool,
}

/// Which game, and what becomes of its file.
#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    /// The one that the player means when they name none.
    Current,
    /// Its file is written again if it is gone.
    Game(GameId),
    /// With its file only if that is where it was left.
    AsLeft(GameId),
    /// With no file.
    Recorded(GameId),
    /// One that has come from outside, with a name for its file if it has none. The player may have meant
    /// another, which is then the one that is opened.
    Arriving(GameId, &'a str),
    /// One that has just been made, with a name for its file unless the player gave one.
    New(GameId, &'a str),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileRole {
    Own,
    /// It takes the place of the game's own file, which has been moved or lost, or never was.
    Successor,
    /// It is not there yet. It is written, and the game's own file stays where it is.
    Spare,
    /// It is some other copy, such as a turn that was mailed. It is only read.
    Copy,
}
