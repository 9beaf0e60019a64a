//! Choosing among plans by trying each in the same worlds, with the same luck. The worse half drop out after each round.

use rand::RngExt;
use rayon::prelude::*;

use crate::game::{Dealer, Rng, Secrets};

/// What the first plan is favoured by, as a chance of winning.
const TRUST: f32 = 0.002;
/// A plan drops out early once it trails by so many standard errors, in at least so many worlds.
const DOUBT: f32 = 2.5;
const FEWEST_WORLDS: usize = 8;

#[derive(Clone, Copy)]
pub struct Budget {
    /// How many actions may be tried out.
    pub nodes: usize,
    /// How many worlds are tried at a time. It does not depend on the number of threads, so neither does the choice.
    pub batch: usize,
}

struct Runner<I> {
    plan: Vec<I>,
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

/// The first step of the best plan. No plan is empty. `trial` gives a plan's chance in a world with some luck, and
/// how many actions it took to find that out.
pub fn run<I: PartialEq + Send + Sync>(
    plans: Vec<Vec<I>>,
    Budget { nodes, batch }: Budget,
    dealer: &mut Dealer<'_>,
    rng: &mut Rng,
    trial: impl Fn(&[I], &Secrets, u64) -> (f32, usize) + Sync,
) -> I {
    let runner = |(at, plan)| Runner { plan, chances: Vec::new(), favour: if at == 0 { TRUST } else { 0.0 } };
    let mut field: Vec<Runner<I>> = plans.into_iter().enumerate().map(runner).collect();
    let (rounds, mut spent) = (field.len().next_power_of_two().ilog2() as usize, 0);
    while field.iter().any(|runner| runner.plan[0] != field[0].plan[0]) {
        let worlds: Vec<(Secrets, u64)> = (0..batch).map(|_| (dealer.deal(rng), rng.random())).collect();
        let tries = field.par_iter_mut().map(|runner| {
            let lines = worlds.par_iter().map(|(world, luck)| trial(&runner.plan, world, *luck));
            let (chances, actions): (Vec<_>, Vec<usize>) = lines.unzip();
            runner.chances.extend(chances);
            actions.into_iter().map(|it| it.max(1)).sum::<usize>()
        });
        spent += tries.sum::<usize>();
        field.sort_by(|a, b| b.score().total_cmp(&a.score()));
        let rounds_left = rounds.saturating_sub(rounds * spent / nodes);
        field.truncate(1 << rounds_left);
        let mut rest = field.split_off(1);
        rest.retain(|runner| !runner.is_beaten_by(&field[0]));
        field.append(&mut rest);
    }
    field.swap_remove(0).plan.swap_remove(0)
}
