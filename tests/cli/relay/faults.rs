//! Relays that are down, wiped, unwilling or hostile, and strangers who have the link.

use serde_json::json;

use super::server::{Mood, Relay};
use super::stranger::Stranger;
use super::{duel, eventually, player, resign_and_audit};
use crate::harness::{NEW, Running};

#[test]
fn the_other_relay_carries_the_game_whatever_one_does() {
    let (good, bad) = (Relay::start(), Relay::start());
    let (mover, other, _) = duel(&[&bad, &good]);
    let moods = [
        (Mood::Down, "left out"),
        (Mood::Refusing("restricted: pay first"), "paying users"),
        (Mood::Refusing("invalid: too large\u{1b}[2J"), "too large[2J"),
        (Mood::Closed("auth-required: who?"), "demands a login"),
        (Mood::Junk, "Pushed"),
        (Mood::Mute, "Pushed"),
        (Mood::Flooding, "Pushed"),
    ];
    for (at, (mood, words)) in moods.into_iter().enumerate() {
        bad.set(mood);
        mover.ok(&format!("say word-{at}"));
        // On a busy machine the good relay may be done before the bad one has had its say.
        eventually(|| {
            let ran = mover.ok("sync");
            format!("{}{}", ran.stdout, ran.stderr).contains(words)
        });
        other.ok("sync").says(&format!("word-{at}"));
    }
    // The relay that was away is given all that it missed, and then carries the game alone.
    bad.set(Mood::Junk);
    good.set(Mood::Down);
    resign_and_audit(&mover, &other);
}

#[test]
fn whoever_opens_a_game_publishes_again_what_a_relay_has_lost() {
    let relay = Relay::start();
    let (mover, other, link) = duel(&[&relay]);
    let stranger = Stranger::with(&link);
    let has_all = || {
        let held = stranger.read(&relay.state().events).concat();
        other
            .read("game.yaml")
            .lines()
            .filter(|line| line.starts_with("sig: "))
            .all(|line| held.contains(line))
    };
    relay.state().events.clear();
    player(&[&relay]).run_with("join", &[&link]).exits(1).says("do not have this game now");
    other.ok("sync --all").says("Pushed");
    assert!(has_all());

    // Now it loses only its oldest events, as under a limit on their age.
    let oldest = relay.state().events.len();
    mover.play("after the wipe");
    mover.ok("sync");
    relay.state().events.drain(..oldest);
    other.ok("sync").says("after the wipe");
    assert!(has_all());
    let events = relay.state().events.len();
    other.ok("sync").says("Up to date");
    assert_eq!(relay.state().events.len(), events);
}

#[test]
fn a_turn_that_no_relay_takes_waits_and_can_go_as_a_file() {
    let relay = Relay::start();
    let (mover, other, _) = duel(&[&relay]);
    mover.play("made offline");
    for (mood, why) in
        [(Mood::Down, "connection"), (Mood::Refusing("error: the disk is full"), "disk is full")]
    {
        relay.set(mood);
        mover.run("sync").exits(1).says("no relay has taken your turn").says(why).says("`fogpost send`");
        mover.ok("status").says("waiting to leave");
        mover.ok("games").says("waiting to leave");
    }
    mover.run("undo").exits(3);

    // A board that is open sends it as soon as the relay is back.
    relay.set(Mood::Down);
    let (tries, _board) =
        (relay.state().connections, Running(mover.command("board --no-open").spawn().unwrap()));
    eventually(|| relay.state().connections > tries);
    relay.set(Mood::Honest);
    eventually(|| mover.status()["relay"]["turn"] == "on_relay");
    other.ok("sync").says("made offline");

    relay.set(Mood::Down);
    other.ok("say as-a-file");
    other.run("sync").exits(1);
    other.pass_to(&mover).says("as-a-file");
    assert_eq!(other.status()["relay"]["turn"], "waiting");
}

#[test]
fn a_stranger_with_the_link_changes_nothing() {
    let relay = Relay::start();
    let (mover, other, link) = duel(&[&relay]);
    let (stranger, outsider) = (Stranger::with(&link), player(&[]));
    mover.play("the true words");
    mover.ok("sync");

    // Their own game, a join for the seat that is taken, forgeries, a bomb, and more than a page of noise.
    let invitation = format!("---\n{}", mover.read("game.yaml").split("---\n").nth(1).unwrap());
    outsider.feed("join - -g late.yaml", invitation).exits(0);
    outsider.ok(NEW);
    let documents =
        |name| outsider.read(name).split("---\n").map(|it| format!("---\n{it}")).collect::<Vec<_>>();
    let true_turn = stranger.read(&relay.state().events).pop().unwrap();
    let mut junk = vec![
        json!(documents("game.yaml")).to_string(),
        json!(documents("late.yaml")).to_string(),
        true_turn.replace("true words", "fake words"),
        true_turn.replace("sig: ", "sig: A"),
        json!(["a".repeat(20 << 20)]).to_string(),
    ];
    junk.extend((0..300).map(|at| json!([format!("entry: {at}")]).to_string()));
    let now = relay.state().events.last().unwrap()["created_at"].as_u64().unwrap();
    for (text, at) in junk.iter().zip(0u64..) {
        relay.state().events.extend(stranger.write(text, now + 1 + at / 10));
    }
    assert!(!other.ok("sync").says("the true words").stdout.contains("fake"));

    // A flood that is too deep to read to its end hides a turn only until its sender opens the game again.
    other.ok("say under-the-flood");
    other.ok("sync");
    let noise = |at: u64| json!({ "pubkey": stranger.author, "kind": 3647, "created_at": now + 40 + at / 50, "content": "A".repeat(65_000) });
    relay.state().events.extend((0..400).map(noise));
    assert!(!mover.ok("sync").stdout.contains("under-the-flood"));
    let hidden = relay.state().events.len();
    other.ok("sync").says("Pushed");
    relay.state().events[hidden..].iter_mut().for_each(|event| event["created_at"] = json!(now + 60));
    mover.ok("sync").says("under-the-flood");
}

#[test]
fn watch_takes_a_turn_as_it_comes() {
    let relay = Relay::start();
    let (mover, other, _) = duel(&[&relay]);
    let connections = relay.state().connections;
    // With such an interval, only the relay's own word can wake it.
    let watch = other.command("watch --interval 100000 --timeout 300").spawn().unwrap();
    eventually(|| relay.state().connections > connections);
    mover.play("while they watch");
    let mut watch = Running(watch);
    eventually(|| {
        mover.ok("sync");
        mover.is_to_move().then(|| mover.ok("auto"));
        watch.0.try_wait().unwrap().is_some()
    });
    assert!(std::io::read_to_string(watch.0.stdout.take().unwrap()).unwrap().contains("while they watch"));
    assert!(watch.0.wait().unwrap().success() && other.is_to_move());
}
