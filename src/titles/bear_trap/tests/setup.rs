//! Set-up, and what stays hidden.

use super::harness::area;
use super::harness::{Game, pinned, setup};
use crate::game::{PublicState, SeatSet};
use crate::titles::bear_trap::Kind;
use crate::titles::bear_trap::Side::{self, Insurgent, Soviet};

const USSR: [&str; 4] = ["turkestan", "kushka", "termez", "dushanbe"];

/// The Insurgents are the guest, and are asked first.
fn begun(seed: u64) -> Game {
    let mut game = Game::start(pinned(), &setup(Soviet), seed);
    game.take_forced_steps(|_| true);
    game
}

fn to_the_mulligan(seed: u64) -> Game {
    let mut game = begun(seed);
    game.play("add western-media; deploy stronghold in bamyan lashkar in gardez; add air-strikes");
    game
}

fn first_turn(seed: u64) -> Game {
    let mut game = to_the_mulligan(seed);
    game.play("keep; keep");
    game
}

#[test]
fn infantry_and_armor_are_dealt_evenly_and_at_random_and_each_city_has_a_draf() {
    let deal = |seed| {
        let mut game = first_turn(seed);
        game.has("kabul: draf; herat: draf; kandahar: draf");
        let state = game.state();
        assert_eq!(USSR.map(|id| state.count(Soviet, area(&state.rules, id))), [3; 4]);
        let dealt = state.blocks.iter().filter(|block| state.rules.map.is_ussr(block.area));
        let table = &game.playout.position.table;
        assert!(dealt.clone().all(|block| table.possible(block.token) == Kind::regulars()));
        USSR.map(|id| game.at(id))
    };
    assert!((1..5).any(|seed| deal(seed) != deal(0)));
}

#[test]
fn the_insurgents_deploy_in_provincial_capitals_and_hide_which_is_which() {
    let mut game = begun(0);
    game.play("add western-media").asks(Insurgent, "Stronghold");
    game.refuses("deploy stronghold lashkar in lal", "Lal is not one");
    game.refuses("deploy stronghold lashkar in kabul", "Kabul is not one");
    game.refuses("deploy stronghold in bamyan", "all at once, are Lashkar and Stronghold");
    game.clone().play("deploy stronghold and lashkar in bamyan").has("bamyan: lashkar, stronghold");
    game.play("deploy stronghold in bamyan lashkar in gardez").has("bamyan: stronghold; gardez: lashkar");
    for id in ["bamyan", "gardez"] {
        let known = game.known(SeatSet::only(Soviet.seat()));
        let seen = game.state().describe_area(known, area(&game.state().rules, id));
        assert_eq!(seen.last().unwrap(), "1 Insurgent: Lashkar or Stronghold (Mobilized).");
    }
}

#[test]
fn each_side_secretly_adds_one_strategy_card_draws_six_and_loses_two() {
    begun(0).refuses("add nothing", "1 strategy card must be added");
    begun(0).refuses("add 2 western-media", "1 strategy card must be added");
    begun(0).refuses("add lashkar", "no Lashkar among your strategy cards");
    let game = first_turn(0);
    for (side, cards) in [(Soviet, 30), (Insurgent, 32)] {
        let camp = game.camp(side);
        assert_eq!([camp.hand_size(), camp.deck_size()], [6, cards + 1 - 6]);
        let seen = game.known(SeatSet::only((!side).seat()));
        let hidden = [&camp.hand, &camp.deck, &camp.reserve, &camp.lost].into_iter().flatten();
        assert!(hidden.copied().all(|token| seen.value(token).is_none()));
    }
    let mut game = game;
    game.play("urgent; end");
    assert_eq!(
        Side::BOTH.map(|side| (game.camp(side).reserve.len(), game.camp(side).lost.len())),
        [(13, 2); 2]
    );
    assert!(!game.story.concat().contains("Western Media") && !game.story.concat().contains("Air Strikes"));
}

#[test]
fn the_mulligan_discards_face_up_and_refills_once() {
    let mut game = to_the_mulligan(0);
    let hand = game.hand(Insurgent);
    game.play(&format!("mulligan {hand}")).told("from their opening hand").asks(Soviet, "opening hand");
    let camp = game.camp(Insurgent);
    assert_eq!([camp.hand.len(), camp.discards.len(), camp.deck.len()], [6, 6, 33 - 12]);
    assert!(camp.discards.iter().all(|&token| game.known(SeatSet::NONE).value(token).is_some()));
    game.play("keep").asks(Soviet, "It is your turn").refuses("mulligan", "not possible at this point");
}

#[test]
fn the_soviets_move_first_whoever_hosts() {
    let mut game = Game::start(pinned(), &setup(Insurgent), 0);
    game.play("add landmines; add tehran-eight; deploy stronghold lashkar in farah; keep; keep");
    assert_eq!(game.asks(Soviet, "It is your turn").state().turn, 1);
}

#[test]
fn the_first_turn_has_no_battle_overrun_or_strategy_card() {
    let mut game = Game::soviets("termez: 4 infantry; mazar: lashkar; hand: draf, landmines");
    game.playout.position.state.turn = 1;
    game.refuses("play landmines", "first turn has no strategy card").play("essential discard draf");
    game.refuses("move all to mazar", "first turn has no battle or overrun");
    game.refuses("overrun all to mazar", "first turn has no battle or overrun");
    game.play("move all to turkestan; urgent; move lashkar from mazar to termez; urgent");
    game.play("move infantry to termez").told("The Soviets attack Termez");
}

#[test]
fn a_scenario_can_start_with_cards_in_the_discards() {
    let rules = super::harness::edited(&[
        super::harness::PINNED,
        "scenarios: {standard: {discarded: {armor: 7, draf: 2}}}",
    ]);
    let mut game = Game::start(rules.unwrap().into(), &setup(Insurgent), 0);
    game.play("add landmines; add tehran-eight; deploy stronghold lashkar in farah; keep; keep");
    let camp = game.camp(Soviet);
    assert_eq!([camp.hand.len(), camp.discards.len(), camp.deck.len()], [6, 9, 31 - 15]);
    assert!(!game.hand(Soviet).contains("armor") && game.camp(Insurgent).discards.is_empty());
}
