//! Resupply and purchases.

use super::harness::Game;
use crate::titles::bear_trap::Side::{Insurgent, Soviet};

#[test]
fn a_resupply_discards_half_rounded_up_rallies_and_draws_five() {
    let mut game =
        Game::soviets("lal: disordered armor, fortified draf; farah: disordered lashkar; hand: 5 draf");
    game.refuses("resupply discard 2 draf", "half the hand, rounded up: 3 cards");
    game.play("resupply discard 3 draf").has("lal: armor, fortified draf; farah: disordered lashkar");
    assert_eq!((game.asked(), game.camp(Soviet).hand.len()), (Insurgent, 2 + 5));
}

#[test]
fn no_side_resupplies_twice_running() {
    let mut game = Game::soviets("lal: draf");
    game.play("resupply; urgent; end").catches("resupply", "twice running");
    game.play("urgent; end; urgent; end").catches("resupply", "half the hand");
}

#[test]
fn the_soviets_buy_one_hidden_block_in_each_city_they_control() {
    let sketch = "kabul: infantry; herat: soviet-rumour; mazar: draf";
    let mut game = Game::soviets(sketch);
    game.play("resupply").refuses("buy draf in kandahar", "Kandahar is not one");
    game.refuses("buy draf in mazar", "Mazar is not one").refuses("buy 2 draf in kabul", "at most one block");
    game.refuses("recruit in kabul", "only the Insurgents");
    game.catches("buy @pool:infantry in kabul", "only DRAF and Rumours in the pool");
    let seen = |order| game.clone().play(order).seen_by(Insurgent);
    assert_eq!(seen("buy draf in kabul herat"), seen("buy rumour in kabul herat"));
    game.play("buy draf in kabul rumour in herat").has("kabul: infantry, draf; herat: 2 soviet-rumour");
}

#[test]
fn purchases_are_paid_for_first_thing_once_the_cards_have_come() {
    let mut game = Game::soviets("kabul: draf; herat: draf");
    game.play("resupply; buy draf in kabul herat; urgent; end").asks(Soviet, "You owe 2 discards");
    game.refuses("urgent", "not possible at this point").catches("urgent", "a debt must be paid first");
    game.catches("discard", "2 cards must be discarded").discard_any();
    assert_eq!(game.asks(Soviet, "It is your turn").camp(Soviet).hand.len(), 5 - 2);
    assert_eq!(game.files, [Soviet, Insurgent, Soviet]);
}

#[test]
fn a_levy_costs_one_discard_and_takes_half_the_pools_lashkar_and_any_rumours() {
    // Three Lashkar are left in the pool.
    let mut game = Game::insurgents("zaranj: 9 lashkar; mazar: soviet-rumour");
    game.play("resupply").refuses("buy lashkar in mazar", "Mazar is not one");
    game.refuses("buy lashkar in lal", "Lal is not one").refuses("buy lashkar in herat", "Herat is not one");
    game.refuses("buy lashkar rumour in farah", "at most one block");
    game.play("buy lashkar in farah bamyan").refuses("buy lashkar in gardez", "half the pool's Lashkar");
    game.catches("buy @pool:lashkar in gardez", "half the pool's Lashkar");
    game.refuses("recruit in zaranj", "not both").play("buy rumour in gardez ghazni kunduz maymana; end");
    game.has("farah: lashkar; gardez: insurgent-rumour");
    assert_eq!(game.camp(Insurgent).owed_discards, 1);
}

#[test]
fn a_mujahideen_costs_three_discards_and_comes_at_random_and_disordered() {
    let recruit = |seed| {
        let mut game = Game::seeded(seed, Insurgent, "lal: lashkar");
        game.play("resupply").refuses("recruit in farah", "Farah has none").play("recruit in lal");
        assert_eq!(game.camp(Insurgent).owed_discards, 3);
        assert!(game.seen_by(Soviet).contains("\"Sunni or Shia\""));
        game.at("lal")
    };
    let recruits: std::collections::BTreeSet<_> = (0..16).map(recruit).collect();
    assert_eq!(Vec::from_iter(recruits), ["lashkar, disordered shia", "lashkar, disordered sunni"]);
    Game::insurgents("lal: 7 sunni, 4 shia")
        .play("resupply")
        .refuses("recruit in lal", "no Mujahideen is left");
}

#[test]
fn a_reshuffle_caused_by_the_draw_comes_before_the_purchases() {
    let mut game = Game::soviets("kabul: draf; soviet-deck: 2");
    game.play("resupply").has("kabul: disordered draf").asks(Soviet, "Secretly add 2");
    game.play("add 2 landmines").asks(Soviet, "Buy a DRAF");
    assert_eq!(game.camp(Soviet).hand_size(), 5);
}
