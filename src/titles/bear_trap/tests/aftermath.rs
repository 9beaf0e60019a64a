//! After a battle: casualties, retreat, postures, Captured Artillery and the redraw.

use super::battle::{LOYAL, insurgents_attack, soviets_attack};
use super::harness::Game;
use crate::titles::bear_trap::Side::{self, Insurgent, Soviet};

/// An Armor from Farah has beaten these defenders of Delaram by 3.
fn routed(defenders: &str, more: &str) -> Game {
    soviets_attack(&format!("farah: armor; delaram: {defenders}; hand: armor; {more}"))
        .play("commit armor; pass")
        .clone()
}

#[test]
fn the_loser_shows_all_and_chooses_blocks_that_absorb_the_difference() {
    let mut game = soviets_attack(
        "farah: armor; delaram: lashkar, disordered lashkar, ambush lashkar, sunni; hand: armor",
    );
    game.play("commit armor")
        .pause_after("pass")
        .catches("show @delaram:sunni=sunni/mobilized", "every block there");
    game.take_forced_steps(|_| true)
        .told("show what they have in Delaram: Mobilized Lashkar, Lashkar in Ambush");
    game.refuses("lose ambush lashkar mobilized lashkar", "must absorb 3")
        .refuses("lose all", "each at least 1");
    game.catches("lose @zaranj:lashkar=lashkar @delaram:sunni=sunni", "stands elsewhere");
    game.clone().play("lose 3 lashkar; retreat to khash").has("khash: disordered sunni");
    game.play("lose sunni; retreat to khash").has("khash: 3 disordered lashkar; delaram: armor");
}

#[test]
fn casualties_that_the_area_cannot_absorb_are_ignored() {
    routed("2 lashkar", "khash: ambush lashkar").has("delaram: armor; khash: ambush lashkar");
}

#[test]
fn a_defender_retreats_to_a_free_area_that_the_attacker_did_not_come_from() {
    let mut game = routed("2 sunni", "helmand: soviet-rumour");
    game.play("lose sunni");
    for barred in ["farah", "helmand", "kandahar"] {
        game.refuses(&format!("retreat to {barred}"), "must be to Farsi, Kajaki, Khash or Taywara");
    }
    let ring = "helmand: draf; khash: draf; farsi: draf; taywara: draf; kajaki: draf";
    routed("2 sunni", ring).play("lose sunni").has("farah: disordered sunni");
}

#[test]
fn an_attacker_retreats_the_way_it_came() {
    let mut game = Game::soviets("shindand: 2 draf; helmand: draf; delaram: lashkar; hand: 3 draf");
    game.play("major discard 2 draf; move all from shindand to delaram; move all from helmand to delaram");
    game.play("pass").refuses("retreat to khash", "must be to Farah or Helmand");
    game.play("retreat to farah").has("farah: 2 disordered draf");
}

#[test]
fn blocks_with_nowhere_to_go_are_eliminated() {
    let mut game =
        Game::soviets("jalalabad: armor, draf; panjshir: draf; fayzabad: draf; kunar: 2 sunni; hand: armor");
    game.play("urgent; move armor to kunar; commit armor; pass; lose sunni")
        .has("peshawar: disordered sunni");

    let mut game = Game::insurgents(
        "jalalabad: 2 sunni; panjshir: sunni; fayzabad: sunni; kunar: 2 infantry, draf; hand: sunni",
    );
    game.play("urgent; move sunni from jalalabad to kunar; commit sunni; lose infantry draf");
    assert_eq!(game.told("1 Infantry that cannot retreat").has("kunar: sunni; peshawar:").state().fatigue, 2);
}

#[test]
fn the_stronghold_and_armor_over_a_mountain_cannot_retreat() {
    let mut game = routed("2 sunni, stronghold", "");
    game.play("lose sunni; retreat to khash")
        .told("1 Stronghold that cannot retreat")
        .has("khash: disordered sunni");

    let mut game = insurgents_attack("farah: lashkar; delaram: armor, 2 draf; hand: lashkar");
    game.play("commit lashkar; lose draf")
        .clone()
        .play("retreat to khash")
        .has("khash: disordered armor, disordered draf");
    assert_eq!(
        game.play("retreat to farsi").has("farsi: disordered draf; delaram: lashkar").state().fatigue,
        1
    );
}

#[test]
fn insurgents_retreat_into_a_city_or_the_ussr_only_if_they_control_it() {
    let beaten = |more: &str| {
        let mut game = Game::soviets(&format!("ghor: armor; {more}; badghis: 2 sunni; hand: armor"));
        game.play("urgent; move armor to badghis; commit armor; pass; lose sunni").clone()
    };
    beaten("").refuses("retreat to herat", "must be to");
    beaten("herat: shia").play("retreat to herat").has("herat: disordered sunni, shia");
}

