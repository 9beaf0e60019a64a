//! The bot's reading of the map: its own blocks, the enemy's, and what each area is worth holding.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::ops::Range;
use std::rc::Rc;

use super::atlas::{Areas, Atlas, Gait};
use super::clock::{Clock, security};
use super::enemy::{Census, Stack};
use super::force::{Force, chance};
use super::hand::Hand;
use super::orders::Party;
use super::weights::Weights;
use crate::game::ValueSet;
use crate::game::scene::AreaId;
use crate::titles::bear_trap::pieces::{Face, Kind, Posture, Side};
use crate::titles::bear_trap::player::Player;

/// The distance, in movement points, at which a goal draws blocks half as hard.
const HALF_DRAW: f32 = 5.0;
/// The impact that a city's garrison reckons with even when no enemy is in reach.
const STANDING_THREAT: f32 = 2.0;
/// How much of a stack counts as a threat where it needs an extra discard to arrive.
const HURRIED: f32 = 0.6;
/// How much Disordered blocks count against a city, since a garrison cannot be raised in one turn.
const RALLYING: f32 = 0.6;
/// More than the rounding error in any value.
const ROUNDING: f32 = 0.01;

/// One of the bot's blocks.
#[derive(Clone, Copy)]
pub struct Unit {
    pub area: AreaId,
    pub face: Face,
    pub ready: bool,
    /// `None` if it cannot move now.
    pub gait: Option<Gait>,
    /// As it stands, and as it would after a move.
    pub standing: Force,
    pub moved: Force,
}

#[derive(Default)]
pub struct Site {
    /// Its units in [`Survey::units`]: those that can move first, and of those the best fighters first.
    pub units: Range<usize>,
    pub own: Force,
    /// Worked out when first asked for.
    pub parties: OnceCell<Vec<Party>>,
    pub enemy: Stack,
    /// The impact with which the enemy would probably defend it, once an attack has been weighed.
    pub defence: OnceCell<f32>,
    /// The worth of holding it, apart from cutting the highway.
    pub stake: f32,
    /// The worth of cutting the highway here, or of clearing it.
    pub cut: f32,
    /// The impact that the enemy could bring against it in their next turn.
    pub threat: f32,
    /// The worth of each point of impact that stands here, for being near the bot's goals.
    pub draw: f32,
    /// The value of what the bot has here now.
    pub value: f32,
}

pub struct Survey<'a> {
    pub player: Player<'a>,
    pub side: Side,
    pub weights: &'a Weights,
    pub atlas: Rc<Atlas>,
    pub clock: Clock,
    pub census: Census,
    pub units: Vec<Unit>,
    sites: Vec<Site>,
    pub held: Areas,
    pub hostile: Areas,
    /// Where mines await the bot.
    pub mined: Areas,
    pub cards: Hand,
    pub matches: [(f32, f32); Kind::ALL.len()],
    /// The number of cards that each side is likely to have for its next defence.
    pub hand: f32,
    pub enemy_hand: f32,
}

impl<'a> Survey<'a> {
    pub fn new(player: Player<'a>, weights: &'a Weights) -> Self {
        let (game, side, cards) = (player.game, player.side, Hand::of(player));
        let mut survey = Self {
            player,
            side,
            weights,
            atlas: Atlas::of(&game.rules),
            clock: Clock::read(player, weights),
            census: Census::take(player),
            units: Vec::with_capacity(game.blocks.len()),
            sites: player.map().areas().map(|_| Site::default()).collect(),
            held: Areas::EMPTY,
            hostile: Areas::EMPTY,
            mined: game.mines.iter().copied().filter(|&area| game.is_mined_against(side, area)).collect(),
            hand: (player.camp().hand_size() + usize::from(game.rules.spec.cards.hand)) as f32 / 2.0,
            enemy_hand: game.camps[!side].hand_size().saturating_sub(game.camps[!side].owed_discards) as f32,
            cards,
            matches: cards.matches(&game.rules, side),
        };
        survey.count_blocks();
        survey.find_threats();
        survey.set_stakes();
        survey.set_goals();
        for area in survey.held.iter() {
            survey.sites[area.index()].value = survey.value(area, &survey.site(area).own);
        }
        survey
    }

    pub fn site(&self, area: AreaId) -> &Site {
        &self.sites[area.index()]
    }

