//! What everyone knows about every token: whose it is, what it may still be, and what it was mixed with.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use super::{Demand, Seat, Value, ValueSet};

/// A handle for one hidden value. Tokens are numbered in the order the rules make them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Token(pub u32);

impl Token {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "t{}", self.0)
    }
}

/// Tokens of one lot have the same public history, so nothing tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lot(u32);

#[derive(Clone, Copy, Debug)]
struct Facts {
    owner: Seat,
    lot: Lot,
    /// `None` until something is proved: a fresh token may hold any number at all.
    possible: Option<ValueSet>,
    /// Whether somebody knows more of it than the rules have shown, after a take-back or a hand-over.
    is_spoilt: bool,
}

/// The public facts about all tokens.
///
/// Lookups index directly, so a token read from an action must first be found in the title's own state.
#[derive(Clone, Debug, Default)]
pub struct Table {
    facts: Vec<Facts>,
    lots: u32,
    undetermined: Option<Seat>,
    /// The mixes, and the claims that say more than a set for each token can. `None` once it is forgotten.
    evidence: Option<Vec<Arc<Demand>>>,
}

impl Table {
    /// A table on which the `undetermined` seat (a solitaire opponent) has no hidden values at all:
    /// its tokens are only their public sets.
    pub fn new(undetermined: Option<Seat>) -> Self {
        Self { undetermined, evidence: Some(Vec::new()), ..Self::default() }
    }

    pub fn undetermined(&self) -> Option<Seat> {
        self.undetermined
    }

    /// How many tokens have been made.
    pub fn count(&self) -> usize {
        self.facts.len()
    }

    pub fn tokens(&self) -> impl DoubleEndedIterator<Item = Token> + use<> {
        (0..self.facts.len() as u32).map(Token)
    }

    /// What has been proved of several tokens together, in order.
    pub(super) fn evidence(&self) -> impl DoubleEndedIterator<Item = &Demand> {
        self.evidence.iter().flatten().map(|demand| &**demand)
    }

    /// A copy that keeps no evidence, and so is quicker to play on, but cannot be redealt.
    pub(super) fn forgetful(&self) -> Self {
        Self { facts: self.facts.clone(), evidence: None, ..*self }
    }

    pub(super) fn record(&mut self, demand: &Demand) {
        let binds = match demand {
            Demand::Fresh(_) | Demand::Reveal(..) => false,
            Demand::Holds { claim, .. } => !claim.is_conjunction(),
            Demand::Mix { .. } => true,
        };
        if let Some(evidence) = self.evidence.as_mut().filter(|_| binds) {
            evidence.push(Arc::new(demand.clone()));
        }
    }

    /// Makes a token whose value everyone knows: a piece of the real inventory.
    pub fn public(&mut self, owner: Seat, value: impl Into<Value>) -> Token {
        let (lot, value) = (self.new_lot(), value.into());
        #[cfg(test)]
        super::trace::public(owner, value);
        self.push(owner, lot, Some(ValueSet::only(value)))
    }

    /// The token's owner, or `None` if no such token was ever made.
    pub fn owner(&self, token: Token) -> Option<Seat> {
        self.facts.get(token.index()).map(|facts| facts.owner)
    }

    /// What the token may still hold; `None` if nothing has been proved of it.
    pub fn constraint(&self, token: Token) -> Option<ValueSet> {
        self.facts[token.index()].possible
    }

    /// What the token may still hold; empty if nothing has been proved of it.
    pub fn possible(&self, token: Token) -> ValueSet {
        self.constraint(token).unwrap_or_default()
    }

    /// The token's value, if everyone knows it.
    pub fn shown(&self, token: Token) -> Option<Value> {
        self.possible(token).single()
    }

    /// Whether nothing public tells these tokens apart, so that mixing them would hide nothing.
    pub fn is_mixed(&self, tokens: impl IntoIterator<Item = Token>) -> bool {
        let mut facts = tokens.into_iter().map(|token| self.facts[token.index()]);
        let Some(first) = facts.next() else { return true };
        let shown = first.possible.and_then(ValueSet::single).is_some();
        facts.all(|other| other.possible == first.possible && (shown || other.lot == first.lot))
    }

    /// Records that these tokens now have a history of their own: they left their fellows, say.
    pub fn set_apart(&mut self, tokens: &[Token]) {
        #[cfg(test)]
        super::trace::apart(tokens);
        let mut renamed: Vec<(Lot, Lot)> = Vec::new();
        for token in tokens {
            let old = self.facts[token.index()].lot;
            let new = renamed.iter().find(|(from, _)| *from == old).map(|&(_, to)| to).unwrap_or_else(|| {
                let new = self.new_lot();
                renamed.push((old, new));
                new
            });
            self.facts[token.index()].lot = new;
        }
    }

    /// Makes this earlier table fit to play on again, after the `demands` that led from it to `later` have been
    /// taken back. Each token that they told anything of gets a lot of its own, so that it is mixed before anything is
    /// drawn or hidden among its fellows. Otherwise the others could follow it, or aim a cut at it.
    pub fn remember(&mut self, later: &Self, demands: &[Demand]) {
        let mut told = BTreeSet::new();
        for demand in demands.iter().rev() {
            match demand {
                Demand::Mix { old, new, .. } if new.iter().any(|token| told.contains(token)) => {
                    told.extend(old)
                }
                Demand::Mix { .. } | Demand::Fresh(_) => {}
                Demand::Reveal(..) | Demand::Holds { .. } => told.extend(demand.tokens()),
            }
        }
        for token in self.tokens() {
            if told.contains(&token) || self.facts[token.index()].lot != later.facts[token.index()].lot {
                self.spoil(token);
            }
        }
    }

    /// Does the same to every token of a seat whose player has left, and knows them all.
    pub fn spoil_all_of(&mut self, seat: Seat) {
        for token in self.tokens() {
            if self.owner(token) == Some(seat) {
                self.spoil(token);
            }
        }
    }

    fn spoil(&mut self, token: Token) {
        let (lot, is_spoilt) = (self.new_lot(), self.shown(token).is_none());
        self.facts[token.index()] = Facts { lot, is_spoilt, ..self.facts[token.index()] };
    }

    /// Whether a take-back or a hand-over has left a pile unfit to draw from. The rules must then have it mixed.
    pub fn is_spoilt(&self, pile: &[Token]) -> bool {
        pile.iter().any(|token| self.facts[token.index()].is_spoilt) && !self.is_mixed(pile.iter().copied())
    }

    pub(super) fn new_lot(&mut self) -> Lot {
        self.lots += 1;
        Lot(self.lots)
    }

    pub(super) fn push(&mut self, owner: Seat, lot: Lot, possible: Option<ValueSet>) -> Token {
        self.facts.push(Facts { owner, lot, possible, is_spoilt: false });
        Token(self.facts.len() as u32 - 1)
    }

    pub(super) fn narrow(&mut self, token: Token, set: ValueSet) {
        let possible = &mut self.facts[token.index()].possible;
        *possible = Some(possible.map_or(set, |old| old & set));
    }
}
