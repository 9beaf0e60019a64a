//! Whole games: the battery that every title runs, the bot, and the balance of the standard campaign.

use super::{Faction, setup};
use crate::game::{Style, Title, battery, simulate};
use crate::titles::hammer_sickle::HammerSickle;

const BOT: Style = HammerSickle::ABOUT.styles[0];

fn wins(styles: [Style; 4], games: u64) -> [u64; 4] {
    let (rules, setup) = (battery::standard::<HammerSickle>(), setup("southern-front", Faction::Bolshevik));
    let totals = simulate::run::<HammerSickle>(&rules, &setup, &styles, 0..games, &|| ()).unwrap();
    Faction::ALL.map(|faction| totals.wins.get(&Some(faction.seat())).copied().unwrap_or(0))
}

fn random_games(count: u64) {
    let rules = battery::standard::<HammerSickle>();
    for scenario in ["southern-front", "don-republic"] {
        battery::under_each_version::<HammerSickle>(&rules, &setup(scenario, Faction::White), 0..count);
    }
}

fn campaigns_end_and_every_faction_wins_a_tenth(count: u64) {
    let wins = wins([BOT; 4], count);
    assert!(wins.iter().sum::<u64>() == count && wins.iter().all(|&wins| wins >= count / 10), "{wins:?}");
}

#[test]
fn random_games_pass_the_shared_battery() {
    random_games(100);
}

#[test]
fn bot_campaigns_end_and_every_faction_wins_a_tenth() {
    campaigns_end_and_every_faction_wins_a_tenth(150);
}

#[test]
#[ignore = "nightly"]
fn nightly_a_thousand_random_games_and_a_thousand_bot_campaigns_are_sound() {
    random_games(500);
    campaigns_end_and_every_faction_wins_a_tenth(1000);
}

#[test]
fn the_bot_beats_three_random_players_from_any_seat() {
    for faction in Faction::ALL {
        let wins = wins(Faction::ALL.map(|other| if other == faction { BOT } else { Style::RANDOM }), 100);
        assert!(wins[faction as usize] >= 70, "{faction}: {wins:?}");
    }
}
