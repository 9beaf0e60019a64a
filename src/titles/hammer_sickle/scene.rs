//! The position as one onlooker sees it. Only sealed cards and bids differ between onlookers.

use super::action::{Bid, Slot, Waiver};
use super::battle::Battle;
use super::faction::{Alliance, Faction, Side};
use super::flow::Due;
use super::ruleset::Card;
use super::{ABOUT, HammerSickle, rulebook};
use crate::game::Known;
use crate::game::scene::{
    self, AreaId, BattleSide, Livery, Marker, Panel, Pieces, Scene, Shape, Symbol, Track,
};
use crate::game::words::{count, list};

/// In seat order.
const LIVERIES: [Livery; 4] = [
    Livery { shape: Shape::Square, fill: "#c9302a", ink: "#ffffff", line: "#a8221a", terminal: [231, 160] },
    Livery { shape: Shape::Diamond, fill: "#17171a", ink: "#ffffff", line: "#2b2b2e", terminal: [231, 233] },
    Livery { shape: Shape::Round, fill: "#ffffff", ink: "#1c2c44", line: "#2f5fa3", terminal: [16, 231] },
    Livery { shape: Shape::Shield, fill: "#6cbf78", ink: "#0c2013", line: "#1f6b3a", terminal: [16, 71] },
];

impl HammerSickle {
    pub(super) fn picture(&self, known: Known<'_>) -> Scene {
        let reach = i32::from(self.rules.numbers.reach);
        Scene {
            title: ABOUT.name.to_owned(),
            headline: self.headline(),
            board: self.rules.board.clone(),
            pieces: self.rules.board.all().flat_map(|area| self.pieces(area)).collect(),
            markers: self.rules.board.all().flat_map(|area| self.markers(area)).collect(),
            tracks: vec![Track {
                name: "Victory marker".to_owned(),
                value: self.marker,
                least: -reach,
                most: reach,
                ends: Some([Alliance::Revolution, Alliance::CounterRevolution].map(|it| it.to_string())),
            }],
            seats: Faction::ALL.map(|faction| self.panel(faction, known)).to_vec(),
            battle: self.battle.as_ref().map(|battle| scene::Battle {
                area: battle.area,
                sides: Side::BOTH.map(|side| self.battle_side(battle, side, known)),
            }),
        }
    }

    fn headline(&self) -> String {
        let (season, scenario) = (self.season_name(self.season), self.scenario());
        let (seasons, round, rounds) = (scenario.seasons.len(), self.round() + 1, scenario.rounds);
        let when = format!("{season} ({} of {seasons}), round {round} of {rounds}", self.season + 1);
        match (&self.due, &self.battle) {
            (Due::Over(outcome), _) => outcome.text.clone(),
            (_, Some(battle)) => format!("{when}: battle for {}", self.rules.board.name(battle.area)),
            (Due::Ask(faction, question), None) => format!("{when}: {faction} to {}", question.task()),
        }
    }

    /// Troops in a battle are drawn where they fight.
    fn standing_in(&self, area: AreaId, faction: Faction) -> u8 {
        let forces =
            self.battle.iter().flat_map(|battle| &battle.forces).filter(|force| force.faction == faction);
        if self.battle.as_ref().is_some_and(|battle| battle.area == area) {
            forces.map(|force| force.troops).sum()
        } else if self.holds(faction, area) {
            self.land(area).troops
                - forces.filter(|force| force.home == area).map(|force| force.troops).sum::<u8>()
        } else {
            0
        }
    }

    fn pieces(&self, area: AreaId) -> impl Iterator<Item = Pieces> {
        let pieces = move |faction: Faction| Pieces {
            area,
            seat: faction.seat(),
            symbol: Symbol::Troops,
            name: if self.standing_in(area, faction) == 1 { "troop" } else { "troops" }.to_owned(),
            letter: faction.initial(),
            badge: None,
            label: format!("{} troop", faction.adjective()),
            worth: String::new(),
            count: self.standing_in(area, faction).into(),
        };
        Faction::ALL.into_iter().map(pieces).filter(|pieces| pieces.count > 0)
    }

    fn claimants(&self, area: AreaId) -> impl Iterator<Item = Faction> {
        Faction::ALL.into_iter().filter(move |&faction| self.camps[faction].claim == Some(area))
    }

    fn markers(&self, area: AreaId) -> Vec<Marker> {
        let territory = self.rules.territory(area);
        let marker =
            |seat, name: &str, sign, symbol| Marker { area, seat, name: name.to_owned(), sign, symbol };
        let mut markers = vec![marker(None, "Hammer", 'h', Some(Symbol::Industry)); territory.hammers.into()];
        markers.extend(vec![marker(None, "Sickle", 's', Some(Symbol::Harvest)); territory.sickles.into()]);
        let claim = |faction: Faction| {
            marker(Some(faction.seat()), &format!("{} Claim", faction.adjective()), faction.initial(), None)
        };
        markers.extend(self.claimants(area).map(claim));
        markers
    }

    fn panel(&self, faction: Faction, known: Known<'_>) -> Panel {
        let camp = &self.camps[faction];
        let mut hand: Vec<_> = self.ready(faction).into_iter().chain([Card::BLUFF]).collect();
        hand.sort_by_key(|&card| self.rules.card_name(card));
        let counts = [
            ("To marker", self.distance(faction).max(0)),
            ("Morale", camp.morale.into()),
            ("Food", camp.food.into()),
            ("Firepower", camp.firepower.into()),
        ];
        let mut counts = counts.map(|(label, number)| (label.to_owned(), number.to_string())).to_vec();
        if self.scenario().starts[faction].trains > 0 {
            counts.push(("Trains".to_owned(), format!("{} (level {})", camp.trains, camp.train_level)));
        }
        Panel {
            name: faction.name().to_owned(),
            livery: LIVERIES[faction as usize],
            hand: Some(hand.into_iter().map(|card| self.rules.card_name(card).to_owned()).collect()),
            awaited: 0,
            forces: self.troops(faction).into(),
            counts,
            details: self
                .details(faction, known)
                .into_iter()
                .map(|(label, text)| (label.to_owned(), text))
                .collect(),
        }
    }

