//! A checked ruleset: the map, the Commanders and the scenarios, with names resolved.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::faction::{ByFaction, Faction};
use super::notation;
use super::spec::{Ability, Numbers, ScenarioSpec, Spec, TerritorySpec, TrainLevel};
use crate::game::checks::{Checked, distinct, require, sized, within};
use crate::game::ruleset::{Id, Label, Ruleset, RulesetError};
use crate::game::scene::{Area, AreaId, Board, Border, Line, Town};
use crate::game::{Value, words};

/// Three factions on one side still fit a `u8`, and the ways to share out losses stay under `MAX_LISTED`.
const MAX_TROOPS: usize = 60;
/// The largest bid or Morale card, since each must be a token's value.
const MAX_SEALED: usize = Value::LIMIT as usize - 1;

/// A card that is played face down: the Bluff, or a Commander by its place in the ruleset, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card(pub u8);

impl Card {
    pub const BLUFF: Self = Self(0);
}

impl From<Card> for Value {
    fn from(card: Card) -> Self {
        Value(card.0)
    }
}

#[derive(Debug)]
pub struct Rules {
    pub(super) numbers: Numbers,
    pub(super) train_levels: Vec<TrainLevel>,
    pub(super) territories: Vec<Territory>,
    pub(super) board: Arc<Board>,
    pub(super) commanders: Vec<Commander>,
    pub(super) troops: ByFaction<u8>,
    pub(super) morale_cards: ByFaction<Vec<u8>>,
    pub(super) scenarios: Vec<Scenario>,
}

#[derive(Debug)]
pub(super) struct Territory {
    pub hammers: u8,
    pub sickles: u8,
    pub shift: u8,
    pub neighbours: Vec<AreaId>,
}

#[derive(Debug)]
pub(super) struct Commander {
    pub card: Card,
    pub id: String,
    pub name: String,
    pub faction: Faction,
    pub strength: u8,
    pub ability: Ability,
    pub amount: u8,
}

#[derive(Debug)]
pub(super) struct Scenario {
    pub id: String,
    pub seasons: Vec<String>,
    pub rounds: u8,
    pub starts: ByFaction<Start>,
}

#[derive(Debug)]
pub(super) struct Start {
    pub troops: Vec<(AreaId, u8)>,
    pub objective: Vec<AreaId>,
    pub morale: u8,
    pub food: u8,
    pub firepower: u8,
    pub trains: u8,
    pub train_level: u8,
}

impl Rules {
    pub(super) fn territory(&self, area: AreaId) -> &Territory {
        &self.territories[area.index()]
    }

    /// The card with exactly this id.
    pub fn card(&self, id: &str) -> Option<Card> {
        self.cards().find(|&card| self.card_id(card) == id)
    }

    pub(super) fn cards(&self) -> impl Iterator<Item = Card> + use<> {
        (0..=self.commanders.len() as u8).map(Card)
    }

    /// `None` for the Bluff.
    pub(super) fn commander(&self, card: Card) -> Option<&Commander> {
        self.commanders.get(usize::from(card.0).checked_sub(1)?)
    }

    pub(super) fn commanders_of(&self, faction: Faction) -> impl Iterator<Item = &Commander> {
        self.commanders.iter().filter(move |commander| commander.faction == faction)
    }

    pub(super) fn card_id(&self, card: Card) -> &str {
        self.commander(card).map_or("bluff", |commander| &commander.id)
    }

    pub(super) fn card_name(&self, card: Card) -> &str {
        self.commander(card).map_or("Bluff", |commander| &commander.name)
    }
}

impl Ruleset for Rules {
    type Spec = Spec;

    fn check(spec: &Spec) -> Checked<Self> {
        within("numbers.reach", spec.numbers.reach, 1..=99)?;
        within("numbers.recruit-troops", spec.numbers.recruit_troops, 1..=MAX_TROOPS)?;
        within("numbers.firepower-limit", spec.numbers.firepower_limit, 0..=MAX_SEALED)?;
        sized("train-levels", &spec.train_levels, 1..=9)?;
        sized("territories", &spec.territories, 4..=32)?;
        sized("scenarios", &spec.scenarios, 1..=16)?;
        distinct("scenarios", spec.scenarios.iter().map(|scenario| &scenario.id))?;
        let (territories, board) = map(&spec.territories)?;
        let mut rules = Self {
            numbers: spec.numbers,
            train_levels: spec.train_levels.clone(),
            territories,
            board: Arc::new(board),
            commanders: commanders(spec)?,
            troops: ByFaction::new(|faction| spec.factions[faction].troops),
            morale_cards: ByFaction::new(|faction| spec.factions[faction].morale_cards.clone()),
            scenarios: Vec::new(),
        };
        typable(spec)?;
        for (at, written) in spec.scenarios.iter().enumerate() {
            rules.scenarios.push(scenario(&rules, written, &format!("scenarios[{at}]"))?);
        }
        Ok(rules)
    }

    fn scenarios(&self) -> Vec<String> {
        self.scenarios.iter().map(|scenario| scenario.id.clone()).collect()
    }
}

