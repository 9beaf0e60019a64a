//! Publishing the player's keys once a game is over, unless one would open another game.

use crate::app::{Error, ErrorKind, Remedy, Result, Session, replay};
use crate::game::{Refusal, Seat};
use crate::log::{Format, Log};

impl Session {
    /// Whether an ending is beyond undoing, or concerns nobody else.
    pub fn may_reveal(&self) -> bool {
        self.saved.undo_points().is_empty() || self.game.is_alone()
    }

    pub fn reveal(&mut self, say: Option<&str>) -> Result<()> {
        let seat = self.seat()?;
        let mut seats = if self.side.is_some() { vec![seat] } else { self.game.my_seats() };
        seats.retain(|&seat| !self.game.has_revealed(seat));
        if seats.is_empty() {
            return Err(Refusal::new("your key is already published").into());
        } else if self.game.outcome().is_some() && !self.may_reveal() {
            let error =
                Error::new(ErrorKind::Refused, "the ending has not been sent, and could still be undone");
            return Err(error.hint("Send it first.").remedy(Remedy::Send));
        }
        seats.iter().try_for_each(|&seat| self.game.reveal(seat, say))?;
        seats.iter().try_for_each(|&seat| self.require_no_other_game(seat))
    }

    /// Before format 3, one invitation or join gives its seat the same key at every table that is seated with it.
    pub fn shares_a_key_with(&self, other: &Log, seat: Seat) -> bool {
        let (ours, id) = (self.log(), self.game.seat_id(seat));
        ours.invitation().format < Format::Three
            && other.seating() != ours.seating()
            && other.lock(id) == ours.lock(id)
            && other.moves().iter().any(|entry| entry.seat == *id)
    }

    fn require_no_other_game(&self, seat: Seat) -> Result<()> {
        let mut others = self.stored.archived()?;
        others.retain(|other| self.shares_a_key_with(other, seat));
        let is_over = |log: &Log| replay(log, None, 0).is_ok_and(|game| game.outcome().is_some());
        let has_ended = |log: &Log| others.iter().any(|it| it.seating() == log.seating() && is_over(it));
        if others.iter().all(has_ended) {
            return Ok(());
        }
        let cause = "the same invitation began a second game, which is not over, and your key would open your hand in it";
        Err(Error::new(ErrorKind::Refused, cause).hint(
            "Finish that game first, and take its last log in here. It will be refused as a fork, but it is noted.",
        ))
    }
}
