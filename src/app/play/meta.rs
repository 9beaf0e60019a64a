//! The player's private facts about a game: its notes, its route, what they have seen, and whether it is put away.

use serde::{Deserialize, Serialize};

use crate::app::{Error, ErrorKind, Result, RouteAddress, Session};
use crate::date::Date;
use crate::game::Refusal;
use crate::transport::{GameMeta, notes};

const MAX_NOTE_BYTES: usize = 64 << 10;

/// What a list of games says from the meta. Scripts read it as JSON.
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

impl Session {
    /// The meta, for a command that changes nothing else.
    pub fn own_meta(&mut self) -> Result<&mut GameMeta> {
        if !self.recorded {
            return Err(
                Refusal::new("you hold no seat in this game, so your home keeps nothing on it").into()
            );
        }
        Ok(&mut self.meta)
    }

    /// Notes that the player has been shown the game, unless what they were shown is an earlier `position`.
    pub fn note_seen(&mut self, position: Option<&str>) {
        if position.is_none_or(|position| position == self.position()) {
            self.meta.unseen.clear();
        }
    }

    pub fn add_note(&mut self, line: &str) -> Result<()> {
        self.write_notes(format!("{}\n{line}", self.meta.notes.text).trim_start(), None)
    }

    pub fn write_notes(&mut self, text: &str, base: Option<&str>) -> Result<()> {
        if text.len() > MAX_NOTE_BYTES {
            let cause = format!("the notes would be past the limit of {} KiB", MAX_NOTE_BYTES >> 10);
            return Err(Error::new(ErrorKind::Usage, cause).hint("They are as they were. Shorten them."));
        }
        let notes = &mut self.own_meta()?.notes;
        let base = base.unwrap_or(&notes.text).to_owned();
        notes.edit(&base, text);
        Ok(())
    }
}
