//! Each side's chances through a game, and the turns in which they swung most, once every key is published.
//!
//! The chances are judged as each turn begins, so the swings of all the turns add up to the result. Only the few
//! largest are then gone through entry by entry.

use std::collections::BTreeMap;

use rand::SeedableRng;

use super::engine::PlannedAction;
use super::{Engine, Fault, Game, Keys, Titles};
use crate::game::{Rng, Seat, Secrets, Standing, Style, words};

/// The least swing that makes the first turning point, the second, and so on.
const LEAST_SWINGS: [f32; 5] = [0.05, 0.05, 0.1, 0.1, 0.1];
/// The least share of a swing that its cause has.
const LEAST_SHARE: f32 = 0.2;
/// How much more another move must promise to be called better.
const MARGIN: f32 = 0.05;

pub struct Hindsight {
    /// Each seat's chance of winning, by the entry after which it was judged.
    pub chances: BTreeMap<usize, Vec<f32>>,
    /// The largest first.
    pub turning_points: Vec<TurningPoint>,
}

pub struct TurningPoint {
    pub turn: u32,
    /// The seat that it is told of, with its chance of winning before the turn and after it.
    pub seat: Seat,
    pub chances: [f32; 2],
    /// The entry that did most, or the turn's first.
    pub entry: usize,
    pub cause: Cause,
}

pub enum Cause {
    Draw,
    GoodDecision,
    /// With what the searching bot would have done from the same knowledge, in notation, and the chance after that.
    Mistake(String, f32),
    /// It turned out badly, but that bot finds nothing better.
    Misfortune,
    /// Another seat's, to which it mattered much less.
    DecisionOf(Seat),
    /// No one entry of this turn or the last explains it.
    Gradual,
}

/// An entry that stands, with the positions on either side of it.
struct Played {
    entry: usize,
    seat: Seat,
    action: String,
    has_cut: bool,
    before: Box<dyn Engine>,
    after: Box<dyn Engine>,
}

impl Game {
    /// Every seat must be open, and the log verified.
    pub fn hindsight(&self, titles: Titles) -> Result<Hindsight, Fault> {
        let (secrets, played) = (&self.commitments.secrets, self.played(titles)?);
        let turns: Vec<_> = played.chunk_by(|a, b| a.before.turn() == b.before.turn()).collect();
        let judge = |engine: &dyn Engine| engine.prospects(secrets, engine.turn(), None);
        let first = played.first().map(|it| (it.entry - 1, judge(&*it.before)));
        let ends = turns.iter().filter_map(|turn| turn.last()).map(|it| (it.entry, judge(&*it.after)));
        let chances: Vec<_> = first.into_iter().chain(ends).collect();

        let swing = |at: usize| Swing { from: &chances[at].1, to: &chances[at + 1].1 };
        let mut order: Vec<_> = (0..turns.len()).collect();
        order.sort_by(|&a, &b| swing(b).size().total_cmp(&swing(a).size()));
        let kept = order.into_iter().zip(LEAST_SWINGS).take_while(|&(at, least)| swing(at).size() >= least);
        let turning_points =
            kept.map(|(at, _)| swing(at).explain(&turns[..=at], secrets)).collect::<Result<_, _>>()?;
        Ok(Hindsight { chances: chances.into_iter().collect(), turning_points })
    }

    /// From the first turn on, without whatever was taken back.
    fn played(&self, titles: Titles) -> Result<Vec<Played>, Fault> {
        let undone: Vec<_> = self.take_backs().map(|(entry, request)| request.to + 1..entry).collect();
        let (mut last, mut played): (Option<Box<dyn Engine>>, _) = (None, Vec::new());
        Self::walk(titles, self.log.clone(), Keys::None, self.log.entries(), &mut |game| {
            let Some(before) = last.replace(game.engine.clone()).filter(|it| it.turn() > 0) else { return };
            let told = game.story().next_back().and_then(|passage| self.log.entry(passage.entry?));
            if let (Standing::Waiting(seat), Some(it)) = (before.standing(), told)
                && it.is_ordinary()
                && !undone.iter().any(|range| range.contains(&it.entry))
                && played.last().is_none_or(|last: &Played| last.entry < it.entry)
            {
                played.push(Played {
                    entry: it.entry,
                    seat,
                    action: it.action.clone(),
                    has_cut: it.cut.is_some(),
                    before,
                    after: game.engine.clone(),
                });
            }
        })?;
        Ok(played)
    }
}

