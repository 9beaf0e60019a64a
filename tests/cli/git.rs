//! Games through a real bare repository.

use std::fs;

use crate::harness::{NEW, Player, Ran, Remote};

fn commits(player: &Player) -> usize {
    player.git("rev-list --count origin/main").trim().parse().unwrap()
}

#[test]
fn a_whole_game_is_one_commit_a_hand_off_and_only_ever_adds_lines() {
    let remote = Remote::new();
    let (mut mover, mut other) = remote.duel();
    let mut expected = commits(&mover);
    mover.act("[skip ci] fixes #1");
    mover.ok("undo");
    mover.play("[skip ci] fixes #1");
    loop {
        mover.ok("sync").says("Pushed to origin/main");
        expected += 1;
        // Whoever has nothing to decide answers in the same breath.
        while other.ok("sync").stdout.contains("Pushed") {
            (mover, other, expected) = (other, mover, expected + 1);
        }
        (mover, other) = (other, mover);
        if mover.status()["over"] == true {
            break;
        }
        mover.ok("auto");
    }
    assert_eq!(commits(&mover), expected);

    // The keys cross: each is signed before its author has seen the other.
    for player in [&mover, &other] {
        player.ok("reveal");
    }
    for player in [&mover, &other, &mover] {
        player.ok("sync");
    }
    for player in [&mover, &other] {
        assert_eq!(player.json("audit")["verdict"], "clean");
        assert_eq!(player.git("status --porcelain"), "");
    }
    let changes = mover.git("log --numstat --format=");
    assert!(changes.lines().all(|line| line.ends_with("\t0\tgame.yaml")), "{changes}");
    let messages = mover.git("log --format=%B");
    assert!(
        messages.starts_with("Bear Trap") && messages.contains("to move") && !messages.contains("skip ci")
    );
}

#[cfg(unix)]
#[test]
fn a_push_that_is_crossed_is_merged_and_tried_again() {
    use std::os::unix::fs::PermissionsExt;
    let remote = Remote::new();
    let (mover, other) = remote.duel();
    mover.play("crossing");
    mover.ok("stop --yes");
    other.ok("stop --yes");
    // The other player's push lands between this one's fetch and its push.
    let (hook, home, folder) = (mover.path(".git/hooks/pre-push"), other.home(), other.path(""));
    let binary = env!("CARGO_BIN_EXE_fogpost");
    let script = format!(
        "#!/bin/sh\nrm \"$0\"; unset GIT_DIR; cd {folder:?} && FOGPOST_HOME={home:?} {binary:?} sync\n"
    );
    fs::create_dir_all(hook.parent().unwrap()).unwrap();
    fs::write(&hook, script).unwrap();
    fs::set_permissions(&hook, fs::Permissions::from_mode(0o755)).unwrap();

    let before = commits(&mover);
    mover.ok("sync").says("all agreed to stop");
    assert_eq!(commits(&mover), before + 2);
    other.ok("sync").says("crossing").says("all agreed to stop");
    assert_eq!(mover.read("game.yaml"), other.read("game.yaml"));
}

#[test]
fn unrelated_work_is_neither_committed_nor_disturbed() {
    let remote = Remote::new();
    let (mover, other) = remote.duel();
    for name in ["edited.txt", "staged.txt"] {
        mover.write(name, "as pushed");
    }
    for line in ["add .", "commit -m notes", "push origin main"] {
        mover.git(line);
    }
    mover.write("staged.txt", "staged");
    mover.git("add staged.txt");
    mover.write("edited.txt", "edited");
    mover.write("untracked.txt", "untracked");
    let work = mover.git("status --porcelain");
    mover.play("first");
    mover.ok("sync");
    assert_eq!(mover.git("status --porcelain"), work);
    assert_eq!(mover.git("show --name-only --format= origin/main"), "game.yaml\n");
    assert_eq!((mover.read("edited.txt"), mover.git("show :staged.txt")), ("edited".into(), "staged".into()));

    other.write("private.txt", "not for pushing");
    other.git("add private.txt");
    other.git("commit -m private");
    let head = other.git("rev-parse HEAD");
    other.ok("sync").says("first").says("left behind");
    other.ok("stop --yes");
    other.ok("sync").says("Pushed");
    assert_eq!(other.git("rev-parse HEAD"), head);
    assert_eq!(other.git("diff --cached --name-only"), "");
    assert!(!other.git("ls-tree --name-only origin/main").contains("private"));
    other.git("pull --rebase --autostash");
    assert_eq!(other.git("status --porcelain"), "");
}

