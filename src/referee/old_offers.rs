//! Offers and votes in formats 1 and 2, for the games that began in them.
//!
//! In format 1 an offer to stop stands for ever. In format 2 it lapses when play goes on.

use super::{Fault, Game};
use crate::crypto::Hash;
use crate::game::{Seat, Standing};
use crate::log::{Format, MAX_REMARKS, Saying, Statement};

/// An offer of format 2.
struct Offer {
    remark: Hash,
    seat: Seat,
    round: u32,
    after: usize,
    /// The first later move by another seat.
    lapsed: Option<usize>,
    /// The entry by which its author answered that move. Until then an acceptance could honestly be on its way.
    answered: Option<usize>,
}

impl Game {
    pub(super) fn make_old_offer(&mut self, seat: Seat, say: Option<&str>) -> Result<(), Fault> {
        if self.format() == Format::One {
            return self.close(seat, Statement::Stop, say);
        }
        self.remark(seat, Saying::Stop { round: self.round() }, self.log.entries())?;
        self.say_too(seat, say)
    }

    /// That ends the round: every offer has to be made again.
    pub(super) fn withdraw_old_offers(&mut self, seat: Seat) -> Result<(), Fault> {
        self.remark(seat, Saying::Withdraw { round: self.round() }, self.log.entries())
    }

    pub(super) fn has_old_vote(&self, seat: Seat, absent: Seat) -> bool {
        let (vote, after) = (Saying::Drop { absent: self.seat_id(absent).clone() }, self.last_told());
        let own = self.log.remarks().iter().filter(|it| it.seat == *self.seat_id(seat));
        let mut cast = own.filter(|it| it.saying.kind() == vote.kind());
        // Or a voter could fill one player's log with other votes, and so shut them out of the game.
        cast.clone().count() == MAX_REMARKS || cast.any(|it| it.after == after && it.saying == vote)
    }

    /// The remark by which the seat made the offer that stands.
    pub(super) fn old_offer_of(&self, seat: Seat) -> Option<Hash> {
        let round = self.round();
        let stands = |offer: &Offer| offer.seat == seat && offer.round == round && offer.lapsed.is_none();
        self.offers().find(stands).map(|offer| offer.remark)
    }

    /// Another player's seat whose next move would void its offer, and so undo the agreement that has ended
    /// the game. No key is safe to publish until that seat's is.
    pub fn could_play_on(&self) -> Option<Seat> {
        let Standing::Waiting(seat) = self.engine.standing() else { return None };
        let mover = self.stand_in(seat).unwrap_or(seat);
        let agreed = !self.stopped && self.outcome().is_some_and(|outcome| outcome.reason == "agreement");
        (agreed && !self.signs_for(mover) && !self.all_would_stop(Some(mover))).then_some(mover)
    }

    /// Whether all who still play have been willing to stop at one time, even were `mover` to move now.
    pub(super) fn all_would_stop(&self, mover: Option<Seat>) -> bool {
        let plays = |&seat: &Seat| !self.has_left(seat) && !self.is_automaton(seat);
        let seats: Vec<_> = self.about().all_seats().filter(plays).collect();
        let holds = |offer: &Offer| {
            let imagined = offer.lapsed.filter(|_| mover == Some(offer.seat)).map(|_| self.log.entries() + 1);
            // Whoever has published a key has taken the game for over, and cannot void that by a later move.
            let published = self.closing(offer.seat, "reveal").map(|reveal| reveal.after);
            offer.answered.or(imagined).is_none_or(|entry| published.is_some_and(|after| after < entry))
        };
        let offers: Vec<_> = self.offers().filter(holds).collect();
        let agreed_at = |last: &Offer| {
            let stood = |it: &&Offer| {
                it.round == last.round
                    && it.after <= last.after
                    && it.lapsed.is_none_or(|entry| entry > last.after)
            };
            seats.iter().all(|&seat| offers.iter().filter(stood).any(|offer| offer.seat == seat))
        };
        seats.iter().all(|&seat| self.closing(seat, "stop").is_some()) || offers.iter().any(agreed_at)
    }

    /// The first round that has not been withdrawn.
    fn round(&self) -> u32 {
        let withdrawn = |round| self.log.remarks().iter().any(|it| it.saying == Saying::Withdraw { round });
        (0..u32::MAX).find(|&round| !withdrawn(round)).unwrap_or_default()
    }

    fn offers(&self) -> impl Iterator<Item = Offer> {
        self.log.remarks().iter().filter_map(|remark| {
            let Saying::Stop { round } = remark.saying else { return None };
            let mut later = self.log.moves_after(remark.after).iter();
            let lapsed = later.find(|it| it.seat != remark.seat).map(|it| it.entry);
            let answered = later.find(|it| it.seat == remark.seat).map(|it| it.entry);
            let seat = self.seat_named(&remark.seat)?;
            Some(Offer { remark: remark.hash(), seat, round, after: remark.after, lapsed, answered })
        })
    }
}
