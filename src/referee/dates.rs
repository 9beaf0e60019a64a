//! Time: the date on each hand-off, the pace, and claims that it was overrun.
//!
//! There is no shared clock. A date is its signer's word, so it is shown and never decides anything.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::engine::Engine;
use super::{Fault, Game};
use crate::date::{Date, Pace, span};
use crate::game::{Refusal, Seat, Standing, ensure};
use crate::log::{Document, Format, Move, Remark, Saying};

/// What a log says of time. Scripts read it as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Clock {
    pub began: Date,
    /// The date of the last hand-off or join.
    pub last: Date,
    pub pace: Option<Pace>,
    /// When the pace runs out for the seat to move.
    pub due: Option<Date>,
    /// Whether `last` is before an earlier date of the log, so that some clock is wrong. No pace runs from it.
    pub doubtful: bool,
}

/// How many seconds honest clocks may differ by.
pub const CLOCK_SLACK: i64 = 3600;

/// A claim that the pace was overrun, with the dates that bear on it. Scripts read it as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PaceClaim {
    pub seat: String,
    /// The seat that the rules waited for, if any.
    pub against: Option<String>,
    /// The entry that it was made on.
    pub after: usize,
    pub date: Date,
    /// When the move passed to that seat, by the word of the one who passed it.
    pub since: Date,
    /// The date of the next hand-off, if one came.
    pub answered: Option<Date>,
    /// Whether `date` is past the pace, counted from `since`.
    pub overrun: bool,
    pub text: String,
}

impl Game {
    /// Without this, whatever is signed repeats the log's last date.
    pub fn set_clock(&mut self, now: Option<Date>) {
        self.now = now;
    }

    /// `None` in format 1.
    pub fn clock(&self) -> Option<Clock> {
        let (invitation, (last, is_sure)) = (self.log.invitation(), self.last_hand_off()?);
        let running = self.log.free_seats().next().is_none() && self.outcome().is_none();
        let doubtful = self.is_doubtful();
        let due = invitation.pace.filter(|_| running && is_sure && !doubtful).map(|pace| pace.due(last));
        Some(Clock { began: invitation.date?, last, pace: invitation.pace, due, doubtful })
    }

    /// The move that passed the game to the seat that it waits for, at the point that the story has come to.
    fn hand_off(&self) -> Option<&Move> {
        let awaited = match self.engine.standing() {
            Standing::Waiting(seat) if !self.stopped => Some(self.seat_id(seat)),
            _ => None,
        };
        let mut moves =
            (1..=self.last_told().min(self.log.entries())).rev().map_while(|it| self.log.entry(it));
        let found = match self.format() {
            Format::Two => moves.find(|entry| entry.date.is_some()),
            _ => moves.find(|entry| Some(&entry.seat) != awaited),
        };
        found.map(|entry| &**entry)
    }

    /// Its date and `true`. If it went with no date, as a file that was attached by hand does, an earlier date and `false`.
    fn last_hand_off(&self) -> Option<(Date, bool)> {
        let hand_off = self.hand_off();
        let is_sure = hand_off.is_none_or(|entry| self.log.date_of(entry).is_some());
        Some((self.date_at(hand_off.map_or(0, |entry| entry.entry))?, is_sure))
    }

    /// Whether it is dated before the one that it answers.
    fn is_doubtful(&self) -> bool {
        let dates = self.hand_off().and_then(|last| self.log.date_of(last).zip(self.date_at(last.entry - 1)));
        dates.is_some_and(|(date, before)| before.since(date) > CLOCK_SLACK)
    }

    /// The date of the last dated move up to this entry, or else of the latest seating.
    fn date_at(&self, entry: usize) -> Option<Date> {
        let seated =
            || self.log.joins().iter().map(|join| join.date).fold(self.log.invitation().date, Ord::max);
        let moves = (1..=entry).rev().map_while(|it| self.log.entry(it));
        moves.filter_map(|it| self.log.date_of(it)).next().or_else(seated)
    }

