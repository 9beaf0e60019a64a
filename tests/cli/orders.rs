//! Orders left in advance, and what `watch` answers by itself.

use serde_json::Value;
use tempfile::TempDir;

use crate::folder::duel_by;
use crate::harness::{Player, Running};

const WATCH: &str = "watch --interval 0.05 --timeout 600";

/// Three Infantry have attacked three Sunni, and committed the first. Every card in each hand can commit or
/// challenge, so nothing depends on the draw. The Soviets come first.
fn battle() -> (Player, Player, TempDir) {
    let (host, folder) = (Player::new(), tempfile::tempdir().unwrap());
    host.ok("rules --export rules.txt");
    let mut rules: serde_yaml::Value = serde_yaml::from_str(&host.read("rules.txt")).unwrap();
    for (side, only) in [("soviet", "infantry"), ("insurgent", "sunni")] {
        for (card, fields) in rules["decks"][side].as_mapping_mut().unwrap() {
            fields["count"] = if card == only { 20 } else { 0 }.into();
        }
        rules["decks"][side][only]["challenge"] = true.into();
    }
    rules["scenarios"]["short"] = serde_yaml::from_str(
        "{strategy-cards: 0, quiet-first-turn: false, placed: {kabul: {infantry: 5}, gardez: {sunni: 3}}, deployed: {stronghold: 1}}",
    )
    .unwrap();
    host.write("rules.txt", serde_yaml::to_string(&rules).unwrap());
    let new = "new game.yaml --side soviet --scenario short --rules rules.txt";
    let (one, other) = duel_by(folder.path(), new, host);
    let (soviet, insurgent) = if one.status()["seat"] == "soviet" { (one, other) } else { (other, one) };
    for player in [&insurgent, &soviet].repeat(3) {
        player.ok("sync");
        let is_set_up = |action: &String| action == "keep" || action.starts_with("deploy");
        while let Some(action) = player.actions().into_iter().find(is_set_up) {
            player.ok(&format!("do {action}"));
        }
        player.ok("sync");
    }
    for action in
        ["essential discard infantry", "move 3 infantry from kabul to gardez", "end", "commit infantry"]
    {
        if action != "end" || soviet.actions().contains(&action.to_owned()) {
            soviet.ok(&format!("do {action}"));
        }
    }
    soviet.ok("sync");
    insurgent.ok("sync");
    (soviet, insurgent, folder)
}

fn commitments(player: &Player) -> [usize; 2] {
    let sides = player.status()["battle"]["sides"].clone();
    [&sides[0], &sides[1]].map(|side: &Value| side["committed"].as_array().unwrap().len())
}

#[test]
fn three_commitments_a_side_are_made_after_one_sitting_each() {
    let (soviet, insurgent, _folder) = battle();
    soviet.run_with("orders", &["commit infantry", "commit inf"]).exits(0).says("commit infantry");
    insurgent.run_with("orders", &["commit sunni"; 3]).exits(0).says("In the battle in Gardez");
    let _watching = Running(insurgent.command(WATCH).spawn().unwrap());
    soviet.ok(WATCH).says("By your orders: commit infantry");
    assert_eq!(commitments(&soviet), [3, 3]);
    soviet.ok("orders").says("no orders");

    // The second sitting ends it.
    soviet.ok("do pass");
    while soviet.is_to_move() && !soviet.status()["battle"].is_null() {
        soviet.ok("auto");
    }
    soviet.ok("log").says("win");
    assert!(!soviet.read("game.yaml").contains("orders"));
}

#[test]
fn orders_stop_at_an_enemy_total_above_the_one_named_and_can_be_changed() {
    let (soviet, insurgent, _folder) = battle();
    soviet.run_with("orders", &["commit armor"]).exits(3);
    soviet.run_with("orders", &["pass"]).exits(0);
    soviet.ok("orders --clear").says("no orders");
    soviet.run_with("orders --up-to 5", &["commit infantry"; 2]).exits(0).says("an enemy total above 5");
    let said = [(); 2].map(|()| {
        insurgent.ok("do commit sunni");
        insurgent.ok("sync");
        let said = soviet.ok("sync");
        insurgent.ok("sync");
        said
    });
    let [first, second] = said;
    first.says("By your orders");
    second.says("stopped, because the enemy total is 6");
    assert_eq!(commitments(&soviet), [2, 2]);
}

#[test]
fn a_challenge_stops_orders_and_its_forced_answer_waits_for_the_player() {
    let (soviet, insurgent, _folder) = battle();
    soviet.run_with("orders", &["commit infantry"]).exits(0);
    insurgent.ok("do challenge alone");
    insurgent.ok("sync");
    soviet.ok(WATCH).says("a card has been played").says("nothing to decide");
    // Only one sort of card can answer, which the Insurgents must not learn from an instant reply.
    assert_eq!(soviet.actions().len(), 1);
    let before = insurgent.entries();
    insurgent.ok("sync");
    assert_eq!(insurgent.entries(), before);
    soviet.ok("sync");
    insurgent.ok("sync");
    assert!(insurgent.entries() > before);
}

#[test]
fn orders_can_answer_a_challenge_and_make_again_what_it_took_back() {
    for (then, soviet_blocks) in [("fight", 3), ("pass", 1)] {
        let (soviet, insurgent, _folder) = battle();
        let leave = format!("orders --if-challenged {then}");
        soviet.run_with(&leave, &["commit infantry"; 2]).exits(0).says("If you are challenged");
        insurgent.ok("do challenge alone");
        insurgent.pass_to(&soviet).says("By your orders: answer");
        soviet.pass_to(&insurgent);
        while insurgent.is_to_move() && insurgent.actions().contains(&"commit sunni".to_owned()) {
            insurgent.ok("do commit sunni");
            insurgent.pass_to(&soviet);
            soviet.pass_to(&insurgent);
        }
        assert_eq!(soviet.ok("log").stdout.matches("The Soviets commit").count(), soviet_blocks);
    }
}

#[test]
fn orders_are_also_played_by_receive() {
    let (soviet, insurgent, _folder) = battle();
    soviet.run_with("orders", &["commit infantry"]).exits(0);
    insurgent.ok("do commit sunni");
    insurgent.pass_to(&soviet).says("By your orders");
    assert_eq!(commitments(&soviet), [2, 1]);
    assert!(soviet.status()["unsent"].as_u64() > Some(0));
}

#[test]
fn orders_take_a_fraction_for_their_ceiling_and_show_in_status_and_in_the_list() {
    let (soviet, _insurgent, _folder) = battle();
    for total in ["7.5", "7,5"] {
        soviet.ok(&format!("orders pass --up-to {total}")).says("above 7.5");
    }
    soviet.run("orders pass --up-to many").exits(2).says("such as 7 or 7.5");
    soviet.run("orders pass --up-to NaN").exits(3).says("such as 7 or 7.5");
    soviet.ok("status").says("You have left orders");
    soviet.ok("games").says("you have left orders");
}
