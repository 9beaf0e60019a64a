//! Redeals and the search: they agree with all that a seat has been proved, and use nothing that it cannot see.

use rand::{RngExt, SeedableRng};

use super::twin;
use crate::game::search::{self, Depth};
use crate::game::{Dealer, Demand, Playout, Rng, Seat, SeatSet, Secrets, Style, Title, Token, Value};

/// How many dealers may deal how many worlds each, before every piece in play has had its true value.
const DEALERS: usize = 200;
const WORLDS: usize = 50;
const NODES: usize = 300;

/// Plays on by the standard bot and at random, and checks the position after each stretch of actions.
pub fn check<T: Title>(mut game: Playout<T>, stretches: &[usize]) {
    let mut demands = Vec::new();
    for &stretch in stretches {
        let mut played = 0;
        while let Some(seat) = game.to_move() {
            let forced = T::forced(game.view(seat));
            if played >= stretch && forced.is_none() {
                position(&game, seat, &demands);
                break;
            }
            let style = if game.rng.random_ratio(1, 5) { Style::RANDOM } else { T::ABOUT.styles[0] };
            let intent = forced.unwrap_or_else(|| game.decide(seat, style).unwrap());
            demands.extend(game.act(seat, &intent).unwrap().demands);
            played += 1;
        }
    }
}

fn position<T: Title>(game: &Playout<T>, seat: Seat, demands: &[Demand]) {
    let (table, seeded) = (&game.position.table, || Rng::seed_from_u64(1));
    let values = |world: &Secrets| Vec::from_iter(table.tokens().map(|token| world.value(table, token)));
    let theirs = |demand: &&Demand| demand.tokens().iter().all(|&token| table.owner(token) != Some(seat));
    let twin =
        twin(table, &Vec::from_iter(demands.iter().filter(theirs).cloned()), &game.secrets, &mut seeded());
    let views = [&game.secrets, &twin].map(|secrets| game.position.view(seat, secrets));

    let [worlds, others] = views.map(|view| {
        let mut rng = seeded();
        let mut dealer = Dealer::new(view.known, &mut rng).expect("a world is found");
        [(); 3].map(|()| dealer.deal(&mut rng))
    });
    assert_eq!(worlds.each_ref().map(values), others.each_ref().map(values), "a redeal uses a hidden value");
    for world in &worlds {
        assert_eq!(world.check(table, demands), Ok(()));
        assert_eq!(game.position.state.conserved(game.position.known(SeatSet::ALL, world)), Ok(()));
        assert!(
            table
                .tokens()
                .all(|it| views[0].known.value(it).is_none_or(|seen| world.value(table, it) == Some(seen)))
        );
    }
    truth_is_possible(game, seat, demands);

    for depth in [Depth::Usual, Depth::Deep] {
        let on = |threads, view| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| search::choose(view, depth, NODES, &mut seeded()))
        };
        assert_eq!(on(1, views[0]), on(3, views[1]), "a search depends on a hidden value, or on its threads");
        let Some(title) = game.position.state.searchable() else { return };
        let candidates = title.candidates(seat, views[0].known, depth, &mut seeded());
        assert!(depth == Depth::Deep || candidates[0] == T::bot(views[0], T::ABOUT.styles[0], &mut seeded()));
        for intent in candidates {
            game.clone().act(seat, &intent).unwrap_or_else(|why| panic!("{intent:?}: {why}"));
        }
    }
}

fn truth_is_possible<T: Title>(game: &Playout<T>, seat: Seat, demands: &[Demand]) {
    let (table, mut rng) = (&game.position.table, Rng::seed_from_u64(2));
    let replaced =
        |token: &Token| demands.iter().any(|it| matches!(it, Demand::Mix { old, .. } if old.contains(token)));
    let truth = |token| Some((token, game.secrets.value(table, token)?));
    let mut unmet: Vec<(Token, Value)> =
        table.tokens().filter(|it| !replaced(it)).filter_map(truth).collect();
    for _ in 0..DEALERS {
        let mut dealer = Dealer::new(game.view(seat).known, &mut rng).unwrap();
        for _ in 0..WORLDS {
            let world = dealer.deal(&mut rng);
            unmet.retain(|&(token, value)| world.value(table, token) != Some(value));
            if unmet.is_empty() {
                return;
            }
        }
    }
    panic!("no redeal has the true values of {unmet:?}");
}
