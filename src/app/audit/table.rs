//! For an organiser: many logs, judged as one table with a row for each game.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use serde::Serialize;

use crate::app::{
    Delivery, Ended, Error, ErrorKind, GameId, Result, Review, SeatHolder, UncheckedLog, Verdict,
};
use crate::game::words;
use crate::log::Log;
use crate::transport::Parcel;
use crate::transport::merge::{self, OnFork};

/// The most files or games in hand at once. Further cores share the proofs of those.
const LANES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    /// Every signature, rule and proof.
    Verify,
    /// Also what the published keys open.
    Audit,
}

/// Games in the order in which they were first given, and then what could not be read.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "Vec<Row>"))]
#[serde(transparent)]
pub struct AuditTable {
    pub rows: Vec<Row>,
}

/// A game, one branch of a game, or a fault in a file. Scripts read it as JSON, so its fields stay as they are.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "AuditRow"))]
pub struct Row {
    /// Those that hold some or all of it: hostile text.
    pub files: Vec<String>,
    pub game: Option<GameId>,
    pub title: Option<String>,
    pub scenario: Option<String>,
    pub players: Vec<SeatHolder>,
    pub standard_rules: Option<bool>,
    pub ruleset_differences: Vec<String>,
    pub entries: Option<usize>,
    /// `None` while the game goes on, and for a log that is not sound.
    pub result: Option<Ended>,
    pub dates: Option<crate::app::Clock>,
    pub claims: Vec<crate::app::PaceClaim>,
    pub dropped: Vec<String>,
    pub take_backs: Vec<crate::app::TakeBack>,
    pub substitutions: Vec<crate::app::Substitution>,
    /// Those five in words, a line each.
    #[serde(skip)]
    pub course: Vec<String>,
    #[serde(skip)]
    pub waiting_for: Vec<String>,
    pub verdict: RowVerdict,
    /// The seats whose keys an audit lacked.
    pub missing_keys: Vec<String>,
    /// Whether another row is another branch of the same game.
    pub forked: bool,
    /// Who broke which rule, or why it cannot be judged.
    pub fault: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum RowVerdict {
    /// It passed [`Check::Verify`].
    Valid,
    Clean,
    Unaudited,
    Cheated,
    /// It accuses nobody.
    #[default]
    Unreadable,
}

/// One of the things in a file.
enum Held {
    Log(Log),
    /// Part of a log, whose beginning may be in another file.
    Turn(Parcel),
    Fault(Error),
}

/// All that the files hold of one branch of a game.
struct Copies {
    log: Log,
    files: Vec<usize>,
}

impl AuditTable {
    /// `read` gives what the file with that place in `names` holds. It is called once for each, on any thread.
    pub fn of(names: &[String], check: Check, read: impl Fn(usize) -> Result<Delivery> + Sync) -> Self {
        Self::with_logs(names, check, read).0
    }

    /// Also gives the log of each row that has one.
    pub fn with_logs(
        names: &[String],
        check: Check,
        read: impl Fn(usize) -> Result<Delivery> + Sync,
    ) -> (Self, Vec<UncheckedLog>) {
        let (mut games, mut turns, mut faults) = (Vec::<Vec<Copies>>::new(), Vec::new(), Vec::new());
        let held = in_lanes(names.len(), |file| read(file).map_or_else(|it| vec![Held::Fault(it)], contents));
        for (file, held) in held.into_iter().enumerate() {
            for held in held {
                match held {
                    Held::Log(log) => {
                        let copy = Copies { log, files: vec![file] };
                        match games.iter_mut().find(|game| game[0].log.id() == copy.log.id()) {
                            Some(game) => game.push(copy),
                            None => games.push(vec![copy]),
                        }
                    }
                    Held::Turn(turn) => turns.push((file, turn)),
                    Held::Fault(error) => faults.push((file, error)),
                }
            }
        }
        let mut branches: Vec<_> = games.into_iter().flat_map(branches).collect();
        turns.sort_by_key(|(_, turn)| turn.documents.iter().find_map(|it| it.entry()).unwrap_or(usize::MAX));
        for (file, turn) in turns {
            let of_its_game =
                branches.iter_mut().filter(|it| turn.game.is_none_or(|game| game == it.log.id()));
            match holder(of_its_game, &turn) {
                Some(branch) => branch.files.push(file),
                None => faults.push((
                    file,
                    Error::new(ErrorKind::Damaged, "it holds a turn that fits none of these logs"),
                )),
            }
        }
        for branch in &mut branches {
            branch.files.sort_unstable();
            branch.files.dedup();
        }
        faults.sort_by_key(|&(file, _)| file);
        let mut rows = in_lanes(branches.len(), |at| {
            let Copies { log, files } = &branches[at];
            let candidate = UncheckedLog(log.clone());
            let review = if check == Check::Audit { candidate.audit() } else { candidate.review() };
            Row {
                files: files.iter().map(|&file| names[file].clone()).collect(),
                game: Some(log.id()),
                entries: Some(log.entries()),
                forked: branches.iter().filter(|other| other.log.id() == log.id()).count() > 1,
                ..review.map_or_else(Row::unreadable, |review| Row::of(review, check))
            }
        });
        rows.extend(faults.into_iter().map(|(file, Error { cause, .. })| {
            let cause = cause.strip_prefix(&format!("{}: ", names[file])).unwrap_or(&cause).to_owned();
            Row { files: vec![names[file].clone()], fault: Some(cause), ..Row::default() }
        }));
        (Self { rows }, branches.into_iter().map(|it| UncheckedLog(it.log)).collect())
    }

