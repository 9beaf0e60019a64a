//! Nothing public varies with a hidden value.
//!
//! A game's *twin* has the same public history and other hidden values. If a log could only have come from one
//! of the two, it tells them apart. The battery compares twins on plain values; here they are signed.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::script::{Line, Script};
use crate::game::{Rng, Style, Title, battery};
use crate::log::Log;
use crate::titles::bear_trap::BearTrap;
use crate::titles::hammer_sickle::HammerSickle;

/// An entry with its random bytes blanked, and the length of each proof.
fn shapes(log: &Log) -> Vec<String> {
    let random = ["prev", "tokens", "sealed", "proofs", "lock", "sig"];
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
    let demands: Vec<_> = script.lines.iter().flat_map(|line| line.demands.clone()).collect();
    let (table, real) = (&script.now.position.table, &script.now.secrets);
    let worlds = [real.clone(), battery::twin(table, &demands, real, &mut Rng::seed_from_u64(0))];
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
