//! Picking fights: which blocks to send against an area, given the cards in hand.

use std::ops::Range;

use super::atlas::Areas;
use super::clock::VICTORY;
use super::enemy;
use super::force::{Force, chance, impact};
use super::hand::Hand;
use super::orders::{Order, Party, Scheme, Scope};
use super::survey::{Survey, Unit};
use crate::game::scene::AreaId;
use crate::titles::bear_trap::pieces::{Card, Kind, Posture, Side, Terrain};
use crate::titles::bear_trap::ruleset::Trigger;

/// The worth of beating a stack that could march on a city, for each point of its impact.
const MENACE: f32 = 0.15;
/// The share of impact to write off for a block that could not answer a challenge.
const DISLOYALTY: f32 = 0.15;
/// How much the capital misses the cards played in an attack, given that they are replaced at random.
const SPENT_CARDS: f32 = 0.4;

/// An attack as it is being put together.
#[derive(Clone, Copy)]
pub struct Assault {
    pub area: AreaId,
    /// The cards not yet spoken for.
    hand: Hand,
    cards_played: u16,
    impact: f32,
    /// The blocks that go in.
    force: Force,
}

impl Assault {
    pub fn join(&mut self, survey: &Survey<'_>, kind: Kind, force: Force) {
        let (rules, cards) = (survey.player.rules(), self.hand.size);
        let impact = self.hand.commit(rules, kind, Posture::Mobilized);
        let exposed = rules.kind(kind).challengeable && !self.hand.has(rules.kind(kind).cards);
        self.impact += if exposed { impact * (1.0 - DISLOYALTY) } else { impact };
        self.cards_played += u16::from(cards > self.hand.size);
        self.force = self.force + force;
    }
}

/// A party that can get to an attack.
struct Column<'a> {
    party: &'a Party,
    to: AreaId,
    extra: Option<(Card, f32)>,
}

