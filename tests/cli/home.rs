//! Keys, backups, seats and forks.

use crate::harness::{NEW, Player, duel, game_goes_on};

/// A second machine with the same key and games.
pub fn restored(player: &Player) -> Player {
    let second = Player::new();
    player.ok("backup key.backup");
    second.write("key.backup", player.read("key.backup"));
    second.ok("restore key.backup");
    second
}

fn archived(player: &Player) -> String {
    let files = std::fs::read_dir(player.home().join("archive")).unwrap();
    files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

#[test]
fn a_first_day_backup_and_the_latest_log_play_on() {
    let (mover, other) = duel();
    let second = restored(&mover);
    game_goes_on(&mover, &other);
    mover.ok("new later.yaml --side insurgent");

    other.pass_to(&second);
    other.pass_to(&mover);
    let position = |status: String| status.split_once("On the map:").unwrap().1.replace(" -g game.yaml", "");
    assert_eq!(position(second.ok("status").stdout), position(mover.ok("status -g game.yaml").stdout));
    second.run("undo").exits(3);
    game_goes_on(&second, &other);
    second.receive(mover.read("later.yaml")).exits(0).says("You play the Insurgents");
}

#[test]
fn a_key_is_private_and_never_replaced() {
    let (mover, other) = duel();
    mover.ok("backup key.backup");
    mover.ok("backup key.backup").says("1 game");
    mover.run("backup game.yaml").exits(1).says("not a backup");
    other.write("key.backup", mover.read("key.backup"));
    other.run("restore key.backup").exits(1).says("never replaced");
    other.run("backup key.backup").exits(1);

    let (fresh, backup) = (Player::new(), mover.read("key.backup"));
    let at = backup.find("\"secret\":\"").unwrap() + 10;
    let digit = if backup[at..].starts_with('0') { "1" } else { "0" };
    fresh.write("key.backup", [&backup[..at], digit, &backup[at + 1..]].concat());
    fresh.run("restore key.backup").exits(4).says("damaged");
    assert!(!mover.read("game.yaml").contains(&backup[at..at + 64]));
    #[cfg(unix)]
    for secret in [mover.home().join("key.json"), mover.path("key.backup")] {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(secret.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn without_the_key_one_only_looks_on() {
    let ((mover, _), onlooker) = (duel(), Player::new());
    onlooker.write("game.yaml", mover.read("game.yaml"));
    assert!(!onlooker.ok("status").says("You hold no seat").stdout.contains("In hand"));
    onlooker.run("auto").exits(3).says("fogpost restore");
    assert!(!onlooker.home().exists());
    onlooker.run("join game.yaml").exits(3).says("every seat is taken");
}

#[test]
fn a_damaged_record_or_key_is_named_and_its_cure_works() {
    let (mover, other) = duel();
    mover.ok("backup key.backup");
    let record = crate::damage::record(&mover);
    let (text, entries) = (std::fs::read_to_string(&record).unwrap(), mover.entries());
    for damaged in [&text[..text.rfind("---").unwrap()], &text[..text.len() / 2], &text[1..], ""] {
        std::fs::write(&record, damaged).unwrap();
        mover.ok("status").says("was damaged, and has been repaired");
        assert_eq!(mover.entries(), entries);
    }
    std::fs::write(&record, text.replacen(r#""format":1"#, r#""format":2"#, 1)).unwrap();
    mover.run("status").exits(4).says("format 2");
    std::fs::remove_file(record).unwrap();
    assert_eq!(mover.entries(), entries);

    let key = mover.home().join("key.json");
    std::fs::write(&key, "{").unwrap();
    mover.run("restore key.backup").exits(4).says("key.json is damaged").says("move it away");
    std::fs::remove_file(key).unwrap();
    mover.ok("restore key.backup");
    game_goes_on(&mover, &other);
}

#[test]
fn only_the_named_key_accepts_an_invitation() {
    let (host, friend, stranger) = (Player::new(), Player::new(), Player::new());
    let key = friend.ok("fingerprint").stdout.trim().to_owned();
    host.ok(&format!("{NEW} --for {key}"));
    stranger.feed("join -", host.send()).exits(3).says(&format!("only for {key}"));
    assert!(stranger.snapshot().is_empty());
    let hosts = host.ok("fingerprint").stdout.lines().next().unwrap().to_owned();
    friend.feed("join -", host.send()).exits(0).says(&hosts);
    friend.pass_to(&host);
    host.ok("fingerprint").says(&format!("Insurgents {key}"));
}

#[test]
fn one_home_holds_two_seats() {
    let player = Player::new();
    player.ok(NEW);
    player.ok("join game.yaml --side insurgent").says("several seats");
    let mut seats = Vec::new();
    for _ in 0..4 {
        let seat = player.status()["seat"].as_str().unwrap().to_owned();
        let idle = if seat == "soviet" { "insurgent" } else { "soviet" };
        player.run(&format!("auto --side {idle}")).exits(3);
        assert!(player.ok(&format!("status --side {idle}")).stdout.matches("In hand").count() <= 1);
        player.ok("auto");
        seats.push(seat);
    }
    assert_ne!(seats[0], seats[1]);
    player.run("resign --yes").exits(2).says("--side");
    player.ok("resign --yes --side soviet");
    player.ok("reveal");
    assert_eq!(player.json("audit")["verdict"], "clean");
}

#[test]
fn a_reply_to_a_turn_that_was_undone_is_adopted() {
    let (mover, other) = duel();
    mover.play("attached by hand");
    other.receive(mover.read("game.yaml")).exits(0);
    mover.ok("undo --all");
    mover.play("second thoughts");
    let abandoned = mover.send();
    other.play("the answer");

    // The opponent is shown the fork, and never answers the second branch unasked.
    let before = other.snapshot();
    let refused = other.receive(&abandoned).exits(6).says("signed twice").says("--abandon");
    assert!(!refused.says("answered").stderr.contains("cheat") && other.snapshot() == before);

    other.pass_to(&mover).says("had forked").says("the answer");
    assert!(
        archived(&mover).contains("second thoughts") && !mover.read("game.yaml").contains("second thoughts")
    );
    mover.receive(&abandoned).exits(0).says("your branch, which has been answered");
    game_goes_on(&mover, &other);
}

#[test]
fn any_other_fork_takes_consent() {
    let (mover, other) = duel();
    let second = restored(&mover);
    mover.play("from the desk");
    other.pass_to(&second);
    second.play("from the laptop");
    mover.pass_to(&other);
    let laptop = second.send();
    mover.receive(&laptop).exits(6).says("signed twice");
    other.write("game.yaml", &laptop);
    other.run("auto").exits(6).says("signed twice");

    other.ok("receive --abandon game.yaml").says("from the laptop");
    mover.feed("receive --abandon -", &laptop).exits(0);
    assert!(archived(&mover).contains("from the desk") && archived(&other).contains("from the desk"));
    game_goes_on(&mover, &other);
}

#[test]
fn of_two_joins_the_one_that_the_host_builds_on_wins() {
    let (host, first, second) = (Player::new(), Player::new(), Player::new());
    host.ok(NEW);
    let invitation = host.send();
    for guest in [&first, &second] {
        guest.write("game.yaml", &invitation);
        guest.ok("join game.yaml");
    }
    first.pass_to(&host);
    host.receive(second.send()).exits(6).says("two players took the same seat");
    game_goes_on(&host, &first);
    host.receive(second.send()).exits(6).says("gone on with the first");
    host.pass_to(&second).says("has gone to another player");
    assert!(second.status()["seat"].is_null());
}

#[test]
fn joins_for_different_seats_cross_freely() {
    let players = [(); 4].map(|()| Player::new());
    players[0].ok("new game.yaml --title hammer-and-sickle --side whites");
    let invitation = players[0].send();
    players[1].feed("join -", &invitation).exits(2).says("--side");
    for (guest, side) in players[1..].iter().zip(["new-nations", "bolsheviks", "anarchists"]) {
        guest.feed(&format!("join - --side {side}"), &invitation).exits(0);
        players[0].receive(guest.ok("send --armor").stdout).exits(0);
    }
    for guest in &players[1..] {
        guest.receive(players[0].ok("send --armor").stdout).exits(0);
        assert!(guest.entries() >= 4);
    }
}
