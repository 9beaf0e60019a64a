//! Seeded bad input for the readers of typed phrases, logged actions and rulesets.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value as Json, json};

use super::script::Script;
use crate::game::ruleset::{self, Ruleset};
use crate::game::{Plan, Playout, Rng, Seat, SeatSet, Setup, Style, Title, Version};
use crate::titles::bear_trap::BearTrap;
use crate::titles::hammer_sickle::HammerSickle;

const ODD_WORDS: [&str; 20] = [
    "",
    "0",
    "1",
    "255",
    "256",
    "-1",
    "18446744073709551616",
    "t0",
    "t4294967295",
    "=",
    "all",
    "from",
    "to",
    "with",
    "é",
    "İ",
    "\u{202e}",
    "\u{1b}[2J",
    "[",
    "'",
];

/// Drops, repeats, shortens or replaces a few words.
fn mangled(text: &str, spare: &[&str], rng: &mut Rng) -> String {
    let mut words: Vec<_> = text.split(' ').collect();
    for _ in 0..rng.random_range(1..4) {
        let at = rng.random_range(0..words.len());
        let other = *[spare, &ODD_WORDS].choose(rng).unwrap().choose(rng).unwrap();
        match rng.random_range(0..4) {
            0 if words.len() > 1 => drop(words.remove(at)),
            1 => words.insert(at, other),
            2 => words[at] = words[at].get(..2).unwrap_or_default(),
            _ => words[at] = other,
        }
    }
    words.join(" ")
}

#[track_caller]
fn assert_conserved<T: Title>(game: &Playout<T>, after: &str) {
    let known = game.position.known(SeatSet::ALL, &game.secrets);
    assert_eq!(game.position.state.conserved(known), Ok(()), "after {after:?}");
}

/// Whatever is typed or logged, it is refused in printable words, or it keeps every piece.
fn phrases_and_actions<T: Title>(scenario: &'static str, seed: u64) {
    let (script, rng) =
        (Script::<T>::play(scenario, Style::RANDOM, seed, 300), &mut Rng::seed_from_u64(seed));
    let logged: Vec<_> = script.lines.iter().flat_map(|line| line.action.split(' ')).collect();
    for line in &script.lines {
        let view = line.before.view(line.seat);
        let phrases: Vec<_> =
            T::intents(view).sample(rng, 6).map(|intent| T::notation(view, intent)).collect();
        let typed: Vec<_> = phrases.iter().flat_map(|phrase| phrase.split(' ')).collect();
        for phrase in &phrases {
            let (text, mut game) =
                (mangled(phrase, &typed, rng), Playout { narrate: true, ..line.before.clone() });
            let first =
                |intents: Vec<_>| intents.first().map(|intent| game.act(line.seat, intent)).transpose();
            match T::parse(view, &text).and_then(first) {
                Ok(_) => assert_conserved(&game, &text),
                Err(refusal) => assert!(!refusal.reason.contains(char::is_control), "{text:?}"),
            }
        }
        // Any action of the game, at any other moment of it.
        for other in script.lines.sample(rng, 3).chain([line; 3]) {
            let text = if rng.random() { other.action.clone() } else { mangled(&other.action, &logged, rng) };
            let Ok(action) = view.state.read_action(&text) else { continue };
            let mut game = Playout { narrate: true, ..line.before.clone() };
            let plan = Plan { action, secrets: script.values(other, &script.now.secrets) };
            if game.apply(line.seat, &plan).is_ok() {
                assert_conserved(&game, &text);
            }
        }
    }
}

fn places(json: &Json, place: String, found: &mut Vec<String>) {
    match json {
        Json::Array(items) => {
            items.iter().enumerate().for_each(|(at, it)| places(it, format!("{place}/{at}"), found))
        }
        Json::Object(fields) => {
            fields.iter().for_each(|(key, it)| places(it, format!("{place}/{key}"), found))
        }
        _ => {}
    }
    found.push(place);
}

