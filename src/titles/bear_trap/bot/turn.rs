//! Spending a turn: an activation, a resupply or a strategy card, whichever gains most.

use rand::RngExt;

use super::atlas::Areas;
use super::hand::Purse;
use super::orders::{Scheme, Scope};
use super::survey::Survey;
use super::{END, best};
use crate::game::Rng;
use crate::titles::bear_trap::action::Plain;
use crate::titles::bear_trap::pieces::Activation;
use crate::titles::bear_trap::player::Intent;

/// How much a further attack in one turn counts, since it shares the hand with the first.
const FURTHER_ATTACK: f32 = 0.5;

impl Survey<'_> {
    /// It only waits for cards on their way when it could do nothing without them, since that costs a file.
    pub fn choose_turn(&self, rng: &mut Rng) -> Intent {
        let choice = best(self.turns(), |choice| choice.0 + self.weights.whim * rng.random::<f32>());
        choice.map_or(Intent::Plain(Plain::Wait), |choice| choice.1)
    }

    /// Each sort of turn, with what it would gain.
    pub fn turns(&self) -> Vec<(f32, Intent)> {
        let (game, purse) = (self.player.game, Purse::new(self));
        let mut choices = Vec::new();
        // Paid activations differ little in what they let a single area do, so that is worked out once.
        let mut quiet = None;
        for activation in Activation::ALL {
            let ((discards, orders), urgent) = (game.terms(activation), activation == Activation::Urgent);
            let Some(paid) = purse.pay(purse.hand, discards).filter(|_| !urgent || game.may_hurry(self.side))
            else {
                continue;
            };
            let scope = Scope::new(&orders, &purse, paid.left);
            let manoeuvres = || self.manoeuvres(&scope);
            let manoeuvres = if urgent { &manoeuvres() } else { &*quiet.get_or_insert_with(manoeuvres) };
            let gain = self.total(manoeuvres, &scope) - purse.cost(&paid.left);
            choices.push((gain, Intent::Activate(activation, paid.cards)));
        }
        choices.extend(self.resupply(&purse));
        for card in purse.hand.sorts() {
            choices.extend(self.appraise_card(card, &purse).map(|gain| (gain, Intent::Play(card))));
        }
        choices
    }

    /// The next order of the activation under way.
    pub fn give_order(&self) -> Intent {
        best(self.schemes(), |scheme| scheme.gain).map_or(END, |scheme| self.intent(scheme.first))
    }

    /// All that is worth doing in the activation under way.
    pub fn schemes(&self) -> Vec<Scheme> {
        let (Some(orders), purse) = (&self.player.game.orders, Purse::new(self)) else { return Vec::new() };
        let scope = Scope::new(orders, &purse, purse.hand);
        let mut schemes = self.attacks(&scope);
        schemes.extend(self.manoeuvres(&scope));
        schemes
    }

    pub fn manoeuvres(&self, scope: &Scope<'_>) -> Vec<Scheme> {
        let sources = scope.admits(self.held - self.hostile, Areas::EMPTY);
        sources.iter().filter_map(|from| self.manoeuvre(from, scope)).collect()
    }

    /// What an activation would gain by the best schemes that do not get in each other's way.
    pub fn total(&self, manoeuvres: &[Scheme], scope: &Scope<'_>) -> f32 {
        let attacks = self.attacks(scope);
        let mut schemes: Vec<_> = attacks.iter().chain(manoeuvres).collect();
        schemes.sort_by(|a, b| b.gain.total_cmp(&a.gain));
        let (mut sources, mut goals, mut total) = (Areas::EMPTY, Areas::EMPTY, 0.0);
        for scheme in schemes {
            if !sources.meets(scheme.sources)
                && !goals.contains(scheme.goal)
                && scope.covers(sources | scheme.sources)
            {
                let further = self.hostile.contains(scheme.goal) && goals.meets(self.hostile);
                total += if further { FURTHER_ATTACK * scheme.gain } else { scheme.gain };
                (sources, goals) = (sources | scheme.sources, goals | Areas::only(scheme.goal));
            }
        }
        total
    }
}
