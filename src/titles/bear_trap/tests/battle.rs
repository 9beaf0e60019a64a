//! Battle, up to its result: Rumours, initiative, support and loyalty challenges.
//!
//! Delaram has highways to Farah and Helmand, a road to Khash, and mountains to Farsi, Taywara and Kajaki.

use super::harness::Game;
use crate::game::scene::BattleSide;
use crate::game::{Forecasts, PublicState, SeatSet};
use crate::titles::bear_trap::Side::{Insurgent, Soviet};
use crate::titles::bear_trap::state::Phase;

/// With these cards gone, nobody is asked about challenges.
pub const LOYAL: &str = "discards: khad, 3 defectors";

/// Everything in Farah has just attacked Delaram.
pub fn soviets_attack(sketch: &str) -> Game {
    let mut game = Game::soviets(&format!("{sketch}; hand: armor"));
    game.play("essential discard armor").pause_after("move all from farah to delaram").end_orders().clone()
}

pub fn insurgents_attack(sketch: &str) -> Game {
    let mut game = Game::insurgents(&format!("{sketch}; hand: shia"));
    game.play("essential discard shia").pause_after("move all from farah to delaram").end_orders().clone()
}

#[test]
fn rumours_are_removed_first_and_the_rest_proved_to_be_none() {
    let mut game =
        soviets_attack("farah: draf, soviet-rumour; delaram: lashkar, 2 insurgent-rumour; hand: draf");
    game.catches("remove", "a block that must be removed was kept");
    game.catches("remove @delaram:draf=soviet-rumour", "not what it is shown to be");
    game.pause_after("commit draf").has("delaram: draf, lashkar, 2 insurgent-rumour");
    game.catches("remove @delaram:insurgent-rumour=insurgent-rumour", "must be removed was kept");
    game.catches("remove @delaram:lashkar=lashkar", "only Rumour");
    game.take_forced_steps(|_| true).has("delaram: draf, lashkar");
}

#[test]
fn against_rumours_alone_there_is_no_battle_and_the_card_returns() {
    let mut game = soviets_attack("farah: draf; delaram: insurgent-rumour; hand: draf");
    game.clone().play("pass").has("delaram: draf");
    game.play("commit draf").told("no battle in Delaram").has("delaram: draf").asks(Insurgent, "your turn");
    assert_eq!((game.hand(Soviet).as_str(), game.camp(Insurgent).hand_size()), ("draf", 0));
}

#[test]
fn an_attack_by_rumours_alone_still_removes_the_defenders_rumours() {
    let mut game = soviets_attack("farah: soviet-rumour; delaram: lashkar, insurgent-rumour");
    game.take_forced_steps(|_| true).told("no battle in Delaram").has("delaram: lashkar");
}

#[test]
fn an_attacker_who_commits_nothing_loses_the_battle_and_one_block() {
    let mut game = soviets_attack("farah: infantry, 2 draf; delaram: lashkar; hand: draf");
    game.play("pass").asks(Soviet, "You committed nothing").refuses("lose 2 draf", "loses one block");
    game.refuses("lose nothing", "loses one block").play("lose draf");
    game.told("Soviets 0, Insurgents 0. An attacker who commits nothing loses.");
    game.has("delaram: lashkar; farah: disordered infantry, disordered draf");
}

#[test]
fn only_the_side_that_is_losing_commits_and_ties_count_for_the_soviets() {
    let sketch = "farah: 2 draf; delaram: 4 lashkar; hand: 2 draf, 4 lashkar, khad; discards: 3 defectors";
    let mut game = soviets_attack(sketch);
    game.play("commit draf; commit lashkar; wait").asks(Soviet, "or allow it");
    game.refuses("commit draf", "only the side that is losing")
        .refuses("pass", "only the side that is losing");
    assert_eq!(game.play("waive; commit lashkar").asks(Insurgent, "Commit a block").score(), "2-2");
    assert_eq!(game.play("commit lashkar").asks(Soviet, "Commit a block").score(), "2-3");
    game.play("pass").told("The Insurgents win the battle of Delaram");
}

#[test]
fn halves_are_kept_but_totals_are_rounded_down_when_compared() {
    let mut game = soviets_attack(&format!(
        "farah: draf; delaram: lashkar, 2 ambush lashkar; hand: draf, lashkar; {LOYAL}"
    ));
    game.play("commit draf; commit mobilized lashkar; commit lashkar");
    assert_eq!(game.asks(Insurgent, "Commit a block").score(), "2-2.5");
    game.play("commit lashkar").told("The Insurgents win the battle of Delaram: Soviets 2, Insurgents 4");
}

