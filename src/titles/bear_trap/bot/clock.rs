//! The race against the reshuffles: what the highway, Fatigue and the next reshuffle are worth just now.

use super::atlas::{Areas, Atlas};
use super::weights::Weights;
use crate::titles::bear_trap::pieces::Side;
use crate::titles::bear_trap::player::Player;
use crate::titles::bear_trap::ruleset::MAX_AREAS;

/// The worth of winning the game; losing it costs as much.
pub const VICTORY: f32 = 200.0;
/// What is left of the Soviets' hope of a clear highway for each area that they must first clear.
const PER_CUT: f32 = 0.45;
/// By the number of such areas.
const HOPES: [f32; MAX_AREAS + 1] = {
    let (mut hopes, mut cuts) = ([1.0; _], 1);
    while cuts <= MAX_AREAS {
        hopes[cuts] = hopes[cuts - 1] * PER_CUT;
        cuts += 1;
    }
    hopes
};

#[derive(Clone, Copy)]
pub struct Clock {
    /// A point of Fatigue, as a loss to the Soviets or a gain to the Insurgents.
    pub fatigue: f32,
    /// The next step of progress, likewise.
    pub progress: f32,
    /// A clear highway, given how near the next reshuffle is.
    pub highway: f32,
    /// Too few reshuffles are left for progress to win. The Soviets can only win by clearing the country.
    pub too_late: bool,
}

impl Clock {
    pub fn read(player: Player<'_>, weights: &Weights) -> Self {
        let (game, spec) = (player.game, &player.rules().spec);
        let steps = spec.victory.progress.saturating_sub(game.progress).max(1);
        let too_late = steps > spec.victory.reshuffles.saturating_sub(game.reshuffles);
        let progress = if too_late { 0.0 } else { weights.progress * (0.6 + 1.0 / f32::from(steps)) };
        let nearness = |side: Side| {
            let resupplies = game.camps[side].deck_size() / usize::from(spec.resupply.draw.max(1));
            side.pick(1.0, 0.6) / (1.0 + resupplies as f32)
        };
        let to_go = f32::from(spec.victory.fatigue.saturating_sub(game.fatigue).max(1));
        // A draw is a loss for both, so Soviets who cannot win by progress stop counting the cost.
        let care = if too_late && player.side == Side::Soviet { 0.1 } else { 0.8 + 1.5 / to_go };
        Self {
            fatigue: weights.fatigue * care,
            progress,
            highway: progress * nearness(Side::Soviet).max(nearness(Side::Insurgent)),
            too_late,
        }
    }

    /// What it is worth to the player to bring on a reshuffle as the map stands.
    pub fn reshuffle(&self, player: Player<'_>, weights: &Weights) -> f32 {
        let (game, victory) = (player.game, &player.rules().spec.victory);
        let (for_soviets, secure) = (player.side.pick(1.0, -1.0), game.insecure_cities().is_empty());
        let weariness = game.prizes_held().len();
        if secure && game.progress + 1 >= victory.progress {
            for_soviets * VICTORY
        } else if game.reshuffles + 1 >= victory.reshuffles {
            -VICTORY / 4.0
        } else if usize::from(game.fatigue) + weariness >= victory.fatigue.into() {
            -for_soviets * VICTORY
        } else if self.too_late {
            -weights.barren_reshuffle.abs() - for_soviets * self.fatigue * weariness as f32
        } else {
            let worth = if secure { for_soviets * self.progress } else { weights.barren_reshuffle };
            let worth = worth - for_soviets * self.fatigue * weariness as f32;
            // A bad reshuffle can only be put off while there are cards to play in the meantime.
            let patience =
                player.camp().hand_size() as f32 / f32::from(player.rules().spec.cards.hand.max(1));
            if worth < 0.0 { worth * patience.min(1.0) } else { worth }
        }
    }
}

/// From 0 to 1, how near the Soviets are to linking the cities when Insurgents stand in these areas.
///
/// Their best network counts most, but a cut that only takes away a choice counts too.
pub fn security(atlas: &Atlas, insurgents: Areas) -> f32 {
    let (mut best, mut sum) = (0.0f32, 0.0);
    for &network in &atlas.networks {
        let hope = HOPES[(network & insurgents).count()];
        (best, sum) = (best.max(hope), sum + hope);
    }
    0.7 * best + 0.3 * sum / atlas.networks.len().max(1) as f32
}
