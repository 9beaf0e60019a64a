//! Every git command that fogpost or docs/git.md advises is run here, as it is printed, and must cure its case.

use std::fs;

use crate::harness::{NEW, Player, Ran, Remote};

/// Runs each git command that a text sets in backticks, with its placeholder filled in.
#[track_caller]
fn obey(player: &Player, text: &str, filling: &str) {
    let quoted = text.split('`').skip(1).step_by(2).filter(|it| it.starts_with("git "));
    let commands: Vec<_> = quoted.map(|it| it.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert!(!commands.is_empty(), "no advice in: {text}");
    for command in commands {
        let command = ["URL", "BRANCH", "COMMIT"].iter().fold(command, |it, name| it.replace(name, filling));
        player.shell(&command, &[]).exits(0);
    }
}

fn documented(case: &str) -> &'static str {
    include_str!("../../docs/git.md").lines().find(|row| row.contains(case)).unwrap()
}

fn commit_a_note(player: &Player) {
    player.shell("echo mine > note && git add note && git commit -m note", &[]).exits(0);
}

#[track_caller]
fn has_caught_up(player: &Player) {
    player.git("merge-base --is-ancestor origin/main HEAD");
    assert_eq!(player.git("ls-files --unmerged") + &player.git("stash list"), "");
}

fn left_behind(player: &Player, line: &str) -> Ran {
    player.ok(line).says("left behind")
}

#[test]
fn each_missing_piece_of_the_set_up_is_named_with_its_cure() {
    let (player, remote) = (Player::new(), Remote::new());
    let refusal = |words| player.run("sync").exits(1).says(words).stderr;
    player.ok(NEW);
    refusal("in a clone");
    player.git("init -b main");
    obey(&player, &refusal("has no remote"), remote.url());
    player.git("remote set-url origin ../absent");
    let unreachable = refusal("Nothing is lost");
    player.git(&format!("remote set-url origin {}", remote.url()));
    obey(&player, &unreachable, "");
    commit_a_note(&player);
    player.git("switch --detach");
    obey(&player, &refusal("on no branch"), "main");
    obey(&player, &refusal("will not publish your commits"), "");
    assert_eq!(player.status()["unsent"], 1);
    player.ok("sync").says("Pushed");
}

#[test]
fn a_branch_catches_up_with_a_new_game_whatever_its_name() {
    const GAME: &str = "more games/-[1] $(x).yaml";
    let remote = Remote::new();
    let player = remote.player();
    player.shell("git commit --allow-empty -m first && git push origin main", &[]).exits(0);
    commit_a_note(&player);
    fs::create_dir(player.path("more games")).unwrap();
    player.run_with("new --side soviet", &[GAME]).exits(0);
    let log = player.read(GAME);
    obey(&player, &player.run_with("sync -g", &[GAME]).exits(0).says("left behind").stderr, "");
    has_caught_up(&player);
    assert_eq!((player.read(GAME), player.read("note")), (log, "mine\n".into()));
}

#[test]
fn a_branch_catches_up_in_the_middle_of_a_turn_and_loses_nothing() {
    let remote = Remote::new();
    let (mover, other) = remote.duel();
    commit_a_note(&other);
    other.write("note", "edited");
    mover.play("first");
    mover.ok("sync");
    let advice = left_behind(&other, "sync").stderr;
    other.ok("stop --yes");
    let log = other.read("game.yaml");
    obey(&other, &advice, "");
    has_caught_up(&other);
    other.ok("status");
    assert_eq!((other.read("game.yaml"), other.read("note")), (log, "edited".into()));
}

#[test]
fn a_branch_catches_up_when_the_repository_has_the_game_under_another_name() {
    let remote = Remote::new();
    let host = remote.player();
    host.ok(NEW);
    host.ok("sync");
    let guest = remote.player();
    commit_a_note(&guest);
    guest.feed("join - -g war.yaml", host.send()).exits(0);
    obey(&guest, &left_behind(&guest, "sync -g war.yaml").stderr, "");
    has_caught_up(&guest);
    assert_eq!(guest.read("game.yaml"), guest.read("war.yaml"));
}

#[test]
fn a_log_that_was_committed_by_hand_is_never_merged_by_git() {
    let remote = Remote::new();
    let (mover, other) = remote.duel();
    other.ok("stop --yes");
    other.git("commit -am by-hand");
    mover.play("first");
    mover.ok("sync");
    for (pull, abort) in [("--no-rebase", "git merge --abort"), ("--rebase", "git rebase --abort")] {
        assert!(documented("committed the log by hand").contains(abort));
        other.shell(&format!("git pull {pull}"), &[]).exits(1).says("CONFLICT");
        other.shell(abort, &[]).exits(0);
    }
    obey(&other, &left_behind(&other, "sync").says("first").stderr, "");
    has_caught_up(&other);
    assert_eq!(other.git("status --porcelain"), "");
    other.ok("verify");
}

#[test]
fn a_sparse_checkout_keeps_the_file() {
    for mode in ["--cone --sparse-index", "--no-cone"] {
        let remote = Remote::new();
        let player = remote.player();
        let start =
            "mkdir in out && touch in/a out/b && git add . && git commit -m first && git push origin main";
        player.shell(&format!("{start} && git sparse-checkout set {mode} in && mkdir games"), &[]).exits(0);
        player.ok("new games/game.yaml --side soviet");
        let advice = left_behind(&player, "sync -g games/game.yaml").says("sparse checkout").stderr;
        assert!(player.path("games/game.yaml").exists());
        assert_eq!(player.git("ls-tree -r --name-only origin/main"), "games/game.yaml\nin/a\nout/b\n");
        obey(&player, &advice, "");
        player.ok("sync -g games/game.yaml");
        has_caught_up(&player);
        assert!(player.path("games/game.yaml").exists() && !player.path("out").exists());
    }
}

#[test]
fn a_stale_lock_is_named_here_or_in_the_shared_repository() {
    let remote = Remote::new();
    let (mover, other) = remote.duel();
    let there = format!("{}/refs/heads/main.lock", remote.url());
    fs::write(&there, "").unwrap();
    mover.play("first");
    mover.run("sync").exits(1).says("main.lock").says("stale lock");
    fs::remove_file(there).unwrap();
    for (player, lock) in [(&mover, ".git/index.lock"), (&other, ".git/refs/heads/main.lock")] {
        player.write(lock, "");
        left_behind(player, "sync").says(lock).says("stale lock");
        fs::remove_file(player.path(lock)).unwrap();
        player.ok("sync");
        has_caught_up(player);
    }
}

#[test]
fn a_damaged_log_is_refused_until_it_is_reverted() {
    let remote = Remote::new();
    let player = remote.player();
    player.ok(NEW);
    player.ok("sync");
    let (vandal, before) = (remote.player(), player.snapshot());
    for damage in [vandal.read("game.yaml").replace("seat: soviet", "seat: insurgent"), String::new()] {
        vandal.write("game.yaml", damage);
        vandal.git("commit -am oops");
        vandal.git("push");
        player.run("sync").exits(4).says("the log in origin/main: ");
        assert!(player.snapshot() == before);
        obey(&vandal, documented("pushed a damaged"), "HEAD");
        player.ok("sync").says("Up to date");
    }
}
