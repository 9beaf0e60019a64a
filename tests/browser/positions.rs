//! Prints the choices at seeded positions of each title, a JSON object a line, for `reach.test.js`.

use std::collections::HashSet;

use fogpost::{Choice, Error, Pick, Practice};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

/// A title, a scenario, and how many games of it are played.
const GAMES: [(&str, &str, u64); 3] =
    [("bear-trap", "short", 5), ("bear-trap", "standard", 1), ("hammer-and-sickle", "southern-front", 100)];
/// Of the positions with more choices than this, one in [`SPARSELY`] is printed.
const MANY: usize = 300;
const SPARSELY: u32 = 12;
/// From this seed on the bot plays alone, and only a question not yet met is printed. A Claim seldom moves.
const SAMPLED: u64 = 5;

fn main() -> Result<(), Error> {
    for (title, scenario, games) in GAMES {
        let mut verbs = HashSet::new();
        for seed in 0..games {
            let version = if seed % 3 == 2 { 1 } else { 2 };
            let mut game =
                Practice::builder(title).scenario(scenario).rules_version(version).seed(seed).start()?;
            let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
            while let Some(decision) = game.decision() {
                let is_new = verbs.insert(decision.actions[0].split(' ').next().map(str::to_owned));
                if is_new
                    || seed < SAMPLED && (decision.choices.len() <= MANY || rng.random_ratio(1, SPARSELY))
                {
                    let choices: Vec<_> = decision.choices.iter().map(plain).collect();
                    println!("{}", json!({ "title": title, "seed": seed, "choices": choices }));
                }
                // The bot leaves some cards and orders unused, which chance does not.
                match decision.actions.choose(&mut rng).filter(|_| seed < SAMPLED && rng.random_ratio(1, 3)) {
                    Some(action) => game.play(action)?,
                    None => game.play_bot()?,
                };
            }
        }
    }
    Ok(())
}

/// As `fogpost actions --json --picks` has it.
fn plain(choice: &Choice) -> Value {
    let pick = |pick: &Pick| match pick {
        Pick::Verb(verb) => json!({ "verb": verb }),
        Pick::From(area) => json!({ "from": area }),
        Pick::Pieces(labels) => json!({ "pieces": labels }),
        Pick::Area(area) => json!({ "area": area }),
        Pick::Cards(names) => json!({ "cards": names }),
        Pick::Option(words) => json!({ "option": words }),
        other => unimplemented!("{other:?}"),
    };
    json!({ "do": choice.action, "picks": choice.picks.iter().map(pick).collect::<Vec<_>>() })
}
