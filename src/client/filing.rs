//! The player's private papers on a game: notes, orders, its route, and whether it is put away.

use serde::{Deserialize, Serialize};

use super::session::Session;
use super::{Client, Did, Error, ErrorKind, Result, Route};
use crate::date::Date;
use crate::game::Refusal;
use crate::post::{Papers, notes};

const MAX_NOTE_BYTES: usize = 64 << 10;

#[derive(Clone)]
pub enum Filing<'a> {
    /// Replace the notes by `text`, which was made by editing `base`, or else the notes as they are.
    Notes {
        text: &'a str,
        base: Option<&'a str>,
    },
    /// Add a line to them.
    Note(&'a str),
    /// Leave answers for the battle, which stop at an enemy total above `ceiling`. None clears them.
    Orders {
        answers: &'a [String],
        ceiling: Option<f64>,
    },
    PutAway(bool),
    /// Forget the route.
    ByHand,
    /// The player has been shown the game as it stands, or as it stood at `position` if it still stands so.
    Seen {
        position: Option<&'a str>,
    },
    /// The turn that was last given to a [`Held`](super::Held) has been saved, copied or shared.
    Sent,
    /// The player has not played the game since the backup that it was restored from.
    UpToDate,
}

/// What a list of games says from the papers. Scripts read it as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Filed {
    /// When the game last changed hands here.
    pub since: Option<Date>,
    /// `None` if it is carried by hand.
    pub route: Option<Route>,
    pub away: bool,
    /// It changes when the notes do.
    pub notes_changed: String,
    /// The game that was started as this one's rematch.
    pub rematch: Option<super::GameId>,
}

impl Filed {
    pub(super) fn of(papers: &Papers) -> Self {
        let since = papers.since.map(Date::at);
        let notes_changed = notes::digest(&papers.notes.text);
        Self { since, route: papers.route.clone(), away: papers.away, notes_changed, rematch: papers.rematch }
    }
}

impl Client {
    /// How the game travels, without the cost of opening it.
    pub fn route(&self) -> Result<Option<Route>> {
        Ok(super::opening::papers(&mut *self.store.open(self.wanted())?)?.route)
    }
}

impl Session {
    pub fn refile(&mut self, filing: Filing<'_>) -> Result<Did> {
        if !self.recorded {
            return Err(
                Refusal::new("you hold no seat in this game, so your home keeps nothing on it").into()
            );
        }
        match filing {
            Filing::Notes { text, base } => self.write_notes(text, base)?,
            Filing::Note(line) => {
                self.write_notes(format!("{}\n{line}", self.papers.notes.text).trim_start(), None)?
            }
            Filing::Seen { position } if position.is_some_and(|it| it != self.position()) => {}
            Filing::Seen { .. } => self.file(|papers| papers.unseen.clear()),
            Filing::Sent => self.note_sent(),
            Filing::UpToDate => self.file(|papers| papers.restored = false),
            Filing::Orders { answers, ceiling } => self.leave_orders(answers, ceiling)?,
            Filing::PutAway(away) => self.file(|papers| papers.away = away),
            Filing::ByHand => self.file(|papers| papers.route = None),
        }
        self.save().map(|()| Did::Nothing)
    }

    fn write_notes(&mut self, text: &str, base: Option<&str>) -> Result<()> {
        if text.len() > MAX_NOTE_BYTES {
            let cause = format!("the notes would be past the limit of {} KiB", MAX_NOTE_BYTES >> 10);
            return Err(Error::new(ErrorKind::Usage, cause).hint("They are as they were. Shorten them."));
        }
        let base = base.unwrap_or(&self.papers.notes.text).to_owned();
        self.file(|papers| papers.notes.edit(&base, text));
        Ok(())
    }
}
