//! The bot, which plays either side from that seat's view and remembers nothing between decisions.
//!
//! It looks one turn ahead. A [`Survey`] puts a value on having a force in each area, from what the area is
//! worth, what the enemy could bring against it and how near it is to the bot's goals. Every choice is then
//! priced by the values that it changes, less the cards that it costs. A style is a set of [`Weights`].

mod atlas;
mod attack;
mod battle;
mod candidates;
mod chores;
mod clock;
mod enemy;
mod features;
mod force;
mod hand;
mod orders;
mod outlook;
mod sprint;
mod strategy;
mod supply;
mod survey;
#[cfg(test)]
mod tests;
mod turn;
mod weights;

use rand::RngExt;

use super::action::Notice;
use super::player::{END, Intent, Player};
use super::rules::{Ask, CardEffect, Purchase, Redraw, Shuffle, Task};
use super::state::Salvage;
use crate::game::{Rng, Style};
pub(super) use candidates::{candidates, next_order};
use clock::Clock;
pub(super) use clock::VICTORY;
pub(super) use features::features;
pub(super) use outlook::battle_outlook;
pub(super) use survey::Survey;
pub(super) use weights::{Fancy, HUNT, SOLITAIRE, STYLES, Weights};

/// Left at set-up, whatever the hand, so that they say nothing of it.
const NOTICES: [Notice; 2] = [Notice::Waiver(true), Notice::Artillery(Salvage::Take)];

pub(super) fn choose(player: Player<'_>, style: Style, rng: &mut Rng) -> Intent {
    let (ask, weights) = (player.ask(), Weights::of(style, player.side));
    let choice = match &ask {
        Ask::Discard(owed) => Survey::new(player, &weights).discard(*owed),
        // A reaction costs no turn and raises Fatigue, so none is ever passed up.
        Ask::Task(task) => player.reactions().next().or_else(|| answer(player, task, &weights, rng)),
        Ask::Deal | Ask::Mix | Ask::ShowOverrun | Ask::LastWord => None,
    };
    choice.or_else(|| player.options(&ask).into_iter().next()).unwrap_or(END)
}

/// `None` where the first answer listed is as good as any.
fn answer(player: Player<'_>, task: &Task, weights: &Weights, rng: &mut Rng) -> Option<Intent> {
    if let Some(answer) = weights.sprints.then(|| sprint::answer(player, task, weights)).flatten() {
        return Some(answer);
    }
    let (game, clock) = (player.game, Clock::read(player, weights));
    let survey = || Survey::new(player, weights);
    match task {
        Task::Shuffle(Shuffle { add, .. }) => Some(strategy::additions(player, *add, weights.variety, rng)),
        Task::Mulligan(_) => {
            let open =
                |&notice: &Notice| weights.waives && game.after_notice(player.side, task, notice).is_ok();
            Some(NOTICES.into_iter().find(open).map_or_else(|| survey().mulligan(rng), Intent::Notice))
        }
        Task::Choose => Some(survey().choose_turn(rng)),
        Task::Activate => Some(survey().give_order()),
        Task::Purchase(Purchase { bought }) => Some(survey().buy(bought, rng)),
        Task::Effect(CardEffect { card, index, named }) => {
            Some(survey().aim(game.effect(*card, *index)?, named).unwrap_or(END))
        }
        Task::Fight => battle::fight(player, game.battle.as_ref()?, clock.fatigue, weights.waives, rng),
        Task::Casualties(_) | Task::Struck(_) => best(player.answers(task).intents, |answer| match answer {
            Intent::Lose(group) => -chores::loss(player, &clock, group),
            _ => f32::MIN,
        }),
        Task::Redraw(Redraw { most, .. }) => {
            let reshuffles = clock.reshuffle(player, weights) > 0.0;
            Some(Intent::Draw(if reshuffles { *most } else { player.camp().deck_size().min(*most) } as u8))
        }
        Task::Muster(_) | Task::Vouch(_) | Task::Screen(_) | Task::Show(_) => None,
        _ => {
            let survey = survey();
            best(player.answers(task).intents, |answer| {
                survey.rate(answer) + weights.whim * rng.random::<f32>()
            })
        }
    }
}

/// The first of the choices with the highest score. Each is scored once.
fn best<T>(choices: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f32) -> Option<T> {
    let scored = choices.into_iter().map(|choice| (score(&choice), choice));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, choice)| choice)
}
