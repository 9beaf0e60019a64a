//! The library's one error type.

use crate::game::Refusal;
use crate::log::LogError;
use crate::referee::Fault;

/// Why a log or an action was not accepted. It displays as a sentence that names the cause.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// What sort of fault an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An action or a choice of game is not allowed. The program exits with 3.
    Refused,
    /// A log or ruleset is unreadable, damaged, oversized or too new. It accuses nobody. The program exits with 4.
    Damaged,
    /// A validly signed entry breaks the rules. The program exits with 5.
    Breach,
    /// Entries of two branches, or of two games, are mixed. The program exits with 6.
    Fork,
}

impl Error {
    /// What sort of fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(super) fn of(fault: impl Into<Fault>) -> Self {
        let fault = fault.into();
        let kind = match &fault {
            Fault::Refused(_) => ErrorKind::Refused,
            Fault::Breach { .. } => ErrorKind::Breach,
            Fault::Log(
                LogError::OtherGame
                | LogError::Stray { .. }
                | LogError::Fork { .. }
                | LogError::Uninvited { .. },
            ) => ErrorKind::Fork,
            _ => ErrorKind::Damaged,
        };
        let message = match &fault {
            Fault::Refused(Refusal { reason, hint: Some(hint) }) => format!("{reason}. {hint}"),
            _ => fault.to_string(),
        };
        Self { kind, message }
    }
}