    fn details(&self, faction: Faction, known: Known<'_>) -> Vec<(&'static str, String)> {
        let camp = &self.camps[faction];
        let (hammers, sickles) = (self.hammers(faction).into(), self.sickles(faction).into());
        let objective =
            self.rules.board.names(self.scenario().starts[faction].objective.iter().copied(), "and");
        let claim = camp
            .claim
            .map_or("scored".to_owned(), |area| format!("Claim on {}", self.rules.board.name(area)));
        let mut details = vec![
            ("Tokens", format!("{}, {}", count(hammers, "Hammer"), count(sickles, "Sickle"))),
            ("Objective", format!("{objective} ({claim})")),
        ];
        if known.sees(faction.seat()) {
            let ready = self.ready(faction).into_iter().filter_map(|card| self.rules.commander(card));
            details.extend(ready.map(|commander| ("Commander", rulebook::summary(commander))));
        }
        if camp.points > 0 {
            details.push(("Points", camp.points.to_string()));
        }
        if !camp.exhausted.is_empty() {
            let rest = |&(card, last)| format!("{} {}", self.rules.card_name(card), self.describe_rest(last));
            details.push(("Exhausted", list(camp.exhausted.iter().map(rest), "and")));
        }
        if !self.is_last_season() {
            let next = match (self.secret(faction, Slot::Morale), self.seen(faction, Slot::Morale, known)) {
                (None, _) => String::new(),
                (_, Some(card)) => format!(" ({card} picked)"),
                (_, None) => " (one sealed)".to_owned(),
            };
            details.push(("Morale cards", format!("{}{next}", list(&camp.morale_cards, "and"))));
        }
        match camp.waiver {
            _ if camp.retired => {
                details.push(("Resigned", "passes, never supports and bids nothing".to_owned()))
            }
            Waiver::Off => {}
            Waiver::Battle => {
                details.push(("Waiver", "no Support in the next battle between others".to_owned()))
            }
            Waiver::Season => {
                details.push(("Waiver", "no Support in battles between others this Season".to_owned()))
            }
        }
        details
    }

    fn battle_side(&self, battle: &Battle, side: Side, known: Known<'_>) -> BattleSide {
        let mut committed = Vec::new();
        for force in battle.on(side) {
            let card = force.slot.map(|slot| match self.seen(force.faction, slot, known) {
                Some(card) if self.shown(force.faction, slot).is_some() => {
                    self.rules.card_name(Card(card)).to_owned()
                }
                Some(card) => format!("{} (face down)", self.rules.card_name(Card(card))),
                None => "a face-down card".to_owned(),
            });
            committed.push(match card {
                Some(card) if force.troops == 0 => format!("{card} for the {}", force.faction),
                Some(card) => format!("{} under {card}", self.describe_force(force)),
                None => self.describe_force(force),
            });
        }
        for faction in battle.factions(side) {
            if self.camps[faction].claim == Some(battle.area) {
                committed.push(format!(
                    "{} Claim +{}",
                    faction.adjective(),
                    self.rules.numbers.claim_strength
                ));
            }
            committed.extend(
                self.bid_seen(faction, known).map(|bid| format!("{} bid {bid}", faction.adjective())),
            );
        }
        let strength = self.strengths(battle)[side as usize].to_string();
        BattleSide { seat: battle.leader(side).seat(), strength, counts_as: None, committed }
    }

    /// `None` until the faction has bid.
    fn bid_seen(&self, faction: Faction, known: Known<'_>) -> Option<String> {
        self.secret(faction, Slot::Firepower)?;
        let sealed = !self.unshown(faction, &[Slot::Firepower, Slot::Trains]).is_empty();
        if sealed && !known.sees(faction.seat()) {
            return Some("(sealed)".to_owned());
        }
        let seen = |slot| self.seen(faction, slot, known).unwrap_or(0);
        let bid =
            self.describe_bid(faction, Bid { firepower: seen(Slot::Firepower), trains: seen(Slot::Trains) });
        Some(if sealed { format!("of {bid} (sealed)") } else { format!("of {bid}") })
    }

    pub(super) fn describe_territory(&self, area: AreaId) -> Vec<String> {
        let Some(territory) = self.rules.territories.get(area.index()) else { return Vec::new() };
        let (land, name) = (self.land(area), self.rules.board.name(area));
        let troops = |pieces: Pieces| {
            count(pieces.count as usize, &format!("{} troop", Faction::at(pieces.seat).adjective()))
        };
        let mut lines = vec![match land.holder {
            Some(holder) => {
                format!("{name}, held by the {holder}: {}.", list(self.pieces(area).map(troops), "and"))
            }
            None => format!("{name} is vacant."),
        }];
        lines.extend(self.describe_tokens(area).map(|tokens| format!("It is worth {tokens}.")));
        lines.extend(land.allegiance.map(|alliance| {
            format!(
                "The victory marker moves {} if {alliance} loses it to the other alliance.",
                territory.shift
            )
        }));
        lines.extend(self.claimants(area).map(|faction| format!("The {faction} have their Claim on it.")));
        lines.push(format!("It borders {}.", self.rules.board.names(self.neighbours(area), "and")));
        lines
    }
}
