//! The movement charts, followed again after each order until one ends the activation.

use super::END;
use super::chart::{Chart, Fork, Otherwise};
use super::posture::Aim;
use crate::titles::bear_trap::action::Action;
use crate::titles::bear_trap::pieces::Side;

const JOIN: Fork<Action> = Fork {
    name: "join-the-attack",
    ask: "Has it begun an attack that still lacks the odds?",
    then: "send the largest group in reach",
    take: |mind| mind.game.contested().into_iter().find_map(|area| mind.join(area, 0)),
};

const MAKE_SURE: Fork<Action> = Fork {
    name: "make-sure",
    ask: "Has it begun an attack with no block to spare?",
    then: "send one more",
    take: |mind| mind.game.contested().into_iter().find_map(|area| mind.join(area, 1)),
};

const OVERRUN: Fork<Action> = Fork {
    name: "overrun",
    ask: "Can a group overrun, whatever its blocks are?",
    then: "overrun",
    take: |mind| mind.overrun(),
};

const DONE: Otherwise<Action> = Otherwise { name: "done", then: "end the activation", take: |_| END };

pub const SOVIET: Chart<Action> = Chart {
    name: "movement",
    forks: &[
        JOIN,
        Fork {
            name: "relieve-the-capital",
            ask: "Is it Defending?",
            then: "send the nearest spare blocks to Kabul, by air if they can",
            take: |mind| mind.aiming(&[Aim::Defend])?.reinforce(mind.game.rules.capital),
        },
        Fork {
            name: "clear-the-road",
            ask: "Can it attack, with the odds, Insurgents in a city, in the USSR or on the highway?",
            then: "attack those that cut off the most",
            take: |mind| mind.assault(mind.roadblocks()),
        },
        Fork {
            name: "garrison",
            ask: "Is a city short of its garrison?",
            then: "send the nearest spare blocks",
            take: |mind| mind.undermanned().into_iter().find_map(|city| mind.reinforce(city)),
        },
        MAKE_SURE,
        OVERRUN,
        Fork {
            name: "picket",
            ask: "Is a provincial capital on the highway empty, and in reach of a spare block?",
            then: "send one there",
            take: |mind| mind.picket(),
        },
        Fork {
            name: "close-in",
            ask: "Is it Securing, with spare blocks away from the worst roadblock?",
            then: "move the largest group towards it",
            take: |mind| mind.aiming(&[Aim::Secure])?.close_in(*mind.roadblocks().first()?),
        },
        Fork {
            name: "hunt",
            ask: "Is it Hunting, with the odds against any Insurgents?",
            then: "attack the smallest force",
            take: |mind| mind.aiming(&[Aim::Hunt])?.assault(mind.enemy_areas()),
        },
        Fork {
            name: "deploy",
            ask: "Has it blocks in the USSR?",
            then: "send them to the city with the fewest",
            take: |mind| mind.deploy(),
        },
        Fork {
            name: "dig-in",
            ask: "Is a block standing in Afghanistan, in a city or within two areas of the enemy?",
            then: "lay it face down",
            take: |mind| mind.dig_in(),
        },
    ],
    otherwise: DONE,
};

pub const INSURGENT: Chart<Action> = Chart {
    name: "movement",
    forks: &[
        JOIN,
        Fork {
            name: "storm-the-capital",
            ask: "Is it Striking?",
            then: "attack Kabul",
            take: |mind| mind.assault([mind.game.rules.capital]),
        },
        Fork {
            name: "blockade",
            ask: "Is it Blockading?",
            then: "move onto the highway to cut a city off, with an extra discard if need be",
            take: |mind| mind.aiming(&[Aim::Blockade])?.cut_the_road(),
        },
        OVERRUN,
        Fork {
            name: "seize",
            ask: "Is it Harassing, with the odds against a city or an area of the USSR?",
            then: "take the weakest",
            take: |mind| mind.aiming(&[Aim::Harass])?.assault(mind.prizes()),
        },
        Fork {
            name: "raid",
            ask: "Has it the odds against any Soviets?",
            then: "attack the smallest force",
            take: |mind| mind.assault(mind.enemy_areas()),
        },
        MAKE_SURE,
        Fork {
            name: "cut-the-road",
            ask: "Would the Soviets make progress at a reshuffle, or after clearing one area?",
            then: "move a group onto the highway, to cut a city off",
            take: |mind| mind.cut_the_road(),
        },
        Fork {
            name: "gather",
            ask: "Can a group of one or two reach a larger force?",
            then: "join the largest",
            take: |mind| mind.gather(),
        },
        Fork {
            name: "mass",
            ask: "Is it Harassing, with spare blocks away from the weakest Soviet city?",
            then: "move the largest group towards it",
            take: |mind| mind.aiming(&[Aim::Harass])?.close_in(mind.weakest_city()?),
        },
        Fork {
            name: "lie-low",
            ask: "Is a block standing in Afghanistan, in a city or within two areas of the enemy?",
            then: "lay it face down",
            take: |mind| mind.dig_in(),
        },
    ],
    otherwise: DONE,
};

pub fn chart(side: Side) -> &'static Chart<Action> {
    side.pick(&SOVIET, &INSURGENT)
}
