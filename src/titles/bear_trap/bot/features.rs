//! What the search judges a position by. Changing these calls for fitting `judge.json` again.
//!
//! None names an area or a card, so they mean something under an edited ruleset too.

use super::atlas::Areas;
use super::best;
use super::clock::security;
use super::force::chance;
use super::survey::Survey;
use super::weights::{STANDARD, Weights};
use crate::game::Known;
use crate::game::scene::AreaId;
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::pieces::{Posture, Side};
use crate::titles::bear_trap::player::Player;

pub fn features(game: &BearTrap, known: Known<'_>) -> Vec<f32> {
    let weights = Side::BOTH.map(|side| Weights::of(STANDARD, side));
    let [soviets, insurgents] =
        Side::BOTH.map(|side| Survey::new(Player { game, side, known }, &weights[side.seat().index()]));
    let (atlas, victory, capital) = (&soviets.atlas, &game.rules.spec.victory, game.rules.capital);
    let to_go = |limit: u8, now: u8| f32::from(limit.saturating_sub(now).max(1));
    let (steps, fatigue) = (to_go(victory.progress, game.progress), to_go(victory.fatigue, game.fatigue));
    let spare_reshuffles = to_go(victory.reshuffles, game.reshuffles) - steps;

    let defence = |area: AreaId| 2.0 + insurgents.site(area).own.strength(insurgents.hand);
    let effort = |network: &Areas| (*network & insurgents.held).iter().map(defence).sum::<f32>();
    let road = best(atlas.networks.iter().copied(), |network| -effort(network)).unwrap_or_default();
    let cuts = road & insurgents.held;
    let firmest = cuts.iter().map(|area| defence(area) - insurgents.site(area).threat).fold(-4.0, f32::max);
    let gaps = (road - soviets.held - cuts).iter().filter(|&area| soviets.site(area).threat > 0.0).count();
    let lead = |area| (soviets.site(area).threat - soviets.reach_in(area)).clamp(-8.0, 8.0) / 4.0;
    let weakest = |areas: Areas| areas.iter().map(lead).fold(-2.0, f32::max);
    let (secure, soviets_move) = (game.insecure_cities().is_empty(), game.active == Side::Soviet);

    let mut all = vec![
        f32::from(soviets_move),
        1.0 / game.turn.max(1) as f32,
        f32::from(steps == 1.0),
        f32::from(steps == 2.0),
        fatigue / 4.0,
        2.0 / fatigue,
        spare_reshuffles.clamp(-1.0, 6.0) / 3.0,
        f32::from(spare_reshuffles == 0.0),
        f32::from(soviets.clock.too_late),
        f32::from(game.grounded),
        game.mines.len() as f32 / 2.0,
        game.prizes_held().len() as f32,
        (atlas.cities - soviets.held).count() as f32,
        f32::from(secure),
        2.0 * security(atlas, insurgents.held),
        cuts.count().min(5) as f32 / 2.0,
        effort(&road).min(30.0) / 10.0,
        firmest.min(8.0) / 4.0,
        gaps.min(6) as f32 / 3.0,
        weakest(road & soviets.held & atlas.afghanistan),
        weakest(atlas.cities - Areas::only(capital)),
        lead(capital),
        3.0 * soviets.danger(capital, soviets.reach_in(capital)),
        soviets.site(capital).own.weight / 8.0,
        (atlas.prizes - atlas.cities).iter().filter(|&area| soviets.site(area).threat > 0.0).count() as f32
            / 2.0,
        (game.prizes_held().len() as f32 / fatigue).min(1.0),
    ];
    all.extend(insurgents.survival());
    for survey in [&soviets, &insurgents] {
        let (camp, draw) = (survey.player.camp(), usize::from(game.rules.spec.resupply.draw));
        let can_reshuffle = camp.deck_size() < draw && !camp.just_resupplied;
        all.push(f32::from(can_reshuffle && secure && game.active == survey.side));
        all.push(f32::from(can_reshuffle));
        all.push(f32::from(game.may_hurry(survey.side)));
        all.push(survey.player.spare(survey.side.levy()) as f32 / 6.0);
        all.extend(survey.strengths());
    }
    all
}

