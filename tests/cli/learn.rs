//! Lessons and the ready-made set-up in the terminal.

use crate::harness::Player;

#[test]
fn a_lesson_is_typed_to_its_end_and_is_remembered() {
    let player = Player::new();
    assert!(!player.ok("learn").says("How to win").stdout.contains("(done)"));
    player.feed("learn next", "\n\nurgent\n").exits(1).says("the input ended");
    assert!(!player.ok("learn").stdout.contains("(done)"));

    let typed =
        "\n\nresupply discard 2 lashkar\nxyzzy\nhint\nmap\nURG\nmove sunni to lal\nmove sunni to kab\n";
    let ran =
        player.feed("learn next", typed).exits(0).says("A resupply moves nothing").says("cannot be done");
    ran.says("Only Kabul wins").says("The Insurgents win").says("Next: fogpost learn move");
    player.ok("learn").says("How to win (done)");
    player.feed("learn next", "").says("Lesson 2 of 9");
    player.run("learn gaol").exits(2).says("Did you mean goal?");
}

#[test]
fn a_ready_made_set_up_stops_at_the_first_turn() {
    let player = Player::new();
    player.ok("new game.yaml --solo --scenario short --side soviet");
    player.ok("auto --set-up").says("Soviets: add").says("Soviets: keep");
    assert_eq!(player.status()["turn"], 1);
    player.run("auto --set-up").exits(3).says("no set-up left");
}

#[test]
fn in_solitaire_the_last_move_of_a_turn_can_be_undone() {
    let player = Player::new();
    player.ok("new game.yaml --solo --scenario short --side soviet");
    player.ok("auto --set-up");
    let before = player.read("game.yaml");
    player.ok("do urgent");
    player.ok("do move infantry from turkestan to termez");
    assert_eq!(player.actions(), ["end"]);
    player.ok("undo --all");
    assert_eq!(player.read("game.yaml"), before);
}
