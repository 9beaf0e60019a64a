//! Guessing the hidden values: worlds that agree with all that an onlooker has seen and been proved.
//!
//! A piece passes from token to token at each mix. A world is a value for every token such that each mix keeps
//! its rows, each token holds a value still possible for it, and each claim is true. One is found by taking the
//! evidence in order and mending what breaks. The rest come from it by exchanging the paths of two pieces at a
//! mix, as a fair shuffle might have. Worlds that only several exchanges at once would join come from different dealers.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{Claim, Demand, Known, Rng, Secrets, Token, Value, ValueSet};

/// How many changes are tried for one piece of evidence before starting again, and how many starts there are.
const PATIENCE: usize = 30_000;
const STARTS: usize = 20;
/// How many changes are tried between two worlds, for each piece that is hidden. The first world has more.
const STIRRING: usize = 12;
const FIRST_STIRRING: usize = 100;
/// While mending, one change in this many is kept though it breaks one thing more than it mends.
const SLIP: u32 = 40;

/// One column of a mix.
struct Pile {
    old: Vec<Token>,
    new: Vec<Token>,
    /// The piles of the same mix, this one among them.
    columns: std::ops::Range<usize>,
}

#[derive(Clone, Default)]
struct Links {
    possible: ValueSet,
    /// The pile that made the token, with its place there.
    made: Option<(usize, usize)>,
    /// The pile that took it in.
    used: Option<usize>,
    /// Its places in [`Dealer::ties`].
    ties: Vec<usize>,
}

#[derive(Clone, Copy)]
enum Breach {
    Token(Token),
    Tie(usize),
}

/// Deals one world after another.
pub struct Dealer<'a> {
    known: Known<'a>,
    links: Vec<Links>,
    piles: Vec<Pile>,
    /// The evidence that binds several tokens: claims, and mixes of wide rows.
    ties: Vec<&'a Demand>,
    values: Vec<Value>,
    /// The tokens of the change that is being tried, each with its other value.
    trail: Vec<(Token, Value)>,
    /// The hidden tokens that no mix has replaced.
    present: Vec<Token>,
}

impl<'a> Dealer<'a> {
    /// `None` if no world was found, though the true one exists.
    pub fn new(known: Known<'a>, rng: &mut Rng) -> Option<Self> {
        let mut dealer = (0..STARTS).find_map(|_| Self::solve(known, rng))?;
        let hidden = |token: &Token| {
            let links = &dealer.links[token.index()];
            links.used.is_none() && links.possible.count() > 1
        };
        dealer.present = known.table.tokens().filter(hidden).collect();
        dealer.stir(FIRST_STIRRING, rng);
        Some(dealer)
    }

    pub fn deal(&mut self, rng: &mut Rng) -> Secrets {
        self.stir(STIRRING, rng);
        let (table, mut secrets) = (self.known.table, Secrets::default());
        for token in table.tokens().rev().filter(|&token| table.owner(token) != table.undetermined()) {
            secrets.set(token, self.known.value(token).unwrap_or(self.values[token.index()]));
        }
        secrets
    }

    fn solve(known: Known<'a>, rng: &mut Rng) -> Option<Self> {
        let table = known.table;
        let guessed = |token| {
            table.owner(token).is_some_and(|seat| !known.sees(seat) && table.undetermined() != Some(seat))
        };
        let (mut links, mut values) = (vec![Links::default(); table.count()], vec![Value(0); table.count()]);
        for token in table.tokens().filter(|&token| guessed(token)) {
            let possible = table.constraint(token).unwrap_or_else(|| (0..Value::LIMIT).map(Value).collect());
            (links[token.index()].possible, values[token.index()]) = (possible, possible.iter().choose(rng)?);
        }
        let (piles, ties, trail, present) = Default::default();
        let mut dealer = Self { known, links, values, piles, ties, trail, present };
        for demand in table.evidence().filter(|it| it.tokens().first().is_some_and(|&token| guessed(token))) {
            let breaches = dealer.admit(demand);
            dealer.mend(breaches, rng)?;
        }
        Some(dealer)
    }

    /// Adds a piece of evidence, and returns all that it may have broken.
    fn admit(&mut self, demand: &'a Demand) -> Vec<Breach> {
        let mut breaches = Vec::new();
        if let Demand::Mix { width, old, new } = demand {
            let columns = self.piles.len()..self.piles.len() + width;
            for (column, pile) in columns.clone().enumerate() {
                let [old, new] =
                    [old, new].map(|it| Vec::from_iter(it.iter().copied().skip(column).step_by(*width)));
                for (place, (from, to)) in old.iter().zip(&new).enumerate() {
                    self.links[from.index()].used = Some(pile);
                    self.links[to.index()].made = Some((pile, place));
                    self.values[to.index()] = self.values[from.index()];
                }
                self.piles.push(Pile { old, new, columns: columns.clone() });
            }
            breaches.extend(new.iter().copied().map(Breach::Token));
        }
        if !matches!(demand, Demand::Mix { width: 1, .. }) {
            demand.tokens().iter().for_each(|token| self.links[token.index()].ties.push(self.ties.len()));
            breaches.push(Breach::Tie(self.ties.len()));
            self.ties.push(demand);
        }
        breaches
    }

    fn mend(&mut self, mut breaches: Vec<Breach>, rng: &mut Rng) -> Option<()> {
        for _ in 0..PATIENCE {
            if breaches.is_empty() {
                return Some(());
            }
            let at = rng.random_range(0..breaches.len());
            if self.gravity(breaches[at]) == 0 {
                breaches.swap_remove(at);
                continue;
            }
            let token = match breaches[at] {
                Breach::Token(token) => token,
                Breach::Tie(tie) => *self.ties[tie].tokens().choose(rng)?,
            };
            self.change(token, rng);
            let after: usize = self.touched().map(|it| self.gravity(it)).sum();
            self.flip();
            let before: usize = self.touched().map(|it| self.gravity(it)).sum();
            if after <= before + usize::from(rng.random_ratio(1, SLIP)) {
                self.flip();
                breaches.extend(self.touched().filter(|&it| self.gravity(it) > 0));
            }
        }
        None
    }

