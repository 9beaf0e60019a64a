//! Solitaire through the real binary.

use crate::harness::Player;

fn solo(options: &str) -> Player {
    let player = Player::new();
    player.ok(&format!("new game.yaml --solo --scenario short {options}")).says("The solitaire opponent");
    player
}

#[test]
fn a_game_on_each_side_is_answered_at_once_and_audits_clean() {
    for (side, level) in [("soviet", "easy"), ("insurgent", "hard")] {
        let player = solo(&format!("--side {side} --level {level}"));
        for _ in 0..12 {
            let status = player.status();
            if status["over"] == true {
                break;
            }
            assert_eq!(status["waiting_for"], serde_json::json!([side]));
            assert_eq!(status["unsent"], 0);
            player.run_with("do", &[player.actions().last().unwrap()]).exits(0);
        }
        if player.is_to_move() {
            player.ok("auto").says("fogpost reveal");
        }
        player.ok("log").says(&format!("opponent ({level})")).says("chart:");
        assert_eq!(player.json("audit")["verdict"], "unaudited");
        player.ok("reveal");

        let stranger = Player::new();
        stranger.write("game.yaml", player.read("game.yaml"));
        let audit = stranger.json("audit");
        assert!(audit["verdict"] == "clean" && audit["over"] == true, "{audit}");
    }
}

#[test]
fn undo_and_a_dry_run_stop_at_a_roll() {
    let player = solo("--side soviet");
    while !player.actions().iter().any(|action| action == "urgent") {
        player.ok("auto --once");
    }
    let before = player.read("game.yaml");
    player.ok("do urgent");
    player.ok("undo");
    assert_eq!(player.read("game.yaml"), before);

    player.ok("do urgent");
    assert!(!player.ok("do end --dry-run").says("depends on a roll").stdout.contains("chart"));
    player.ok("do end").says("bot card");
    let answered = player.read("game.yaml");
    player.run("undo --all").exits(3).says("A roll or a draw");
    assert_eq!(player.read("game.yaml"), answered);
}

#[test]
fn the_opponent_is_simulated_and_its_options_are_checked() {
    let player = Player::new();
    let line = "simulate --games 2 --scenario short --solo insurgent --level easy";
    player.ok(line).says("the Insurgents played by the solitaire opponent (easy)");
    player.run("simulate --solo soviet --level brutal").exits(2).says("easy");
    player.run("new game.yaml --side soviet --solo --level brutal").exits(2).says("easy");
    player.run("new game.yaml --side soviet --level easy").exits(2).says("--solo");
    player.run("new game.yaml --side white --title hammer-and-sickle --solo").exits(2);
    assert!(player.snapshot().is_empty());
}

#[test]
fn a_script_is_told_of_an_action_that_loses_and_status_does_not_suggest_it() {
    let player = Player::new();
    // After a whole mulligan, any resupply runs past the deck's end, to the last reshuffle.
    let rules = include_str!("../frozen/0.1.0/bear-trap.rules")
        .replace("resupply: {draw: 5", "resupply: {draw: 10")
        .replace("    reshuffles: 4", "    reshuffles: 6")
        .replace("    progress: 2", "    progress: 0");
    player.write("rules.txt", rules);
    player.ok("new game.yaml --solo --scenario short --side soviet --rules rules.txt");
    while !player.actions().iter().any(|action| action == "keep") {
        player.ok("auto --once");
    }
    player.ok("do mulligan all");
    let resupply = player.actions().into_iter().find(|action| action.starts_with("resupply")).unwrap();
    assert!(!player.ok("status").says("That would end the game.").stdout.contains("do resupply"));
    player
        .ok(&format!("do {resupply}"))
        .says("That loses the game on the spot. Nobody wins")
        .says("no terminal");
    assert_eq!(player.status()["over"], true);
}
