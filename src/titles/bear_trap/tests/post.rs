//! What spares files: standing notices, pressing on, steps that need no file, and the order of the redraw.

use super::harness::Game;
use crate::titles::bear_trap::Side::{self, Insurgent, Soviet};

pub const LEVY: &str =
    "farah: armor, draf; delaram: 4 lashkar, sunni; hand: 2 armor, draf, khad, 3 lashkar, sunni";

/// The Soviets lead by 3 in Delaram, and the Insurgents are to answer.
fn led(first: &str) -> Game {
    let mut game = Game::soviets(LEVY);
    game.play(&format!("{first}essential discard armor; move all from farah to delaram; commit armor"));
    game
}

#[test]
fn a_side_that_is_still_losing_goes_on_in_the_same_file() {
    let mut game = led("");
    game.play("commit lashkar").asks(Insurgent, "To hear from them first, wait");
    game.play("commit lashkar; commit sunni").asks(Soviet, "Mobilized Lashkar (2) or Mobilized Sunni (3)");
    assert_eq!((game.score(), game.files.len()), ("3-5".into(), 2));
    game.refuses("challenge 4", "numbered 1 to 3").refuses("challenge 0", "numbered 1 to 3");
    game.catches("challenge @hand:khad=khad back 3", "that commitment cannot be challenged");
    game.clone().play("challenge").told("lose the Sunni");
    game.play("commit draf").asks(Insurgent, "Commit a block");
}

#[test]
fn a_challenge_takes_back_what_followed_its_commitment() {
    let mut game = led("");
    game.play("commit lashkar; commit lashkar; commit sunni; challenge 1")
        .told("take back 2 later commitments");
    game.told("the block stays loyal").asks(Insurgent, "Commit a block, or pass");
    assert_eq!((game.score(), game.hand(Insurgent)), ("3-1".into(), "2 lashkar, sunni".into()));
    assert_eq!(game.play("commit sunni").score(), "3-4");
}

#[test]
fn a_pass_stands_unless_a_challenge_comes() {
    let mut game = led("");
    game.play("commit lashkar; pass").asks(Soviet, "or allow it");
    game.clone().play("allow").asks(Insurgent, "You lost by 2");
    game.play("challenge").asks(Insurgent, "Commit a block, or pass");
}

#[test]
fn waiting_asks_about_a_challenge_as_at_a_table() {
    let mut game = led("");
    game.play("commit lashkar; wait").asks(Soviet, "Challenge their Lashkar, or allow it");
    game.play("allow; commit lashkar; wait")
        .catches("challenge @hand:khad=khad back 1", "cannot be challenged");
}

#[test]
fn a_standing_waiver_keeps_the_challenge_to_a_commitment_that_takes_the_lead() {
    let mut game = led("waive ahead; ");
    game.clone().play("commit lashkar; pass").asks(Insurgent, "You lost by 2");
    game.play("commit lashkar; commit sunni").asks(Soviet, "You may challenge their Mobilized Sunni");
    game.catches("challenge @hand:khad=khad back 1", "cannot be challenged");
    assert!(game.seen_by(Insurgent).contains("makes no challenge while ahead"));
}

#[test]
fn a_standing_waiver_outlasts_the_turn_and_can_be_withdrawn() {
    let mut game = Game::soviets(LEVY);
    game.refuses("waive", "say `waive ahead` or `waive off`").refuses("waive off", "how things stand");
    game.refuses("artillery take", "only the Insurgents");
    game.play("waive ahead").refuses("waive off", "at most once a turn").play("urgent; end; urgent; end");
    let battle =
        "essential discard armor; move all from farah to delaram; commit armor; commit lashkar; pass";
    game.clone().play(battle).asks(Insurgent, "You lost by 2");
    game.play("waive off").play(battle).asks(Soviet, "or allow it");
}

