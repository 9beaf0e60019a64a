//! Why a log or an action is not accepted.

use crate::game::Refusal;
use crate::game::ruleset::RulesetError;
use crate::log::{LogError, SeatId};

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
    /// The player's own action is not allowed.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The player's own ruleset is at fault.
    #[error(transparent)]
    Ruleset(#[from] RulesetError),
}

impl Fault {
    pub(super) fn breach(entry: usize, seat: &SeatId, reason: impl ToString) -> Self {
        Self::Breach { entry: Some(entry), seat: seat.clone(), reason: reason.to_string() }
    }
}
