//! Decisions with more answers than can be listed.

use std::sync::Arc;

use super::harness::{Game, PINNED, edited, setup};
use crate::game::{MAX_LISTED, Title};
use crate::titles::bear_trap::{BearTrap, Side};

const CROWD: &str =
    "kabul: 13 infantry, 12 armor, 10 spetsnaz, 15 draf, 3 soviet-rumour; hand: 3 draf, 2 armor";

#[test]
fn a_crowded_area_lists_a_sample_and_takes_what_is_left_out() {
    let more =
        "kinds: {infantry: {blocks: 17}, armor: {blocks: 14}, spetsnaz: {blocks: 10}, draf: {blocks: 20}}";
    let rules = Arc::new(edited(&[PINNED, more]).unwrap());
    let mut game = Game::start(rules, &setup(Side::Soviet), 0).staged(Side::Soviet, CROWD);
    assert!(BearTrap::lists_all(game.view()));
    game.play("major discard 2 draf");
    let listed = BearTrap::intents(game.view());
    assert!(!BearTrap::lists_all(game.view()) && listed.len() <= MAX_LISTED);
    for verb in ["move", "fly", "fortify", "ambush", "end"] {
        assert!(listed.iter().any(|intent| intent.verb() == verb), "{verb}");
    }
    let unlisted = "move 3 infantry 2 armor 4 draf from kabul to ghazni";
    assert!(!listed.contains(&BearTrap::parse(game.view(), unlisted).unwrap()[0]));
    for intent in listed.iter().step_by(listed.len() / 40) {
        game.clone().pause_after(&BearTrap::notation(game.view(), intent));
    }
    game.play(unlisted).has("ghazni: 3 infantry, 2 armor, 4 draf");
}
