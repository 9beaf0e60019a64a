//! Resigning and publishing keys, and the result of a game.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::act::talk;
use super::{Fault, Game};
use crate::crypto::{Hash, SeatKey};
use crate::game::{Outcome, Passage, Refusal, Seat, Standing, ensure, words};
use crate::log::{Closing, Document, Format, Log, Opened, SeatId, Signed, Statement};

/// The key that a seat has published, checked against its lock. A seat with no lock has hidden nothing.
pub(super) fn published_key(log: &Log, seat: &SeatId) -> Result<Option<SeatKey>, Fault> {
    let key = log.closings().iter().find_map(|closing| match closing.statement {
        Statement::Reveal(key) if closing.seat == *seat => Some(SeatKey::from_bytes(key)),
        _ => None,
    });
    match key {
        Some(key) if log.lock(seat).is_some_and(|lock| lock != key.lock()) => {
            let reason = "the key it publishes is not the one that the seat locked".to_owned();
            Err(Fault::Breach { entry: None, seat: seat.clone(), reason })
        }
        Some(key) => match log.false_wrapping(seat, &key) {
            Some(entry) => {
                Err(Fault::breach(entry, seat, "the key that it wraps is not the one that the seat had"))
            }
            None => Ok(Some(key)),
        },
        None => Ok(None),
    }
}

impl Game {
    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let name = |seat: Seat| self.about().seat(seat).name;
        let resigned: Vec<_> = self.about().all_seats().filter(|&seat| self.has_resigned(seat)).collect();
        let playing: Vec<_> = self.about().all_seats().filter(|&seat| !self.has_left(seat)).collect();
        // An ending by the rules beats a resignation that crossed it in the mail, but nobody takes a
        // resignation back by playing on.
        let played_on = |seat: Seat| {
            self.closing(seat, "resign").filter(|_| !self.is_dropped(seat)).is_some_and(|closing| {
                let mut later = self.log.moves().iter().rev().take_while(|entry| entry.entry > closing.after);
                later.any(|entry| entry.seat == closing.seat)
            })
        };
        let by_resignation = |winner: Option<Seat>| {
            let result = winner.map_or("Nobody wins".to_owned(), |seat| format!("The {} win", name(seat)));
            let names = words::list(resigned.iter().copied().map(name), "and");
            Some(Outcome { winner, reason: "resignation", text: format!("{result}: the {names} resigned.") })
        };
        let text = || "Nobody wins: all agreed to stop.".to_owned();
        let by_agreement = || Outcome { winner: None, reason: "agreement", text: text() };
        match if self.stopped { Standing::Over(by_agreement()) } else { self.engine.standing() } {
            Standing::Over(outcome) if !resigned.iter().copied().any(played_on) => Some(outcome),
            _ if playing.len() <= 1 => by_resignation(playing.first().copied()),
            Standing::Over(outcome) if outcome.winner.is_some_and(played_on) => by_resignation(None),
            Standing::Over(outcome) => Some(outcome),
            _ if self.format() < Format::Three && self.all_would_stop(None) => Some(by_agreement()),
            _ => None,
        }
    }

    pub fn has_resigned(&self, seat: Seat) -> bool {
        self.closing(seat, "resign").is_some()
    }

    pub fn has_revealed(&self, seat: Seat) -> bool {
        self.closing(seat, "reveal").is_some()
    }

    /// Takes note of the locks whose keys the holder has published on other branches of this game.
    pub fn note_published(&mut self, locks: &BTreeSet<Hash>) {
        let published =
            |seat: &Seat| self.keys[seat.index()].as_ref().is_some_and(|key| locks.contains(&key.lock()));
        self.published_elsewhere = self.about().all_seats().filter(published).collect();
    }

    /// Whether the seat's key is out, on this branch or another. No move is then signed under it.
    pub fn is_exposed(&self, seat: Seat) -> bool {
        self.has_revealed(seat) || self.published_elsewhere.contains(seat)
    }

    pub(super) fn require_secret(&self, seat: Seat) -> Result<(), Refusal> {
        if self.is_exposed(seat) {
            let reason =
                "you have published your key for this game, so the others could read all that you hold";
            return Err(Refusal::new(reason)
                .hint("This branch cannot be played on. You can resign, or agree to stop."));
        }
        Ok(())
    }

    /// Whether resigning now would show a sealed choice of the seat's, so that the others can go on.
    pub fn has_sealed_choice(&self, seat: Seat) -> bool {
        !self.engine.state().sealed(seat).is_empty()
    }

    pub fn resign(&mut self, seat: Seat, say: Option<&str>) -> Result<(), Fault> {
        self.require_under_way()?;
        let table = self.engine.table();
        let open = |token| {
            let blinding = self.commitments.opening(table, token)?.evidence().try_into().ok()?;
            Some(Opened { value: self.commitments.secrets.value(table, token)?.0, blinding })
        };
        let opened = self.engine.state().sealed(seat).into_iter().filter_map(open).collect();
        self.close(seat, Statement::Resign(opened), say)
    }

    /// Publishes the seat's key. The caller must first see to it that the ending can no longer be undone.
    pub fn reveal(&mut self, seat: Seat, say: Option<&str>) -> Result<(), Fault> {
        if self.outcome().is_none() {
            return Err(
                Refusal::new("the game is not over, and your key would show all that you hold").into()
            );
        } else if let Some(mover) = self.could_play_on() {
            let name = self.about().seat(mover).name;
            let reason =
                format!("the {name} could still undo the agreement by moving, and would know your hand");
            return Err(Refusal::new(reason).hint("Ask them to publish their key first.").into());
        }
        let key = self.keys[seat.index()].as_ref().map(|key| *key.publish());
        self.close(seat, Statement::Reveal(key.unwrap_or_default()), say)
    }

    pub(super) fn require_under_way(&self) -> Result<(), Refusal> {
        ensure!(self.log.free_seats().next().is_none(), "the game has not begun: a seat is still free");
        ensure!(self.outcome().is_none(), "the game is over");
        Ok(())
    }

    pub(super) fn close(&mut self, seat: Seat, statement: Statement, say: Option<&str>) -> Result<(), Fault> {
        let (id, kind) = (self.seat_id(seat).clone(), statement.kind());
        self.require_signer(seat)?;
        let closing = Closing {
            statement,
            seat: id,
            game: self.log.id(),
            seating: self.log.seating().filter(|_| self.format() >= Format::Three),
            after: self.log.entries(),
            date: self.today(),
            say: talk(say)?,
        };
        if !self.log.add(Document::Closing(Signed::new(&closing, self.signer()?)?))? {
            return Err(Refusal::new(format!("you have already signed a `{kind}`")).into());
        }
        self.tell_closing(&closing);
        Ok(())
    }

    pub(super) fn tell_closing(&mut self, closing: &Closing) {
        let Some(seat) = self.seat_named(&closing.seat) else { return };
        let what = match closing.statement {
            Statement::Resign(_) => "resign",
            Statement::Stop => "are willing to stop with no winner",
            Statement::Reveal(_) => "publish their key",
        };
        let lines = vec![format!("The {} {what}.", self.about().seat(seat).name)];
        let (turn, say) = (self.turn(), closing.say.clone());
        self.story.push(Arc::new(Passage {
            entry: None,
            turn,
            seat,
            lines,
            say,
            marks: Vec::new(),
            date: closing.date,
        }));
    }

    pub(super) fn closing(&self, seat: Seat, kind: &str) -> Option<&Signed<Closing>> {
        self.log.closings().iter().find(|c| c.seat == *self.seat_id(seat) && c.statement.kind() == kind)
    }
}
