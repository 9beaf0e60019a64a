//! Edited rulesets: what is refused and how it is named, what is forgiven, and that they can be played.

use std::sync::Arc;

use super::harness::{Game, edited, setup};
use crate::game::ruleset::{MAX_BYTES, differences, from_json, from_yaml, to_json};
use crate::game::{Setup, Style, Title, battery, simulate};
use crate::titles::bear_trap::ruleset::STANDARD;
use crate::titles::bear_trap::{BearTrap, Rules, Side};

const EXAMPLE: &str = include_str!("../../../../examples/salang.yaml");

fn json(text: &str) -> String {
    to_json::<Rules>(text).unwrap_or_else(|error| panic!("{error}"))
}

fn spring() -> Setup {
    Setup { scenario: "spring".to_owned(), ..setup(Side::Soviet) }
}

#[test]
fn a_fault_is_named_with_its_place_and_cause() {
    // Each line is `place = value => what is said`.
    let faults = "
        scenarios.standard.placed.kabol = {draf: 1} => scenarios.standard.placed.kabol: unknown area kabol. Did you mean kabul?
        map.roads = [[kabul, narnia]] => map.roads[0]: unknown area narnia
        map.roads = [[kabul, herat]] => map.roads[0]: kabul and herat do not touch
        map.highways = [[termez, mazar, salang, kabul]] => map.highways: the city herat has no highway to the USSR
        map.hexes.ghor.at = [6, 3] => map.hexes.kabul: it lies on the same cell as ghor
        map.hexes.via = {at: [20, 20]} => map.hexes.via: that name is already in use
        map.hexes.ghor.town = village => map.hexes.ghor.town: unknown variant `village`, expected `city` or `capital`
        map.hexes.ghor.name = Gho\u{304}r => an accent is stored apart from its letter
        map.hexes.ghor.name = <b> => map.hexes.ghor.name: \"<b>\" cannot be shown
        map.abroad.termez.headquarters = true => map.abroad: exactly one area, in the USSR, must be the headquarters
        kinds.armor.blocks = -1 => kinds.armor.blocks: invalid value: integer `-1`, expected a whole number from 0 to 255
        kinds.armor.blocks = 1 => it uses
        kinds.draf.blocks = 99 => kinds: the Soviets have over 64 blocks
        kinds.armor.impact.fortified = 1.25 => kinds.armor.impact.fortified: 1.25 is not from 0 to 20 in steps of 0.5
        kinds.armor.cards = [sunni] => kinds.armor.cards: sunni is not a card of the Soviet deck
        kinds.armor.blokcs = 4 => kinds.armor.blokcs: unknown field `blokcs`
        kinds.tank = {blocks: 1} => tank
        kinds.shia = ~ => kinds.shia: it is missing
        decks.soviet.draf.count = -3 => decks.soviet.draf.count: invalid value: integer `-3`
        decks.soviet.draf.count = 200 => decks.soviet: the Soviets have over 128 cards
        decks.soviet = {draf: {count: 1}, armor: {count: 1}, infantry: {count: 1}} => decks.soviet: 4 cards are too few
        decks.insurgent.khad = {count: 1} => decks.insurgent.khad: that name is already in use
        strategy.soviet.landmines.effects = [explode] => strategy.soviet.landmines.effects[0]: unknown variant `explode`
        strategy.soviet.landmines.effects = [ground] => effects[0]: only the Insurgents can have this effect
        strategy.soviet.landmines.effects = [{strike: {kinds: [armor]}}] => effects[0]: armor is not of the Insurgents
        strategy.soviet.landmines = ~ => western-media.reaction: landmines is neither `overrun` nor a Soviet strategy card
        strategy.insurgent.western-media.reaction.cancels = true => overrun cannot be cancelled
        activations.essential.discards = 0 => activations.essential.discards: 0 is not from 1 to 4
        movement.points = [{from-blocks: 2, points: 4}] => movement.points: its `from-blocks` must begin at 1
        movement.costs.soviet.highway = 0 => movement.costs.soviet: 0 is not from 1 to 99
        victory.capital = lal => victory.capital: lal is not a city
        victory = ~ => missing field `victory`
        default-scenario = long => default-scenario: unknown scenario long
        scenarios.standard.fatigue = 9 => scenarios.standard.fatigue: 9 is not from 0 to 8
        scenarios.short.discarded.landmines = 1 => scenarios.short.discarded.landmines: landmines is not a card of either deck
        scenarios.short.discarded.armor = 99 => scenarios.short.discarded.armor: 99 is not from 0 to
        scenarios.short.discarded.lashkar = 17 => it leaves the Insurgents fewer cards than two opening hands
        scenarios.standard.placed.kabul.lashkar = 1 => scenarios.standard.placed.kabul: it holds both sides
        scenarios.standard.placed.quetta = {draf: 1} => placed.quetta: the Soviets cannot start there
        scenarios.standard.deployed = ~ => scenarios.standard.placed: no Insurgent block starts in Afghanistan";
    let wrong = faults.trim().lines().filter_map(|line| {
        let ((place, value), said) = line
            .trim()
            .split_once(" => ")
            .and_then(|(edit, said)| Some((edit.split_once(" = ")?, said)))
            .unwrap();
        let overlay = place.rsplit('.').fold(value.to_owned(), |inner, key| format!("{{{key}: {inner}}}"));
        let error = edited(&[&overlay]).err().map(|error| error.to_string());
        (!error.as_ref().is_some_and(|error| error.contains(said))).then(|| format!("{place}: {error:?}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_file_that_is_no_ruleset_or_too_large_is_refused() {
    let error = |text: &str| to_json::<Rules>(text).expect_err("it is refused").to_string();
    assert_eq!(
        error(&format!("{STANDARD}{}", "\n".repeat(MAX_BYTES))),
        "the file: too large: the limit is 128 KiB"
    );
    assert!(error("kinds:\n  armor: {blocks: 4\ndecks: 1").contains("line 3"));
    assert!(error(&format!("{STANDARD}Victory: 1\n")).contains("victory: it is given twice"));
    assert!(error("").starts_with("the file: "));
}

#[test]
fn line_ends_a_byte_order_mark_quoting_and_letter_case_change_nothing() {
    let clean = json(STANDARD);
    let saved = [
        STANDARD.replace('\n', "\r\n"),
        format!("\u{feff}{STANDARD}"),
        format!("\u{feff}{}", STANDARD.replace('\n', "\r\n")),
        STANDARD
            .replace("kabul", "\"kabul\"")
            .replace("count: 2", "'count': '2'")
            .replace("true", "\"true\""),
        STANDARD.replace("kabul", "Kabul").replace("lashkar", "LASHKAR").replace("blocks:", "Blocks:"),
        STANDARD
            .replace("armor", "Armour")
            .replace("rumour", "rumor")
            .replace("fire-support", "Fire Support"),
    ];
    for text in saved {
        assert!(text != STANDARD);
        assert_eq!(differences(&clean, &json(&text)), [""; 0]);
    }
}

#[test]
fn a_loaded_ruleset_differs_from_the_standard_one_in_plain_words() {
    let loaded =
        STANDARD.replace("fatigue: 9", "fatigue: 12").replace("count: 1, challenge", "count: 4, challenge");
    assert_eq!(
        differences(&json(STANDARD), &json(&loaded)),
        ["decks.soviet.khad.count: 4 (standard: 1)", "victory.fatigue: 12 (standard: 9)"]
    );
}

#[test]
fn the_example_is_played_to_the_end_with_all_its_cards() {
    let rules = Arc::new(from_yaml(EXAMPLE).unwrap());
    battery::random_playouts::<BearTrap>(&rules, &spring(), 0..40);
    let play =
        |style, games| simulate::run::<BearTrap>(&rules, &spring(), &[style; 2], 0..games, &|| ()).unwrap();
    assert!(play(BearTrap::ABOUT.styles[0], 10).battles > 0);
    let played: Vec<_> = play(Style::RANDOM, 200).played.into_keys().collect();
    assert_eq!(
        played,
        ["Air Strikes", "Call to Jihad", "Landmines", "Tunnel Fire", "Valley Offensive", "Western Media"]
    );
}

#[test]
fn a_card_of_ones_own_does_what_its_effects_say() {
    let mut game = Game::start(Arc::new(from_yaml(EXAMPLE).unwrap()), &spring(), 0)
        .staged(Side::Insurgent, "salang: lashkar; mazar: armor, draf; hand: tunnel-fire, 2 motor-rifles");
    game.play("play tunnel fire in mazar-i-sharif; lose armor; discard motor rifles").has("mazar: draf");
    assert_eq!((game.state().fatigue, game.hand(Side::Soviet).as_str()), (1, "motor-rifles"));
}

/// Each number in turn is set to its extremes. Whatever is still accepted must be safe to play.
#[test]
fn extreme_numbers_are_refused_or_playable() {
    let example = json(EXAMPLE);
    let (mut played, mut at) = (0, 0);
    for piece in example.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let digits = piece.bytes().take_while(u8::is_ascii_digit).count();
        for extreme in ["0", "9", "255"].into_iter().filter(|_| digits > 0) {
            if let Ok(rules) =
                from_json::<Rules>(&[&example[..at], extreme, &example[at + digits..]].concat())
            {
                assert!(!BearTrap::topics(&rules).is_empty());
                battery::random_playouts::<BearTrap>(&Arc::new(rules), &spring(), played..played + 1);
                played += 1;
            }
        }
        at += piece.len();
    }
    assert!(played > 200, "only {played} games were played");
}
