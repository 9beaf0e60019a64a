//! The solitaire opponent's bot decks and levels, checked.

use super::check::{of_side, side_key};
use super::{Rules, spec};
use crate::game::ValueSet;
use crate::game::checks::{Checked, require, within};
use crate::game::ruleset::RulesetError;
use crate::game::words::count;
use crate::titles::bear_trap::pieces::{BySide, Card, Kind, Side};

#[derive(Clone, Copy, Debug)]
pub struct BotCard {
    pub kind: Kind,
    pub challenge: bool,
    pub strategy: Option<Card>,
}

impl spec::Level {
    pub fn advantages(&self) -> impl Iterator<Item = String> {
        let (hand, cards) = (self.least_hand, self.reinforcements);
        let raised = format!(
            "Its level has an advantage: as each turn begins, its hand is raised to {} from its discards.",
            count(hand.into(), "card")
        );
        let gained = format!(
            "Its level has an advantage: at each resupply, it gains up to {}.",
            count(cards.into(), "free block")
        );
        (hand > 0).then_some(raised).into_iter().chain((cards > 0).then_some(gained))
    }

    /// Easier levels sort first.
    pub fn hardness(&self) -> impl Ord + use<> {
        (self.least_hand, self.reinforcements, std::cmp::Reverse(self.folly))
    }
}

impl Rules {
    /// What a block of a solitaire opponent may turn out to be. It has no Rumours, and its Stronghold is open.
    pub fn undetermined(&self, side: Side) -> ValueSet {
        self.mobile(side) & side.real_kinds()
    }

    pub(super) fn check_solo(&self, solo: &spec::Solo) -> Checked<BySide<Vec<BotCard>>> {
        for (id, level) in &solo.levels {
            for side in Side::BOTH {
                let at = |key: &str| format!("solo.levels.{id}.{}.{key}", side_key(side));
                within(&at("least-hand"), level[side].least_hand, 0..=10)?;
                within(&at("reinforcements"), level[side].reinforcements, 0..=9)?;
                within(&at("folly"), level[side].folly, 0..=9)?;
            }
        }
        BySide::try_new(|side| {
            let (place, deck) = (format!("solo.decks.{}", side_key(side)), &solo.decks[side]);
            within(&format!("{place} (its size)"), deck.len(), 1..=64)?;
            for kind in Kind::all_in(self.undetermined(side)).filter(|&kind| self.kind(kind).blocks > 0) {
                require!(deck.iter().any(|card| card.kind == kind), &place, "no card names {}", kind.id())?;
            }
            deck.iter()
                .enumerate()
                .map(|(at, card)| self.check_bot_card(&format!("{place}[{at}]"), side, card))
                .collect()
        })
    }

    fn check_bot_card(&self, place: &str, side: Side, card: &spec::BotCard) -> Checked<BotCard> {
        of_side(place, &[card.kind], side)?;
        require!(
            self.undetermined(side).contains(card.kind),
            place,
            "it cannot name a Rumour or the Stronghold"
        )?;
        let mark = card.strategy.as_ref().map(|id| {
            let card = self.card_named(id.as_str()).filter(|_| self.spec.strategy[side].contains_key(id));
            card.ok_or_else(|| RulesetError::new(place, format!("{id} is not a strategy card of the {side}")))
        });
        Ok(BotCard { kind: card.kind, challenge: card.challenge, strategy: mark.transpose()? })
    }
}
