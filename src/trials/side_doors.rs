//! Nothing public varies with a hidden value.
//!
//! A game's *twin* has the same public history and other hidden values. If a log could only have come from one
//! of the two, it tells them apart.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::mem::discriminant;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::script::{Line, Script};
use crate::bear_trap::{BearTrap, Intent};
use crate::game::{Demand, Rng, Secrets, Style, Title, Token, Value, words};
use crate::hammer_sickle::HammerSickle;
use crate::log::Log;

/// Changes one secret choice or shuffle at a time, and keeps each change that leaves every demand met.
fn twin<T: Title>(script: &Script<T>, rng: &mut Rng) -> Secrets {
    let table = &script.now.position.table;
    let demands: Vec<_> = script.lines.iter().flat_map(|line| line.demands.clone()).collect();
    let mut world = script.now.secrets.clone();
    for (at, demand) in demands.iter().enumerate().cycle().take(12 * demands.len()) {
        let value = |token| world.value(table, token).unwrap();
        let changes: Vec<_> = match demand {
            Demand::Fresh(token) => vec![(*token, Value(rng.random_range(0..16)))],
            Demand::Mix { width, new, .. } => {
                let rows = new.chunks(*width).sample(rng, 2);
                let swap = |(&a, &b)| [(a, value(b)), (b, value(a))];
                rows[0].iter().zip(rows[1]).flat_map(swap).collect()
            }
            _ => continue,
        };
        let mut changed = world.clone();
        changes.into_iter().for_each(|(token, value)| changed.set(token, value));
        // Each later shuffle moves the rows as it did before.
        for later in &demands[at + 1..] {
            let Demand::Mix { width, old, new } = later else { continue };
            let mut sources: Vec<_> = old.chunks(*width).collect();
            for row in new.chunks(*width) {
                let same = |source: &&[Token]| source.iter().zip(row).all(|(&a, &b)| value(a) == value(b));
                let source = sources.swap_remove(sources.iter().position(same).unwrap());
                source.iter().zip(row).for_each(|(&a, &b)| changed.set(b, changed.value(table, a).unwrap()));
            }
        }
        if changed.check(table, &demands[at..]).is_ok() {
            world = changed;
        }
    }
    world
}

/// An entry with its random bytes blanked, and the length of each proof.
fn shapes(log: &Log) -> Vec<String> {
    let random = ["prev", "tokens", "sealed", "proofs", "sig"];
    let field = |(key, value): (Cow<str>, Cow<str>)| {
        format!(
            "{key}: {}",
            if random.contains(&&*key) { value.len().to_string() } else { value.into_owned() }
        )
    };
    let fields = log.documents().skip(log.invitation().seats.len()).flat_map(|it| it.fields().0);
    let proofs = log.moves().iter().flat_map(|entry| &entry.proofs).map(|proof| proof.len().to_string());
    fields.map(field).chain(proofs).collect()
}

/// Twins are signed. Their logs differ only in bytes that never repeat, within a log or between them.
fn twins_sign_alike<T: Title>(script: &Script<T>) {
    let worlds = [script.now.secrets.clone(), twin(script, &mut Rng::seed_from_u64(0))];
    let differs = |line: &&Line<T>| script.values(line, &worlds[0]) != script.values(line, &worlds[1]);
    assert!(script.lines.iter().filter(differs).count() >= 2, "the twin is too like the game");
    let logs = worlds.map(|world| script.signed(&world).log().clone());
    assert_eq!(shapes(&logs[0]), shapes(&logs[1]));
    let mut seen = HashSet::new();
    for entry in logs.iter().flat_map(Log::moves) {
        let tokens = entry.tokens.iter().map(|token| &token.0[..]);
        let rest = entry.proofs.iter().chain([&entry.sealed]).flat_map(|bytes| bytes.chunks_exact(16));
        assert!(tokens.chain(rest).all(|bytes| seen.insert(bytes)), "entry {} repeats bytes", entry.entry);
    }
}

