//! The movement chart, followed again after each order until it ends the activation.

use super::chart::{Chart, Fork, Otherwise};
use super::{END, Mind};
use crate::game::scene::AreaId;
use crate::titles::bear_trap::action::Action;
use crate::titles::bear_trap::player::{Intent, Move};

pub const CHART: Chart<Action> = Chart {
    name: "movement",
    forks: &[
        Fork {
            name: "overrun",
            ask: "Is its best order an overrun?",
            then: "overrun",
            take: |mind| mind.best_if(|it| matches!(it, Intent::Move(Move { overrun: true, .. }))),
        },
        Fork {
            name: "join-the-attack",
            ask: "Does its best order add blocks to an attack that it has begun?",
            then: "send them",
            take: |mind| mind.best_move_if(|to| mind.enemies(to) > 0 && mind.own(to) > 0),
        },
        Fork {
            name: "attack",
            ask: "Does its best order begin an attack?",
            then: "attack",
            take: |mind| mind.best_move_if(|to| mind.enemies(to) > 0),
        },
        Fork {
            name: "garrison",
            ask: "Does its best order bring blocks to a city or to the USSR?",
            then: "send them, by air if that is better",
            take: |mind| mind.best_move_if(|to| mind.player.map().is_prize(to)),
        },
        Fork {
            name: "take-the-road",
            ask: "Does its best order bring blocks onto the highway?",
            then: "send them",
            take: |mind| mind.best_move_if(|to| mind.player.map().is_on_highway(to)),
        },
        Fork {
            name: "regroup",
            ask: "Does its best order bring blocks nearer their goal, or out of danger?",
            then: "move them",
            take: |mind| mind.best_move_if(|_| true),
        },
        Fork {
            name: "dig-in",
            ask: "Would a block gain by lying face down, to defend or to give Fire Support?",
            then: "lay it face down",
            take: |mind| mind.best_if(|it| matches!(it, Intent::Posture { .. })),
        },
    ],
    otherwise: Otherwise { name: "done", then: "end the activation", take: |_| END },
};

impl Mind<'_> {
    fn best_move_if(self, suits: impl Fn(AreaId) -> bool) -> Option<Action> {
        self.best_if(|it| matches!(*it, Intent::Move(Move { to, .. }) | Intent::Fly { to, .. } if suits(to)))
    }
}
