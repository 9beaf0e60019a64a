//! What an enemy block can be, to a player with perfect memory.

use rand::SeedableRng;

use super::harness::{Game, area, setup};
use crate::game::{
    Dealer, Playout, PublicState, Rng, SeatSet, Setup, Style, Title, ValueSet, battery, memory,
};
use crate::titles::bear_trap::{BearTrap, Side};

/// What an onlooker is told that a side's blocks in an area can be.
fn listed(game: &Game, side: Side, id: &str) -> Vec<String> {
    let (scene, at) = (game.state().scene(game.known(SeatSet::NONE)), area(&game.state().rules, id));
    scene.pieces.into_iter().filter(|it| it.area == at && it.seat == side.seat()).map(|it| it.name).collect()
}

/// Plays the set-up with the standard bot, but for the Insurgents' deployment.
fn deployed(deployment: &str) -> Game {
    let mut game = Game::start(battery::standard::<BearTrap>(), &setup(Side::Soviet), 1);
    while game.take_forced_steps(|_| true).state().turn() == 0 {
        let advised = BearTrap::notation(
            game.view(),
            &BearTrap::bot(game.view(), Style("standard"), &mut Rng::seed_from_u64(0)),
        );
        game.play(if advised.starts_with("deploy") { deployment } else { &advised });
    }
    game
}

#[test]
fn a_block_that_moves_is_no_stronghold_so_the_other_one_is() {
    let mut game = deployed("deploy stronghold in bamyan lashkar in gardez");
    assert_eq!(listed(&game, Side::Insurgent, "bamyan"), ["Lashkar or Stronghold"]);
    game.play("urgent; end; urgent; move lashkar from gardez to paktika");
    assert_eq!(listed(&game, Side::Insurgent, "paktika"), ["Lashkar"]);
    assert_eq!(listed(&game, Side::Insurgent, "bamyan"), ["Stronghold"]);
    let told = game.state().describe_area(game.known(SeatSet::NONE), area(&game.state().rules, "bamyan"));
    assert!(told.contains(&"1 Insurgent: Stronghold (Mobilized).".to_owned()), "{told:?}");
}

/// Calls `check` at every `stride`th action of some games, which the standard bot and chance play by turns.
fn in_games(seeds: std::ops::Range<u64>, stride: usize, mut check: impl FnMut(&Playout<BearTrap>, Side)) {
    for seed in seeds {
        let setup =
            Setup { scenario: ["standard", "short"][seed as usize % 2].to_owned(), ..setup(Side::Soviet) };
        let mut game = Playout::<BearTrap>::start(battery::standard::<BearTrap>(), &setup, seed).unwrap();
        for action in 0.. {
            let Some(seat) = game.to_move() else { break };
            if action % stride == 0 {
                Side::BOTH.into_iter().for_each(|side| check(&game, side));
            }
            let style = if seed % 3 == 2 && action % 2 == 0 { Style::RANDOM } else { Style("standard") };
            let intent =
                BearTrap::forced(game.view(seat)).unwrap_or_else(|| game.decide(seat, style).unwrap());
            game.act(seat, &intent).unwrap();
        }
    }
}

#[test]
fn the_true_kind_is_always_among_those_listed() {
    let mut narrowed = 0;
    in_games(0..12, 7, |game, side| {
        let table = &game.position.table;
        for (token, kinds) in memory::recall(table, game.position.state.all_blocks(side)) {
            assert!(kinds.contains(game.secrets.value(table, token).unwrap()), "{token} of the {side}");
            assert!(kinds.is_subset(table.possible(token)));
            narrowed += usize::from(kinds != table.possible(token));
        }
    });
    assert!(narrowed > 1_000, "memory ruled something out only {narrowed} times");
}

/// The dealer finds whole worlds that fit the evidence, by a method that has nothing in common with memory's.
fn against_the_dealer(seeds: std::ops::Range<u64>) -> [usize; 3] {
    let [mut blocks, mut forgetful, mut unmatched] = [0; 3];
    in_games(seeds, 47, |game, side| {
        let (state, table, mut rng) = (&game.position.state, &game.position.table, Rng::seed_from_u64(1));
        let recalled = memory::recall(table, state.all_blocks(side));
        let on_map = state.blocks.iter().filter(|block| block.side == side);
        let mut dealt: Vec<_> = on_map.map(|block| (block.token, ValueSet::EMPTY)).collect();
        for _ in 0..12 {
            if dealt.iter().all(|(token, kinds)| *kinds == recalled[token]) {
                break;
            }
            let Some(mut dealer) = Dealer::new(game.view((!side).seat()).known, &mut rng) else { continue };
            for world in (0..60).map(|_| dealer.deal(&mut rng)) {
                dealt.iter_mut().for_each(|(token, kinds)| {
                    *kinds = *kinds | world.value(table, *token).into_iter().collect()
                });
            }
        }
        for (token, kinds) in dealt {
            assert!(kinds.is_subset(recalled[&token]), "{token} can be a kind that memory has ruled out");
            blocks += 1;
            forgetful += usize::from(kinds != table.possible(token));
            unmatched += usize::from(kinds != recalled[&token]);
        }
    });
    [blocks, forgetful, unmatched]
}

#[test]
fn nothing_that_can_be_is_ruled_out_and_little_else_is_listed() {
    let [_, forgetful, unmatched] = against_the_dealer(0..2);
    assert!(forgetful > 10 && unmatched * 5 < forgetful, "{unmatched} of {forgetful}");
}

#[test]
#[ignore = "measures a figure of docs/seeing-the-game.md"]
fn how_near_memory_is_to_perfect() {
    let [blocks, forgetful, unmatched] = against_the_dealer(100..130);
    println!(
        "Of {blocks} blocks, the table lists too much for {forgetful}, and memory for at most {unmatched}."
    );
    assert!(unmatched * 5 < forgetful);
}
