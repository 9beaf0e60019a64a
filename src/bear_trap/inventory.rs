//! Counting a side's cards and blocks against the ruleset, wherever they lie.

use super::BearTrap;
use super::pieces::Side;
use crate::game::{Known, Token, Value};

impl BearTrap {
    pub(super) fn check_inventory(&self, known: Known<'_>, side: Side) -> Result<(), String> {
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
        let cards = [&camp.deck, &camp.hand, &camp.discards, &camp.played, &camp.reserve, &camp.lost];
        let mut exist = rules.cards(side).map(|card| (card.into(), rules.card(card).count));
        check("cards", &mut cards.into_iter().flatten().copied(), &mut exist)?;

        let on_map = self.blocks.iter().filter(|block| block.side == side);
        let off_map = [&camp.pool, &camp.mustering, &camp.overrun].into_iter().flatten().copied();
        let mut exist = side.kinds().map(|kind| (kind.into(), rules.kind(kind).blocks));
        check("blocks", &mut on_map.map(|block| block.token).chain(off_map), &mut exist)
    }
}
