//! The sixteen strategy cards: what each does, and what a dishonest client cannot get past.

use super::harness::Game;
use super::harness::area;
use crate::titles::bear_trap::Side::{self, Insurgent, Soviet};

const FALSE: &str = "not what it is shown to be";

/// The card has just been played, from a hand that could not have claimed it with another card.
fn played(side: Side, card: &str, sketch: &str) -> Game {
    let mut game = Game::seeded(0, side, &format!("{sketch}; hand: {card}"));
    let mut without = Game::seeded(0, side, &format!("hand: {}; salang: {0}", side.levy().id()));
    without.catches(&format!("play @hand:{}={card}", side.levy().id()), FALSE);
    without.catches(&format!("play @reserve:{card}={card}"), "own hand");
    game.pause_after(&format!("play {card}"));
    assert!(!game.hand(side).contains(card) && !game.camp(side).discards.is_empty());
    game
}

#[test]
fn only_a_strategy_card_is_played_as_a_turn() {
    Game::soviets("hand: khad")
        .refuses("play khad", "not a strategy card")
        .refuses("play", "no card to play");
}

#[test]
fn air_strikes_eliminate_a_block_of_the_insurgents_choice_and_disorder_the_rest() {
    let mut game =
        played(Soviet, "air-strikes", "lal: fortified sunni, lashkar, insurgent-rumour; quetta: shia");
    game.refuses("target quetta", "cannot be used in Quetta")
        .refuses("target ghor", "cannot be used in Ghor");
    game.play("target lal")
        .catches("lose", "a block must be lost")
        .refuses("lose sunni rumour", "one block is lost");
    game.catches("lose @lal:sunni=insurgent-rumour", FALSE)
        .catches("lose @zaranj:lashkar=lashkar", "elsewhere");
    game.play("lose rumour").has("lal: disordered lashkar, disordered sunni").asks(Insurgent, "your turn");
}

#[test]
fn a_strike_that_leaves_only_rumours_in_a_city_removes_them() {
    let mut game = played(Soviet, "air-strikes", "herat: lashkar, insurgent-rumour");
    game.play("target herat; lose lashkar").has("herat:");
}

#[test]
fn cia_intervention_cancels_air_strikes_and_raises_fatigue() {
    let mut game =
        played(Soviet, "air-strikes", "lal: sunni; hand: cia-intervention, western-media, lashkar");
    game.play("target lal").asks(Insurgent, "You may first react");
    game.refuses("react with western-media", "nothing for Western Media to react to");
    game.refuses("react with lashkar", "not a reaction")
        .catches("react @hand:lashkar=cia-intervention", FALSE);
    game.clone().play("lose sunni").refuses("react with cia", "not possible at this point");
    game.play("react").told("The strike is cancelled").has("lal: sunni").asks(Insurgent, "your turn");
    assert_eq!((game.state().fatigue, game.hand(Insurgent).as_str()), (1, "lashkar, western-media"));
}

#[test]
fn a_chance_to_react_is_given_whether_or_not_the_card_is_held() {
    let struck = |hand| {
        let mut game = played(Soviet, "air-strikes", &format!("lal: sunni; hand: {hand}"));
        (game.play("target lal").at("lal"), game.story)
    };
    assert_eq!(struck("cia-intervention"), struck("tehran-eight"));
    assert_eq!((struck("tehran-eight").0.as_str(), struck("lashkar").0.as_str()), ("sunni", ""));
}

#[test]
fn landmines_stop_and_disorder_the_next_insurgent_group() {
    let mut game = played(Soviet, "landmines", "termez: draf; salang: 2 sunni; hand: 2 shia");
    game.refuses("target salang", "cannot be used in Salang")
        .refuses("target termez", "cannot be used in Termez");
    game.play("target mazar; major discard 2 shia").refuses("move sunni to sheberghan via mazar", "or mines");
    game.catches("move @salang:sunni along salang mazar sheberghan", "or mines");
    game.play("move sunni to mazar; move sunni to sheberghan via mazar");
    game.has("mazar: disordered sunni; sheberghan: sunni");
}

#[test]
fn mines_spare_the_soviets_and_rule_out_an_overrun() {
    let mut game = Game::soviets("termez: 2 draf; kunduz: 4 sunni; mines: mazar; hand: draf, shia");
    game.play("essential discard draf; move draf to salang; move draf to mazar")
        .has("mazar: draf; salang: draf");
    game.play("essential discard shia")
        .refuses("overrun all from kunduz to mazar", "strikes mines cannot overrun");
}

#[test]
fn western_media_answers_landmines_or_each_overrun_until_the_next_decision() {
    let mut game = played(Soviet, "landmines", "hand: 2 western-media, lashkar");
    game.play("target lal").catches("react @hand:lashkar=western-media", FALSE);
    game.clone()
        .play("urgent")
        .catches("react @hand:western-media=western-media", "nothing for Western Media");
    game.play("react").catches("react @hand:western-media=western-media", "nothing for Western Media");
    assert_eq!((game.state().fatigue, &game.state().mines[..]), (1, &[area(&game.state().rules, "lal")][..]));

    let mut game = Game::soviets("termez: 3 armor; mazar: sunni; salang: shia; hand: draf, 2 western-media");
    game.play("essential discard draf; overrun all to mazar; overrun to salang; end; react; react");
    assert_eq!(game.asks(Insurgent, "It is your turn").state().fatigue, 2);
}

