//! Each side's chances through a game, and the turns in which they swung most, once every key is published.
//!
//! The chances are judged as each turn begins, so the swings of all the turns add up to the result. Only the few
//! largest are then gone through entry by entry.

use std::collections::BTreeMap;

use rand::SeedableRng;

use super::{Engine, Fault, Game, Keys, Titles};
use crate::game::{Rng, Seat, Secrets, Standing, Style};

/// How many turning points are kept, and the least swing that makes one.
const KEPT: usize = 5;
const LEAST_SWING: f32 = 0.1;
/// The least share of a swing that its cause has. With no such cause, it is only the judge that has changed its mind.
const LEAST_SHARE: f32 = 0.2;
/// How much more another move must promise to be called better.
const MARGIN: f32 = 0.03;

pub struct Hindsight {
    /// Each seat's chance of winning, by the entry after which it was judged.
    pub chances: BTreeMap<usize, Vec<f32>>,
    /// The largest first.
    pub turning_points: Vec<TurningPoint>,
}

pub struct TurningPoint {
    pub turn: u32,
    /// The entry that did most, and the seat whose decision or draw it was.
    pub entry: usize,
    pub seat: Seat,
    /// That seat's chance of winning, before the turn and after it.
    pub chances: [f32; 2],
    pub cause: Cause,
}

#[derive(Debug, PartialEq)]
pub enum Cause {
    Draw,
    GoodDecision,
    /// With what the searching bot would have done from the same knowledge, in notation, and the chance after that.
    Mistake(String, f32),
    /// It turned out badly, but that bot finds nothing better.
    Misfortune,
}

/// An entry that stands, with the positions on either side of it.
struct Played {
    entry: usize,
    seat: Seat,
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

        let seats = self.about().seats.len();
        let size = |[before, after]: [&[f32]; 2]| {
            (0..seats).map(|at| (after[at] - before[at]).abs()).fold(0.0, f32::max)
        };
        let mut swings: Vec<_> =
            turns.into_iter().zip(chances.windows(2).map(|it| [&it[0].1[..], &it[1].1[..]])).collect();
        swings.retain(|swing| size(swing.1) >= LEAST_SWING);
        swings.sort_by(|a, b| size(b.1).total_cmp(&size(a.1)));
        let explained =
            swings.into_iter().filter_map(|(turn, swing)| explain(turn, swing, secrets).transpose());
        let turning_points = explained.take(KEPT).collect::<Result<_, _>>()?;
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
                    has_cut: it.cut.is_some(),
                    before,
                    after: game.engine.clone(),
                });
            }
        })?;
        Ok(played)
    }
}

/// Finds the decision or the draw of a turn that did most to move the chances as they moved.
fn explain(
    turn: &[Played],
    [from, to]: [&[f32]; 2],
    secrets: &Secrets,
) -> Result<Option<TurningPoint>, Fault> {
    let number = turn[0].before.turn();
    let along = |before: &[f32], after: &[f32]| -> f32 {
        (0..from.len()).map(|at| (after[at] - before[at]) * (to[at] - from[at])).sum()
    };
    let (mut chances, mut causes) = (from.to_vec(), Vec::new());
    for played in turn {
        let after = played.after.prospects(secrets, number, None);
        let share = along(&chances, &after) / along(from, to);
        let is_decision = played.before.forced(played.seat, secrets).is_none();
        if (is_decision || played.has_cut) && share >= LEAST_SHARE {
            causes.push((share, played, is_decision, after[played.seat.index()]));
        }
        chances = after;
    }
    let Some((_, played, is_decision, reached)) = causes.into_iter().max_by(|a, b| a.0.total_cmp(&b.0))
    else {
        return Ok(None);
    };
    // Whoever cuts, it is the others who draw. The turn's swing is told from the side that it harmed.
    let harmed = (0..from.len() - 1).min_by(|&a, &b| (to[a] - from[a]).total_cmp(&(to[b] - from[b])));
    let seat = if is_decision { played.seat } else { Seat(harmed.unwrap_or(0) as u8) };
    let chances = [from, to].map(|it| it[seat.index()]);
    let cause = match () {
        () if !is_decision => Cause::Draw,
        () if chances[1] > chances[0] => Cause::GoodDecision,
        () => better_move(played, reached, secrets)?,
    };
    Ok(Some(TurningPoint { turn: number, entry: played.entry, seat, chances, cause }))
}

fn better_move(
    Played { seat, before, .. }: &Played,
    reached: f32,
    secrets: &Secrets,
) -> Result<Cause, Fault> {
    let (secrets, rng) = (&secrets.within(before.table()), &mut Rng::seed_from_u64(0));
    let intent = before.decide(*seat, secrets, Style::SEARCH, rng)?;
    let chance = before.prospects(secrets, before.turn(), Some(&intent))[seat.index()];
    let notation = before.plan(*seat, secrets, &intent, rng)?.notation;
    Ok(if chance > reached + MARGIN { Cause::Mistake(notation, chance) } else { Cause::Misfortune })
}
