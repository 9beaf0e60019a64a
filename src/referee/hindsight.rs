//! The decisions on which a game turned, once every key is published.

use rand::SeedableRng;

use super::{Engine, Fault, Game, Keys, Titles};
use crate::game::{Rng, Seat, Standing, Style};

/// How many are kept for each seat, and the least change in its chances that counts.
const KEPT: usize = 3;
const LEAST_SWING: f32 = 0.02;

pub struct TurningPoint {
    pub seat: Seat,
    pub entry: usize,
    pub turn: u32,
    /// The seat's chance of winning, before the decision and after it.
    pub chances: [f32; 2],
    /// What the searching bot would have done with the seat's knowledge, in notation.
    pub advice: String,
}

impl Game {
    /// In the order of the game. Every seat must be open, and the log verified.
    pub fn turning_points(&self, titles: Titles) -> Result<Vec<TurningPoint>, Fault> {
        let (secrets, mut swings) = (&self.commitments.secrets, Vec::new());
        let undone: Vec<_> = self.take_backs().map(|(entry, request)| request.to + 1..entry).collect();
        let stands = |entry| {
            self.log.entry(entry).is_some_and(|it| it.is_ordinary())
                && !undone.iter().any(|it| it.contains(&entry))
        };
        let mut last: Option<Box<dyn Engine>> = None;
        Self::walk(titles, self.log.clone(), Keys::None, self.log.entries(), &mut |game| {
            let Some(before) = last.replace(game.engine.clone()).filter(|it| it.turn() > 0) else { return };
            let (Standing::Waiting(seat), Some(passage)) = (before.standing(), game.story().next_back())
            else {
                return;
            };
            let decided = passage.seat == seat && before.forced(seat, secrets).is_none();
            let Some(entry) = passage.entry.filter(|&entry| decided && stands(entry)) else { return };
            let chances =
                [&before, &game.engine].map(|it| it.prospects(secrets, before.turn() + 1)[seat.index()]);
            swings.push((seat, entry, chances, before));
        })?;
        let size = |[before, after]: [f32; 2]| (after - before).abs();
        swings.retain(|swing| size(swing.2) >= LEAST_SWING);
        swings.sort_by(|a, b| size(b.2).total_cmp(&size(a.2)));
        let mut points: Vec<TurningPoint> = Vec::new();
        for (seat, entry, chances, before) in swings {
            let (turn, mut own) = (before.turn(), points.iter().filter(|point| point.seat == seat));
            if own.clone().count() < KEPT && own.all(|point| point.turn != turn) {
                let rng = &mut Rng::seed_from_u64(0);
                let intent = before.decide(seat, secrets, Style::SEARCH, rng)?;
                let advice = before.plan(seat, secrets, &intent, rng)?.notation;
                points.push(TurningPoint { seat, entry, turn, chances, advice });
            }
        }
        points.sort_by_key(|point| point.entry);
        Ok(points)
    }
}
