//! A libFuzzer target for everything that reads a stranger's text. `READER` names the one to try.

#![no_main]

use std::sync::{Arc, LazyLock};

use fogpost::internals::game::ruleset::{self, Ruleset};
use fogpost::internals::game::{Plan, Playout, Seat, SeatSet, Setup, Style, Title, Value, Version};
use fogpost::internals::log::{Log, yaml};
use fogpost::internals::titles::bear_trap::BearTrap;
use fogpost::internals::titles::hammer_sickle::HammerSickle;
use fogpost::internals::transport;

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").expect("READER is set"));
static BEAR_TRAP: LazyLock<Vec<Playout<BearTrap>>> = LazyLock::new(positions);
static HAMMER_SICKLE: LazyLock<Vec<Playout<HammerSickle>>> = LazyLock::new(positions);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    match READER.as_str() {
        "log" => log(&text),
        "mail" => drop(transport::Delivery::unpack(bytes)),
        "notation" => {
            notation(&BEAR_TRAP, bytes);
            notation(&HAMMER_SICKLE, bytes);
        }
        "ruleset" => {
            rules::<BearTrap>(&text);
            rules::<HammerSickle>(&text);
        }
        other => panic!("there is no reader called {other}"),
    }
});

/// Whatever is read is written in a form that reads back the same.
fn log(text: &str) {
    let Ok(documents) = yaml::read(text) else { return };
    let written = yaml::write(documents);
    assert_eq!(yaml::write(yaml::read(&written).unwrap()), written);
    if let Ok(stored) = Log::from_own_store(&written) {
        assert!(stored.documents().all(|document| written.contains(document.yaml())));
    }
    drop(Log::from_own_store(text));
}

/// The first byte picks a position. The rest is typed there, and is also taken for a logged action.
fn notation<T: Title>(positions: &[Playout<T>], bytes: &[u8]) {
    let Some((&at, text)) = bytes.split_first() else { return };
    let (game, text) = (&positions[usize::from(at) % positions.len()], String::from_utf8_lossy(text));
    let seat = game.to_move().unwrap();
    let intent = T::parse(game.view(seat), &text).ok().and_then(|intents| intents.into_iter().next());
    let typed = intent.and_then(|intent| T::plan(game.view(seat), &intent, &mut game.rng.clone()).ok());
    let logged =
        game.position.state.read_action(&text).map(|action| Plan { action, secrets: vec![Value(0); 2] });
    for plan in [typed, logged.ok()].into_iter().flatten() {
        let mut game = game.clone();
        if game.apply(seat, &plan).is_ok() {
            game.position.state.conserved(game.position.known(SeatSet::ALL, &game.secrets)).unwrap();
        }
    }
}

/// A ruleset that passes its check can be played.
fn rules<T: Title>(text: &str) {
    if let Ok(rules) = ruleset::from_json(text).or_else(|_| from_yaml::<T>(text)) {
        play::<T>(rules, Style::RANDOM, 12);
    }
}

fn from_yaml<T: Title>(text: &str) -> Result<T::Rules, ruleset::RulesetError> {
    ruleset::to_json::<T::Rules>(text).map(|json| ruleset::from_json(&json).unwrap())
}

fn positions<T: Title>() -> Vec<Playout<T>> {
    play(from_yaml::<T>(T::ABOUT.standard_rules).unwrap(), T::ABOUT.styles[0], 256)
}

/// The positions before the first actions of a game.
fn play<T: Title>(rules: T::Rules, style: Style, most: usize) -> Vec<Playout<T>> {
    let setup =
        Setup { scenario: rules.scenarios().remove(0), host: Seat(0), solo: None, version: Version::LATEST };
    let Ok(game) = Playout::<T>::start(Arc::new(rules), &setup, 0) else { return Vec::new() };
    let mut game = Playout { narrate: true, ..game };
    let step = || {
        let (seat, before) = (game.to_move()?, game.clone());
        let intent = T::forced(game.view(seat)).unwrap_or_else(|| game.decide(seat, style).unwrap());
        game.act(seat, &intent).unwrap();
        Some(before)
    };
    std::iter::from_fn(step).take(most).collect()
}
