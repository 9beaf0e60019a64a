//! The solitaire opponent's choices: a flowchart for each that matters, and standing orders for the rest.
//!
//! It sees only public facts. `rules::solo` holds the rules that it plays by, and `docs/solitaire.md` prints
//! the charts.

mod activation;
mod battle;
mod chart;
mod ground;
mod manual;
mod movement;
mod posture;
mod resupply;
mod standing_orders;
#[cfg(test)]
mod tests;
mod weighing;

use rand::SeedableRng;

pub(super) use manual::page;
use weighing::Best;

use super::BearTrap;
use super::action::{Action, Plain, Turning};
use super::pieces::Kind;
use super::player::{Intent, Player};
use super::rules::{Ask, Task};
use super::state::{Opponent, Phase};
use crate::game::scene::Panel;
use crate::game::{Rng, Viewpoint, words};

const END: Action = Action::Plain(Plain::End);

/// The opponent, looking at the table.
#[derive(Clone, Copy)]
pub(super) struct Mind<'a> {
    game: &'a BearTrap,
    opponent: &'a Opponent,
    /// For the steps that it takes just as a player would.
    player: Player<'a>,
    /// Once it has weighed the decision before it.
    best: Option<&'a Best>,
}

impl<'a> Mind<'a> {
    /// `None` unless the view is a solitaire opponent's.
    pub fn of(view: Viewpoint<'a, BearTrap>) -> Option<Self> {
        Some(Self {
            game: view.state,
            opponent: view.state.automaton(view.seat.into())?,
            player: view.into(),
            best: None,
        })
    }

    pub fn decide(self) -> Action {
        let (game, side, ask) = (self.game, self.opponent.side, self.player.ask());
        let follow = |chart: &chart::Chart<Action>, task: &Task| {
            let best = self.weigh(task);
            let (branch, action) = chart.walk(Mind { best: best.as_ref(), ..self });
            let posture = (*task == Task::Choose).then(|| posture::chart(side).walk(self).0);
            Action::Charted(posture.into_iter().chain([branch]).collect(), Box::new(action))
        };
        match &ask {
            _ if game.must_consider_reacting(side, &ask) => Action::Turn(Turning::Reaction),
            _ if !game.to_settle(self.player.table(), side, &ask).is_empty() => Action::Turn(Turning::Kinds),
            Ask::Task(Task::Choose | Task::Deploy) if self.opponent.turned.is_none() => {
                Action::Turn(Turning::Plans)
            }
            Ask::Task(task @ Task::Choose) => follow(&activation::CHART, task),
            Ask::Task(task @ Task::Activate) => follow(&movement::CHART, task),
            Ask::Task(task @ Task::Purchase(_)) => follow(&resupply::CHART, task),
            Ask::Task(task @ Task::Effect(_)) => {
                self.weigh(task).map_or_else(|| self.standing_order(&ask), |best| best.action)
            }
            Ask::Task(Task::Fight) => match game.battle.as_ref().map(|battle| battle.phase) {
                Some(Phase::Window) => Action::Turn(Turning::Challenge),
                Some(Phase::Challenged { .. }) => Action::Turn(Turning::Answer),
                _ => {
                    let (branch, action) = battle::CHART.walk(self);
                    Action::Charted(vec![branch], Box::new(action))
                }
            },
            _ => self.standing_order(&ask),
        }
    }

    /// Its best choice, if that is of this sort.
    fn best_if(self, is_of_sort: impl Fn(&Intent) -> bool) -> Option<Action> {
        self.best.filter(|best| is_of_sort(&best.intent)).map(|best| best.action.clone())
    }

    /// The action for an intent that names only public pieces, so that which token is taken does not matter.
    fn act(self, intent: &Intent) -> Option<Action> {
        self.player.plan(intent, &mut Rng::seed_from_u64(0)).ok().map(|plan| plan.action)
    }

    fn hand(self) -> usize {
        self.player.camp().hand.len().saturating_sub(self.player.camp().owed_discards)
    }

    /// Its counters, in place of the cards that it does not have.
    pub fn describe(self, panel: &mut Panel) {
        let (game, opponent) = (self.game, self.opponent);
        let fielded =
            |kind| std::iter::repeat_n(kind, game.rules.kind(kind).blocks - self.player.spare(kind));
        let fielded = words::tally(opponent.side.kinds().flat_map(fielded).map(Kind::name));
        let strategies = self.player.camp().strategy_added.saturating_sub(opponent.strategies);
        panel.hand = None;
        panel.details = vec![
            ("In the field, somewhere".to_owned(), fielded.join(", ")),
            ("Challenges left".to_owned(), game.challenges_left(opponent).to_string()),
            ("Strategy cards left".to_owned(), strategies.to_string()),
        ];
    }
}