/// A ruleset comes from the opponent, so whatever passes its check must be safe to play and to draw.
fn rulesets<T: Title>(seed: u64) -> usize {
    let rng = &mut Rng::seed_from_u64(seed);
    let standard = ruleset::to_json::<T::Rules>(T::ABOUT.standard_rules).unwrap();
    let (standard, mut all): (Json, _) = (serde_json::from_str(&standard).unwrap(), Vec::new());
    places(&standard, String::new(), &mut all);
    let mut played = 0;
    for _ in 0..150 {
        let mut json = standard.clone();
        for place in all.sample(rng, 2) {
            let borrowed = standard.pointer(all.choose(rng).unwrap()).unwrap().clone();
            let Some(part) = json.pointer_mut(place) else { continue };
            match part {
                Json::Number(_) => *part = json!([0, 0, 1, 2, 9, 20, 63, 64, 255, -1].choose(rng)),
                Json::Bool(flag) => *flag ^= true,
                Json::Array(items) if rng.random() => items.extend(items.clone()),
                Json::Array(items) => items.truncate(rng.random_range(0..2)),
                Json::Object(fields) => fields.retain(|_, _| rng.random_ratio(3, 4)),
                _ => *part = borrowed,
            }
        }
        let Ok(rules) = ruleset::from_json::<T::Rules>(&json.to_string()) else { continue };
        played += 1;
        let changes = || ruleset::differences(&standard.to_string(), &json.to_string());
        let scenario = rules.scenarios().choose(rng).unwrap().clone();
        assert!(!T::topics(&rules).is_empty());
        let setup = Setup { scenario, host: Seat(0), solo: None, version: Version::LATEST };
        let Ok(mut game) = Playout::<T>::start(Arc::new(rules), &setup, seed) else { continue };
        game.narrate = true;
        for _ in 0..60 {
            let Some(seat) = game.to_move() else { break };
            let acted = game.decide(seat, Style::RANDOM).and_then(|intent| game.act(seat, &intent));
            acted.unwrap_or_else(|why| panic!("seed {seed}: {why}, with {:?}", changes()));
        }
        game.position.state.scene(game.position.known(SeatSet::ALL, &game.secrets));
        assert_conserved(&game, &format!("{:?}", changes()));
    }
    played
}

/// A ruleset file that has been mangled is refused with a place and a cause, or means what its JSON means.
fn ruleset_files<T: Title>(seed: u64) {
    let (text, rng) = (T::ABOUT.standard_rules, &mut Rng::seed_from_u64(seed));
    let spare: Vec<_> =
        text.split(' ').chain(["&a", "*a", "!!binary", "?", "|", "---\n", "\t", "{"]).collect();
    for _ in 0..60 {
        match ruleset::to_json::<T::Rules>(&mangled(text, &spare, rng)) {
            Ok(json) => {
                let spec: <T::Rules as Ruleset>::Spec = serde_json::from_str(&json).unwrap();
                assert_eq!(serde_json::to_string(&spec).unwrap(), json);
                assert!(ruleset::from_json::<T::Rules>(&json).is_ok());
            }
            Err(error) => assert!(!error.place.is_empty() && !error.cause.is_empty()),
        }
    }
}

fn round(seed: u64) {
    phrases_and_actions::<BearTrap>(["standard", "short"][seed as usize % 2], seed);
    phrases_and_actions::<HammerSickle>("southern-front", seed);
    assert!(rulesets::<BearTrap>(seed) > 0 && rulesets::<HammerSickle>(seed) > 0);
    ruleset_files::<BearTrap>(seed);
    ruleset_files::<HammerSickle>(seed);
}

#[test]
fn mangled_input_is_refused_or_safe() {
    (0..2).for_each(round);
}

#[test]
#[ignore = "nightly"]
fn nightly_mangled_input_is_refused_or_safe_at_length() {
    (2..200).for_each(round);
}

#[test]
fn a_pasted_ruleset_is_read_or_its_slip_is_named() {
    let (text, read) = (BearTrap::ABOUT.standard_rules, ruleset::to_json::<<BearTrap as Title>::Rules>);
    assert_eq!(read(&text.replace(' ', "\u{a0}")), Ok(read(text).unwrap()));
    let slips = [
        (format!("```yaml\n{text}```\n"), "line 1: the backticks"),
        ("sides:\n\tblocks: 8\n".to_owned(), "line 2: it is indented with a tab"),
        ("# Nothing yet.\n".to_owned(), "the file: it is empty"),
    ];
    for (text, named) in slips {
        let error = read(&text).unwrap_err().to_string();
        assert!(error.starts_with(named), "{error}");
    }
}
