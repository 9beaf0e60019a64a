//! A turn: the four activations, and postures.

use super::harness::Game;
use crate::game::Title;
use crate::titles::bear_trap::Side::{Insurgent, Soviet};
use crate::titles::bear_trap::{Action, BearTrap};

const SEVEN_AREAS: &str =
    "kabul: 2 draf; herat: draf; kandahar: draf; salang: draf; mazar: draf; ghazni: draf
    farah: draf; bamyan: lashkar; hand: 2 infantry, armor";

#[test]
fn each_activation_costs_its_discards_which_are_shown() {
    let mut game = Game::soviets(SEVEN_AREAS);
    game.refuses("urgent discard armor", "costs 0 discards").catches("essential", "costs 1 discard");
    game.refuses("restricted discard 2 infantry", "costs 1 discard");
    game.refuses("major discard armor", "costs 2 discards");
    game.refuses("essential discard draf", "no DRAF among your cards in hand. You have Armor and 2 Infantry");
    game.catches("essential discard @hand:armor=draf", "not what it is shown to be");
    game.catches("essential discard @deck:draf=draf", "own hand");
    game.play("major discard infantry armor").told("discard Armor and Infantry for the Major activation");
    assert_eq!((game.hand(Soviet).as_str(), game.camp(Soviet).discards.len()), ("infantry", 2));
}

#[test]
fn an_urgent_activation_is_for_one_block_or_none() {
    let mut game = Game::soviets(SEVEN_AREAS);
    game.play("urgent").refuses("move 2 draf from kabul to jalalabad", "Urgent activation is for 1 block");
    game.clone().play("end").asks(Insurgent, "It is your turn");
    game.play("move draf from kabul to jalalabad").asks(Insurgent, "It is your turn");
}

#[test]
fn no_side_takes_a_third_urgent_turn_running() {
    let mut game = Game::soviets(SEVEN_AREAS);
    game.play("urgent; end; urgent; end; urgent; end; urgent; end");
    game.refuses("urgent", "more than 2 Urgent turns running").play("essential discard armor; end");
    game.asks(Insurgent, "Buy").play("end; urgent").asks(Soviet, "1 block");
}

#[test]
fn paid_activations_are_for_one_three_and_six_areas() {
    let areas = ["kabul", "herat", "kandahar", "salang", "mazar", "ghazni"];
    let terms =
        [("essential discard armor", 1), ("restricted discard armor", 3), ("major discard 2 infantry", 6)];
    for (activation, count) in terms {
        let mut game = Game::soviets(SEVEN_AREAS);
        game.play(activation);
        for area in &areas[..count] {
            game.play(&format!("fortify draf in {area}"));
        }
        game.refuses("fortify draf in farah", &format!("this activation is for {count} area"));
        game.play("move draf from kabul to jalalabad").asks(Insurgent, "It is your turn");
    }
}

#[test]
fn a_restricted_activation_starts_no_battle_or_overrun() {
    let mut game = Game::soviets("kabul: 4 infantry; bamyan: lashkar; hand: draf");
    game.play("restricted discard draf").refuses("move all to bamyan", "cannot start a battle or overrun");
    game.refuses("overrun all to bamyan", "cannot start a battle or overrun");
}

#[test]
fn a_block_moves_or_changes_posture_once_and_moving_mobilizes_it() {
    let mut game = Game::soviets("kabul: fortified infantry, armor, draf; hand: 2 draf");
    game.play("major discard 2 draf; move infantry to salang; fortify armor").has("salang: infantry");
    game.refuses("fortify infantry in salang", "no Infantry in Salang that can do that");
    game.catches("posture @salang:infantry ?fortified", "once a turn");
    game.catches("move @kabul:armor along kabul salang", "once a turn");
    game.play("end; urgent; end; urgent; move armor from kabul to salang").has("salang: infantry, armor");
}

#[test]
fn a_disordered_block_cannot_be_activated() {
    let mut game = Game::soviets("kabul: disordered infantry, draf");
    game.play("urgent").refuses("move infantry from kabul to salang", "There you have Disordered Infantry");
    game.catches("move @kabul:infantry along kabul salang", "Disordered block cannot be activated");
    game.catches("posture @kabul:infantry ?mobilized", "Disordered block cannot be activated");
}

#[test]
fn a_posture_must_suit_the_kind_and_a_rumour_takes_any() {
    let mut game = Game::soviets("kabul: armor, spetsnaz, draf, soviet-rumour; hand: draf");
    game.play("essential discard draf").refuses("ambush draf", "a posture that suits its kind");
    for cheat in ["draf ?ambush", "draf ?fire-support", "spetsnaz ?fortified", "armor ?disordered"] {
        game.catches(&format!("posture @kabul:{cheat}"), "a posture that suits its kind");
    }
    game.play("fire support armor; ambush spetsnaz rumour; fortify draf");
    game.has("kabul: fire-support armor, ambush spetsnaz, fortified draf, ambush soviet-rumour");
}

#[test]
fn a_chosen_posture_is_hidden_even_when_it_is_mobilized() {
    let seen = |order: &str| {
        let mut game = Game::insurgents("bamyan: sunni");
        game.play("urgent").play(order);
        (game.seen_by(Soviet), game.story)
    };
    assert_eq!(seen("fortify sunni"), seen("ambush sunni"));
    assert_eq!(seen("fortify sunni"), seen("mobilize sunni"));
    assert_ne!(seen("fortify sunni").0, seen("end").0);
}

#[test]
fn several_postures_are_changed_in_an_order_that_tells_nothing_of_their_kinds() {
    for bluffer in ["infantry", "draf"] {
        let mut game = Game::soviets("kabul: infantry, draf; hand: draf");
        game.play(&format!("urgent; mobilize {bluffer}; urgent; end; essential discard draf"));
        let open = game
            .state()
            .blocks
            .iter()
            .find(|block| block.side == Soviet && block.is_openly_ready())
            .unwrap()
            .token;
        let first = BearTrap::parse(game.view(), "fortify all").unwrap().remove(0);
        let plan = BearTrap::plan(game.view(), &first, &mut game.playout.rng.clone()).unwrap();
        assert_eq!(plan.action, Action::Posture(open));
    }
}

#[test]
fn the_active_side_picks_the_order_of_its_battles() {
    let mut game =
        Game::soviets("kabul: 2 draf; bamyan: insurgent-rumour; gardez: insurgent-rumour; hand: draf");
    game.play("essential discard draf; move draf to bamyan; move draf to gardez")
        .asks(Soviet, "which battle");
    game.refuses("fight in kabul", "no battle to fight in Kabul").play("fight in gardez");
    game.asks(Soviet, "You attack Gardez").play("wait").asks(Soviet, "You attack Bamyan");
}
