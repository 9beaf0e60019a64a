//! Measures fogpost against its targets, and prints the table of `docs/performance.md`.

// The library keeps these private, and only some of each is needed here.
#![allow(dead_code, unused_imports)]

#[path = "../../src/bear_trap/mod.rs"]
mod bear_trap;
#[path = "../../src/crypto/mod.rs"]
mod crypto;
#[path = "../../src/game/mod.rs"]
mod game;
#[path = "../../src/log/mod.rs"]
mod log;
#[path = "../../src/post/mod.rs"]
mod post;
#[path = "../../src/referee/mod.rs"]
mod referee;

mod commands;
mod games;
mod limits;
mod shuffle;
mod timing;

use commands::Program;
use games::Played;
use timing::median;

const GAMES: u64 = 21;

fn row(what: &str, measured: String, target: &str) {
    println!("| {what} | {measured} | {target} |");
}

fn main() {
    let program = Program::built();
    println!("| What | Measured | Target |\n| --- | --- | --- |");
    shuffles();
    let usual = sizes();
    commands(&program, &usual);
    for (what, cost) in limits::refusals(&program, &usual.log) {
        row(
            &format!("Refusing {what}"),
            format!("{:.0} ms, {:.0} MB", cost.wall, cost.megabytes),
            "1,000 ms, 100 MB",
        );
    }
    growth(&program, &usual);
}

fn shuffles() {
    for (what, ours, theirs) in shuffle::compare() {
        let measured = format!("{ours:.1} ms; ziffle {theirs:.1} ms, {:.1} times as long", theirs / ours);
        row(&format!("{what} a 52-card shuffle"), measured, "4 times or more");
    }
}

/// Plays standard games, and returns the one whose log is of median size.
fn sizes() -> Played {
    let mut games: Vec<_> = (0..GAMES).map(games::standard).collect();
    games.sort_by_cached_key(Played::kilobytes);
    let turns = median(games.iter().flat_map(|game| game.turns.clone()));
    let (least, most) = (games[0].kilobytes(), games[games.len() - 1].kilobytes());
    let usual = games.swap_remove(games.len() / 2);
    let (size, entries) = (usual.kilobytes(), usual.log.entries());
    let measured = format!("median {size} KB, with {entries} entries; {least} to {most} KB");
    row(&format!("Log of a finished standard game, of {GAMES}"), measured, "600 KB");
    row("Armoured turn", format!("median {turns:.1} KB"), "6 KB");
    usual
}

fn commands(program: &Program, usual: &Played) {
    let costs = program.costs(usual);
    let verify = &costs.verify;
    let measured = format!(
        "{:.0} ms, with {:.1} cores busy; {:.0} MB",
        verify.wall,
        verify.cpu / verify.wall,
        verify.megabytes
    );
    row("`verify` of the median game", measured, "all cores");
    let measured = format!("{:.2} times", program.overhead(&usual.log));
    row("Its CPU time, against its bare proofs and signatures", measured, "1.3 times");
    for (name, cost) in [("status", &costs.status), ("do", &costs.act)] {
        let (share, cpu) = (cost.wall / verify.wall, cost.cpu / verify.cpu);
        let measured = format!(
            "{:.0} ms: {share:.2} of `verify` ({cpu:.2} in CPU time); {:.0} MB",
            cost.wall, cost.megabytes
        );
        row(&format!("`{name}` on its last turn"), measured, "0.10; 50 MB");
    }
}

/// A long game is compared with its own beginning, so that both have the same sort of entries.
fn growth(program: &Program, usual: &Played) {
    let games = games::long(usual.log.entries());
    let [short, long] = games.each_ref().map(|game| program.costs(game));
    let [few, many] = games.each_ref().map(|game| game.log.entries());
    let commands = [
        ("verify", short.verify, long.verify),
        ("status", short.status, long.status),
        ("do", short.act, long.act),
    ];
    for (name, short, long) in commands {
        let (time, memory) = (long.cpu / short.cpu, long.megabytes / short.megabytes);
        let measured = format!("{time:.1} times the CPU time, {memory:.1} times the memory");
        row(&format!("`{name}` at {many} entries, against {few}"), measured, "12 times");
    }
}
