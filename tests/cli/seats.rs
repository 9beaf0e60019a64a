//! Taking a move back and handing a seat over, by each route.

use crate::folder::duel_by;
use crate::harness::{Player, Remote, duel, game_goes_on, until_a_decision};
use crate::relay::{self, server::Relay};

/// `carry` takes whatever the first player has to the second.
fn takes_back(asker: &Player, other: &Player, carry: impl Fn(&Player, &Player)) {
    let asked = asker.status()["question"].clone();
    asker.ok("auto");
    asker.run("take-back --yes").exits(3).says("fogpost undo");
    carry(asker, other);
    asker.run("take-back").exits(1).says("stays known to them");
    asker.ok("take-back --yes").says("stays known to them");
    carry(asker, other);
    other.ok("status").says("ask to take back these steps").says("take-back --grant");
    other.ok("games").says("a request to take back waits for your answer");
    other.ok("take-back --grant");
    carry(other, asker);
    assert_eq!(asker.status()["question"], asked);
    assert_eq!(asker.json("audit")["take_backs"][0]["seat"], asker.status()["seat"]);
    asker.ok("audit").says("with everyone's consent");
    asker.ok("replay").says("the game returns to entry");
}

/// The substitute has joined, and is to move.
fn plays_on(leaver: &Player, substitute: &Player, other: &Player, carry: impl Fn(&Player, &Player)) {
    leaver.run("auto").exits(3).says("handed this seat over");
    substitute.ok("auto");
    carry(substitute, other);
    let audit = other.json("audit");
    assert_eq!(audit["substitutions"][0]["to"]["name"], "Sub");
    other.ok("auto");
    carry(other, substitute);
    assert_eq!(substitute.entries(), other.entries());
}

fn hand_over(leaver: &Player, substitute: &Player) {
    let private = tempfile::tempdir().unwrap();
    let file = private.path().join("seat");
    leaver.run_on("hand-over --yes", &file).exits(0);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::PermissionsExt::mode(&file.metadata().unwrap().permissions()) & 0o077, 0);
    substitute.run_on("receive", &file).exits(3).says("fogpost join FILE");
    substitute.run_on("join -g game.yaml --name Sub", &file).exits(0);
}

fn by_sync(from: &Player, to: &Player) {
    from.ok("sync");
    to.ok("sync");
}

#[test]
fn by_files() {
    let ((mover, other), substitute) = (duel(), Player::new());
    let by_file = |from: &Player, to: &Player| drop(from.pass_to(to).exits(0));
    takes_back(&mover, &other, by_file);
    hand_over(&mover, &substitute);
    plays_on(&mover, &substitute, &other, by_file);
    game_goes_on(&substitute, &other);
}

#[test]
fn by_a_folder_which_is_never_given_the_secret() {
    let (folder, substitute) = (tempfile::tempdir().unwrap(), Player::new());
    let (mover, other) =
        duel_by(folder.path(), "new game.yaml --side soviet --scenario short", Player::new());
    takes_back(&mover, &other, by_sync);
    let shared = folder.path().join("seat");
    mover.run_on("hand-over --yes", &shared).exits(2).says("the shared folder");
    assert!(mover.is_to_move() && !shared.exists());

    hand_over(&mover, &substitute);
    mover.ok("hand-over seat");
    std::fs::copy(mover.path("seat"), &shared).unwrap();
    for player in [&mover, &substitute] {
        player.run_on("sync --folder", folder.path()).exits(2).says("is a hand-over file");
    }
    std::fs::remove_file(shared).unwrap();
    substitute.sync_by(folder.path()).exits(0);
    plays_on(&mover, &substitute, &other, by_sync);
}

#[test]
fn by_git() {
    let remote = Remote::new();
    let (mover, other) = remote.duel();
    takes_back(&mover, &other, by_sync);
    mover.run("hand-over --yes seat").exits(2).says("the git clone");
    let substitute = remote.player();
    hand_over(&mover, &substitute);
    plays_on(&mover, &substitute, &other, by_sync);
}

#[test]
fn by_a_relay_which_the_substitute_follows() {
    let relay = Relay::start();
    let ((one, two, _), substitute) = (relay::duel(&[&relay]), relay::player(&[&relay]));
    let (mover, other) = until_a_decision(one, two, by_sync);
    takes_back(&mover, &other, by_sync);
    hand_over(&mover, &substitute);
    plays_on(&mover, &substitute, &other, by_sync);
    assert_eq!(mover.ok("sync").stdout.matches("A substitute takes over").count(), 1);
}

#[test]
fn a_hand_over_replaces_no_file_and_can_be_cancelled() {
    let (mover, other) = duel();
    mover.run("hand-over --yes game.yaml").exits(2).says("exists already");
    mover.run("hand-over seat").exits(1).says("Your other games are not affected");
    assert!(!mover.path("seat").exists());
    mover.ok("hand-over --yes seat");
    mover.run("send --out seat").exits(2);
    mover.ok("status").says("hand-over --cancel");
    mover.ok("hand-over --cancel --yes");
    game_goes_on(&mover, &other);
}
