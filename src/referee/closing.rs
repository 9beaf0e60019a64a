//! Resigning, agreeing to stop and publishing keys, and how each bears on the result.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::act::talk;
use super::{Fault, Game};
use crate::crypto::{Hash, SeatKey};
use crate::game::{Outcome, Passage, Refusal, Seat, Standing, Token, Upshot, Value, ensure, words};
use crate::log::{Closing, Document, Log, LogError, Move, Opened, SeatId, Signed, Statement};

/// The verb of the entry by which a game of more than two goes on without a seat that resigned.
const WITHOUT: &str = "without ";

/// The key that a seat has published, checked against the lock in its first entry.
pub(super) fn published_key(log: &Log, seat: &SeatId) -> Result<Option<SeatKey>, Fault> {
    let key = log.closings().iter().find_map(|closing| match closing.statement {
        Statement::Reveal(key) if closing.seat == *seat => Some(SeatKey::from_bytes(key)),
        _ => None,
    });
    match key {
        Some(key) if log.player(seat).is_none_or(|player| player.lock != key.lock()) => {
            let reason = "the key it publishes is not the one that the seat locked at the start".to_owned();
            Err(Fault::Breach { entry: None, seat: seat.clone(), reason })
        }
        key => Ok(key),
    }
}

impl Game {
    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let name = |seat: Seat| self.about().seat(seat).name;
        let (resigned, playing): (Vec<_>, Vec<_>) =
            self.about().all_seats().partition(|&s| self.has_resigned(s));
        // An ending by the rules beats a resignation that crossed it in the mail, but nobody takes a
        // resignation back by playing on.
        let played_on = |seat: Seat| {
            self.closing(seat, "resign").is_some_and(|closing| {
                let mut later = self.log.moves().iter().rev().take_while(|entry| entry.entry > closing.after);
                later.any(|entry| entry.seat == closing.seat)
            })
        };
        let by_resignation = |winner: Option<Seat>| {
            let result = winner.map_or("Nobody wins".to_owned(), |seat| format!("The {} win", name(seat)));
            let names = words::list(resigned.iter().copied().map(name), "and");
            Some(Outcome { winner, reason: "resignation", text: format!("{result}: the {names} resigned.") })
        };
        match self.engine.standing() {
            Standing::Over(outcome) if !resigned.iter().copied().any(played_on) => Some(outcome),
            _ if playing.len() <= 1 => by_resignation(playing.first().copied()),
            Standing::Over(outcome) if outcome.winner.is_some_and(played_on) => by_resignation(None),
            Standing::Over(outcome) => Some(outcome),
            _ if playing.iter().all(|&seat| self.would_stop(seat) || self.is_automaton(seat)) => {
                Some(Outcome {
                    winner: None,
                    reason: "agreement",
                    text: "Nobody wins: all agreed to stop.".to_owned(),
                })
            }
            _ => None,
        }
    }

    pub fn has_resigned(&self, seat: Seat) -> bool {
        self.closing(seat, "resign").is_some()
    }

    /// Whether the seat has said that it is willing to stop.
    pub fn would_stop(&self, seat: Seat) -> bool {
        self.closing(seat, "stop").is_some()
    }

    pub fn has_revealed(&self, seat: Seat) -> bool {
        self.closing(seat, "reveal").is_some()
    }

    /// Takes note of the locks whose keys the holder has published on other branches of this game.
    pub fn note_published(&mut self, locks: &BTreeSet<Hash>) {
        let published =
            |&seat: &Seat| self.log.player(self.seat_id(seat)).is_some_and(|it| locks.contains(&it.lock));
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
            return Err(
                Refusal::new(reason).hint("This branch cannot be played on. `stop` or `resign` ends it.")
            );
        }
        Ok(())
    }

    /// Whether resigning now would show a sealed choice of the seat's, so that the others can go on.
    pub fn has_sealed_choice(&self, seat: Seat) -> bool {
        !self.engine.sealed(seat).is_empty()
    }

    pub fn resign(&mut self, seat: Seat, say: Option<&str>) -> Result<(), Fault> {
        self.require_under_way()?;
        let table = self.engine.table();
        let open = |token| {
            let blinding = self.ledger.opening(table, token)?.evidence().try_into().ok()?;
            Some(Opened { value: self.ledger.secrets.value(table, token)?.0, blinding })
        };
        let opened = self.engine.sealed(seat).into_iter().filter_map(open).collect();
        self.close(seat, Statement::Resign(opened), say)
    }

    /// Says that the seat is willing to stop with no winner. The game ends once all have said so.
    pub fn agree_to_stop(&mut self, seat: Seat, say: Option<&str>) -> Result<(), Fault> {
        self.require_under_way()?;
        self.close(seat, Statement::Stop, say)
    }

    /// Publishes the seat's key. The caller must first see to it that the ending can no longer be undone.
    pub fn reveal(&mut self, seat: Seat, say: Option<&str>) -> Result<(), Fault> {
        if self.outcome().is_none() {
            return Err(
                Refusal::new("the game is not over, and your key would show all that you hold").into()
            );
        }
        let key = self.keys[seat.index()].as_ref().map(|key| *key.publish());
        self.close(seat, Statement::Reveal(key.unwrap_or_default()), say)
    }

    fn require_under_way(&self) -> Result<(), Refusal> {
        ensure!(self.log.free_seats().next().is_none(), "the game has not begun: a seat is still free");
        ensure!(self.outcome().is_none(), "the game is over");
        Ok(())
    }

    fn close(&mut self, seat: Seat, statement: Statement, say: Option<&str>) -> Result<(), Fault> {
        let (id, kind) = (self.seat_id(seat).clone(), statement.kind());
        if !self.signs_for(seat) {
            return Err(Refusal::new(format!("you do not hold the {id} seat")).into());
        }
        let closing =
            Closing { statement, seat: id, game: self.log.id(), after: self.log.entries(), say: talk(say)? };
        if !self.log.add(Document::Closing(Signed::new(&closing, self.signer()?)?))? {
            return Err(Refusal::new(format!("you have already signed a `{kind}`")).into());
        }
        self.tell_closing(&closing);
        Ok(())
    }

    pub(super) fn tell_closing(&mut self, closing: &Closing) {
        let Some(seat) = self.seat_named(&closing.seat) else { return };
        let deed = match closing.statement {
            Statement::Resign(_) => "resign",
            Statement::Stop => "are willing to stop with no winner",
            Statement::Reveal(_) => "publish their key",
        };
        let lines = vec![format!("The {} {deed}.", self.about().seat(seat).name)];
        let (turn, say) = (self.turn(), closing.say.clone());
        self.story.push(Arc::new(Passage { entry: None, turn, seat, lines, say, marks: Vec::new() }));
    }

    fn closing(&self, seat: Seat, kind: &str) -> Option<&Signed<Closing>> {
        self.log.closings().iter().find(|c| c.seat == *self.seat_id(seat) && c.statement.kind() == kind)
    }

    /// The openings of a resigned seat's sealed tokens, in order, if its resignation truly opens them all.
    pub(super) fn left_open(&self, seat: Seat) -> Option<Vec<Opened>> {
        let Statement::Resign(opened) = &self.closing(seat, "resign")?.statement else { return None };
        let open = |token| opened.iter().find(|one| self.opens(one, token)).copied();
        self.engine.sealed(seat).into_iter().map(open).collect()
    }

    fn opens(&self, opened: &Opened, token: Token) -> bool {
        let commitment = self.ledger.commitment(self.engine.table(), token);
        commitment.is_some_and(|it| it.verify_opening(opened.value, &opened.blinding).is_ok())
    }

    /// The other seats, in order from the one after `seat`.
    fn following(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        let count = self.about().seats.len() as u8;
        (1..count).map(move |offset| Seat((seat.0 + offset) % count))
    }

    /// Who signs in place of a seat that the game can go on without: the next one that has not resigned.
    pub(super) fn stand_in(&self, absent: Seat) -> Option<Seat> {
        self.left_open(absent)?;
        self.following(absent).find(|&seat| !self.has_resigned(seat))
    }

    /// The resigned seat that the rules wait for, if `seat` stands in for it.
    pub(super) fn absent_seat_before(&self, seat: Seat) -> Option<Seat> {
        let Standing::Waiting(absent) = self.engine.standing() else { return None };
        (self.stand_in(absent) == Some(seat)).then_some(absent)
    }

    pub(super) fn without(&self, absent: Seat) -> String {
        format!("{WITHOUT}{}", self.seat_id(absent))
    }

    pub(super) fn named_as_absent(&self, action: &str) -> Option<Seat> {
        self.seat_named(&action.strip_prefix(WITHOUT)?.parse().ok()?)
    }

    /// Applies a `without` entry. It stays valid when more resignations arrive, the signer's own included, and
    /// whichever a log has kept of two by one seat, since it carries the openings itself.
    pub(super) fn go_on_without(
        &mut self,
        absent: Seat,
        signer: Seat,
        entry: &Move,
    ) -> Result<Upshot, Fault> {
        let upshot = self.retire(absent, signer, &entry.opens);
        let upshot = upshot.map_err(|refusal| Fault::breach(entry.entry, &entry.seat, refusal))?;
        // Anyone can cut a resignation off the end of a file, so its absence proves nothing of the signer.
        let mut passed = std::iter::once(absent).chain(self.following(absent)).take_while(|&it| it != signer);
        if let Some(seat) = passed.find(|&seat| !self.has_resigned(seat)) {
            let cause = format!("it rests on a resignation by {}, which is missing", self.seat_id(seat));
            return Err(LogError::damaged(entry.entry, cause).into());
        }
        Ok(upshot)
    }

    fn retire(&mut self, absent: Seat, signer: Seat, opened: &[Opened]) -> Result<Upshot, Refusal> {
        let (id, sealed) = (self.seat_id(absent), self.engine.sealed(absent));
        ensure!(self.engine.standing() == Standing::Waiting(absent), "the game is not waiting for {id}");
        ensure!(signer != absent, "no seat stands in for itself");
        let pairs = || sealed.iter().copied().zip(opened);
        let all_open = opened.len() == sealed.len() && pairs().all(|(token, one)| self.opens(one, token));
        ensure!(all_open, "it does not open just what {id} had sealed");
        let values: Vec<_> = pairs().map(|(token, one)| (token, Value(one.value))).collect();
        // The openings were checked just now, so the entry has nothing more to prove.
        Ok(Upshot { demands: Vec::new(), ..self.engine.retire(absent, &values)? })
    }
}
