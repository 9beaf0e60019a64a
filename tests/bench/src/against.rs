//! Two programs on the same games, taking turns, so that the machine's drift falls on both alike.

use crate::commands::{Job, Program, succeeds};
use crate::games::Played;
use crate::row;
use crate::timing::median;

const COMMANDS: [&str; 4] = ["`verify`", "`status`", "`do` on the last turn", "`do` on the third turn"];

pub fn compare(programs: [&Program; 2], games: &[Played]) {
    let [ours, theirs] = programs;
    let on = |game| {
        ours.with_jobs(game, |our| {
            theirs.with_jobs(game, |their| [0, 1, 2, 3].map(|at| duel(programs, [&our[at], &their[at]])))
        })
    };
    let times: Vec<_> = games.iter().map(on).collect();
    for (at, command) in COMMANDS.into_iter().enumerate() {
        let [our, their] = [0, 1].map(|side| median(times.iter().map(|game| game[at][side])));
        let mut ratios: Vec<_> = times.iter().map(|game| game[at][0] / game[at][1]).collect();
        ratios.sort_by(f64::total_cmp);
        let [least, usual, most] = [0, ratios.len() / 2, ratios.len() - 1].map(|at| ratios[at]);
        let measured = format!("{our:.1} ms for {their:.1}: {usual:.2} times ({least:.2} to {most:.2})");
        row(&format!("{command}, against the other program"), measured, "1.2 or less");
    }

    // Otherwise each would play its own standard ruleset.
    let (folder, count) = (tempfile::tempdir().unwrap(), (10 * games.len()).to_string());
    theirs.says(folder.path(), &["rules", "--export", "rules.yaml"]);
    let arguments = &["simulate", "--games", &count, "--rules", "rules.yaml"];
    let job = Job { folder: folder.path(), arguments, after: &succeeds };
    let [our, their] = duel(programs, [&job, &job]);
    row(
        "Playouts, against the other program",
        format!("{our:.0} ms for {their:.0}: {:.2} times", our / their),
        "1.2 or less",
    );
}

/// The median time of each. They go first in turn.
fn duel(programs: [&Program; 2], jobs: [&Job<'_>; 2]) -> [f64; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for side in [0, 1, 1, 0].into_iter().cycle().take(2 * programs[0].runs) {
        times[side].push(programs[side].time(jobs[side]).0);
    }
    times.map(median)
}
