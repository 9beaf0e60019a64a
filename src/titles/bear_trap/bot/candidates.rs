//! The choices that are worth a search: the bot's runners-up, and what it would do in other moods.

use rand::{RngExt, SeedableRng};

use super::survey::Survey;
use super::weights::{Fancy, HUNT, KEEN, STANDARD, Weights};
use super::{END, answer, choose};
use crate::game::Rng;
use crate::game::search::Depth;
use crate::titles::bear_trap::action::Plain;
use crate::titles::bear_trap::pieces::Side;
use crate::titles::bear_trap::player::{Intent, Player};
use crate::titles::bear_trap::rules::{Ask, Task};

const MOST: usize = 12;
/// How many of the bot's own best orders are among them.
const RUNNERS_UP: usize = 4;
const MOODS: usize = 16;

pub fn candidates(player: Player<'_>, depth: Depth, rng: &mut Rng) -> Vec<Intent> {
    let style = if depth == Depth::Deep { KEEN } else { STANDARD };
    let (usual, weights) = (choose(player, style, rng), Weights::of(style, player.side));
    // Knowing more before it decides costs a side nothing but a hand-off.
    if depth == Depth::Deep
        && matches!(player.ask(), Ask::Task(task) if player.game.may_wait(player.side, &task))
    {
        return vec![player.reactions().next().unwrap_or(Intent::Plain(Plain::Wait))];
    }
    // What only spares a file, or costs nothing, is left to the standard bot.
    let is_aside = |intent: &Intent| {
        matches!(intent, Intent::Notice(_) | Intent::React(_) | Intent::Plain(Plain::Waive))
    };
    let (Ask::Task(task), false) = (player.ask(), is_aside(&usual)) else { return vec![usual] };
    let mut moody =
        || Vec::from_iter((0..MOODS).filter_map(|_| answer(player, &task, &mood(&weights, rng), rng)));
    let others = match &task {
        Task::Choose => ranked(Survey::new(player, &weights).turns()),
        Task::Activate => {
            let survey = Survey::new(player, &weights);
            let mut best =
                ranked(survey.schemes().into_iter().map(|it| (it.gain, survey.intent(it.first))).collect());
            best.truncate(RUNNERS_UP);
            [best, vec![END], moody()].concat()
        }
        Task::Purchase(_) | Task::Effect(_) => [vec![END], moody()].concat(),
        // These bear fruit beyond the search's horizon.
        Task::Shuffle(_) | Task::Mulligan(_) | Task::Deploy => Vec::new(),
        _ => player.answers(&task).intents,
    };
    let mut all = vec![usual];
    for intent in others {
        if all.len() < MOST && !is_aside(&intent) && !all.contains(&intent) {
            all.push(intent);
        }
    }
    all
}

pub fn next_order(player: Player<'_>, mood: Option<u64>, rng: &mut Rng) -> Option<Intent> {
    let Ask::Task(task @ (Task::Choose | Task::Activate | Task::Purchase(_) | Task::Effect(_))) =
        player.ask()
    else {
        return None;
    };
    let weights =
        mood.map_or_else(|| Weights::of(HUNT, player.side), |number| fixed_mood(player.side, number));
    player.reactions().next().or_else(|| answer(player, &task, &weights, rng))
}

/// These stray further than the moods of a single decision, and leave nothing to chance.
fn fixed_mood(side: Side, number: u64) -> Weights {
    let rng = &mut Rng::seed_from_u64(number);
    let mut weights = mood(&Weights::of([STANDARD, HUNT][number as usize % 2], side), rng);
    weights.whim = 0.0;
    weights.order *= factor(rng);
    weights.strategy *= factor(rng);
    weights.resupply += rng.random_range(-6.0..4.0);
    weights.fancy = Fancy { most: rng.random_range(0.0..10.0), seed: rng.random() };
    weights
}

fn ranked(mut choices: Vec<(f32, Intent)>) -> Vec<Intent> {
    choices.sort_by(|a, b| b.0.total_cmp(&a.0));
    choices.into_iter().map(|choice| choice.1).collect()
}

/// The weights, each from a third to three times as large, and bolder or shyer.
fn mood(usual: &Weights, rng: &mut Rng) -> Weights {
    let mut mood = *usual;
    let Weights { city, homeland, picket, progress, fatigue, spoils, caution, card, recruit, .. } = &mut mood;
    for weight in [city, homeland, picket, progress, fatigue, spoils, caution, card, recruit] {
        *weight *= factor(rng);
    }
    let Weights { toward_capital, toward_cities, toward_highway, toward_enemy, full_stack, .. } = &mut mood;
    for weight in [toward_capital, toward_cities, toward_highway, toward_enemy, full_stack] {
        *weight *= factor(rng);
    }
    mood.refuge *= 2.0 * factor(rng);
    mood.attack += rng.random_range(-2.0..5.0);
    mood
}

fn factor(rng: &mut Rng) -> f32 {
    let factor = rng.random_range(1.0..3.0);
    if rng.random() { factor } else { 1.0 / factor }
}
