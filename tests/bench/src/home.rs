//! A home with many games, and an organiser with many logs.

use std::fs;
use std::process::Output;

use fogpost::internals::crypto::Identity;
use fogpost::internals::log::Log;
use rayon::prelude::*;

use crate::commands::{Job, Program, backup, succeeds};
use crate::{games, row};

/// A game under way stops at the first hand-off after so many entries, which is about half of it.
pub const HALF: usize = 160;

/// One player's games, each against another key. They are under way and finished by turns.
pub fn measure(program: &Program, count: usize) {
    let player = Identity::generate();
    let play = |seed: usize| match seed % 2 {
        0 => games::begun(&player, seed as u64, HALF),
        _ => games::revealed(&player, seed as u64),
    };
    let logs: Vec<_> = (0..count).into_par_iter().map(play).collect();
    looking(program, &player, &logs);
    restoring(program, &player, &logs);
    auditing(program, logs.iter().skip(1).step_by(2).collect());
}

fn looking(program: &Program, player: &Identity, logs: &[Log]) {
    let (one, all) = (program.restored(player, &logs[..1]), program.restored(player, logs));
    let lists_all = |output: &Output| {
        succeeds(output);
        let listed = String::from_utf8_lossy(&output.stdout);
        assert!(logs.iter().all(|log| listed.contains(&format!("{:.8}", log.id()))), "{listed}");
    };
    let status = &["status", "-g", "0.yaml"];
    let [alone, among, listing] = program.measure([
        Job { folder: one.path(), arguments: status, after: &succeeds },
        Job { folder: all.path(), arguments: status, after: &succeeds },
        Job { folder: all.path(), arguments: &["games"], after: &lists_all },
    ]);
    for (name, cost, target) in [("status", among, "1.5 times"), ("games", listing, "5 times")] {
        let measured = format!("{:.1} ms: {:.2} times `status` with one", cost.wall, cost.wall / alone.wall);
        row(&format!("`{name}` with {} games in the home", logs.len()), measured, target);
    }
}

fn restoring(program: &Program, player: &Identity, logs: &[Log]) {
    let homes = [&logs[..logs.len() / 10], logs];
    let folders = homes.map(|logs| {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("backup"), backup(player, logs)).unwrap();
        fs::create_dir(folder.path().join("games")).unwrap();
        folder
    });
    let places = folders.each_ref().map(|folder| folder.path().join("games"));
    let emptying = places.each_ref().map(|place| {
        move |output: &Output| {
            succeeds(output);
            fs::remove_dir_all(place).and_then(|()| fs::create_dir(place)).unwrap();
        }
    });
    let job =
        |at: usize| Job { folder: &places[at], arguments: &["restore", "../backup"], after: &emptying[at] };
    let [few, many] = program.briefly().measure([job(0), job(1)]);
    let measured = format!("{:.1} s: {:.1} times as long", many.wall / 1000.0, many.wall / few.wall);
    row(&format!("`restore` of {} games, against {}", logs.len(), homes[0].len()), measured, "10 times");
}

fn auditing(program: &Program, logs: Vec<&Log>) {
    let (folder, what) = (tempfile::tempdir().unwrap(), format!("`audit` of {} finished games", logs.len()));
    let target = "all cores; 150 MB";
    if !program.says(folder.path(), &["audit", "--help"]).contains("--csv") {
        return row(&what, "this program takes one log at a time".to_owned(), target);
    }
    for (at, log) in logs.iter().enumerate() {
        fs::write(folder.path().join(format!("{at}.yaml")), log.to_yaml()).unwrap();
    }
    let all_clean = |output: &Output| {
        succeeds(output);
        let rows: Vec<serde_json::Value> = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(rows.iter().filter(|row| row["verdict"] == "clean").count(), logs.len());
    };
    let job = Job { folder: folder.path(), arguments: &["audit", ".", "--json"], after: &all_clean };
    let [cost] = program.briefly().measure([job]);
    let (seconds, cores) = (cost.wall / 1000.0, cost.cpu / cost.wall);
    row(&what, format!("{seconds:.1} s, with {cores:.1} cores busy; {:.0} MB", cost.megabytes), target);
}

/// A round robin of 21 players, of which `count` games have been played.
pub fn league(program: &Program, count: usize) {
    let (folder, players) = (tempfile::tempdir().unwrap(), [(); 21].map(|()| Identity::generate()));
    let pairs: Vec<_> =
        (0..players.len()).flat_map(|one| (0..one).map(move |other| [one, other])).take(count).collect();
    fs::create_dir(folder.path().join("logs")).unwrap();
    pairs.par_iter().enumerate().for_each(|(at, pair)| {
        let log = games::revealed_between(pair.map(|it| players[it].clone()), at as u64);
        fs::write(folder.path().join(format!("logs/{at}.yaml")), log.to_yaml()).unwrap();
    });
    let line = |(at, it): (usize, &Identity)| {
        format!("- {{name: P{at}, fingerprint: {}}}\n", it.public().fingerprint())
    };
    let roster: String = players.iter().enumerate().map(line).collect();
    fs::write(folder.path().join("league.yaml"), format!("name: L\nsystem: round-robin\nplayers:\n{roster}"))
        .unwrap();
    let counts_all = |output: &Output| {
        let table: Vec<serde_json::Value> = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(table.iter().map(|it| it["played"].as_u64().unwrap()).sum::<u64>(), 2 * count as u64);
    };
    let [audit, standings] = program.briefly().measure([
        Job { folder: folder.path(), arguments: &["audit", "logs", "--json"], after: &succeeds },
        Job {
            folder: folder.path(),
            arguments: &["league", "standings", "league.yaml", "logs", "--json"],
            after: &counts_all,
        },
    ]);
    let measured =
        format!("{:.1} s: {:.2} times as long", standings.wall / 1000.0, standings.wall / audit.wall);
    row(&format!("`league standings` of {count} games, against their `audit`"), measured, "1.2 times");
}
