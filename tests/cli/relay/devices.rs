//! One player with two devices, and backups that are older than their games.

use super::server::{Mood, Relay};
use super::{duel, invitation, player, resign_and_audit, until_the_move_of};
use crate::harness::Player;

fn second_device(first: &Player, relay: &Relay) -> Player {
    let second = player(&[relay]);
    first.ok("backup saved");
    second.run_on("restore", &first.path("saved")).exits(0);
    second.ok("sync");
    second
}

fn archived(player: &Player) -> usize {
    std::fs::read_dir(player.home().join("archive")).map_or(0, Iterator::count)
}

#[test]
fn two_devices_take_alternate_turns() {
    let relay = Relay::start();
    let (desktop, opponent, _) = duel(&[&relay]);
    let phone = second_device(&desktop, &relay);
    for (turn, device) in [&phone, &desktop, &phone, &desktop].into_iter().enumerate() {
        until_the_move_of(device, &opponent);
        device.play(&format!("turn {turn}"));
        device.ok("sync");
        opponent.ok("sync").says(&format!("turn {turn}"));
    }
    resign_and_audit(&opponent, &desktop);
    phone.ok("sync");
    assert_eq!(phone.json("audit")["verdict"], "clean");
    assert_eq!([&phone, &desktop, &opponent].map(archived), [0; 3]);
}

#[test]
fn a_turn_that_was_made_offline_gives_way_to_the_other_device_s() {
    // Without the relay, the turn either never begins to leave, or leaves and is refused.
    for mood in [Mood::Down, Mood::Refusing("error: not now")] {
        let relay = Relay::start();
        let (desktop, opponent, _) = duel(&[&relay]);
        let phone = second_device(&desktop, &relay);
        relay.set(mood);
        phone.play("from the phone");
        phone.run("sync").exits(1);
        relay.set(Mood::Honest);
        desktop.play("from the desktop");
        desktop.ok("sync");

        let told = phone.ok("sync").says("Your other device had already played this turn");
        assert!(told.stderr.contains("\"from the phone\""), "{}", told.stderr);
        assert!(!opponent.ok("sync").says("from the desktop").stdout.contains("phone"));
        assert_eq!([&phone, &desktop, &opponent].map(archived), [1, 0, 0]);
        resign_and_audit(&phone, &opponent);
    }
}

#[test]
fn of_two_turns_that_both_left_the_one_that_is_answered_stands() {
    let relay = Relay::start();
    let (desktop, opponent, _) = duel(&[&relay]);
    let phone = second_device(&desktop, &relay);
    let before = relay.state().events.clone();
    phone.play("from the phone");
    phone.ok("sync");
    let delayed = std::mem::replace(&mut relay.state().events, before);
    desktop.play("from the desktop");
    desktop.ok("sync");
    opponent.ok("watch --timeout 300").says("from the desktop");
    opponent.is_to_move().then(|| opponent.ok("auto"));
    relay.state().events.extend(delayed);

    assert!(!opponent.ok("sync").says("signed twice").stdout.contains("phone"));
    assert!(!opponent.ok("sync").stderr.contains("signed twice"));
    phone.ok("sync").says("were dropped").says("\"from the phone\"");
    resign_and_audit(&phone, &opponent);
}

#[test]
fn a_backup_that_is_older_than_every_game_finds_them_all() {
    let relay = Relay::start();
    let (first, second) = (player(&[&relay]), player(&[&relay]));
    first.ok("fingerprint");
    first.ok("backup saved");
    // More than the first reading of the list has room for.
    for game in 0..34 {
        first.ok(&format!("new {game}.yaml --side soviet --scenario short"));
        first.ok(&format!("-g {game}.yaml sync --relay"));
    }
    let (host, link) = invitation(&[&relay]);
    first.run_with("join", &[&link]).exits(0);
    host.ok("say since-the-backup");
    host.ok("sync");

    second.run_on("restore", &first.path("saved")).exits(0);
    second.ok("sync --all");
    assert_eq!(second.json("games").as_array().unwrap().len(), 35);
    let game = format!("-g {}", host.status()["game"].as_str().unwrap());
    second.ok(&format!("{game} log")).says("since-the-backup");
    second.ok(&format!("{game} say found-it"));
    second.ok("sync --all");
    host.ok("sync").says("found-it");

    // A choice to carry a game by hand is not undone by the list.
    second.ok(&format!("{game} sync --by-hand"));
    second.ok("sync --all");
    assert!(second.json(&format!("{game} status"))["relay"].is_null());
}
