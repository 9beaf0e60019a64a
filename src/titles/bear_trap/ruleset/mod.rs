//! The map and every number, checked and indexed.

mod check;
mod map;
mod solo;
pub mod spec;

use std::collections::BTreeMap;

pub use map::{Arrival, MAX_AREAS, Map, Paths, Tie};
pub use solo::BotCard;
use spec::{Effect, Spec};

use super::pieces::{BySide, Card, Face, Impact, Kind, Posture, Side, Terrain};
use crate::game::ValueSet;
use crate::game::scene::AreaId;

pub const STANDARD: &str = concat!(include_str!("standard.yaml"), include_str!("solo.yaml"));

#[derive(Debug)]
pub struct Rules {
    /// The plain numbers are read from here.
    pub spec: Spec,
    pub map: Map,
    /// The city whose loss ends the game.
    pub capital: AreaId,
    /// In the order of [`Kind::ALL`].
    kinds: Vec<KindRules>,
    cards: Vec<CardRules>,
    /// Stands for [`Card::BLANK`].
    blank: CardRules,
    pub scenarios: BTreeMap<String, Scenario>,
    /// Empty if the ruleset is for two players only.
    pub bot_decks: BySide<Vec<BotCard>>,
}

#[derive(Debug)]
pub struct KindRules {
    pub blocks: usize,
    /// By posture; `None` where the kind cannot take it.
    impact: [Option<Impact>; 5],
    /// The cards that commit it; with none, it needs no card.
    pub cards: ValueSet,
    pub challengeable: bool,
}

#[derive(Debug)]
pub struct CardRules {
    pub id: String,
    pub name: String,
    pub side: Side,
    pub count: usize,
    pub challenge: bool,
    pub strategy: Option<Strategy>,
}

#[derive(Debug)]
pub struct Strategy {
    pub air: bool,
    pub needs_highway: bool,
    pub effects: Vec<Effect>,
    pub reaction: Option<Reaction>,
}

#[derive(Debug)]
pub struct Reaction {
    pub to: Vec<Trigger>,
    pub fatigue: u8,
    pub cancels: bool,
}

/// Something the Soviets do that the Insurgents may react to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Overrun,
    Card(Card),
}

/// A scenario's forces, block by block.
#[derive(Debug)]
pub struct Scenario {
    pub numbers: spec::Scenario,
    pub placed: Vec<(AreaId, Kind)>,
    pub dealt: Vec<Kind>,
    pub dealt_over: Vec<AreaId>,
    pub deployed: Vec<Kind>,
    /// How many copies of a card start in the discards.
    pub discarded: BTreeMap<Card, usize>,
}

/// Which table of movement costs a group uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Normal,
    Fast,
}

impl Rules {
    pub fn kind(&self, kind: Kind) -> &KindRules {
        &self.kinds[kind as usize]
    }

    pub fn can_take(&self, kind: Kind, posture: Posture) -> bool {
        self.kind(kind).impact[posture as usize].is_some()
    }

    pub fn impact(&self, face: Face) -> Impact {
        self.kind(face.kind).impact[face.posture as usize].unwrap_or_default()
    }

    pub fn card(&self, card: Card) -> &CardRules {
        self.cards.get(usize::from(card.0)).unwrap_or(&self.blank)
    }

    pub fn all_cards(&self) -> impl Iterator<Item = Card> + use<> {
        (0..self.cards.len() as u8).map(Card)
    }

    pub fn cards(&self, side: Side) -> impl Iterator<Item = Card> {
        self.all_cards().filter(move |&card| self.card(card).side == side)
    }

    pub fn card_named(&self, id: &str) -> Option<Card> {
        self.all_cards().chain([Card::BLANK]).find(|&card| self.card(card).id == id)
    }

    pub fn strategy(&self, card: Card) -> Option<&Strategy> {
        self.card(card).strategy.as_ref()
    }

    pub fn reaction(&self, card: Card) -> Option<&Reaction> {
        self.strategy(card)?.reaction.as_ref()
    }

    /// The movement points of a group of this size, before any bonus.
    pub fn points(&self, blocks: usize) -> u32 {
        let mut rows = self.spec.movement.points.iter().rev();
        rows.find(|row| usize::from(row.from_blocks) <= blocks).map_or(0, |row| row.points.into())
    }

    pub fn cost(&self, side: Side, pace: Pace, terrain: Terrain) -> u32 {
        let costs = match pace {
            Pace::Normal => &self.spec.movement.costs[side],
            Pace::Fast => &self.spec.movement.fast_costs[side],
        };
        u32::from(match terrain {
            Terrain::Highway => costs.highway,
            Terrain::Road => costs.road,
            Terrain::Mountain => costs.mountain,
        })
    }

    /// The side's kinds that can move at all.
    pub fn mobile(&self, side: Side) -> ValueSet {
        side.kinds().filter(|&kind| kind != Kind::Stronghold).collect()
    }

    /// The side's kinds that can cross a mountain.
    pub fn climbers(&self, side: Side) -> ValueSet {
        self.mobile(side) - self.spec.movement.no_mountains.iter().copied().collect()
    }

    /// The side's kinds that can keep the fast pace.
    pub fn fast(&self, side: Side) -> ValueSet {
        self.mobile(side) & self.spec.movement.fast.iter().copied().chain([side.rumour()]).collect()
    }
}
