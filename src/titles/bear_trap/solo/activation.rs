//! The activation chart: how the opponent spends its turn.

use super::chart::{Chart, Fork, Otherwise};
use crate::titles::bear_trap::action::Action;
use crate::titles::bear_trap::pieces::Activation::{Essential, Major, Restricted, Urgent};
use crate::titles::bear_trap::player::Intent;

pub const CHART: Chart<Action> = Chart {
    name: "activation",
    forks: &[
        Fork {
            name: "strategy-card",
            ask: "Does its bot card offer a strategy card that gains more than any other turn?",
            then: "play it",
            take: |mind| mind.best_if(|it| matches!(it, Intent::Play(_))),
        },
        Fork {
            name: "rest",
            ask: "Would a resupply gain more than any activation?",
            then: "resupply",
            take: |mind| mind.best_if(|it| matches!(it, Intent::Resupply(_))),
        },
        Fork {
            name: "offensive",
            ask: "Are its orders in up to six areas worth two cards?",
            then: "Major",
            take: |mind| mind.best_if(|it| matches!(it, Intent::Activate(Major, _))),
        },
        Fork {
            name: "manoeuvre",
            ask: "Do peaceful orders in up to three areas gain most for one card?",
            then: "Restricted",
            take: |mind| mind.best_if(|it| matches!(it, Intent::Activate(Restricted, _))),
        },
        Fork {
            name: "thrust",
            ask: "Are the orders of one area worth a card?",
            then: "Essential",
            take: |mind| mind.best_if(|it| matches!(it, Intent::Activate(Essential, _))),
        },
    ],
    // Whenever it may not take an Urgent turn, it may resupply.
    otherwise: Otherwise {
        name: "bide-time",
        then: "Urgent",
        take: |_| Action::Activate(Urgent, Vec::new()),
    },
};
