//! The bot in whole games and in set positions.

use std::sync::Arc;

use super::STYLES;
use super::weights::SPRINT;
use crate::game::simulate::{self, Totals};
use crate::game::{Setup, Style, Title, battery, ruleset};
use crate::titles::bear_trap::tests::harness::{Game, PINNED, edited, pinned, setup};
use crate::titles::bear_trap::{BearTrap, Intent, Kind, Plain, Rules, Side};

/// Other numbers, another capital, a highway with many loops, and effects that the other side usually has.
const ODD: &str = "
kinds:
  spetsnaz: {blocks: 0}
  draf: {cards: []}
  infantry: {impact: {fortified: ~}}
  lashkar: {blocks: 30, impact: {ambush: ~, fire-support: 1}}
  stronghold: {cards: [sunni], challengeable: true}
cards: {hand: 3, strategy-per-reshuffle: 4}
activations: {urgent: {blocks: 3}, major: {discards: 4, areas: 2}}
movement:
  points: [{from-blocks: 1, points: 0}, {from-blocks: 2, points: 7}]
  air-bridge: 1
  no-mountains: [armor, lashkar]
  overrun: {odds: 2, with-lashkar: 1}
resupply: {draw: 8, soviet-block: 0, levy: 2, mujahideen: 0}
victory: {capital: herat, fatigue: 20}
strategy:
  soviet: {troop-surge: {effects: [{discard: 3}, {draw: 9}]}}
  insurgent:
    convoy-raid: {effects: [{airlift: {blocks: 9, kinds: [lashkar, shia], range: 9}}]}
    tehran-eight: {effects: [{place: {blocks: 2, kinds: [shia, insurgent-rumour], in: [{near-city: 1}, friendly]}}]}
map:
  highways:
    - [turkestan, termez, mazar, salang, kabul, ghazni, muqur, qalat, kandahar, helmand, delaram, farah, shindand]
    - [kushka, herat, shindand, farsi, taywara, daykundi, nawur, ghazni]
    - [farsi, delaram, kajaki, taywara]
    - [kajaki, tarinkot, daykundi]
  roads: [[kabul, jalalabad, peshawar]]
scenarios: {standard: {strategy-cards: 4}}
";

fn games(rules: &Arc<Rules>, scenario: &str, styles: [Style; 2], count: u64) -> Totals {
    let setup = Setup { scenario: scenario.to_owned(), ..setup(Side::Soviet) };
    simulate::run::<BearTrap>(rules, &setup, &styles, 0..count, &|| {})
        .unwrap_or_else(|why| panic!("{styles:?}: {why}"))
}

fn wins(totals: &Totals, side: Side) -> u64 {
    totals.wins.get(&Some(side.seat())).copied().unwrap_or(0)
}

/// Lets the bot take every decision of both sides to the end of the turn, and returns those of the active side.
fn play_turn(game: &mut Game) -> Vec<Intent> {
    let (turn, active, mut taken) = (game.state().turn, game.state().active, Vec::new());
    while let Some(seat) = game.playout.to_move().filter(|_| game.state().turn == turn) {
        let intent =
            BearTrap::forced(game.view()).map_or_else(|| game.playout.decide(seat, STYLES[0]), Ok).unwrap();
        game.story.extend(game.playout.act(seat, &intent).unwrap().lines);
        taken.extend((seat == active.seat()).then_some(intent));
    }
    taken
}

fn choice(game: &mut Game) -> Intent {
    game.playout.decide(game.asked().seat(), STYLES[0]).unwrap()
}

#[test]
fn it_beats_random_play_from_either_side() {
    let rules = battery::standard::<BearTrap>();
    for scenario in ["standard", "short"] {
        for side in Side::BOTH {
            let totals = games(
                &rules,
                scenario,
                side.pick([STYLES[0], Style::RANDOM], [Style::RANDOM, STYLES[0]]),
                30,
            );
            assert!(wins(&totals, side) >= 27, "{scenario}, {side}: {:?}", totals.endings);
        }
    }
}

/// Looser than the figures in `docs/balance.md`, which take ten times the games.
#[test]
fn both_scenarios_are_close_and_take_few_files() {
    let rules = battery::standard::<BearTrap>();
    for scenario in ["standard", "short"] {
        let totals = games(&rules, scenario, [STYLES[0]; 2], 100);
        assert!(Side::BOTH.iter().all(|&side| wins(&totals, side) >= 30), "{scenario}: {:?}", totals.endings);
        assert!(["kabul", "fatigue", "progress"].iter().all(|ending| totals.endings.contains_key(ending)));
        let (files, empty): (u64, u64) =
            (totals.handoffs.values().sum(), totals.empty_handoffs.values().sum());
        assert!(10 * files <= 26 * totals.turns && 100 * empty <= 12 * files, "{scenario}: {totals:?}");
    }
}

#[test]
fn the_sprint_breaks_the_first_releases_short_scenario_and_not_todays() {
    let first = Arc::new(ruleset::from_json(BearTrap::EARLIER_RULES[0].1).unwrap());
    let [then, now] = [first, battery::standard::<BearTrap>()]
        .map(|rules| wins(&games(&rules, "short", [SPRINT, STYLES[0]], 40), Side::Soviet));
    assert!(then >= 24 && now < 14, "{then} and {now} of 40");
}

