//! The commitment behind each token and, where a key is held, its opening.

use std::sync::Arc;

use crate::crypto::{Blinding, Commitment, Opening, Seed};
use crate::game::{Secrets, Table, Token, Value};

#[derive(Clone, Default)]
pub(super) struct Commitments {
    /// In the order made. A token that is in none was public from its birth.
    batches: Vec<Arc<Batch>>,
    pub secrets: Secrets,
}

/// The hidden tokens of one entry.
struct Batch {
    /// In rising order; never none.
    tokens: Vec<(Token, Commitment)>,
    /// The seed of their blindings, which are only derived when a proof needs them.
    seed: Option<Seed>,
}

impl Commitments {
    /// Records the tokens that an entry made, with their seed and values if its box could be opened.
    pub fn enter(&mut self, tokens: &[Token], commitments: &[Commitment], opened: Option<(&Seed, &[u8])>) {
        let (seed, values) = opened.unzip();
        for (&token, &value) in tokens.iter().zip(values.unwrap_or_default()) {
            self.secrets.set(token, Value(value));
        }
        let tokens: Vec<_> = tokens.iter().copied().zip(commitments.iter().copied()).collect();
        if !tokens.is_empty() {
            self.batches.push(Arc::new(Batch { tokens, seed: seed.cloned() }));
        }
    }

    pub fn commitment(&self, table: &Table, token: Token) -> Option<Commitment> {
        match self.find(token) {
            Some((batch, index)) => Some(batch.tokens[index].1),
            None => table.shown(token).map(|value| Commitment::public(value.0)),
        }
    }

    pub fn opening(&self, table: &Table, token: Token) -> Option<Opening> {
        let blinding = match self.find(token) {
            Some((batch, index)) => batch.seed.as_ref()?.blinding(index as u32),
            None => Blinding::NONE,
        };
        Some(Opening::new(self.secrets.value(table, token)?.0, blinding))
    }

    /// The batch that has the token, and its place there.
    fn find(&self, token: Token) -> Option<(&Batch, usize)> {
        let batch =
            self.batches[..self.batches.partition_point(|batch| batch.tokens[0].0 <= token)].last()?;
        Some((batch, batch.tokens.binary_search_by_key(&token, |&(token, _)| token).ok()?))
    }
}
