//! The searching bots, for any title.
//!
//! A search tries some plans in worlds that are dealt from what its seat knows. In each, a plain bot, of the style that
//! the title expects, plays on for every seat from that seat's own view, and a [`Judge`] rates where that leads.

mod judge;
mod line;
mod race;

use rand::RngExt;
use rayon::prelude::*;

pub use self::judge::Judge;
#[cfg(feature = "internals")]
pub use self::judge::Layer;
use self::line::Line;
#[cfg(feature = "internals")]
pub use self::line::chances;
use self::race::Budget;
use super::{Dealer, Position, Rng, Seat, Secrets, Standing, Title, Viewpoint};

/// How many turns must begin before a line of play is judged.
const HORIZON: u32 = 2;
/// How many of the bot's moods a deep search plays the turn in.
const MOODS: u64 = 96;
/// How many lines of play [`prospects`] takes the mean of.
const LINES: u64 = 24;

/// Which of the two searching bots it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// A plan is one action.
    Usual,
    /// A plan is a whole turn's orders. It also gives nothing up to spare a hand-off.
    Deep,
}

impl Depth {
    /// How many actions a decision may try out.
    pub fn nodes(self) -> usize {
        match self {
            Self::Usual => 3_000,
            Self::Deep => 12_000,
        }
    }
}

/// The choice after trying about `nodes` actions.
pub fn choose<T: Title>(view: Viewpoint<'_, T>, depth: Depth, nodes: usize, rng: &mut Rng) -> T::Intent {
    let Some(title) = view.state.searchable() else { return T::bot(view, T::ABOUT.styles[0], rng) };
    let mut candidates = title.candidates(view.seat, view.known, depth, rng);
    // A solitaire opponent has no values to guess, and no judge knows its charts.
    let searches = candidates.len() > 1 && view.known.table.undetermined().is_none();
    let Some(mut dealer) = searches.then(|| Dealer::new(view.known, rng)).flatten() else {
        return candidates.swap_remove(0);
    };
    let start = Position { state: view.state.clone(), table: view.known.table.forgetful() };
    let (plans, batch) = match depth {
        Depth::Usual => (candidates.into_iter().map(|intent| vec![intent]).collect(), 4),
        Depth::Deep => (whole_turns(&start, view.seat, candidates, &dealer.deal(rng), rng.random()), 2),
    };
    let horizon = view.state.turn() + HORIZON;
    race::run(plans, Budget { nodes, batch }, &mut dealer, rng, |plan, world, luck| {
        let (chances, actions) = Line::new(&start, world, luck).play(plan, horizon, depth);
        (chances[view.seat.index()], actions)
    })
}

/// Each candidate as the expected bot would go on from it, and what the bot would do in each mood. A plan ends where
/// the seat could learn something, so it is legal in every world.
fn whole_turns<T: Title>(
    start: &Position<T>,
    seat: Seat,
    candidates: Vec<T::Intent>,
    world: &Secrets,
    luck: u64,
) -> Vec<Vec<T::Intent>> {
    let plan = |(mut next, mood): (Option<T::Intent>, Option<u64>)| {
        let (mut line, mut plan) = (Line::new(start, world, luck), Vec::new());
        while line.position.standing() == Standing::Waiting(seat)
            && line.position.state.turn() == start.state.turn()
        {
            let view = line.position.view(seat, &line.secrets);
            let title = view.state.searchable().filter(|_| T::forced(view).is_none());
            let Some(intent) =
                next.take().or_else(|| title?.next_order(seat, view.known, mood, &mut line.rng))
            else {
                break;
            };
            let taken = line.take(seat, &intent);
            plan.push(intent);
            if taken.is_none() {
                break;
            }
        }
        plan
    };
    let beginnings =
        candidates.into_iter().map(|it| (Some(it), None)).chain((0..MOODS).map(|mood| (None, Some(mood))));
    let mut plans = Vec::new();
    for plan in Vec::from_iter(beginnings).into_par_iter().map(plan).collect::<Vec<_>>() {
        if !plan.is_empty() && !plans.contains(&plan) {
            plans.push(plan);
        }
    }
    plans
}

/// Each seat's chance of winning, and last nobody's, once the expected bot has played `turn` and the one after it with
/// every value known. If `first` is given, the seat to move begins with that.
pub fn prospects<T: Title>(
    position: &Position<T>,
    secrets: &Secrets,
    turn: u32,
    first: Option<&T::Intent>,
) -> Vec<f32> {
    let start = Position { state: position.state.clone(), table: position.table.forgetful() };
    let (secrets, plan) = (&secrets.within(&start.table), first.map_or(&[][..], std::slice::from_ref));
    let line = |luck| Line::new(&start, secrets, luck << 32).play(plan, turn + HORIZON, Depth::Deep).0;
    let lines: Vec<_> = (0..LINES).into_par_iter().map(line).collect();
    (0..lines[0].len()).map(|at| lines.iter().map(|line| line[at]).sum::<f32>() / LINES as f32).collect()
}
