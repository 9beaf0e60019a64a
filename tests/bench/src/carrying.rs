//! Many games in one shared folder, or on one relay: syncing them all, and a board that has nothing to do.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use fogpost::internals::crypto::Identity;
use fogpost::internals::log::Log;
use rayon::prelude::*;
use tempfile::TempDir;

use crate::commands::{Job, Program, RELAY, succeeds};
use crate::home::HALF;
use crate::relay::Relay;
use crate::{games, row};

/// A game stops at the first hand-off after so many entries.
const ENTRIES: usize = 60;
const STRIDE: usize = 16;
const IDLE_SECONDS: u32 = 30;
/// The front page asks for the list every second, and for the invitations at every fifth time.
const POLLS_TO_A_LOOK: u32 = 5;

pub fn measure(program: &Program, count: usize) {
    let player = Identity::generate();
    let logs: Vec<_> =
        (0..count as u64).into_par_iter().map(|seed| games::begun(&player, seed, ENTRIES)).collect();
    let [few, many] = [&logs[..count / 10], &logs].map(|logs| shared(program, &player, logs));
    let job = |home| Job { folder: home, arguments: &["sync", "--all"], after: &succeeds };
    let [small, large] = program.measure([job(few.0.path()), job(many.0.path())]);
    let (wall, cpu) = (large.wall / small.wall, large.cpu / small.cpu);
    let measured = format!("{:.0} ms: {wall:.1} times as long, {cpu:.1} times the CPU time", large.wall);
    row(
        &format!("`sync --all` of {count} games in one folder, against {}", count / 10),
        measured,
        "12 times",
    );
    let measured = format!("{:.2}% of a core", 100.0 * idle(program, many.0.path()));
    row(&format!("An idle board with those {count} games, and its front page open"), measured, "2%");
}

/// The relay is the tests' own, unless `tests/relays/run` has started another.
pub fn by_relay(program: &Program, count: usize) {
    RELAY.get_or_init(|| std::env::var("RELAY_URL").unwrap_or_else(|_| Relay::start().url));
    let player = Identity::generate();
    let logs: Vec<_> =
        (0..count as u64).into_par_iter().map(|seed| games::begun(&player, seed, HALF)).collect();
    // Each game grows by a few entries at a time, so the relay has it in many events, as it would after real play.
    let own = program.restored(&player, &logs.iter().map(|log| cut(log, 2)).collect::<Vec<_>>());
    for at in 0..count {
        program.says(own.path(), &["sync", "-g", &format!("{at}.yaml"), "--relay"]);
    }
    let turns = tempfile::tempdir().unwrap();
    for entries in (0..=HALF + STRIDE).step_by(STRIDE).skip(1) {
        for (at, log) in logs.iter().enumerate() {
            std::fs::write(turns.path().join(format!("{at}.yaml")), cut(log, entries).to_yaml()).unwrap();
        }
        program.says(own.path(), &["receive", turns.path().to_str().unwrap()]);
        program.says(own.path(), &["sync", "--all"]);
    }
    let has_all = |output: &std::process::Output| {
        succeeds(output);
        assert_eq!(String::from_utf8_lossy(&output.stdout).matches("Up to date").count(), count);
    };
    let [cost] =
        program.measure([Job { folder: own.path(), arguments: &["sync", "--all"], after: &has_all }]);
    let measured =
        format!("{:.0} ms, with {:.0} ms of CPU time; {:.0} MB", cost.wall, cost.cpu, cost.megabytes);
    row(&format!("`sync --all` of {count} half-played games by a relay"), measured, "5,000 ms");
    let measured = format!("{:.2}% of a core", 100.0 * idle(program, own.path()));
    row(&format!("An idle board with those {count} games, and its front page open"), measured, "2%");
}

/// The log up to the end of the last hand-off within so many entries. The seating is always kept.
fn cut(log: &Log, entries: usize) -> Log {
    let ends = log.moves().windows(2).filter(|pair| pair[0].seat != pair[1].seat).map(|pair| pair[0].entry);
    let mut log = log.clone();
    log.truncate(ends.take_while(|&end| end <= entries).last().unwrap_or(2));
    log
}

/// A player's folder, and the shared one that has a file of each player of each game.
fn shared(program: &Program, player: &Identity, logs: &[Log]) -> (TempDir, TempDir) {
    let (own, folder) = (program.restored(player, logs), tempfile::tempdir().unwrap());
    for (at, log) in logs.iter().enumerate() {
        let theirs = format!("{}-{:.8}-from-00000000.fogpost.yaml", log.invitation().title, log.id());
        std::fs::write(folder.path().join(theirs), log.to_yaml()).unwrap();
        let file = format!("{at}.yaml");
        program.says(own.path(), &["sync", "-g", &file, "--folder", folder.path().to_str().unwrap()]);
    }
    (own, folder)
}

/// The share of a core that the board uses while it is asked what its page asks.
fn idle(program: &Program, folder: &Path) -> f64 {
    let mut board = program
        .command(folder, &["board", "--no-open"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let address = BufReader::new(board.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let poll = |seconds| {
        for second in 0..seconds {
            ask(&address, "games");
            (second % POLLS_TO_A_LOOK == 0).then(|| ask(&address, "front"));
            std::thread::sleep(Duration::from_secs(1));
        }
    };
    // Its first round syncs every game.
    poll(10);
    let (began, before) = (Instant::now(), cpu_seconds(board.id()));
    poll(IDLE_SECONDS);
    let share = (cpu_seconds(board.id()) - before) / began.elapsed().as_secs_f64();
    board.kill().and_then(|()| board.wait()).unwrap();
    share
}

fn ask(address: &str, call: &str) {
    let (host, token) = address.strip_prefix("http://").unwrap().split_once('/').unwrap();
    let (mut stream, body) = (TcpStream::connect(host).unwrap(), format!(r#"{{"call":"{call}"}}"#));
    let head =
        format!("POST /{token}call HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\nConnection: close");
    write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    assert!(answer.contains(r#"{"ok":"#), "{answer}");
}

/// The CPU time of a running process, which Linux gives in hundredths of a second.
fn cpu_seconds(process: u32) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let fields = stat.rsplit_once(") ").unwrap().1.split(' ');
    fields.skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}
