//! All that the page can ask. Nothing in a call is used as a path.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer};

use crate::client::{Ending, GameId, Level, OnFork, Selection};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", tag = "call")]
pub enum Call {
    /// What can be started, the known shared folders, and the invitations that wait in them.
    Front,
    /// Every game, and whether there is a backup. It is cheap, so the page asks again and again.
    Shelf,
    Start {
        #[serde(flatten)]
        wish: Wish,
        name: Option<String>,
        /// The solitaire opponent's level.
        solo: Option<String>,
        /// The fingerprints that alone may join.
        #[serde(default)]
        invited: Vec<String>,
        /// As `new --pace` takes it.
        pace: Option<String>,
    },
    /// Go on with a practice game, or start it.
    Practice {
        #[serde(flatten)]
        wish: Wish,
        level: Option<Level>,
        #[serde(default)]
        restart: bool,
    },
    /// Take turns of any games. Pasted text is a file too.
    Receive {
        files: Vec<Upload>,
        #[serde(default)]
        abandon: bool,
    },
    /// Take a seat in the game that `file` holds, or that waits in a known folder.
    Join {
        game: GameId,
        file: Option<Upload>,
        side: Option<String>,
        name: Option<String>,
    },
    /// Audit anyone's logs, as one table.
    Judge {
        files: Vec<Upload>,
    },
    /// Answered with a file: the replay of one of the player's games in their own view, or of anyone's in `file`.
    Watch {
        game: Which,
        file: Option<Upload>,
    },
    /// Answered with the text of a backup, which counts as made only after `BackupSaved`.
    Backup,
    BackupSaved,
    Restore {
        file: Upload,
    },
    Game(GameCall),
}

/// A game to play.
#[derive(Deserialize)]
pub struct Wish {
    title: String,
    scenario: Option<String>,
    /// An edited ruleset.
    rules: Option<String>,
    pub side: String,
}

#[derive(Deserialize)]
pub struct Upload {
    pub name: String,
    #[serde(deserialize_with = "base64")]
    pub bytes: Vec<u8>,
}

#[derive(Deserialize)]
pub struct GameCall {
    pub game: Which,
    pub side: Option<String>,
    /// The position that the player was looking at. Whatever signs or takes back must name it.
    pub position: Option<String>,
    /// Whether the answer is to have the position after each of the latest passages.
    #[serde(default)]
    pub steps: bool,
    #[serde(flatten)]
    pub play: Play,
}

/// A game's id, or a practice game's name.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Which {
    Real(GameId),
    Practice(String),
}

/// Each is answered with the game's view, but for `Audit` and `Replay`.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case", tag = "do")]
pub enum Play {
    Look,
    /// Take the free seat that the call names, besides the player's own.
    Join,
    Act {
        action: String,
        say: Option<String>,
        #[serde(default)]
        confirmed: bool,
    },
    Rehearse {
        action: String,
    },
    Advise,
    Undo {
        #[serde(default)]
        all: bool,
    },
    End {
        ending: Ending,
        say: Option<String>,
        #[serde(default)]
        confirmed: bool,
    },
    Reveal {
        say: Option<String>,
    },
    /// The view gains `sent`. The turn is unsent until `Sent`. In a practice game, the bots answer instead.
    Send {
        form: Wrapping,
        #[serde(default)]
        whole: bool,
    },
    Sent,
    /// The player has been shown the game as it stood at the call's position.
    Seen,
    /// The player has not played the game since the backup that it came from.
    UpToDate,
    /// By a new route, or else by the one that is remembered.
    Sync {
        via: Option<Via>,
        #[serde(default)]
        abandon: bool,
    },
    Say {
        text: String,
    },
    Withdraw,
    Claim,
    Drop {
        absent: String,
        #[serde(default)]
        confirmed: bool,
    },
    ByHand,
    Notes {
        text: String,
        /// The notes that `text` was made from.
        base: Option<String>,
    },
    Orders {
        answers: Vec<String>,
        ceiling: Option<f64>,
    },
    PutAway {
        away: bool,
    },
    Audit,
    /// Answered with a file that has the published views alone.
    Replay,
    /// Answered with the new game's view.
    Rematch {
        /// It replaces a practice game, and so must be confirmed.
        #[serde(default)]
        confirmed: bool,
    },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wrapping {
    Log,
    Armour,
    /// Each fits one message of any usual chat.
    Pieces,
    Mail,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Via {
    /// The repository that holds the game's file.
    Git,
    /// One of the known folders, as `Front` spelt it.
    Folder(String),
}

impl Wish {
    pub fn selection(&self) -> Selection<'_> {
        Selection {
            title: Some(&self.title),
            scenario: self.scenario.as_deref(),
            rules: self.rules.as_deref(),
        }
    }
}

impl Play {
    /// Whether it could sign or take back an entry.
    pub fn is_binding(&self) -> bool {
        matches!(
            self,
            Self::Join
                | Self::Act { .. }
                | Self::Undo { .. }
                | Self::End { .. }
                | Self::Drop { .. }
                | Self::Reveal { .. }
                | Self::Send { .. }
                | Self::Sync { .. }
        )
    }
}

pub fn on_fork(abandon: bool) -> OnFork {
    if abandon { OnFork::Abandon } else { OnFork::Refuse }
}

fn base64<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    BASE64_STANDARD.decode(String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}
