//! The signed log: its documents, their canonical bytes, the chain, and its YAML.
//!
//! Nothing here knows the rules of any game. A [`Log`] is always well signed and well linked; whether its
//! actions are legal is for the referee to say.

mod chain;
mod document;
mod error;
mod fields;
mod forms;
#[cfg(test)]
mod tests;
pub mod yaml;

pub use chain::Log;
pub use document::{Document, Signed};
pub use error::LogError;
use fields::Fields;
pub use forms::{Closing, Invitation, Join, Move, Opened, Player, SeatId, Solitaire, Statement};

/// The version of the log format that this release writes.
pub const FORMAT: u32 = 1;

/// The largest log, in bytes.
pub const MAX_LOG_BYTES: usize = 16 << 20;
/// The most entries in a log, not counting closing statements.
pub const MAX_ENTRIES: usize = 20_000;
/// The largest entry, in bytes as written.
pub const MAX_ENTRY_BYTES: usize = 256 << 10;
/// The most lines in an entry, not counting comments and blank ones.
pub const MAX_ENTRY_LINES: usize = 32;
/// The longest table talk, in bytes.
pub const MAX_TALK_BYTES: usize = 2 << 10;
/// The longest name of a player, in bytes.
pub const MAX_NAME_BYTES: usize = 64;
/// The most seats in a game.
pub const MAX_SEATS: usize = 8;
