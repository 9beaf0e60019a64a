//! The public state of a game, its set-up, and the questions that everything else asks of it.

use std::sync::Arc;

use super::action::{Slot, Waiver};
use super::battle::Battle;
use super::faction::{Alliance, ByFaction, Faction};
use super::flow::{Due, Question};
use super::ruleset::{Card, Rules, Scenario};
use super::sealed::Secret;
use super::spec::TrainLevel;
use crate::game::scene::AreaId;
use crate::game::{Known, Refusal, Setup, ensure, words};

/// A game of Hammer and Sickle, as everyone sees it.
#[derive(Clone, Debug)]
pub struct HammerSickle {
    pub(super) rules: Arc<Rules>,
    scenario: usize,
    /// Counted from 0.
    pub(super) season: usize,
    /// How many turns of this Season have ended.
    pub(super) played: usize,
    /// Whether the faction on turn has given its order, and only the consequences remain.
    pub(super) ordered: bool,
    pub(super) order: [Faction; 4],
    pub(super) camps: ByFaction<Camp>,
    pub(super) lands: Vec<Land>,
    /// The victory marker; below 0 it leans to Revolution.
    pub(super) marker: i32,
    pub(super) battle: Option<Battle>,
    pub(super) due: Due,
    /// Whether the last action set a waiver. Two in a row are refused, so that a game cannot be padded.
    pub(super) just_waived: bool,
}

/// What lies in front of one faction.
#[derive(Clone, Debug)]
pub(super) struct Camp {
    pub morale: u8,
    /// Those not yet played.
    pub morale_cards: Vec<u8>,
    pub food: u8,
    pub firepower: u8,
    pub trains: u8,
    pub train_level: u8,
    /// Troops off the map.
    pub reserve: u8,
    pub points: u8,
    /// `None` once the Objective has scored.
    pub claim: Option<AreaId>,
    /// Each with the last Season that it misses.
    pub exhausted: Vec<(Card, usize)>,
    pub waiver: Waiver,
    pub secrets: [Option<Secret>; Slot::ALL.len()],
    pub retired: bool,
}

/// Who stands in a territory. Troops in a battle count in the territory they came from until it ends.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Land {
    pub holder: Option<Faction>,
    pub troops: u8,
    /// The alliance that held it last, which a vacancy does not change.
    pub allegiance: Option<Alliance>,
}

impl HammerSickle {
    pub(super) fn set_up(rules: Arc<Rules>, setup: &Setup) -> Result<Self, Refusal> {
        if setup.solo.is_some() {
            let hint = "Take all four seats yourself, and let the bot play the ones you choose.";
            return Err(Refusal::new("Hammer and Sickle has no solitaire opponent").hint(hint));
        }
        ensure!(setup.host.index() < Faction::ALL.len(), "the host has no seat");
        let names = rules.scenarios.iter().enumerate().map(|(at, scenario)| (scenario.id.as_str(), at));
        let scenario = words::choose("scenario", &setup.scenario, names)?;
        let mut lands = vec![Land::default(); rules.territories.len()];
        let camps = ByFaction::new(|faction| {
            let start = &rules.scenarios[scenario].starts[faction];
            for &(area, troops) in &start.troops {
                lands[area.index()] =
                    Land { holder: Some(faction), troops, allegiance: Some(faction.alliance()) };
            }
            Camp {
                morale: start.morale,
                morale_cards: rules.morale_cards[faction].clone(),
                food: start.food,
                firepower: start.firepower,
                trains: start.trains,
                train_level: start.train_level,
                reserve: rules.troops[faction] - start.troops.iter().map(|&(_, troops)| troops).sum::<u8>(),
                points: 0,
                claim: start
                    .objective
                    .iter()
                    .copied()
                    .find(|area| lands[area.index()].holder != Some(faction)),
                exhausted: Vec::new(),
                waiver: Waiver::Off,
                secrets: Default::default(),
                retired: false,
            }
        });
        let host = Faction::at(setup.host);
        let mut game = Self {
            rules,
            scenario,
            season: 0,
            played: 0,
            ordered: false,
            order: Faction::ALL,
            camps,
            lands,
            marker: 0,
            battle: None,
            due: Due::Ask(host, Question::Morale),
            just_waived: false,
        };
        game.sort_by_morale();
        // The host has the file when the joins come in, so it begins with its Morale card if there is one.
        if !game.must_pick_morale(host) {
            game.due = game.turn_question();
        }
        Ok(game)
    }

