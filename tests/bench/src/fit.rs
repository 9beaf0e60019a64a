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
/// How often a decision is any of the candidates, so that the judge has seen where they lead.
const WANDERING: f64 = 0.04;
/// How often a seat plays in another of the title's styles.
const ECCENTRICITY: f64 = 0.1;
/// The effort of the searches, and how many games begin at each position that they find.
const NODES: usize = 500;
const BRANCHES: u64 = 3;

struct Game {
    /// The features as each turn begins.
    turns: Vec<Vec<f32>>,
    ending: Vec<f32>,
}

/// One pass over some games.
struct Pass<'a> {
    games: &'a [Game],
    step: f32,
    /// How much of a position's target is the next one's, rather than the judge's opinion of it.
    lambda: f32,
}

pub fn print(judge: &str) {
    match judge {
        "bear-trap" => println!("{}", fit::<BearTrap>(30_000, 300)),
        "hammer-and-sickle" => println!("{}", fit::<HammerSickle>(20_000, 0)),
        "hammer-and-sickle-deep" => println!("{}", fit_deep::<HammerSickle>(30_000, 7_000)),
        _ => eprintln!("The judges are bear-trap, hammer-and-sickle and hammer-and-sickle-deep."),
    }
}

fn starts<T: Title>(from: u64, count: u64) -> impl ParallelIterator<Item = Playout<T>> {
    let rules: Arc<T::Rules> = Arc::new(ruleset::from_yaml(T::ABOUT.standard_rules).unwrap());
    (FIRST_SEED + from..FIRST_SEED + from + count).into_par_iter().map(move |seed| start(&rules, seed))
}

pub fn fit<T: Title>(plain: u64, searched: u64) -> String {
    let mut games: Vec<_> = starts::<T>(0, plain).map(|game| play(game, Depth::Usual, false)).collect();
    let unseen = games.split_off(games.len() * 19 / 20);
    games.par_extend(starts::<T>(plain, searched).flat_map_iter(branches));
    let steps = [0.004, 0.004, 0.003, 0.002, 0.001, 0.0005, 0.0002, 0.0001];
    train(48, &steps.map(|step| Pass { games: &games, step, lambda: 0.75 }), &unseen)
}

/// A deep judge learns the game from plain bots, and then how it goes between searching ones.
pub fn fit_deep<T: Title>(plain: u64, searched: u64) -> String {
    let games = |from, count, searches| -> Vec<_> {
        starts::<T>(from, count).map(|it| play(it, Depth::Deep, searches)).collect()
    };
    let (first, mut later) = (games(0, plain, false), games(plain, searched, true));
    let unseen = later.split_off(later.len() * 11 / 12);
    let pass = |games| move |step| Pass { games, step, lambda: 0.4 };
    let polishing = [0.002, 0.002, 0.001, 0.001, 0.0005, 0.0002, 0.0001].map(pass(&later));
    train(40, &Vec::from_iter([0.003, 0.002, 0.001].map(pass(&first)).into_iter().chain(polishing)), &unseen)
}

fn train(hidden: usize, passes: &[Pass<'_>], unseen: &[Game]) -> String {
    let mut rng = Rng::seed_from_u64(0);
    let mut layer = |inputs: usize, outputs| {
        let reach = (1.0 / inputs as f32).sqrt();
        Layer((0..=inputs).map(|_| (0..outputs).map(|_| rng.random_range(-reach..reach)).collect()).collect())
    };
    let mut judge = Judge {
        hidden: layer(unseen[0].turns[0].len(), hidden),
        output: layer(hidden, unseen[0].ending.len()),
    };
    for (number, &Pass { games, step, lambda }) in passes.iter().enumerate() {
        // The judge has no opinion yet.
        let lambda = if number == 0 { 1.0 } else { lambda };
        let mut lessons: Vec<_> =
            games.par_iter().flat_map_iter(|game| lessons(&judge, game, lambda)).collect();
        lessons.shuffle(&mut rng);
        lessons.iter().for_each(|(features, target)| learn(&mut judge, features, target, step));
        eprintln!("Cross-entropy on games held out: {:.4}", surprise(&judge, unseen));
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
            games.extend(
                (0..BRANCHES)
                    .map(|_| play(Playout { rng: rng.fork(), ..trunk.clone() }, Depth::Usual, false)),
            );
        }
        let view = trunk.view(seat);
        let intent = T::forced(view).unwrap_or_else(|| search::choose(view, Depth::Usual, NODES, &mut rng));
        trunk.act(seat, &intent).unwrap();
    }
    games
}

/// A game for the judge of this depth.
fn play<T: Title>(mut game: Playout<T>, depth: Depth, searches: bool) -> Game {
    let (mut rng, usual) = (game.rng.fork(), game.position.state.searchable().unwrap().expected_style());
    let style =
        |_| *T::ABOUT.styles.choose(&mut rng).filter(|_| rng.random_bool(ECCENTRICITY)).unwrap_or(&usual);
    let styles: Vec<_> = T::ABOUT.all_seats().map(style).collect();
    let (mut turns, mut turn) = (Vec::new(), 0);
    while let Some(seat) = game.to_move() {
        let (view, position) = (game.view(seat), &game.position);
        let title = position.state.searchable().unwrap();
        if std::mem::replace(&mut turn, position.state.turn()) < turn {
            turns.push(title.features(position.known(SeatSet::ALL, &game.secrets), depth));
        }
        let intent = T::forced(view).unwrap_or_else(|| match rng.random_bool(WANDERING) {
            true => title.candidates(seat, view.known, depth, &mut rng).choose(&mut rng).unwrap().clone(),
            false if searches => search::choose(view, Depth::Usual, NODES, &mut rng),
            false => T::bot(view, styles[seat.index()], &mut rng),
        });
        game.act(seat, &intent).unwrap();
    }
    Game { turns, ending: search::chances(&game.position, &game.secrets, depth) }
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
