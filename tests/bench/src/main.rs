//! Measures fogpost against its targets, and prints the table of `docs/performance.md`.

mod against;
mod carrying;
mod commands;
mod fit;
mod games;
mod home;
mod limits;
mod mail;
mod playouts;
mod readers;
#[path = "../../cli/relay/server.rs"]
#[expect(dead_code, reason = "only the tests have it misbehave")]
mod relay;
mod shuffle;
mod timing;

use std::cell::LazyCell;
use std::path::Path;

use commands::{Cost, Costs, Program};
use games::Played;
use rayon::prelude::*;
use timing::median;

const PARTS: [&str; 11] = [
    "shuffles", "commands", "refusals", "readers", "growth", "shelf", "carrying", "relay", "mail", "league",
    "playouts",
];

/// How much is played and timed.
struct Scale {
    games: u64,
    /// How many games one player has.
    home: usize,
    runs: usize,
}

const FULL: Scale = Scale { games: 21, home: 200, runs: timing::RUNS };
/// Enough to see that the benchmark works, and too little for a figure.
const QUICK: Scale = Scale { games: 1, home: 10, runs: 1 };

fn row(what: &str, measured: String, target: &str) {
    println!("| {what} | {measured} | {target} |");
}

fn main() {
    if let [verb, title] = &std::env::args().skip(1).collect::<Vec<_>>()[..]
        && verb == "fit"
    {
        return fit::print(title);
    }
    let (mut scale, mut parts, mut path) = (FULL, Vec::new(), None);
    let (mut arguments, mut other) = (std::env::args().skip(1), None);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--quick" => scale = QUICK,
            "--against" => {
                other = Some(
                    arguments.next().filter(|it| Path::new(it).is_file()).expect("--against needs a program"),
                );
            }
            part if PARTS.contains(&part) => parts.push(argument),
            file if path.is_none() && Path::new(file).is_file() => path = Some(argument),
            _ => {
                eprintln!("{argument} is not --quick, --against, a program, or one of: {}", PARTS.join(", "));
                std::process::exit(2);
            }
        }
    }
    let program = Program::at(&path.map_or_else(commands::build, Into::into), scale.runs);
    let games = LazyCell::new(|| {
        let mut games: Vec<_> = (0..scale.games).into_par_iter().map(games::standard).collect();
        games.sort_by_cached_key(Played::kilobytes);
        games
    });
    let usual = || &games[games.len() / 2];
    println!("| What | Measured | Target |\n| --- | --- | --- |");
    if let Some(other) = other {
        return against::compare([&program, &Program::at(Path::new(&other), scale.runs)], &games);
    }
    for part in PARTS.into_iter().filter(|part| parts.is_empty() || parts.iter().any(|it| it == part)) {
        match part {
            "shuffles" => shuffles(),
            "commands" => {
                sizes(&games, usual());
                commands(&program, &games, usual());
            }
            "refusals" => refusals(&program, usual()),
            "readers" => readers::measure(&usual().log),
            "growth" => growth(&program, usual()),
            "playouts" => playouts::measure(&program, scale.games),
            "carrying" => carrying::measure(&program, scale.home),
            "relay" => carrying::by_relay(&program, scale.home.min(50)),
            "mail" => mail::measure(&program, 50 * scale.home),
            "league" => home::league(&program, scale.home),
            _ => home::measure(&program, scale.home),
        }
    }
}

fn refusals(program: &Program, usual: &Played) {
    for (what, cost) in limits::refusals(program, &usual.log) {
        let measured = format!("{:.0} ms, {:.0} MB", cost.wall, cost.megabytes);
        row(&format!("Refusing {what}"), measured, "1,000 ms, 100 MB");
    }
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
    row(&format!("Log of a finished standard game, of {}", games.len()), measured, "600 KB");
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
