//! Why a request failed: a kind, a cause, and the cure. Exit codes and the page's messages all come from it.

use std::fmt;

use serde::Serialize;

use crate::game::Refusal;
use crate::game::ruleset::RulesetError;
use crate::log::LogError;
use crate::post::PostError;
use crate::referee::Fault;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a log or an action was not accepted. It displays as a sentence that names the cause.
#[derive(Clone, Debug, Serialize, thiserror::Error)]
pub struct Error {
    pub(crate) kind: ErrorKind,
    pub(crate) cause: String,
    pub(crate) hint: Option<String>,
    pub(crate) remedy: Option<Remedy>,
}

/// What sort of fault an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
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
    /// The request itself is at fault: it names no such side, say. The program exits with 2.
    Usage,
    /// Anything else, such as a full disk. The program exits with 1.
    Other,
}

/// The cure, for a face that has buttons where the hint names commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Remedy {
    /// The cause is a question. If the player says yes, repeat the request as confirmed.
    Confirm,
    /// The game came from a backup. If the player has not played it since, say so and repeat the request.
    ConfirmLatest,
    /// The file is a backup.
    Restore,
    /// The file is a turn.
    Receive,
    LookAgain,
    /// It is another game, in which the player holds no seat.
    Join,
    AskAgain,
    /// Keep what was pasted, and let the player add the rest of the turn's pieces to it.
    AddPieces,
    AskForWholeLog,
    /// The players agree on a branch, and those who lack it abandon their own.
    ChooseBranch,
    Update,
    /// The store has another key, so a backup needs an empty one.
    EmptyStore,
}

impl Error {
    /// What sort of fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What went wrong.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// What to do about it, as the program would advise.
    pub fn cure(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    pub(crate) fn new(kind: ErrorKind, cause: impl ToString) -> Self {
        Self { kind, cause: cause.to_string(), hint: None, remedy: None }
    }

    /// Adds a line to the hint.
    pub(crate) fn hint(self, hint: impl Into<String>) -> Self {
        let earlier = self.hint.map(|earlier| earlier + "\n").unwrap_or_default();
        Self { hint: Some(earlier + &hint.into()), ..self }
    }

    pub(crate) fn remedy(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    pub(super) fn lacking_pieces(self) -> Self {
        self.hint("Give all the pieces together, in any order, each from its BEGIN line to its END line.")
            .remedy(Remedy::AddPieces)
    }

    /// Names the file or place at fault.
    pub(crate) fn within(self, place: impl fmt::Display) -> Self {
        Self { cause: format!("{place}: {}", self.cause), ..self }
    }

    /// A fault in a request's own words. A refusal of one is no move in a game.
    pub(crate) fn usage(fault: impl Into<Self>) -> Self {
        let error = fault.into();
        if error.kind == ErrorKind::Refused { Self { kind: ErrorKind::Usage, ..error } } else { error }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.hint.as_ref().filter(|_| matches!(self.kind, ErrorKind::Refused | ErrorKind::Usage)) {
            Some(hint) => write!(f, "{}. {hint}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

const UPDATE: &str = "Install the newest fogpost: it reads the files of every earlier one.";
const RESEND: &str = "This is damage, not a sign of cheating. Ask for the turn again: `fogpost send --eml` and \
                      `fogpost send --armor` write forms that mail leaves alone.";
const WHOLE: &str = "Ask for the whole log: `fogpost send`, or `fogpost send --armor --all`.";

impl From<Refusal> for Error {
    fn from(Refusal { reason, hint }: Refusal) -> Self {
        Self { kind: ErrorKind::Refused, cause: reason, hint, remedy: None }
    }
}

impl From<RulesetError> for Error {
    fn from(error: RulesetError) -> Self {
        Self::new(ErrorKind::Damaged, format!("the ruleset is at fault in {error}"))
            .hint("`fogpost rules --export FILE` writes the standard one, with comments.")
    }
}

impl From<LogError> for Error {
    fn from(error: LogError) -> Self {
        let (damaged, fork) = (Self::new(ErrorKind::Damaged, &error), Self::new(ErrorKind::Fork, &error));
        match error {
            LogError::NotALog(_) => damaged.hint("For a saved mail or a pasted text, use `fogpost receive`."),
            LogError::Damaged { .. } => damaged.hint(RESEND).remedy(Remedy::AskAgain),
            LogError::Oversized(_) => damaged,
            LogError::UnknownFormat { .. } => damaged.hint(UPDATE).remedy(Remedy::Update),
            LogError::Gap { .. } => damaged.hint(WHOLE).remedy(Remedy::AskForWholeLog),
            LogError::OtherGame => fork.hint("Without -g, `fogpost receive` finds a turn's game by itself."),
            LogError::Stray { .. } | LogError::Fork { .. } => fork.hint(WHOLE).remedy(Remedy::AskForWholeLog),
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
            Fault::Unsupported { .. } => {
                Self::new(ErrorKind::Damaged, fault).hint(UPDATE).remedy(Remedy::Update)
            }
            Fault::Breach { .. } => Self::new(ErrorKind::Breach, fault)
                .hint("Keep the file: anyone can check it with `fogpost verify`. None of it was accepted."),
        }
    }
}

impl From<PostError> for Error {
    fn from(error: PostError) -> Self {
        let of = |kind| Self::new(kind, &error);
        match &error {
            PostError::Log(error) => error.clone().into(),
            PostError::Oversized { .. } => of(ErrorKind::Damaged),
            PostError::Intricate { .. } => of(ErrorKind::Damaged)
                .hint("If it holds a turn, save the log or the block alone, and name that file."),
            PostError::Armour(_) => of(ErrorKind::Damaged)
                .hint("Copy all of it, from the BEGIN line to the END line, or ask for it again."),
            PostError::MissingPieces(_) | PostError::SpoiltPiece => of(ErrorKind::Damaged).lacking_pieces(),
            PostError::TooManyPieces { .. } => of(ErrorKind::Usage).hint("Send it as a file."),
            PostError::Foreign(foreign) => of(ErrorKind::Damaged).hint(foreign.cure),
            PostError::Pasted(_) => of(ErrorKind::Damaged).hint(RESEND).remedy(Remedy::AskAgain),
            PostError::Empty => of(ErrorKind::Damaged)
                .hint("Give the attachment, the whole saved mail, or the text from BEGIN to END."),
            PostError::NotATurn => of(ErrorKind::Damaged)
                .hint("If it is yours, `fogpost restore FILE` opens it. Never send a backup to another player.")
                .remedy(Remedy::Restore),
            PostError::NotABackup(_) => {
                of(ErrorKind::Damaged).hint("`fogpost receive FILE` takes a turn.").remedy(Remedy::Receive)
            }
            PostError::Corrupt { .. } => of(ErrorKind::Damaged).hint(
                "If it is in your home, move it away, and `fogpost restore` a good backup.",
            ),
            PostError::Newer { .. } => of(ErrorKind::Damaged).hint(UPDATE).remedy(Remedy::Update),
            PostError::Fork(fork) if fork.is_late_join() => {
                of(ErrorKind::Fork).hint("The game has gone on with the first. Send your log to tell the other.")
            }
            PostError::Fork(_) => of(ErrorKind::Fork).hint(
                "Forks come from a file attached by hand and then undone, a second machine or an old backup. \
                 Agree which branch stands.\nTo keep yours, send your log. To take the other, repeat this as \
                 `fogpost receive --abandon FILE` or `fogpost sync --abandon`; yours is then archived.",
            ).remedy(Remedy::ChooseBranch),
        }
    }
}
