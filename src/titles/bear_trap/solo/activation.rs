//! The activation chart: how the opponent spends its turn.

use super::chart::{Chart, Fork, Otherwise};
use super::posture::Aim;
use super::{END, Mind, movement};
use crate::game::{Position, Secrets};
use crate::titles::bear_trap::action::Action;
use crate::titles::bear_trap::pieces::{Activation, Card};
use crate::titles::bear_trap::player::Intent;
use crate::titles::bear_trap::rules::Task;

pub const CHART: Chart<Action> = Chart {
    name: "activation",
    forks: &[
        Fork {
            name: "crisis",
            ask: "Is it Defending, Striking or Blockading, with orders to give and cards to pay?",
            then: "the activation that gives the most orders",
            take: |mind| {
                let mind = mind.aiming(&[Aim::Defend, Aim::Strike, Aim::Blockade])?;
                let plans = [Activation::Major, Activation::Restricted, Activation::Essential]
                    .map(|a| mind.rehearse(a));
                plans
                    .into_iter()
                    .flatten()
                    .filter(|plan| plan.moves > 0)
                    .max_by_key(|plan| (plan.attacks, plan.moves))
                    .map(|plan| plan.action)
            },
        },
        Fork {
            name: "strategy-card",
            ask: "Does its bot card offer a strategy card that would do something?",
            then: "play it",
            take: |mind| {
                let card = mind.game.marked(mind.opponent).filter(|&card| mind.has_use_for(card))?;
                Some(Action::Play((*mind.player.camp().hand.first()?, card)))
            },
        },
        Fork {
            name: "short-of-cards",
            ask: "Has it under three cards, or are a third of its blocks Disordered?",
            then: "resupply, if it may",
            take: |mind| {
                let disordered = mind.blocks().filter(|block| block.is_disordered()).count();
                mind.resupply().filter(|_| mind.hand() < 3 || 3 * disordered >= mind.blocks().count())
            },
        },
        Fork {
            name: "attack",
            ask: "Would an Essential or a Major activation start a battle or overrun?",
            then: "the cheaper, unless Major starts more",
            take: |mind| {
                let plans =
                    [Activation::Major, Activation::Essential].map(|activation| mind.rehearse(activation));
                plans
                    .into_iter()
                    .flatten()
                    .filter(|plan| plan.attacks > 0)
                    .max_by_key(|plan| plan.attacks)
                    .map(|plan| plan.action)
            },
        },
        Fork {
            name: "build-up",
            ask: "Is it Growing, or Soviet with every city and highway secure?",
            then: "resupply, if it may",
            take: |mind| mind.aiming(&[Aim::Grow, Aim::Hold, Aim::Hunt])?.resupply(),
        },
        Fork {
            name: "manoeuvre",
            ask: "Would a Restricted activation move a group, or give orders in several areas?",
            then: "Restricted",
            take: |mind| {
                mind.rehearse(Activation::Restricted)
                    .filter(|plan| plan.moves > 0 || plan.areas > 1)
                    .map(|plan| plan.action)
            },
        },
        Fork { name: "rest", ask: "May it resupply?", then: "resupply", take: |mind| mind.resupply() },
    ],
    // Whenever it may not take an Urgent turn, it may resupply.
    otherwise: Otherwise {
        name: "bide-time",
        then: "Urgent",
        take: |_| Action::Activate(Activation::Urgent, Vec::new()),
    },
};

/// What the movement chart would do with an activation.
struct Rehearsal {
    action: Action,
    /// How many areas would have blocks move.
    moves: usize,
    areas: usize,
    /// How many moves would enter an enemy area that it had no block in.
    attacks: usize,
}

impl Mind<'_> {
    fn resupply(self) -> Option<Action> {
        let cards = vec![Card::BLANK; self.game.resupply_cost(self.opponent.side)];
        let empties_deck = usize::from(self.game.rules.spec.resupply.draw) > self.player.camp().deck_size();
        let unwise = empties_deck && self.next_reshuffle_loses() && self.game.may_hurry(self.opponent.side);
        self.act(&Intent::Resupply(cards)).filter(|_| !self.player.camp().just_resupplied && !unwise)
    }

    fn rehearse(self, activation: Activation) -> Option<Rehearsal> {
        let (side, secrets) = (self.opponent.side, Secrets::default());
        let action =
            self.act(&Intent::Activate(activation, vec![Card::BLANK; self.game.terms(activation).0]))?;
        let mut position = Position { state: self.game.clone(), table: self.player.table().clone() };
        let (mut next, mut attacks, mut origins) = (action.clone(), 0, Vec::new());
        while next != END && position.state.ending.is_none() {
            position.apply(side.seat(), &next, None, false).ok()?;
            let mind = Mind::of(position.view(side.seat(), &secrets))?;
            next = if mind.game.agenda.last() == Some(&Task::Activate) {
                movement::chart(side).walk(mind).1
            } else {
                END
            };
            if let Action::Move { blocks, .. } | Action::Fly { blocks, .. } = &next {
                origins.extend(mind.game.block(side, blocks[0]).map(|block| block.area));
            }
            let fresh = |&to: &_| mind.enemies(to) > 0 && mind.own(to) == 0;
            attacks +=
                usize::from(matches!(&next, Action::Move { path, .. } if path.last().is_some_and(fresh)));
        }
        origins.sort_unstable();
        origins.dedup();
        let areas = position.state.orders.map_or(0, |orders| orders.areas.len());
        Some(Rehearsal { action, moves: origins.len(), areas, attacks })
    }
}
