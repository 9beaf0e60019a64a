//! What a player is told of things to come, against what then comes.

use super::{DECLARATIONS, Faction, Game, HammerSickle};
use crate::game::{Forecasts, SeatSet, Title};

fn outlook(game: &Game, seats: SeatSet) -> String {
    game.state().battle_outlook(game.playout.position.known(seats, &game.playout.secrets)).join(" ")
}

fn forecast(game: &Game) -> String {
    game.state().forecast(game.playout.position.known(SeatSet::NONE, &game.playout.secrets)).join(" ")
}

#[test]
fn a_sealed_bid_changes_only_its_owners_outlook() {
    let [low, high] = ["bid 0", "bid 4"].map(|bid| {
        let mut game = Game::don();
        game.play(&DECLARATIONS).play(&["bid 0", bid]);
        game
    });
    for faction in Faction::ALL {
        let [low, high] = [&low, &high].map(|game| outlook(game, SeatSet::only(faction.seat())));
        assert!(low.contains("reach"), "{low}");
        assert_eq!(low != high, faction == Faction::White, "{faction}: {low}\n{high}");
    }
}

#[test]
fn the_forecast_names_who_then_scores() {
    let mut game = Game::don();
    assert!(forecast(&game).contains("nobody would score"), "{}", forecast(&game));
    game.play(&DECLARATIONS).play(&["bid 0", "bid 4", "bid 0", "bid 1 with 1 train"]);
    let (mut told, season) = (String::new(), game.state().season);
    while let Some(seat) = game.playout.to_move().filter(|_| game.state().season == season) {
        told = forecast(&game);
        let listed = HammerSickle::intents(game.playout.view(seat));
        let mut texts = listed.iter().map(|intent| intent.write(&game.state().rules));
        let text = texts.clone().find(|text| text == "pass").or(texts.next()).unwrap();
        game.play(&[&text]);
    }
    assert!(told.contains("ends after this turn") && told.contains("the Bolsheviks would score"), "{told}");
    let scored = |line: &&String| line.contains("score") && line.contains("territories");
    let scorers: Vec<_> = game.story.iter().filter(scored).collect();
    assert!(scorers.len() == 1 && scorers[0].starts_with("The Bolsheviks score"), "{:#?}", game.story);
}
