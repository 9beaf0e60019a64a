//! What can go wrong in storing or carrying a log.

use super::Limit;
use super::merge::Fork;
use crate::log::LogError;

#[derive(Debug, thiserror::Error)]
pub enum TransportError {
    #[error("{name} is past the limit of {limit}")]
    Oversized { name: String, limit: Limit },
    #[error(transparent)]
    Log(#[from] LogError),
    #[error(transparent)]
    Fork(Box<Fork>),
    #[error("the armoured block is damaged: {0}")]
    Armour(&'static str),
    #[error("{0}")]
    MissingPieces(super::chat::Missing),
    #[error("a piece of a turn is cut off, or was changed on the way")]
    SpoiltPiece,
    #[error("the turn would take {count} messages, which is past the limit of {limit}")]
    TooManyPieces { count: usize, limit: usize },
    #[error("the file is past the limit of {limit} {what}")]
    Intricate { limit: usize, what: &'static str },
    #[error("fogpost cannot read a turn from {}", .0.what)]
    Foreign(super::saved::Foreign),
    #[error("the log was pasted into a message, which may have changed its lines: {0}")]
    Pasted(LogError),
    #[error("there is no fogpost log or armoured block in it")]
    Empty,
    #[error("this is a backup of a player's key and games, not a turn")]
    NotATurn,
    #[error("the hand-over file is cut short, or was changed on the way")]
    SpoiltHandOver,
    #[error("{0} is a turn of a game, not a backup")]
    NotABackup(String),
    /// A file of the home, or a backup, that cannot be understood.
    #[error("{name} is damaged, or is not {what}")]
    Corrupt { name: String, what: &'static str },
    #[error("{what} has format {found}, and this fogpost ({version}) reads format {known}", version = env!("CARGO_PKG_VERSION"))]
    Newer { what: String, found: u32, known: u32 },
}
