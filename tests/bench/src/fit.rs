//! Fits a title's judge to bot games, and prints it.
//!
//! A search seeks out the positions that its judge overrates, and plain bots seldom reach those. So some games
//! begin at positions from searched games, and each fit mends the faults of the one before.

use std::sync::Arc;

use fogpost::internals::game::ruleset::{self, Ruleset};
use fogpost::internals::game::search::{self, Depth, Judge, Layer};
use fogpost::internals::game::{Playout, Rng, Seat, SeatSet, Setup, Title, Version};
use fogpost::internals::titles::bear_trap::BearTrap;
use fogpost::internals::titles::hammer_sickle::HammerSickle;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

/// Far above the seeds that figures are measured on.
const FIRST_SEED: u64 = 1 << 40;
const HIDDEN: usize = 48;
/// How often a decision is any of the candidates, so that the judge has seen where they lead.
const WANDERING: f64 = 0.04;
/// How often a seat plays in another of the title's styles.
const ECCENTRICITY: f64 = 0.1;
/// The effort of the searches that find positions to begin at, and how many games begin at each.
const NODES: usize = 500;
const BRANCHES: u64 = 3;
/// The size of each pass's steps.
const PASSES: [f32; 8] = [0.004, 0.004, 0.003, 0.002, 0.001, 0.0005, 0.0002, 0.0001];
/// How much of a position's target is the next one's, rather than the judge's opinion of it.
const LAMBDA: f32 = 0.75;

struct Game {
    /// The features as each turn begins.
    turns: Vec<Vec<f32>>,
    ending: Vec<f32>,
}

pub fn print(title: &str) {
    match title {
        _ if title == BearTrap::ABOUT.id => println!("{}", fit::<BearTrap>(30_000, 300)),
        _ if title == HammerSickle::ABOUT.id => println!("{}", fit::<HammerSickle>(20_000, 0)),
        _ => eprintln!("{title} is no title that has a judge"),
    }
}

pub fn fit<T: Title>(plain: u64, searched: u64) -> String {
    let rules: Arc<T::Rules> = Arc::new(ruleset::from_yaml(T::ABOUT.standard_rules).unwrap());
    let seeds = |from, count| (FIRST_SEED + from..FIRST_SEED + from + count).into_par_iter();
    let mut games: Vec<_> = seeds(0, plain).map(|seed| play(start::<T>(&rules, seed))).collect();
    let (mut rng, unseen) = (Rng::seed_from_u64(0), games.split_off(games.len() * 19 / 20));
    games.par_extend(seeds(plain, searched).flat_map_iter(|seed| branches(start::<T>(&rules, seed))));
    let mut layer = |inputs: usize, outputs| {
        let reach = (1.0 / inputs as f32).sqrt();
        Layer((0..=inputs).map(|_| (0..outputs).map(|_| rng.random_range(-reach..reach)).collect()).collect())
    };
    let mut judge = Judge {
        hidden: layer(games[0].turns[0].len(), HIDDEN),
        output: layer(HIDDEN, games[0].ending.len()),
    };
    for (pass, step) in PASSES.into_iter().enumerate() {
        let lambda = if pass == 0 { 1.0 } else { LAMBDA };
        let mut lessons: Vec<_> =
            games.par_iter().flat_map_iter(|game| lessons(&judge, game, lambda)).collect();
        lessons.shuffle(&mut rng);
        lessons.iter().for_each(|(features, target)| learn(&mut judge, features, target, step));
        eprintln!("Cross-entropy on games held out: {:.4}", surprise(&judge, &unseen));
    }
    for weight in
        [&mut judge.hidden, &mut judge.output].into_iter().flat_map(|layer| layer.0.iter_mut().flatten())
    {
        *weight = (*weight * 1000.0).round() / 1000.0;
    }
    serde_json::to_string(&judge).unwrap().replace("],[", "],\n[")
}

fn start<T: Title>(rules: &Arc<T::Rules>, seed: u64) -> Playout<T> {
    let scenario = rules.scenarios().choose(&mut Rng::seed_from_u64(!seed)).unwrap().clone();
    let setup = Setup { scenario, host: Seat(0), solo: None, version: Version::LATEST };
    Playout::start(rules.clone(), &setup, seed).unwrap()
}