fn map(written: &[TerritorySpec]) -> Checked<(Vec<Territory>, Board)> {
    let mut covered = BTreeSet::new();
    for (at, territory) in written.iter().enumerate() {
        within(&format!("territories[{at}].hammers"), territory.hammers, 0..=5)?;
        within(&format!("territories[{at}].sickles"), territory.sickles, 0..=5)?;
        let place = format!("territories[{at}].cells");
        sized(&place, &territory.cells, 1..=16)?;
        for cell in &territory.cells {
            require!(cell.is_within_reach(), &place, "[{}, {}] is off the map", cell.0, cell.1)?;
            require!(covered.insert(cell), &place, "[{}, {}] is used twice", cell.0, cell.1)?;
        }
    }
    let touch = |a: &TerritorySpec, b: &TerritorySpec| {
        a.id != b.id && a.cells.iter().flat_map(|cell| cell.neighbours()).any(|cell| b.cells.contains(&cell))
    };
    let ids = || (0..).map(AreaId).zip(written);
    let (mut territories, mut board) = (Vec::new(), Board { areas: Vec::new(), borders: Vec::new() });
    for (area, territory) in ids() {
        let TerritorySpec { hammers, sickles, shift, .. } = *territory;
        let neighbours: Vec<_> =
            ids().filter(|(_, other)| touch(territory, other)).map(|(id, _)| id).collect();
        let later = neighbours.iter().filter(|&&other| other > area);
        board.borders.extend(later.map(|&other| Border {
            between: [area, other],
            line: Line::Plain,
            name: "open border",
        }));
        board.areas.push(Area {
            id: territory.id.to_string(),
            name: Label::or_id(territory.name.as_ref(), territory.id.as_str()),
            cells: territory.cells.clone(),
            country: None,
            town: (shift > 1).then_some(Town::Major),
        });
        territories.push(Territory { hammers, sickles, shift, neighbours });
    }
    Ok((territories, board))
}

fn commanders(spec: &Spec) -> Checked<Vec<Commander>> {
    let mut commanders = Vec::new();
    for faction in Faction::ALL {
        let (written, place) = (&spec.factions[faction], format!("factions.{}", faction.id()));
        within(&format!("{place}.troops"), written.troops, 1..=MAX_TROOPS)?;
        sized(&format!("{place}.commanders"), &written.commanders, 1..=6)?;
        let cards = format!("{place}.morale-cards");
        distinct(&cards, &written.morale_cards)?;
        written.morale_cards.iter().try_for_each(|&card| within(&cards, card, 0..=MAX_SEALED))?;
        for commander in &written.commanders {
            commanders.push(Commander {
                card: Card(commanders.len() as u8 + 1),
                id: commander.id.to_string(),
                name: Label::or_id(commander.name.as_ref(), commander.id.as_str()),
                faction,
                strength: commander.strength,
                ability: commander.ability,
                amount: commander.amount,
            });
        }
    }
    Ok(commanders)
}

/// Players type territories and Commanders in any order, so each name must mean one thing.
fn typable(spec: &Spec) -> Checked {
    let commanders = Faction::ALL.iter().flat_map(|&faction| &spec.factions[faction].commanders);
    let ids: Vec<_> = spec.territories.iter().map(|t| &t.id).chain(commanders.map(|c| &c.id)).collect();
    let place = "territories and commanders";
    for id in &ids {
        require!(
            !notation::is_reserved(id.as_str()),
            place,
            "{id} is a word of the notation: choose another id"
        )?;
    }
    distinct(place, ids)
}

fn scenario(rules: &Rules, written: &ScenarioSpec, place: &str) -> Checked<Scenario> {
    sized(&format!("{place}.seasons"), &written.seasons, 1..=12)?;
    // Morale cards are sealed in a Season's first round and shown in its last.
    let picks = written.seasons.len() - 1;
    within(&format!("{place}.rounds"), written.rounds, if picks == 0 { 1..=6 } else { 2..=6 })?;
    let starts = ByFaction::try_new(|faction| {
        let cards = format!("factions.{}.morale-cards", faction.id());
        sized(&cards, &rules.morale_cards[faction], picks..=16)?;
        start(rules, written, faction, &format!("{place}.factions.{}", faction.id()))
    })?;
    let held = Faction::ALL.iter().flat_map(|&faction| written.factions[faction].troops.keys());
    distinct(&format!("{place}.factions"), held)?;
    let seasons = written.seasons.iter().map(|season| words::title_case(season.as_str())).collect();
    Ok(Scenario { id: written.id.to_string(), seasons, rounds: written.rounds, starts })
}

fn start(rules: &Rules, scenario: &ScenarioSpec, faction: Faction, place: &str) -> Checked<Start> {
    let written = &scenario.factions[faction];
    let field = |name: &str| format!("{place}.{name}");
    let area = |name: &str, id: &Id| {
        let unknown = || RulesetError::new(field(name), format!("there is no territory called {id}"));
        rules.board.named(id.as_str()).ok_or_else(unknown)
    };
    let mut troops = Vec::new();
    for (id, &count) in &written.troops {
        within(&field(&format!("troops.{id}")), count, 1..=MAX_TROOPS)?;
        troops.push((area("troops", id)?, count));
    }
    let (placed, owned) =
        (written.troops.values().map(|&n| u32::from(n)).sum::<u32>(), rules.troops[faction]);
    require!(
        placed <= owned.into(),
        field("troops"),
        "{placed} troops are placed, and the faction owns {owned}"
    )?;
    distinct(&field("objective"), &written.objective)?;
    let objective = written.objective.iter().map(|id| area("objective", id)).collect::<Result<_, _>>()?;
    let lacking = written.objective.iter().any(|id| !written.troops.contains_key(id));
    require!(lacking, field("objective"), "it needs a territory that the faction lacks")?;
    let (trains, train_level) = (written.trains.unwrap_or(0), written.train_level.unwrap_or(1));
    within(&field("firepower"), written.firepower, 0..=rules.numbers.firepower_limit.into())?;
    within(&field("trains"), trains, 0..=9)?;
    within(&field("train-level"), train_level, 1..=rules.train_levels.len())?;
    let (morale, food, firepower) = (written.morale, written.food, written.firepower);
    Ok(Start { troops, objective, morale, food, firepower, trains, train_level })
}
