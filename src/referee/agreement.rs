//! The one way to agree: on stopping, on dropping a seat, and on taking a move back.
//!
//! Each player consents to a proposal at one head of the chain, in a remark. The seat to move then signs an entry
//! that carries the consents. Any other move makes them useless, and no result depends on a remark.

use super::{Fault, Game};
use crate::crypto::Hash;
use crate::game::{Passage, Refusal, Seat, Standing, Upshot, ensure};
use crate::log::{Consent, Format, Move, Proposal, Remark, Saying, Signed};

impl Game {
    /// Offers or agrees to stop with no winner.
    pub fn agree_to_stop(&mut self, seat: Seat, say: Option<&str>) -> Result<(), Fault> {
        self.require_under_way()?;
        if self.format() > Format::One && self.would_stop(seat) {
            return Err(Refusal::new("your offer to stop already stands")
                .hint("You can withdraw it.")
                .into());
        } else if self.format() < Format::Three {
            return self.make_old_offer(seat, say);
        }
        self.say_too(seat, say)?;
        self.agree(seat, Proposal::Stop)
    }

    /// Takes back the seat's offer to stop, or refuses another's. Every offer then has to be made again.
    pub fn withdraw(&mut self, seat: Seat) -> Result<(), Fault> {
        self.require_remarks("withdrawals")?;
        self.require_under_way()?;
        if !self.about().all_seats().any(|seat| self.would_stop(seat)) {
            return Err(Refusal::new("there is no offer to stop").into());
        }
        match self.format() {
            Format::Two => self.withdraw_old_offers(seat),
            _ => self.decline(seat, Proposal::Stop),
        }
    }

    /// Whether an offer of the seat's stands.
    pub fn would_stop(&self, seat: Seat) -> bool {
        self.closing(seat, "stop").is_some() || self.offer_of(seat).is_some()
    }

    /// The remark by which the seat made the offer that stands. The holder's own outlasts their own moves, because
    /// [`Self::renew_offers`] makes it again.
    pub fn offer_of(&self, seat: Seat) -> Option<Hash> {
        if self.format() < Format::Three {
            return self.old_offer_of(seat);
        }
        // A substitute's own moves begin after the take-over.
        let is_own = |it: &&Passage| {
            let is_first =
                it.entry.and_then(|entry| self.log.entry(entry)).is_some_and(|it| it.substitute.is_some());
            self.signs_for(seat) && self.signs_for(it.seat) && !is_first
        };
        let theirs = self.story().rev().filter(|it| !is_own(it)).find_map(|it| it.entry);
        let consents = self.consents_since(&Proposal::Stop, theirs.unwrap_or(1));
        consents.into_iter().rfind(|it| it.seat == *self.seat_id(seat)).map(Signed::hash)
    }

    /// Makes the holder's offers to stop again if they have moved since, and returns the remarks that are replaced.
    pub fn renew_offers(&mut self) -> Result<Vec<Hash>, Fault> {
        let mut replaced = Vec::new();
        for seat in self.my_seats().into_iter().filter(|_| self.format() >= Format::Three).collect::<Vec<_>>()
        {
            let is_due = self.outcome().is_none() && self.require_signer(seat).is_ok();
            if let Some(offer) = self.offer_of(seat).filter(|_| is_due)
                && !self.consenting(&Proposal::Stop).contains(&seat)
            {
                self.consent(seat, Proposal::Stop)?;
                replaced.push(offer);
            }
        }
        Ok(replaced)
    }

    /// The seats whose consents to a proposal stand at the head.
    pub fn consenting(&self, proposal: &Proposal) -> Vec<Seat> {
        let consents = self.consents_since(proposal, self.last_told());
        self.parties(proposal)
            .into_iter()
            .filter(|&seat| consents.iter().any(|it| it.seat == *self.seat_id(seat)))
            .collect()
    }

    /// The consents to a proposal from that entry on, unless a party that is still playing has declined it since.
    pub(super) fn consents_since(&self, proposal: &Proposal, entry: usize) -> Vec<&Signed<Remark>> {
        let remarks = self.log.remarks_after(entry..=self.last_told());
        let has_a_say = |id| {
            self.seat_named(id)
                .is_some_and(|it| self.parties(proposal).contains(&it) && !self.has_resigned(it))
        };
        let declines = |it: &Remark| matches!(&it.saying, Saying::Decline(to) if to == proposal);
        let declined = remarks.iter().rposition(|it| declines(it) && has_a_say(&it.seat));
        let later = &remarks[declined.map_or(0, |at| at + 1)..];
        later.iter().filter(|it| matches!(&it.saying, Saying::Consent(to, _) if to == proposal)).collect()
    }

    /// The seats that have a say, in order from the one that the rules wait for. The first that has not resigned signs.
    fn parties(&self, proposal: &Proposal) -> Vec<Seat> {
        let Standing::Waiting(awaited) = self.engine.standing() else { return Vec::new() };
        match proposal {
            Proposal::Drop(_) => self.voters(awaited).collect(),
            _ => self
                .round_from(awaited)
                .filter(|&it| !self.is_dropped(it) && !self.is_automaton(it))
                .collect(),
        }
    }

    /// The seats whose consent a proposal still needs.
    pub fn yet_to_consent(&self, proposal: &Proposal) -> Vec<Seat> {
        let consenting = self.consenting(proposal);
        self.parties(proposal)
            .into_iter()
            .filter(|it| !self.has_resigned(*it) && !consenting.contains(it))
            .collect()
    }

    fn signer_of(&self, proposal: &Proposal) -> Option<Seat> {
        self.parties(proposal).into_iter().find(|&seat| !self.has_resigned(seat))
    }