    fn stir(&mut self, times: usize, rng: &mut Rng) {
        for _ in 0..times * self.present.len() {
            self.change(self.present[rng.random_range(0..self.present.len())], rng);
            if self.touched().any(|it| self.gravity(it) > 0) {
                self.flip();
            }
        }
    }

    /// Follows the token's piece back some way, and there exchanges it for another, or chooses it anew.
    fn change(&mut self, token: Token, rng: &mut Rng) {
        self.trail.clear();
        let (was, mut path) = (self.values[token.index()], vec![token]);
        let mut top = token;
        while let Some((pile, _)) = self.links[top.index()].made.filter(|_| rng.random_ratio(2, 3)) {
            top = self.one_holding(was, &self.piles[pile].old, rng);
            path.push(top);
        }
        let Some((pile, place)) = self.links[top.index()].made else {
            let value = self.links[top.index()].possible.iter().choose(rng).unwrap_or(was);
            path[1..].iter().for_each(|&token| self.set(token, value));
            return self.carry([Some(token), None], [value, was], rng);
        };
        let other = rng.random_range(0..self.piles[pile].new.len());
        let partner = self.piles[pile].new[other];
        let value = self.values[partner.index()];
        path[1..].iter().for_each(|&token| self.set(token, value));
        self.carry([Some(token), Some(partner)], [value, was], rng);
        // The rest of a wide row usually goes with it. It need not, since the path may have changed the row.
        for column in self.piles[pile].columns.clone().filter(|&column| column != pile) {
            let pair = [place, other].map(|at| self.piles[column].new[at]);
            if rng.random_ratio(3, 4) {
                self.carry(pair.map(Some), [pair[1], pair[0]].map(|it| self.values[it.index()]), rng);
            }
        }
    }

    /// Gives two tokens new values, and likewise those that their pieces pass to, until the two meet in a pile.
    fn carry(&mut self, mut tokens: [Option<Token>; 2], values: [Value; 2], rng: &mut Rng) {
        if values[0] == values[1] {
            return;
        }
        for (token, value) in tokens.into_iter().zip(values) {
            token.into_iter().for_each(|token| self.set(token, value));
        }
        loop {
            let next =
                tokens.map(|token| token.and_then(|it| self.links[it.index()].used).unwrap_or(usize::MAX));
            if next[0] == next[1] {
                return;
            }
            let first = usize::from(next[1] < next[0]);
            let heir = self.one_holding(values[1 - first], &self.piles[next[first]].new, rng);
            self.set(heir, values[first]);
            tokens[first] = Some(heir);
        }
    }

    /// There is always one, since each pile keeps its values.
    fn one_holding(&self, value: Value, tokens: &[Token], rng: &mut Rng) -> Token {
        let mut holders = tokens.iter().copied().filter(|token| self.values[token.index()] == value);
        let count = holders.clone().count();
        holders.nth(rng.random_range(0..count.max(1))).unwrap_or(tokens[0])
    }

    fn set(&mut self, token: Token, value: Value) {
        let old = std::mem::replace(&mut self.values[token.index()], value);
        if old != value {
            self.trail.push((token, old));
        }
    }

    /// Takes the change back, or makes it again.
    fn flip(&mut self) {
        // A token may have been changed twice.
        self.trail.reverse();
        for (token, other) in &mut self.trail {
            std::mem::swap(&mut self.values[token.index()], other);
        }
    }

    /// All that the change bears on. A tie is listed once, and after the tokens, which are quicker to judge.
    fn touched(&self) -> impl Iterator<Item = Breach> {
        let ties = |tokens: &[(Token, Value)], tie| {
            tokens.iter().any(|it| self.links[it.0.index()].ties.contains(tie))
        };
        let tied = self.trail.iter().enumerate().flat_map(move |(at, (token, _))| {
            self.links[token.index()].ties.iter().filter(move |&tie| !ties(&self.trail[..at], tie))
        });
        self.trail.iter().map(|it| Breach::Token(it.0)).chain(tied.copied().map(Breach::Tie))
    }

    /// How many values at least are wrong.
    fn gravity(&self, breach: Breach) -> usize {
        let value = |token: &Token| self.values[token.index()];
        match breach {
            Breach::Token(token) => usize::from(!self.links[token.index()].possible.contains(value(&token))),
            Breach::Tie(tie) => match self.ties[tie] {
                Demand::Holds { claim, .. } => self.shortfall(claim),
                Demand::Mix { width, old, new } => {
                    let mut unmatched: Vec<_> = old.chunks(*width).collect();
                    for row in new.chunks(*width) {
                        let same = |it: &&[Token]| it.iter().map(value).eq(row.iter().map(value));
                        if let Some(at) = unmatched.iter().position(same) {
                            unmatched.swap_remove(at);
                        }
                    }
                    unmatched.len()
                }
                Demand::Fresh(_) | Demand::Reveal(..) => 0,
            },
        }
    }

    fn shortfall(&self, claim: &Claim) -> usize {
        match claim {
            Claim::In(token, set) => usize::from(!set.contains(self.values[token.index()])),
            Claim::AtLeast(count, claims) => {
                let mut parts: Vec<_> = claims.iter().map(|claim| self.shortfall(claim)).collect();
                parts.sort_unstable();
                parts.iter().take(*count).sum()
            }
        }
    }
}
