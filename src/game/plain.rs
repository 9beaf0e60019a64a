//! The checker on plain values, used by rule tests, simulations, a player's own client and the audit.

use std::fmt;

use rand::seq::SliceRandom;

use super::{Demand, Refusal, Rng, Table, Token, Value};

/// The hidden values that one party holds, by token.
#[derive(Clone, Default)]
pub struct Secrets(Vec<Option<Value>>);

impl fmt::Debug for Secrets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secrets(..)")
    }
}

impl Secrets {
    /// The token's value, if it is held here or public.
    pub fn value(&self, table: &Table, token: Token) -> Option<Value> {
        self.0.get(token.index()).copied().flatten().or_else(|| table.shown(token))
    }

    pub fn set(&mut self, token: Token, value: Value) {
        if self.0.len() <= token.index() {
            self.0.resize(token.index() + 1, None);
        }
        self.0[token.index()] = Some(value);
    }

    /// Without the values of tokens that this table has yet to make.
    pub fn within(&self, table: &Table) -> Self {
        Self(self.0.iter().copied().take(table.count()).collect())
    }

    /// [`Self::fill`], and then [`Self::check`].
    pub fn meet(
        &mut self,
        table: &Table,
        demands: &[Demand],
        chosen: &[Value],
        rng: &mut Rng,
    ) -> Result<(), Refusal> {
        self.fill(table, demands, chosen, rng);
        self.check(table, demands)
    }

    /// Gives values to the tokens an action made: `chosen` ones to fresh tokens, a random order to mixes.
    pub fn fill(&mut self, table: &Table, demands: &[Demand], chosen: &[Value], rng: &mut Rng) {
        let mut chosen = chosen.iter();
        for demand in demands {
            let values = match demand {
                Demand::Fresh(_) => vec![chosen.next().copied()],
                Demand::Mix { width, old, .. } => {
                    let mut rows = self.rows(table, *width, old);
                    rows.shuffle(rng);
                    rows.concat()
                }
                Demand::Reveal(..) | Demand::Holds { .. } => continue,
            };
            for (&token, value) in demand.made().iter().zip(values) {
                if let Some(value) = value {
                    self.set(token, value);
                }
            }
        }
    }

    /// Judges an action's demands on these values.
    pub fn check(&self, table: &Table, demands: &[Demand]) -> Result<(), Refusal> {
        // The table has already been narrowed by these very demands, so it cannot vouch for them.
        let held = |token: Token| self.0.get(token.index()).copied().flatten();
        let sorted = |width: usize, tokens: &[Token]| {
            let mut rows = self.rows(table, width, tokens);
            rows.sort();
            rows
        };
        let met = |demand: &Demand| match demand {
            Demand::Fresh(token) => held(*token).is_some(),
            Demand::Reveal(token, value) => held(*token) == Some(*value),
            Demand::Holds { claim, .. } => claim.holds(&held),
            Demand::Mix { width, old, new } => sorted(*width, old) == sorted(*width, new),
        };
        demands.iter().find(|demand| !met(demand)).map_or(Ok(()), |demand| Err(demand.refusal()))
    }

    fn rows(&self, table: &Table, width: usize, tokens: &[Token]) -> Vec<Vec<Option<Value>>> {
        tokens.chunks(width).map(|row| row.iter().map(|&token| self.value(table, token)).collect()).collect()
    }
}
