//! The tests that every title must pass, on seeded random playouts.

mod guessing;
mod leaky;
mod secrecy;

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

pub use self::secrecy::twin;
use super::simulate::MAX_ACTIONS;
use super::{Playout, Rng, Seat, SeatSet, Secrets, Setup, Style, Title, Token, Version, ruleset};

/// One position in this many gets the costly checks.
const SAMPLE: u32 = 150;
/// One game in this many gets twins, after up to so many actions. A late twin has little left to differ in.
const TWINNED: u64 = 40;
const TWIN_ACTIONS: usize = 300;
/// One game in this many is also redealt and searched, at three points.
const GUESSED: u64 = 100;
/// How many of a sampled position's listed intents are tried, when there are more.
const TRIED: usize = 120;

pub fn standard<T: Title>() -> Arc<T::Rules> {
    Arc::new(ruleset::from_yaml(T::ABOUT.standard_rules).expect("the standard ruleset loads"))
}

/// [`random_playouts`] under today's rules, but for a fifth of the seeds under each earlier version.
pub fn under_each_version<T: Title>(rules: &Arc<T::Rules>, setup: &Setup, seeds: std::ops::Range<u64>) {
    let (fifth, mut end) = ((seeds.end - seeds.start) / 5, seeds.end);
    for version in Version::ALL {
        let start = if version == Version::LATEST { seeds.start } else { end - fifth };
        random_playouts::<T>(rules, &Setup { version, ..setup.clone() }, start..end);
        end = start;
    }
}

/// Plays random games to their end, checking every action and a sample of the positions in depth.
pub fn random_playouts<T: Title>(rules: &Arc<T::Rules>, setup: &Setup, seeds: std::ops::Range<u64>) {
    seeds.into_par_iter().for_each(|seed| {
        let mut game = Playout::<T>::start(rules.clone(), setup, seed).expect("the game starts");
        let mut sampler = Rng::seed_from_u64(!seed);
        // A solitaire opponent reads nothing, so there is nobody to keep a secret from.
        if seed % TWINNED == 0 && setup.solo.is_none() {
            let most = Rng::seed_from_u64(seed).random_range(10..TWIN_ACTIONS);
            secrecy::check(game.clone(), most).unwrap_or_else(|leak| panic!("seed {seed}: {leak}"));
        }
        if seed % GUESSED == 1 && setup.solo.is_none() {
            guessing::check(game.clone(), &[(); 3].map(|()| Rng::seed_from_u64(seed).random_range(20..100)));
        }
        let mut actions = 0;
        while let Some(seat) = game.to_move() {
            actions += 1;
            assert!(actions <= MAX_ACTIONS, "seed {seed}: the game does not end");
            if sampler.random_ratio(1, SAMPLE) {
                listed_intents_are_accepted(&game, seat, seed, &mut sampler);
                mangled_actions_do_not_panic(&game, seat, &mut sampler);
            }
            let intent = T::forced(game.view(seat)).map_or_else(|| game.decide(seat, Style::RANDOM), Ok);
            let intent = intent.unwrap_or_else(|why| panic!("seed {seed}: dead end: {why}"));
            game.act(seat, &intent).unwrap_or_else(|why| panic!("seed {seed}: {intent:?}: {why}"));
            let conserved = game.position.state.conserved(game.position.known(SeatSet::ALL, &game.secrets));
            conserved.unwrap_or_else(|why| panic!("seed {seed}: after {intent:?}: {why}"));
        }
    });
}

fn listed_intents_are_accepted<T: Title>(game: &Playout<T>, seat: Seat, seed: u64, rng: &mut Rng) {
    let view = game.view(seat);
    let intents = T::intents(view);
    if let Some(forced) = T::forced(view) {
        assert_eq!(intents, [forced], "seed {seed}: a forced step is the only one listed");
    }
    let mut menus: Vec<_> = intents.iter().map(|intent| format!("{:?}", T::picks(view, intent))).collect();
    menus.sort();
    menus.dedup();
    assert_eq!(menus.len(), intents.len(), "seed {seed}: two intents have the same picks");
    let prompt = T::prompt(view);
    let asked = format!("{} {}", prompt.question, prompt.detail);
    assert!(!asked.contains('`'), "seed {seed}: the question is for typing: {asked}");
    assert!(prompt.question.split(' ').count() <= 24, "seed {seed}: the question is too long: {asked}");
    for example in prompt.examples {
        let parsed = T::parse(view, &example).unwrap_or_else(|why| panic!("seed {seed}: {example}: {why}"));
        assert!(intents.contains(&parsed[0]), "seed {seed}: the example {example} is not listed");
    }
    for intent in intents.sample(rng, TRIED) {
        let text = T::notation(view, intent);
        assert_eq!(T::parse(view, &text), Ok(vec![intent.clone()]), "seed {seed}: {text}");
        let plan = T::plan(view, intent, rng).unwrap_or_else(|why| panic!("seed {seed}: {text}: {why}"));
        let logged = view.state.write_action(&plan.action);
        assert_eq!(view.state.read_action(&logged).as_ref(), Ok(&plan.action), "seed {seed}: {logged}");
        let mut copy = Playout { narrate: true, ..game.clone() };
        copy.apply(seat, &plan).unwrap_or_else(|why| panic!("seed {seed}: {text}: {why}"));
    }
}

/// The same secrets, with new values for every token that `seat` does not own.
pub fn redeal<T: Title>(game: &Playout<T>, seat: Option<Seat>, rng: &mut Rng) -> Secrets {
    let table = &game.position.table;
    let mut secrets = game.secrets.clone();
    for token in (0..table.count() as u32).map(Token).filter(|&token| table.owner(token) != seat) {
        if let Some(&value) = table.possible(token).iter().collect::<Vec<_>>().choose(rng) {
            secrets.set(token, value);
        }
    }
    secrets
}

/// Splices legal actions into illegal ones. Whatever is still accepted must keep every piece.
fn mangled_actions_do_not_panic<T: Title>(game: &Playout<T>, seat: Seat, rng: &mut Rng) {
    let view = game.view(seat);
    let plans: Vec<_> =
        T::intents(view).sample(rng, 8).flat_map(|i| T::plan(view, i, &mut rng.clone())).collect();
    let texts: Vec<_> = plans.iter().map(|plan| view.state.write_action(&plan.action)).collect();
    let spare: Vec<_> = texts.iter().flat_map(|text| text.split(' ')).collect();
    for (plan, text) in plans.iter().zip(&texts).cycle().take(24) {
        let mut words: Vec<_> = text.split(' ').map(str::to_owned).collect();
        let at = rng.random_range(0..words.len());
        match rng.random_range(0..4) {
            0 => words.insert(at, words[at].clone()),
            1 => drop(words.remove(at)),
            2 => words[at] = spare.choose(rng).map(|word| (*word).to_owned()).unwrap_or_default(),
            _ => {
                let token = Token(rng.random_range(0..game.position.table.count() as u32 + 9));
                let rest = words[at].find('=').map_or("", |sign| &words[at][sign..]);
                words[at] = format!("{token}{rest}");
            }
        }
        let Ok(action) = view.state.read_action(&words.join(" ")) else { continue };
        let mut copy = Playout { narrate: true, ..game.clone() };
        if copy.apply(seat, &super::Plan { action, secrets: plan.secrets.clone() }).is_ok() {
            let kept = copy.position.state.conserved(copy.position.known(SeatSet::ALL, &copy.secrets));
            assert_eq!(kept, Ok(()), "after {words:?}");
        }
    }
}
