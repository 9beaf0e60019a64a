//! The resupply chart, followed again after each purchase.

use super::END;
use super::chart::{Chart, Fork, Otherwise};
use crate::titles::bear_trap::action::{Action, AreaVerb};
use crate::titles::bear_trap::player::Intent;

pub const CHART: Chart<Action> = Chart {
    name: "resupply",
    forks: &[
        Fork {
            name: "mujahideen",
            ask: "Is a Mujahideen worth its cards, and more than a levy?",
            then: "recruit one where it gains most",
            take: |mind| mind.best_if(|it| matches!(it, Intent::At(AreaVerb::Recruit, _))),
        },
        Fork {
            name: "levy",
            ask: "Is another DRAF or Lashkar worth its price, with three cards left after paying?",
            then: "raise it where it gains most",
            take: |mind| mind.best_if(|it| matches!(it, Intent::Buy(..))),
        },
    ],
    otherwise: Otherwise { name: "done", then: "buy no more", take: |_| END },
};
