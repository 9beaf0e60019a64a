//! What a client needs of the place that keeps a player's key and games.

use std::path::{Path, PathBuf};

use super::{GameId, Result};
use crate::crypto::Identity;

pub trait Store: Send + Sync {
    /// What to call it in a message.
    fn name(&self) -> String;

    fn identity(&self) -> Result<Option<Identity>>;

    /// Its identity, which is `offered` if it had none. A key is never replaced.
    fn identity_or(&self, offered: Identity) -> Result<Identity>;

    /// The games that it has a record of, the most recently changed first.
    fn games(&self) -> Result<Vec<GameId>>;

    /// The time in seconds since 1970, if it has a clock.
    fn now(&self) -> Option<i64> {
        None
    }

    /// What [`Drawer::label`] was last given, if no part of the game has changed since, and where its file is.
    fn label(&self, _game: GameId) -> Option<(String, Option<PathBuf>)> {
        None
    }

    /// Waits until nobody else is working on the game, and keeps them out until the drawer is dropped.
    fn open(&self, wanted: Wanted<'_>) -> Result<Box<dyn Drawer>>;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// The verified log, with what has been sent and can be undone.
    Record,
    Papers,
    /// The plain log, which the player and other programs can reach. It is read as incoming mail.
    File,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileRole {
    /// It is the game's own file, or takes the place of one that has been moved or lost.
    Own,
    /// It is not there yet. It is written, and the game's own file stays where it is.
    Spare,
    /// It is some other copy, such as a turn that was mailed. It is only read.
    Copy,
}

/// All that is kept of one game.
pub trait Drawer {
    fn game(&self) -> GameId;

    /// What to call a part in a message.
    fn name(&self, part: Part) -> String;

    fn read(&mut self, part: Part) -> Result<Option<Vec<u8>>>;

    /// Replaces parts, each whole, in this order. If there is no room for all, none is replaced.
    fn write(&mut self, parts: &[(Part, &str)]) -> Result<()>;

    /// Keeps something that is about to be replaced or passed over, and says where.
    fn archive(&mut self, bytes: &[u8]) -> Result<String>;

    fn archived(&self) -> Result<Vec<Vec<u8>>>;

    /// When the record was last written, in seconds since 1970.
    fn written(&self) -> Option<i64> {
        None
    }

    /// Keeps a few words on the game as it stands, to spare opening it. They may be lost.
    fn label(&self, _text: &str) {}

    /// Where [`Part::File`] is. The rest matters only to a drawer that has one.
    fn file(&self) -> Option<&Path> {
        None
    }

    /// The path to remember for the file that was opened, if that becomes the game's own.
    fn file_to_remember(&self) -> Option<PathBuf> {
        None
    }

    /// What the file that was opened is to the one that is remembered as the game's `own`.
    fn file_role(&self, _own: Option<&Path>) -> FileRole {
        FileRole::Own
    }

    /// Whether the delivery in hand was read from the game's own file.
    fn is_source(&self) -> bool {
        false
    }

    /// Whether the player asked for no file, and this one would join those of other games.
    fn intrudes(&self) -> bool {
        false
    }
}
