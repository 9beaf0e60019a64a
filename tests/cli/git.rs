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
    other.ok("say hello");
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
    mover.ok("sync").says("hello");
    assert_eq!(commits(&mover), before + 2);
    other.ok("sync").says("crossing");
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
fn a_game_is_found_under_any_name_and_a_stray_copy_is_left_alone() {
    let remote = Remote::new();
    let host = remote.player();
    host.ok(NEW);
    let invitation = host.send();
    host.write("notes.txt", format!("I sent this:\n{invitation}"));
    for line in ["add .", "commit -m by-hand", "push origin main"] {
        host.git(line);
    }
    host.write("souvenir.yaml", &invitation);
    for line in ["add .", "commit -m souvenir", "push origin main"] {
        host.git(line);
    }
    let guest = remote.player();
    guest.feed("join - -g war.yaml", &invitation).exits(0);
    guest.ok("sync -g war.yaml").says("Pushed");
    assert_eq!(guest.git("show --name-only --format= origin/main"), "game.yaml\n");
    assert_eq!(guest.git("status --porcelain"), "?? war.yaml\n");
    host.ok("sync -g game.yaml").says("The Insurgents join");
    assert_eq!(host.git("show origin/main:souvenir.yaml"), invitation);
}

#[test]
fn two_logs_that_an_older_fogpost_left_are_both_read_and_one_is_written() {
    let remote = Remote::new();
    let (mover, other) = remote.duel();
    // What version 0.1.0 does for a player whose file has another name.
    mover.play("under another name");
    mover.write("war.yaml", mover.send());
    let subject = format!("Bear Trap {:.8}: set-up", mover.status()["game"].as_str().unwrap());
    mover.git("add war.yaml");
    Ran::from(mover.program("git").args(["commit", "-m", &subject]).output().unwrap()).exits(0);
    mover.git("push");

    other.ok("sync").says("under another name");
    other.ok("stop --yes");
    other.ok("sync").says("Pushed");
    assert_eq!(other.git("show --name-only --format= origin/main"), "game.yaml\n");
    mover.ok("sync -g war.yaml").says("willing to stop");
    other.ok("sync");
    other.ok("sync").says("Up to date");
}

#[test]
fn turns_go_to_the_push_remote_and_come_from_the_other() {
    let (shared, fork) = (Remote::new(), Remote::new());
    let (mover, other) = shared.duel();
    let before = commits(&mover);
    for player in [&mover, &other] {
        player.git(&format!("remote add fork {}", fork.url()));
    }
    mover.git("config remote.pushDefault fork");
    mover.play("by the fork");
    mover.ok("sync").says("Pushed to fork/main");
    assert!(!other.ok("sync").stdout.contains("by the fork"));
    assert_eq!(commits(&other), before);

    // Each now follows the remote that the other pushes to.
    for line in ["branch.main.remote fork", "branch.main.pushRemote origin", "remote.pushDefault fork"] {
        other.git(&format!("config {line}"));
    }
    other.ok("sync").says("by the fork").says("origin/main");
    other.ok("stop --yes");
    other.ok("sync").says("Pushed to origin/main");
    mover.ok("stop --yes");
    mover.ok("sync").says("willing to stop").says("Pushed to fork/main");
    other.ok("sync");
    mover.ok("sync");
    assert!([mover, other].iter().all(|player| player.status()["over"] == true));
}

#[cfg(unix)]
#[test]
fn a_player_who_signs_commits_gets_a_signed_one_or_none() {
    let remote = Remote::new();
    let (mover, _) = remote.duel();
    for line in ["commit.gpgSign yes", "gpg.program false"] {
        mover.git(&format!("config {line}"));
    }
    mover.act("signed");
    mover.run("sync").exits(1).says("sign");
    mover.ok("undo");

    // It answers as gpg does, so that the test needs no key ring.
    let signer = "#!/bin/sh\ncat >/dev/null; printf '\\n[GNUPG:] SIG_CREATED \\n' >&2; echo sealed\n";
    mover.write(".git/signer", signer);
    mover.shell("chmod +x .git/signer && git config gpg.program \"$PWD/.git/signer\"", &[]).exits(0);
    mover.act("signed");
    mover.ok("sync").says("Pushed");
    assert!(mover.git("cat-file commit origin/main").contains("\ngpgsig sealed"));
}

#[cfg(unix)]
#[test]
fn the_timeout_of_watch_holds_when_git_and_its_children_hang() {
    let remote = Remote::new();
    let player = remote.player();
    player.ok(NEW);
    // The child holds every stream of git's for as long as the player's folder exists.
    let hang = format!("while test -d {:?}; do sleep 1; done; false", player.path(""));
    Ran::from(player.program("git").args(["config", "remote.origin.uploadpack", &hang]).output().unwrap())
        .exits(0);
    player.run("watch --timeout 0.1").exits(1).says("the time is up, and git");
    assert_eq!(player.status()["unsent"], 1);
}
