//! The commitment behind each token and, where a key is held, its opening.

use crate::crypto::{Blinding, Commitment, Opening, Seed};
use crate::game::{Secrets, Table, Token, Value};

#[derive(Clone, Default)]
pub(super) struct Ledger {
    /// By token. A token with no commitment here was public from its birth.
    slots: Vec<Option<Slot>>,
    pub secrets: Secrets,
}

#[derive(Clone)]
struct Slot {
    commitment: Commitment,
    /// The seed and index of its blinding, which is only derived when a proof needs it.
    blinding: Option<(Seed, u32)>,
}

impl Ledger {
    /// Records the tokens that an entry made, with their seed and values if its box could be opened.
    pub fn enter(&mut self, tokens: &[Token], commitments: &[Commitment], opened: Option<(&Seed, &[u8])>) {
        for (index, (&token, &commitment)) in tokens.iter().zip(commitments).enumerate() {
            if self.slots.len() <= token.index() {
                self.slots.resize(token.index() + 1, None);
            }
            let blinding = opened.map(|(seed, _)| (seed.clone(), index as u32));
            self.slots[token.index()] = Some(Slot { commitment, blinding });
            if let Some(&value) = opened.and_then(|(_, values)| values.get(index)) {
                self.secrets.set(token, Value(value));
            }
        }
    }

    pub fn commitment(&self, table: &Table, token: Token) -> Option<Commitment> {
        match self.slot(token) {
            Some(slot) => Some(slot.commitment),
            None => table.shown(token).map(|value| Commitment::public(value.0)),
        }
    }

    pub fn opening(&self, table: &Table, token: Token) -> Option<Opening> {
        let blinding = match self.slot(token) {
            Some(slot) => slot.blinding.as_ref().map(|(seed, index)| seed.blinding(*index))?,
            None => Blinding::NONE,
        };
        Some(Opening::new(self.secrets.value(table, token)?.0, blinding))
    }

    fn slot(&self, token: Token) -> Option<&Slot> {
        self.slots.get(token.index())?.as_ref()
    }
}
