//! What the page is told of the whole home.

use serde::Serialize;

use super::view::OtherGame;
use crate::app::{Address, AuditTable, Error, GameId, ListedGame, ListedLesson, RelayHealth};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Front {
    pub titles: Vec<TitleOptions>,
    pub lessons: Vec<ListedLesson>,
    /// The SVG that the titles' tokens refer to.
    pub art: &'static str,
    pub folders: Vec<String>,
    pub mailbox: Option<Address>,
    pub invitations: Vec<Invitation>,
    pub fingerprint: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Invitation {
    #[serde(flatten)]
    pub game: OtherGame,
    /// If it came by mail: its sender, and the others to whom the player's turns would go.
    pub mail_to: Vec<Address>,
}

/// What a new game of a title can be.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TitleOptions {
    pub id: &'static str,
    pub name: &'static str,
    pub seats: Vec<SeatOption>,
    pub scenarios: Vec<String>,
    /// Those of its solitaire opponent.
    pub levels: Vec<String>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatOption {
    pub id: &'static str,
    pub name: &'static str,
    pub token: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameList {
    pub games: Vec<GameListRow>,
    pub notices: Vec<String>,
    pub backed_up: bool,
    /// Whether the relays are being asked for games that are not here.
    pub finding: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameListRow {
    #[serde(flatten)]
    pub game: ListedGame,
    /// A practice game's name.
    pub practice: Option<String>,
    /// Why it could not be synced at the last try.
    pub trouble: Option<Error>,
    /// How each of its relays is doing.
    pub health: Vec<RelayHealth>,
}

/// What became of one game in one file. Just one of the last three is there.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Received {
    pub name: String,
    pub taken: Option<Taken>,
    pub stranger: Option<OtherGame>,
    /// The seat that it hands over, if it is a hand-over file.
    pub hand_over: Option<String>,
    pub error: Option<Error>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Taken {
    pub game: GameId,
    /// How many passages were new.
    pub news: usize,
    pub notices: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Audited {
    pub verdict: &'static str,
    pub lines: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Judged {
    pub csv: String,
    pub rows: AuditTable,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Download {
    pub name: String,
    pub text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Restored {
    pub fingerprint: String,
    pub games: usize,
    pub errors: Vec<Error>,
}