    /// Dates the last entry as it leaves, if it is the holder's hand-off and has no date yet. A date on any other
    /// step would show whether the step after it was forced.
    pub fn date_hand_off(&mut self) -> Result<(), Fault> {
        let last =
            self.hand_off().filter(|it| it.entry == self.log.entries() && self.log.date_of(it).is_none());
        let seat = last.and_then(|last| self.seat_named(&last.seat));
        let is_due =
            |&seat: &Seat| self.format() >= Format::Three && self.signs_for(seat) && !self.is_promised(seat);
        if let Some(seat) = seat.filter(is_due).filter(|_| !self.is_alone()) {
            self.log.add(Document::Remark(self.signed_remark(seat, Saying::Sent, self.log.entries())?))?;
            self.date_story();
        }
        Ok(())
    }

    /// Gives each move of the story the date that the log has for it now.
    pub(super) fn date_story(&mut self) {
        for passage in &mut self.story {
            let Some(entry) = passage.entry.and_then(|entry| self.log.entry(entry)) else { continue };
            if passage.date != self.log.date_of(entry) {
                Arc::make_mut(passage).date = self.log.date_of(entry);
            }
        }
    }

    /// The date to sign now; `None` in format 1.
    pub(super) fn today(&self) -> Option<Date> {
        let pace = self.log.invitation().date.map(|_| self.log.invitation().pace)?;
        self.now.map(|now| now.rounded(pace)).or_else(|| self.date_at(self.log.entries()))
    }

    /// Whether the seat's entry, which leaves the rules as `engine` has them, has a date in it.
    pub(super) fn is_dated(&self, seat: Seat, engine: &dyn Engine) -> bool {
        self.format() == Format::Two
            && self.setup.solo.is_none()
            && engine.standing() != Standing::Waiting(seat)
    }

    /// Records that the seat to move has overrun the pace, which by the holder's knowledge ran out at `due`.
    pub fn claim(&mut self, seat: Seat, due: Option<Date>) -> Result<(), Fault> {
        self.require_remarks("a pace")?;
        self.require_under_way()?;
        if self.log.invitation().pace.is_none() {
            let refusal = Refusal::new("this game has no pace");
            return Err(refusal.hint("Only the host can state one, when starting a game.").into());
        }
        let (now, after) = (self.today().unwrap_or_default(), self.log.entries());
        let check = || {
            ensure!(!self.waiting_for().into_iter().any(|it| self.signs_for(it)), "it is your own move");
            let due = due.ok_or_else(|| Refusal::new("nothing shows since when they have had the move"))?;
            let left = span(due.since(self.now.unwrap_or(now)).max(0).unsigned_abs());
            ensure!(now > due, "the pace has not been overrun: it runs until {}, in {left}", due.in_words());
            let again =
                self.claims.iter().any(|it| it.after == after && it.seat == self.seat_id(seat).as_str());
            ensure!(!again, "you have already made that claim");
            Ok::<_, Refusal>(())
        };
        check()?;
        self.remark(seat, Saying::Claim, after)
    }

    pub fn claims(&self) -> &[PaceClaim] {
        &self.claims
    }

    /// Takes note of a claim that was made in the present position, and tells it.
    pub(super) fn note_claim(&mut self, seat: Seat, remark: &Remark) -> String {
        let (name, pace) = (|seat| self.about().seat(seat).name, self.log.invitation().pace);
        let (since, is_sure) = self.last_hand_off().unwrap_or_default();
        let against = if let Standing::Waiting(seat) = self.engine.standing() { Some(seat) } else { None };
        let doubtful = self.is_doubtful();
        let overrun = against.is_some()
            && is_sure
            && !doubtful
            && pace.is_some_and(|pace| remark.date > pace.due(since));
        let text = format!(
            "The {} claim that the {} have overrun the pace of {}, having had the move since {}.{}",
            name(seat),
            against.map_or("others", name),
            pace.map(Pace::in_words).unwrap_or_default(),
            since.in_words(),
            match (overrun, doubtful) {
                (true, _) => "",
                (false, true) => " That date is before the one that it follows, so some clock was wrong.",
                (false, false) if !is_sure => " That date is an earlier one, because the hand-off has none.",
                (false, false) => " The dates do not bear that out.",
            },
        );
        let claim = PaceClaim {
            seat: remark.seat.to_string(),
            against: against.map(|seat| self.seat_id(seat).to_string()),
            after: remark.after,
            date: remark.date,
            since,
            answered: self.log.moves_after(remark.after).iter().find_map(|it| self.log.date_of(it)),
            overrun,
            text: text.clone(),
        };
        self.claims.push(claim);
        text
    }
}
