//! The battery that every title passes.

use crate::game::{Seat, Setup, Solo, Version, battery};
use crate::titles::bear_trap::BearTrap;

fn random_playouts(scenario: &str, host: Seat, seeds: std::ops::Range<u64>) {
    let setup = Setup { scenario: scenario.to_owned(), host, solo: None, version: Version::LATEST };
    battery::under_each_version::<BearTrap>(&battery::standard::<BearTrap>(), &setup, seeds);
}

#[test]
fn random_games_are_sound() {
    random_playouts("standard", Seat(0), 0..50);
    random_playouts("standard", Seat(1), 600..650);
    random_playouts("short", Seat(0), 1000..1050);
    random_playouts("short", Seat(1), 1600..1650);
}

#[test]
#[ignore = "nightly"]
fn nightly_a_thousand_random_games_of_each_scenario_are_sound() {
    random_playouts("standard", Seat(0), 0..500);
    random_playouts("standard", Seat(1), 500..1000);
    random_playouts("short", Seat(0), 1000..1500);
    random_playouts("short", Seat(1), 1500..2000);
}

#[test]
fn random_solitaire_games_are_sound() {
    for (scenario, host) in
        ["standard", "short"].into_iter().flat_map(|scenario| [(scenario, 0), (scenario, 1)])
    {
        for (level, seeds) in [("normal", 0..30), ("hard", 30..40)] {
            let solo = Some(Solo { opponent: Seat(1 - host), level: level.to_owned() });
            let setup =
                Setup { scenario: scenario.to_owned(), host: Seat(host), solo, version: Version::LATEST };
            battery::under_each_version::<BearTrap>(&battery::standard::<BearTrap>(), &setup, seeds);
        }
    }
}
