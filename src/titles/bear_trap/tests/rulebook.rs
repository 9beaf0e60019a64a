//! The rulebook's page and its topics.

use super::harness::{Game, edited, setup};
use super::sources::KANDAHAR_ROAD;
use crate::game::rulebook::assert_current;
use crate::game::{Title, battery, words};
use crate::titles::bear_trap::{BearTrap, Kind, Rules, Side, rulebook};

fn look_up(rules: &Rules, word: &str) -> String {
    let topics = BearTrap::topics(rules);
    let found = words::choose("topic", word, topics.iter().map(|topic| (topic.name.as_str(), &topic.text)));
    found.unwrap_or_else(|refusal| panic!("{refusal:?}")).clone()
}

#[test]
fn the_page_has_the_standard_rulesets_tables() {
    let page = rulebook::page(&battery::standard::<BearTrap>());
    assert!(!page.contains("-->\n<!-- end of table"), "a table has no rows");
    assert_current("bear-trap.md", &page);
}

#[test]
fn the_worked_battle_goes_as_the_page_says() {
    let rules = battery::standard::<BearTrap>();
    let mut game = Game::start(rules.clone(), &setup(Side::Soviet), 0).staged(Side::Soviet, KANDAHAR_ROAD);
    game.play("essential discard armor; move all from shindand to delaram");
    for row in look_up(&rules, "worked battle").lines().filter(|line| line.contains("| `")) {
        let cells: Vec<_> = row.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect();
        assert_eq!(game.asked().to_string(), cells[1]);
        let score = game.play(cells[2]).state().battle.is_some().then(|| game.score());
        assert_eq!(score.as_deref().unwrap_or("over"), cells[3], "{row}");
    }
    game.has("helmand: disordered sunni");
}

#[test]
fn every_kind_card_and_rule_can_be_looked_up() {
    let rules = battery::standard::<BearTrap>();
    for kind in Kind::ALL {
        assert!(look_up(&rules, kind.word()).contains(&format!("{kind}: the {} have", kind.side())));
    }
    for card in rules.all_cards().map(|card| rules.card(card)) {
        assert!([&card.id, &card.name].iter().all(|name| look_up(&rules, name).contains(&card.name)));
    }
    let rules_by_name = [
        ("air bridge", "`fly 2 armor"),
        ("challenge", "KhAD or Defectors"),
        ("Fire Support", "Joins an attack"),
        ("rumor", "Rumours alone cannot hold a city"),
        ("armour", "It crosses no mountain"),
        ("waive", "spare emails"),
        ("western media", "react with it to a Soviet overrun or Landmines"),
    ];
    for (word, said) in rules_by_name {
        let text = look_up(&rules, word);
        assert!(text.contains(said) && !text.contains("<!--"), "{word}: {text}");
    }
}

#[test]
fn no_two_topics_have_one_name() {
    let mut names: Vec<_> =
        BearTrap::topics(&battery::standard::<BearTrap>()).into_iter().map(|t| t.name).collect();
    names.sort();
    assert_eq!(names.windows(2).find(|pair| pair[0] == pair[1]), None);
}

#[test]
fn topics_follow_the_ruleset_in_use() {
    let rules = edited(&["{kinds: {armor: {impact: {fortified: 7.5}}}, movement: {air-bridge: 8},
        strategy: {insurgent: {convoy-raid: {effects: [{discard: 4}, ground]}}}}"]);
    let rules = rules.unwrap();
    assert!(
        look_up(&rules, "armor").contains("Fortified 7.5") && look_up(&rules, "blocks").contains("| 7.5 |")
    );
    assert!(look_up(&rules, "air-bridge").contains("| 8 |"));
    assert!(look_up(&rules, "convoy").contains("discards 4 cards of their choice. Until the next reshuffle"));
}
