//! Handing a seat to a substitute, who takes it with an entry of their own when its move comes.
//!
//! The leaving player knows the old key and every pile. So the seat gets a new key, and all that it holds is mixed again.

use super::seating::checked_name;
use super::{Fault, Game};
use crate::game::{Refusal, Seat, SeatSet, Standing, Upshot, ensure};
use crate::log::{Format, MAX_SUBSTITUTES, Move, SeatPass, TAKE_OVER};

/// The passes that a player knows of. Those that have been used, or are void, do no harm.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Passes {
    pub received: Vec<SeatPass>,
    pub given: Vec<SeatPass>,
}

impl Game {
    /// Takes note of the holder's passes. A seat that is newly promised has its boxes opened.
    pub fn heed_passes(&mut self, passes: Passes) -> Result<(), Fault> {
        let promised = self.promised;
        self.heed(passes);
        if self.promised != promised {
            *self = self.replayed(self.log.clone(), self.log.entries(), false)?;
        }
        Ok(())
    }

    pub(super) fn heed(&mut self, passes: Passes) {
        let is_held = |seat: &Seat| self.log.player(self.seat_id(*seat)).map(|it| it.key) == self.holder();
        let given = passes.given.iter().filter_map(|pass| self.seat_of(pass)).filter(is_held).collect();
        let received = passes.received.iter().filter_map(|pass| Some((self.seat_of(pass)?, pass.seat_key())));
        let received: Vec<_> = received.filter(|(seat, _)| !is_held(seat)).collect();
        (self.given_away, self.promised) = (given, received.iter().map(|&(seat, _)| seat).collect());
        received.into_iter().for_each(|(seat, key)| self.keys[seat.index()] = Some(key));
        self.passes = passes;
    }

    /// The seat that a pass is for, unless it is void.
    fn seat_of(&self, pass: &SeatPass) -> Option<Seat> {
        let id = pass.seat.parse().ok()?;
        self.seat_named(&id).filter(|_| self.log.anchor(&id, usize::MAX) == Some(pass.anchor))
    }

    /// Whether the holder has handed the seat over, and the substitute has yet to take it.
    pub fn has_given_away(&self, seat: Seat) -> bool {
        self.given_away.contains(seat)
    }

    /// Whether the holder is the seat's substitute, and has yet to take it.
    pub fn is_promised(&self, seat: Seat) -> bool {
        self.promised.contains(seat)
    }

    pub(super) fn require_kept(&self, seat: Seat) -> Result<(), Refusal> {
        if self.has_given_away(seat) {
            let refusal = Refusal::new("you have handed this seat over");
            return Err(refusal.hint("If the substitute will not take it after all, cancel the hand-over."));
        }
        Ok(())
    }

    /// Whether the holder can sign for the seat whoever's move it is.
    pub(super) fn require_signer(&self, seat: Seat) -> Result<(), Refusal> {
        ensure!(self.signs_for(seat), "you do not hold the {} seat", self.seat_id(seat));
        if self.is_promised(seat) {
            let refusal =
                Refusal::new("you take this seat when its move comes, and can sign nothing before then");
            return Err(
                refusal.hint("Until then, the player who is leaving can cancel the hand-over and do it.")
            );
        }
        // No substitute can take a seat once the game is over, so its key is still the leaving player's to publish.
        if self.outcome().is_none() { self.require_kept(seat) } else { Ok(()) }
    }

    /// The pass by which a substitute takes the seat.
    pub fn pass(&self, seat: Seat) -> Result<SeatPass, Refusal> {
        let (id, number) = (self.seat_id(seat), self.format().number());
        ensure!(
            self.format() >= Format::Three,
            "this game is of format {number}, in which a seat cannot be handed over"
        );
        self.require_open_to_substitutes(seat)?;
        ensure!(self.signs_for(seat) && !self.is_promised(seat), "you do not hold the {id} seat yet");
        self.require_secret(seat)?;
        let parts = self.keys[seat.index()].as_ref().zip(self.log.anchor(id, usize::MAX));
        let (key, anchor) = parts.ok_or_else(|| Refusal::new("the seat's key is not held here"))?;
        Ok(SeatPass::new(self.signer()?, id, anchor, key))
    }