#[test]
fn a_standing_waiver_is_the_same_whatever_the_hand() {
    let waived = |card: &str| {
        let mut game = Game::soviets(&format!("farah: draf; hand: {card}"));
        game.play("waive ahead");
        (game.seen_by(Insurgent), game.story)
    };
    assert_eq!(waived("khad"), waived("draf"));
}

/// The side that is asked once a Fortified Sunni has answered these attackers' first DRAF.
pub fn asked_after_defeat(staged: fn(&str) -> Game, attackers: &str) -> Side {
    let sketch = format!("farah: {attackers}; delaram: fortified sunni; hand: 3 draf, sunni; discards: khad");
    let mut game = staged(&sketch);
    game.pause_after("essential discard draf; move all from farah to delaram; commit draf; commit sunni");
    game.asked()
}

#[test]
fn a_defeat_that_leaves_no_choice_takes_no_file() {
    assert_eq!(asked_after_defeat(Game::soviets, "draf"), Insurgent);
    // A block is left, and the Insurgents cannot know whether there is a card for it.
    assert_eq!(asked_after_defeat(Game::soviets, "draf, armor"), Soviet);
}

#[test]
fn a_loser_with_a_choice_of_casualties_is_asked() {
    let sketch = "farah: draf, infantry; delaram: 2 sunni; hand: 2 draf, infantry, 2 sunni; discards: khad, 3 defectors";
    let mut game = Game::soviets(sketch);
    game.play("essential discard draf; move all from farah to delaram; commit draf; commit sunni");
    game.play("commit infantry; commit sunni").asks(Soviet, "You lost by 2");
}

#[test]
fn a_challenge_to_an_empty_hand_needs_no_answer() {
    let mut game = Game::soviets("farah: 2 draf; delaram: lashkar; hand: 2 draf, defectors");
    game.pause_after("essential discard draf; move all from farah to delaram; commit draf; challenge");
    game.told("have no card to show, and lose the DRAF");
    assert_eq!(game.files, [Soviet, Insurgent]);
}

/// The Insurgents attack, and win with a Lashkar and a Sunni committed.
pub fn victory(staged: fn(&str) -> Game, first: &str) -> Game {
    let sketch =
        "farah: lashkar, sunni; delaram: 2 draf; hand: 2 lashkar, sunni, draf; discards: khad, 3 defectors";
    let mut game = staged(sketch);
    game.play(&format!("{first}essential discard lashkar; move all from farah to delaram"));
    game.play("commit lashkar; commit draf; commit sunni");
    game.play("lose draf; retreat to helmand");
    game
}

#[test]
fn artillery_is_decided_before_the_redraw() {
    let cards = |game: &Game| (game.camp(Insurgent).hand.len(), game.camp(Insurgent).awaited());
    let mut game = victory(Game::insurgents, "");
    assert_eq!(cards(game.asks(Insurgent, "Captured Artillery")), (0, 0));
    assert_eq!(cards(game.play("capture").asks(Soviet, "It is your turn")), (2, 0));
}

#[test]
fn a_notice_settles_the_artillery() {
    victory(Game::insurgents, "artillery take; ")
        .asks(Soviet, "your turn")
        .has("delaram: sunni, disordered artillery");
    victory(Game::insurgents, "artillery leave; ").asks(Soviet, "your turn").has("delaram: lashkar, sunni");
    victory(Game::insurgents, "").play("artillery take").has("delaram: sunni, disordered artillery");
}

#[test]
fn the_order_in_which_draf_lose_heart_is_proved() {
    let mut game = Game::soviets("kabul: draf, fortified draf, disordered spetsnaz; soviet-deck: 0");
    game.pause_after("resupply");
    let steady = game.state().blocks.iter().find(|block| block.chosen().is_some()).unwrap().token;
    game.catches(&format!("disorder {steady}"), "next those that are openly Mobilized");
    assert!(game.take_forced_steps(|_| true).at("kabul").ends_with("fortified draf, disordered draf"));
}
