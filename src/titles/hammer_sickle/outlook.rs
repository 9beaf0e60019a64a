//! What is coming, found by playing it out on a copy of the game: the Season's end, and the battle's.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::HammerSickle;
use super::action::Slot;
use super::faction::{Faction, Side};
use super::flow::Due;
use super::sealed::Secret;
use crate::game::odds::{self, Guess};
use crate::game::{Forecasts, Goal, Goals, Known, Rng, Step, Table, words};

impl Forecasts for HammerSickle {
    fn goals(&self, _: &Table) -> Goals {
        let numbers = &self.rules.numbers;
        let goal =
            |faction| Goal { score: format!("{} away", self.distance(faction).max(0)), aim: String::new() };
        let left = (self.scenario().seasons.len() - self.season) * self.turns_per_season() - self.played;
        let next = match self.due {
            Due::Over(_) => String::new(),
            Due::Ask(..) => format!("Nearest the victory marker wins, in {}", words::count(left, "turn")),
        };
        let objective = |faction: Faction| {
            let areas = self.scenario().starts[faction].objective.iter().copied();
            format!("The Objective of the {faction} is {}.", self.rules.board.names(areas, "and"))
        };
        let mut endings = vec![
            "The faction that is nearest the victory marker wins, after the last Season or on reaching it."
                .to_owned(),
            "The marker comes towards your alliance when it takes a territory from the other alliance."
                .to_owned(),
            format!(
                "You come {} nearer for completing your Objective, and {} at the end of each Season in which you \
                 hold more territories than you began with.",
                numbers.objective_points, numbers.growth_points
            ),
        ];
        endings.extend(Faction::ALL.map(objective));
        Goals { sides: Faction::ALL.map(goal).into(), next, endings }
    }

    fn forecast(&self, known: Known<'_>) -> Vec<String> {
        if let Due::Over(_) = self.due {
            return Vec::new();
        }
        let mut after = self.clone();
        after.score_growth(&mut Step::rehearsal(&mut known.table.clone()));
        let grown = Faction::ALL.into_iter().filter(|&it| after.camps[it].points > self.camps[it].points);
        let scoring = match grown.collect::<Vec<_>>() {
            grown if grown.is_empty() => "nobody would score".to_owned(),
            grown => format!(
                "the {} would score {}",
                words::list(grown.iter().map(Faction::to_string), "and"),
                words::count(self.rules.numbers.growth_points.into(), "point")
            ),
        };
        let (season, left) = (self.season_name(self.season), self.turns_per_season() - self.played - 1);
        let when = if left == 0 { "this turn".to_owned() } else { words::count(left, "more turn") };
        let mut lines = vec![format!(
            "{season} ends after {when}. As the map stands, {scoring} for holding more territories than at the start."
        )];
        let ending = after.outcome(self.is_last_season());
        lines.extend(ending.map(|ending| format!("That would end the game. {}", ending.text)));
        lines
    }

    fn battle_outlook(&self, known: Known<'_>) -> Vec<String> {
        let Some(battle) = &self.battle else { return Vec::new() };
        if let Some(clash) = battle.clash {
            return vec![format!("The {} have won it.", battle.leader(clash.winner))];
        }
        let names = Side::BOTH.map(|side| battle.leader(side).to_string());
        let proviso = "With no more Support, and any bid or card that you cannot see as likely as another";
        let mut table = known.table.clone();
        odds::weigh([&names[0], &names[1]], proviso, |rng| {
            let mut game = self.with_all_shown(known, rng)?;
            game.clash(&mut Step::rehearsal(&mut table)).ok()?;
            let battle = game.battle.as_ref()?;
            Some(Guess {
                strengths: game.strengths(battle),
                attackers_win: battle.clash?.winner == Side::Attacker,
            })
        })
    }
}

impl HammerSickle {
    /// The game with every bid made and every card face up, by guessing those that the onlooker does not know.
    fn with_all_shown(&self, known: Known<'_>, rng: &mut Rng) -> Option<Self> {
        let mut game = self.clone();
        for faction in Faction::ALL {
            for (slot, token) in self.unshown(faction, &Slot::BATTLE) {
                let value = known.value(token).or_else(|| known.table.possible(token).iter().choose(rng))?;
                game.set_secret(faction, slot, Some(Secret::Open(value.0)));
            }
        }
        for faction in self.bidders(self.battle.as_ref()?) {
            let camp = &self.camps[faction];
            for (slot, most) in [(Slot::Firepower, camp.firepower), (Slot::Trains, camp.trains)] {
                game.set_secret(faction, slot, Some(Secret::Open(rng.random_range(0..=most))));
            }
        }
        Some(game)
    }
}
