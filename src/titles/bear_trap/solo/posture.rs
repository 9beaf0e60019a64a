//! The strategic posture charts, which say what the opponent cares about in this turn.

use super::Mind;
use super::chart::{Chart, Fork, Otherwise};
use crate::titles::bear_trap::bot::{SOLITAIRE, Weights};
use crate::titles::bear_trap::pieces::Side;

/// The Insurgents care most for new blocks until they have this many blocks on the map.
const GROWN: usize = 7;

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Defend,
    Secure,
    Hold,
    Hunt,
    Strike,
    Blockade,
    Grow,
    Harass,
}

pub const SOVIET: Chart<Aim> = Chart {
    name: "posture",
    forks: &[
        Fork {
            name: "defend",
            ask: "Is Kabul's garrison under two blocks, or under half the Insurgents within two areas?",
            then: "Defend",
            take: |mind| {
                let capital = mind.game.rules.capital;
                (mind.own(capital) < mind.near(Side::Insurgent, capital).div_ceil(2).max(2))
                    .then_some(Aim::Defend)
            },
        },
        Fork {
            name: "secure",
            ask: "Is a city unheld, or its highway cut?",
            then: "Secure",
            take: |mind| (!mind.game.insecure_cities().is_empty()).then_some(Aim::Secure),
        },
        Fork {
            name: "hold",
            ask: "Is Fatigue within 3 of its limit?",
            then: "Hold",
            take: |mind| (mind.game.fatigue + 3 >= mind.game.rules.spec.victory.fatigue).then_some(Aim::Hold),
        },
    ],
    otherwise: Otherwise { name: "hunt", then: "Hunt", take: |_| Aim::Hunt },
};

pub const INSURGENT: Chart<Aim> = Chart {
    name: "posture",
    forks: &[
        Fork {
            name: "strike",
            ask: "Has it more blocks within two areas of Kabul than the garrison has?",
            then: "Strike",
            take: |mind| {
                let capital = mind.game.rules.capital;
                (mind.near(Side::Insurgent, capital) > mind.enemies(capital)).then_some(Aim::Strike)
            },
        },
        Fork {
            name: "blockade",
            ask: "Would the next reshuffle win the game for the Soviets?",
            then: "Blockade",
            take: |mind| {
                let is_last = mind.game.progress + 1 >= mind.game.rules.spec.victory.progress;
                (is_last && mind.game.insecure_cities().is_empty()).then_some(Aim::Blockade)
            },
        },
        Fork {
            name: "grow",
            ask: "Has it fewer than seven blocks on the map?",
            then: "Grow",
            take: |mind| (mind.blocks().count() < GROWN).then_some(Aim::Grow),
        },
    ],
    otherwise: Otherwise { name: "harass", then: "Harass", take: |_| Aim::Harass },
};

pub fn chart(side: Side) -> &'static Chart<Aim> {
    side.pick(&SOVIET, &INSURGENT)
}

impl Mind<'_> {
    pub(super) fn aim(self) -> Aim {
        chart(self.opponent.side).walk(self).1
    }
}

impl Aim {
    pub fn weights(self, side: Side) -> Weights {
        let mut weights = Weights::of(SOLITAIRE, side);
        match self {
            Self::Defend | Self::Strike => weights.toward_capital *= 1.4,
            Self::Secure | Self::Blockade => weights.toward_highway *= 1.2,
            Self::Hold => weights.attack -= 2.0,
            Self::Grow => weights.recruit *= 1.3,
            Self::Hunt | Self::Harass => weights.attack += 0.7,
        }
        weights
    }
}