    pub fn units_in(&self, area: AreaId) -> &[Unit] {
        &self.units[self.site(area).units.clone()]
    }

    pub fn force(&self, kind: Kind, posture: Posture) -> Force {
        Force::own(self.player.rules(), Face { kind, posture }, self.clock.fatigue)
    }

    pub fn insurgents(&self) -> Areas {
        self.side.pick(self.hostile, self.held)
    }

    /// What it is worth to have this force, and no other, in an area.
    pub fn value(&self, area: AreaId, force: &Force) -> f32 {
        if force.is_empty() {
            return 0.0;
        }
        let site = self.site(area);
        let mut stake = site.stake + self.side.pick(0.0, site.cut);
        if force.real < 0.5 && self.atlas.prizes.contains(area) {
            match self.side {
                Side::Soviet => stake /= 2.0,
                Side::Insurgent => return -force.worth,
            }
        }
        let draw = site.draw * force.weight.min(self.weights.full_stack);
        if site.threat <= 0.0 {
            return stake + draw;
        }
        let guards_capital = self.side == Side::Soviet && area == self.player.rules().capital;
        let danger =
            self.danger(area, if guards_capital { self.garrison(force) } else { force.strength(self.hand) });
        stake - danger * (stake + force.defeat()) + draw
    }

    /// More than [`Self::gain`], and much quicker to work out, since it ignores all danger.
    pub fn hope(&self, area: AreaId, force: &Force) -> f32 {
        let site = self.site(area);
        let draw = site.draw * (site.own.weight + force.weight).min(self.weights.full_stack);
        site.stake + self.side.pick(0.0, site.cut) + draw - site.value + ROUNDING
    }

    /// The chance of being driven from an area that is defended with this impact.
    pub fn danger(&self, area: AreaId, impact: f32) -> f32 {
        let threat = self.site(area).threat;
        if threat <= 0.0 {
            return 0.0;
        }
        match (area == self.player.rules().capital, self.side) {
            (true, Side::Insurgent) => 0.0,
            (true, Side::Soviet) => 1.0 - chance(self.side, impact, threat * self.weights.vigilance),
            (false, _) => {
                self.weights.caution * (1.0 - chance(self.side, impact, threat * self.weights.wariness))
            }
        }
    }

    /// What is gained by adding a force to what the bot has in an area.
    pub fn gain(&self, area: AreaId, force: Force) -> f32 {
        let site = self.site(area);
        self.value(area, &(site.own + force)) - site.value
    }

    /// What the highway is worth to the Soviets when Insurgents stand in these areas.
    pub fn highway(&self, insurgents: Areas) -> f32 {
        self.clock.highway * security(&self.atlas, insurgents)
    }

    fn count_blocks(&mut self) {
        let (player, rules) = (self.player, self.player.rules());
        let gaits = Kind::ALL.map(|kind| {
            let mobile = kind.side() == self.side && kind != Kind::Stronghold;
            mobile.then(|| Gait::of(rules, self.side, ValueSet::only(kind)))
        });
        let mut own = Vec::with_capacity(player.game.blocks.len());
        for block in &player.game.blocks {
            let area = block.area;
            if block.side != self.side {
                self.hostile = self.hostile | Areas::only(area);
                self.census.add(player, block, self.clock.fatigue, &mut self.sites[area.index()].enemy);
            } else if let Some(face) = block.face(player.known) {
                let gait = gaits[face.kind as usize].filter(|_| block.is_ready());
                let best = |posture| rules.impact(Face { posture, ..face });
                let fire = best(Posture::FireSupport);
                let rank = (fire.max(best(Posture::Mobilized)), fire, face.posture == Posture::FireSupport);
                own.push(((area, gait.is_none(), Reverse(rank), face), block.is_ready(), gait));
            }
        }
        own.sort_by_key(|unit| unit.0);
        for (at, ((area, .., face), ready, gait)) in own.into_iter().enumerate() {
            let (standing, moved) =
                (self.force(face.kind, face.posture), self.force(face.kind, Posture::Mobilized));
            let unit = Unit { area, face, ready, gait, standing, moved };
            self.units.push(unit);
            let site = &mut self.sites[unit.area.index()];
            site.units = if site.units.is_empty() { at } else { site.units.start }..at + 1;
            site.own = site.own + unit.standing;
            self.held = self.held | Areas::only(unit.area);
        }
    }

