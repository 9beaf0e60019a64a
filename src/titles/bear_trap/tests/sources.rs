//! The cases and figures that the designer has published, on the standard ruleset.

use super::harness::{Game, edited, setup};
use super::harness::{card, face};
use crate::game::battery;
use crate::titles::bear_trap::Side::{self, Insurgent, Soviet};
use crate::titles::bear_trap::{BearTrap, Kind};

pub const KANDAHAR_ROAD: &str = "shindand: 2 infantry, draf; farah: fire-support armor
    delaram: fortified sunni; kajaki: ambush lashkar; khash: ambush lashkar
    hand: 2 armor, 2 draf, infantry, khad, 2 sunni, 2 lashkar";

fn standard(active: Side, sketch: &str) -> Game {
    Game::start(battery::standard::<BearTrap>(), &setup(Soviet), 0).staged(active, sketch)
}

#[test]
fn the_battle_on_the_kandahar_road() {
    let mut game = standard(Soviet, KANDAHAR_ROAD);
    let figures = |game: &Game| (game.score(), game.camp(Soviet).hand_size());
    game.play("essential discard armor; move all from shindand to delaram");
    assert_eq!(figures(&game), ("0-0".into(), 5));
    assert_eq!(figures(game.play("commit infantry")), ("2-0".into(), 4));
    assert_eq!(figures(game.play("commit sunni")), ("2-4".into(), 4));
    assert_eq!(figures(game.play("challenge")), ("2-4".into(), 3));
    game.told("show another card, Sunni, and the block stays loyal");
    assert_eq!(game.hand(Insurgent), "2 lashkar, sunni");

    assert_eq!(figures(game.play("commit armor from farah")), ("5-4".into(), 3));
    game.told("commit Armor in Fire Support from Farah with no card");
    game.asks(Insurgent, "Commit a block, or pass");
    assert_eq!(figures(game.play("commit lashkar from kajaki")), ("5-5.5".into(), 3));
    game.asks(Insurgent, "Commit a block, or pass");
    assert_eq!(figures(game.play("commit lashkar from khash")), ("5-7".into(), 3));
    assert_eq!(figures(game.play("commit draf")), ("7-7".into(), 2));

    let decks = |game: &Game| Side::BOTH.map(|side| game.camp(side).deck_size());
    let before = decks(&game);
    let mut greedy = game.clone();
    assert_eq!(greedy.play("pass; retreat to helmand").camp(Insurgent).hand_size(), 1 + 3);
    game.play("cap 1; pass; retreat to helmand").told("The Soviets win the battle of Delaram");
    game.has("delaram: 2 infantry, draf; farah: armor");
    game.has("helmand: disordered sunni; kajaki: disordered lashkar; khash: disordered lashkar");
    assert_eq!((game.camp(Soviet).hand.len(), game.camp(Insurgent).hand_size()), (5, 1 + 1));
    assert_eq!(decks(&game), [before[0] - 3, before[1] - 1]);
    assert_eq!(game.state().fatigue, 0);

    game.asks(Insurgent, "It is your turn").play("urgent; end").asks(Soviet, "It is your turn");
    // The last is the Soviets' next file, which so far only deals the Insurgents their card.
    assert_eq!(game.files, [[Soviet, Insurgent].repeat(4), vec![Soviet]].concat());
}

#[test]
fn five_against_two_is_three_casualties_of_which_a_fortified_lashkar_absorbs_two() {
    // Only the side that is behind commits, so it is a DRAF worth 5 that opens so wide a lead.
    let rules = edited(&["kinds: {draf: {impact: {mobilized: 5}}}"]).unwrap();
    let mut game = Game::start(rules.into(), &setup(Soviet), 0)
        .staged(Soviet, "farah: draf; delaram: 3 fortified lashkar; hand: draf, lashkar");
    game.play("urgent; move draf to delaram; commit draf; commit lashkar");
    assert_eq!(game.score(), "5-2");
    game.play("pass").asks(Insurgent, "You lost by 3").refuses("lose lashkar", "must absorb 3");
    game.play("lose 2 lashkar; retreat to helmand");
    game.has("helmand: disordered lashkar; delaram: draf");
}