impl Survey<'_> {
    /// The impact that the bot's hand can commit in an area. Cards on their way count for a little.
    fn reach_in(&self, area: AreaId) -> f32 {
        let (mut hand, rules) = (self.cards, self.player.rules());
        let now: f32 =
            self.units_in(area).iter().map(|it| hand.commit(rules, it.face.kind, it.face.posture)).sum();
        let awaited = self.site(area).own.strength(self.player.camp().awaited() as f32);
        now + (awaited - self.site(area).own.free_impact) / 2.0
    }

    /// How near the Insurgents are to being driven from the country, or from the prizes that they hold.
    fn survival(&self) -> [f32; 9] {
        let (refuges, prizes) = (self.held & self.atlas.afghanistan, self.held & self.atlas.prizes);
        let hold = |area| match self.site(area).threat {
            0.0 => 1.0,
            threat => chance(self.side, self.reach_in(area), threat),
        };
        let fall: f32 = refuges.iter().map(|area| 1.0 - hold(area)).product();
        let real: f32 = refuges.iter().map(|area| self.site(area).own.real).sum();
        [
            f32::from(refuges.count() == 1),
            2.0 / refuges.count().max(1) as f32,
            2.0 / (1.0 + real),
            2.0 * fall,
            2.0 * fall * f32::from(self.player.game.active != self.side),
            refuges.iter().filter(|&area| self.site(area).threat <= 0.0).count().min(2) as f32 / 2.0,
            prizes.iter().map(hold).sum(),
            (refuges & self.atlas.highway).iter().map(hold).sum::<f32>() / 2.0,
            (self.atlas.capitals - self.hostile).count() as f32 / 6.0,
        ]
    }

    fn strengths(&self) -> [f32; 21] {
        let (rules, camp, hand) = (self.player.rules(), self.player.camp(), self.player.hand());
        let cards = |test: &dyn Fn(_) -> bool| hand.iter().filter(|&&card| test(card)).count() as f32;
        let weight = |test: &dyn Fn(Posture) -> bool| {
            self.units.iter().filter(|it| test(it.face.posture)).map(|it| it.moved.weight).sum::<f32>()
        };
        let sum = |figure: &dyn Fn(AreaId) -> f32| self.held.iter().map(figure).sum::<f32>();
        let size = camp.hand_size().saturating_sub(camp.owed_discards) as f32;
        let peril = |area| self.danger(area, self.reach_in(area)) * self.site(area).own.defeat();
        [
            size / 4.0,
            2.0 / (1.0 + size),
            camp.deck_size() as f32 / 15.0,
            4.0 / (4 + camp.deck_size()) as f32,
            f32::from(camp.just_resupplied),
            cards(&|card| rules.strategy(card).is_some()),
            cards(&|card| rules.reaction(card).is_some()),
            cards(&|card| rules.card(card).challenge),
            weight(&|_| true) / 15.0,
            weight(&|posture| posture == Posture::Disordered) / 6.0,
            weight(&|posture| matches!(posture, Posture::Fortified | Posture::Ambush)) / 6.0,
            weight(&|posture| posture == Posture::FireSupport) / 6.0,
            sum(&|area| self.site(area).own.real) / 8.0,
            sum(&|area| self.site(area).own.blocks - self.site(area).own.real) / 3.0,
            self.held.count() as f32 / 6.0,
            (self.held & self.atlas.highway).count() as f32 / 4.0,
            sum(&|area| self.site(area).value) / 50.0,
            sum(&|area| self.site(area).draw * self.site(area).own.weight) / 8.0,
            sum(&peril),
            self.held.iter().map(|area| self.reach_in(area)).fold(0.0, f32::max) / 6.0,
            self.held.iter().map(|area| self.site(area).own.weight).fold(0.0, f32::max) / 8.0,
        ]
    }
}
