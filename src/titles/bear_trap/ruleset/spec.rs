//! A ruleset as it is written. `standard.yaml` explains every field.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::ruleset::{Id, Label};
use crate::game::scene::Hex;
use crate::titles::bear_trap::pieces::{BySide, Kind};

/// Declares the parts of a ruleset: keys in kebab case, and none unknown.
macro_rules! written {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case", deny_unknown_fields)]
        $item
    )*};
}

fn is_zero(number: &u8) -> bool {
    *number == 0
}

/// How many blocks of each kind.
pub type Counts = BTreeMap<Kind, u8>;

written! {
    pub struct Spec {
        pub kinds: BTreeMap<Kind, KindSpec>,
        pub decks: BySide<BTreeMap<Id, DeckCard>>,
        pub strategy: BySide<BTreeMap<Id, StrategyCard>>,
        pub cards: CardNumbers,
        pub activations: Activations,
        pub movement: Movement,
        pub resupply: Resupply,
        pub victory: Victory,
        pub default_scenario: Id,
        pub scenarios: BTreeMap<Id, Scenario>,
        pub map: MapSpec,
        pub solo: Option<Solo>,
    }

    pub struct Solo {
        pub decks: BySide<Vec<BotCard>>,
        pub levels: BTreeMap<Id, BySide<Level>>,
    }

    pub struct BotCard {
        pub kind: Kind,
        #[serde(default)]
        pub challenge: bool,
        pub strategy: Option<Id>,
    }

    pub struct Level {
        pub least_hand: u8,
        pub reinforcements: u8,
        /// It is left out where it is 0, so that a ruleset from before it existed keeps its text in a log.
        #[serde(default, skip_serializing_if = "is_zero")]
        pub folly: u8,
    }

    pub struct KindSpec {
        pub blocks: u8,
        pub impact: Impacts,
        #[serde(default)]
        pub cards: Vec<Id>,
        #[serde(default)]
        pub challengeable: bool,
    }

    pub struct Impacts {
        pub mobilized: f64,
        pub fortified: Option<f64>,
        pub ambush: Option<f64>,
        pub fire_support: Option<f64>,
        pub disordered: f64,
    }

    pub struct DeckCard {
        pub name: Option<Label>,
        pub count: u8,
        #[serde(default)]
        pub challenge: bool,
    }

    pub struct StrategyCard {
        pub name: Option<Label>,
        pub count: u8,
        #[serde(default)]
        pub air: bool,
        #[serde(default)]
        pub needs_highway: bool,
        pub effects: Vec<Effect>,
        pub reaction: Option<Reaction>,
    }

    pub enum Effect {
        Strike(Strike),
        Mine,
        Place(Place),
        Recruit(Recruit),
        Airlift(Airlift),
        Sweep(Sweep),
        Activate(FreeActivation),
        Draw(u8),
        Discard(u8),
        Ground,
    }

    pub struct Strike {
        #[serde(default)]
        pub kinds: Vec<Kind>,
        #[serde(default)]
        pub except: Vec<Id>,
        #[serde(default)]
        pub disorder: bool,
    }

    pub struct Place {
        pub blocks: u8,
        pub kinds: Vec<Kind>,
        #[serde(default)]
        pub fortified: bool,
        pub r#in: Vec<Zone>,
    }

    pub struct Recruit {
        pub blocks: u8,
        pub r#in: Vec<Zone>,
    }

    #[derive(Copy)]
    pub enum Zone {
        Headquarters,
        Controlled,
        Friendly,
        Pakistan,
        Iran,
        NearCity(u8),
    }

    pub struct Airlift {
        pub blocks: u8,
        pub kinds: Vec<Kind>,
        pub range: u8,
    }

    pub struct Sweep {
        pub areas: u8,
        pub kinds: Vec<Kind>,
        #[serde(default)]
        pub lone_capitals: bool,
        #[serde(default)]
        pub show: bool,
    }

    pub struct FreeActivation {
        pub areas: u8,
        #[serde(default)]
        pub points: u8,
    }

    pub struct Reaction {
        pub to: Vec<Id>,
        pub fatigue: u8,
        #[serde(default)]
        pub cancels: bool,
    }

    pub struct CardNumbers {
        pub hand: u8,
        pub strategy_lost: u8,
        pub strategy_per_reshuffle: u8,
    }

    pub struct Activations {
        pub urgent: Urgent,
        pub essential: PaidActivation,
        pub restricted: PaidActivation,
        pub major: PaidActivation,
    }

    pub struct Urgent {
        pub blocks: u8,
        pub in_a_row: u8,
    }

    pub struct PaidActivation {
        pub discards: u8,
        pub areas: u8,
    }

    pub struct Movement {
        pub points: Vec<Allowance>,
        pub extra_discard: u8,
        pub costs: BySide<Costs>,
        pub fast_costs: BySide<Costs>,
        pub fast: Vec<Kind>,
        pub no_mountains: Vec<Kind>,
        pub air_bridge: u8,
        pub overrun: Overrun,
    }

    pub struct Allowance {
        pub from_blocks: u8,
        pub points: u8,
    }

    pub struct Costs {
        pub highway: u8,
        pub road: u8,
        pub mountain: u8,
    }

    pub struct Overrun {
        pub odds: u8,
        pub all_armor: u8,
        pub with_lashkar: u8,
    }

    pub struct Resupply {
        pub draw: u8,
        pub soviet_block: u8,
        pub levy: u8,
        pub mujahideen: u8,
    }

    pub struct Victory {
        pub capital: Id,
        pub fatigue: u8,
        pub progress: u8,
        pub reshuffles: u8,
    }

    pub struct Scenario {
        #[serde(default)]
        pub fatigue: u8,
        #[serde(default)]
        pub progress: u8,
        #[serde(default)]
        pub reshuffles: u8,
        pub strategy_cards: u8,
        pub quiet_first_turn: bool,
        pub placed: BTreeMap<Id, Counts>,
        #[serde(default)]
        pub dealt: Counts,
        #[serde(default)]
        pub dealt_over: Vec<Id>,
        #[serde(default)]
        pub deployed: Counts,
        #[serde(default)]
        pub discarded: BTreeMap<Id, u8>,
    }

    pub struct MapSpec {
        pub hexes: BTreeMap<Id, HexSpec>,
        pub abroad: BTreeMap<Id, Abroad>,
        pub highways: Vec<Vec<Id>>,
        pub roads: Vec<Vec<Id>>,
    }

    pub struct HexSpec {
        pub name: Option<Label>,
        pub at: Hex,
        pub town: Option<Town>,
    }

    #[derive(Copy, PartialEq, Eq)]
    pub enum Town {
        City,
        Capital,
    }

    pub struct Abroad {
        pub name: Option<Label>,
        pub country: Country,
        #[serde(default)]
        pub headquarters: bool,
        pub cells: Vec<Hex>,
        pub touches: Vec<Id>,
    }

    #[derive(Copy, PartialEq, Eq)]
    pub enum Country {
        Ussr,
        Pakistan,
        Iran,
    }
}
