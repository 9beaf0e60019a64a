//! The private facts about a game that its view and the list of games both show.

use serde::{Deserialize, Serialize};

use crate::app::RouteAddress;
use crate::date::Date;
use crate::transport::{GameMeta, notes};

/// Scripts read it as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameInfo {
    /// When the game last changed hands here.
    pub since: Option<Date>,
    /// `None` if it is carried by hand.
    pub route: Option<RouteAddress>,
    pub away: bool,
    /// It changes when the notes do.
    pub notes_changed: String,
    /// The game that was started as this one's rematch.
    pub rematch: Option<crate::app::GameId>,
}

impl GameInfo {
    pub(crate) fn of(meta: &GameMeta) -> Self {
        let since = meta.since.map(Date::at);
        let notes_changed = notes::digest(&meta.notes.text);
        Self { since, route: meta.route.clone(), away: meta.away, notes_changed, rematch: meta.rematch }
    }
}
