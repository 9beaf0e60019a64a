//! How near each side is to winning, and what a reshuffle would do as the map stands, found by holding one on a copy of the game.

use super::pause::Task;
use super::reshuffle::Reshuffle;
use crate::game::scene::AreaId;
use crate::game::{Goal, Goals, Step, Table, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::pieces::Side;

impl BearTrap {
    pub(crate) fn goals_in_view(&self, table: &Table) -> Goals {
        let (limits, capital) = (&self.rules.spec.victory, self.name(self.rules.capital));
        let cities = self.names(&self.rules.map.cities().collect::<Vec<_>>(), "and");
        let sides = vec![
            Goal {
                score: format!("Progress {} of {}", self.progress, limits.progress),
                aim: "Hold cities and highways".to_owned(),
            },
            Goal {
                score: format!("Fatigue {} of {}", self.fatigue, limits.fatigue),
                aim: format!("Tire them, or take {capital}"),
            },
        ];
        let endings = vec![
            format!(
                "The Soviets win when Progress reaches {}. It rises at a reshuffle if they hold {cities}, each with a \
                 highway to the USSR that is free of Insurgents. They also win if no Insurgent is left in Afghanistan.",
                limits.progress
            ),
            format!(
                "The Insurgents win when they take {capital}, or when Fatigue reaches {}. It rises for each Infantry, \
                 Armor or Spetsnaz that is lost, and at a reshuffle for each city or part of the USSR that they hold.",
                limits.fatigue
            ),
            format!(
                "Both sides lose at reshuffle {}. The count stands at {}.",
                limits.reshuffles, self.reshuffles
            ),
        ];
        Goals { sides, next: self.next_reshuffle(table), endings }
    }

    /// The next reshuffle in one line.
    fn next_reshuffle(&self, table: &Table) -> String {
        if self.ending.is_some() {
            return String::new();
        }
        let after = self.reshuffled(table);
        let left = |side: Side| self.camps[side].deck_size();
        let first = if left(Side::Insurgent) < left(Side::Soviet) { Side::Insurgent } else { Side::Soviet };
        let rises = [("Progress", after.progress - self.progress), ("Fatigue", after.fatigue - self.fatigue)];
        let rises: Vec<_> =
            rises.iter().filter(|it| it.1 > 0).map(|(name, by)| format!("{name} +{by}")).collect();
        let effect = match after.ending.map(|ending| ending.winner) {
            Some(Some(winner)) => format!("the {} win", Side::from(winner)),
            Some(None) => "both lose".to_owned(),
            None if rises.is_empty() => "no score".to_owned(),
            None => rises.join(", "),
        };
        format!("{} reshuffle in {}: {effect}", first.adjective(), words::count(left(first) + 1, "card"))
    }

    fn reshuffled(&self, table: &Table) -> Self {
        let (mut after, mut table) = (self.clone(), table.clone());
        let step = &mut Step::rehearsal(&mut table);
        after.next([Task::Reshuffle(Reshuffle { side: self.active, draw: 0 })]);
        after.reshuffle(step, self.active, 0);
        after.check_victory(step);
        after
    }

    pub(crate) fn reshuffle_forecast(&self, table: &Table) -> Vec<String> {
        if self.turn == 0 || self.ending.is_some() {
            return Vec::new();
        }
        let (after, limits) = (self.reshuffled(table), &self.rules.spec.victory);
        let [soviet, insurgent] = Side::BOTH.map(|side| self.camps[side].deck_size());
        let track = |name, now, then, most| match then > now {
            true => format!("{name} would rise to {then} of {most}"),
            false => format!("{name} would stay at {now} of {most}"),
        };
        let mut lines = vec![
            format!(
                "A side reshuffles when it draws past the end of its deck. The Soviets have {} left, and the \
                 Insurgents {insurgent}.",
                words::count_or_no(soviet, "card")
            ),
            format!(
                "As the map stands, {}, {}, and {}.",
                track("Progress", self.progress, after.progress, limits.progress),
                track("Fatigue", self.fatigue, after.fatigue, limits.fatigue),
                track("Reshuffles", self.reshuffles, after.reshuffles, limits.reshuffles),
            ),
        ];
        lines.extend(after.ending.map(|ending| format!("That would end the game. {}", ending.text)));
        lines.extend(self.insecure_cities().into_iter().map(|city| self.insecurity(city)));
        if after.fatigue > self.fatigue {
            lines.push(format!(
                "Fatigue rises because the Insurgents hold {}.",
                self.names(&self.prizes_held(), "and")
            ));
        }
        lines
    }

    /// Why the city stands in the way of progress.
    fn insecurity(&self, city: AreaId) -> String {
        let hold = match Side::BOTH.map(|side| self.holds(side, city)) {
            [true, false] => None,
            [true, true] => Some("is being fought over".to_owned()),
            [false, true] => Some("is held by the Insurgents".to_owned()),
            [false, false] => Some("has no Soviet block".to_owned()),
        };
        let cuts = self.rules.map.fewest_cuts(city, |area| self.holds(Side::Insurgent, area));
        let cut = (!cuts.is_empty()).then(|| {
            format!(
                "is cut off from the USSR: its clearest highway has Insurgents in {}",
                self.names(&cuts, "and")
            )
        });
        format!("{} {}.", self.name(city), words::list(hold.into_iter().chain(cut), "and"))
    }
}
