//! All that the page can ask: a [`Command`] for one game, or something of the whole home. Nothing in a call is
//! used as a path.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer};

use crate::app::{Address, Command, GameId, GameOptions, Level, Line, Selection, SocketEvent};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case", tag = "call")]
pub enum Call<'a> {
    #[serde(borrow)]
    Game(GameCall<'a>),
    /// What can be started, the known shared folders, and the invitations that wait in them.
    Front,
    /// Every game, and whether there is a backup. It is cheap, so the page asks again and again.
    Games,
    Start {
        side: &'a str,
        #[serde(flatten)]
        options: GameOptions<'a>,
    },
    /// Go on with a practice game, or start it.
    Practice {
        side: &'a str,
        #[serde(flatten)]
        selection: Selection<'a>,
        level: Option<Level>,
        #[serde(default)]
        restart: bool,
        /// Whether to make the choices of set-up for the player.
        #[serde(default)]
        ready: bool,
    },
    /// A lesson after these moves.
    Lesson {
        id: &'a str,
        moves: Vec<String>,
    },
    /// One of the player's games, played on apart from its log.
    Study {
        game: Which,
        #[serde(flatten, borrow)]
        line: Line<'a>,
    },
    /// The pairings and standings of a league.
    League {
        file: Upload,
        logs: Vec<Upload>,
    },
    /// Take turns of any games. Pasted text is a file too.
    Receive {
        files: Vec<Upload>,
        #[serde(default)]
        abandon: bool,
    },
    /// Take a seat in the game that `file` holds, or that waits in a known folder or in the mailbox.
    Join {
        game: GameId,
        file: Option<Upload>,
        side: Option<&'a str>,
        name: Option<&'a str>,
    },
    Link(LinkCall<'a>),
    /// The link to a game that travels by relay.
    Share {
        game: GameId,
    },
    /// Answered with the player's own relays.
    Relays {
        /// Addresses to use from now on, as they were typed.
        choose: Option<&'a str>,
        /// Whether to look on them for games that are not here.
        #[serde(default)]
        find: bool,
    },
    /// Has the player choose a shared folder in a window of the system's own. It is answered with that folder, which
    /// is known from then on, or with nothing if they close the window.
    ChooseFolder,
    #[serde(borrow)]
    Mailbox(MailboxCall<'a>),
    /// The network may be back, so try every relay at once.
    Reconnect,
    /// The served board answers this once its count of news from the relays is not `seen`, or after a while.
    News {
        seen: u32,
    },
    /// The single file holds the sockets itself, and this is what they have said.
    Sockets {
        events: Vec<SocketEvent>,
    },
    /// Audit one of the player's games.
    Audit {
        game: Which,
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
    /// Answered with a file: a replay that has the published views alone.
    Replay {
        game: Which,
    },
    /// Answered with the text of a backup, which counts as made only after `BackupSaved`.
    Backup,
    BackupSaved,
    Restore {
        file: Upload,
    },
}

/// It is answered with the game's view.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameCall<'a> {
    pub game: Which,
    pub side: Option<&'a str>,
    /// The position that the player was looking at. Whatever signs or takes back must name it.
    pub position: Option<&'a str>,
    /// Whether the answer is to have the position after each of the latest passages.
    #[serde(default)]
    pub steps: bool,
    /// A new route to sync by.
    pub via: Option<Via>,
    #[serde(flatten, borrow)]
    pub command: Command<'a>,
}

/// Say what a link leads to or, with `take`, take a seat or the route by it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LinkCall<'a> {
    pub text: &'a str,
    #[serde(default)]
    pub take: bool,
    pub side: Option<&'a str>,
    pub name: Option<&'a str>,
}

/// A step in connecting the player's mailbox. It is answered with what they should know of their provider. The
/// page cannot name a password command, which would let it run anything.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MailboxCall<'a> {
    /// With none, the mailbox is forgotten.
    pub address: Option<Address>,
    pub imap: Option<&'a str>,
    pub smtp: Option<&'a str>,
    pub user: Option<&'a str>,
    /// With none, nothing is tried or saved.
    pub password: Option<&'a str>,
}

/// A game's id, or a practice game's name.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Which {
    Real(GameId),
    Practice(String),
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Via {
    /// The repository that holds the game's file.
    Git,
    /// One of the known folders, as `Front` spelt it.
    Folder(String),
    /// The player's mailbox, to these players. The game is mailed even if it has been before.
    Mail(Vec<Address>),
    /// The player's own relays, besides any that the game has.
    Relay,
    /// The same, with a new link.
    NewLink,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Upload {
    pub name: String,
    #[serde(deserialize_with = "base64")]
    #[cfg_attr(test, ts(type = "string"))]
    pub bytes: Vec<u8>,
}

fn base64<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    BASE64_STANDARD.decode(String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}
