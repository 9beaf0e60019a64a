//! What can go wrong in storing or carrying a log.

use std::io;
use std::path::PathBuf;

use super::files::Limit;
use super::merge::Fork;
use crate::log::LogError;

#[derive(Debug, thiserror::Error)]
pub enum PostError {
    #[error("cannot read {}: {source}", path.display())]
    Read { path: PathBuf, source: io::Error },
    #[error("cannot write {}: {source}", path.display())]
    Write { path: PathBuf, source: io::Error },
    #[error("{} is past the limit of {limit}", path.display())]
    Oversized { path: PathBuf, limit: Limit },
    #[error(transparent)]
    Log(#[from] LogError),
    #[error(transparent)]
    Fork(Box<Fork>),
    #[error("the armoured block is damaged: {0}")]
    Armour(&'static str),
    #[error("the mail is past the limit of {limit} {what}")]
    Intricate { limit: usize, what: &'static str },
    #[error("fogpost cannot read a turn from {}", .0.what)]
    Foreign(super::saved::Foreign),
    #[error("the log was pasted into a message, which may have changed its lines: {0}")]
    Pasted(LogError),
    #[error("there is no fogpost log or armoured block in it")]
    Empty,
    /// A file of the home, or a backup, that cannot be understood.
    #[error("{} is damaged, or is not {what}", path.display())]
    Corrupt { path: PathBuf, what: &'static str },
    #[error("{what} has format {found}, and this fogpost ({version}) reads format {known}", version = env!("CARGO_PKG_VERSION"))]
    Newer { what: String, found: u32, known: u32 },
    #[error("{cause}")]
    Git { cause: String, cure: String },
}
