//! The five steps of a reshuffle, and the endings.

use super::harness::Game;
use crate::titles::bear_trap::Side::{Insurgent, Soviet};

const CITIES: &str = "kabul: draf; herat: draf; kandahar: draf";

/// The Insurgents have just had to draw from an empty deck.
fn reshuffled(sketch: &str) -> Game {
    Game::insurgents(&format!("{sketch}; insurgent-deck: 0")).play("resupply").clone()
}

fn soviets_reshuffle(sketch: &str) -> Game {
    Game::soviets(&format!("{sketch}; soviet-deck: 0")).pause_after("resupply").clone()
}

#[test]
fn drawing_the_last_card_is_no_reshuffle_but_needing_one_more_is() {
    let reshuffles =
        |deck| Game::soviets(&format!("soviet-deck: {deck}")).play("resupply").state().reshuffles;
    assert_eq!([5, 4].map(reshuffles), [0, 1]);
}

#[test]
fn progress_needs_every_city_and_a_clear_highway_from_each_to_the_ussr() {
    let cases = [
        (CITIES.to_owned(), 1),
        ("kabul: draf; herat: soviet-rumour; kandahar: draf".to_owned(), 1),
        ("kabul: draf; herat: draf".to_owned(), 0),
        // The highway is a ring, so it takes two cuts.
        (format!("{CITIES}; salang: lashkar"), 1),
        (format!("{CITIES}; salang: lashkar; farah: insurgent-rumour"), 0),
        (format!("{CITIES}; qalat: lashkar; helmand: lashkar"), 0),
        (format!("{CITIES}; kushka: lashkar; mazar: lashkar"), 1),
        (format!("{CITIES}; kushka: lashkar; mazar: lashkar; kunduz: lashkar"), 0),
    ];
    for (sketch, progress) in cases {
        assert_eq!(reshuffled(&sketch).state().progress, progress, "{sketch}");
    }
    assert_eq!(soviets_reshuffle(CITIES).state().progress, 1);
}

#[test]
fn fatigue_rises_for_each_city_and_ussr_area_that_the_insurgents_control() {
    let sketch = "herat: sunni; termez: lashkar; kushka: shia; mazar: lashkar; peshawar: sunni";
    assert_eq!([reshuffled(sketch).state().fatigue, soviets_reshuffle(sketch).state().fatigue], [3, 3]);
}

#[test]
fn progress_is_checked_before_the_count_and_the_count_before_fatigue() {
    let weary = format!("{CITIES}; termez: sunni; fatigue: 8");
    assert_eq!(reshuffled(&weary).result(), Some((Some(Insurgent), "fatigue")));
    assert_eq!(reshuffled(&format!("{weary}; reshuffles: 6")).result(), Some((None, "exhaustion")));
    assert_eq!(reshuffled(&format!("{weary}; progress: 2")).result(), Some((Some(Soviet), "progress")));
}

#[test]
fn only_a_soviet_reshuffle_rotates_one_infantry_or_armor_home_from_each_city() {
    let sketch = "herat: fortified armor; kabul: infantry, armor, draf; salang: infantry";
    reshuffled(sketch).has("herat: fortified armor; turkestan:");
    let mut game = soviets_reshuffle(sketch);
    game.take_forced_steps(|_| true).has("turkestan: armor").asks(Soviet, "home from Kabul");
    game.refuses("rotate draf", "only Infantry or Armor")
        .refuses("rotate armor to termez", "go home to Turkestan");
    game.catches("rotate @salang:infantry to turkestan", "must come from Kabul");
    game.catches("disorder @kabul:draf", "must rotate one home");
    game.play("rotate infantry").has("turkestan: infantry, armor; kabul: armor, draf; salang: infantry");
}

#[test]
fn a_city_with_nobody_to_rotate_disorders_half_its_draf_rounded_up() {
    let mut game = soviets_reshuffle("kabul: 3 draf, spetsnaz, soviet-rumour");
    for wrong in [0, 1, 3] {
        game.catches(&format!("disorder{}", " @kabul:draf".repeat(wrong)), "half the DRAF, rounded up");
    }
    game.catches("disorder @kabul:draf @kabul:soviet-rumour", "not what it is shown to be");
    game.take_forced_steps(|_| true).has("kabul: spetsnaz, draf, 2 disordered draf, soviet-rumour");
    for (before, after) in [
        ("2 draf", "draf, disordered draf"),
        ("2 draf, 2 fortified draf", "2 fortified draf, 2 disordered draf"),
    ] {
        assert_eq!(
            soviets_reshuffle(&format!("kabul: {before}")).take_forced_steps(|_| true).at("kabul"),
            after
        );
    }
}