/// The games that begin at each turn of a searched one.
fn branches<T: Title>(mut trunk: Playout<T>) -> Vec<Game> {
    let (mut games, mut turn) = (Vec::new(), 0);
    let mut rng = trunk.rng.fork();
    while let Some(seat) = trunk.to_move() {
        if std::mem::replace(&mut turn, trunk.position.state.turn()) < turn {
            games.extend((0..BRANCHES).map(|_| play(Playout { rng: rng.fork(), ..trunk.clone() })));
        }
        let view = trunk.view(seat);
        let intent = T::forced(view).unwrap_or_else(|| search::choose(view, NODES, &mut rng));
        trunk.act(seat, &intent).unwrap();
    }
    games
}

fn play<T: Title>(mut game: Playout<T>) -> Game {
    let (mut rng, usual) = (game.rng.fork(), game.position.state.searchable().unwrap().expected_style());
    let style =
        |_| *T::ABOUT.styles.choose(&mut rng).filter(|_| rng.random_bool(ECCENTRICITY)).unwrap_or(&usual);
    let styles: Vec<_> = T::ABOUT.all_seats().map(style).collect();
    let (mut turns, mut turn) = (Vec::new(), 0);
    while let Some(seat) = game.to_move() {
        let (view, position) = (game.view(seat), &game.position);
        let title = position.state.searchable().unwrap();
        if std::mem::replace(&mut turn, position.state.turn()) < turn {
            turns.push(title.features(position.known(SeatSet::ALL, &game.secrets)));
        }
        let intent = T::forced(view).unwrap_or_else(|| match rng.random_bool(WANDERING) {
            true => {
                title.candidates(seat, view.known, Depth::Usual, &mut rng).choose(&mut rng).unwrap().clone()
            }
            false => T::bot(view, styles[seat.index()], &mut rng),
        });
        game.act(seat, &intent).unwrap();
    }
    Game { turns, ending: search::chances(&game.position, &game.secrets) }
}

/// Each position with its target, by temporal differences.
fn lessons<'a>(judge: &Judge, game: &'a Game, lambda: f32) -> Vec<(&'a [f32], Vec<f32>)> {
    let mut target = game.ending.clone();
    let lesson = |features: &'a Vec<f32>| {
        let blend = target
            .iter()
            .zip(judge.chances(features))
            .map(|(later, now)| lambda * later + (1.0 - lambda) * now);
        let earlier = blend.collect();
        (&features[..], std::mem::replace(&mut target, earlier))
    };
    game.turns.iter().rev().map(lesson).collect()
}

/// One step of gradient descent on the cross-entropy.
fn learn(judge: &mut Judge, features: &[f32], target: &[f32], step: f32) {
    let noticed = judge.notice(features);
    let errors: Vec<_> = judge.conclude(&noticed).iter().zip(target).map(|(is, ought)| is - ought).collect();
    let blame = |(&active, weights): (&f32, &Vec<f32>)| {
        if active > 0.0 {
            weights.iter().zip(&errors).map(|(weight, error)| weight * error).sum()
        } else {
            0.0
        }
    };
    let blames: Vec<_> = noticed.iter().zip(&judge.output.0).map(blame).collect();
    for (layer, inputs, errors) in
        [(&mut judge.output, &noticed[..], &errors), (&mut judge.hidden, features, &blames)]
    {
        for (input, weights) in inputs.iter().chain([&1.0]).zip(&mut layer.0) {
            weights.iter_mut().zip(errors).for_each(|(weight, error)| *weight -= step * input * error);
        }
    }
}

fn surprise(judge: &Judge, games: &[Game]) -> f32 {
    let each = games.iter().flat_map(|game| {
        let foreseen = |features: &Vec<f32>| {
            judge.chances(features).iter().zip(&game.ending).map(|(a, b)| a * b).sum::<f32>()
        };
        game.turns.iter().map(move |features| -foreseen(features).ln())
    });
    each.clone().sum::<f32>() / each.count() as f32
}
