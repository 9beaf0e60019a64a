//! A small bot of your own against the built-in one: `cargo run --release --example custom_bot`.
//!
//! It plays the Insurgents, marches on Kabul, and fights to the last card.

use std::collections::{BTreeMap, VecDeque};

use fogpost::{Decision, Error, Practice, View};

/// How many borders lie between each area and Kabul.
fn distances(view: &View) -> BTreeMap<&str, i32> {
    let mut distances = BTreeMap::from([("kabul", 0)]);
    let mut queue = VecDeque::from(["kabul"]);
    while let Some(area) = queue.pop_front() {
        for next in &view.areas[area].neighbours {
            if !distances.contains_key(next.as_str()) {
                distances.insert(next, distances[area] + 1);
                queue.push_back(next);
            }
        }
    }
    distances
}

fn choose(decision: &Decision) -> Option<&String> {
    let distances = distances(&decision.view);
    let score = |action: &&String| {
        let words: Vec<_> = action.split(' ').collect();
        match words[..] {
            ["move", .., "from", from, "to", to] => 10 * (distances[from] - distances[to]),
            ["commit" | "challenge" | "buy" | "capture" | "react", ..] => 5,
            ["restricted" | "resupply", ..] if decision.view.hand.len() < 4 => 4,
            ["major", ..] => 3,
            ["end" | "keep" | "pass" | "allow" | "retreat" | "lose" | "resupply", ..] => 2,
            _ => 0,
        }
    };
    decision.actions.iter().max_by_key(score)
}

fn main() -> Result<(), Error> {
    for seed in 0..5 {
        let mut game = Practice::builder("bear-trap").scenario("short").seed(seed).start()?;
        while let Some(decision) = game.decision() {
            match choose(&decision).filter(|_| decision.seat == "insurgent") {
                Some(action) => game.play(action)?,
                None => game.play_bot()?,
            };
        }
        game.outcome().inspect(|outcome| println!("Game {seed}: {}", outcome.text));
    }
    Ok(())
}
