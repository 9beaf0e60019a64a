//! Three or four homes that move, talk, propose and consent at random, while the post loses, delays and repeats.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::homes::*;
use crate::app::{
    App, Command, Ending, ErrorKind, GameView, OnFork, Remedy, Result, TurnFormat, UncheckedLog, Verdict,
};
use crate::game::Rng;
use crate::log::{Format, Log};
use crate::titles::TITLES;

struct Table {
    homes: Vec<App>,
    /// Each letter that is on its way, and to whom.
    post: Vec<(usize, String)>,
    rng: Rng,
}

/// A player may be told no, and nothing worse.
#[track_caller]
fn attempt<T>(result: Result<T>) -> Option<T> {
    result.inspect_err(|error| assert_eq!(error.kind, ErrorKind::Refused, "{error}")).ok()
}

impl Table {
    fn step(&mut self) {
        let at = self.rng.random_range(..self.homes.len());
        let seen = look(&self.homes[at]);
        let home = self.homes[at].for_side(seen.player.seats.choose(&mut self.rng).map(String::as_str));
        let (stop, absent) = (
            Command::End { ending: Ending::Stop, say: None, confirmed: true },
            seen.summary.waiting_for.concat(),
        );
        let command = match self.rng.random_range(0..100) {
            // Proposals need everyone, so those that stand are mostly agreed to.
            0..60 if seen.player.reminders.take_back => Command::GrantTakeBack { confirmed: true },
            0..40 if seen.player.reminders.vote => Command::Drop { absent: &absent, confirmed: true },
            0..20 if seen.player.reminders.offer => stop,
            0..50 => Command::Auto {
                style: None,
                seed: Some(self.rng.random()),
                most: self.rng.random_range(1..4),
            },
            50..55 => Command::Undo { all: false },
            55..62 => Command::Say { text: "hello" },
            62..66 => stop,
            66..69 => Command::Withdraw,
            69..88 => Command::TakeBack { to: None, confirmed: true },
            88..90 => Command::GrantTakeBack { confirmed: true },
            90..93 => Command::RefuseTakeBack,
            93..97 if !absent.is_empty() => Command::Drop { absent: &absent, confirmed: true },
            _ if seen.player.seats.len() == 1 && seen.player.my_move => return self.replace(at),
            _ => Command::Look,
        };
        attempt(home.run(command));
        if self.rng.random_ratio(4, 5) {
            self.send(at);
        }
    }

    fn replace(&mut self, at: usize) {
        let Some(file) = attempt(hand_over(&self.homes[at])) else { return };
        self.homes[at] = home();
        substitute(&self.homes[at], &file).unwrap();
    }

    fn send(&mut self, from: usize) {
        let form = if self.rng.random() { TurnFormat::Log } else { TurnFormat::Armour };
        let letter = send(&self.homes[from], form);
        for to in (0..self.homes.len()).filter(|&to| to != from) {
            let copies = [0, 1, 1, 1, 1, 1, 1, 2][self.rng.random_range(..8usize)];
            self.post.extend(std::iter::repeat_n((to, letter.clone()), copies));
        }
    }

    fn deliver(&mut self) {
        while !self.post.is_empty() && self.rng.random_ratio(9, 10) {
            let (to, letter) = self.post.swap_remove(self.rng.random_range(..self.post.len()));
            let Err(error) = offer(&self.homes[to], &unpack(&letter)) else { continue };
            // A letter may overtake one that it builds on, or be from a substitute whose first entry has not come. And
            // a player may move just as they are dropped, which is the only way for honest players to fork.
            let is_early = matches!(error.remedy, Some(Remedy::AskForWholeLog | Remedy::AskAgain));
            assert!(is_early || error.kind == ErrorKind::Fork && self.has_a_drop(), "{error}");
        }
    }

    fn has_a_drop(&self) -> bool {
        self.homes.iter().any(|home| !look(home).summary.dropped.is_empty())
    }

    /// Everyone sends their whole log until nothing is new. Where there is a fork, the drop stands.
    fn settle(&self) -> GameView {
        for _ in 0..6 {
            let mut logs: Vec<_> = self.homes.iter().map(|home| send(home, TurnFormat::Log)).collect();
            if logs.iter().all(|log| hashes(log) == hashes(&logs[0])) {
                return look(&self.homes[0]);
            }
            logs.sort_by_key(|log| {
                std::cmp::Reverse((log.matches("do: drop").count(), log.matches("\ndo: ").count()))
            });
            for home in &self.homes {
                for (at, log) in logs.iter().enumerate() {
                    let on_fork = OnFork::from(at == 0 && self.has_a_drop());
                    let done = home.run(Command::Receive { delivery: &unpack(log), on_fork });
                    assert!(
                        done.as_ref().err().is_none_or(|it| it.kind == ErrorKind::Fork && self.has_a_drop()),
                        "{done:?}"
                    );
                }
            }
        }
        panic!("the homes do not converge");
    }
}

fn hashes(log: &str) -> std::collections::BTreeSet<crate::crypto::Hash> {
    crate::transport::hashes(&Log::parse(log).unwrap())
}

/// Returns the first word of each entry's action.
fn converge(seed: u64) -> Vec<String> {
    let holders = [[0, 1, 2, 3], [0, 1, 2, 1]][seed as usize % 2];
    let homes = table(TITLES[1], "don-republic", Format::LATEST, &holders);
    let mut table = Table { homes, post: Vec::new(), rng: Rng::seed_from_u64(seed) };
    for _ in 0..120 {
        table.step();
        table.deliver();
    }
    let each_seat = |command: fn() -> Command<'static>| {
        for home in &table.homes {
            look(home)
                .player
                .seats
                .iter()
                .for_each(|seat| drop(attempt(home.for_side(Some(seat)).run(command()))));
        }
    };
    // A substitute takes the seat at once here, so everyone can consent.
    for _ in 0..4 {
        table.settle();
        each_seat(|| Command::End { ending: Ending::Stop, say: None, confirmed: true });
    }
    let result = table.settle().summary.result.expect("all have agreed to stop");
    each_seat(|| Command::Reveal { say: None });
    table.settle();
    let log = send(&table.homes[0], TurnFormat::Log);
    let without_remarks: String =
        log.split_inclusive("---\n").filter(|it| !it.starts_with("remark")).collect();
    for log in table.homes.iter().map(|home| send(home, TurnFormat::Log)).chain([without_remarks]) {
        let review = UncheckedLog::read(log.as_bytes()).unwrap().audit().unwrap();
        assert!(matches!(review.verdict, Verdict::Clean), "seed {seed}: {:?}", review.verdict);
        assert_eq!(review.account.unwrap().summary.result.as_ref(), Some(&result));
    }
    log.lines().filter_map(|line| Some(line.strip_prefix("do: ")?.split(' ').next()?.to_owned())).collect()
}

fn all_converge(seeds: std::ops::Range<u64>) {
    let mut counts = BTreeMap::new();
    seeds.flat_map(converge).for_each(|verb| *counts.entry(verb).or_insert(0) += 1);
    assert!(
        ["stop", "drop", "take-back", "take-over"].iter().all(|&verb| counts.contains_key(verb)),
        "{counts:?}"
    );
}

#[test]
fn all_homes_converge_and_no_audit_blames_anyone() {
    all_converge(0..8);
}

#[test]
#[ignore = "nightly"]
fn nightly_all_homes_converge_and_no_audit_blames_anyone() {
    all_converge(8..200);
}
