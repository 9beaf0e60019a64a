//! Orders as the bot weighs them, and the quiet ones: marches, flights and postures.

use std::ops::Range;

use super::atlas::{Areas, Gait};
use super::force::Force;
use super::hand::{Hand, Purse};
use super::survey::{Survey, Unit};
use crate::game::scene::AreaId;
use crate::titles::bear_trap::pieces::{Card, Posture, Side};
use crate::titles::bear_trap::player::{Group, Intent, Move};
use crate::titles::bear_trap::state::Orders;

/// Some blocks of one area that could move together.
#[derive(Clone)]
pub struct Party {
    pub from: AreaId,
    /// In [`Survey::units`].
    pub units: Range<usize>,
    pub gait: Gait,
    /// As they would arrive.
    pub force: Force,
    /// What their leaving gains, which is mostly a loss.
    pub leaving: f32,
}

#[derive(Clone)]
pub enum Order {
    March { units: Range<usize>, to: AreaId, extra: Option<Card>, overrun: bool },
    Fly { units: Range<usize>, to: AreaId },
    Stand { unit: usize, to: Posture },
}

/// Something worth doing in an activation, and the first order that it takes.
#[derive(Clone)]
pub struct Scheme {
    pub gain: f32,
    /// The areas that it activates.
    pub sources: Areas,
    /// The area that it is about.
    pub goal: AreaId,
    pub first: Order,
}

/// What an activation still allows, and the hand that it is made with.
pub struct Scope<'a> {
    pub orders: &'a Orders,
    pub hand: Hand,
    /// The card to give for a longer march, and what that costs.
    pub extra: Option<(Card, f32)>,
    activated: Areas,
}

impl<'a> Scope<'a> {
    pub fn new(orders: &'a Orders, purse: &Purse<'_>, hand: Hand) -> Self {
        let extra =
            purse.pay(hand, 1).map(|paid| (paid.cards[0], purse.cost(&paid.left) - purse.cost(&hand)));
        Self { orders, hand, extra, activated: orders.areas.iter().copied().collect() }
    }

    pub fn most_blocks(&self) -> usize {
        self.orders.most_blocks.unwrap_or(usize::MAX)
    }

    /// Whether all these areas can be activated.
    pub fn covers(&self, areas: Areas) -> bool {
        (areas | self.activated).count() <= self.orders.most_areas
    }

    /// Those of `areas` that can be activated along with `others`.
    pub fn admits(&self, areas: Areas, others: Areas) -> Areas {
        let taken = others | self.activated;
        if taken.count() < self.orders.most_areas { areas } else { areas & taken }
    }
}