#[test]
fn a_winning_defender_keeps_its_posture_and_a_losers_support_is_disordered() {
    let sketch = "farah: draf; helmand: fire-support infantry; delaram: fortified sunni; khash: ambush shia";
    let mut game = soviets_attack(&format!("{sketch}; hand: draf, sunni, shia; {LOYAL}"));
    game.play("commit infantry; commit sunni; commit draf; commit shia");
    game.has("delaram: fortified sunni; khash: ambush shia; helmand: disordered infantry; farah:");
}

#[test]
fn shown_blocks_are_hidden_again() {
    let mut game = soviets_attack("farah: armor, draf; delaram: lashkar, sunni, shia; hand: armor");
    game.play("commit armor; pass; lose shia; retreat to khash; urgent; end");
    assert!(game.seen_by(Soviet).contains("\"Lashkar or Sunni\""), "{}", game.seen_by(Soviet));
    assert!(!game.seen_by(Insurgent).contains("name: \"Armor\""), "{}", game.seen_by(Insurgent));
}

#[test]
fn victorious_insurgents_may_turn_a_lashkar_into_captured_artillery() {
    let won = |more: &str| {
        let mut game =
            insurgents_attack(&format!("farah: lashkar, sunni; delaram: draf; hand: sunni; {more}"));
        game.play("commit sunni").clone()
    };
    won("")
        .asks(Insurgent, "Captured Artillery")
        .catches("capture @delaram:sunni", "not what it is shown to be");
    won("").play("capture").has("delaram: sunni, disordered artillery");
    won("").play("end").has("delaram: lashkar, sunni");
    won("kunar: 3 artillery").asks(Soviet, "It is your turn");
}

#[test]
fn each_side_draws_what_it_played_and_one_for_each_block_lost_but_no_rumour() {
    let sketch = "farah: 2 armor, soviet-rumour; delaram: 2 lashkar, fortified sunni, insurgent-rumour";
    let mut game = soviets_attack(&format!("{sketch}; hand: 2 armor, sunni; {LOYAL}"));
    game.play("commit armor; commit sunni; commit armor; pass; lose 2 lashkar; retreat to khash");
    game.told("The Soviets draw 2 cards.\nThe Insurgents draw 3 cards.");
    assert_eq!(
        Side::BOTH.map(|side| (game.camp(side).hand_size(), game.camp(side).played.len())),
        [(2, 0), (3, 0)]
    );
    assert_eq!(Side::BOTH.map(|side| game.camp(side).discards.len()), [1 + 1 + 2, 3 + 1]);
}

#[test]
fn a_cap_is_named_once_and_lowers_the_draw() {
    let mut game = soviets_attack("farah: armor; delaram: 3 lashkar; hand: armor");
    game.play("cap 0").refuses("cap 1", "once a battle").play("commit armor").refuses("cap 6", "from 0 to 5");
    game.play("cap 2; pass");
    assert_eq!(Side::BOTH.map(|side| game.camp(side).hand_size()), [0, 2]);
}

#[test]
fn a_draw_that_would_cause_a_reshuffle_is_asked() {
    let mut game = routed("3 lashkar", "insurgent-deck: 2");
    game.asks(Insurgent, "up to 3 cards. More than 2 causes a reshuffle").refuses("draw 4", "at most 3");
    assert_eq!([2, 3].map(|cards| game.clone().play(&format!("draw {cards}")).state().reshuffles), [0, 1]);
    routed("3 lashkar", "insurgent-deck: 3").asks(Insurgent, "It is your turn");
}

#[test]
fn a_side_may_wait_for_the_cards_that_it_drew() {
    let mut game = routed("3 lashkar", "");
    assert_eq!(game.asks(Insurgent, "3 cards that you drew").camp(Insurgent).hand.len(), 0);
    assert!(game.seen_by(Insurgent).contains(r#"("Hand", "0 (3 more on the way)")"#));
    assert_eq!(game.play("wait").asks(Insurgent, "It is your turn").camp(Insurgent).hand.len(), 3);
    game.refuses("wait", "nothing to wait for");
}

#[test]
fn armor_alone_retreats_the_way_the_attacker_came_rather_than_into_the_mountains() {
    let mut game =
        insurgents_attack("farah: lashkar; delaram: 2 armor; helmand: sunni; khash: sunni; hand: lashkar");
    game.play("commit lashkar").has("farah: disordered armor");
}

#[test]
fn a_retreat_sets_off_no_mines() {
    let mut game = routed("2 sunni", "mines: khash");
    assert_eq!(game.play("lose sunni; retreat to khash").state().mines.len(), 1);
}