    /// Consents, and carries the proposal out if nothing else is needed and that falls to the holder.
    pub(super) fn agree(&mut self, seat: Seat, proposal: Proposal) -> Result<(), Fault> {
        self.require_signer(seat)?;
        if self.has_left(seat) {
            return Err(Refusal::new("you have left the game, and have no say in that").into());
        } else if self.signer_of(&proposal) == Some(seat) && self.yet_to_consent(&proposal) == [seat] {
            return self.carry_out(&proposal, seat);
        }
        self.consent(seat, proposal)?;
        self.conclude().map(drop)
    }

    pub(super) fn consent(&mut self, seat: Seat, proposal: Proposal) -> Result<(), Fault> {
        let signature = self.signer()?.sign(&proposal.consent_hash(self.seat_id(seat), &self.log.head()));
        self.remark(seat, Saying::Consent(proposal, signature), self.log.entries())
    }

    pub(super) fn decline(&mut self, seat: Seat, proposal: Proposal) -> Result<(), Fault> {
        self.remark(seat, Saying::Decline(proposal), self.log.entries())
    }

    /// A proposal to stop or to take back that has every consent, and that a seat of the holder's is to carry out.
    pub fn agreed(&self) -> Option<(Proposal, Seat)> {
        let take_back = self.take_back_request().map(|request| Proposal::TakeBack(request.to));
        let open = [Proposal::Stop].into_iter().chain(take_back);
        open.filter(|_| self.format() >= Format::Three && self.outcome().is_none()).find_map(|proposal| {
            let seat = self.signer_of(&proposal).filter(|&seat| self.require_signer(seat).is_ok())?;
            let may = proposal == Proposal::Stop || !self.is_exposed(seat);
            (may && self.yet_to_consent(&proposal).is_empty()).then_some((proposal, seat))
        })
    }

    /// Signs what the others wait for and the holder need not decide: the taking of a promised seat, or whatever
    /// all have agreed on. Returns whether there was anything.
    pub fn conclude(&mut self) -> Result<bool, Fault> {
        let before = self.log.entries();
        self.take_promised_seat()?;
        if let Some((proposal, seat)) = self.agreed() {
            self.carry_out(&proposal, seat)?;
        } else if !self.votes_to_drop().is_empty() {
            self.take_steps_while(&mut None, |_, _| false)?;
        }
        Ok(self.log.entries() > before)
    }

    fn carry_out(&mut self, proposal: &Proposal, signer: Seat) -> Result<(), Fault> {
        let consents = self.carried_consents(&proposal.to_string(), signer);
        self.append(Move { consents, ..self.next_move(signer, proposal.to_string()) })
    }

    /// The consents that an entry with this action carries.
    pub(super) fn carried_consents(&self, action: &str, signer: Seat) -> Vec<Consent> {
        let Ok(proposal) = action.parse() else { return Vec::new() };
        let (parties, remarks) = (self.parties(&proposal), self.consents_since(&proposal, self.last_told()));
        let needed = |seat: &Seat| *seat != signer && parties.contains(seat) && !self.has_resigned(*seat);
        let consent = |seat: Seat| match remarks.iter().find(|it| it.seat == *self.seat_id(seat))?.saying {
            Saying::Consent(_, signature) => Some(Consent { seat: seat.0, signature }),
            _ => None,
        };
        self.about().all_seats().filter(needed).filter_map(consent).collect()
    }

    /// Checks that an entry has the consent of every party that is still in the game.
    pub(super) fn check_consents(
        &self,
        proposal: &Proposal,
        signer: Seat,
        entry: &Move,
    ) -> Result<(), Fault> {
        let (parties, given) = (self.parties(proposal), entry.consents.iter().map(|it| Seat(it.seat)));
        let later: Vec<_> = parties.iter().skip_while(|&&seat| seat != signer).skip(1).collect();
        let is_sound = |consent: &Consent| {
            let hash = proposal.consent_hash(self.seat_id(Seat(consent.seat)), &entry.previous);
            self.player(Seat(consent.seat)).is_some_and(|player| player.key.signed(&hash, &consent.signature))
        };
        let check = || {
            ensure!(!parties.is_empty(), "the game is over");
            ensure!(parties.contains(&signer), "its seat has no say in that");
            ensure!(
                given.clone().is_sorted_by(|a, b| a < b),
                "its consents are not in the order of the seats"
            );
            ensure!(
                given.clone().all(|seat| later.contains(&&seat)),
                "it has the consent of a seat that has no say, or that should have signed it"
            );
            ensure!(
                entry.consents.iter().all(is_sound),
                "a consent is not to this proposal, at this point of this game"
            );
            ensure!(parties.len() == 1 || !entry.consents.is_empty(), "nobody else has consented");
            let is_drop = matches!(proposal, Proposal::Drop(_));
            ensure!(
                !is_drop || self.are_several(given.clone().chain([signer])),
                "one player cannot drop another"
            );
            Ok::<_, Refusal>(())
        };
        check().map_err(|refusal| Fault::breach(entry.entry, &entry.seat, refusal))?;
        self.require_gone(
            parties.iter().copied().filter(|&it| it != signer && given.clone().all(|seat| seat != it)),
            entry,
        )
    }

    /// Applies a `stop` entry.
    pub(super) fn stop(&mut self, signer: Seat, entry: &Move) -> Result<Upshot, Fault> {
        self.check_consents(&Proposal::Stop, signer, entry)?;
        self.stopped = true;
        let line = format!("The {} agree to stop, as everyone else has.", self.about().seat(signer).name);
        Ok(Upshot { lines: vec![line], ..Upshot::default() })
    }
}
