//! The Soviet sprint: run the deck down, open a highway, and draw past the deck's end in the same turn, so that
//! the Insurgents never get to cut it again. A lone block thrown at the enemy earns two cards by dying.

use super::atlas::Areas;
use super::hand::Purse;
use super::orders::{Order, Scheme, Scope};
use super::survey::Survey;
use super::weights::Weights;
use super::{END, best};
use crate::game::scene::AreaId;
use crate::titles::bear_trap::action::{AreaVerb, Plain};
use crate::titles::bear_trap::pieces::{Activation, Posture};
use crate::titles::bear_trap::player::{Intent, Player};
use crate::titles::bear_trap::rules::Task;

/// What is added to every attack once the deck's end is in reach.
const DARING: f32 = 5.0;

/// The sprint's answer; `None` where it plays as the standard bot does.
pub fn answer(player: Player<'_>, task: &Task, weights: &Weights) -> Option<Intent> {
    let (game, camp) = (player.game, player.camp());
    let in_reach = camp.deck_size() < game.rules.spec.resupply.draw.into();
    let daring = Weights { attack: DARING, ..*weights };
    let survey = || Survey::new(player, if in_reach { &daring } else { weights });
    if *task == Task::Choose && camp.awaited() > 0 {
        Some(Intent::Plain(Plain::Wait))
    } else if *task == Task::Choose {
        let survey = survey();
        let purse = Purse::new(&survey);
        if in_reach && !game.insecure_cities().is_empty() {
            survey.dash(&purse)
        } else {
            survey.resupply(&purse).map(|(_, resupply)| resupply)
        }
    } else if *task == Task::Activate && in_reach {
        survey().dash_order()
    } else if *task == Task::Battles && in_reach {
        // The highway must be open before the last card is drawn.
        let survey = survey();
        (survey.road() & survey.held & survey.hostile).iter().next().map(|area| AreaVerb::Fight.at(area))
    } else {
        None
    }
}

impl Survey<'_> {
    /// The network of highways that is easiest to clear, given the attacks under way.
    fn road(&self) -> Areas {
        let effort = |area: AreaId| match self.held.contains(area) {
            true => 1.0,
            false => 4.0 + self.site(area).enemy.standing.weight,
        };
        let ease = |network: &Areas| -(*network & self.hostile).iter().map(effort).sum::<f32>();
        best(self.atlas.networks.iter().copied(), ease).unwrap_or_default()
    }

    /// A Major activation, if it can attack every cut in the road.
    fn dash(&self, purse: &Purse<'_>) -> Option<Intent> {
        let (discards, orders) = self.player.game.terms(Activation::Major);
        let paid = purse.pay(purse.hand, discards)?;
        let goals: Areas =
            self.attacks(&Scope::new(&orders, purse, paid.left)).iter().map(|it| it.goal).collect();
        (self.road() & self.hostile)
            .is_subset(goals)
            .then_some(Intent::Activate(Activation::Major, paid.cards))
    }

    /// First an attack on each cut, then the sacrifices, then help for the attacks.
    fn dash_order(&self) -> Option<Intent> {
        let (purse, road) = (Purse::new(self), self.road());
        let scope =
            Scope::new(self.player.game.orders.as_ref().filter(|it| it.may_attack)?, &purse, purse.hand);
        let (mut attacks, cuts) = (self.attacks(&scope), (road & self.hostile) - self.held);
        attacks.retain(|attack| if cuts == Areas::EMPTY { road } else { cuts }.contains(attack.goal));
        let sacrifice = (cuts == Areas::EMPTY).then(|| self.sacrifice(&scope, road)).flatten();
        let scheme = sacrifice.or_else(|| best(attacks, |attack| attack.gain));
        let under_way = self.held.meets(self.hostile);
        scheme.map(|scheme| self.intent(scheme.first)).or(under_way.then_some(END))
    }

    /// The cheapest lone attack, while the battles under way might not draw past the deck's end.
    fn sacrifice(&self, scope: &Scope<'_>, road: Areas) -> Option<Scheme> {
        let (battles, standing) = (self.held & self.hostile, self.hostile - self.held);
        if battles.count() + (battles - road).count() > self.player.camp().deck_size() {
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
