//! Edited and hostile rulesets, and the rulebook's tables.

use std::sync::Arc;

use super::{Faction, edited, setup};
use crate::game::{Title, battery};
use crate::titles::hammer_sickle::{HammerSickle, rulebook};

#[test]
fn the_don_republic_is_as_published() {
    let rules = edited(&[]).unwrap();
    let don = rules.territory(rules.board.named("don-republic").unwrap());
    let borders = rules.board.names(don.neighbours.iter().copied(), "and");
    assert_eq!(
        (don.hammers, don.sickles, &*borders),
        (0, 1, "Kharkiv, Tambov, Huliaipole, Astrakhan and Kuban")
    );
    assert_eq!(Faction::ALL.map(|faction| rules.commanders_of(faction).count()), [3, 2, 3, 3]);
}

#[test]
fn a_fault_is_named_with_its_place() {
    let faults = [
        ("firepower-limit: 9", "firepower-limit: 64", "numbers.firepower-limit: 64 is not from 0 to 63"),
        ("[1, 5, 9]", "[1, 5, 64]", "factions.new-nations.morale-cards: 64 is not from 0 to 63"),
        ("[1, 5, 9]", "[1, 5]", "factions.new-nations.morale-cards: it lists 2 and needs 3 to 16"),
        ("rounds: 2", "rounds: 1", "scenarios[0].rounds: 1 is not from 2 to 6"),
        ("[[3, 3]]", "[[2, 3]]", "territories[12].cells: [2, 3] is used twice"),
        ("[[3, 3]]", "[[127, 3]]", "territories[12].cells: [127, 3] is off the map"),
        ("id: andranik", "id: kuban", "territories and commanders: kuban is given twice"),
        ("id: andranik", "id: bluff", "bluff is a word of the notation"),
        ("georgia: 2}", "kuban: 2}", "scenarios[1].factions: kuban is given twice"),
        ("georgia: 2}", "narnia: 2}", "new-nations.troops: there is no territory called narnia"),
        ("georgia: 2}", "georgia: 60}", "65 troops are placed, and the faction owns 24"),
        ("[odessa, saratov, kyiv]", "[kyiv]", "objective: it needs a territory that the faction lacks"),
        ("train-level: 2", "train-level: 0", "bolshevik.train-level: 0 is not from 1 to 4"),
    ];
    for (old, new, message) in faults {
        let error = edited(&[(old, new)]).expect_err(new).to_string();
        assert!(error.contains(message), "{error}");
    }
}

/// Each number in turn is set to its extremes. Whatever is still accepted must be safe to play.
#[test]
fn extreme_numbers_are_refused_or_playable() {
    let standard = crate::game::ruleset::to_json::<super::Rules>(HammerSickle::ABOUT.standard_rules).unwrap();
    let (mut played, mut at) = (0, 0);
    for piece in standard.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let digits = piece.bytes().take_while(u8::is_ascii_digit).count();
        for extreme in ["0", "60", "255"].into_iter().filter(|_| digits > 0) {
            let json = [&standard[..at], extreme, &standard[at + digits..]].concat();
            if let Ok(rules) = crate::game::ruleset::from_json(&json) {
                let setup = setup("southern-front", Faction::Anarchist);
                battery::random_playouts::<HammerSickle>(&Arc::new(rules), &setup, played..played + 2);
                played += 2;
            }
        }
        at += piece.len();
    }
    assert!(played > 200, "only {played} games were played");
}

#[test]
fn the_rulebooks_tables_are_the_standard_rulesets() {
    crate::game::rulebook::assert_current("hammer-and-sickle.md", &rulebook::page(&edited(&[]).unwrap()));
}

#[test]
fn topics_follow_the_ruleset_in_use() {
    let topics = HammerSickle::topics(&edited(&[("kamenev, strength: 2", "kamenev, strength: 1")]).unwrap());
    let text = |name: &str| &topics.iter().find(|topic| topic.name == name).unwrap().text;
    assert!(
        text("commanders").contains("| Kamenev | Bolsheviks | +1 |") && !text("commanders").contains("<!--")
    );
    assert!(text("kamenev").contains("strength +1"));
}
