//! Why a log or an action is not accepted.

use crate::game::Refusal;
use crate::game::ruleset::RulesetError;
use crate::log::{LogError, Move, SeatId};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// The file is damaged, oversized, forked or of another game.
    #[error(transparent)]
    Log(#[from] LogError),
    /// The log needs a title or a version of its rules that this release lacks.
    #[error("entry 1 asks for {wanted}, and this fogpost ({version}) has {known}", version = env!("CARGO_PKG_VERSION"))]
    Unsupported { wanted: String, known: String },
    /// A validly signed document breaks the rules. `entry` is `None` for a closing statement.
    #[error("{}, signed by {seat}, breaks the rules: {reason}", entry.map_or("a closing statement".to_owned(), |n| format!("entry {n}")))]
    Breach { entry: Option<usize>, seat: SeatId, reason: String },
    #[error("the hand-over file is damaged: its permission or its key is not that of the seat")]
    BadPass,
    /// The player's own action is not allowed.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The player's own ruleset is at fault.
    #[error(transparent)]
    Ruleset(#[from] RulesetError),
}

impl Fault {
    /// Anyone can cut a document off a file, so its absence proves nothing of the signer.
    pub(super) fn missing(entry: &Move, what: &str) -> Self {
        LogError::damaged(entry.entry, format!("it rests on {what}, which is missing")).into()
    }

    pub(super) fn breach(entry: usize, seat: &SeatId, reason: impl ToString) -> Self {
        Self::Breach { entry: Some(entry), seat: seat.clone(), reason: reason.to_string() }
    }
}
