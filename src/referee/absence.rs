//! Going on without a seat: one that has resigned, or one that the others vote to drop.

use std::collections::BTreeSet;

use super::{Fault, Game};
use crate::game::{Refusal, Seat, Standing, Token, Upshot, Value, ensure};
use crate::log::{Format, Move, Opened, Proposal, Saying, Statement};

/// The verbs of the entries by which a game of more than two goes on.
const WITHOUT: &str = "without ";
const DROP: &str = "drop ";

impl Game {
    /// Whether the seat has resigned or been dropped.
    pub fn has_left(&self, seat: Seat) -> bool {
        self.has_resigned(seat) || self.is_dropped(seat)
    }

    pub fn is_dropped(&self, seat: Seat) -> bool {
        self.dropped.contains(seat)
    }

    /// Votes to go on without the seat that the rules wait for. The vote is of no use once that seat has moved.
    pub fn vote_to_drop(&mut self, seat: Seat, absent: Seat) -> Result<(), Fault> {
        self.require_remarks("votes")?;
        self.require_under_way()?;
        let name = self.about().seat(absent).name;
        let check = || {
            ensure!(self.waiting_for() == [absent], "the game is not waiting for the {name}");
            let playing: Vec<_> = self.voters(absent).filter(|&it| !self.has_resigned(it)).collect();
            ensure!(playing.contains(&seat), "you have no vote on the {name}");
            ensure!(
                self.are_several(playing),
                "that takes two other players, or else one could win by a vote of their own"
            );
            ensure!(!self.votes_to_drop().contains(&seat), "you have already voted for that");
            Ok::<_, Refusal>(())
        };
        check()?;
        let absent = self.seat_id(absent).clone();
        match self.format() {
            Format::Two => self.remark(seat, Saying::Drop { absent }, self.log.entries()),
            _ => self.consent(seat, Proposal::Drop(absent)),
        }
    }

    /// The seats whose votes stand to drop the one that the rules wait for.
    pub fn votes_to_drop(&self) -> Vec<Seat> {
        match self.engine.standing() {
            Standing::Waiting(absent) => self.votes(absent),
            Standing::Over(_) => Vec::new(),
        }
    }

    pub(super) fn voters(&self, absent: Seat) -> impl Iterator<Item = Seat> {
        let key = |seat| self.player(seat).map(|player| player.key);
        self.round_from(absent).filter(move |&seat| !self.is_dropped(seat) && key(seat) != key(absent))
    }

    fn votes(&self, absent: Seat) -> Vec<Seat> {
        match self.format() {
            Format::Two => self.voters(absent).filter(|&seat| self.has_old_vote(seat, absent)).collect(),
            _ => self.consenting(&Proposal::Drop(self.seat_id(absent).clone())),
        }
    }

    /// Whether at least two keys hold these seats, and did at the start. A substitute needs no invitation, and so
    /// could be the same person again.
    pub(super) fn are_several(&self, seats: impl IntoIterator<Item = Seat>) -> bool {
        let both = |seat| Some((self.player(seat)?.key.0, self.log.founder(self.seat_id(seat))?.key.0));
        let (now, first): (BTreeSet<_>, BTreeSet<_>) = seats.into_iter().filter_map(both).unzip();
        now.len() > 1 && first.len() > 1
    }

    /// Whether the votes are all in.
    fn is_outvoted(&self, absent: Seat) -> bool {
        let votes = self.votes(absent);
        self.voters(absent).all(|seat| votes.contains(&seat) || self.has_resigned(seat))
            && self.are_several(
                votes.into_iter().filter(|&it| self.format() == Format::Two || !self.has_resigned(it)),
            )
    }

    /// The openings of a resigned seat's sealed tokens, in order, if its resignation truly opens them all.
    pub(super) fn left_open(&self, seat: Seat) -> Option<Vec<Opened>> {
        let Statement::Resign(opened) = &self.closing(seat, "resign")?.statement else { return None };
        let open = |token| opened.iter().find(|one| self.opens(one, token)).copied();
        self.engine.state().sealed(seat).into_iter().map(open).collect()
    }

    fn opens(&self, opened: &Opened, token: Token) -> bool {
        let commitment = self.commitments.commitment(self.engine.table(), token);
        commitment.is_some_and(|it| it.verify_opening(opened.value, &opened.blinding).is_ok())
    }

