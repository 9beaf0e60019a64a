//! Killed processes, full disks and commands at once. Each must leave a game that goes on.

use std::time::Instant;

use crate::harness::{Player, Ran, Remote, duel, game_goes_on};

/// How many moments of a command's run it is killed at.
const MOMENTS: u32 = 12;

/// Kills a command at moments spread over the time that `like` takes, and calls `check` after each.
fn kill_throughout(player: &Player, like: &str, arguments: &[&str], mut check: impl FnMut()) {
    let started = Instant::now();
    player.run_with(like, &arguments[1..]).exits(0);
    let span = started.elapsed() * 2;
    for moment in 0..MOMENTS {
        let mut child = player.command("").args(arguments).spawn().unwrap();
        std::thread::sleep(span * moment / MOMENTS);
        child.kill().unwrap();
        child.wait().unwrap();
        check();
    }
}

#[test]
fn a_killed_action_happens_wholly_or_not_at_all() {
    let (mover, other) = duel();
    let (sent, action) = (mover.read("game.yaml"), mover.actions().remove(0));
    kill_throughout(&mover, "do --dry-run", &["do", &action], || {
        if mover.status()["unsent"] != 0 {
            mover.ok("verify");
            mover.ok("undo");
        }
        assert_eq!(mover.read("game.yaml"), sent);
    });
    game_goes_on(&mover, &other);
}

#[test]
fn a_killed_receipt_can_be_repeated() {
    let (mover, other) = duel();
    mover.play("in transit");
    let turn = mover.send();
    other.write("turn", &turn);
    let before = other.snapshot();
    kill_throughout(&other, "verify", &["receive", "turn"], || {
        other.ok("status");
        other.ok("receive turn");
        assert_eq!(other.read("game.yaml"), turn);
        before.iter().for_each(|(path, bytes)| std::fs::write(path, bytes).unwrap());
    });
    game_goes_on(&mover, &other);
}

#[test]
fn a_killed_sync_loses_nothing_that_was_pushed() {
    let remote = Remote::new();
    let (mut mover, mut other) = remote.duel();
    let mut span = None;
    for moment in 0..MOMENTS {
        mover.ok("auto");
        let (started, mut child) = (Instant::now(), mover.command("sync").spawn().unwrap());
        if let Some(span) = span {
            std::thread::sleep(span * moment / MOMENTS);
            child.kill().unwrap();
        }
        child.wait().unwrap();
        span = span.or(Some(started.elapsed()));
        // Whatever can still be undone must not have left, or the game would fork.
        if mover.run("undo").code == 0 {
            mover.ok("auto");
        }
        while !other.is_to_move() && !mover.is_to_move() && mover.status()["over"] == false {
            mover.ok("sync");
            other.ok("sync");
        }
        if mover.status()["over"] == true {
            break;
        } else if other.is_to_move() {
            (mover, other) = (other, mover);
        }
    }
    game_goes_on(&mover, &other);
}

#[test]
fn a_crash_between_the_home_and_the_file_is_made_good() {
    let (mover, other) = duel();
    let start = mover.read("game.yaml");
    mover.act("only the home has this");
    // This is also what an undo leaves if it dies halfway.
    mover.write("game.yaml", &start);
    mover.ok("undo").says("only the home has this");
    game_goes_on(&mover, &other);
}

/// Runs a command that can write no more than this many blocks of 512 bytes to any file.
#[cfg(unix)]
fn cramped(player: &Player, blocks: usize, line: &str) -> Ran {
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec {:?} {line}", env!("CARGO_BIN_EXE_fogpost"));
    player.program("sh").args(["-c", &script]).output().unwrap().into()
}

#[cfg(unix)]
#[test]
fn a_full_disk_changes_nothing() {
    let remote = Remote::new();
    let (mover, other) = remote.duel();
    let refused = |player: &Player, line| {
        let before = player.snapshot();
        for blocks in [0, 4] {
            cramped(player, blocks, line).exits(1).says("Nothing is lost");
            assert!(player.snapshot() == before, "{line}");
        }
    };
    refused(&mover, "auto");
    mover.ok("auto");
    refused(&mover, "undo");
    refused(&mover, "sync");
    refused(&mover, "send --out turn.yaml");
    #[cfg(target_os = "linux")]
    {
        mover.run("send --out /dev/full").exits(1).says("No space left");
        assert_ne!(mover.status()["unsent"], 0);
    }
    other.write("turn", mover.send());
    refused(&other, "receive turn");
    mover.ok("sync");
    refused(&other, "sync");
    game_goes_on(&mover, &other);
}

#[test]
fn commands_at_once_take_turns() {
    let (mut mover, mut other) = duel();
    for _ in 0..4 {
        let lines = ["auto --once", "auto", "send --out one", "undo", "status", "auto", "send --out two"];
        let children = lines.map(|line| mover.command(&format!("-g game.yaml {line}")).spawn().unwrap());
        for child in children {
            let ran = Ran::from(child.wait_with_output().unwrap());
            assert!([0, 3].contains(&ran.code), "{ran:?}");
        }
        for sent in ["one", "two"] {
            assert!(mover.read("game.yaml").starts_with(&mover.read(sent)));
            other.receive(mover.read(sent)).exits(0);
        }
        if mover.is_to_move() {
            mover.ok("auto");
        }
        mover.pass_to(&other);
        (mover, other) = (other, mover);
    }
    game_goes_on(&mover, &other);
}

#[test]
fn first_commands_at_once_agree_on_one_key() {
    let player = Player::new();
    let children = [(); 6].map(|()| player.command("fingerprint").spawn().unwrap());
    let keys = children.map(|child| Ran::from(child.wait_with_output().unwrap()).exits(0).stdout);
    assert!(keys.iter().all(|key| *key == keys[0]));
}