#[test]
fn a_block_in_the_area_takes_a_matching_card() {
    let mut game = soviets_attack("farah: infantry, spetsnaz, draf; delaram: lashkar; hand: infantry, armor");
    game.take_forced_steps(|_| true).refuses("commit draf", "no card to commit DRAF with");
    game.refuses("commit draf with armor", "takes a matching card: DRAF");
    game.catches("commit @delaram:draf=draf/mobilized", "takes a card");
    game.catches("commit @delaram:draf=draf/mobilized with @hand:armor=draf", "not what it is shown to be");
    game.catches("commit @delaram:draf=armor/mobilized with @hand:armor=armor", "not what it is shown to be");
    game.catches("commit @delaram:infantry=infantry/fortified with @hand:infantry=infantry", "is Mobilized");
    assert_eq!(game.play("commit spetsnaz").score(), "3-0");
}

#[test]
fn artillery_takes_a_sunni_or_a_shia_card() {
    let mut game = insurgents_attack("farah: artillery; delaram: draf; hand: sunni, shia, lashkar");
    game.take_forced_steps(|_| true).refuses("commit artillery", "say which card: shia or sunni");
    game.refuses("commit artillery with lashkar", "matching card");
    for card in ["sunni", "shia"] {
        game.clone().play(&format!("commit artillery with {card}")).told("Soviets 0, Insurgents 2");
    }
}

#[test]
fn the_stronghold_and_blocks_in_ambush_in_the_area_take_no_card() {
    let sketch = "farah: 2 armor; delaram: stronghold, ambush sunni, fortified shia; hand: 2 armor, sunni";
    let mut game = soviets_attack(&format!("{sketch}; {LOYAL}"));
    game.play("commit armor").refuses("commit sunni with sunni", "without a card");
    game.catches("commit @delaram:shia=shia/ambush", "not what it is shown to be");
    assert_eq!(game.play("commit stronghold; commit sunni").score(), "3-6");
    assert_eq!(game.hand(Insurgent), "sunni");
}

#[test]
fn next_door_an_attacker_needs_fire_support_and_no_mountain_but_no_card() {
    let mut game = soviets_attack(
        "farah: draf; delaram: lashkar; khash: fire-support infantry; farsi: fire-support armor
         helmand: fortified armor, ambush spetsnaz; kandahar: fire-support armor; hand: armor, infantry",
    );
    game.take_forced_steps(|_| true).refuses("commit armor from farsi", "does not reach across a mountain");
    game.refuses("commit armor from helmand", "must be in Fire Support");
    game.refuses("commit spetsnaz from helmand", "must be in Fire Support");
    game.refuses("commit armor from kandahar", "in the battle's area or next to it");
    assert_eq!(game.play("commit infantry").has("khash: fire-support infantry").score(), "2-0");
    assert_eq!(game.hand(Soviet), "armor, infantry");
}

#[test]
fn next_door_a_defender_needs_ambush_and_a_card_over_any_border() {
    let mut game = soviets_attack(
        "farah: armor; delaram: lashkar; farsi: ambush sunni, ambush insurgent-rumour
         khash: fire-support artillery; hand: armor, sunni",
    );
    game.play("commit armor").refuses("commit artillery from khash", "must be in Ambush");
    game.refuses("commit rumour from farsi", "a Rumour cannot be committed");
    game.catches("commit @farsi:sunni=sunni/ambush", "takes a card");
    assert_eq!(game.play("commit sunni").score(), "3-3");
    assert_eq!(game.hand(Insurgent), "");
}

#[test]
fn a_block_is_committed_once_a_turn_and_never_from_another_battle() {
    let sketch =
        "farah: 2 draf; khash: fire-support armor; delaram: lashkar; chakhansur: lashkar; hand: 3 draf";
    let mut game = Game::soviets(sketch);
    game.play("essential discard draf; move draf to delaram; move draf to chakhansur");
    game.play("fight in delaram; commit armor; pass").asks(Soviet, "You attack Chakhansur");
    game.catches("commit @khash:armor=armor/mobilized", "committed once a turn");

    let mut game = Game::soviets("farah: 2 draf; delaram: lashkar; khash: ambush sunni; hand: 2 draf, sunni");
    game.play(
        "essential discard draf; move draf to delaram; move draf to khash; fight in delaram; commit draf",
    );
    game.refuses("commit sunni from khash", "a battle of its own");
}

#[test]
fn a_challenge_is_answered_by_showing_another_card_which_is_kept() {
    let mut game =
        soviets_attack("farah: draf; delaram: lashkar; hand: 2 draf, infantry, defectors, lashkar");
    game.play("commit draf").refuses("challenge with lashkar", "not a loyalty challenge");
    game.catches("challenge @hand:lashkar=defectors", "not what it is shown to be");
    game.catches("challenge @hand:defectors=defectors defector @pool:sunni", "not what it is shown to be");
    game.pause_after("challenge").catches("concede", "must be answered if the hand can");
    game.refuses("answer with infantry", "a card that could commit that block")
        .refuses("pass", "answered first");
    game.take_forced_steps(|_| true).has("delaram: draf, lashkar").asks(Insurgent, "Commit a block");
    assert_eq!((game.score(), game.hand(Soviet)), ("2-0".into(), "draf, infantry".into()));
}

