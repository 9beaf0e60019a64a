//! Setting the logs and the rulings against the pairings, and adding them up.

use std::cmp::Reverse;

use serde::Serialize;

use super::entries::{Entry, place};
use super::{Fixture, League, System, pairings};
use crate::app::{AuditTable, GameId};
use crate::date::Date;
use crate::game::words;

pub struct Standings<'a> {
    pub league: &'a League,
    /// The best first.
    pub table: Vec<Standing>,
    /// Every pairing that is known so far.
    pub matches: Vec<Match>,
    /// Whatever the organiser should look at, a sentence each.
    pub flags: Vec<String>,
}

/// One player's line. Scripts read it as JSON.
#[derive(Debug, Serialize)]
pub struct Standing {
    /// Players whom no tie-break parts have the same.
    pub rank: usize,
    pub name: String,
    pub fingerprint: String,
    pub played: usize,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    /// How many of those games were decided by a ruling.
    pub rulings: usize,
    pub byes: usize,
    pub points: f64,
    pub head_to_head: f64,
    pub strength: f64,
    pub under_way: usize,
    pub overdue: usize,
}

pub struct Match {
    pub fixture: Fixture,
    pub outcome: Outcome,
    /// The game that stands for it, and that game's row in the audit's table.
    pub game: Option<(GameId, usize)>,
}

#[derive(Debug, PartialEq)]
pub enum Outcome {
    NotBegun,
    /// With the player who is overdue, and since when.
    UnderWay(Option<(usize, Date)>),
    /// It waits for a ruling.
    Disputed,
    /// What each of the fixture's players gets, in half points.
    Played([u32; 2]),
    Ruled([u32; 2], String),
}

impl Match {
    /// The opponent of a player and the player's half points, once it is decided.
    fn result_of(&self, player: usize) -> Option<(usize, u32)> {
        let (Outcome::Played(halves) | Outcome::Ruled(halves, _)) = self.outcome else { return None };
        let seat = self.fixture.players.iter().position(|&it| it == player)?;
        Some((self.fixture.players[1 - seat], halves[seat]))
    }

    fn is_decided(&self) -> bool {
        self.result_of(self.fixture.players[0]).is_some()
    }
}

impl League {
    /// `now` is in seconds since 1970.
    pub fn standings(&self, audit: &AuditTable, now: i64) -> Standings<'_> {
        let mut standings =
            Standings { league: self, table: Vec::new(), matches: Vec::new(), flags: Vec::new() };
        let mut entries = Vec::new();
        for (at, row) in audit.rows.iter().enumerate() {
            match Entry::of(self, at, row) {
                Ok(entry) => entries.push(entry),
                Err(why) => standings.flags.push(format!("{} is not counted: {why}.", place(row))),
            }
        }
        entries.sort_by_key(|it| (it.row.dates.map(|dates| dates.began), it.row.game));
        while let Some(fixtures) = standings.next_fixtures() {
            fixtures.into_iter().for_each(|fixture| standings.decide(fixture, &mut entries, Date::at(now)));
        }
        let unpaired =
            |it: &Entry<'_>| format!("{} is not counted: its players have not been paired.", place(it.row));
        standings.flags.extend(entries.iter().map(unpaired));
        for (at, ruling) in self.rulings.iter().enumerate() {
            if standings.matches.iter().all(|it| self.ruling_on(it.fixture) != Some(at)) {
                let why = "there is no such pairing, or a later ruling is on it";
                standings.flags.push(format!("The ruling on line {} is not counted: {why}.", ruling.line));
            }
        }
        standings.table = standings.add_up();
        standings
    }

    fn ruling_on(&self, fixture: Fixture) -> Option<usize> {
        self.rulings
            .iter()
            .rposition(|it| fixture.is_between(it.players) && it.round.is_none_or(|it| it == fixture.round))
    }
}

