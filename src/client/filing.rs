//! The player's private papers on a game: notes, orders, its route, and whether it is put away.

use serde::{Deserialize, Serialize};

use super::session::Session;
use super::{Client, Did, Error, ErrorKind, Result, Route};
use crate::date::Date;
use crate::game::Refusal;
use crate::post::{Notes, Papers};

const MAX_NOTE_BYTES: usize = 64 << 10;

#[derive(Clone)]
pub enum Filing<'a> {
    /// Replace the notes.
    Notes(&'a str),
    /// Add a line to them.
    Note(&'a str),
    /// Leave answers for the battle, which stop at an enemy total above `ceiling`. None clears them.
    Orders {
        answers: &'a [String],
        ceiling: Option<u32>,
    },
    PutAway(bool),
    /// Forget the route.
    ByHand,
}

/// What a list of games says from the papers. Scripts read it as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Filed {
    /// When the game last changed hands here.
    pub since: Option<Date>,
    /// `None` if it is carried by hand.
    pub route: Option<Route>,
    pub away: bool,
}

impl Filed {
    pub(super) fn of(papers: &Papers) -> Self {
        let since = papers.since.map(Date::at);
        Self { since, route: papers.route.clone(), away: papers.away }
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
            Filing::Notes(text) => self.write_notes(text)?,
            Filing::Note(line) => {
                self.write_notes(format!("{}\n{line}", self.papers.notes.text).trim_start())?
            }
            Filing::Orders { answers, ceiling } => self.leave_orders(answers, ceiling)?,
            Filing::PutAway(away) => self.file(|papers| papers.away = away),
            Filing::ByHand => self.file(|papers| papers.route = None),
        }
        self.save().map(|()| Did::Nothing)
    }

    fn write_notes(&mut self, text: &str) -> Result<()> {
        if text.len() > MAX_NOTE_BYTES {
            let cause = format!("the notes would be past the limit of {} KiB", MAX_NOTE_BYTES >> 10);
            return Err(Error::new(ErrorKind::Usage, cause).hint("They are as they were. Shorten them."));
        }
        let notes = Notes { text: text.trim_end().to_owned(), changed: self.now };
        self.file(|papers| papers.notes = notes);
        Ok(())
    }
}