#[test]
fn a_reaction_that_brings_fatigue_to_its_limit_comes_before_a_later_ending() {
    let sketch =
        "zaranj: ; termez: 3 armor; mazar: sunni; salang: shia; fatigue: 8; hand: draf, western-media";
    let mut game = Game::soviets(sketch);
    game.play("essential discard draf; overrun all to mazar; overrun to salang")
        .asks(Insurgent, "unless a reaction");
    assert_eq!(game.clone().play("react").result(), Some((Some(Insurgent), "fatigue")));
    assert_eq!(game.play("end").result(), Some((Some(Soviet), "cleared")));
}

#[test]
fn spetsnaz_raid_places_a_spetsnaz_near_a_soviet_city_and_it_may_attack() {
    let mut game = played(Soviet, "spetsnaz-raid", "kabul: draf; lal: lashkar; hand: infantry");
    for far in ["ghor", "helmand", "peshawar"] {
        game.refuses(&format!("place in {far}"), "cannot be used in");
    }
    game.refuses("place armor in lal", "places Spetsnaz").catches("place @pool:armor=spetsnaz in lal", FALSE);
    game.catches("place @kabul:draf=spetsnaz in lal", "own pool");
    game.play("place in lal").has("lal: spetsnaz, lashkar").asks(Soviet, "You attack Lal");
}

#[test]
fn troop_surge_returns_two_infantry_or_armor_to_the_headquarters() {
    let mut game = played(Soviet, "troop-surge", "kabul: 3 armor");
    game.refuses("place armor in termez", "cannot be used in Termez")
        .refuses("place draf in turkestan", "places");
    game.catches("place @pool:draf=armor in turkestan", FALSE)
        .refuses("place 2 armor in turkestan", "no Armor left");
    game.play("place infantry armor in turkestan")
        .has("turkestan: infantry, armor")
        .asks(Insurgent, "your turn");
    played(Soviet, "troop-surge", "turkestan: sunni").play("place armor in termez; end").has("termez: armor");
}

#[test]
fn heliborne_assault_flies_three_infantry_or_spetsnaz_three_areas_over_anything() {
    let sketch = "kabul: 2 infantry, armor, spetsnaz, soviet-rumour, disordered spetsnaz; bamyan: sunni; ghor: lashkar";
    let mut game = played(Soviet, "heliborne-assault", &format!("{sketch}; hand: infantry"));
    game.refuses("fly armor to lal", "cannot carry").refuses("fly infantry to badghis", "reaches 3 areas");
    game.refuses("fly infantry to peshawar", "and not Peshawar");
    game.refuses("fly 2 infantry spetsnaz rumour to lal", "carries 1 to 3 blocks");
    game.catches("fly @kabul:infantry @kabul:armor to lal", "cannot carry");
    game.catches("fly @kabul:spetsnaz @kabul:spetsnaz to lal", "none Disordered");
    game.play("fly infantry spetsnaz rumour to ghor").has("ghor: infantry, spetsnaz, lashkar");
    game.asks(Soviet, "You attack Ghor");
}

#[test]
fn an_attacker_who_came_by_air_retreats_anywhere_free() {
    let mut game = played(Soviet, "heliborne-assault", "kabul: 2 infantry; lal: lashkar; hand: draf");
    game.play("fly all to lal; pass; retreat to ghor").has("ghor: disordered infantry");
}

#[test]
fn national_reconciliation_removes_lone_lashkar_and_rumours_from_three_capitals() {
    let sketch = "farah: lashkar; gardez: insurgent-rumour; bamyan: sunni; mazar: lashkar; kunduz: 2 lashkar";
    let mut game = played(Soviet, "national-reconciliation", sketch);
    game.refuses("target kunduz", "cannot be used").refuses("target zaranj", "cannot be used");
    game.refuses("target farah farah", "cannot be used").pause_after("target farah gardez bamyan");
    game.catches("remove @gardez:insurgent-rumour=insurgent-rumour", "must be removed was kept");
    game.take_forced_steps(|_| true).has("farah: ; gardez: ; bamyan: sunni; mazar: lashkar");
    assert!(!game.seen_by(Soviet).contains("name: \"Sunni\""));
}

#[test]
fn aerial_reconnaissance_shows_two_areas_removes_their_rumours_and_activates_one() {
    let sketch =
        "lal: ambush sunni, insurgent-rumour; ghor: insurgent-rumour; kabul: draf; herat: draf; hand: draf";
    let mut game = played(Soviet, "aerial-reconnaissance", sketch);
    game.pause_after("target lal ghor")
        .catches("show @lal:sunni=sunni/ambush", "every block there must be shown");
    let rumours =
        "@lal:insurgent-rumour=insurgent-rumour/mobilized @ghor:insurgent-rumour=insurgent-rumour/mobilized";
    game.catches(&format!("show @lal:sunni=sunni/fortified {rumours}"), FALSE);
    game.take_forced_steps(|_| true)
        .told("in Lal: Sunni in Ambush and Mobilized Rumour")
        .has("lal: ambush sunni; ghor:");
    game.asks(Soviet, "in 1 area").play("move draf from kabul to lal").asks(Soviet, "You attack Lal");
}

