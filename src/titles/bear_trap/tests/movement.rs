//! Movement, the air bridge, overruns, and Rumours in cities.

use super::harness::Game;
use crate::titles::bear_trap::Side::{Insurgent, Soviet};

/// The side is about to give the orders of a Major activation, with one more card in hand.
fn soviets(sketch: &str) -> Game {
    Game::soviets(&format!("{sketch}; hand: 3 draf")).play("major discard 2 draf").clone()
}

fn insurgents(sketch: &str) -> Game {
    Game::insurgents(&format!("{sketch}; hand: 3 shia")).play("major discard 2 shia").clone()
}

#[test]
fn a_group_has_fewer_points_the_larger_it_is_and_two_more_for_an_extra_discard() {
    let highway = ["termez", "mazar", "salang", "kabul", "ghazni", "muqur", "qalat", "kandahar"];
    for (size, points) in [(1, 4), (4, 4), (5, 3), (8, 3), (9, 2)] {
        let mut game = soviets(&format!("termez: {size} draf"));
        let order = |points: usize| format!("move all to {}", highway[points]);
        game.clone().play(&order(points)).has(&format!(
            "termez: ; {}: {}",
            highway[points],
            game.at("termez")
        ));
        game.refuses(&order(points + 1), &format!("the group has {points}. One extra discard would"));
        game.refuses(
            &format!("{} discard draf", order(points + 3)),
            &format!("the group has {}", points + 2),
        );
        assert_eq!(game.play(&format!("{} discard draf", order(points + 2))).hand(Soviet), "");
    }
}

#[test]
fn soviets_pay_one_for_a_highway_two_for_a_road_and_four_for_a_mountain() {
    let mut game = soviets("kabul: infantry");
    game.refuses("move infantry to ghor", "costs 6 points");
    game.refuses("move infantry to nawur", "costs 5 points");
    game.catches("move @kabul:infantry along kabul bamyan lal ghor", "costs 6 points, and the group has 4");
    game.catches("move @kabul:infantry along kabul mazar", "each step of a move crosses one border");
    game.clone().play("move infantry to lal").told("from Kabul to Lal by way of Bamyan");
    game.signs("move @kabul:infantry along kabul panjshir").has("panjshir: infantry");
}

#[test]
fn armor_crosses_no_mountain() {
    let mut game = soviets("lal: infantry, armor, soviet-rumour");
    game.refuses("move infantry armor to daykundi", "Armor cannot cross a mountain");
    game.catches("move @lal:infantry @lal:armor along lal daykundi", "Armor cannot cross a mountain");
    game.play("move infantry rumour to daykundi").has("daykundi: infantry, soviet-rumour");
}

#[test]
fn spetsnaz_alone_or_with_rumours_cross_mountains_for_two() {
    let mut game = soviets("lal: infantry, spetsnaz, soviet-rumour");
    game.catches("move @lal:infantry @lal:spetsnaz along lal daykundi tarinkot", "can go that far");
    game.play("move spetsnaz rumour to tarinkot").has("tarinkot: spetsnaz, soviet-rumour");
}

#[test]
fn insurgents_pay_two_a_border_and_three_for_a_mountain_with_lashkar_or_artillery() {
    let mut game = insurgents("lal: lashkar, sunni, shia, artillery, insurgent-rumour");
    game.refuses("move lashkar from lal to kandahar", "costs 8 points");
    for slow in ["lashkar", "artillery"] {
        game.catches(&format!("move @lal:{slow} @lal:sunni along lal daykundi tarinkot"), "can go that far");
    }
    game.catches("move @lal:sunni along lal bamyan kabul salang", "the group has 4");
    game.play("move sunni shia rumour to tarinkot; move lashkar from lal to tarinkot discard shia; move artillery to badghis");
    game.has("tarinkot: lashkar, sunni, shia, insurgent-rumour; badghis: artillery");
}

#[test]
fn the_stronghold_never_moves() {
    let mut game = insurgents("bamyan: stronghold");
    game.refuses("move stronghold to lal", "Stronghold never moves");
    game.catches("move @bamyan:stronghold along bamyan lal", "Stronghold never moves");
    game.catches("move @bamyan:stronghold along bamyan nawur", "Stronghold never moves");
}

#[test]
fn a_move_proves_only_what_its_path_needs() {
    let seen = |kind: &str, to: &str| {
        soviets(&format!("lal: {kind}")).play(&format!("move all to {to}")).seen_by(Insurgent)
    };
    assert_eq!(seen("armor", "kabul"), seen("spetsnaz", "kabul"));
    assert_eq!(seen("draf", "daykundi"), seen("spetsnaz", "daykundi"));
    assert!(seen("draf", "daykundi").contains("\"Infantry, Spetsnaz, DRAF or Rumour\""));
    assert!(seen("spetsnaz", "tarinkot").contains("\"Spetsnaz or Rumour\""));
}

#[test]
fn soviets_never_enter_pakistan_or_iran_and_insurgents_do() {
    let mut game = soviets("herat: draf; jalalabad: draf");
    game.refuses("move draf from herat to mashhad", "never enter Pakistan or Iran");
    game.catches(
        "move @jalalabad:draf along jalalabad peshawar jalalabad kabul",
        "never enter Pakistan or Iran",
    );
    insurgents("jalalabad: sunni").play("move sunni to peshawar").has("peshawar: sunni");
}

