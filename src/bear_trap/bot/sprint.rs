//! The Soviet sprint: run the deck down, open a highway, and draw past the deck's end in the same turn, so that
//! the Insurgents never get to cut it again. A lone block thrown at the enemy earns two cards by dying.

use super::atlas::Areas;
use super::best;
use super::hand::Purse;
use super::orders::{Order, Scheme, Scope};
use super::survey::Survey;
use crate::bear_trap::pieces::{Activation, Posture};
use crate::bear_trap::player::Intent;

impl Survey<'_> {
    /// Resupplies while that leaves cards in the deck, and then goes all out unless a resupply would score.
    pub fn sprint(&self, purse: &Purse<'_>) -> Option<Intent> {
        let game = self.player.game;
        let near_the_end = self.player.camp().deck_size() < game.rules.spec.resupply.draw.into();
        if !near_the_end || game.insecure_cities().is_empty() {
            return self.resupply(purse).map(|(_, resupply)| resupply);
        }
        let paid = purse.pay(purse.hand, game.terms(Activation::Major).0)?;
        let attacks = self.attacks(&Scope::new(&game.terms(Activation::Major).1, purse, paid.left));
        let opens = attacks.iter().any(|attack| self.atlas.highway.contains(attack.goal));
        opens.then_some(Intent::Activate(Activation::Major, paid.cards))
    }

    /// Once the battles under way would open the highway, the cheapest lone attack that draws more cards.
    pub fn sacrifice(&self, scope: &Scope<'_>) -> Option<Scheme> {
        let (battles, standing) = (self.held & self.hostile, self.hostile - self.held);
        let opens = self.atlas.cities - self.held == Areas::EMPTY
            && self.atlas.networks.iter().any(|network| !network.meets(standing));
        let draws = battles.count() + (battles - self.atlas.highway).count();
        let deck = self.player.camp().deck_size();
        if !opens
            || !scope.orders.may_attack
            || !(draws..self.player.rules().spec.resupply.draw.into()).contains(&deck)
        {
            return None;
        }
        let mut schemes = Vec::new();
        for (at, unit) in self.units.iter().enumerate().filter(|(_, unit)| unit.gait.is_some()) {
            let (from, kind) = (unit.area, unit.face.kind);
            let needed = self.hostile.contains(from)
                || (self.atlas.cities.contains(from) && self.units_in(from).len() == 1);
            if needed || kind.is_rumour() || !scope.covers(Areas::only(from)) {
                continue;
            }
            self.reach(&self.party(from, at..at + 1), scope, |to, extra| {
                let cost = self.force(kind, Posture::Mobilized).worth + extra.map_or(0.0, |_| 1.0);
                let first = Order::March { units: at..at + 1, to, extra: extra.map(|e| e.0), overrun: false };
                let gain = 10.0 * self.site(to).enemy.solid - cost;
                schemes.extend(standing.contains(to).then(|| Scheme {
                    gain,
                    sources: Areas::only(from),
                    goal: to,
                    first,
                }));
            });
        }
        best(schemes, |scheme| scheme.gain)
    }
}
