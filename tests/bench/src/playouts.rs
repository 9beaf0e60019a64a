//! How fast the bots play, on plain values.

use std::sync::Arc;

use fogpost::internals::game::ruleset::{self, Ruleset};
use fogpost::internals::game::search::Depth;
use fogpost::internals::game::{Playout, Seat, Setup, Style, Title, Version};
use fogpost::internals::titles::bear_trap::BearTrap;
use fogpost::internals::titles::hammer_sickle::HammerSickle;

use crate::commands::{Job, Program, succeeds};
use crate::row;
use crate::timing::{cpu_once, median};

pub fn measure(program: &Program, games: u64) {
    let (count, folder) = (10 * games, tempfile::tempdir().unwrap());
    let arguments = &["simulate", "--games", &count.to_string()];
    let [cost] = program.briefly().measure([Job { folder: folder.path(), arguments, after: &succeeds }]);
    let rate = format!("{:.0} a second", 1000.0 * count as f64 / cost.cpu);
    row("Playouts of a standard game, on one core", rate, "");
    for (style, target) in [(Style::SEARCH, "200 ms"), (Style::DEEP, "about 1,000 ms")] {
        decisions::<BearTrap>(games.div_ceil(10), style, target);
        decisions::<HammerSickle>(games.div_ceil(10), style, target);
    }
}

/// Only decisions with a choice of candidates count. The rest take no time, and would flatter the median.
fn decisions<T: Title>(games: u64, style: Style, target: &str) {
    let rules: Arc<T::Rules> = Arc::new(ruleset::from_yaml(T::ABOUT.standard_rules).unwrap());
    let (alone, mut times) = (rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap(), Vec::new());
    for seed in 0..games {
        let scenario = rules.scenarios()[0].clone();
        let setup = Setup { scenario, host: Seat(0), solo: None, version: Version::LATEST };
        let mut game = Playout::<T>::start(rules.clone(), &setup, seed).unwrap();
        while let Some(seat) = game.to_move() {
            let mut intent = T::forced(game.view(seat));
            if intent.is_none() {
                let title = game.position.state.searchable().unwrap();
                let depth = if style == Style::DEEP { Depth::Deep } else { Depth::Usual };
                let is_open =
                    title.candidates(seat, game.view(seat).known, depth, &mut game.rng.clone()).len() > 1;
                let time = cpu_once(|| intent = alone.install(|| game.decide(seat, style)).ok());
                times.extend(is_open.then_some(time));
            }
            game.act(seat, &intent.unwrap()).unwrap();
        }
    }
    let (count, longest) = (times.len(), times.iter().copied().fold(0.0, f64::max));
    let measured = format!("median {:.0} ms of {count}; {longest:.0} ms at most", median(times));
    row(&format!("A decision of `{}` in {}, on one core", style.0, T::ABOUT.name), measured, target);
}
