//! The pace as one player knows it: the log has the dates, but only the home knows when a turn left.

use crate::app::{Clock, Error, ErrorKind, Remedy, Result, Session};
use crate::date::{Date, span};
use crate::referee::CLOCK_SLACK;

impl Session {
    /// The log's dates, with another player's pace counted from when the hand-off was sent or received here.
    pub fn clock(&self) -> Option<Clock> {
        let mut clock = self.game.clock()?;
        let (game, mine) = (&self.game, self.game.my_seats());
        let running = game.outcome().is_none() && self.log().free_seats().next().is_none();
        let is_mine = mine.iter().any(|&seat| game.is_move_of(seat));
        // A hand-off that came with no date counts from its arrival.
        if running && !mine.is_empty() && (!is_mine || clock.due.is_none() && !clock.doubtful) {
            let left = clock
                .pace
                .zip(self.meta.since)
                .map(|(pace, since)| pace.due(Date::at(since).rounded(Some(pace))));
            clock.due = clock.due.max(left).filter(|_| is_mine || !self.saved.has_unsent_entry());
        }
        Some(clock)
    }

    pub fn is_overdue(&self) -> bool {
        self.clock().and_then(|it| it.due).zip(self.now).is_some_and(|(due, now)| Date::at(now) > due)
    }

    /// How the pace stands, in a sentence or two.
    pub fn time_left(&self) -> Option<String> {
        let (clock, now) = (self.clock()?, Date::at(self.now?));
        let (pace, last) = (clock.pace?.in_words(), clock.last.in_words());
        let mut sentences = vec![format!("The pace is {pace} for a hand-off.")];
        if let Some(due) = clock.due {
            let (until, time) = (due.in_words(), span(due.since(now).unsigned_abs()));
            sentences.push(match due >= now {
                true => format!("This one has {time} left, until {until}."),
                false => format!("This one is overdue by {time}, since {until}."),
            });
            // The sender may have kept the turn long after dating it.
            let came = self
                .meta
                .since
                .map(Date::at)
                .filter(|came| due < now && came.since(clock.last) > CLOCK_SLACK);
            sentences
                .extend(came.map(|came| format!("The game last changed hands here on {}.", came.in_words())));
        } else if self.game.outcome().is_some() || self.log().free_seats().next().is_some() {
            return None;
        } else if self.saved.has_unsent_entry() {
            sentences.push("The next player's time starts when you send your turn.".to_owned());
        }
        let fault = match clock.last.since(now) > CLOCK_SLACK {
            true => Some("which is still to come"),
            false => clock.doubtful.then_some("which is before the one that it answers"),
        };
        sentences.extend(fault.map(|fault| {
            format!("The last hand-off is dated {last}, {fault}, so one player's clock is wrong.")
        }));
        Some(sentences.join(" "))
    }

    pub fn claim(&mut self) -> Result<()> {
        let (seat, clock) = (self.seat()?, self.clock());
        if self.saved.has_unsent_entry() && clock.is_some_and(|it| it.pace.is_some() && it.due.is_none()) {
            let cause = "you have not sent your turn, so the next player's time has not started";
            return Err(Error::new(ErrorKind::Refused, cause).remedy(Remedy::Send));
        }
        Ok(self.game.claim(seat, clock.and_then(|it| it.due))?)
    }
}
