//! Why a request failed: a kind, a cause, and the cure. Exit codes and the page's messages all come from it.

use std::fmt;

use serde::Serialize;

use crate::game::Refusal;
use crate::game::ruleset::RulesetError;
use crate::log::LogError;
use crate::referee::Fault;
use crate::transport::TransportError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a log or an action was not accepted. It displays as a sentence that names the cause.
#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "AppError"))]
pub struct Error {
    pub(crate) kind: ErrorKind,
    pub(crate) cause: String,
    pub(crate) hint: Option<String>,
    pub(crate) remedy: Option<Remedy>,
}

/// What sort of fault an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

/// The cure as data. A hint says it in words that suit any face; the terminal adds what to type, and the page a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    RestoreKey,
    /// The stored copy is damaged, and any good one mends it.
    Repair,
    MakeKey,
    TakeSeat,
    NameSide,
    Send,
    Undo,
    Reveal,
    Verify,
    ExportRules,
    /// The text is no bare log, or is of another game than the one that was named.
    ReceiveUnnamed,
    /// Two branches have come, and the player must take one from its file.
    ReceiveBranch,
    RestartPractice,
    NameFolder,
    SyncInTerminal,
    /// No relay takes the turn, and it can go as a file.
    SendFile,
    /// A link names relays that only the player can vouch for.
    ChooseRelays,
    /// There is no mailbox, or its password has been refused.
    SetUpMailbox,
    /// The provider of a mailbox is not a known one.
    NameServers,
    /// A mail has been refused, and the player is to say where it goes.
    Readdress,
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

    /// What to do about it, in a sentence or two.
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

    /// A question to put to the player, who may then repeat the command as confirmed.
    pub(crate) fn question(text: impl ToString) -> Self {
        Self::new(ErrorKind::Other, text).remedy(Remedy::Confirm)
    }

    pub(crate) fn lacking_pieces(self) -> Self {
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
const RESEND: &str = "This is damage, not a sign of cheating. Ask for the turn again.";
const NEW_PASS: &str = "Ask the player who is leaving to send the file again, as an attachment.";
const WHOLE: &str = "An earlier turn is missing. Ask for the whole log.";

impl From<Refusal> for Error {
    fn from(Refusal { reason, hint }: Refusal) -> Self {
        Self { kind: ErrorKind::Refused, cause: reason, hint, remedy: None }
    }
}

impl From<RulesetError> for Error {
    fn from(error: RulesetError) -> Self {
        Self::new(ErrorKind::Damaged, format!("the ruleset is at fault in {error}"))
            .hint("The standard ruleset has comments that explain each field.")
            .remedy(Remedy::ExportRules)
    }
}

impl From<LogError> for Error {
    fn from(error: LogError) -> Self {
        let (damaged, fork) = (Self::new(ErrorKind::Damaged, &error), Self::new(ErrorKind::Fork, &error));
        match error {
            LogError::NotALog(_) => {
                damaged.hint("It may be a saved mail or a pasted text.").remedy(Remedy::ReceiveUnnamed)
            }
            LogError::Damaged { .. } => damaged.hint(RESEND).remedy(Remedy::AskAgain),
            LogError::Oversized(_) => damaged,
            LogError::UnknownFormat { .. } => damaged.hint(UPDATE).remedy(Remedy::Update),
            LogError::Gap { .. } => damaged.hint(WHOLE).remedy(Remedy::AskForWholeLog),
            LogError::OtherGame => {
                fork.hint("That is not the game that you named.").remedy(Remedy::ReceiveUnnamed)
            }
            LogError::Stray { .. } | LogError::Fork { .. } => fork.hint(WHOLE).remedy(Remedy::AskForWholeLog),
            LogError::ClosedSeat { .. } => {
                fork.hint("That player signed both. Your game stands as it is: keep the file, and show it to the others.")
            }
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
            Fault::BadPass => Self::new(ErrorKind::Damaged, fault).hint(NEW_PASS),
            Fault::Unsupported { .. } => {
                Self::new(ErrorKind::Damaged, fault).hint(UPDATE).remedy(Remedy::Update)
            }
            Fault::Breach { .. } => Self::new(ErrorKind::Breach, fault)
                .hint("None of it was accepted. Keep the file: it is signed, so anyone can check it.")
                .remedy(Remedy::Verify),
        }
    }
}

impl From<TransportError> for Error {
    fn from(error: TransportError) -> Self {
        let of = |kind| Self::new(kind, &error);
        match &error {
            TransportError::Log(error) => error.clone().into(),
            TransportError::Oversized { .. } => of(ErrorKind::Damaged),
            TransportError::Intricate { .. } => of(ErrorKind::Damaged)
                .hint("If it holds a turn, save the log or the block alone, and name that file."),
            TransportError::Armour(_) => of(ErrorKind::Damaged)
                .hint("Copy all of it, from the BEGIN line to the END line, or ask for it again."),
            TransportError::MissingPieces(_) | TransportError::SpoiltPiece => of(ErrorKind::Damaged).lacking_pieces(),
            TransportError::TooManyPieces { .. } => of(ErrorKind::Usage).hint("Send it as a file."),
            TransportError::Foreign(foreign) => of(ErrorKind::Damaged).hint(foreign.cure),
            TransportError::Pasted(_) => of(ErrorKind::Damaged).hint(RESEND).remedy(Remedy::AskAgain),
            TransportError::Empty => of(ErrorKind::Damaged)
                .hint("Give the attachment, the whole saved mail, or the text from BEGIN to END."),
            TransportError::NotATurn => of(ErrorKind::Damaged)
                .hint("If it is yours, you can restore it. Never send a backup to another player.")
                .remedy(Remedy::Restore),
            TransportError::SpoiltHandOver => of(ErrorKind::Damaged).hint(NEW_PASS),
            TransportError::NotABackup(_) => {
                of(ErrorKind::Damaged).hint("You can take it in as a turn.").remedy(Remedy::Receive)
            }
            TransportError::Corrupt { .. } => of(ErrorKind::Damaged).hint(
                "If it is in your home, move it away, and restore a good backup.",
            ).remedy(Remedy::RestoreKey),
            TransportError::Newer { .. } => of(ErrorKind::Damaged).hint(UPDATE).remedy(Remedy::Update),
            TransportError::Fork(fork) if fork.is_late_join() => {
                of(ErrorKind::Fork).hint("The game has gone on with the first. Send your log to tell the other.")
            }
            TransportError::Fork(_) => of(ErrorKind::Fork).hint(
                "A fork comes from a file that was attached by hand and then undone, or from moving on two machines. \
                 Agree which branch stands. To keep yours, send your whole log.",
            ).remedy(Remedy::ChooseBranch),
        }
    }
}
