//! Why an action was not taken.

/// An action that was unreadable, ambiguous or against the rules, with the reason in plain words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Refusal {
    /// The rule or the cause, as a sentence with no full stop.
    pub reason: String,
    /// What is possible instead.
    pub hint: Option<String>,
}

impl Refusal {
    pub fn new(reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), hint: None }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }
}

/// Returns a [`Refusal`] with a formatted reason.
macro_rules! refuse {
    ($($reason:tt)+) => {
        return Err($crate::game::Refusal::new(format!($($reason)+)))
    };
}

/// Returns a [`Refusal`] with a formatted reason unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($reason:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            $crate::game::refuse!($($reason)+);
        }
    };
}

pub(crate) use {ensure, refuse};