#[test]
fn afghanization_places_three_fortified_draf_in_afghan_areas_that_the_soviets_control() {
    let mut game = played(Soviet, "afghanization", "kabul: infantry; lal: soviet-rumour; termez: armor");
    game.refuses("place in termez", "cannot be used").refuses("place in herat", "cannot be used");
    game.catches("place @pool:infantry=draf in kabul", FALSE);
    game.play("place 2 draf in kabul draf in lal").asks(Insurgent, "your turn");
    game.has("kabul: infantry, 2 fortified draf; lal: fortified draf, soviet-rumour");
}

#[test]
fn as_a_turn_cia_intervention_draws_three_and_western_media_two() {
    for (card, cards) in [("cia-intervention", 3), ("western-media", 2)] {
        let mut game = played(Insurgent, card, "");
        assert_eq!(
            (game.asks(Soviet, "your turn").camp(Insurgent).hand.len(), game.state().fatigue),
            (cards, 0)
        );
    }
}

#[test]
fn call_to_jihad_places_two_random_mujahideen_in_pakistan() {
    let mut game = played(Insurgent, "call-to-jihad", "lal: 6 sunni, 3 shia");
    game.refuses("target mashhad", "cannot be used")
        .catches("place @pool:sunni=sunni in quetta", "cannot be done");
    game.play("target quetta").has("quetta: sunni, shia");
    assert!(game.seen_by(Soviet).contains("\"Sunni or Shia\""));
}

#[test]
fn tehran_eight_places_a_shia_in_iran_or_with_other_insurgents() {
    let mut game = played(Insurgent, "tehran-eight", "");
    game.refuses("place in quetta", "cannot be used").refuses("place sunni in zabol", "places Shia");
    game.catches("place @pool:sunni=shia in zabol", FALSE).clone().play("place in zabol").has("zabol: shia");
    game.play("place in zaranj").has("zaranj: lashkar, shia");
}

#[test]
fn stinger_missiles_ground_all_flights_until_the_next_reshuffle() {
    let sketch = "turkestan: armor; kabul: draf; hand: air-strikes, heliborne-assault; insurgent-deck: 0";
    let mut game = played(Insurgent, "stinger-missiles", sketch);
    game.refuses("play air-strikes", "grounded")
        .catches("play @hand:heliborne-assault=heliborne-assault", "grounded");
    game.play("urgent").catches("fly @turkestan:armor to kabul", "no air bridge until the next reshuffle");
    game.play("end; resupply; add 2 tehran-eight; end").clone().play("play air-strikes");
    game.play("urgent; fly armor to kabul").has("kabul: armor, draf");
}

#[test]
fn convoy_raid_needs_a_block_on_the_highway_and_costs_the_soviets_two_cards() {
    Game::insurgents("quetta: sunni; hand: convoy-raid")
        .refuses("play convoy-raid", "on the highway in Afghanistan");
    let mut game = played(Insurgent, "convoy-raid", "salang: insurgent-rumour; hand: armor, 2 draf");
    game.asks(Soviet, "You owe 2 discards").refuses("discard draf", "2 cards must be discarded");
    game.catches("discard @hand:armor=draf @hand:draf=draf", FALSE)
        .catches("urgent", "a debt must be paid first");
    assert_eq!(game.play("discard 2 draf").asks(Soviet, "your turn").hand(Soviet), "armor");
    let mut game = played(Insurgent, "convoy-raid", "salang: lashkar; hand: armor");
    assert_eq!(game.take_forced_steps(|_| true).asks(Soviet, "your turn").hand(Soviet), "");
}

#[test]
fn draf_mutiny_eliminates_a_draf_outside_kabul_or_makes_the_soviets_prove_there_is_none() {
    let mut game =
        played(Insurgent, "draf-mutiny", "kabul: draf; herat: infantry, draf; mazar: infantry, armor");
    game.refuses("target kabul", "cannot be used in Kabul");
    game.clone().play("target mazar").told("prove that they have no DRAF").has("mazar: infantry, armor");
    game.play("target herat")
        .catches("lose", "a block must be lost")
        .refuses("lose infantry", "one block is lost: DRAF");
    game.catches("lose @herat:infantry=draf", FALSE).play("lose draf").has("herat: infantry");
}

#[test]
fn mountain_trails_activate_two_areas_with_two_more_points() {
    let mut game =
        played(Insurgent, "mountain-trails", "lal: 2 lashkar; farah: lashkar; tarinkot: draf; hand: lashkar");
    game.catches("move @lal:lashkar along lal daykundi kajaki delaram", "can go that far");
    game.play("move lashkar from lal to tarinkot; fortify lashkar in farah");
    game.refuses("fortify lashkar in zaranj", "for 2 areas")
        .play("end")
        .asks(Insurgent, "You attack Tarinkot");
}
