//! Why a command failed: a kind, which is its exit code, a cause, and a hint at the cure.

use crate::game::Refusal;
use crate::game::ruleset::RulesetError;
use crate::log::LogError;
use crate::post::PostError;
use crate::referee::Fault;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The numbers are exit codes, on which scripts depend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Other = 1,
    Usage = 2,
    Refused = 3,
    Damaged = 4,
    Breach = 5,
    Fork = 6,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Error {
    pub kind: Kind,
    pub cause: String,
    pub hint: Option<String>,
}

impl Error {
    pub fn new(kind: Kind, cause: impl ToString) -> Self {
        Self { kind, cause: cause.to_string(), hint: None }
    }

    /// Adds a line to the hint.
    pub fn hint(self, hint: impl Into<String>) -> Self {
        let earlier = self.hint.map(|earlier| earlier + "\n").unwrap_or_default();
        Self { hint: Some(earlier + &hint.into()), ..self }
    }

    /// Names the file or place at fault.
    pub fn within(self, place: impl std::fmt::Display) -> Self {
        Self { cause: format!("{place}: {}", self.cause), ..self }
    }

    /// A fault in a command's arguments. A refusal of one is no move in a game.
    pub fn usage(fault: impl Into<Self>) -> Self {
        let error = fault.into();
        if error.kind == Kind::Refused { Self { kind: Kind::Usage, ..error } } else { error }
    }
}

const UPDATE: &str = "Install the newest fogpost: it reads the files of every earlier one.";
const RESEND: &str = "This is damage, not a sign of cheating. Ask for the turn again: `fogpost send --eml` and \
                      `fogpost send --armor` write forms that mail leaves alone.";
const WHOLE: &str = "Ask for the whole log: `fogpost send`, or `fogpost send --armor --all`.";

impl From<Refusal> for Error {
    fn from(Refusal { reason, hint }: Refusal) -> Self {
        Self { kind: Kind::Refused, cause: reason, hint }
    }
}

impl From<RulesetError> for Error {
    fn from(error: RulesetError) -> Self {
        Self::new(Kind::Damaged, format!("the ruleset is at fault in {error}"))
            .hint("`fogpost rules --export FILE` writes the standard one, with comments.")
    }
}

impl From<LogError> for Error {
    fn from(error: LogError) -> Self {
        let (damaged, fork) = (Self::new(Kind::Damaged, &error), Self::new(Kind::Fork, &error));
        match error {
            LogError::NotALog(_) => damaged.hint("For a saved mail or a pasted text, use `fogpost receive`."),
            LogError::Damaged { .. } => damaged.hint(RESEND),
            LogError::Oversized(_) => damaged,
            LogError::UnknownFormat { .. } => damaged.hint(UPDATE),
            LogError::Gap { .. } => damaged.hint(WHOLE),
            LogError::OtherGame => fork.hint("Without -g, `fogpost receive` finds a turn's game by itself."),
            LogError::Stray { .. } | LogError::Fork { .. } => fork.hint(WHOLE),
            LogError::Uninvited { .. } => fork.hint("The seat is still free for the player who was invited."),
        }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Log(error) => error.into(),
            Fault::Refused(refusal) => refusal.into(),
            Fault::Ruleset(error) => error.into(),
            Fault::Unsupported { .. } => Self::new(Kind::Damaged, fault).hint(UPDATE),
            Fault::Breach { .. } => Self::new(Kind::Breach, fault)
                .hint("Keep the file: anyone can check it with `fogpost verify`. None of it was accepted."),
        }
    }
}

impl From<PostError> for Error {
    fn from(error: PostError) -> Self {
        let of = |kind| Self::new(kind, &error);
        match &error {
            PostError::Log(error) => error.clone().into(),
            PostError::Read { .. } | PostError::Oversized { .. } => of(Kind::Damaged),
            PostError::Intricate { .. } => of(Kind::Damaged)
                .hint("If it holds a turn, save the log or the block alone, and name that file."),
            PostError::Write { .. } => of(Kind::Other)
                .hint("Nothing is lost. See that the folder is there and has room, and try again."),
            PostError::Armour(_) => of(Kind::Damaged)
                .hint("Copy all of it, from the BEGIN line to the END line, or ask for it again."),
            PostError::Foreign(foreign) => of(Kind::Damaged).hint(foreign.cure),
            PostError::Pasted(_) => of(Kind::Damaged).hint(RESEND),
            PostError::Empty => of(Kind::Damaged)
                .hint("Give the attachment, the whole saved mail, or the text from BEGIN to END."),
            PostError::Corrupt { .. } => of(Kind::Damaged).hint(
                "If it is in your home, move it away. A game is then rebuilt from its own file, and a key by \
                 `fogpost restore` with a good backup.",
            ),
            PostError::Newer { .. } => of(Kind::Damaged).hint(UPDATE),
            PostError::Git { cure, .. } => of(Kind::Other).hint(cure),
            PostError::Fork(fork) if fork.is_late_join() => {
                of(Kind::Fork).hint("The game has gone on with the first. Send your log to tell the other.")
            }
            PostError::Fork(_) => of(Kind::Fork).hint(
                "Forks come from a file attached by hand and then undone, a second machine or an old backup. \
                 Agree which branch stands.\nTo keep yours, send your log. To take the other, repeat this as \
                 `fogpost receive --abandon FILE` or `fogpost sync --abandon`; yours is then archived.",
            ),
        }
    }
}
