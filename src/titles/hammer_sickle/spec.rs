//! A ruleset as it is written. `standard.yaml` explains the fields.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::faction::ByFaction;
use crate::game::ruleset::{Id, Label};
use crate::game::scene::Hex;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Spec {
    pub(super) numbers: Numbers,
    pub(super) train_levels: Vec<TrainLevel>,
    pub(super) territories: Vec<TerritorySpec>,
    pub(super) factions: ByFaction<FactionSpec>,
    pub(super) scenarios: Vec<ScenarioSpec>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct Numbers {
    pub reach: u8,
    pub claim_strength: u8,
    pub objective_points: u8,
    pub growth_points: u8,
    pub recruit_food: u8,
    pub recruit_troops: u8,
    pub food_per_sickle: u8,
    pub food_per_hammer: u8,
    pub firepower_per_hammer: u8,
    pub firepower_limit: u8,
    pub upgrade_firepower: u8,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TrainLevel {
    pub removes: u8,
    pub blocks: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TerritorySpec {
    pub id: Id,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Label>,
    pub hammers: u8,
    pub sickles: u8,
    pub shift: u8,
    pub cells: Vec<Hex>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct FactionSpec {
    pub troops: u8,
    pub morale_cards: Vec<u8>,
    pub commanders: Vec<CommanderSpec>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CommanderSpec {
    pub id: Id,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Label>,
    pub strength: u8,
    pub ability: Ability,
    pub amount: u8,
}

/// What a Commander does besides adding strength, each by its `amount`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Ability {
    /// Takes Food from the defender when its faction conquers.
    Plunder,
    /// Retreating enemy troops join its own.
    Convert,
    /// Adds troops to those it brings.
    Reinforce,
    /// Adds to the enemy's losses.
    Barrage,
    /// Lessens its side's losses.
    Shield,
    /// Keeps some of the Firepower that its faction bid.
    Salvage,
    /// Adds strength on the defending side.
    Entrench,
    /// Removes retreating enemy troops.
    Pursue,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ScenarioSpec {
    pub id: Id,
    pub seasons: Vec<Id>,
    pub rounds: u8,
    pub factions: ByFaction<StartSpec>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct StartSpec {
    pub troops: BTreeMap<Id, u8>,
    pub objective: Vec<Id>,
    pub morale: u8,
    pub food: u8,
    pub firepower: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trains: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub train_level: Option<u8>,
}