    /// The gravest thing in it: a cheat, then a fork, then what cannot be read.
    pub fn fault(&self) -> Option<Error> {
        let among = |kind, what: &str, found: fn(&Row) -> bool| {
            let count = self.rows.iter().filter(|row| found(row)).count();
            (count > 0)
                .then(|| Error::new(kind, format!("{what}: {} of the table", words::count(count, "row"))))
        };
        let fork = "The rows with one id are branches of one game. Its players must agree which stands.";
        among(ErrorKind::Breach, "a signed entry breaks the rules", |row| row.verdict == RowVerdict::Cheated)
            .or_else(|| among(ErrorKind::Fork, "a game forks", |row| row.forked).map(|it| it.hint(fork)))
            .or_else(|| {
                among(ErrorKind::Damaged, "not all could be read", |row| {
                    row.verdict == RowVerdict::Unreadable
                })
            })
    }
}

impl Row {
    fn unreadable(error: Error) -> Self {
        Self { fault: Some(error.cause), ..Self::default() }
    }

    fn of(Review { account, verdict }: Review, check: Check) -> Self {
        let row = account.map_or_else(Self::default, |account| Self {
            course: account.course(),
            waiting_for: account.summary.waiting_for,
            dates: account.summary.dates,
            claims: account.claims,
            dropped: account.summary.dropped,
            take_backs: account.summary.take_backs,
            substitutions: account.summary.substitutions,
            title: Some(account.summary.title),
            scenario: Some(account.summary.scenario),
            players: account.summary.players,
            standard_rules: Some(account.ruleset_differences.is_empty()),
            ruleset_differences: account.ruleset_differences,
            result: account.summary.result,
            ..Self::default()
        });
        match verdict {
            Verdict::Cheated { error, .. } => {
                Self { verdict: RowVerdict::Cheated, result: None, fault: Some(error.cause), ..row }
            }
            _ if check == Check::Verify => Self { verdict: RowVerdict::Valid, ..row },
            Verdict::Unaudited { missing } => {
                Self { verdict: RowVerdict::Unaudited, missing_keys: missing, ..row }
            }
            Verdict::Clean => Self { verdict: RowVerdict::Clean, ..row },
        }
    }
}

/// Damage to a turn that the file also has whole, as a reply may quote it, is no fault.
fn contents(Delivery { parcels, damage, .. }: Delivery) -> Vec<Held> {
    let known = |head| parcels.iter().flat_map(|parcel| &parcel.documents).any(|it| it.hash() == head);
    let damage = damage.into_iter().find(|damage| !damage.head.is_some_and(known));
    let held = |parcel: Parcel| match parcel.is_whole() {
        true => Log::from_documents(parcel.documents).map_or_else(|it| Held::Fault(it.into()), Held::Log),
        false => Held::Turn(parcel),
    };
    parcels.into_iter().map(held).chain(damage.map(|damage| Held::Fault(damage.error.into()))).collect()
}

/// Joins the copies of a game as a player's `receive` would: each may lack the other's last turn or key.
fn branches(mut copies: Vec<Copies>) -> Vec<Copies> {
    copies.sort_by_key(|copy| std::cmp::Reverse(copy.log.entries()));
    let mut branches: Vec<Copies> = Vec::new();
    for copy in copies {
        let parcel = Parcel { game: Some(copy.log.id()), documents: copy.log.documents().collect() };
        match holder(branches.iter_mut(), &parcel) {
            Some(branch) => branch.files.extend(copy.files),
            None => branches.push(copy),
        }
    }
    branches
}

/// Adds a parcel to the first branch that would lose nothing of it. A log keeps one key for each seat, and a
/// second may be the proof of a cheat.
fn holder<'a>(mut branches: impl Iterator<Item = &'a mut Copies>, parcel: &Parcel) -> Option<&'a mut Copies> {
    branches.find_map(|branch| {
        let merged = merge::merge(&branch.log, parcel, None, OnFork::Refuse).ok()?;
        let documents: Vec<_> = merged.log.documents().collect();
        (merged.set_aside.is_none() && !merge::lacks(&documents, &parcel.documents)).then(|| {
            branch.log = merged.log;
            branch
        })
    })
}

/// Does `count` jobs on all cores. A thread that waits for its proofs takes up other work, so with one task for
/// each job there would be no bound on how many are in memory.
fn in_lanes<T: Send>(count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&at| at < count);
    let lanes = (0..LANES.min(rayon::current_num_threads())).into_par_iter();
    let mut done: Vec<_> =
        lanes.flat_map_iter(|_| std::iter::from_fn(take).map(|at| (at, job(at)))).collect();
    done.sort_by_key(|&(at, _)| at);
    done.into_iter().map(|(_, result)| result).collect()
}
