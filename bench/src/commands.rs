//! Timing the real program.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::Instant;

use nix::sys::resource::UsageWho;

use crate::games::{Played, bare_cryptography};
use crate::log::Log;
use crate::post::Home;
use crate::timing::{RUNS, cpu, median};

pub struct Program(PathBuf);

/// Median times in milliseconds, and peak resident memory.
pub struct Cost {
    pub wall: f64,
    pub cpu: f64,
    pub megabytes: f64,
}

pub struct Costs {
    pub verify: Cost,
    pub status: Cost,
    pub act: Cost,
}

impl Program {
    /// The program that the first argument names, or else a release build of this checkout.
    pub fn built() -> Self {
        if let Some(path) = std::env::args_os().nth(1) {
            return Self(fs::canonicalize(path).unwrap());
        }
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let mut build = Command::new(env!("CARGO"));
        build.args(["build", "--release", "--locked", "--target-dir", "target"]).current_dir(&root);
        assert!(build.status().unwrap().success());
        Self(root.join("target/release/fogpost"))
    }

    pub fn costs(&self, game: &Played) -> Costs {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        fs::write(folder.join("game.yaml"), game.log.to_yaml()).unwrap();
        let verify = self.cost(folder, &["verify"], succeeds);

        // The home verifies the game when it first sees it, as it would have turn by turn.
        fs::write(folder.join("game.yaml"), game.last.log.to_yaml()).unwrap();
        Home::at(folder.join("home")).identity_or(game.last.player.clone()).unwrap();
        succeeds(&self.run(Command::new(&self.0), folder, &["status"]));
        let (status, saved) = (self.cost(folder, &["status"], succeeds), files(folder));
        let act = self.cost(folder, &["do", &game.last.phrase], |output| {
            succeeds(output);
            saved.iter().for_each(|(path, bytes)| fs::write(path, bytes).unwrap());
        });
        Costs { verify, status, act }
    }

    /// `after` is called, untimed, after each run.
    pub fn cost(&self, folder: &Path, arguments: &[&str], after: impl Fn(&Output)) -> Cost {
        let timed = |_| self.time(folder, arguments, &after);
        let (wall, cpu): (Vec<_>, Vec<_>) = (0..RUNS).map(timed).unzip();
        // A child of this process would start with this process's peak, so GNU time stands between.
        let mut time = Command::new("time");
        time.args(["--format", "%M"]).arg(&self.0);
        let output = self.run(time, folder, arguments);
        after(&output);
        let kibibytes: f64 = String::from_utf8_lossy(&output.stderr).lines().last().unwrap().parse().unwrap();
        Cost { wall: median(wall), cpu: median(cpu), megabytes: kibibytes * 1024.0 / 1e6 }
    }

    /// The CPU time of `verify`, as a multiple of the bare cryptography's. The two take turns, since a
    /// shared machine's speed drifts.
    pub fn overhead(&self, log: &Log) -> f64 {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("game.yaml"), log.to_yaml()).unwrap();
        median(
            (0..2 * RUNS).map(|_| self.time(folder.path(), &["verify"], succeeds).1 / bare_cryptography(log)),
        )
    }

    /// The elapsed time and the CPU time of one run.
    fn time(&self, folder: &Path, arguments: &[&str], after: impl Fn(&Output)) -> (f64, f64) {
        let (start, before) = (Instant::now(), cpu(UsageWho::RUSAGE_CHILDREN));
        let output = self.run(Command::new(&self.0), folder, arguments);
        let times = (start.elapsed().as_secs_f64() * 1000.0, cpu(UsageWho::RUSAGE_CHILDREN) - before);
        after(&output);
        times
    }

    fn run(&self, mut command: Command, folder: &Path, arguments: &[&str]) -> Output {
        command
            .args(arguments)
            .current_dir(folder)
            .env("FOGPOST_HOME", folder.join("home"))
            .env_remove("FOGPOST_GAME");
        command.output().unwrap()
    }
}

fn succeeds(output: &Output) {
    assert!(output.status.success(), "{output:?}");
}

fn files(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| fs::read(&path).map_or_else(|_| files(&path), |bytes| vec![(path.clone(), bytes)]))
        .collect()
}
