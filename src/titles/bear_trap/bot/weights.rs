//! What the bot cares about, by style and side. The unit is about the worth of one Lashkar or DRAF.
//!
//! The standard weights were fitted in bot games, each side against the other. They only make sense together.

use crate::game::Style;
use crate::game::scene::AreaId;
use crate::titles::bear_trap::pieces::Side;

pub const STANDARD: Style = Style("standard");
/// The standard bot, but it gives up no question: it never waives, and leaves no notice.
const CAREFUL: Style = Style("careful");
/// Insurgents who throw everything at the capital; Soviets who only hunt.
const RUSH: Style = Style("rush");
/// Soviets who resupply whenever they may and hold the highway; Insurgents who only cut it.
const ROAD: Style = Style("road");
/// Never attacks: Insurgents who keep out of reach; Soviets who sit in the cities.
const HIDE: Style = Style("hide");
/// Races through its deck: Soviets to a reshuffle on a highway just cleared; Insurgents to one on a cut highway.
pub const SPRINT: Style = Style("sprint");
/// Soviets who attack more, and stake all on clearing the Insurgents' last areas; Insurgents who guard those.
pub const HUNT: Style = Style("hunt");

/// What a deep search starts from: `careful`, and sooner to add the strategy cards that promise most.
pub const KEEN: Style = Style("keen");

/// What the solitaire opponent starts from. As the Soviets it cannot picket with DRAF alone, or cross a mountain.
pub const SOLITAIRE: Style = Style("solitaire");

pub const STYLES: &[Style] = &[STANDARD, CAREFUL, RUSH, ROAD, HIDE, SPRINT, HUNT];

#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// Holding the city whose loss ends the game.
    pub capital: f32,
    /// Holding another city.
    pub city: f32,
    /// Holding part of the USSR; for the Soviets, ridding it of Insurgents.
    pub homeland: f32,
    /// Holding a provincial capital.
    pub village: f32,
    /// Standing on the highway, whether or not that decides a city's link.
    pub picket: f32,
    /// The last area that the Insurgents have in the country. Each of several is worth much less.
    pub refuge: f32,
    /// A step of Soviet progress.
    pub progress: f32,
    /// A point of Fatigue.
    pub fatigue: f32,
    /// A reshuffle that brings the Soviets no progress, as this side sees it.
    pub barren_reshuffle: f32,
    /// How much enemy losses count, against its own.
    pub spoils: f32,
    /// How likely it thinks the enemy to attack where they can win.
    pub caution: f32,
    /// What it multiplies its estimate of the enemy by: at the capital, where they will have picked their hand
    /// for the blow; wherever else it defends; and when it attacks.
    pub vigilance: f32,
    pub wariness: f32,
    pub respect: f32,
    /// The draw of the capital, of other cities and of the highway, on each point of impact.
    pub toward_capital: f32,
    pub toward_cities: f32,
    pub toward_highway: f32,
    /// The draw of enemy blocks anywhere.
    pub toward_enemy: f32,
    /// The impact beyond which a stack is drawn no harder.
    pub full_stack: f32,
    /// A card, in a hand of one. Each further card is worth less.
    pub card: f32,
    /// A point of impact raised or rallied.
    pub recruit: f32,
    /// A Mujahideen bought, beyond its impact.
    pub veteran: f32,
    /// Added to every strategy card played, every attack and every resupply.
    pub strategy: f32,
    pub attack: f32,
    pub resupply: f32,
    /// The chance that it redraws a useful card of its opening hand, to run through its deck sooner.
    pub haste: f32,
    /// What an order must gain to be worth an entry in the log.
    pub order: f32,
    /// The most that chance adds to a choice, so that the bot cannot be read.
    pub whim: f32,
    /// The most that chance adds to the promise of a strategy card, which is about 1.
    pub variety: f32,
    pub fancy: Fancy,
    /// Whether it plays the line of `sprint.rs`.
    pub sprints: bool,
    /// Whether it gives up questions to spare files.
    pub waives: bool,
}

/// A liking for a few areas, for no reason. It makes the bot's moods go to different places.
#[derive(Clone, Copy, Debug)]
pub struct Fancy {
    pub most: f32,
    pub seed: u32,
}

impl Fancy {
    pub fn of(self, area: AreaId) -> f32 {
        let lot = (self.seed ^ (area.index() as u32).wrapping_mul(0x9e37_79b9)).wrapping_mul(0x85eb_ca6b);
        let share = (lot >> 24) as f32 / 256.0;
        self.most * share * share * share * share
    }
}