    fn require_open_to_substitutes(&self, seat: Seat) -> Result<(), Refusal> {
        self.require_under_way()?;
        ensure!(self.setup.solo.is_none(), "a seat of a solitaire game cannot be handed over");
        ensure!(!self.has_left(seat) && !self.has_revealed(seat), "that seat is out of the game");
        let substitutes = self.log.take_overs().filter(|it| it.seat == *self.seat_id(seat)).count();
        ensure!(
            substitutes < MAX_SUBSTITUTES,
            "that seat has reached the limit of {MAX_SUBSTITUTES} substitutes"
        );
        Ok(())
    }

    /// Checks a pass that has come, and all that its seat has sealed. Returns it with the substitute's name.
    pub fn check_pass(&self, pass: &SeatPass, name: Option<&str>) -> Result<(Seat, SeatPass), Fault> {
        let seat = self.seat_of(pass).filter(|_| self.format() >= Format::Three).ok_or_else(|| {
            Refusal::new(
                "this hand-over is out of date: the seat has moved since, or a substitute has taken it",
            )
            .hint("Ask the player who holds the seat for a new file.")
        })?;
        self.require_open_to_substitutes(seat)?;
        let (id, mut pass) = (self.seat_id(seat), pass.clone());
        let holder = self.log.player(id).map(|player| player.key);
        if holder == self.holder() {
            let refusal = Refusal::new("you hold that seat already");
            return Err(refusal
                .hint("The file is for the substitute. To keep the seat, cancel the hand-over.")
                .into());
        }
        pass.name = checked_name(name)?;
        let substitute = pass.accept(id, self.signer()?);
        let is_permitted = holder.is_some_and(|holder| substitute.is_permitted(&holder, &pass.anchor));
        let (key, lock) = (pass.seat_key(), self.log.lock(id));
        if !is_permitted
            || lock.is_some_and(|it| it != key.lock())
            || self.log.false_wrapping(id, &key).is_some()
        {
            return Err(Fault::BadPass);
        }
        let passes = Passes { received: vec![pass.clone()], given: Vec::new() };
        Self { passes, ..self.clone() }.replayed(self.log.clone(), self.log.entries(), true)?;
        Ok((seat, pass))
    }

    /// Signs the entry by which the holder takes a seat whose move has come.
    pub(super) fn take_promised_seat(&mut self) -> Result<(), Fault> {
        let due = self.passes.received.iter().rev().find_map(|pass| {
            let seat = self.seat_of(pass).filter(|&seat| self.is_promised(seat) && self.may_sign(seat))?;
            Some((seat, pass.clone()))
        });
        let Some((seat, pass)) = due else { return Ok(()) };
        let (id, identity) = (self.seat_id(seat), self.signer()?);
        let (substitute, key) =
            (Some(pass.accept(id, identity)), identity.seat_key(&pass.seat, &pass.anchor));
        let entry =
            Move { substitute, lock: Some(key.lock()), ..self.log.next_move(id, TAKE_OVER.to_owned()) };
        self.keys[seat.index()] = Some(key);
        self.append(entry)?;
        self.promised =
            self.about().all_seats().filter(|&it| it != seat && self.is_promised(it)).collect::<SeatSet>();
        Ok(())
    }

    /// Applies a `take-over` entry, whose permission the log has checked.
    pub(super) fn take_over(&mut self, seat: Seat, entry: &Move) -> Result<Upshot, Fault> {
        let breach = |reason| Err(Fault::breach(entry.entry, &entry.seat, reason));
        let Standing::Waiting(awaited) = self.engine.standing() else { return breach("the game is over") };
        if self.is_dropped(seat) || self.setup.solo.is_some() {
            return breach("its seat cannot be handed over");
        }
        self.require_gone(self.round_from(awaited).take_while(|&it| it != seat), entry)?;
        self.engine.table_mut().spoil_all_of(seat);
        let line = format!("A substitute takes over the seat of the {}.", self.about().seat(seat).name);
        Ok(Upshot { lines: vec![line], ..Upshot::default() })
    }
}
