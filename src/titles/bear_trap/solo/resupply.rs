//! The resupply chart, followed again after each purchase.

use super::chart::{Chart, Fork, Otherwise};
use super::{END, Mind};
use crate::game::scene::AreaId;
use crate::titles::bear_trap::action::{Action, AreaVerb};
use crate::titles::bear_trap::pieces::Kind;
use crate::titles::bear_trap::player::Intent;
use crate::titles::bear_trap::rules::Task;

/// It buys nothing that would leave it fewer cards than this.
const CARDS_KEPT: usize = 3;

pub const CHART: Chart<Action> = Chart {
    name: "resupply",
    forks: &[
        Fork {
            name: "man-the-cities",
            ask: "Is it Soviet, with over three cards, and a city that has had no block?",
            then: "buy a DRAF for the emptiest",
            take: |mind| {
                let mut cities: Vec<_> = mind.player.map().cities().collect();
                cities.sort_by_key(|&city| mind.own(city));
                mind.buy(Kind::Draf, cities).filter(|_| mind.hand() > CARDS_KEPT)
            },
        },
        Fork {
            name: "mujahideen",
            ask: "Is it Insurgent, with half its Lashkar in the field, and three cards left after paying?",
            then: "recruit a Mujahideen for its largest force",
            take: |mind| {
                let (rules, area) = (&mind.game.rules, mind.game.muster_point(mind.opponent.side)?);
                let levied = 2 * mind.player.spare(Kind::Lashkar) <= rules.kind(Kind::Lashkar).blocks;
                let rich = mind.hand() >= CARDS_KEPT + usize::from(rules.spec.resupply.mujahideen);
                mind.purchase(Intent::At(AreaVerb::Recruit, area)).filter(|_| levied && rich)
            },
        },
        Fork {
            name: "levy",
            ask: "Is it Insurgent, with a Lashkar to raise and a village to raise it in?",
            then: "raise it: on the highway first, then with other blocks",
            take: |mind| {
                let map = mind.player.map();
                let mut villages: Vec<_> = map.areas().filter(|&area| map.is_capital(area)).collect();
                villages.sort_by_key(|&area| (!map.is_on_highway(area), mind.own(area) == 0, mind.lot(area)));
                mind.buy(Kind::Lashkar, villages)
            },
        },
    ],
    otherwise: Otherwise { name: "done", then: "buy no more", take: |_| END },
};

impl Mind<'_> {
    /// Buys a block in the first of these areas where it may.
    fn buy(self, kind: Kind, areas: Vec<AreaId>) -> Option<Action> {
        areas
            .into_iter()
            .filter(|_| kind.side() == self.opponent.side)
            .find_map(|area| self.purchase(Intent::Buy(kind, area)))
    }

    fn purchase(self, intent: Intent) -> Option<Action> {
        let task = self.game.agenda.last().filter(|task| matches!(task, Task::Purchase(_)))?;
        self.player.answers(task).intents.contains(&intent).then(|| self.act(&intent)).flatten()
    }
}