impl Survey<'_> {
    pub fn group(&self, units: Range<usize>) -> Group {
        self.units[units].iter().map(|unit| unit.face).collect()
    }

    pub fn intent(&self, order: Order) -> Intent {
        match order {
            Order::March { units, to, extra, overrun } => {
                let from = self.units[units.start].area;
                Intent::Move(Move {
                    group: Some((self.group(units), from)),
                    via: Vec::new(),
                    to,
                    extra,
                    overrun,
                })
            }
            Order::Fly { units, to } => {
                Intent::Fly { from: self.units[units.start].area, group: self.group(units), to }
            }
            Order::Stand { unit, to } => {
                Intent::Posture { area: self.units[unit].area, block: self.units[unit].face, to }
            }
        }
    }

    /// The groups of up to `most` blocks worth trying from an area: all, all but a guard, the best, the least.
    pub fn parties(&self, from: AreaId, most: usize) -> impl Iterator<Item = &Party> {
        let all = self.site(from).parties.get_or_init(|| self.muster(from));
        all.iter().filter(move |party| party.units.len() <= most)
    }

    fn muster(&self, from: AreaId) -> Vec<Party> {
        let start = self.site(from).units.start;
        let all = self.units_in(from).iter().take_while(|unit| unit.gait.is_some()).count();
        let mut parties: Vec<Party> = Vec::new();
        let less = |count| all.saturating_sub(count);
        for part in [0..all, 0..less(1), 0..less(2), 0..3, 0..2, 0..1, less(1)..all] {
            let units = start + part.start..start + part.end;
            let fits = !part.is_empty() && part.end <= all;
            if fits && parties.iter().all(|party| party.units != units) {
                parties.push(self.party(from, units));
            }
        }
        parties
    }

    pub fn party(&self, from: AreaId, units: Range<usize>) -> Party {
        let (mut gait, mut force, mut gone) = (Gait::Fast, Force::default(), Force::default());
        for unit in &self.units[units.clone()] {
            gait = gait.min(unit.gait.unwrap_or(gait));
            (force, gone) = (force + unit.moved, gone - unit.standing);
        }
        let mut leaving = self.gain(from, gone);
        if from == self.player.rules().capital {
            leaving -= self.exposure(self.cards, units.clone()) - self.exposure(self.cards, 0..0);
        }
        Party { from, units, gait, force, leaving }
    }

    /// Calls `each` with every area that a party can march to, and the extra discard that it takes.
    pub fn reach(&self, party: &Party, scope: &Scope<'_>, mut each: impl FnMut(AreaId, Option<(Card, f32)>)) {
        let rules = self.player.rules();
        let usual = rules.points(party.units.len()) + scope.orders.bonus;
        let most = usual + scope.extra.map_or(0, |_| rules.spec.movement.extra_discard.into());
        let halts = self.hostile | self.mined;
        for leg in self.atlas.legs(self.side, party.gait, party.from, most) {
            if !leg.via.meets(halts) {
                each(leg.to, if leg.cost > usual { scope.extra } else { None });
            }
        }
    }

    /// What an Insurgent party forfeits by leaving its area for another, beyond what the two count for alone.
    pub fn overlap(&self, party: &Party, to: AreaId) -> f32 {
        let vacates = party.units.len() == self.site(party.from).units.len();
        let both = Areas::only(party.from) | Areas::only(to);
        if self.side == Side::Soviet
            || !vacates
            || self.held.contains(to)
            || both - self.atlas.highway != Areas::EMPTY
        {
            return 0.0;
        }
        let worth_of_cut = |others| self.highway(others) - self.highway(others | Areas::only(to));
        worth_of_cut(self.held) - worth_of_cut(self.held - Areas::only(party.from))
    }

    /// The best thing that an area's blocks can do short of attacking, if it is worth an order.
    pub fn manoeuvre(&self, from: AreaId, scope: &Scope<'_>) -> Option<Scheme> {
        let mut best = self.dig_in(from, scope.most_blocks());
        let mut least = best.as_ref().map_or(0.0, |scheme| scheme.gain);
        let mut offer = |party: &Party, to: AreaId, cost: f32, first: &dyn Fn() -> Order| {
            if party.leaving + self.hope(to, &party.force) - cost - self.weights.order < least {
                return;
            }
            let gain = party.leaving + self.gain(to, party.force) - cost - self.weights.order;
            if gain > least && gain - self.overlap(party, to) > least {
                least = gain - self.overlap(party, to);
                best = Some(Scheme { gain: least, sources: Areas::only(from), goal: to, first: first() });
            }
        };
        let game = self.player.game;
        let is_airfield = from == game.rules.map.headquarters && self.side == Side::Soviet;
        let bridge = is_airfield.then(|| game.bridge_from(self.side, from).ok()).flatten();
        let seats = usize::from(game.rules.spec.movement.air_bridge) - scope.orders.flown;
        // Insurgents never leave the country, where their last block would lose the game.
        let shunned = self.hostile | self.side.pick(Areas::EMPTY, self.abroad(from));
        for party in self.parties(from, scope.most_blocks()) {
            let units = || party.units.clone();
            self.reach(party, scope, |to, extra| {
                if !shunned.contains(to) {
                    let mines = if self.mined.contains(to) { party.force.defeat() } else { 0.0 };
                    let order =
                        || Order::March { units: units(), to, extra: extra.map(|e| e.0), overrun: false };
                    offer(party, to, extra.map_or(0.0, |e| e.1) + mines, &order);
                }
            });
            if let Some(to) = bridge.filter(|_| party.units.len() <= seats) {
                offer(party, to, 0.0, &|| Order::Fly { units: units(), to });
            }
        }
        best
    }

    /// The foreign areas, if the Insurgents in `from` are all that they have in Afghanistan.
    pub fn abroad(&self, from: AreaId) -> Areas {
        let last = self.held & self.atlas.afghanistan == Areas::only(from);
        let foreign = || self.player.map().areas().collect::<Areas>() - self.atlas.afghanistan;
        if last { foreign() } else { Areas::EMPTY }
    }

    /// Putting up to `most` of an area's blocks into their best posture for defence.
    fn dig_in(&self, area: AreaId, most: usize) -> Option<Scheme> {
        let site = self.site(area);
        let (mut force, mut value, mut gain, mut first) = (site.own, site.value, 0.0, None);
        let ready = site.units.clone().filter(|&at| self.units[at].ready && site.threat > 0.0);
        let unposted =
            |&at: &usize| matches!(self.units[at].face.posture, Posture::Mobilized | Posture::FireSupport);
        for unit in ready.filter(unposted).take(most) {
            let Unit { face, standing, .. } = self.units[unit];
            let postures = [Posture::Fortified, Posture::Ambush].into_iter();
            let choices = postures.filter(|&to| self.player.rules().can_take(face.kind, to)).map(|to| {
                let force = force - standing + self.force(face.kind, to);
                (to, force, self.value(area, &force))
            });
            let Some((to, changed, better)) = super::best(choices, |choice| choice.2) else { continue };
            if better - value > self.weights.order {
                gain += better - value - self.weights.order;
                (force, value) = (changed, better);
                first.get_or_insert(Order::Stand { unit, to });
            }
        }
        Some(Scheme { gain, sources: Areas::only(area), goal: area, first: first? })
    }
}
