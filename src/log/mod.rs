//! The signed log: its documents, their canonical bytes, the chain, and its YAML.
//!
//! Nothing here knows the rules of any game. A [`Log`] is always well signed and well linked; whether its
//! actions are legal is for the referee to say.

mod admission;
mod chain;
mod consent;
mod document;
mod error;
mod fields;
mod format;
mod forms;
mod holders;
mod remark;
mod substitute;
#[cfg(test)]
mod tests;
pub mod yaml;

pub use chain::Log;
pub use consent::{Consent, Proposal};
pub use document::{Document, Signed};
pub use error::LogError;
use fields::Fields;
pub use format::Format;
pub use forms::{Closing, Invitation, Join, KeySource, Move, Opened, Player, SeatId, Solitaire, Statement};
pub use remark::{Remark, Saying};
pub use substitute::{SeatPass, Substitute, TAKE_OVER};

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
/// From format 2 on: the most bytes, as written, of the entries, their dates and the closing statements.
/// The rest of a log is the remarks'.
pub const MAX_PLAY_BYTES: usize = 12 << 20;
/// From format 2 on: the most bytes of one seat's `say` remarks, as written.
pub const MAX_REMARKED_TALK_BYTES: usize = 256 << 10;
/// From format 2 on: the most remarks of each other kind by one seat.
pub const MAX_REMARKS: usize = 200;
/// From format 2 on: the most bytes of talk in all of one seat's moves.
pub const MAX_MOVED_TALK_BYTES: usize = 64 << 10;
/// The most substitutes that can take one seat, one after another.
pub const MAX_SUBSTITUTES: usize = 16;
