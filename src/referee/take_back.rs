//! Taking back the last hand-off, with everyone's consent. The entries stay in the log, and the position returns.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::commitments::Commitments;
use super::{Engine, Fault, Game};
use crate::game::{Demand, Refusal, Seat, Upshot, ensure, words};
use crate::log::{Format, Move, Proposal, Saying, Signed};

/// A request that stands at the head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakeBackRequest {
    pub seat: Seat,
    /// The entry that the game would return to.
    pub to: usize,
}

/// The position after an entry, and all that has been proved since.
#[derive(Clone)]
pub(super) struct Rewind {
    to: usize,
    engine: Box<dyn Engine>,
    commitments: Commitments,
    pub demands: Vec<Demand>,
}

impl Rewind {
    pub fn to(game: &Game, entry: usize) -> Self {
        Self {
            to: entry,
            engine: game.engine.clone(),
            commitments: game.commitments.clone(),
            demands: Vec::new(),
        }
    }
}

/// The entries to which these moves return. Only for those does a replay keep the position, and for one at a time.
pub(super) fn returns(moves: &[Signed<Move>]) -> BTreeSet<usize> {
    let (mut entries, mut last) = (BTreeSet::new(), 0);
    for entry in moves {
        if let Some(Proposal::TakeBack(to)) = entry.proposal() {
            // One that reaches across another is a breach, and must not spoil the replay of that one.
            entries.extend((to >= last).then_some(to));
            last = entry.entry;
        }
    }
    entries
}

impl Game {
    /// The seat that made this move, and the earliest entry to which a take-back after it could return.
    fn reach(&self, last: usize) -> Option<(Seat, usize)> {
        let seat = &self.log.entry(last).filter(|_| self.setup.solo.is_none())?.seat;
        let is_free = |it: &&Signed<Move>| it.seat == *seat && it.cut.is_none() && it.is_ordinary();
        let earliest = (1..=last).rev().map_while(|entry| self.log.entry(entry).filter(is_free)).last()?;
        Some((self.seat_named(seat)?, earliest.entry - 1))
    }

    /// The request that the holder could make: to have back all that can be, or else all after entry `to`.
    pub fn possible_take_back(&self, to: Option<usize>) -> Result<TakeBackRequest, Refusal> {
        let (number, last) = (self.format().number(), self.log.entries());
        ensure!(
            self.format() >= Format::Three,
            "this game is of format {number}, in which a move cannot be taken back"
        );
        self.require_under_way()?;
        ensure!(!self.is_alone(), "you hold every seat, so there is nobody to ask");
        let entry = self.log.moves().last().ok_or_else(|| Refusal::new("nobody has moved yet"))?;
        let mover = self.seat_named(&entry.seat).filter(|&seat| !self.signs_for(seat));
        if let Some(seat) = mover {
            let refusal = Refusal::new(format!(
                "it is too late: the {} have moved since",
                self.about().seat(seat).name
            ));
            return Err(refusal.hint("The game goes on as it is."));
        }
        let (seat, earliest) = self.reach(last).ok_or_else(|| match entry.cut {
            Some(_) => {
                Refusal::new("your last step dealt cards or pieces at random, and no draw is made twice")
            }
            None => Refusal::new("your last step was no move of the game, and cannot be taken back"),
        })?;
        let to = to.unwrap_or(earliest);
        if !(earliest..last).contains(&to) {
            let refusal = Refusal::new(format!("the game cannot go back to entry {to}"));
            let hint = format!(
                "Choose from {earliest} to {}. No draw and no other player's move is crossed.",
                last - 1
            );
            return Err(refusal.hint(hint));
        }
        Ok(TakeBackRequest { seat, to })
    }

    /// The latest request that stands, and that could be granted.
    pub fn take_back_request(&self) -> Option<TakeBackRequest> {
        let last = self.last_told();
        self.log.remarks_after(last..=last).iter().rev().find_map(|remark| {
            let Saying::Consent(proposal @ Proposal::TakeBack(to), _) = &remark.saying else { return None };
            let (seat, earliest) = self.reach(last)?;
            let stands =
                self.outcome().is_none() && !self.has_left(seat) && self.consenting(proposal).contains(&seat);
            (stands && (earliest..last).contains(to)).then_some(TakeBackRequest { seat, to: *to })
        })
    }

