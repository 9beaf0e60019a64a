//! Resupply, and what to buy with it.

use rand::RngExt;

use super::force::Force;
use super::hand::Purse;
use super::survey::Survey;
use super::{END, best};
use crate::bear_trap::pieces::{Kind, Posture, Side};
use crate::bear_trap::player::Intent;
use crate::game::scene::AreaId;
use crate::game::{Rng, Token};

/// How much of a block's worth at its place counts, on top of its worth anywhere.
const PLACING: f32 = 0.6;
/// The hand that purchases leave untouched.
const RESERVE: usize = 3;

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
        let purchases =
            self.levy(purse, hand).max(self.mujahideen(purse, hand).map_or(0.0, |choice| choice.0));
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

    /// The next purchase. Which block is a Rumour is left partly to chance, so that its place tells nothing.
    pub fn buy(&self, bought: &[Token], rng: &mut Rng) -> Intent {
        let (player, game, purse) = (self.player, self.player.game, Purse::new(self));
        let hand = player.camp().hand_size().saturating_sub(player.camp().owed_discards);
        if let Some((gain, area)) = self.mujahideen(&purse, hand).filter(|_| bought.is_empty())
            && gain > self.levy(&purse, hand).max(0.0)
            && game.mujahideen_price(player.table(), self.side, bought, area).is_ok()
        {
            return Intent::Recruit(area);
        }
        let mut offers = Vec::new();
        for kind in Kind::all_in(self.side.levies()).filter(|&kind| player.may_buy(bought, kind)) {
            for area in self.markets() {
                let Ok(price) = game.price(self.side, bought, area) else { continue };
                // One discard pays for a whole levy, so the first block need not be worth it alone.
                let gain = match self.side {
                    Side::Insurgent if bought.is_empty() && self.levy(&purse, hand) <= 0.0 => continue,
                    Side::Insurgent => self.raising(area, self.force(kind, Posture::Mobilized)),
                    Side::Soviet => {
                        self.raising(area, self.force(kind, Posture::Mobilized))
                            - self.price(&purse, hand, price)
                    }
                };
                offers.extend((gain > self.weights.order).then_some((gain, Intent::Buy(kind, area))));
            }
        }
        best(offers, |offer| offer.0 + 2.0 * self.weights.whim * rng.random::<f32>())
            .map_or(END, |offer| offer.1)
    }

    fn markets(&self) -> impl Iterator<Item = AreaId> {
        let map = self.player.map();
        map.areas().filter(move |&area| {
            !self.hostile.has(area)
                && self.side.pick(map.is_city(area) && self.held.has(area), map.is_capital(area))
        })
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

    /// What buying DRAF or Lashkar, and Rumours, would gain with a hand of this size.
    fn levy(&self, purse: &Purse<'_>, hand: usize) -> f32 {
        let (side, prices) = (self.side, &self.player.rules().spec.resupply);
        let (spare, rumours) = (self.player.spare(side.levy()), self.player.spare(side.rumour()));
        let real = side.pick(spare, spare.div_ceil(2));
        let (block, rumour) =
            (self.force(side.levy(), Posture::Mobilized), self.force(side.rumour(), Posture::Mobilized));
        let mut places: Vec<_> = self.markets().map(|area| (self.raising(area, block), area)).collect();
        places.sort_by(|a, b| b.0.total_cmp(&a.0));
        let gains = places.iter().take(real + rumours).enumerate().map(|(nth, &(gain, area))| {
            let each =
                side.pick(self.price(purse, hand.saturating_sub(nth), prices.soviet_block.into()), 0.0);
            (if nth < real { gain } else { self.raising(area, rumour) } - each - self.weights.order).max(0.0)
        });
        (gains.sum::<f32>() - side.pick(0.0, self.price(purse, hand, prices.levy.into()))).max(0.0)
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