#[test]
fn troops_rotate_to_any_free_ussr_area_if_the_headquarters_is_lost_and_stay_if_all_are() {
    let mut game = soviets_reshuffle("kabul: infantry; turkestan: sunni; kushka: sunni");
    game.refuses("rotate infantry to kushka", "go home to Dushanbe or Termez");
    game.play("rotate infantry to termez").has("termez: infantry");
    soviets_reshuffle("kabul: infantry; turkestan: sunni; kushka: sunni; termez: sunni; dushanbe: sunni")
        .asks(Soviet, "Secretly add");
}

#[test]
fn a_city_with_a_battle_pending_is_not_rotated() {
    let mut game = Game::soviets(
        "salang: 2 infantry; mazar: lashkar; herat: sunni; shindand: armor
        hand: draf, 2 infantry; soviet-deck: 0; discards: 3 defectors",
    );
    game.play("major discard draf infantry; move infantry from salang to mazar; move armor to herat; end");
    game.play("fight in mazar; commit infantry; pass; draw 1").asks(Soviet, "Secretly add");
    assert_eq!(game.has("herat: armor, sunni").state().fatigue, 0);
}

#[test]
fn two_strategy_cards_are_secretly_added_to_the_discards_and_the_draw_is_finished() {
    let mut game = Game::insurgents("insurgent-deck: 2");
    game.play("resupply").refuses("add tehran-eight", "2 strategy cards must be added");
    game.catches("shuffle @hand:defectors @reserve:convoy-raid", "only strategy cards that are left");
    let seen = |cards| game.clone().play(cards).seen_by(Soviet);
    assert_eq!(seen("add 2 tehran-eight"), seen("add convoy-raid western-media"));
    let camp = game.play("add 2 tehran-eight; end").camp(Insurgent);
    assert_eq!(
        [camp.hand.len(), camp.deck.len(), camp.discards.len(), camp.reserve.len()],
        [5, 32 + 2 - 5, 0, 14]
    );
}

#[test]
fn the_insurgents_win_at_once_by_controlling_kabul() {
    let mut game = Game::insurgents("bamyan: 2 lashkar; hand: shia");
    game.play("essential discard shia; move lashkar from bamyan to kabul");
    assert_eq!(game.result(), Some((Some(Insurgent), "kabul")));

    let mut game = Game::insurgents("bamyan: sunni; kabul: soviet-rumour");
    assert_eq!(game.play("urgent; move sunni to kabul").result(), None);
    assert_eq!(game.play("wait").result(), Some((Some(Insurgent), "kabul")));
}

#[test]
fn only_infantry_armor_and_spetsnaz_raise_fatigue_and_nine_wins() {
    for (kind, wins) in
        [("infantry", true), ("armor", true), ("spetsnaz", true), ("draf", false), ("soviet-rumour", false)]
    {
        let mut game = Game::insurgents(&format!("salang: 4 sunni; mazar: {kind}; fatigue: 8; hand: shia"));
        game.play("essential discard shia; overrun all from salang to mazar; end");
        assert_eq!(game.result(), wins.then_some((Some(Insurgent), "fatigue")), "{kind}");
    }
}

#[test]
fn the_soviets_win_at_once_when_no_insurgent_block_is_left_in_afghanistan() {
    let result = |zaranj: &str| {
        let sketch = format!(
            "zaranj: {zaranj}; termez: 3 armor; mazar: lashkar; quetta: sunni; kushka: shia; hand: draf"
        );
        Game::soviets(&sketch).play("essential discard draf; overrun all to mazar").result()
    };
    assert_eq!([result(""), result("insurgent-rumour")], [Some((Some(Soviet), "cleared")), None]);
}

#[test]
fn an_ending_waits_for_overrun_blocks_that_could_bring_fatigue_to_its_limit_first() {
    for (victim, result) in [("infantry", (Some(Insurgent), "fatigue")), ("draf", (Some(Soviet), "cleared"))]
    {
        let mut game = Game::insurgents(&format!(
            "zaranj: ; kabul: draf; kunar: 4 sunni; jalalabad: {victim}; fatigue: 8; hand: shia"
        ));
        game.play("essential discard shia; overrun all to jalalabad").pause_after("advance to peshawar");
        assert_eq!(game.result(), None);
        assert_eq!(game.take_forced_steps(|_| true).result(), Some(result));
    }
}