const SOVIET: Weights = Weights {
    capital: 55.0,
    city: 9.1,
    homeland: 4.9,
    village: 0.4,
    picket: 2.1,
    refuge: 25.0,
    progress: 65.0,
    fatigue: 2.1,
    barren_reshuffle: -6.6,
    spoils: 0.64,
    caution: 0.3,
    vigilance: 1.5,
    wariness: 0.74,
    respect: 1.1,
    toward_capital: 0.12,
    toward_cities: 0.22,
    toward_highway: 0.72,
    toward_enemy: 0.12,
    full_stack: 5.7,
    card: 7.1,
    recruit: 1.4,
    veteran: 0.0,
    strategy: 2.3,
    attack: -2.1,
    resupply: 1.9,
    haste: 0.0,
    order: 0.4,
    whim: 0.5,
    variety: 4.0,
    fancy: Fancy { most: 0.0, seed: 0 },
    sprints: false,
    waives: true,
};

const INSURGENT: Weights = Weights {
    capital: 18.0,
    city: 8.7,
    homeland: 5.0,
    village: 0.13,
    picket: 0.3,
    progress: 20.0,
    fatigue: 2.9,
    barren_reshuffle: 3.8,
    spoils: 2.7,
    caution: 0.32,
    wariness: 0.98,
    respect: 1.1,
    toward_capital: 0.28,
    toward_cities: 0.22,
    toward_highway: 0.63,
    toward_enemy: 0.0,
    full_stack: 17.0,
    card: 5.7,
    recruit: 1.6,
    veteran: 0.5,
    strategy: 4.0,
    attack: -0.3,
    resupply: -0.29,
    order: 0.3,
    ..SOVIET
};

impl Weights {
    /// For a side whose blocks have so many times the impact that they seem to have.
    pub fn with_might(mut self, might: f32) -> Self {
        let Self { vigilance, wariness, respect, full_stack, .. } = &mut self;
        [vigilance, wariness, respect, full_stack].into_iter().for_each(|weight| *weight /= might);
        let Self { toward_capital, toward_cities, toward_highway, toward_enemy, .. } = &mut self;
        [toward_capital, toward_cities, toward_highway, toward_enemy]
            .into_iter()
            .for_each(|weight| *weight *= might);
        self
    }

    pub fn of(style: Style, side: Side) -> Self {
        let usual = side.pick(SOVIET, INSURGENT);
        let aimless =
            Self { toward_capital: 0.0, toward_cities: 0.0, toward_highway: 0.0, toward_enemy: 0.0, ..usual };
        let roadless = Self { progress: 0.0, picket: 0.0, barren_reshuffle: 0.0, ..aimless };
        match (style, side) {
            (RUSH, Side::Soviet) => Self { toward_enemy: 0.6, spoils: 3.0, attack: 1.0, ..roadless },
            (RUSH, Side::Insurgent) => Self {
                capital: 100.0,
                toward_capital: 2.0,
                city: 0.0,
                homeland: 0.0,
                spoils: 0.0,
                caution: 0.1,
                ..roadless
            },
            (ROAD, Side::Soviet) => Self {
                resupply: 1000.0,
                haste: 1.0,
                spoils: 0.0,
                village: 0.0,
                picket: 3.0,
                toward_enemy: 0.0,
                ..usual
            },
            (ROAD, Side::Insurgent) => Self {
                capital: 0.0,
                city: 0.0,
                homeland: 0.0,
                spoils: 0.0,
                picket: 1.0,
                toward_highway: 0.5,
                ..aimless
            },
            (SPRINT, Side::Soviet) => Self { sprints: true, haste: 1.0, ..usual },
            (SPRINT, Side::Insurgent) => Self { haste: 1.0, resupply: 5.0, barren_reshuffle: 20.0, ..usual },
            (HIDE, _) => Self { attack: f32::NEG_INFINITY, caution: 1.0, ..roadless },
            (HUNT, Side::Soviet) => Self { refuge: 400.0, attack: -0.5, spoils: 1.2, ..usual },
            (HUNT, Side::Insurgent) => Self { refuge: 50.0, ..usual },
            (SOLITAIRE, Side::Soviet) => Self {
                capital: 34.0,
                city: 19.0,
                homeland: 6.0,
                picket: 3.5,
                refuge: 17.0,
                progress: 47.0,
                fatigue: 2.7,
                barren_reshuffle: -2.0,
                spoils: 0.53,
                caution: 0.42,
                vigilance: 1.15,
                wariness: 0.66,
                respect: 0.87,
                toward_cities: 0.31,
                toward_highway: 0.98,
                toward_enemy: 0.19,
                full_stack: 4.2,
                attack: -1.5,
                order: 0.18,
                ..usual
            },
            (KEEN, _) => Self { waives: false, variety: 0.7, ..usual },
            (CAREFUL, _) => Self { waives: false, ..usual },
            _ => usual,
        }
    }
}