/// An action's words in order of the alphabet, without its tokens' numbers.
fn outline(action: &str) -> Vec<&str> {
    let tokenless = |word| match str::split_once(word, '=') {
        Some((token, shown)) if words::token(token).is_some() => shown,
        _ if words::token(word).is_some() => "",
        _ => word,
    };
    let mut words: Vec<_> = action.split(' ').map(tokenless).collect();
    words.sort_unstable();
    words
}

/// An honest client that held the twin's values could have written every action, down to its choice of tokens.
/// `adapt` makes a decision that the twin's client lists as like the real one as it can be.
fn a_twin_could_have_played_alike<T: Title>(
    script: &Script<T>,
    rng: &mut Rng,
    adapt: fn(T::Intent, &T::Intent) -> T::Intent,
) {
    let twin = twin(script, rng);
    for line in &script.lines {
        let view = line.before.position.view(line.seat, &twin);
        let mut write =
            |intent: &T::Intent| Some(view.state.write_action(&T::plan(view, intent, rng).ok()?.action));
        let listed = T::intents(view).into_iter().filter(|it| discriminant(it) == discriminant(&line.intent));
        let mut alike: Vec<_> = listed.map(|intent| adapt(intent, &line.intent)).collect();
        alike.dedup();
        alike.retain(|intent| write(intent).is_some_and(|action| outline(&action) == outline(&line.action)));
        let found =
            alike.iter().cycle().take(50_000).any(|intent| write(intent).as_ref() == Some(&line.action));
        assert!(found, "`{}` tells the game from its twin", line.action);
    }
}

/// The real order for the twin's blocks. A client does not list a discard that they do not need, but it takes one.
fn same_order(listed: Intent, real: &Intent) -> Intent {
    let (Intent::Move(theirs), Intent::Move(mut order)) = (&listed, real.clone()) else { return listed };
    order.group = theirs.group;
    Intent::Move(order)
}

#[test]
fn twin_games_of_bear_trap_leave_logs_alike() {
    twins_sign_alike(&Script::<BearTrap>::play("standard", Style::RANDOM, 0, 80));
}

#[test]
fn twin_games_of_hammer_and_sickle_leave_logs_alike() {
    // Every choice is shown in the end, so the games stop while some are sealed.
    for (scenario, most) in [("don-republic", 7), ("southern-front", 24)] {
        twins_sign_alike(&Script::<HammerSickle>::play(scenario, HammerSickle::ABOUT.styles[0], 0, most));
    }
}

#[test]
fn no_action_tells_a_game_from_its_twin() {
    for seed in 0..6 {
        let (rng, most) = (&mut Rng::seed_from_u64(seed), 60 + 20 * seed as usize);
        let scenario = ["standard", "short"][seed as usize % 2];
        a_twin_could_have_played_alike(
            &Script::<BearTrap>::play(scenario, Style::RANDOM, seed, most),
            rng,
            same_order,
        );
        a_twin_could_have_played_alike(
            &Script::<HammerSickle>::play("southern-front", Style::RANDOM, seed, most),
            rng,
            |it, _| it,
        );
    }
}

#[test]
fn equal_tokens_are_chosen_uniformly() {
    let (mut rng, mut statistic, mut freedom) = (Rng::seed_from_u64(0), 0.0, 0.0);
    for line in &Script::<BearTrap>::play("standard", Style::RANDOM, 0, 100).lines {
        let view = line.before.view(line.seat);
        let intent = BearTrap::intents(view).choose(&mut rng).unwrap().clone();
        let mut counts = BTreeMap::new();
        for _ in 0..300 {
            let action = BearTrap::plan(view, &intent, &mut rng).unwrap().action;
            *counts.entry(view.state.write_action(&action)).or_insert(0.0) += 1.0;
        }
        let expected = 300.0 / counts.len() as f64;
        if expected >= 10.0 {
            statistic +=
                counts.values().map(|count: &f64| (count - expected).powi(2) / expected).sum::<f64>();
            freedom += counts.len() as f64 - 1.0;
        }
    }
    // Pearson's statistic, summed over the positions, against four standard deviations above its mean.
    assert!(
        freedom > 30.0 && statistic < freedom + 4.0 * f64::sqrt(2.0 * freedom),
        "{statistic} on {freedom}"
    );
}