#[test]
fn seven_reshuffles_end_the_game_however_they_are_shared() {
    for (soviet, insurgent) in [(4, 3), (2, 5)] {
        let mut game = standard(Soviet, "");
        for side in [vec![Soviet; soviet], vec![Insurgent; insurgent]].concat() {
            assert_eq!(game.result(), None);
            game = game.staged(side, "soviet-deck: 0; insurgent-deck: 0");
            game.play("resupply");
        }
        assert_eq!(game.result(), Some((None, "exhaustion")));
    }
}

#[test]
fn a_third_progress_on_the_seventh_reshuffle_still_wins() {
    let cities = "kabul: draf; herat: draf; kandahar: draf; reshuffles: 6; insurgent-deck: 0";
    let result =
        |progress| standard(Insurgent, &format!("{cities}; progress: {progress}")).play("resupply").result();
    assert_eq!(result(2), Some((Some(Soviet), "progress")));
    assert_eq!(result(1), Some((None, "exhaustion")));
}

#[test]
fn the_standard_ruleset_keeps_every_published_figure() {
    let rules = battery::standard::<BearTrap>();
    let impacts =
        ["infantry", "draf", "fire-support armor", "fortified lashkar", "ambush lashkar", "fortified sunni"];
    assert_eq!(impacts.map(|text| rules.impact(face(text)).to_string()), ["2", "2", "3", "2", "1.5", "4"]);
    let kinds = [Kind::Infantry, Kind::Armor, Kind::Draf, Kind::Lashkar, Kind::Sunni];
    assert_eq!(kinds.map(|kind| rules.kind(kind).challengeable), [true, false, true, true, true]);
    assert_eq!(
        rules.kind(Kind::Artillery).cards,
        ["sunni", "shia"].map(|id| card(&rules, id)).into_iter().collect()
    );

    let [khad, defectors] = ["khad", "defectors"].map(|id| rules.card(card(&rules, id)));
    assert!(khad.challenge && defectors.challenge && khad.count == 1 && defectors.count > 1);
    for side in Side::BOTH {
        assert_eq!(rules.spec.strategy[side].values().map(|card| card.count).collect::<Vec<_>>(), [2; 8]);
    }
    for (id, to) in
        [("cia-intervention", vec!["air-strikes"]), ("western-media", vec!["overrun", "landmines"])]
    {
        let (_, spec) = rules.spec.strategy.insurgent.iter().find(|(other, _)| other.as_str() == id).unwrap();
        let reaction = spec.reaction.as_ref().unwrap();
        assert_eq!((reaction.to.iter().map(|id| id.as_str()).collect(), reaction.fatigue), (to, 1));
    }

    let (spec, map) = (&rules.spec, &rules.map);
    assert_eq!(
        map.cities().map(|city| map.board.id(city)).collect::<Vec<_>>(),
        ["herat", "kabul", "kandahar"]
    );
    assert_eq!(map.areas().filter(|&area| map.is_capital(area)).count(), 10);
    assert_eq!((map.board.id(rules.capital), map.board.id(map.headquarters)), ("kabul", "turkestan"));
    assert_eq!([spec.cards.hand, spec.cards.strategy_lost, spec.cards.strategy_per_reshuffle], [6, 2, 2]);
    let paid = [&spec.activations.essential, &spec.activations.restricted, &spec.activations.major];
    assert_eq!(
        (spec.activations.urgent.blocks, paid.map(|a| (a.discards, a.areas))),
        (1, [(1, 1), (1, 3), (2, 6)])
    );
    let (overrun, resupply, victory) = (&spec.movement.overrun, &spec.resupply, &spec.victory);
    assert_eq!([overrun.all_armor, overrun.odds, overrun.with_lashkar], [3, 4, 5]);
    assert_eq!([resupply.draw, resupply.soviet_block, resupply.levy, resupply.mujahideen], [5, 1, 1, 3]);
    assert_eq!([victory.fatigue, victory.progress, victory.reshuffles], [9, 3, 7]);

    let scenario = &rules.scenarios["standard"];
    let all = |kind| std::iter::repeat_n(kind, rules.kind(kind).blocks);
    assert_eq!(scenario.dealt, all(Kind::Infantry).chain(all(Kind::Armor)).collect::<Vec<_>>());
    assert_eq!(scenario.placed, map.cities().map(|city| (city, Kind::Draf)).collect::<Vec<_>>());
    assert_eq!(
        (&scenario.deployed[..], scenario.numbers.strategy_cards),
        (&[Kind::Lashkar, Kind::Stronghold][..], 1)
    );
}
