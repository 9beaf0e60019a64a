//! What the search tries, and what it judges a position by.

use std::sync::LazyLock;

use super::action::Intent;
use super::faction::Faction;
use super::{ABOUT, HammerSickle, bot};
use crate::game::search::Judge;
use crate::game::{Known, Rng, Searchable, Seat, Style};

impl Searchable<Intent> for HammerSickle {
    fn candidates(&self, seat: Seat, known: Known<'_>, rng: &mut Rng) -> Vec<Intent> {
        bot::candidates(self, Faction::at(seat), known, rng)
    }

    fn expected_style(&self) -> Style {
        ABOUT.styles[0]
    }

    fn judge(&self) -> &'static Judge {
        static JUDGE: LazyLock<Judge> = LazyLock::new(|| Judge::built_in(include_str!("judge.json")));
        &JUDGE
    }

    /// Changing these calls for fitting `judge.json` again.
    fn features(&self, _: Known<'_>) -> Vec<f32> {
        let (turns, seasons) = (self.turns_per_season(), self.scenario().seasons.len());
        let left = (seasons.saturating_sub(self.season) * turns).saturating_sub(self.played) as f32;
        let nearest = Faction::ALL.map(|faction| self.distance(faction)).into_iter().min().unwrap_or(0);
        let mut all = vec![left / 20.0, 1.0 / left.max(1.0), self.played as f32 / turns as f32];
        for faction in Faction::ALL {
            let (camp, distance) = (&self.camps[faction], self.distance(faction));
            let (held, start) = (self.held(faction).count(), self.scenario().starts[faction].troops.len());
            let wanted = camp.claim.map_or(0, |_| self.wanted(faction).len());
            let place = self.order.iter().position(|&it| it == faction).unwrap_or(0);
            let (mut openings, mut weaknesses) = (0.0, 0.0);
            for (own, next) in
                self.held(faction).flat_map(|own| self.neighbours(own).map(move |next| (own, next)))
            {
                let Some(rival) = self.land(next).holder.filter(|&holder| holder != faction) else {
                    continue;
                };
                let force = |faction: Faction, area| {
                    f32::from(self.land(area).troops) + f32::from(self.camps[faction].firepower)
                };
                let lead = ((force(faction, own) - force(rival, next)) / 4.0).clamp(-1.0, 1.0);
                let stake = |area| f32::from(self.rules.territory(area).shift) + 0.5;
                openings = (lead * stake(next)).max(openings);
                weaknesses = (-lead * stake(own)).max(weaknesses);
            }
            all.extend([
                distance as f32 / 5.0,
                (distance - nearest).min(4) as f32 / 2.0,
                (distance - nearest).min(4) as f32 / left.max(1.0).sqrt(),
                f32::from(distance == nearest),
                f32::from(self.troops(faction)) / 10.0,
                (held as f32 - start as f32) / 2.0,
                f32::from(held > start),
                f32::from(self.hammers(faction)) / 3.0,
                f32::from(self.sickles(faction)) / 3.0,
                f32::from(camp.firepower) / 4.0,
                f32::from(camp.food) / 4.0,
                f32::from(camp.trains) * f32::from(camp.train_level) / 3.0,
                f32::from(camp.morale) / 8.0,
                self.ready(faction).len() as f32 / 3.0,
                f32::from(wanted == 1),
                f32::from(wanted == 2),
                f32::from(camp.claim.is_none()),
                ((place + self.order.len() - self.played % self.order.len()) % self.order.len()) as f32 / 3.0,
                f32::from(
                    self.played.saturating_sub(place).div_ceil(self.order.len()) * self.order.len() >= turns,
                ),
                openings,
                weaknesses,
            ]);
        }
        all
    }
}
