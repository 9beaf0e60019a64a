//! Counting a side's cards and blocks against the ruleset, wherever they lie.

use super::BearTrap;
use super::pieces::Side;
use super::state::Camp;
use crate::game::{Known, Table, Token, Value};

impl BearTrap {
    /// A solitaire opponent's cards are only counted, and its settled blocks must not outnumber their kind.
    fn check_counts(&self, table: &Table, side: Side) -> Result<(), String> {
        let (camp, rules) = (&self.camps[side], &self.rules);
        let cards =
            camp.cards().count() == rules.cards(side).map(|card| rules.card(card).count).sum::<usize>();
        let undetermined = self.all_blocks(side).filter(|&token| table.shown(token).is_none()).count();
        let blocks = self.all_blocks(side).count()
            == side.kinds().map(|kind| rules.kind(kind).blocks).sum::<usize>()
            && undetermined == side.kinds().map(|kind| self.unsettled(table, kind)).sum::<usize>();
        if cards && blocks {
            Ok(())
        } else {
            Err(format!("the {side} have more or fewer pieces than the ruleset"))
        }
    }

    /// The side's blocks, on the map or off it.
    pub(super) fn all_blocks(&self, side: Side) -> impl Iterator<Item = Token> {
        let (camp, on_map) = (&self.camps[side], self.blocks.iter().filter(move |block| block.side == side));
        on_map
            .map(|block| block.token)
            .chain([&camp.pool, &camp.mustering, &camp.overrun].into_iter().flatten().copied())
    }

    pub(super) fn check_inventory(&self, known: Known<'_>, side: Side) -> Result<(), String> {
        if self.automaton(side).is_some() {
            return self.check_counts(known.table, side);
        }
        let (camp, rules) = (&self.camps[side], &self.rules);
        let check = |what: &str,
                     tokens: &mut dyn Iterator<Item = Token>,
                     exist: &mut dyn Iterator<Item = (Value, usize)>| {
            let mut counts = [0; Value::LIMIT as usize];
            for token in tokens {
                let count = known.value(token).and_then(|value| counts.get_mut(usize::from(value.0)));
                *count.ok_or_else(|| format!("one of the {side}' {what} has no value"))? += 1;
            }
            let mut expected = [0; Value::LIMIT as usize];
            exist.for_each(|(value, count)| expected[usize::from(value.0)] = count);
            if counts == expected {
                Ok(())
            } else {
                Err(format!("the {side}' {what} are not those of the ruleset"))
            }
        };
        let mut exist = rules.cards(side).map(|card| (card.into(), rules.card(card).count));
        check("cards", &mut camp.cards(), &mut exist)?;

        let mut exist = side.kinds().map(|kind| (kind.into(), rules.kind(kind).blocks));
        check("blocks", &mut self.all_blocks(side), &mut exist)
    }
}

impl Camp {
    fn cards(&self) -> impl Iterator<Item = Token> {
        [&self.deck, &self.hand, &self.discards, &self.played, &self.reserve, &self.lost]
            .into_iter()
            .flatten()
            .copied()
    }
}
