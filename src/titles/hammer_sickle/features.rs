//! What the searches judge a position by. Changing these calls for fitting the judges again.
//!
//! None names a territory, so they mean something under an edited ruleset too.

use super::HammerSickle;
use super::action::Slot;
use super::faction::{ByFaction, Faction, Side};
use crate::game::Known;
use crate::game::odds::tanh;
use crate::game::scene::AreaId;

impl HammerSickle {
    /// What both judges are given.
    pub(super) fn broad_features(&self) -> Vec<f32> {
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

    /// What the deep judge is given besides: how the scores would stand, and which borders could change that.
    pub(super) fn close_features(&self, known: Known<'_>) -> Vec<f32> {
        let seasons_left = self.scenario().seasons.len().saturating_sub(self.season) as i32;
        let turns_left = (seasons_left * self.turns_per_season() as i32 - self.played as i32).max(1) as f32;
        let spare = ByFaction::new(|it| {
            self.held(it).count() as i32 - self.scenario().starts[it].troops.len() as i32
        });
        let growth =
            ByFaction::new(|it| i32::from(spare[it] > 0) * i32::from(self.rules.numbers.growth_points));
        let tokens = ByFaction::new(|it| i32::from(self.hammers(it)) + i32::from(self.sickles(it)));
        let mut all = Vec::new();
        for faction in Faction::ALL {
            let rivals = || Faction::ALL.into_iter().filter(|&it| it != faction);
            // How far it would trail if nothing moved for so many Seasons. A tie counts as half a space.
            let gap = |rival: Faction, seasons: i32| {
                let spaces = self.distance(faction)
                    - self.distance(rival)
                    - seasons * (growth[faction] - growth[rival]);
                (spaces as f32 + 0.5 * (tokens[rival] - tokens[faction]).signum() as f32).clamp(-6.0, 6.0)
            };
            let worst = |seasons, allied: bool| {
                let among = rivals().filter(|it| (it.alliance() == faction.alliance()) == allied);
                among.map(|rival| gap(rival, seasons)).fold(-6.0, f32::max)
            };
            let (soon, last) = (
                worst(1, true).max(worst(1, false)),
                worst(seasons_left, true).max(worst(seasons_left, false)),
            );
            let camp = &self.camps[faction];
            let fronts = self.fronts(faction);
            let best = |worth: &dyn Fn(&Front) -> f32| fronts.iter().map(worth).fold(0.0, f32::max);
            let shift = |area| f32::from(self.rules.territory(area).shift);
            let wanted = camp.claim.map_or(Vec::new(), |_| self.wanted(faction));
            let taking = |area| best(&|it| it.taking * f32::from(it.theirs == area));
            let objective =
                if wanted.is_empty() { 0.0 } else { wanted.iter().map(|&area| taking(area)).product() };
            let can_grow = self.held(faction).any(|own| {
                self.land(own).troops > 1 && self.neighbours(own).any(|next| self.land(next).holder.is_none())
            });
            let next_morale = self.seen(faction, Slot::Morale, known).map_or_else(
                || {
                    camp.morale_cards.iter().copied().map(f32::from).sum::<f32>()
                        / camp.morale_cards.len().max(1) as f32
                },
                f32::from,
            );
            all.extend([
                worst(1, true) / 3.0,
                worst(1, false) / 3.0,
                last / 3.0,
                tanh(soon),
                tanh(1.5 * last / turns_left.sqrt()),
                f32::from(spare[faction] > 1),
                f32::from(spare[faction] == 0),
                f32::from(can_grow),
                best(&|it| it.taking * shift(it.theirs) * f32::from(!it.allied)),
                best(&|it| it.taking * f32::from(it.allied)),
                best(&|it| it.losing * shift(it.ours) * f32::from(!it.allied)),
                best(&|it| it.losing * f32::from(it.allied)),
                fronts.iter().map(|it| it.losing).sum::<f32>() / 3.0,
                best(&|it| it.losing) * f32::from(spare[faction] == 1),
                objective * f32::from(wanted.len() == 1),
                objective,
                self.held(faction).map(|area| f32::from(self.land(area).troops)).fold(0.0, f32::max) / 6.0,
                next_morale / 8.0,
            ]);
        }
        all
    }

    fn fronts(&self, faction: Faction) -> Vec<Front> {
        let borders =
            self.held(faction).flat_map(|ours| self.neighbours(ours).map(move |theirs| (ours, theirs)));
        let front = |(ours, theirs)| {
            let rival = self.land(theirs).holder.filter(|&holder| holder != faction)?;
            let (taking, losing) = (
                self.chance_to_take(faction, ours, rival, theirs),
                self.chance_to_take(rival, theirs, faction, ours),
            );
            Some(Front { ours, theirs, allied: rival.alliance() == faction.alliance(), taking, losing })
        };
        borders.filter_map(front).collect()
    }

    /// A rough one, if each side bids all that it has and supports itself from its strongest other territory.
    fn chance_to_take(&self, attacker: Faction, from: AreaId, defender: Faction, area: AreaId) -> f32 {
        let strength = |faction: Faction, side: Side, home: AreaId| {
            let commanders = self.rested(faction).filter_map(|card| self.rules.commander(card));
            let (count, best) =
                commanders.fold((0, 0), |(count, best), it| (count + 1, it.strength_on(side).max(best)));
            let bases = self.neighbours(area).filter(|&base| base != home && self.holds(faction, base));
            let support = bases
                .map(|base| self.land(base).troops)
                .max()
                .filter(|_| count > usize::from(side == Side::Attacker));
            let (camp, train) = (&self.camps[faction], self.train(faction));
            let fire = f32::from(camp.firepower)
                + f32::from(camp.trains) * (f32::from(train.removes) + f32::from(train.blocks));
            f32::from(self.land(home).troops) + best as f32 + 0.8 * f32::from(support.unwrap_or(0)) + fire
        };
        if self.rested(attacker).next().is_none() {
            return 0.0;
        }
        0.5 + 0.5
            * tanh(
                (strength(attacker, Side::Attacker, from) - strength(defender, Side::Defender, area) - 1.0)
                    / 4.0,
            )
    }
}

/// A border between a faction's territory and a rival's, with the chance that an attack across it would win.
struct Front {
    ours: AreaId,
    theirs: AreaId,
    allied: bool,
    taking: f32,
    losing: f32,
}
