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

use commands::{Cost, Costs, Program};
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
    let mut games: Vec<_> = (0..GAMES).map(games::standard).collect();
    games.sort_by_cached_key(Played::kilobytes);
    let usual = &games[games.len() / 2];
    sizes(&games, usual);
    commands(&program, &games, usual);
    for (what, cost) in limits::refusals(&program, &usual.log) {
        row(
            &format!("Refusing {what}"),
            format!("{:.0} ms, {:.0} MB", cost.wall, cost.megabytes),
            "1,000 ms, 100 MB",
        );
    }
    growth(&program, usual);
}

fn shuffles() {
    for (what, ours, theirs) in shuffle::compare() {
        let measured = format!("{ours:.1} ms; ziffle {theirs:.1} ms, {:.1} times as long", theirs / ours);
        row(&format!("{what} a 52-card shuffle"), measured, "4 times or more");
    }
}

/// `games` are in order of size, and `usual` is the median one.
fn sizes(games: &[Played], usual: &Played) {
    let turns = median(games.iter().flat_map(|game| game.turns.clone()));
    let (least, most) = (games[0].kilobytes(), games[games.len() - 1].kilobytes());
    let (size, entries) = (usual.kilobytes(), usual.log.entries());
    let measured = format!("median {size} KB, with {entries} entries; {least} to {most} KB");
    row(&format!("Log of a finished standard game, of {GAMES}"), measured, "600 KB");
    row("Armoured turn", format!("median {turns:.1} KB"), "6 KB");
}

fn commands(program: &Program, games: &[Played], usual: &Played) {
    let costs: Vec<_> = games.iter().map(|game| program.costs(game)).collect();
    let mid = |figure: &dyn Fn(&Costs) -> f64| median(costs.iter().map(figure));
    let peak =
        |command: fn(&Costs) -> &Cost| costs.iter().map(|it| command(it).megabytes).fold(0.0, f64::max);
    let (wall, cores) = (mid(&|it| it.verify.wall), mid(&|it| it.verify.cpu / it.verify.wall));
    let measured = format!("{wall:.0} ms, with {cores:.1} cores busy; {:.0} MB", peak(|it| &it.verify));
    row("`verify` of a finished game", measured, "all cores");
    let measured = format!("{:.2} times", program.overhead(&usual.log));
    row("Its CPU time, against its bare proofs and signatures", measured, "1.3 times");
    let against_verify = |what: &str, command: fn(&Costs) -> &Cost, target: &str| {
        let mut shares: Vec<_> = costs.iter().map(|it| command(it).wall / it.verify.wall).collect();
        shares.sort_by(f64::total_cmp);
        let measured = format!(
            "{:.1} ms: {:.3} of `verify` ({:.2} to {:.2}; {:.3} in CPU time); {:.0} MB",
            mid(&|it| command(it).wall),
            shares[shares.len() / 2],
            shares[0],
            shares[shares.len() - 1],
            mid(&|it| command(it).cpu / it.verify.cpu),
            peak(command),
        );
        row(what, measured, target);
    };
    against_verify("`status` on its last turn", |it| &it.status, "0.10; 50 MB");
    against_verify("`do` on its last turn", |it| &it.act, "0.10; 50 MB");
    against_verify("`do` on its third turn", |it| &it.early_act, "");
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
