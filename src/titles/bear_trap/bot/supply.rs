//! Resupply, and what to buy with it.

use std::iter::repeat_n;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::atlas::Areas;
use super::force::Force;
use super::hand::Purse;
use super::survey::Survey;
use super::{END, best};
use crate::game::scene::AreaId;
use crate::game::{Rng, Token};
use crate::titles::bear_trap::action::AreaVerb;
use crate::titles::bear_trap::pieces::{Kind, Posture, Side};
use crate::titles::bear_trap::player::Intent;

/// How much of a block's worth at its place counts, on top of its worth anywhere.
const PLACING: f32 = 0.6;
/// The hand that purchases leave untouched.
const RESERVE: usize = 3;
/// The most that chance adds to a place, in deciding which get the real blocks.
const BLUFFING: f32 = 1.5;

impl Survey<'_> {
    /// What a resupply would gain, if one is allowed.
    pub fn resupply(&self, purse: &Purse<'_>) -> Option<(f32, Intent)> {
        let (game, camp) = (self.player.game, self.player.camp());
        let paid = purse.pay(purse.hand, game.resupply_cost(self.side)).filter(|_| !camp.just_resupplied)?;
        let draw = usize::from(game.rules.spec.resupply.draw);
        let hand = camp.hand_size() - paid.cards.len() + draw;

        let relief = purse.exposure(&purse.hand) - self.blind_exposure(hand);
        let cards = purse.size_worth(hand) - purse.size_worth(camp.hand_size()) + relief;
        let disordered = self.units.iter().filter(|unit| unit.face.posture == Posture::Disordered);
        let rally: f32 = disordered
            .map(|unit| {
                0.5 * self.weights.recruit * unit.moved.weight
                    + self.gain(unit.area, unit.moved - unit.standing)
            })
            .sum();
        let purchases = self
            .levy(purse, hand, &[], || 0.0)
            .0
            .max(self.mujahideen(purse, hand).map_or(0.0, |choice| choice.0));
        let gain = cards + rally + purchases + self.drawing(draw) + self.weights.resupply;
        Some((gain, Intent::Resupply(paid.cards)))
    }

    /// What the reshuffle is worth that drawing so many cards would cause.
    pub fn drawing(&self, cards: usize) -> f32 {
        if cards > self.player.camp().deck_size() {
            self.clock.reshuffle(self.player, self.weights)
        } else {
            0.0
        }
    }

    /// What a new block is worth in an area.
    pub fn raising(&self, area: AreaId, force: Force) -> f32 {
        self.weights.recruit * (force.weight + 0.3 * force.blocks) + PLACING * self.gain(area, force)
    }

    /// The next purchase. Places are ranked partly by chance and taken in any order, so that neither where
    /// nor when a block is raised tells whether it is a Rumour.
    pub fn buy(&self, bought: &[Token], rng: &mut Rng) -> Intent {
        let (player, purse) = (self.player, Purse::new(self));
        let hand = player.camp().hand_size().saturating_sub(player.camp().owed_discards);
        let (gain, levy) = self.levy(&purse, hand, bought, || BLUFFING * rng.random::<f32>());
        let affordable = |area| player.game.mujahideen_price(player.table(), self.side, bought, area).is_ok();
        match self.mujahideen(&purse, hand) {
            Some((better, area)) if better > gain && affordable(area) => Intent::At(AreaVerb::Recruit, area),
            _ => levy.choose(rng).map_or(END, |&(kind, area)| Intent::Buy(kind, area)),
        }
    }

    /// What so many discards cost a hand of this size.
    fn price(&self, purse: &Purse<'_>, hand: usize, discards: usize) -> f32 {
        match hand.checked_sub(discards) {
            Some(left) if left >= RESERVE || discards == 0 => {
                purse.size_worth(hand) - purse.size_worth(left) + self.blind_exposure(left)
                    - self.blind_exposure(hand)
            }
            _ => f32::INFINITY,
        }
    }

    /// The DRAF or Lashkar, and Rumours, still worth buying with a hand of this size, and what they would gain.
    fn levy(
        &self,
        purse: &Purse<'_>,
        mut hand: usize,
        bought: &[Token],
        mut whim: impl FnMut() -> f32,
    ) -> (f32, Vec<(Kind, AreaId)>) {
        let (player, side, prices) = (self.player, self.side, &self.player.rules().spec.resupply);
        let taken = bought.iter().filter(|&&token| player.kind(token) == Some(side.levy())).count();
        let spare = player.spare(side.levy());
        let real = repeat_n(side.levy(), side.pick(spare, spare.saturating_sub(taken).div_ceil(2)));
        let stock = real.chain(repeat_n(side.rumour(), player.spare(side.rumour())));

        let served: Areas =
            player.game.blocks.iter().filter(|b| bought.contains(&b.token)).map(|b| b.area).collect();
        let markets = side.pick(self.atlas.cities & self.held, self.atlas.capitals) - self.hostile - served;
        let worth =
            |kind, area| self.raising(area, self.force(kind, Posture::Mobilized)) - self.weights.order;
        let mut places: Vec<_> =
            markets.iter().map(|area| (worth(side.levy(), area) + whim(), area)).collect();
        places.sort_by(|a, b| b.0.total_cmp(&a.0));

        let each = side.pick(prices.soviet_block.into(), 0);
        let once = if side == Side::Insurgent && bought.is_empty() { prices.levy.into() } else { 0 };
        let (mut total, mut levy) = (-self.price(purse, hand, once), Vec::new());
        for (kind, (_, area)) in stock.zip(places) {
            let gain = worth(kind, area) - self.price(purse, hand, each);
            if gain > 0.0 {
                (total, hand) = (total + gain, hand - each);
                levy.push((kind, area));
            }
        }
        if total > 0.0 { (total, levy) } else { (0.0, Vec::new()) }
    }

    /// A Mujahideen of the kind that the pool has most of, if it has any.
    pub fn likely_mujahideen(&self, posture: Posture) -> Option<Force> {
        let spare = Kind::all_in(Kind::mujahideen()).map(|kind| (self.player.spare(kind), kind));
        spare.max().filter(|&(count, _)| count > 0).map(|(_, kind)| self.force(kind, posture))
    }

    /// What buying a Mujahideen would gain, and where.
    fn mujahideen(&self, purse: &Purse<'_>, hand: usize) -> Option<(f32, AreaId)> {
        let force = self.likely_mujahideen(Posture::Disordered)?;
        let price = self.price(purse, hand, self.player.rules().spec.resupply.mujahideen.into());
        best(
            self.held.iter().map(|area| (self.raising(area, force) + self.weights.veteran - price, area)),
            |choice| choice.0,
        )
    }
}
