//! Strategy cards: which to add to the deck, when to play one, and where. Only their effects are read.

use rand::RngExt;

use super::atlas::Areas;
use super::best;
use super::force::{Force, worth};
use super::hand::{Hand, Purse};
use super::orders::{Order, Scope};
use super::survey::Survey;
use crate::game::scene::AreaId;
use crate::game::{Rng, ValueSet};
use crate::titles::bear_trap::action::AreaVerb;
use crate::titles::bear_trap::pieces::{Card, Kind, Posture, Side};
use crate::titles::bear_trap::player::{Intent, Player};
use crate::titles::bear_trap::ruleset::Trigger;
use crate::titles::bear_trap::ruleset::spec::{Airlift, Effect, Place};
use crate::titles::bear_trap::state::Orders;

/// What it is worth to ground the Soviets' aircraft.
const GROUNDING: f32 = 2.0;
/// The share of a highway area's worth that mines on it protect.
const MINING: f32 = 0.5;

/// The strategy cards to add: those that promise most, with enough chance in it that the enemy cannot know.
pub fn additions(player: Player<'_>, count: usize, variety: f32, rng: &mut Rng) -> Intent {
    let rules = player.rules();
    let promise = |effect: &Effect| match effect {
        Effect::Recruit(recruit) => f32::from(recruit.blocks),
        Effect::Place(place) => 1.0 + 0.2 * f32::from(place.blocks),
        Effect::Strike(_) | Effect::Airlift(_) => 1.3,
        Effect::Activate(_) | Effect::Sweep(_) => 0.8,
        Effect::Mine | Effect::Draw(_) | Effect::Discard(_) | Effect::Ground => 0.6,
    };
    let mut rate = |card| {
        let effects: f32 =
            rules.strategy(card).iter().flat_map(|strategy| &strategy.effects).map(promise).sum();
        effects + rules.reaction(card).map_or(0.0, |r| r.fatigue.into()) + variety * rng.random::<f32>()
    };
    let mut rated: Vec<_> =
        player.cards(&player.camp().reserve).into_iter().map(|card| (rate(card), card)).collect();
    rated.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut cards: Vec<_> = rated.into_iter().take(count).map(|(_, card)| card).collect();
    cards.sort_unstable();
    Intent::Add(cards)
}