    /// A city must reckon with every stack in reach at once; any other area with the strongest.
    fn find_threats(&mut self) {
        let (rules, enemy) = (self.player.rules(), !self.side);
        let hand = (self.enemy_hand - 1.0).max(1.0);
        let mut converging = vec![Force::default(); self.sites.len()];
        for from in self.hostile.iter() {
            let Stack { marching: force, rallying, .. } = self.site(from).enemy;
            let (strength, points) =
                (force.strength(hand), rules.points((force.blocks.round() as usize).max(1)));
            let most = points + u32::from(rules.spec.movement.extra_discard);
            let legs = self.atlas.legs(enemy, enemy.pick(Gait::Foot, Gait::Fast), from, most);
            for leg in legs.filter(|leg| !leg.via.meets(self.held)) {
                let (at, share) = (leg.to.index(), if leg.cost <= points { 1.0 } else { HURRIED });
                self.sites[at].threat = self.sites[at].threat.max(strength * share);
                if self.atlas.cities.contains(leg.to) {
                    converging[at] = converging[at] + (force + rallying * RALLYING) * share;
                }
            }
        }
        for city in self.atlas.cities.iter() {
            let threat = &mut self.sites[city.index()].threat;
            *threat = threat
                .max(converging[city.index()].strength(hand.max(f32::from(rules.spec.resupply.draw) - 1.0)))
                .max(STANDING_THREAT);
        }
    }

    fn set_stakes(&mut self) {
        let (weights, map, insurgents) = (self.weights, self.player.map(), self.insurgents());
        let (now, refuges) = (self.highway(insurgents), (insurgents & self.atlas.afghanistan).count());
        // The fewer areas the Insurgents have left in the country, the nearer each is to being their last.
        let survival = weights.refuge / (refuges * refuges * refuges).max(1) as f32;
        for area in map.areas() {
            let mut stake = match () {
                () if area == self.player.rules().capital => weights.capital,
                () if map.is_city(area) => weights.city,
                () if map.is_ussr(area) => weights.homeland * self.side.pick(0.1, 1.0),
                () if map.is_capital(area) => weights.village,
                () => 0.0,
            };
            let mut cut = 0.0;
            if self.atlas.highway.contains(area) {
                let here = Areas::only(area);
                let other = if insurgents.contains(area) { insurgents - here } else { insurgents | here };
                cut = (self.highway(other) - now).abs();
                if map.is_afghan(area) && !self.clock.too_late {
                    stake += weights.picket * if map.is_capital(area) { 1.5 } else { 1.0 };
                }
            }
            if map.is_afghan(area) && self.side.pick(insurgents.contains(area), true) {
                cut += survival;
            }
            (self.sites[area.index()].stake, self.sites[area.index()].cut) =
                (stake + weights.fancy.of(area), cut);
        }
    }

    fn set_goals(&mut self) {
        let (weights, atlas, capital) = (self.weights, self.atlas.clone(), self.player.rules().capital);
        let hunting = self.clock.too_late && self.side == Side::Soviet;
        let highway = if self.clock.too_late { Areas::EMPTY } else { atlas.highway };
        let roads = self
            .side
            .pick((highway | atlas.prizes) & self.hostile, (highway & atlas.afghanistan) - self.held);
        let prey = self.hostile & atlas.afghanistan;
        let mut draws = vec![0.0; self.sites.len()];
        for goal in (atlas.cities | roads | prey).iter() {
            let lures = [
                (goal == capital, weights.toward_capital),
                (atlas.cities.contains(goal), weights.toward_cities),
                (roads.contains(goal), weights.toward_highway),
                (prey.contains(goal), if hunting { weights.toward_highway } else { weights.toward_enemy }),
            ];
            let lure = lures.iter().filter(|lure| lure.0).fold(0.0, |most, lure| lure.1.max(most));
            for (draw, cost) in draws.iter_mut().zip(&atlas.walks[self.side][goal.index()]) {
                *draw = f32::max(*draw, lure * HALF_DRAW / (HALF_DRAW + cost));
            }
        }
        self.sites.iter_mut().zip(draws).for_each(|(site, draw)| site.draw = draw);
    }
}