/// The chances of each seat, and last of nobody, before a turn and after it.
#[derive(Clone, Copy)]
struct Swing<'a> {
    from: &'a [f32],
    to: &'a [f32],
}

impl Swing<'_> {
    fn of(self, seat: Seat) -> f32 {
        self.to[seat.index()] - self.from[seat.index()]
    }

    /// The first of those whose chances moved most.
    fn most_moved(self) -> Seat {
        let seats = (0..self.from.len() as u8 - 1).map(Seat);
        seats.min_by_key(|&seat| (-100.0 * self.of(seat).abs()).round() as i32).unwrap_or(Seat(0))
    }

    fn size(self) -> f32 {
        self.of(self.most_moved()).abs()
    }

    /// How much of this swing another one makes up.
    fn share(self, part: Swing<'_>) -> f32 {
        let along = |it: Swing<'_>| {
            (0..self.from.len() as u8).map(|at| it.of(Seat(at)) * self.of(Seat(at))).sum::<f32>()
        };
        along(part) / along(self)
    }

    /// The swing is that of the last of the `turns`. A move of the turn before may only now have shown its worth.
    fn explain(self, turns: &[&[Played]], secrets: &Secrets) -> Result<TurningPoint, Fault> {
        let first = &turns[turns.len() - 1][0];
        let (turn, moved) = (first.before.turn(), self.most_moved());
        let found =
            turns.iter().rev().take(2).find_map(|entries| self.cause_among(entries, turn + 1, secrets));
        let (seat, cause) = match found {
            None => (moved, Cause::Gradual),
            Some((played, _)) if !played.is_decision(secrets) => (moved, Cause::Draw),
            Some((played, _)) if 2.0 * self.of(played.seat).abs() < self.size() => {
                (moved, Cause::DecisionOf(played.seat))
            }
            Some((played, _)) if self.of(played.seat) > 0.0 => (played.seat, Cause::GoodDecision),
            Some((played, reached)) => (played.seat, played.better_move(reached, turn + 1, secrets)?),
        };
        let (entry, chances) =
            (found.map_or(first, |it| it.0).entry, [self.from, self.to].map(|it| it[seat.index()]));
        Ok(TurningPoint { turn, seat, chances, entry, cause })
    }

    /// The decision or the draw that did most, and its own seat's chance after it. All are judged as at `turn`.
    fn cause_among<'a>(
        self,
        entries: &'a [Played],
        turn: u32,
        secrets: &Secrets,
    ) -> Option<(&'a Played, f32)> {
        let (mut chances, mut causes) = (entries[0].before.prospects(secrets, turn, None), Vec::new());
        for played in entries.iter().filter(|it| it.has_cut || it.is_decision(secrets)) {
            let after = played.after.prospects(secrets, turn, None);
            causes.push((
                self.share(Swing { from: &chances, to: &after }),
                played,
                after[played.seat.index()],
            ));
            chances = after;
        }
        let (share, played, reached) = causes.into_iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
        (share >= LEAST_SHARE).then_some((played, reached))
    }
}

impl Played {
    fn is_decision(&self, secrets: &Secrets) -> bool {
        self.before.forced(self.seat, secrets).is_none()
    }

    fn better_move(&self, reached: f32, turn: u32, secrets: &Secrets) -> Result<Cause, Fault> {
        let (Self { seat, before, .. }, rng) = (self, &mut Rng::seed_from_u64(0));
        let intent = before.decide(*seat, &secrets.within(before.table()), Style::SEARCH, rng)?;
        let plan = before.plan(*seat, secrets, &intent, rng)?;
        let chance = before.prospects(secrets, turn, Some(&intent))[seat.index()];
        let is_better = chance > reached + MARGIN && !self.is_like(&plan, secrets);
        Ok(if is_better { Cause::Mistake(plan.notation, chance) } else { Cause::Misfortune })
    }

    /// Whether a plan is this very move, but for which of several like tokens it names.
    fn is_like(&self, plan: &PlannedAction, secrets: &Secrets) -> bool {
        let value = |token| secrets.value(self.after.table(), token);
        let in_values = |action: &str| {
            let word = |word: &str| {
                words::token(word).map_or_else(|| word.to_owned(), |token| format!("{:?}", value(token)))
            };
            let mut all: Vec<_> = action.split([' ', '=']).map(word).collect();
            all.sort_unstable();
            all
        };
        let sealed = self.after.table().tokens().skip(self.before.table().count()).map(value);
        in_values(&plan.action) == in_values(&self.action)
            && plan.secrets.iter().zip(sealed).all(|(&a, b)| Some(a) == b)
    }
}
