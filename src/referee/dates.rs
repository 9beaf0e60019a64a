//! Time in format 2: the date on each hand-off, the pace, and claims that it was overrun.
//!
//! There is no shared clock. A date is its signer's word, so it is shown and never decides anything.

use serde::{Deserialize, Serialize};

use super::engine::Engine;
use super::{Fault, Game};
use crate::date::{Date, Pace, span};
use crate::game::{Refusal, Seat, Standing, ensure};
use crate::log::{Format, Remark, Saying};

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
        let format = self.log.invitation().format;
        let (last, pace) = (self.date_at(self.log.entries())?, format.pace());
        let running = self.log.free_seats().next().is_none() && self.outcome().is_none();
        let doubtful = self.is_doubtful(self.log.entries());
        let due = pace.filter(|_| running && !doubtful).map(|pace| pace.due(last));
        Some(Clock { began: format.date()?, last, pace, due, doubtful })
    }

    /// Whether the last hand-off up to this entry is dated before the one that it answers.
    fn is_doubtful(&self, entry: usize) -> bool {
        let last = self.log.moves().iter().rfind(|it| it.entry <= entry && it.date.is_some());
        let dates = last.and_then(|last| last.date.zip(self.date_at(last.entry - 1)));
        dates.is_some_and(|(date, before)| before.since(date) > CLOCK_SLACK)
    }

    /// The date of the last hand-off up to this entry, or else of the latest seating.
    fn date_at(&self, entry: usize) -> Option<Date> {
        let seated = || {
            self.log.joins().iter().map(|join| join.date).fold(self.log.invitation().format.date(), Ord::max)
        };
        self.log.moves().iter().rev().filter(|it| it.entry <= entry).find_map(|it| it.date).or_else(seated)
    }

    /// The date to sign now; `None` in format 1.
    pub(super) fn today(&self) -> Option<Date> {
        let Format::Two { pace, .. } = self.log.invitation().format else { return None };
        self.now.map(|now| now.rounded(pace)).or_else(|| self.date_at(self.log.entries()))
    }

    /// Whether the seat's entry, which leaves the rules as `engine` has them, is one that has a date.
    pub(super) fn is_dated(&self, seat: Seat, engine: &dyn Engine) -> bool {
        self.log.invitation().format != Format::One
            && self.setup.solo.is_none()
            && engine.standing() != Standing::Waiting(seat)
    }

    /// Records that the seat to move has overrun the pace, which by the holder's knowledge ran out at `due`.
    pub fn claim(&mut self, seat: Seat, due: Option<Date>) -> Result<(), Fault> {
        self.require_remarks("a pace")?;
        self.require_under_way()?;
        if self.log.invitation().format.pace().is_none() {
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
        let (name, pace) = (|seat| self.about().seat(seat).name, self.log.invitation().format.pace());
        let since = self.date_at(remark.after).unwrap_or_default();
        let against = if let Standing::Waiting(seat) = self.engine.standing() { Some(seat) } else { None };
        let doubtful = self.is_doubtful(remark.after);
        let overrun =
            against.is_some() && !doubtful && pace.is_some_and(|pace| remark.date > pace.due(since));
        let text = format!(
            "The {} claim that the {} have overrun the pace of {}, having had the move since {}.{}",
            name(seat),
            against.map_or("others", name),
            pace.map(Pace::in_words).unwrap_or_default(),
            since.in_words(),
            match (overrun, doubtful) {
                (true, _) => "",
                (false, true) => " That date is before the one that it follows, so some clock was wrong.",
                (false, false) => " The dates do not bear that out.",
            },
        );
        let claim = PaceClaim {
            seat: remark.seat.to_string(),
            against: against.map(|seat| self.seat_id(seat).to_string()),
            after: remark.after,
            date: remark.date,
            since,
            answered: self.log.moves().iter().filter(|it| it.entry > remark.after).find_map(|it| it.date),
            overrun,
            text: text.clone(),
        };
        self.claims.push(claim);
        text
    }
}
