//! Timing the real program.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::Instant;

use nix::sys::resource::UsageWho;
use tempfile::TempDir;

use crate::games::{Decision, Played, bare_cryptography};
use crate::log::Log;
use crate::post::{self, Home};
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
    /// `do` when the game has next to no history.
    pub early_act: Cost,
}

/// A command, the folder that it runs in, and what to do, untimed, after each run.
pub struct Job<'a> {
    pub folder: &'a Path,
    pub arguments: &'a [&'a str],
    pub after: &'a dyn Fn(&Output),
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
        let (whole, last, early) = (holding(&game.log), self.seated(&game.last), self.seated(&game.early));
        let [verify, status, act, early_act] = self.measure([
            Job { folder: whole.path(), arguments: &["verify"], after: &succeeds },
            Job { folder: last.path(), arguments: &["status"], after: &succeeds },
            Job {
                folder: last.path(),
                arguments: &["do", &game.last.phrase],
                after: &rewinding(last.path()),
            },
            Job {
                folder: early.path(),
                arguments: &["do", &game.early.phrase],
                after: &rewinding(early.path()),
            },
        ]);
        Costs { verify, status, act, early_act }
    }

    /// The home verifies the game when it first sees it, as it would have turn by turn.
    fn seated(&self, decision: &Decision) -> TempDir {
        let folder = holding(&decision.log);
        Home::at(folder.path().join("home")).identity_or(decision.player.clone()).unwrap();
        succeeds(&run(Command::new(&self.0), folder.path(), &["status"]));
        folder
    }

    /// The jobs take turns, since a shared machine's speed drifts.
    pub fn measure<const N: usize>(&self, jobs: [Job<'_>; N]) -> [Cost; N] {
        let rounds: Vec<_> = (0..RUNS).map(|_| jobs.each_ref().map(|job| self.time(job))).collect();
        std::array::from_fn(|at| Cost {
            wall: median(rounds.iter().map(|round| round[at].0)),
            cpu: median(rounds.iter().map(|round| round[at].1)),
            megabytes: self.megabytes(&jobs[at]),
        })
    }

    fn megabytes(&self, job: &Job<'_>) -> f64 {
        // A child of this process would start with this process's peak, so GNU time stands between.
        let mut time = Command::new("time");
        time.args(["--format", "%M"]).arg(&self.0);
        let output = run(time, job.folder, job.arguments);
        (job.after)(&output);
        let kibibytes: f64 = String::from_utf8_lossy(&output.stderr).lines().last().unwrap().parse().unwrap();
        kibibytes * 1024.0 / 1e6
    }

    /// The CPU time of `verify`, as a multiple of the bare cryptography's. These too take turns.
    pub fn overhead(&self, log: &Log) -> f64 {
        let folder = holding(log);
        let verify = Job { folder: folder.path(), arguments: &["verify"], after: &succeeds };
        median((0..2 * RUNS).map(|_| self.time(&verify).1 / bare_cryptography(log)))
    }

    /// The elapsed time and the CPU time of one run.
    fn time(&self, job: &Job<'_>) -> (f64, f64) {
        let (start, before) = (Instant::now(), cpu(UsageWho::RUSAGE_CHILDREN));
        let output = run(Command::new(&self.0), job.folder, job.arguments);
        let times = (start.elapsed().as_secs_f64() * 1000.0, cpu(UsageWho::RUSAGE_CHILDREN) - before);
        (job.after)(&output);
        times
    }
}

fn run(mut command: Command, folder: &Path, arguments: &[&str]) -> Output {
    command.args(arguments).current_dir(folder);
    command.env("FOGPOST_HOME", folder.join("home")).env_remove("FOGPOST_GAME").output().unwrap()
}

fn holding(log: &Log) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    post::files::write(&folder.path().join("game.yaml"), log.to_yaml().as_bytes()).unwrap();
    folder
}

/// Puts a folder's files back as they are now, and on the disk, after a command that succeeded.
fn rewinding(folder: &Path) -> impl Fn(&Output) {
    let saved = files(folder);
    move |output| {
        succeeds(output);
        saved.iter().for_each(|(path, bytes)| post::files::write(path, bytes).unwrap());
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
