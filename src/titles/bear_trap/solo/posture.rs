//! The strategic posture charts, which the activation and movement charts consult.

use super::Mind;
use super::chart::{Chart, Fork, Otherwise};
use crate::titles::bear_trap::pieces::Side;

/// The Insurgents keep out of fights until they have this many blocks on the map.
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
                (mind.own(capital) < mind.enemies_near(capital).div_ceil(2).max(2)).then_some(Aim::Defend)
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
            ask: "Can it reach Kabul with the odds?",
            then: "Strike",
            take: |mind| mind.assault([mind.game.rules.capital]).map(|_| Aim::Strike),
        },
        Fork {
            name: "blockade",
            ask: "Would the next reshuffle win the game for the Soviets?",
            then: "Blockade",
            take: |mind| mind.next_reshuffle_loses().then_some(Aim::Blockade),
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
    pub(super) fn next_reshuffle_loses(self) -> bool {
        let last = self.game.progress + 1 >= self.game.rules.spec.victory.progress;
        self.opponent.side == Side::Insurgent && last && self.game.insecure_cities().is_empty()
    }

    /// The mind, if its posture is one of these.
    pub(super) fn aiming(self, aims: &[Aim]) -> Option<Self> {
        aims.contains(&chart(self.opponent.side).walk(self).1).then_some(self)
    }
}