    pub(super) fn scenario(&self) -> &Scenario {
        &self.rules.scenarios[self.scenario]
    }

    pub(super) fn on_turn(&self) -> Faction {
        self.order[self.played % self.order.len()]
    }

    /// Counted from 0.
    pub(super) fn round(&self) -> usize {
        self.played / self.order.len()
    }

    pub(super) fn land(&self, area: AreaId) -> Land {
        self.lands.get(area.index()).copied().unwrap_or_default()
    }

    pub(super) fn holds(&self, faction: Faction, area: AreaId) -> bool {
        self.land(area).holder == Some(faction)
    }

    /// Whether the faction's troops may enter without a fight.
    pub(super) fn is_open_to(&self, faction: Faction, area: AreaId) -> bool {
        self.land(area).holder.is_none_or(|holder| holder == faction)
    }

    pub(super) fn held(&self, faction: Faction) -> impl Iterator<Item = AreaId> {
        self.rules.board.all().filter(move |&area| self.holds(faction, area))
    }

    pub(super) fn neighbours(&self, area: AreaId) -> impl Iterator<Item = AreaId> {
        self.rules.territory(area).neighbours.iter().copied()
    }

    pub(super) fn troops(&self, faction: Faction) -> u8 {
        self.held(faction).map(|area| self.land(area).troops).sum()
    }

    pub(super) fn hammers(&self, faction: Faction) -> u8 {
        self.held(faction).map(|area| self.rules.territory(area).hammers).sum()
    }

    pub(super) fn sickles(&self, faction: Faction) -> u8 {
        self.held(faction).map(|area| self.rules.territory(area).sickles).sum()
    }

    pub(super) fn train(&self, faction: Faction) -> TrainLevel {
        self.rules.train_levels[usize::from(self.camps[faction].train_level) - 1]
    }

    /// The faction's Commanders that are not Exhausted.
    pub(super) fn rested(&self, faction: Faction) -> impl Iterator<Item = Card> {
        let rested = move |card: &Card| self.camps[faction].exhausted.iter().all(|(tired, _)| tired != card);
        self.rules.commanders_of(faction).map(|commander| commander.card).filter(rested)
    }

    pub(super) fn ready(&self, faction: Faction) -> Vec<Card> {
        self.rested(faction).collect()
    }

    /// Checks that no troop has been lost or forged, and that every sealed choice is one the faction has.
    pub(super) fn check_inventory(&self, known: Known<'_>) -> Result<(), String> {
        for faction in Faction::ALL {
            let (camp, owned) = (&self.camps[faction], self.rules.troops[faction]);
            let counted = self.troops(faction) + camp.reserve;
            if counted != owned {
                return Err(format!("the {faction} have {counted} troops in all, and own {owned}"));
            }
            let chosen = |slot| self.seen(faction, slot, known);
            let ready = |card| self.ready(faction).contains(&Card(card));
            // The rules put the Bluff in place of the Attack Commander that a dropped faction never showed.
            let forfeit = |card| camp.retired && Card(card) == Card::BLUFF;
            let leads = |card| ready(card) && chosen(Slot::Support) != Some(card);
            let honest = chosen(Slot::Morale).is_none_or(|card| camp.morale_cards.contains(&card))
                && chosen(Slot::Attack).is_none_or(|card| leads(card) || forfeit(card))
                && chosen(Slot::Support).is_none_or(|card| ready(card) || Card(card) == Card::BLUFF);
            if !honest {
                return Err(format!("the {faction} have played a card that they do not hold"));
            }
        }
        let stray = |land: &Land| match land.holder {
            None => land.troops > 0,
            Some(_) => land.troops == 0 && self.battle.is_none(),
        };
        match self.rules.board.all().find(|&area| stray(&self.land(area))) {
            Some(area) => {
                Err(format!("the troops in {} do not match its holder", self.rules.board.name(area)))
            }
            None => Ok(()),
        }
    }
}
