//! What a reshuffle would do as the map stands, found by holding one on a copy of the game.

use super::pause::Task;
use super::reshuffle::Reshuffle;
use crate::game::scene::AreaId;
use crate::game::{Step, Table, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::pieces::Side;

impl BearTrap {
    pub(crate) fn reshuffle_forecast(&self, table: &Table) -> Vec<String> {
        if self.turn == 0 || self.ending.is_some() {
            return Vec::new();
        }
        let (mut after, mut table, limits) = (self.clone(), table.clone(), &self.rules.spec.victory);
        let step = &mut Step::rehearsal(&mut table);
        after.next([Task::Reshuffle(Reshuffle { side: self.active, draw: 0 })]);
        after.reshuffle(step, self.active, 0);
        after.check_victory(step);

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
