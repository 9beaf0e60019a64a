//! The battle chart, followed whenever the opponent must commit or pass.

use super::Mind;
use super::chart::{Chart, Fork, Otherwise};
use crate::titles::bear_trap::action::{Action, Plain, Turning};
use crate::titles::bear_trap::pieces::{Face, Kind, Posture};
use crate::titles::bear_trap::state::Stance;

pub const CHART: Chart<Action> = Chart {
    name: "battle",
    forks: &[
        Fork {
            name: "open-the-attack",
            ask: "Is it opening an attack, with a card for a Mobilized block in the area?",
            then: "commit that block",
            take: |mind| {
                mind.game.battle.as_ref().filter(|battle| battle.commits.is_empty())?;
                mind.commit(Place::Here, Posture::Mobilized, Cost::Card)
            },
        },
        Fork {
            name: "stronghold",
            ask: "Is its Stronghold in the area, uncommitted?",
            then: "commit it, with no card",
            take: |mind| {
                [Posture::Fortified, Posture::Mobilized, Posture::Disordered]
                    .into_iter()
                    .find_map(|posture| mind.commit(Place::Here, posture, Cost::Free))
            },
        },
        Fork {
            name: "fire-support",
            ask: "Is it attacking, with a face-down Soviet block next door?",
            then: "commit it as Fire Support, with no card",
            take: |mind| mind.commit(Place::NextDoor, Posture::FireSupport, Cost::Free),
        },
        Fork {
            name: "fortified",
            ask: "Has it a card to spend, and a face-down block in the area?",
            then: "commit it as Fortified",
            take: |mind| mind.commit(Place::Here, Posture::Fortified, Cost::Card),
        },
        Fork {
            name: "ambush",
            ask: "Has it a face-down Insurgent block in the area?",
            then: "commit it in Ambush, with no card",
            take: |mind| mind.commit(Place::Here, Posture::Ambush, Cost::Free),
        },
        Fork {
            name: "mobilized",
            ask: "Has it a card to spend, and a Mobilized block in the area?",
            then: "commit it",
            take: |mind| mind.commit(Place::Here, Posture::Mobilized, Cost::Card),
        },
        Fork {
            name: "ambush-next-door",
            ask: "Is it defending, with a card to spend and a face-down Insurgent block next door?",
            then: "commit it in Ambush",
            take: |mind| mind.commit(Place::NextDoor, Posture::Ambush, Cost::Card),
        },
        Fork {
            name: "last-stand",
            ask: "Has it a card to spend, and a Disordered block in the area?",
            then: "commit it",
            take: |mind| mind.commit(Place::Here, Posture::Disordered, Cost::Card),
        },
    ],
    otherwise: Otherwise { name: "nothing-left", then: "pass", take: |_| Action::Plain(Plain::Pass) },
};

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Here,
    NextDoor,
}

#[derive(Clone, Copy, PartialEq)]
enum Cost {
    Free,
    Card,
}

impl Mind<'_> {
    /// A block that can be committed in this posture, whatever kind it turns out to be.
    fn commit(self, place: Place, posture: Posture, cost: Cost) -> Option<Action> {
        let (game, table, battle) = (self.game, self.player.table(), self.game.battle.as_ref()?);

        if cost == Cost::Card && self.hand() == 0 {
            return None;
        }
        let mut own = game.blocks.iter().filter(|block| block.side == self.opponent.side);
        let block = own.find(|block| {
            let stands = match block.stance {
                Stance::Open(open) => open == posture,
                Stance::Chosen(token) => {
                    posture != Posture::Mobilized && table.possible(token).contains(posture)
                }
            };
            let affordable = |kind| {
                game.commit_cost(battle, block, Face { kind, posture })
                    .is_ok_and(|cards| cost == Cost::Card || cards.is_empty())
            };
            let near = if place == Place::Here {
                block.area == battle.area
            } else {
                game.rules.map.border(block.area, battle.area).is_some()
            };
            near && stands && {
                let kinds = game.could_be(table, block.token, posture);
                !kinds.is_empty() && Kind::all_in(kinds).all(affordable)
            }
        })?;
        Some(Action::Turn(Turning::Commit(block.token, posture)))
    }
}
