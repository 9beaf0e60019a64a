//! What a log is taken to say is what happened: dates, claims, offers, who joined and under which rules.

use crate::harness::{NEW, Player, duel};

#[test]
fn the_host_is_told_who_has_joined() {
    let (host, guest) = (Player::new(), Player::new());
    host.ok(NEW);
    guest.feed("join - --name Stranger", host.send()).exits(0);
    let key = guest.ok("fingerprint").stdout.lines().next().unwrap().to_owned();
    guest.pass_to(&host).says(&key).says("\"Stranger\"");
    assert!(!guest.pass_to(&host).stderr.contains(&key));
}

#[test]
fn no_game_begins_in_an_old_format() {
    let frozen = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/0.1.0/bear-trap-finished");
    let log = std::fs::read_to_string(format!("{frozen}/game.yaml")).unwrap();
    let guest = Player::new();
    guest
        .feed("join -", &log[..log.find("---\nentry: 2\n").unwrap()])
        .exits(3)
        .says("format 1")
        .says("upgrade");
    assert!(guest.snapshot().is_empty());

    let host = Player::new();
    crate::frozen::copy(format!("{frozen}/soviet/home").as_ref(), &host.home());
    host.write("game.yaml", log);
    host.ok("rematch again.yaml");
    let again = host.json("verify again.yaml");
    assert_eq!((&again["format"], &again["standard_rules"]), (&3.into(), &true.into()));
}

#[test]
fn an_offer_that_is_withdrawn_before_it_is_sent_never_leaves() {
    let (mover, other) = duel();
    mover.ok("stop --yes");
    mover.ok("backup ../spare");
    mover.ok("stop --withdraw").says("nobody will see it");
    mover.ok("restore ../spare");
    assert!(!mover.send().contains("remark:") && !mover.read("game.yaml").contains("remark:"));
    mover.pass_to(&other);
    other.ok("stop --yes");
    other.pass_to(&mover);
    assert_eq!(mover.status()["over"], false);
}

#[test]
fn an_offer_can_be_refused() {
    let (mover, other) = duel();
    mover.ok("stop --yes");
    mover.pass_to(&other);
    other.ok("stop --withdraw");
    other.pass_to(&mover).says("call off the offer");
    other.ok("stop --yes");
    assert_eq!(other.status()["over"], false);
}

#[test]
fn a_fork_is_told_in_the_words_of_the_story() {
    let (mover, other) = duel();
    mover.play("first");
    let first = mover.read("game.yaml");
    mover.ok("undo --all");
    mover.play("second");
    mover.pass_to(&other);
    let story = other.json("log");
    let told = story.as_array().unwrap().iter().find(|passage| passage["say"] == "second").unwrap();
    let refusal =
        other.receive(first).exits(6).says(&format!("Your branch: {}", told["lines"][0].as_str().unwrap()));
    assert!(!refusal.stderr.contains("signed \""), "{}", refusal.stderr);
}

#[test]
fn a_rematch_keeps_the_route_and_is_made_once() {
    let folder = tempfile::tempdir().unwrap();
    let (player, other) = crate::folder::duel_by(folder.path(), NEW, Player::new());
    let game = player.status()["game"].as_str().unwrap().to_owned();
    player.ok("rematch again.yaml");
    player.run(&format!("-g {game} rematch twice.yaml")).exits(3).says("has a rematch already");
    player.ok("sync --all");
    other.run_on("-g again.yaml join", folder.path()).exits(0);
}
