//! One line of play in one world, and what a judge makes of where it leads.

use rand::{RngExt, SeedableRng};

use super::Depth;
use crate::game::{Cut, Position, Rng, Seat, SeatSet, Secrets, Standing, Title};

pub struct Line<T> {
    pub position: Position<T>,
    pub secrets: Secrets,
    pub rng: Rng,
    /// One cut for each seat deals the same cards to lines that differ only in their number of actions.
    cuts: Vec<Cut>,
    luck: u64,
}

impl<T: Title> Line<T> {
    pub fn new(start: &Position<T>, world: &Secrets, luck: u64) -> Self {
        let mut rng = Rng::seed_from_u64(luck);
        let cuts = T::ABOUT.all_seats().map(|_| Cut(rng.random())).collect();
        Self { position: start.clone(), secrets: world.clone(), rng, cuts, luck }
    }

    /// It is `None` if the rules refuse the intent, and the line is then of no more use.
    pub fn take(&mut self, seat: Seat, intent: &T::Intent) -> Option<()> {
        let played =
            T::plan(self.position.view(seat, &self.secrets), intent, &mut self.rng).and_then(|plan| {
                let upshot = self.position.apply(seat, &plan.action, Some(self.cuts[seat.index()]), false)?;
                self.secrets.fill(&self.position.table, &upshot.demands, &plan.secrets, &mut self.rng);
                Ok(())
            });
        debug_assert!(played.is_ok(), "{intent:?}: {played:?}");
        played.ok()
    }

    /// Follows the plan, and lets the expected bot play on for every seat until turn `horizon` begins. It gives the
    /// [`chances`] there, and how many actions that took.
    pub fn play(mut self, plan: &[T::Intent], horizon: u32, depth: Depth) -> (Vec<f32>, usize) {
        let style =
            self.position.state.searchable().map_or(T::ABOUT.styles[0], |title| title.expected_style());
        let (mut turn, mut actions) = (self.position.state.turn(), 0);
        while let Standing::Waiting(mover) = self.position.standing()
            && self.position.state.turn() < horizon
        {
            // Whole plans differ so much in length that their luck must be brought back into step.
            if std::mem::replace(&mut turn, self.position.state.turn()) < turn && depth == Depth::Deep {
                self.rng = Rng::seed_from_u64(self.luck.wrapping_add(turn.into()));
            }
            let view = self.position.view(mover, &self.secrets);
            let intent = plan.get(actions).cloned().or_else(|| T::forced(view));
            let intent = intent.unwrap_or_else(|| T::bot(view, style, &mut self.rng));
            actions += 1;
            if self.take(mover, &intent).is_none() {
                return (vec![0.0; self.cuts.len() + 1], actions);
            }
        }
        (chances(&self.position, &self.secrets, depth), actions)
    }
}

/// Each seat's chance of winning, and last the chance that nobody does. Every value must be known.
pub fn chances<T: Title>(position: &Position<T>, secrets: &Secrets, depth: Depth) -> Vec<f32> {
    let seats = T::ABOUT.seats.len();
    match (position.standing(), position.state.searchable()) {
        (Standing::Over(outcome), _) => {
            (0..=seats).map(|at| f32::from(at == outcome.winner.map_or(seats, Seat::index))).collect()
        }
        (_, Some(title)) => {
            title.judge(depth).chances(&title.features(position.known(SeatSet::ALL, secrets), depth))
        }
        (_, None) => vec![1.0 / (seats + 1) as f32; seats + 1],
    }
}