#[test]
fn a_group_stops_at_the_enemy_and_starts_in_one_area() {
    let mut game = soviets("termez: armor; mazar: infantry; salang: insurgent-rumour");
    game.refuses("move armor to kabul via salang", "stops where it meets enemy blocks");
    game.catches("move @termez:armor along termez mazar salang kabul", "stops where it meets enemy blocks");
    game.catches(
        "move @termez:armor @mazar:infantry along termez mazar kunduz",
        "a group starts in one area",
    );
    game.catches("move @termez:armor along mazar kunduz", "the group is not in Mazar");
}

#[test]
fn the_air_bridge_carries_three_blocks_a_turn_as_their_whole_move() {
    let mut game = soviets("turkestan: 2 infantry, 2 armor; kabul: fortified draf; termez: infantry");
    game.refuses("fly all from turkestan to kabul", "carries 3 blocks a turn");
    game.refuses("fly infantry from termez to kabul", "between Turkestan and Kabul");
    game.refuses("fly armor from turkestan to herat", "does not lead to Herat");
    game.play("fly 2 armor from turkestan to kabul; fly draf from kabul to turkestan");
    game.has("kabul: 2 armor; turkestan: 2 infantry, draf");
    game.refuses("fly infantry from turkestan to kabul", "carries 3 blocks a turn");
    game.catches("move @kabul:armor along kabul salang", "once a turn");
}

#[test]
fn the_air_bridge_is_soviet_and_needs_kabul() {
    soviets("turkestan: infantry").refuses("fly infantry to kabul", "needs the Soviets to control Kabul");
    insurgents("turkestan: sunni; kabul: draf").refuses("fly sunni to kabul", "the air bridge is Soviet");
}

#[test]
fn an_overrun_takes_four_to_one_three_for_armor_and_five_with_lashkar() {
    let cases = [
        ("4 infantry", "lashkar", true),
        ("3 infantry", "lashkar", false),
        ("3 armor", "stronghold", true),
        ("2 armor, infantry", "lashkar", false),
        ("3 armor, soviet-rumour", "lashkar", true),
        ("3 infantry, soviet-rumour", "lashkar", false),
        ("7 infantry", "lashkar, insurgent-rumour", false),
        ("8 infantry", "lashkar, insurgent-rumour", true),
        ("4 sunni", "draf", true),
        ("3 sunni, lashkar", "draf", false),
        ("4 lashkar, insurgent-rumour", "draf", false),
        ("5 lashkar", "draf", true),
    ];
    for (movers, victims, enough) in cases {
        let side = if victims == "draf" { insurgents } else { soviets };
        let mut game = side(&format!("salang: {movers}; mazar: {victims}"));
        let movers = game.at("salang");
        if enough {
            game.play("overrun all from salang to mazar").has(&format!("mazar: {movers}"));
        } else {
            game.refuses("overrun all from salang to mazar", "an overrun needs the odds");
        }
    }
}

#[test]
fn a_group_that_overruns_moves_on_with_the_points_it_has_left() {
    let mut game = soviets("termez: 3 armor; mazar: lashkar; salang: sunni; kandahar: 2 draf");
    game.play("overrun all from termez to mazar; overrun to salang").asks(Soviet, "may advance");
    game.refuses("advance to muqur", "costs 5 points, and the group has 4");
    game.clone().play("fortify draf").refuses("advance to kabul", "only a group that has just overrun");
    game.play("advance to muqur discard draf; end").has("muqur: 3 armor; mazar: ; salang:");
    game.told("show what was overrun: 1 Lashkar and 1 Sunni");
    assert_eq!((game.camp(Insurgent).hand_size(), game.camp(Insurgent).overrun.len()), (0, 0));
}

#[test]
fn an_overrun_is_optional_and_a_pending_battle_rules_it_out() {
    let mut game = soviets("termez: 4 infantry; salang: 4 armor; mazar: lashkar");
    game.refuses("overrun all from termez to sheberghan", "nobody to overrun");
    game.play("move all from termez to mazar").has("mazar: 4 infantry, lashkar");
    game.refuses("overrun all from salang to mazar", "already pending");
}

#[test]
fn overrun_soviets_are_shown_truly_and_raise_fatigue() {
    let mut game = insurgents("salang: 4 sunni; mazar: armor");
    game.play("overrun all from salang to mazar").pause_after("end");
    game.catches("lose @overrun:armor=draf", "not what it is shown to be").catches("lose", "must be shown");
    game.catches("urgent", "a debt must be paid first");
    assert_eq!(game.signs("lose @overrun:armor=armor").state().fatigue, 1);
}

#[test]
fn rumours_alone_cannot_enter_a_city_or_the_ussr() {
    for (from, to) in [("badghis", "herat"), ("mazar", "termez"), ("bamyan", "kabul")] {
        let mut game = insurgents(&format!("{from}: insurgent-rumour"));
        game.pause_after(&format!("move rumour to {to}"))
            .catches("vouch", "must include a block that is no Rumour");
        game.take_forced_steps(|_| true).told("Rumours cannot hold").has(&format!("{to}:"));
        assert_eq!(game.result(), None);
    }
}

#[test]
fn rumours_stay_in_a_city_only_while_a_real_block_does() {
    let mut game = insurgents("badghis: lashkar, insurgent-rumour");
    game.pause_after("move all from badghis to herat").catches("disband", "not what it is shown to be");
    game.play("end").has("herat: lashkar, insurgent-rumour");
    game.play("urgent; urgent; move lashkar from herat to badghis").has("herat: ; badghis: lashkar");
}

#[test]
fn the_air_bridge_can_attack_the_headquarters() {
    soviets("kabul: armor, draf; turkestan: sunni")
        .play("fly armor to turkestan; end")
        .told("attack Turkestan");
}
