//! What can be wrong with a log, short of breaking a game's rules.

use super::SeatId;

/// None of these shows that anyone cheated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LogError {
    #[error("this is not a fogpost log: {0}")]
    NotALog(String),
    #[error("entry {entry} is damaged: {cause}")]
    Damaged { entry: usize, cause: String },
    /// Names the limit, and the entry if one is at fault.
    #[error("{0}")]
    Oversized(String),
    #[error("entry 1 says the log has format {found}, and this fogpost ({version}) reads formats 1 to 3", version = env!("CARGO_PKG_VERSION"))]
    UnknownFormat { found: String },
    #[error("entry {missing} is missing, and what follows it cannot be checked")]
    Gap { missing: usize },
    #[error("this belongs to another game")]
    OtherGame,
    /// A well-signed entry that follows some other entry than ours: a branch that split earlier, or another game.
    #[error("entry {entry} does not follow this game's entry {}", entry - 1)]
    Stray { entry: usize },
    /// Two well-signed entries in the same place.
    #[error("there are two versions of entry {entry}, one signed by {ours} and one by {theirs}")]
    Fork { entry: usize, ours: SeatId, theirs: SeatId },
    /// The leaving player signed both.
    #[error("entry {entry} hands the {seat} seat to a substitute, but its player had resigned")]
    ClosedSeat { entry: usize, seat: SeatId },
    #[error("entry {entry} takes the {seat} seat with a key that the invitation does not name")]
    Uninvited { entry: usize, seat: SeatId },
}

impl LogError {
    pub fn damaged(entry: usize, cause: impl Into<String>) -> Self {
        Self::Damaged { entry, cause: cause.into() }
    }
}
