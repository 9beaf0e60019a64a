//! `audit` and `verify` of many logs.

use std::fs;

use serde_json::Value;

use crate::harness::{NEW, Player, duel};

/// Ends a game, and gives each player's log with their own key alone.
fn last_logs(loser: &Player, winner: &Player) -> [String; 2] {
    loser.ok("resign --yes");
    loser.pass_to(winner);
    [loser, winner].map(|player| (player.ok("reveal"), player.send()).1)
}

#[test]
fn copies_of_a_game_count_once_and_make_each_other_whole() {
    let (organiser, (loser, winner), host) = (Player::new(), duel(), Player::new());
    fs::create_dir(organiser.path("round")).unwrap();
    organiser.write("round/early.yaml", winner.send());
    let [lost, won] = last_logs(&loser, &winner);
    organiser.write("round/lost.yaml", lost.replace('\n', "\r\n"));
    organiser.write("round/won.yaml", won);
    host.run_with(NEW, &["--name", "=HYPERLINK(\"x\"), Zo\u{eb}"]).exits(0);
    organiser.write("round/open.txt", host.ok("send --armor").stdout);

    assert_eq!(organiser.json("audit round/won.yaml")["verdict"], "unaudited");
    let rows = organiser.json("audit round");
    assert_eq!(rows.as_array().unwrap().len(), 2);
    assert!(rows[0]["verdict"] == "clean" && rows[0]["forked"] == false && rows[0]["standard_rules"] == true);
    assert_eq!(rows[0]["files"].as_array().unwrap().len(), 3);
    assert_eq!(rows[0]["result"]["winner"], winner.status()["seat"]);
    assert_eq!(rows[0]["players"], winner.status()["players"]);
    assert_eq!(organiser.json("verify round/won.yaml round/open.txt")[1]["verdict"], "valid");

    organiser.run("audit --csv round/won.yaml round/lost.yaml").exits(2).says("does not end in .csv");
    for _ in 0..2 {
        organiser.ok("audit round --csv round/all.csv").says("won (resignation) clean").says("not over");
    }
    let text = organiser.read("round/all.csv");
    assert!(text.starts_with('\u{feff}') && text == organiser.ok("audit round --csv").stdout);
    let lines: Vec<std::collections::HashMap<String, String>> =
        csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect();
    assert!(lines[0]["game"] == rows[0]["game"] && lines[0]["verdict"] == "clean");
    assert_eq!(lines[1]["name_1"], "'=HYPERLINK(\"x\"), Zo\u{eb}");
}

#[test]
fn branches_are_flagged_and_a_bad_file_stops_nothing() {
    let (organiser, (mover, other)) = (Player::new(), duel());
    organiser.write("trunk.yaml", other.send());
    mover.act("one way");
    organiser.write("a.yaml", mover.read("game.yaml"));
    mover.ok("undo --all");
    mover.act("another");
    let log = mover.send();
    organiser.write("b.yaml", &log);
    organiser.write("bad.yaml", log.replace("another", "a nother"));

    organiser
        .run("verify bad.yaml gone.yaml a.yaml")
        .exits(4)
        .says("signature")
        .says("cannot read")
        .says("valid");
    organiser.run("audit .").exits(6).says("FORKED").says("a branch of");
    let ran = organiser.run("audit a.yaml bad.yaml trunk.yaml b.yaml --json").exits(6);
    let rows: Vec<Value> = serde_json::from_str(&ran.stdout).unwrap();
    let told: Vec<_> =
        rows.iter().map(|row| (row["verdict"].as_str().unwrap(), row["forked"] == true)).collect();
    assert_eq!(told, [("unaudited", true), ("unaudited", true), ("unreadable", false)]);
}

#[test]
fn a_turn_is_added_to_the_log_that_it_follows_or_else_named() {
    let (organiser, (mover, other), stranger) = (Player::new(), duel(), Player::new());
    organiser.write("log.yaml", other.send());
    mover.play("in a block");
    organiser.write("block.txt", mover.ok("send --armor").stdout);
    stranger.ok(NEW);
    organiser.write("other.yaml", stranger.send());
    organiser.write("note.txt", "Hello.");

    let rows = organiser.json("verify block.txt other.yaml log.yaml");
    assert_eq!(rows[1]["files"], serde_json::json!(["block.txt", "log.yaml"]));
    assert_eq!(rows[1]["entries"], mover.status()["entries"]);
    let ran = organiser.run("verify block.txt other.yaml note.txt").exits(4);
    ran.says("\"block.txt\": it holds a turn that fits none").says("\"note.txt\": there is no fogpost log");
}
