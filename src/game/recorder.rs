//! Recording the playthroughs of a new release.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Write;
use std::path::Path;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::playthrough::{self, Playthrough, RETIRE, Witness};
use super::{Demand, Playout, Refusal, Seat, Standing, Version};

/// How often a decision is left to chance rather than the bot, by turns.
const WHIMS: [f64; 4] = [0.0, 0.1, 0.3, 0.8];

/// Plays each set-up (the lines of a head, after the version) in turn, and writes its first game and then any
/// that reaches a new landmark. The folder is `FOGPOST_RECORD`, and must hold the rulesets. No file is replaced.
pub fn record<T: Witness>(setups: &[String]) {
    let folder = std::env::var("FOGPOST_RECORD").expect("FOGPOST_RECORD names the folder");
    let mut missed = BTreeSet::from_iter(T::landmarks(&super::battery::standard::<T>(), Version::LATEST));
    for (seed, setup) in setups.iter().cycle().enumerate().take(5000) {
        let path = Path::new(&folder).join(format!("{}-{seed:04}.txt", T::ABOUT.id));
        let detail = if seed == 0 { "text" } else { "digest" };
        let head = format!(
            "title: {}\nrules: {}\n{setup}\ndetail: {detail}\n\n",
            T::ABOUT.id,
            Version::LATEST.number()
        );
        let mut game = Playthrough { path, text: head.clone() };
        let playout = Playout::<T>::start(game.rules::<T>().into(), &game.setup::<T>(), seed as u64).unwrap();
        game.text += &play(playout, WHIMS[(seed + seed / setups.len()) % WHIMS.len()]).unwrap();
        let reached = game.landmarks();
        if missed.extract_if(.., |landmark| reached.contains(landmark)).count() > 0 || seed < setups.len() {
            writeln!(File::create_new(&game.path).unwrap(), "{head}{}", game.transcribe::<T>().join("\n"))
                .unwrap();
        } else if missed.is_empty() {
            return;
        }
    }
    panic!("no game reached {missed:?}");
}

/// The inputs of one game, and its ending.
fn play<T: Witness>(mut game: Playout<T>, whim: f64) -> Result<String, Refusal> {
    let mut text = String::new();
    loop {
        let seat = match game.position.standing() {
            Standing::Waiting(seat) => seat,
            Standing::Over(outcome) => return Ok(text + outcome.reason),
        };
        let id = T::ABOUT.seat(seat).id;
        if T::ABOUT.seats.len() > 2 && game.rng.random_bool(whim / 40.0) {
            playthrough::retire(&mut game.position, &game.secrets, seat)?;
            text += &format!("{id} | | {RETIRE} | |\n");
            continue;
        }
        let intent = choose(&mut game, seat, whim)?;
        let view = game.position.view(seat, &game.secrets);
        let typed = (view.known.table.undetermined() != Some(seat)).then(|| T::spelling(view, &intent));
        let (plan, cut) = (T::plan(view, &intent, &mut game.rng)?, game.rng.random());
        let logged = view.state.write_action(&plan.action);
        let applied = game.position.apply(seat, &plan.action, Some(playthrough::cut(cut)), false)?;
        game.secrets.meet(&game.position.table, &applied.demands, &plan.secrets, &mut game.rng)?;
        let made = applied.demands.iter().flat_map(Demand::made);
        let values = made.filter_map(|&token| game.secrets.value(&game.position.table, token));
        let values: String = values.map(|value| format!(" {}", value.0)).collect();
        let cut = if applied.used_chance { format!(" {cut}") } else { String::new() };
        text += &format!("{id} | {} | {logged} |{cut} |{values}\n", typed.unwrap_or_default());
    }
}

/// A whim picks the verb first, so that rare verbs are as likely as any.
fn choose<T: Witness>(game: &mut Playout<T>, seat: Seat, whim: f64) -> Result<T::Intent, Refusal> {
    let view = game.position.view(seat, &game.secrets);
    if let Some(forced) = T::forced(view) {
        return Ok(forced);
    } else if !game.rng.random_bool(whim) {
        return game.decide(seat, T::ABOUT.styles[0]);
    }
    let intents = T::intents(view);
    let verb = |intent: &T::Intent| T::notation(view, intent).split(' ').next().map(str::to_owned);
    let alike = intents.chunk_by(|a, b| verb(a) == verb(b)).choose(&mut game.rng);
    Ok(alike.and_then(|alike| alike.choose(&mut game.rng)).expect("some action is legal").clone())
}
