//! Whole games: the battery that every title runs, and the balance of the standard campaign.

use crate::game::{Setup, battery};
use crate::hammer_sickle::{Faction, HammerSickle};

fn setup(scenario: &str, host: Faction) -> Setup {
    Setup { scenario: scenario.to_owned(), host: host.seat(), solo: None }
}

#[test]
fn random_games_pass_the_shared_battery() {
    let rules = battery::standard::<HammerSickle>();
    battery::random_playouts::<HammerSickle>(&rules, &setup("southern-front", Faction::White), 0..300);
    battery::random_playouts::<HammerSickle>(&rules, &setup("don-republic", Faction::White), 0..300);
}