    /// Who signs in place of a seat that the game can go on without: the next one that is still playing.
    pub(super) fn stand_in(&self, absent: Seat) -> Option<Seat> {
        if self.left_open(absent).is_some() {
            return self.round_from(absent).find(|&seat| !self.has_left(seat));
        }
        let outvoted = !self.log.remarks().is_empty() && self.is_outvoted(absent);
        self.voters(absent).find(|&seat| outvoted && !self.has_resigned(seat))
    }

    /// The seat that the rules wait for, if `seat` stands in for it.
    pub(super) fn absent_seat_before(&self, seat: Seat) -> Option<Seat> {
        let Standing::Waiting(absent) = self.engine.standing() else { return None };
        (self.stand_in(absent) == Some(seat)).then_some(absent)
    }

    /// The action of the seat that stands in.
    pub(super) fn without(&self, absent: Seat) -> String {
        let verb = if self.left_open(absent).is_some() { WITHOUT } else { DROP };
        format!("{verb}{}", self.seat_id(absent))
    }

    pub(super) fn named_as_absent(&self, action: &str) -> Option<Seat> {
        let dropped = action.strip_prefix(DROP).filter(|_| self.format() != Format::One);
        self.seat_named(&action.strip_prefix(WITHOUT).or(dropped)?.parse().ok()?)
    }

    /// Applies a `without` or a `drop` entry. It stays valid when more resignations arrive, the signer's own
    /// included, and whichever a log has kept of two by one seat, since it carries the openings itself.
    pub(super) fn go_on_without(
        &mut self,
        absent: Seat,
        signer: Seat,
        entry: &Move,
    ) -> Result<Upshot, Fault> {
        let breach = |refusal| Fault::breach(entry.entry, &entry.seat, refusal);
        if !entry.action.starts_with(DROP) {
            let upshot = self.retire(absent, signer, &entry.opens).map_err(breach)?;
            return self
                .require_gone(self.round_from(absent).take_while(|&it| it != signer), entry)
                .map(|()| upshot);
        }
        self.require_droppable(absent, signer, &entry.opens).map_err(breach)?;
        if self.format() >= Format::Three {
            self.check_consents(&Proposal::Drop(self.seat_id(absent).clone()), signer, entry)?;
        }
        let upshot = Upshot { demands: Vec::new(), ..self.engine.retire(absent, &[]).map_err(breach)? };
        if self.format() == Format::Two {
            if !self.is_outvoted(absent) || !self.votes(absent).contains(&signer) {
                return Err(Fault::missing(entry, "a vote or a resignation"));
            }
            self.require_gone(self.voters(absent).take_while(|&it| it != signer), entry)?;
        }
        self.dropped.insert(absent);
        Ok(upshot)
    }

    /// Checks that the seats which an entry passes over have resigned or been dropped.
    pub(super) fn require_gone(
        &self,
        mut seats: impl Iterator<Item = Seat>,
        entry: &Move,
    ) -> Result<(), Fault> {
        let playing = seats.find(|&seat| !self.has_left(seat));
        playing.map_or(Ok(()), |seat| {
            Err(Fault::missing(entry, &format!("a resignation by {}", self.seat_id(seat))))
        })
    }

    fn require_droppable(&self, absent: Seat, signer: Seat, opened: &[Opened]) -> Result<(), Refusal> {
        let id = self.seat_id(absent);
        ensure!(self.engine.standing() == Standing::Waiting(absent), "the game is not waiting for {id}");
        ensure!(self.voters(absent).any(|seat| seat == signer), "its seat has no vote on {id}");
        ensure!(self.are_several(self.voters(absent)), "one player cannot drop another");
        ensure!(opened.is_empty(), "it opens sealed choices, which a dropped seat forfeits");
        Ok(())
    }

    fn retire(&mut self, absent: Seat, signer: Seat, opened: &[Opened]) -> Result<Upshot, Refusal> {
        let (id, sealed) = (self.seat_id(absent), self.engine.state().sealed(absent));
        ensure!(self.engine.standing() == Standing::Waiting(absent), "the game is not waiting for {id}");
        ensure!(signer != absent, "no seat stands in for itself");
        ensure!(!self.is_dropped(signer), "its seat has been dropped");
        let pairs = || sealed.iter().copied().zip(opened);
        let all_open = opened.len() == sealed.len() && pairs().all(|(token, one)| self.opens(one, token));
        ensure!(all_open, "it does not open just what {id} had sealed");
        let values: Vec<_> = pairs().map(|(token, one)| (token, Value(one.value))).collect();
        // The openings were checked just now, so the entry has nothing more to prove.
        Ok(Upshot { demands: Vec::new(), ..self.engine.retire(absent, &values)? })
    }
}
