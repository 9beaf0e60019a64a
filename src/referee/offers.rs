//! Stopping with no winner. In format 1 an offer stands for ever. In format 2 it lapses when play goes on.

use super::{Fault, Game};
use crate::crypto::Hash;
use crate::game::{Refusal, Seat, Standing};
use crate::log::{Format, Saying, Statement};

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
    /// Offers or agrees to stop with no winner. The game ends once all have.
    pub fn agree_to_stop(&mut self, seat: Seat, say: Option<&str>) -> Result<(), Fault> {
        self.require_under_way()?;
        if self.log.invitation().format == Format::One {
            return self.close(seat, Statement::Stop, say);
        } else if self.would_stop(seat) {
            let refusal = Refusal::new("your offer to stop already stands");
            return Err(refusal.hint("You can withdraw it.").into());
        }
        self.remark(seat, Saying::Stop { round: self.round() }, self.log.entries())?;
        say.filter(|say| !say.is_empty()).map_or(Ok(()), |say| self.say(seat, say, self.log.entries()))
    }

    /// Takes back the seat's offer, or refuses another's. That ends the round: every offer has to be made again.
    pub fn withdraw(&mut self, seat: Seat) -> Result<(), Fault> {
        self.require_remarks("withdrawals")?;
        self.require_under_way()?;
        if !self.about().all_seats().any(|seat| self.would_stop(seat)) {
            return Err(Refusal::new("there is no offer to stop").into());
        }
        self.remark(seat, Saying::Withdraw { round: self.round() }, self.log.entries())
    }

    /// Whether an offer of the seat's stands.
    pub fn would_stop(&self, seat: Seat) -> bool {
        self.closing(seat, "stop").is_some() || self.offer_of(seat).is_some()
    }

    /// The remark by which the seat made the offer that stands, unless it is of format 1.
    pub fn offer_of(&self, seat: Seat) -> Option<Hash> {
        let round = self.round();
        let stands = |offer: &Offer| offer.seat == seat && offer.round == round && offer.lapsed.is_none();
        self.offers().find(stands).map(|offer| offer.remark)
    }

    /// Another player's seat whose next move would void its offer, and so undo the agreement that has ended
    /// the game. No key is safe to publish until that seat's is.
    pub fn could_play_on(&self) -> Option<Seat> {
        let Standing::Waiting(seat) = self.engine.standing() else { return None };
        let mover = self.stand_in(seat).unwrap_or(seat);
        let agreed = self.outcome().is_some_and(|outcome| outcome.reason == "agreement");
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
            let moves = self.log.moves();
            let mut later = moves[moves.partition_point(|it| it.entry <= remark.after)..].iter();
            let lapsed = later.find(|it| it.seat != remark.seat).map(|it| it.entry);
            let answered = later.find(|it| it.seat == remark.seat).map(|it| it.entry);
            let seat = self.seat_named(&remark.seat)?;
            Some(Offer { remark: remark.hash(), seat, round, after: remark.after, lapsed, answered })
        })
    }
}