#[test]
fn several_games_share_a_repository_under_any_name() {
    const SECOND: &str = "more games/-[1] $(x).yaml";
    let remote = Remote::new();
    let (mover, other) = remote.duel();
    mover.act("not yet sent");
    fs::create_dir(mover.path("more games")).unwrap();
    mover.run_with("new --side soviet", &[SECOND]).exits(0);
    mover.run_with("sync -g", &[SECOND]).exits(0);
    assert!(!other.ok("sync").stdout.contains("not yet sent"));
    other.run_with("join", &[SECOND]).exits(0);
    other.run_with("sync -g", &[SECOND]).exits(0);
    mover.run_with("sync -g", &[SECOND]).exits(0).says("The Insurgents join");
    mover.ok("undo").says("not yet sent");
}

#[test]
fn mail_and_git_mix_and_converted_line_ends_change_nothing() {
    let remote = Remote::new();
    let (mover, other) = remote.duel();
    other.git("config core.autocrlf true");
    fs::remove_file(other.path("game.yaml")).unwrap();
    other.git("checkout game.yaml");
    other.ok("status");
    assert!(other.read("game.yaml").contains("\r\n"));

    mover.play("by mail");
    mover.pass_to(&other);
    other.play("by git");
    other.ok("sync");
    mover.ok("sync").says("by git");
    assert_eq!(other.git("status --porcelain"), "");
}

#[test]
fn watch_waits_and_stops_at_a_decision() {
    let remote = Remote::new();
    let (mover, other) = remote.duel();
    other.run("watch --interval 0.05 --timeout 0.1").exits(1).says("the time is up");
    mover.act("half a turn");
    if mover.is_to_move() {
        mover.ok("watch").says("Your move");
        assert_ne!(mover.status()["unsent"], 0, "an unfinished turn is not given away");
    }
    let mut watching = other.command("watch --interval 0.1 --timeout 600").spawn().unwrap();
    while watching.try_wait().unwrap().is_none() {
        // Only while the watcher has had nothing to decide does the move come back here.
        if mover.is_to_move() {
            mover.ok("auto");
        }
        mover.ok("sync");
    }
    Ran::from(watching.wait_with_output().unwrap()).exits(0).says("half a turn").says("Your move");
}

#[test]
fn what_git_cannot_do_is_explained_and_loses_nothing() {
    let player = Player::new();
    player.ok(NEW);
    player.run("sync").exits(1).says("in a clone");
    player.git("init -b main");
    player.run("sync").exits(1).says("git remote add origin");
    player.git("remote add origin ../absent");
    player.run("sync").exits(1).says("Nothing is lost");

    let remote = Remote::new();
    player.git(&format!("remote set-url origin {}", remote.url()));
    player.git("commit --allow-empty -m mine");
    player.run("sync").exits(1).says("git push -u origin main");
    assert_eq!(player.status()["unsent"], 1);
    player.git("push -u origin main");
    player.ok("sync").says("Pushed");

    let vandal = remote.player();
    vandal.write("game.yaml", vandal.read("game.yaml").replace("seat: soviet", "seat: insurgent"));
    vandal.git("commit -am oops");
    vandal.git("push");
    let before = player.snapshot();
    player.run("sync").exits(4).says("the log in origin/main: entry 1 is damaged");
    assert!(player.snapshot() == before);
}
