//! What a script or a third party is told of a game, without reading prose.

use serde_json::{Value, json};

use crate::harness::{NEW, Player, duel};

#[test]
fn status_and_picks_are_enough_to_draw_a_game_and_play_it() {
    let (mut mover, mut other) = duel();
    let (mut areas_picked, mut cards_held) = (0, 0);
    for _ in 0..12 {
        let (status, choices) = (mover.status(), mover.json("actions --picks"));
        let choices = choices.as_array().unwrap();
        assert!(status["question"].is_string());
        assert_eq!(choices.iter().map(|it| it["do"].as_str().unwrap()).collect::<Vec<_>>(), mover.actions());
        cards_held += status["hand"].as_array().unwrap().iter().filter(|card| card.is_string()).count();
        let areas: Vec<_> = status["areas"].as_array().unwrap().iter().map(|area| &area["id"]).collect();
        let picks = choices.iter().flat_map(|choice| choice["picks"].as_array().unwrap());
        let named = picks.flat_map(|pick| [pick.get("area"), pick.get("from")]).flatten();
        areas_picked += named.inspect(|area| assert!(areas.contains(area), "{area}")).count();
        assert!(status["pieces"].as_array().unwrap().iter().all(|it| areas.contains(&&it["area"])));
        assert!(status["tracks"].as_array().unwrap().iter().any(|track| track["name"] == "Fatigue"));
        mover.run_with("do", &[choices[choices.len() / 2]["do"].as_str().unwrap()]).exits(0);
        if !mover.is_to_move() {
            assert_eq!(mover.status()["question"], Value::Null);
            mover.pass_to(&other);
            (mover, other) = (other, mover);
        }
    }
    assert!(areas_picked > 0);
    assert!(cards_held > 0);
}

#[test]
fn every_verdict_names_the_players_and_an_edited_ruleset() {
    let (host, guest, judge) = (Player::new(), Player::new(), Player::new());
    host.write("rules", host.ok("rules --export -").stdout.replace("air-bridge: 3", "air-bridge: 9"));
    host.ok(&format!("{NEW} --rules rules --name Host"));
    guest.feed("join - --name Guest", host.send()).exits(0);
    judge.write("game.yaml", guest.send());
    let key = guest.ok("fingerprint").stdout.lines().next().unwrap().to_owned();
    for line in ["verify", "audit", "replay"] {
        judge.ok(line).says("named \"Host\"").says(&format!("{key} named \"Guest\"")).says("9 (standard: 3)");
    }
    judge.ok("replay --html page");
    assert!(judge.read("page").contains("NOT the standard one") && judge.read("page").contains(&key));
    for account in ["verify", "audit"].map(|line| judge.json(line)) {
        let guest = json!({ "seat": "insurgent", "side": "Insurgents", "name": "Guest", "fingerprint": key });
        assert_eq!((&account["players"][1], &account["standard_rules"]), (&guest, &json!(false)));
    }
}

#[test]
fn joined_emoji_and_the_marks_of_any_script_are_shown_as_typed() {
    const TALK: &str = "\u{1f3f4}\u{200d}\u{2620}\u{fe0f} \u{645}\u{6cc}\u{200c}\u{631}\u{648}\u{645} \u{928}\u{941} e\u{301}";
    let (host, guest) = (Player::new(), Player::new());
    host.run_with(NEW, &["--name", TALK]).exits(0);
    guest.feed("join -", host.send()).exits(0).says(TALK);
    guest.act(TALK).says(TALK);
    guest.pass_to(&host).says(TALK);
}