impl Survey<'_> {
    /// The attack on an area as it stands: the blocks that are there, and those in Fire Support next door.
    pub fn assault(&self, area: AreaId, hand: Hand) -> Assault {
        let mut assault = Assault { area, hand, cards_played: 0, impact: 0.0, force: Force::default() };
        self.units_in(area).iter().for_each(|unit| assault.join(self, unit.face.kind, unit.moved));
        for &(next, _) in self.player.map().borders(area) {
            let guns = self.units_in(next).iter().filter(|unit| unit.face.posture == Posture::FireSupport);
            assault.impact += guns.filter_map(|unit| self.fire(unit, area)).sum::<f32>();
        }
        assault
    }

    /// What an attack is worth, win or lose.
    pub fn outcome(&self, assault: &Assault) -> f32 {
        if assault.force.is_empty() {
            return 0.0;
        }
        let (area, site) = (assault.area, self.site(assault.area));
        let enemy = &site.enemy;
        let defence = *site.defence.get_or_init(|| {
            let helpers = self.player.map().borders(area).iter().map(|&(next, _)| &self.site(next).enemy);
            let all = helpers.fold(enemy.standing, |all, helpers| all + helpers.lurking * 0.6);
            self.weights.respect * all.strength(self.enemy_hand) / enemy.solid.max(0.1)
        });
        let fought = if assault.impact > 0.0 { chance(self.side, assault.impact, defence) } else { 0.0 };
        let won = if assault.force.real > 0.0 { 1.0 - enemy.solid * (1.0 - fought) } else { 0.0 };
        let draws_past_the_deck = usize::from(assault.cards_played) > self.player.camp().deck_size();
        let progress = if draws_past_the_deck && self.is_last_cut(area) {
            enemy.solid * self.clock.progress
        } else {
            0.0
        };
        let victory = self.conquest(area, &assault.force, enemy.standing.defeat()) + progress;
        let retreat =
            0.7 * site.draw * assault.force.weight.min(self.weights.full_stack) - assault.force.defeat();
        // A long shot at the capital wastes an army, but a near certainty is worth the whole game.
        let decisive = self.side == Side::Insurgent && area == self.player.rules().capital;
        let coup = if decisive { VICTORY * (2.0 * won - 1.0).max(0.0) * won * won } else { 0.0 };
        won * victory + (1.0 - won) * retreat + coup + self.weights.attack
    }

    /// What it is worth to the bot that the enemy is gone from an area.
    pub fn riddance(&self, area: AreaId) -> f32 {
        let site = self.site(area);
        let prize = if self.atlas.prizes.contains(area) { self.weights.homeland } else { 0.0 };
        self.side.pick(
            prize
                + site.cut
                + MENACE * self.weights.spoils * (site.enemy.marching + site.enemy.rallying).weight,
            0.0,
        )
    }

    /// The chance that the Insurgents react to something, times the Fatigue that it would cost.
    pub fn backlash(&self, trigger: Trigger) -> f32 {
        let rules = self.player.rules();
        let reacts = |card| rules.reaction(card).is_some_and(|reaction| reaction.to.contains(&trigger));
        enemy::holds(self.player, reacts) * self.clock.fatigue
    }

    /// For each enemy area in reach, the best attack on it (or help for one under way), if it is worth making.
    pub fn attacks(&self, scope: &Scope<'_>) -> Vec<Scheme> {
        if !scope.orders.may_attack || self.weights.attack == f32::NEG_INFINITY {
            return Vec::new();
        }
        let (sources, mut columns) =
            (scope.admits(self.held - self.hostile, Areas::EMPTY), Vec::with_capacity(64));
        for party in sources.iter().flat_map(|from| self.parties(from, scope.most_blocks())) {
            let targets = self.hostile - self.mined - self.side.pick(Areas::EMPTY, self.abroad(party.from));
            self.reach(party, scope, |to, extra| {
                if targets.contains(to) {
                    columns.push(Column { party, to, extra });
                }
            });
        }
        columns.sort_by_key(|column| column.to);
        columns.chunk_by(|a, b| a.to == b.to).filter_map(|columns| self.attack(columns, scope)).collect()
    }

    /// Adds column after column, the best first, and keeps as many as make the best attack.
    fn attack(&self, columns: &[Column<'_>], scope: &Scope<'_>) -> Option<Scheme> {
        let (goal, mut hand) = (columns[0].to, scope.hand);
        for other in ((self.held & self.hostile) - Areas::only(goal)).iter() {
            hand = self.assault(other, hand).hand;
        }
        let mut assault = self.assault(goal, hand);
        let (mut best, mut exposure) = (self.overrun(columns), self.exposure(assault.hand, 0..0));
        let (mut sources, mut spent, mut first) = (Areas::EMPTY, self.outcome(&assault), None);
        for _ in 0..if scope.orders.most_blocks.is_some() { 1 } else { 3 } {
            let open = scope.admits(self.held - sources, sources);
            let mut leader: Option<(f32, Assault, f32, Order, AreaId)> = None;
            for column in columns.iter().filter(|column| open.contains(column.party.from)) {
                let mut joined = assault;
                let Some((cost, order)) = self.reinforce(&mut joined, column) else { continue };
                let gain = self.outcome(&joined) - cost;
                if leader.as_ref().is_none_or(|&(most, ..)| gain > most) {
                    leader = Some((gain, joined, cost, order, column.party.from));
                }
            }
            let Some((gain, joined, cost, order, from)) = leader else { break };
            let first = first.get_or_insert(order).clone();
            let before = std::mem::replace(&mut exposure, self.exposure(joined.hand, 0..0));
            let risk = SPENT_CARDS * (exposure - before);
            let (gain, cost) = (gain - risk, cost + risk);
            (assault, sources) = (joined, sources | Areas::only(from));
            if gain - spent > best.as_ref().map_or(0.0, |scheme| scheme.gain) {
                best = Some(Scheme { gain: gain - spent, sources, goal, first });
            }
            spent += cost;
        }
        best
    }

    /// Adds a column to the attack, and gives what that costs and its first order. Blocks next door that do as
    /// well in Fire Support stay there, once someone goes in.
    fn reinforce(&self, assault: &mut Assault, column: &Column<'_>) -> Option<(f32, Order)> {
        let (party, to) = (column.party, column.to);
        let must_enter = usize::from(assault.force.real < 0.5);
        let real = self.units[party.units.clone()].iter().filter(|unit| unit.moved.real > 0.0).count();
        let (mut going, mut cost, mut posting) = (party.units.clone(), 0.0, None);
        for unit in party.units.clone().take(real.saturating_sub(must_enter)) {
            let Some(fire) = self.fire(&self.units[unit], to).filter(|&f| f >= self.units[unit].moved.weight)
            else {
                break;
            };
            going.start += 1;
            if self.units[unit].face.posture != Posture::FireSupport {
                (assault.impact, cost) = (assault.impact + fire, cost + self.weights.order);
                posting.get_or_insert(Order::Stand { unit, to: Posture::FireSupport });
            }
        }
        if going.is_empty() {
            return Some((cost, posting?));
        }
        // The march was found for the whole party. The part that goes may have other points.
        let points = |units: &Range<usize>| self.player.rules().points(units.len());
        if going != party.units && (column.extra.is_some() || points(&going) < points(&party.units)) {
            return None;
        }
        if let Some((card, price)) = column.extra {
            (assault.hand.copies(card) > 0).then(|| assault.hand.remove(card))?;
            cost += price;
        }
        for unit in &self.units[going.clone()] {
            if unit.face.posture == Posture::FireSupport {
                assault.impact -= self.fire(unit, to).unwrap_or(0.0);
            }
            assault.join(self, unit.face.kind, unit.moved);
        }
        let leaving =
            if going == party.units { party.leaving } else { self.party(party.from, going.clone()).leaving };
        let order =
            Order::March { units: going, to, extra: column.extra.map(|extra| extra.0), overrun: false };
        Some((cost + self.weights.order - leaving + self.overlap(party, to), order))
    }

    fn overrun(&self, columns: &[Column<'_>]) -> Option<Scheme> {
        let goal = columns[0].to;
        let (odds, victims) = (&self.player.rules().spec.movement.overrun, &self.site(goal).enemy.standing);
        let least = f32::from(odds.odds.min(odds.all_armor)) * victims.blocks - 0.5;
        let able = columns.iter().filter(|column| {
            column.party.force.real > least
                && self.player.can_overrun(&self.group(column.party.units.clone()), goal)
        });
        let schemes = able.map(|&Column { party, to, extra }| {
            let cost =
                extra.map_or(0.0, |extra| extra.1) + self.side.pick(self.backlash(Trigger::Overrun), 0.0);
            let first =
                Order::March { units: party.units.clone(), to, extra: extra.map(|e| e.0), overrun: true };
            let gain = self.conquest(to, &party.force, victims.worth) + party.leaving - cost;
            Scheme { gain, sources: Areas::only(party.from), goal, first }
        });
        super::best(schemes, |scheme| scheme.gain).filter(|scheme| scheme.gain > 0.0)
    }

    fn conquest(&self, area: AreaId, force: &Force, enemy_losses: f32) -> f32 {
        self.value(area, force) + self.riddance(area) + self.weights.spoils * enemy_losses
    }

    /// The impact that a block would add to a battle from where it stands, in Fire Support.
    fn fire(&self, unit: &Unit, battle: AreaId) -> Option<f32> {
        let rules = self.player.rules();
        let fire = impact(rules, unit.face.kind, Posture::FireSupport);
        let in_range =
            || rules.map.border(unit.area, battle).is_some_and(|border| border != Terrain::Mountain);
        (fire > 0.0 && !self.hostile.contains(unit.area) && in_range()).then_some(fire)
    }

    /// Whether the Soviets would have their cities and highways, but for the Insurgents in this area.
    fn is_last_cut(&self, area: AreaId) -> bool {
        let (others, held) = (self.hostile - self.held - Areas::only(area), self.held | Areas::only(area));
        self.side == Side::Soviet
            && self.atlas.cities - held == Areas::EMPTY
            && self.atlas.networks.iter().any(|network| !network.meets(others))
            && self.atlas.networks.iter().all(|network| network.meets(others | Areas::only(area)))
    }
}
