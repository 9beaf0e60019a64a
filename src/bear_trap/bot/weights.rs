//! What the bot cares about, by style and side. The unit is about the worth of one Lashkar or DRAF.

use crate::bear_trap::pieces::Side;
use crate::game::Style;

const STANDARD: Style = Style("standard");
/// Insurgents who throw everything at the capital; Soviets who only hunt.
const RUSH: Style = Style("rush");
/// Soviets who resupply whenever they may and hold the highway; Insurgents who only cut it.
const ROAD: Style = Style("road");
/// Never attacks: Insurgents who keep out of reach; Soviets who sit in the cities.
const HIDE: Style = Style("hide");

pub const STYLES: &[Style] = &[STANDARD, RUSH, ROAD, HIDE];

#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// Holding the city whose loss ends the game.
    pub capital: f32,
    /// Holding another city or, for the Insurgents, part of the USSR.
    pub city: f32,
    /// Holding a provincial capital.
    pub village: f32,
    /// Standing on the highway, whether or not that decides a city's link.
    pub picket: f32,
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
    /// What an order must gain to be worth an entry in the log.
    pub order: f32,
    /// The most that chance adds to a choice, so that the bot cannot be read.
    pub whim: f32,
}

const SOVIET: Weights = Weights {
    capital: 110.0,
    city: 7.2,
    village: 0.5,
    picket: 1.3,
    progress: 50.0,
    fatigue: 2.6,
    barren_reshuffle: -4.4,
    spoils: 0.77,
    caution: 0.33,
    vigilance: 1.6,
    wariness: 0.8,
    respect: 1.2,
    toward_capital: 0.13,
    toward_cities: 0.26,
    toward_highway: 0.7,
    toward_enemy: 0.09,
    full_stack: 6.0,
    card: 5.3,
    recruit: 1.2,
    veteran: 0.0,
    strategy: 2.5,
    attack: -1.5,
    resupply: 1.4,
    order: 0.46,
    whim: 0.5,
};

const INSURGENT: Weights = Weights {
    capital: 19.0,
    city: 6.9,
    village: 0.13,
    picket: 0.29,
    progress: 19.0,
    fatigue: 3.5,
    barren_reshuffle: 3.1,
    spoils: 2.4,
    caution: 0.32,
    wariness: 0.84,
    respect: 1.1,
    toward_capital: 0.26,
    toward_cities: 0.36,
    toward_highway: 0.29,
    toward_enemy: 0.0,
    full_stack: 19.0,
    card: 4.4,
    recruit: 1.1,
    veteran: 0.74,
    strategy: 3.5,
    attack: -0.63,
    resupply: 0.08,
    order: 0.3,
    ..SOVIET
};

impl Weights {
    pub fn of(style: Style, side: Side) -> Self {
        let usual = side.pick(SOVIET, INSURGENT);
        let aimless =
            Self { toward_capital: 0.0, toward_cities: 0.0, toward_highway: 0.0, toward_enemy: 0.0, ..usual };
        let roadless = Self { progress: 0.0, picket: 0.0, barren_reshuffle: 0.0, ..aimless };
        match (style, side) {
            (RUSH, Side::Soviet) => Self { toward_enemy: 0.6, spoils: 3.0, attack: 1.0, ..roadless },
            (RUSH, Side::Insurgent) => {
                Self { capital: 100.0, toward_capital: 2.0, city: 0.0, spoils: 0.0, caution: 0.1, ..roadless }
            }
            (ROAD, Side::Soviet) => {
                Self { resupply: 1000.0, spoils: 0.0, village: 0.0, picket: 3.0, toward_enemy: 0.0, ..usual }
            }
            (ROAD, Side::Insurgent) => {
                Self { capital: 0.0, city: 0.0, spoils: 0.0, picket: 1.0, toward_highway: 0.5, ..aimless }
            }
            (HIDE, _) => Self { attack: f32::NEG_INFINITY, caution: 1.0, ..roadless },
            _ => usual,
        }
    }
}
