//! Many bot games on plain values, and what they add up to.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::{Mark, Playout, Refusal, Seat, Setup, Standing, Style, Title, ensure};

/// A game with more actions than a log may hold counts as endless.
pub const MAX_ACTIONS: u64 = 20_000;

/// Totals over some games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u64,
    /// By winner; `None` counts the games that nobody won.
    pub wins: BTreeMap<Option<Seat>, u64>,
    pub endings: BTreeMap<&'static str, u64>,
    pub turns: u64,
    pub battles: u64,
    pub actions: u64,
    /// A hand-off is one seat's unbroken run of entries: one file. They are counted by what began them.
    pub handoffs: BTreeMap<&'static str, u64>,
    /// Those hand-offs in which every step was forced.
    pub empty_handoffs: BTreeMap<&'static str, u64>,
    /// How often each card was played for its effect.
    pub played: BTreeMap<String, u64>,
    /// For each track, how many games ended with it at each value.
    pub tracks: BTreeMap<(String, i32), u64>,
}

impl Totals {
    fn add(mut self, other: Self) -> Self {
        fn merge<K: Ord>(into: &mut BTreeMap<K, u64>, from: BTreeMap<K, u64>) {
            for (key, count) in from {
                *into.entry(key).or_default() += count;
            }
        }
        self.games += other.games;
        self.turns += other.turns;
        self.battles += other.battles;
        self.actions += other.actions;
        merge(&mut self.wins, other.wins);
        merge(&mut self.endings, other.endings);
        merge(&mut self.handoffs, other.handoffs);
        merge(&mut self.empty_handoffs, other.empty_handoffs);
        merge(&mut self.played, other.played);
        merge(&mut self.tracks, other.tracks);
        self
    }
}

/// Plays one game for each seed, on all cores, with one style for each seat. `tick` is called after each.
pub fn run<T: Title>(
    rules: &Arc<T::Rules>,
    setup: &Setup,
    styles: &[Style],
    seeds: std::ops::Range<u64>,
    tick: &(dyn Fn() + Sync),
) -> Result<Totals, Refusal> {
    let game = |seed| {
        let totals = play::<T>(Playout::start(rules.clone(), setup, seed)?, styles);
        tick();
        totals.map_err(|refusal| Refusal::new(format!("the game with seed {seed} failed: {refusal}")))
    };
    seeds.into_par_iter().map(game).try_reduce(Totals::default, |a, b| Ok(a.add(b)))
}

fn play<T: Title>(mut game: Playout<T>, styles: &[Style]) -> Result<Totals, Refusal> {
    let mut totals = Totals { games: 1, ..Totals::default() };
    let outcome = loop {
        let seat = match game.position.standing() {
            Standing::Waiting(seat) => seat,
            Standing::Over(outcome) => break outcome,
        };
        let cause = game.position.state.cause();
        let mut decided = false;
        while game.to_move() == Some(seat) {
            totals.actions += 1;
            ensure!(totals.actions <= MAX_ACTIONS, "it did not end within {MAX_ACTIONS} actions");
            let forced = T::forced(game.view(seat));
            decided |= forced.is_none();
            let intent = forced.map_or_else(|| game.decide(seat, styles[seat.index()]), Ok)?;
            let upshot = game.act(seat, &intent).map_err(|why| Refusal::new(format!("{intent:?}: {why}")))?;
            for mark in upshot.marks {
                match mark {
                    Mark::Battle(_) => totals.battles += 1,
                    Mark::Played(card) => *totals.played.entry(card).or_default() += 1,
                    Mark::Moved(..) | Mark::Changed(_) => {}
                }
            }
        }
        *totals.handoffs.entry(cause).or_default() += 1;
        if !decided {
            *totals.empty_handoffs.entry(cause).or_default() += 1;
        }
    };
    totals.turns = game.position.state.turn().into();
    totals.wins.insert(outcome.winner, 1);
    totals.endings.insert(outcome.reason, 1);
    let scene = game.position.state.scene(game.position.known(super::SeatSet::NONE, &game.secrets));
    totals.tracks = scene.tracks.into_iter().map(|track| ((track.name, track.value), 1)).collect();
    Ok(totals)
}
