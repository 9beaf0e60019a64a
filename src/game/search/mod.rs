//! The searching bot, for any title.
//!
//! It tries a few candidates in worlds that are dealt from what its seat knows. In each, a plain bot, of the style that
//! the title expects, plays on for every seat from that seat's own view, and a [`Judge`] rates where that leads. All
//! candidates meet the same worlds and the same luck, and the worse half drop out after each round.

mod judge;

use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

pub use self::judge::Judge;
#[cfg(feature = "internals")]
pub use self::judge::Layer;
use super::{Cut, Dealer, Position, Rng, Seat, SeatSet, Secrets, Standing, Title, Viewpoint};

/// How many actions a decision may try out.
pub const NODES: usize = 3_000;
pub const DEEP_NODES: usize = 6 * NODES;
/// How many turns must begin before a line of play is judged.
const HORIZON: u32 = 2;
/// How many worlds are tried at a time. It does not depend on the number of threads, so neither does the choice.
const BATCH: usize = 4;
/// What the standard bot's choice is favoured by, as a chance of winning.
const TRUST: f32 = 0.002;
/// A candidate drops out early once it trails by so many standard errors, in at least so many worlds.
const DOUBT: f32 = 2.5;
const FEWEST_WORLDS: usize = 8;
/// How many lines of play [`prospects`] takes the mean of.
const LINES: u64 = 12;

struct Runner<I> {
    intent: I,
    /// Its chance of winning in each world so far.
    chances: Vec<f32>,
    favour: f32,
}

impl<I> Runner<I> {
    fn score(&self) -> f32 {
        self.favour + self.chances.iter().sum::<f32>() / self.chances.len().max(1) as f32
    }

    /// Whether more worlds are unlikely to show that it is better than the leader.
    fn is_beaten_by(&self, leader: &Self) -> bool {
        let (worlds, gap) = (self.chances.len() as f32, leader.score() - self.score());
        let mean = gap - leader.favour + self.favour;
        let spread = leader.chances.iter().zip(&self.chances).map(|(a, b)| (a - b - mean) * (a - b - mean));
        self.chances.len() >= FEWEST_WORLDS && gap > DOUBT * spread.sum::<f32>().sqrt() / worlds
    }
}

/// The choice after trying about `nodes` actions.
pub fn choose<T: Title>(view: Viewpoint<'_, T>, nodes: usize, rng: &mut Rng) -> T::Intent {
    let Some(title) = view.state.searchable() else { return T::bot(view, T::ABOUT.styles[0], rng) };
    let runner =
        |(at, intent)| Runner { intent, chances: Vec::new(), favour: if at == 0 { TRUST } else { 0.0 } };
    let mut field: Vec<_> =
        title.candidates(view.seat, view.known, rng).into_iter().enumerate().map(runner).collect();
    // A solitaire opponent has no values to guess, and no judge knows its charts.
    let searches = field.len() > 1 && view.known.table.undetermined().is_none();
    let Some(mut dealer) = searches.then(|| Dealer::new(view.known, rng)).flatten() else {
        return field.swap_remove(0).intent;
    };
    let start = Position { state: view.state.clone(), table: view.known.table.forgetful() };
    let horizon = view.state.turn() + HORIZON;
    let (entrants, mut spent) = (field.len(), 0);
    let rounds = entrants.next_power_of_two().ilog2() as usize;
    while field.len() > 1 {
        let worlds: Vec<(Secrets, u64)> = (0..BATCH).map(|_| (dealer.deal(rng), rng.random())).collect();
        let tries = field.par_iter_mut().map(|runner| {
            let lines = worlds.par_iter().map(|(world, luck)| {
                let (chances, actions) = line(&start, Some(&runner.intent), world, horizon, *luck);
                (chances[view.seat.index()], actions.max(1))
            });
            let (chances, actions): (Vec<_>, Vec<_>) = lines.unzip();
            runner.chances.extend(chances);
            actions.iter().sum::<usize>()
        });
        spent += tries.sum::<usize>();
        field.sort_by(|a, b| b.score().total_cmp(&a.score()));
        let rounds_left = rounds.saturating_sub(rounds * spent / nodes);
        field.truncate(1 << rounds_left);
        let mut rest = field.split_off(1);
        rest.retain(|runner| !runner.is_beaten_by(&field[0]));
        field.append(&mut rest);
    }
    field.swap_remove(0).intent
}

/// The [`chances`] once the expected bot has played on to the beginning of a turn, with every value known.
pub fn prospects<T: Title>(position: &Position<T>, secrets: &Secrets, turn: u32) -> Vec<f32> {
    let start = Position { state: position.state.clone(), table: position.table.forgetful() };
    let secrets = &secrets.within(&start.table);
    let lines: Vec<_> =
        (0..LINES).into_par_iter().map(|luck| line(&start, None, secrets, turn, luck).0).collect();
    (0..lines[0].len()).map(|at| lines.iter().map(|line| line[at]).sum::<f32>() / LINES as f32).collect()
}

/// The [`chances`] as turn `horizon` begins in one line of play, and how many actions led there.
fn line<T: Title>(
    start: &Position<T>,
    first: Option<&T::Intent>,
    world: &Secrets,
    horizon: u32,
    luck: u64,
) -> (Vec<f32>, usize) {
    let (mut position, mut secrets, mut rng) = (start.clone(), world.clone(), Rng::seed_from_u64(luck));
    // One cut for each seat deals the same cards to lines that differ only in their number of actions.
    let cuts: Vec<_> = T::ABOUT.all_seats().map(|_| Cut(rng.random())).collect();
    let style = start.state.searchable().map_or(T::ABOUT.styles[0], |title| title.expected_style());
    let (mut next, mut actions) = (first.cloned(), 0);
    while let Standing::Waiting(mover) = position.standing()
        && position.state.turn() < horizon
    {
        actions += 1;
        let view = position.view(mover, &secrets);
        let intent = next.take().or_else(|| T::forced(view));
        let intent = intent.unwrap_or_else(|| T::bot(view, style, &mut rng));
        let played = T::plan(view, &intent, &mut rng).and_then(|plan| {
            let upshot = position.apply(mover, &plan.action, Some(cuts[mover.index()]), false)?;
            secrets.fill(&position.table, &upshot.demands, &plan.secrets, &mut rng);
            Ok(())
        });
        debug_assert!(played.is_ok(), "{intent:?}: {played:?}");
        if played.is_err() {
            return (vec![0.0; cuts.len() + 1], actions);
        }
    }
    (chances(&position, &secrets), actions)
}

/// Each seat's chance of winning, and last the chance that nobody does. Every value must be known.
pub fn chances<T: Title>(position: &Position<T>, secrets: &Secrets) -> Vec<f32> {
    let seats = T::ABOUT.seats.len();
    match (position.standing(), position.state.searchable()) {
        (Standing::Over(outcome), _) => {
            (0..=seats).map(|at| f32::from(at == outcome.winner.map_or(seats, Seat::index))).collect()
        }
        (_, Some(title)) => title.judge().chances(&title.features(position.known(SeatSet::ALL, secrets))),
        (_, None) => vec![1.0 / (seats + 1) as f32; seats + 1],
    }
}
