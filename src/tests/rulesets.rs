//! Which rulesets count as standard, and rulesets as word processors and phones type them.

use crate::crypto::Identity;
use crate::game::{Seat, Title, words};
use crate::log::Format;
use crate::referee::{Game, NewGame};
use crate::titles::TITLES;
use crate::titles::bear_trap::BearTrap;

const STANDARD: &str = BearTrap::ABOUT.standard_rules;

#[test]
fn an_earlier_ruleset_is_standard_only_in_the_format_of_its_release() {
    let is_standard = |rules| {
        Format::ALL.map(|format| {
            let new = NewGame { format, rules: Some(rules), ..NewGame::standard(TITLES[0], Seat(0)) };
            Game::create(new, &Identity::generate()).unwrap().ruleset_differences().unwrap().is_empty()
        })
    };
    assert_eq!(is_standard(include_str!("../../tests/frozen/0.1.0/bear-trap.rules")), [true, false, false]);
    assert_eq!(is_standard(include_str!("../../tests/frozen/0.2.0/bear-trap.rules")), [false, true, false]);
    assert_eq!(
        is_standard(include_str!("../../tests/frozen/0.2.0/bear-trap.retuned.rules")),
        [false, true, false]
    );
    assert_eq!(is_standard(STANDARD), [true, true, true]);
}

#[test]
fn a_name_may_have_any_typographic_quote_dash_or_space() {
    let read = |name| TITLES[0].ruleset(Some(&STANDARD.replace("Soviet Air Strikes", name))).unwrap();
    for (typed, meant) in [
        ("Pilot\u{2019}s Choice", "Pilot's Choice"),
        ("Pilot\u{2018}s Choice", "Pilot's Choice"),
        ("Pilot\u{b4}s Choice", "Pilot's Choice"),
        ("Pilot`s Choice", "Pilot's Choice"),
        ("'Pilot\u{2019}s Choice'", "Pilot's Choice"),
        ("\u{2018}Pilot\u{2019}s Choice\u{2019}", "Pilot's Choice"),
        ("\u{201c}Pilot\u{2019}s Choice\u{201d}", "Pilot's Choice"),
        ("\u{201e}Air Strikes\u{201c}", "Air Strikes"),
        ("\u{ab}\u{202f}Air Strikes\u{202f}\u{bb}", "Air Strikes"),
        ("Operation \u{201c}Storm\u{201d}", "Operation 'Storm'"),
        ("Su\u{2011}25 \u{2013} Rook\u{2026}", "Su-25 - Rook..."),
        ("Air\u{2009}Stri\u{ad}kes\u{200b}", "Air Strikes"),
    ] {
        assert!(read(typed).contains(&format!("\"name\":\"{meant}\"")), "{typed}");
    }
}

#[test]
fn typographic_characters_elsewhere_in_a_ruleset_change_nothing() {
    for title in TITLES {
        let text = title.about().standard_rules;
        for typed in [
            text.replace('-', "\u{2013}"),
            text.replace('-', "\u{2212}"),
            text.replace(' ', "\u{202f}"),
            text.replace(": 2\n", ": \u{201c}2\u{201d}\n"),
            text.replace("\nscenarios:", "\n\u{2018}scenarios\u{2019}:"),
        ] {
            assert!(typed != text);
            assert_eq!(title.ruleset(Some(&typed)), title.ruleset(None));
        }
    }
}

#[test]
fn a_name_is_found_as_a_phone_types_it() {
    let names = [("Pilot's Choice", 1), ("fire-support", 2)];
    let found = ["pilot\u{2019}s choice", "fire\u{2013}support"].map(|it| words::choose("card", it, names));
    assert_eq!(found, [Ok(1), Ok(2)]);
}
