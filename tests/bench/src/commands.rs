//! Timing the real program.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::OnceLock;
use std::time::Instant;

use fogpost::internals::crypto::Identity;
use fogpost::internals::log::Log;
use fogpost::internals::transport::backup::{Backup, Saved};
use fogpost::internals::transport::{GameMeta, SavedGame};
use nix::sys::resource::UsageWho;
use tempfile::TempDir;

use crate::games::{Decision, Played, bare_cryptography};
use crate::timing::{cpu, median};

/// The players' own relay, once there is one. They never have the built-in list.
pub static RELAY: OnceLock<String> = OnceLock::new();

/// Any release of fogpost. It is given only what a player could give it.
pub struct Program {
    path: PathBuf,
    /// How often each command is timed.
    pub runs: usize,
}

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

/// Builds this checkout as a release is built.
pub fn build() -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--profile", "dist", "--locked", "--target-dir", "target"]).current_dir(&root);
    assert!(build.status().unwrap().success());
    root.join("target/dist/fogpost")
}

impl Program {
    pub fn at(path: &Path, runs: usize) -> Self {
        Self { path: fs::canonicalize(path).unwrap(), runs }
    }

    /// For commands that take seconds.
    pub fn briefly(&self) -> Self {
        Self::at(&self.path, self.runs.min(3))
    }

    pub fn says(&self, folder: &Path, arguments: &[&str]) -> String {
        let output = run(Command::new(&self.path), folder, arguments);
        succeeds(&output);
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn command(&self, folder: &Path, arguments: &[&str]) -> Command {
        in_folder(Command::new(&self.path), folder, arguments)
    }

    /// A folder with a player's home and the files of their games, which are named by number.
    pub fn restored(&self, player: &Identity, logs: &[Log]) -> TempDir {
        let (folder, saved) = (tempfile::tempdir().unwrap(), tempfile::NamedTempFile::new().unwrap());
        fs::write(&saved, backup(player, logs)).unwrap();
        self.says(folder.path(), &["restore", saved.path().to_str().unwrap()]);
        folder
    }

    pub fn costs(&self, game: &Played) -> Costs {
        let [verify, status, act, early_act] = self.with_jobs(game, |jobs| self.measure(jobs));
        Costs { verify, status, act, early_act }
    }

    /// Sets up the commands of [`Costs`], in that order.
    pub fn with_jobs<R>(&self, game: &Played, work: impl FnOnce([Job<'_>; 4]) -> R) -> R {
        let (whole, last, early) = (holding(&game.log), self.seated(&game.last), self.seated(&game.early));
        work([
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
        ])
    }

    /// The home verifies the game when it first sees it, as it would have turn by turn.
    fn seated(&self, decision: &Decision) -> TempDir {
        let folder = self.restored(&decision.player, &[]);
        write(&folder.path().join("game.yaml"), decision.log.to_yaml().as_bytes());
        self.says(folder.path(), &["status"]);
        folder
    }

    /// The jobs take turns, since a shared machine's speed drifts.
    pub fn measure<const N: usize>(&self, jobs: [Job<'_>; N]) -> [Cost; N] {
        let rounds: Vec<_> = (0..self.runs).map(|_| jobs.each_ref().map(|job| self.time(job))).collect();
        std::array::from_fn(|at| Cost {
            wall: median(rounds.iter().map(|round| round[at].0)),
            cpu: median(rounds.iter().map(|round| round[at].1)),
            megabytes: self.megabytes(&jobs[at]),
        })
    }

    fn megabytes(&self, job: &Job<'_>) -> f64 {
        // A child of this process would start with this process's peak, so GNU time stands between.
        let mut time = Command::new("time");
        time.args(["--format", "%M"]).arg(&self.path);
        let output = run(time, job.folder, job.arguments);
        (job.after)(&output);
        let kibibytes: f64 = String::from_utf8_lossy(&output.stderr).lines().last().unwrap().parse().unwrap();
        kibibytes * 1024.0 / 1e6
    }

    /// The CPU time of `verify`, as a multiple of the bare cryptography's. These too take turns.
    pub fn overhead(&self, log: &Log) -> f64 {
        let folder = holding(log);
        let verify = Job { folder: folder.path(), arguments: &["verify"], after: &succeeds };
        median((0..2 * self.runs).map(|_| self.time(&verify).1 / bare_cryptography(log)))
    }

    /// The elapsed time and the CPU time of one run.
    pub fn time(&self, job: &Job<'_>) -> (f64, f64) {
        let (start, before) = (Instant::now(), cpu(UsageWho::RUSAGE_CHILDREN));
        let output = run(Command::new(&self.path), job.folder, job.arguments);
        let times = (start.elapsed().as_secs_f64() * 1000.0, cpu(UsageWho::RUSAGE_CHILDREN) - before);
        (job.after)(&output);
        times
    }
}

fn run(command: Command, folder: &Path, arguments: &[&str]) -> Output {
    in_folder(command, folder, arguments).output().unwrap()
}

fn in_folder(mut command: Command, folder: &Path, arguments: &[&str]) -> Command {
    command.args(arguments).current_dir(folder);
    command.env("FOGPOST_HOME", folder.join("home")).env_remove("FOGPOST_GAME");
    command.env("FOGPOST_RELAYS", RELAY.get().map_or("", String::as_str));
    command
}

pub fn backup(player: &Identity, logs: &[Log]) -> String {
    let saved = |(at, log): (usize, &Log)| {
        let mut kept = SavedGame::arrived(log.clone());
        kept.file = Some(format!("{at}.yaml").into());
        Saved::new(&kept, GameMeta::default())
    };
    Backup {
        identity: player.clone(),
        games: logs.iter().enumerate().map(saved).collect(),
        relays: Vec::new(),
    }
    .write()
}

/// Also flushes it, so that no timed command does so.
fn write(path: &Path, bytes: &[u8]) {
    let mut file = fs::File::create(path).unwrap();
    file.write_all(bytes).and_then(|()| file.sync_all()).unwrap();
}

fn holding(log: &Log) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    write(&folder.path().join("game.yaml"), log.to_yaml().as_bytes());
    folder
}

/// Puts a folder's files back as they are now, and on the disk, after a command that succeeded.
fn rewinding(folder: &Path) -> impl Fn(&Output) {
    let saved = files(folder);
    move |output| {
        succeeds(output);
        saved.iter().for_each(|(path, bytes)| write(path, bytes));
    }
}

pub fn succeeds(output: &Output) {
    assert!(output.status.success(), "{output:?}");
}

fn files(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| fs::read(&path).map_or_else(|_| files(&path), |bytes| vec![(path.clone(), bytes)]))
        .collect()
}