#[test]
fn every_style_finishes_its_games_legally_on_any_ruleset() {
    for rules in [battery::standard::<BearTrap>(), Arc::new(edited(&[PINNED, ODD]).unwrap())] {
        for &style in STYLES {
            for styles in
                [[style, STYLES[0]], [STYLES[0], style], [style, Style::RANDOM], [Style::RANDOM, style]]
            {
                assert_eq!(games(&rules, "standard", styles, 3).endings.values().sum::<u64>(), 3);
            }
        }
    }
}

#[test]
fn it_reinforces_a_threatened_capital() {
    let mut game = Game::soviets(
        "kabul: draf; turkestan: infantry, armor; gardez: 2 sunni, shia; \
         hand: 2 infantry, 2 armor, 2 draf, 3 sunni, 2 shia",
    );
    play_turn(&mut game);
    assert!(game.at("kabul").contains("armor") && game.at("kabul").contains("infantry"), "{:?}", game.story);
}

#[test]
fn it_storms_a_weak_capital_only_with_the_cards_for_it() {
    let map = "kabul: 2 draf; gardez: 3 sunni; hand: 2 draf";
    let mut armed = Game::insurgents(&format!("{map}, 4 sunni, lashkar"));
    play_turn(&mut armed);
    assert_eq!(armed.result(), Some((Some(Side::Insurgent), "kabul")));
    let mut unarmed = Game::insurgents(&format!("{map}, 5 lashkar"));
    play_turn(&mut unarmed);
    assert!(!unarmed.story.join("\n").contains("attack"), "{:?}", unarmed.story);
}

const CITIES: &str = "kabul: 3 draf; herat: 2 draf; kandahar: 2 draf; progress: 2; soviet-deck: 2";

#[test]
fn the_soviets_reshuffle_when_that_wins_and_not_while_the_highway_is_cut() {
    let mut clear = Game::soviets(&format!("{CITIES}; hand: 6 draf"));
    play_turn(&mut clear);
    assert_eq!(clear.result(), Some((Some(Side::Soviet), "progress")));
    let mut cut = Game::soviets(&format!("{CITIES}; muqur: sunni; delaram: sunni; hand: 6 draf, 3 sunni"));
    assert!(!matches!(choice(&mut cut), Intent::Resupply(_)));
}

#[test]
fn the_insurgents_cut_the_highway_before_a_winning_reshuffle() {
    let mut game = Game::insurgents(&format!("{CITIES}; nawur: sunni; farsi: shia; hand: 6 draf, 4 sunni"));
    play_turn(&mut game);
    assert!(!game.state().insecure_cities().is_empty(), "{:?}", game.story);
}

#[test]
fn it_challenges_an_empty_hand_and_reacts_to_a_strike() {
    let mut battle = Game::soviets("kabul: infantry; gardez: lashkar; hand: infantry, defectors");
    battle.play("urgent; move infantry from kabul to gardez; commit infantry");
    assert!(matches!(choice(&mut battle), Intent::Challenge { defector: true, .. }));
    let mut strike = Game::soviets("kabul: draf; gardez: 2 sunni; hand: air-strikes, cia-intervention");
    strike.play("play air-strikes; target gardez");
    assert!(matches!(choice(&mut strike), Intent::React(_)));
}

#[test]
fn neither_a_waiver_nor_silence_proves_its_hand() {
    let waivers = |card: &str| {
        let waives = |&seed: &u64| {
            let sketch =
                format!("kabul: fortified infantry; gardez: 3 lashkar; hand: 8 lashkar, 2 infantry, {card}");
            let mut game = Game::seeded(seed, Side::Insurgent, &sketch);
            game.play("essential discard lashkar; move 3 lashkar from gardez to kabul; commit lashkar");
            choice(&mut game) == Intent::Plain(Plain::Waive)
        };
        (0..60).filter(waives).count()
    };
    let (without, with) = (waivers("draf"), waivers("khad"));
    assert!((35..58).contains(&without) && (1..20).contains(&with), "{without} and {with} of 60");
}

#[test]
fn the_order_of_a_levy_does_not_betray_its_rumours() {
    let first = |seed| {
        let game = Game::start(pinned(), &setup(Side::Soviet), seed);
        let mut game = game.staged(Side::Insurgent, "kabul: 3 draf; hand: 2 lashkar");
        let bought = play_turn(&mut game).into_iter();
        bought.filter_map(|intent| if let Intent::Buy(kind, _) = intent { Some(kind) } else { None }).next()
    };
    let kinds: Vec<_> = (0..20).map(first).collect();
    assert!(
        kinds.contains(&Some(Kind::Lashkar)) && kinds.contains(&Some(Kind::InsurgentRumour)),
        "{kinds:?}"
    );
}

/// A win by progress comes at a reshuffle, before the track counts it, so `simulate` alone cannot tell this.
#[test]
#[ignore = "nightly"]
fn nightly_under_one_game_in_fifty_ends_before_a_reshuffle() {
    let rules = battery::standard::<BearTrap>();
    for (name, scenario) in &rules.scenarios {
        let setup = Setup { scenario: name.clone(), ..setup(Side::Soviet) };
        let unmoved = ("Reshuffles".to_owned(), scenario.numbers.reshuffles.into());
        let is_early = |&seed: &u64| {
            let game =
                simulate::run::<BearTrap>(&rules, &setup, &[STYLES[0]; 2], seed..seed + 1, &|| {}).unwrap();
            game.tracks.contains_key(&unmoved) && !game.endings.contains_key("progress")
        };
        let early = (0..1000).filter(is_early).count();
        println!("{name}: {early} of 1,000");
        assert!(early < 20);
    }
}