    /// Each take-back of the log: its entry, and whose moves it returned to where.
    pub fn take_backs(&self) -> impl Iterator<Item = (usize, TakeBackRequest)> {
        self.log.moves().iter().filter_map(|entry| {
            let Proposal::TakeBack(to) = entry.proposal()? else { return None };
            Some((entry.entry, TakeBackRequest { seat: self.seat_named(&self.log.entry(to + 1)?.seat)?, to }))
        })
    }

    /// What the entries after this one have told everyone, a sentence each.
    pub fn told_since(&self, entry: usize) -> Vec<String> {
        self.story().filter(|it| it.entry > Some(entry)).flat_map(|it| it.lines.iter().cloned()).collect()
    }

    pub fn ask_to_take_back(&mut self, TakeBackRequest { seat, to }: TakeBackRequest) -> Result<(), Fault> {
        if self.take_back_request().is_some() {
            return Err(Refusal::new("your request to take back already stands")
                .hint("You can withdraw it.")
                .into());
        }
        self.agree(seat, Proposal::TakeBack(to))
    }

    /// Consents with each of the holder's seats that has yet to.
    pub fn grant_take_back(&mut self, TakeBackRequest { to, .. }: TakeBackRequest) -> Result<(), Fault> {
        let (proposal, mine) = (Proposal::TakeBack(to), self.my_seats());
        // The seat to move comes last, so that it can sign at once.
        let seats: Vec<_> =
            self.yet_to_consent(&proposal).into_iter().rev().filter(|it| mine.contains(it)).collect();
        if seats.is_empty() {
            return Err(Refusal::new("the request waits for the other players, and not for you").into());
        }
        seats.into_iter().try_for_each(|seat| self.agree(seat, proposal.clone()))
    }

    /// Refuses a request, or withdraws the seat's own.
    pub fn refuse_take_back(
        &mut self,
        seat: Seat,
        TakeBackRequest { to, .. }: TakeBackRequest,
    ) -> Result<(), Fault> {
        self.decline(seat, Proposal::TakeBack(to))
    }

    /// Applies a `take-back` entry.
    pub(super) fn take_back(&mut self, to: usize, signer: Seat, entry: &Move) -> Result<Upshot, Fault> {
        let breach = |reason| Fault::breach(entry.entry, &entry.seat, reason);
        let reach =
            self.reach(entry.entry - 1).filter(|(_, earliest)| (*earliest..entry.entry - 1).contains(&to));
        let (asker, _) =
            reach.ok_or_else(|| breach("it goes back across a draw, or beyond one seat's last moves"))?;
        if asker != signer && entry.consents.iter().all(|consent| consent.seat != asker.0) {
            return Err(breach("it takes back the moves of a seat that has not asked for that"));
        }
        self.check_consents(&Proposal::TakeBack(to), signer, entry)?;
        let rewind = self.rewind.take().filter(|rewind| rewind.to == to);
        let Rewind { mut engine, commitments, demands, .. } =
            rewind.ok_or_else(|| Fault::missing(entry, "a position"))?;
        engine.table_mut().remember(self.engine.table(), &demands);
        (self.engine, self.commitments) = (engine, commitments);
        // Their arrows would show pieces where they have not gone.
        for passage in self.story.iter_mut().rev().take_while(|it| it.entry.is_none_or(|entry| entry > to)) {
            Arc::make_mut(passage).marks.clear();
        }
        let (name, steps) = (self.about().seat(asker).name, words::count(entry.entry - 1 - to, "step"));
        let line = format!(
            "With everyone's consent, the {name} take back {steps}, and the game returns to entry {to}."
        );
        Ok(Upshot { lines: vec![line], ..Upshot::default() })
    }
}