#[test]
fn an_unanswered_challenge_eliminates_the_block_and_may_add_a_defector() {
    let sketch = "farah: infantry, armor; delaram: sunni; hand: infantry, armor, draf, defectors, sunni";
    let mut game = soviets_attack(&format!("{sketch}; discards: khad"));
    game.play("commit infantry");
    assert_eq!(game.clone().play("challenge alone").has("delaram: armor, sunni").score(), "0-0");
    assert_eq!(game.play("challenge").has("delaram: armor, lashkar, sunni").score(), "0-1");
    assert_eq!(game.asks(Soviet, "Commit a block").state().fatigue, 1);
    let seen = game.known(SeatSet::only(Insurgent.seat()));
    assert!(game.camp(Soviet).hand.iter().all(|&card| seen.value(card).is_none()));
}

#[test]
fn khad_turns_a_block_committed_without_a_card_into_a_draf() {
    let mut game = soviets_attack(
        "farah: armor; delaram: ambush sunni, lashkar; hand: armor, khad, lashkar; discards: 3 defectors",
    );
    game.play("commit armor; commit sunni; wait; challenge").has("delaram: armor, draf, lashkar");
    assert_eq!(game.score(), "5-0");
}

#[test]
fn a_window_is_skipped_on_public_facts_and_never_for_a_hand_that_lacks_the_card() {
    let window = |kind: &str, more: &str| {
        let mut game = soviets_attack(&format!("farah: {kind}; delaram: lashkar; hand: {kind}; {more}"));
        game.play(&format!("commit {kind}")).state().battle.as_ref().unwrap().phase == Phase::Window
    };
    assert!(window("draf", "hand: defectors") && window("draf", "hand: lashkar; discards: 2 defectors"));
    assert!(!window("armor", "hand: defectors") && !window("draf", ""));
    assert!(!window("draf", "hand: lashkar; discards: 3 defectors"));
    let mut game = soviets_attack("farah: armor; delaram: lashkar; hand: armor, defectors");
    game.play("commit armor").refuses("challenge", "Armor cannot be challenged");
    game.catches("challenge @hand:defectors=defectors", "no commitment to challenge");
}

#[test]
fn a_side_whose_last_block_in_the_area_is_lost_to_a_challenge_loses_the_battle() {
    let mut game = soviets_attack("farah: draf; delaram: lashkar; hand: draf, defectors");
    game.play("commit draf; challenge alone").has("delaram: lashkar");
    game.told(
        "The Insurgents win the battle of Delaram: Soviets 0, Insurgents 0. Their enemy has no block left",
    );
}

#[test]
fn a_challenge_that_leaves_only_rumours_in_a_city_removes_them() {
    let mut game = Game::soviets(
        "farah: armor; shindand: sunni; herat: ambush lashkar, insurgent-rumour; hand: armor, khad, lashkar",
    );
    game.play("urgent; move armor to shindand; commit armor; commit lashkar from herat; wait; challenge")
        .has("herat:");
}

#[test]
fn a_block_that_has_just_changed_sides_can_be_challenged_in_turn() {
    let mut game = soviets_attack("farah: 2 draf; delaram: sunni; hand: draf, khad, defectors");
    game.play("commit draf; challenge").has("delaram: draf, lashkar, sunni");
    assert_eq!(game.play("challenge").has("delaram: 2 draf, sunni").score(), "2-0");
}

#[test]
fn the_rounding_is_shown_wherever_the_totals_are_told() {
    let mut game = soviets_attack(&format!(
        "farah: draf; delaram: lashkar, 2 ambush lashkar; hand: draf, lashkar; {LOYAL}"
    ));
    game.play("commit draf; commit mobilized lashkar; commit lashkar")
        .told("with no card: Soviets 2, Insurgents 2.5 (counts as 2).")
        .asks(Insurgent, "your impact is 2.5 (counts as 2) to their 2, and a tie counts for the Soviets.");
    let known = game.known(SeatSet::NONE);
    let sides = game.state().scene(known).battle.unwrap().sides;
    assert_eq!(sides.each_ref().map(BattleSide::total), ["2", "2.5 (counts as 2)"]);
    assert_eq!(sides[1].strength, "2.5");
    assert!(game.state().battle_outlook(known)[0].starts_with("Totals are rounded down"));
    game.play("pass").told(
        "The Soviets win the battle of Delaram: Soviets 2, Insurgents 2.5 (counts as 2). \
         A tie counts for the Soviets.",
    );
}
