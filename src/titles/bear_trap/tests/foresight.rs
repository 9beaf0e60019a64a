//! What a player is told of things to come, against what then comes.

use super::harness::{Game, setup};
use crate::game::{Forecasts, Playout, SeatSet, Setup, Title, battery, peril};
use crate::titles::bear_trap::state::Phase;
use crate::titles::bear_trap::{BearTrap, Side};

const CITIES: &str = "kabul: 3 draf; herat: draf; kandahar: draf; soviet-deck: 2; hand: 6 draf";

fn forecast(game: &Game) -> String {
    game.state().forecast(game.known(SeatSet::NONE)).join(" ")
}

fn outlook(game: &Game, side: Side) -> String {
    game.state().battle_outlook(game.known(SeatSet::only(side.seat()))).join(" ")
}

fn loss(game: &Game, text: &str) -> Option<&'static str> {
    let Playout { position, secrets, .. } = &game.playout;
    peril::loss(position, secrets, game.asked().seat(), text).map(|outcome| outcome.reason)
}

#[test]
fn the_forecast_names_each_track_and_what_is_wrong_with_each_city() {
    let map = "kabul: 3 draf; herat: sunni; kandahar: draf; ghazni: sunni; muqur: shia; soviet-deck: 2";
    let mut game = Game::soviets(&format!("{map}; hand: draf; fatigue: 3; progress: 1"));
    assert_eq!(
        game.state().forecast(game.known(SeatSet::NONE))[1..],
        [
            "As the map stands, Progress would stay at 1 of 3, Fatigue would rise to 4 of 9, and Reshuffles would \
             rise to 1 of 7.",
            "Herat is held by the Insurgents.",
            "Kandahar is cut off from the USSR: its clearest highway has Insurgents in Herat.",
            "Fatigue rises because the Insurgents hold Herat.",
        ]
    );
    game.play("resupply draf").told("for want of a secure hold on Herat and Kandahar");
    assert_eq!((game.state().progress, game.state().fatigue, game.state().reshuffles), (1, 4, 1));
}

#[test]
fn the_forecast_foretells_each_ending() {
    for (more, ending) in [
        ("progress: 2", "progress"),
        ("reshuffles: 6", "exhaustion"),
        ("fatigue: 8; kushka: sunni", "fatigue"),
    ] {
        let mut game = Game::soviets(&format!("{CITIES}; {more}"));
        let told = forecast(&game);
        assert_eq!(game.play("resupply 3 draf").result().map(|(_, reason)| reason), Some(ending));
        assert!(told.contains(&game.state().ending.as_ref().unwrap().text), "{told}");
        assert_eq!(forecast(&game), "");
    }
}

#[test]
fn the_outlook_shares_out_the_hand_as_well_as_can_be() {
    let map = "kabul: draf; gardez: sunni, artillery, lashkar; hand: sunni, 2 shia";
    let mut game = Game::insurgents(map);
    game.play("essential discard shia; move all from gardez to kabul");
    let told = outlook(&game, Side::Insurgent);
    assert!(told.contains("Insurgents reach 5 and the Soviets reach 0"), "{told}");
    assert!(told.ends_with("The Insurgents are very likely to win."), "{told}");
    assert!(outlook(&game, Side::Soviet).contains("Insurgents probably reach"));
}

#[test]
fn the_favourite_of_a_bot_battle_mostly_wins_it_and_nothing_hidden_is_told() {
    let (rules, mut called, mut right) = (battery::standard::<BearTrap>(), 0, 0);
    let setup = Setup { scenario: "short".to_owned(), ..setup(Side::Soviet) };
    for seed in 0..12 {
        let mut game = Playout::<BearTrap>::start(rules.clone(), &setup, seed).unwrap();
        let mut favourite = None;
        while let Some(seat) = game.to_move() {
            let battle = game.position.state.battle.as_ref();
            if battle.is_some_and(|battle| battle.commits.len() == 1 && battle.defender_screened) {
                let redealt = battery::redeal(&game, Some(seat), &mut game.rng.clone());
                let [told, otherwise] = [&game.secrets, &redealt].map(|secrets| {
                    let view = game.position.view(seat, secrets);
                    [view.state.forecast(view.known), view.state.battle_outlook(view.known)].concat()
                });
                assert_eq!(told, otherwise);
                let named = |side: &Side| told[told.len() - 1].starts_with(&format!("The {side} are "));
                favourite = Side::BOTH.into_iter().find(named);
            }
            let intent = BearTrap::forced(game.view(seat));
            let intent = intent.unwrap_or_else(|| game.decide(seat, BearTrap::ABOUT.styles[0]).unwrap());
            game.act(seat, &intent).unwrap();
            match game.position.state.battle.as_ref().map(|battle| battle.phase) {
                Some(Phase::Lost(loser)) => favourite.take().into_iter().for_each(|side| {
                    (called, right) = (called + 1, right + u32::from(side != loser));
                }),
                None => favourite = None,
                Some(_) => {}
            }
        }
    }
    assert!(called >= 20 && 10 * right >= 8 * called, "{right} of {called}");
}

#[test]
fn an_action_that_loses_on_the_spot_is_known_and_never_an_example() {
    let map = "kabul: 3 draf; herat: draf; kandahar: draf; progress: 2; insurgent-deck: 2; hand: 2 sunni";
    let game = Game::insurgents(map);
    assert_eq!([loss(&game, "resupply sunni"), loss(&game, "urgent")], [Some("progress"), None]);
    let Playout { position, secrets, .. } = &game.playout;
    let offers = |examples: Vec<String>| examples.iter().any(|example| example.starts_with("resupply"));
    assert!(offers(BearTrap::prompt(game.view()).examples));
    assert!(!offers(peril::safe_prompt(position, secrets, Side::Insurgent.seat()).examples));
    assert_eq!(loss(&Game::soviets(&format!("{CITIES}; progress: 2")), "resupply 3 draf"), None, "it wins");
}

#[test]
fn a_pass_that_gives_up_the_capital_loses_however_the_defeat_is_taken() {
    let mut game = Game::insurgents("kabul: 3 draf; gardez: sunni; hand: 3 draf, 2 sunni");
    game.play("urgent; move sunni from gardez to kabul; commit sunni");
    assert_eq!([loss(&game, "pass"), loss(&game, "commit draf")], [Some("kabul"), None]);
}