impl Survey<'_> {
    /// What playing a card as the turn would gain, if it can be played.
    pub fn appraise_card(&self, card: Card, purse: &Purse<'_>) -> Option<f32> {
        let (game, mut left) = (self.player.game, purse.hand);
        let strategy = game.rules.strategy(card).filter(|_| game.playable(self.side, card).is_ok())?;
        left.remove(card);
        let gain: f32 = strategy.effects.iter().map(|effect| self.appraise(effect, purse, left)).sum();
        let forgone =
            strategy.reaction.as_ref().map_or(0.0, |r| 0.4 * f32::from(r.fatigue) * self.clock.fatigue);
        let gain = gain + self.weights.strategy * gain.clamp(0.0, 1.0);
        Some(gain - purse.cost(&left) - forgone - self.side.pick(self.backlash(Trigger::Card(card)), 0.0))
    }

    fn appraise(&self, effect: &Effect, purse: &Purse<'_>, hand: Hand) -> f32 {
        let game = self.player.game;
        match effect {
            Effect::Activate(free) => {
                let (most_areas, bonus) = (free.areas.into(), free.points.into());
                let orders = Orders { most_areas, may_attack: true, bonus, ..Orders::default() };
                let scope = Scope::new(&orders, purse, hand);
                self.total(&self.manoeuvres(&scope), &scope)
            }
            &Effect::Draw(cards) => {
                purse.size_worth(hand.size + usize::from(cards)) - purse.size_worth(hand.size)
                    + self.drawing(cards.into())
            }
            &Effect::Discard(cards) => {
                let held = game.camps[!self.side].hand_size();
                1.5 * (purse.size_worth(held) - purse.size_worth(held.saturating_sub(cards.into())))
            }
            Effect::Ground if game.grounded => 0.0,
            Effect::Ground => self.side.pick(-GROUNDING, GROUNDING),
            _ => {
                let mut gains: Vec<_> =
                    self.uses(effect, &[], hand).into_iter().map(|(gain, _)| gain.max(0.0)).collect();
                gains.sort_by(|a, b| b.total_cmp(a));
                let times = match effect {
                    Effect::Sweep(sweep) => sweep.areas.into(),
                    Effect::Place(place) => {
                        // Blocks may all go to one area.
                        gains = vec![gains.first().copied().unwrap_or(0.0); place.blocks.into()];
                        place.kinds.iter().map(|&kind| self.player.spare(kind)).sum()
                    }
                    _ => 1,
                };
                gains.iter().take(times).sum()
            }
        }
    }

    /// The best next use of the effect being resolved, if any gains.
    pub fn aim(&self, effect: &Effect, named: &[AreaId]) -> Option<Intent> {
        let uses = self.uses(effect, named, self.cards);
        best(uses, |choice| choice.0).filter(|choice| choice.0 > 0.0).map(|choice| choice.1)
    }

    /// For each area that an effect can name, the best use there and its gain.
    fn uses(&self, effect: &Effect, named: &[AreaId], hand: Hand) -> Vec<(f32, Intent)> {
        let use_in = |area| {
            let gain = match effect {
                Effect::Place(place) => return self.placement(place, area, hand),
                Effect::Airlift(lift) => return self.airlift(lift, area, hand),
                Effect::Strike(strike) => self.strike(area, &strike.kinds, strike.disorder),
                Effect::Sweep(sweep) => self.sweep(area, sweep.kinds.iter().copied().collect(), sweep.show),
                Effect::Recruit(recruit) => {
                    self.raising(area, self.likely_mujahideen(Posture::Mobilized)? * recruit.blocks.into())
                }
                Effect::Mine if self.side == Side::Soviet => {
                    let site = self.site(area);
                    MINING * (site.stake.min(self.weights.city) + site.cut) * site.threat
                        / (site.threat + 3.0)
                }
                _ => return None,
            };
            Some((gain, Intent::At(AreaVerb::Target, area)))
        };
        self.player.game.targets(effect, named).into_iter().filter_map(use_in).collect()
    }

    /// The chance that each enemy block in an area is of these kinds.
    fn chances(&self, area: AreaId, kinds: ValueSet) -> impl Iterator<Item = f32> {
        let blocks = self.player.game.blocks_in(!self.side, area);
        blocks.map(move |block| self.census.chance_of(self.player, block, kinds))
    }

    fn strike(&self, area: AreaId, kinds: &[Kind], disorder: bool) -> f32 {
        let (rules, site) = (self.player.rules(), self.site(area));
        let kinds: ValueSet =
            if kinds.is_empty() { (!self.side).kinds().collect() } else { kinds.iter().copied().collect() };
        let hit = 1.0 - self.chances(area, kinds).map(|chance| 1.0 - chance).product::<f32>();
        let cheapest =
            Kind::all_in(kinds).map(|kind| worth(rules, kind, self.clock.fatigue)).fold(f32::MAX, f32::min);
        let blocks = site.enemy.standing.blocks;
        let opening = self.side.pick(0.0, 0.3 * (site.stake.min(self.weights.city) + site.cut) / blocks);
        let cleared = if blocks < 1.5 { self.riddance(area) } else { 0.0 };
        let shaken = if disorder { 0.3 * site.enemy.marching.weight } else { 0.0 };
        hit * (cheapest + opening + cleared) + shaken
    }

    fn sweep(&self, area: AreaId, kinds: ValueSet, show: bool) -> f32 {
        let caught: f32 = self.chances(area, kinds).sum();
        let seen = if show { 0.1 * self.site(area).enemy.standing.blocks } else { 0.0 };
        0.7 * caught + self.chances(area, kinds).product::<f32>() * self.riddance(area) + seen
    }

    /// What some blocks gain by arriving in an area from off the map or by air, where they may attack.
    fn arrival(&self, area: AreaId, blocks: &[(Kind, Force)], hand: Hand) -> f32 {
        if !self.hostile.contains(area) {
            return self.gain(area, blocks.iter().fold(Force::default(), |all, block| all + block.1));
        }
        let mut assault = self.assault(area, hand);
        let before = self.outcome(&assault);
        blocks.iter().for_each(|&(kind, force)| assault.join(self, kind, force));
        self.outcome(&assault) - before
    }

    fn placement(&self, place: &Place, area: AreaId, hand: Hand) -> Option<(f32, Intent)> {
        let posture = if place.fortified { Posture::Fortified } else { Posture::Mobilized };
        let choices = place.kinds.iter().filter(|&&kind| self.player.spare(kind) > 0).map(|&kind| {
            let force = self.force(kind, posture);
            (
                self.weights.recruit * force.weight + self.arrival(area, &[(kind, force)], hand),
                Intent::Place(kind, area),
            )
        });
        best(choices, |choice| choice.0)
    }

    fn airlift(&self, lift: &Airlift, from: AreaId, hand: Hand) -> Option<(f32, Intent)> {
        let game = self.player.game;
        let fits =
            |&at: &usize| self.units[at].ready && game.liftable(lift).contains(self.units[at].face.kind);
        let aboard = self.site(from).units.clone().skip_while(|at| !fits(at)).take_while(fits);
        let aboard: Vec<_> = aboard.take(lift.blocks.into()).collect();
        let party = self.party(from, *aboard.first()?..aboard.last()? + 1);
        let blocks: Vec<_> =
            aboard.iter().map(|&at| (self.units[at].face.kind, self.units[at].moved)).collect();
        let shunned = self.side.pick(Areas::EMPTY, self.abroad(from));
        let zones = game.landing_zones(lift, from).into_iter().filter(|&to| !shunned.contains(to));
        let (gain, to) = best(zones.map(|to| (self.arrival(to, &blocks, hand), to)), |choice| choice.0)?;
        Some((gain + party.leaving, self.intent(Order::Fly { units: party.units, to })))
    }
}