impl Standings<'_> {
    pub fn rounds(&self) -> impl Iterator<Item = &[Match]> {
        self.matches.chunk_by(|a, b| a.fixture.round == b.fixture.round)
    }

    /// The player who sits a round out.
    pub fn bye_in(&self, round: &[Match]) -> Option<usize> {
        (0..self.league.players.len())
            .find(|player| round.iter().all(|it| !it.fixture.players.contains(player)))
    }

    /// A Swiss round is known only once the one before it is decided.
    fn next_fixtures(&self) -> Option<Vec<Fixture>> {
        let players = self.league.players.len();
        let fixtures = match self.league.system {
            System::Swiss { rounds }
                if self.rounds().count() < rounds && self.matches.iter().all(Match::is_decided) =>
            {
                let earlier: Vec<_> = self.matches.iter().map(|it| it.fixture).collect();
                pairings::swiss(&(0..players).map(|it| self.halves(it)).collect::<Vec<_>>(), &earlier)
            }
            System::RoundRobin if self.matches.is_empty() => pairings::round_robin(players, 1),
            System::DoubleRoundRobin if self.matches.is_empty() => pairings::round_robin(players, 2),
            _ => Vec::new(),
        };
        Some(fixtures).filter(|it| !it.is_empty())
    }

    /// Takes the fixture's games out of `entries`, which are in the order in which they began.
    fn decide(&mut self, fixture: Fixture, entries: &mut Vec<Entry<'_>>, now: Date) {
        let league = self.league;
        let is_its = |it: &mut Entry<'_>| match league.system {
            System::DoubleRoundRobin => fixture.players == it.players,
            _ => fixture.is_between(it.players),
        };
        let mut games: Vec<_> = entries.extract_if(.., is_its).collect();
        games.dedup_by_key(|it| it.row.game);
        let in_order =
            |players: [usize; 2], [a, b]: [u32; 2]| if players == fixture.players { [a, b] } else { [b, a] };
        let [one, other] = fixture.players.map(|it| &league.players[it].name);
        let mut flag = |entry: &Entry<'_>, what: &str| {
            self.flags.push(format!("{} between {one} and {other}, {what}.", place(entry.row)))
        };
        let result = |it: &Entry<'_>| it.halves().map(|halves| in_order(it.players, halves));
        let began = |it: &Entry<'_>| it.row.dates.map(|dates| dates.began);
        let mut outcome = match &games[..] {
            [] => Outcome::NotBegun,
            [first, later @ ..]
                if later.iter().any(|it| began(it) == began(first) && result(it) != result(first)) =>
            {
                games.iter().for_each(|it| {
                    flag(
                        it,
                        "is not counted: it was played twice, and the dates do not show which game was first",
                    )
                });
                Outcome::Disputed
            }
            [first, later @ ..] => {
                let counted = first.row.game.map(|game| format!(" ({game:.8})")).unwrap_or_default();
                let twice =
                    format!("is not counted: it was played twice, and only the first game{counted} counts");
                later.iter().for_each(|it| flag(it, &twice));
                if let Some(why) = first.dispute() {
                    flag(first, &format!("counts only by a ruling: {why}"));
                    Outcome::Disputed
                } else {
                    if first.players != fixture.players {
                        flag(first, "counts, but its players have swapped sides");
                    }
                    if first.row.result.is_some() && !first.row.missing_keys.is_empty() {
                        let hides =
                            |&seat: &usize| first.row.missing_keys.contains(&first.row.players[seat].seat);
                        let names = words::list(
                            (0..2).filter(hides).map(|seat| &league.players[first.players[seat]].name),
                            "and",
                        );
                        flag(
                            first,
                            &format!("counts, as its proofs hold, but its audit lacks the key of {names}"),
                        );
                    }
                    let due = first.row.dates.and_then(|dates| dates.due).filter(|&due| due < now);
                    let mover =
                        first.row.players.iter().position(|it| first.row.waiting_for.contains(&it.seat));
                    result(first).map_or(
                        Outcome::UnderWay(mover.map(|seat| first.players[seat]).zip(due)),
                        Outcome::Played,
                    )
                }
            }
        };
        if let Some(ruling) = league.ruling_on(fixture).map(|at| &league.rulings[at]) {
            outcome = Outcome::Ruled(in_order(ruling.players, ruling.halves), ruling.reason.clone());
        }
        self.matches.push(Match {
            fixture,
            outcome,
            game: games.first().and_then(|it| Some((it.row.game?, it.at))),
        });
    }

    fn results(&self, player: usize) -> impl Iterator<Item = (usize, u32)> {
        self.matches.iter().filter_map(move |it| it.result_of(player))
    }

    /// Only a Swiss bye counts, as a win. In a round robin everyone has as many.
    fn byes(&self, player: usize) -> usize {
        let is_swiss = matches!(self.league.system, System::Swiss { .. });
        self.rounds().filter(|round| is_swiss && self.bye_in(round) == Some(player)).count()
    }

    fn halves(&self, player: usize) -> u32 {
        self.results(player).map(|(_, halves)| halves).sum::<u32>() + 2 * self.byes(player) as u32
    }

    fn add_up(&self) -> Vec<Standing> {
        let halves: Vec<_> = (0..self.league.players.len()).map(|it| self.halves(it)).collect();
        let merit = |player: usize| {
            let among_equals = self.results(player).filter(|&(other, _)| halves[other] == halves[player]);
            let strength = self.results(player).map(|(other, won)| won * halves[other]);
            [halves[player], among_equals.map(|(_, won)| won).sum(), strength.sum()]
        };
        let mut merits: Vec<_> = (0..halves.len()).map(|player| (player, merit(player))).collect();
        merits.sort_by_key(|&(_, merit)| Reverse(merit));
        let line = |&(player, merit): &(usize, [u32; 3])| {
            let scored = |halves| self.results(player).filter(|&(_, won)| won == halves).count();
            let count = |is_it: &dyn Fn(&Outcome) -> bool| {
                self.matches
                    .iter()
                    .filter(|it| it.fixture.players.contains(&player) && is_it(&it.outcome))
                    .count()
            };
            Standing {
                rank: 1 + merits.iter().filter(|other| other.1 > merit).count(),
                name: self.league.players[player].name.clone(),
                fingerprint: self.league.players[player].fingerprint.to_string(),
                played: self.results(player).count(),
                won: scored(2),
                drawn: scored(1),
                lost: scored(0),
                rulings: count(&|it| matches!(it, Outcome::Ruled(..))),
                byes: self.byes(player),
                points: f64::from(merit[0]) / 2.0,
                head_to_head: f64::from(merit[1]) / 2.0,
                strength: f64::from(merit[2]) / 4.0,
                under_way: count(&|it| matches!(it, Outcome::UnderWay(_))),
                overdue: count(&|it| matches!(it, &Outcome::UnderWay(Some((late, _))) if late == player)),
            }
        };
        merits.iter().map(line).collect()
    }
}
