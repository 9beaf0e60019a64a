//! Playing on from the middle of a real game.

use rand::SeedableRng;

use super::homes::{auto, look, pass, send, table};
use crate::app::{App, ErrorKind, Level, Line, PlainGame, StudyView, TurnFormat};
use crate::game::scene::Scene;
use crate::game::{Dealer, Playout, Rng, Seat, SeatSet, Setup, Title, Version, battery};
use crate::log::Format;
use crate::titles::TITLES;
use crate::titles::bear_trap::BearTrap;
use crate::titles::hammer_sickle::HammerSickle;

/// All that a face is given.
fn shown(StudyView { table, moves, .. }: &StudyView) -> String {
    format!("{:?} {:?} {:?} {:?} {moves:?}", table.seat_view, table.story, table.area_notes, table.forecast)
}

/// The Soviets' home in a short game, in which it is their move on the third turn or later.
fn under_way(holders: [usize; 2]) -> App {
    let homes = table(TITLES[0], "short", Format::LATEST, &holders);
    loop {
        let view = look(&homes[0]);
        let mover = usize::from(view.summary.waiting_for != ["soviet"]);
        if mover == 0 && view.summary.turn >= 3 {
            return homes[0].clone();
        }
        auto(&homes[holders[mover]].for_side(Some(&view.summary.waiting_for[0])), usize::MAX);
        if holders[0] != holders[1] {
            pass(&homes[mover], &homes[1 - mover]);
        }
    }
}

/// Ends the turn if it can and else takes the first choice, some times over.
fn play_on(home: &App, mut line: Line<'_>, times: usize) -> StudyView {
    let mut view = home.study(&line).unwrap();
    for _ in 0..times {
        let choices = &view.table.seat_view.choices;
        let Some(choice) = choices.iter().find(|it| it.notation == "end").or(choices.first()) else { break };
        line.moves = [&view.moves[..], std::slice::from_ref(&choice.notation)].concat();
        view = home.study(&line).unwrap();
    }
    view
}

#[test]
fn a_study_begins_with_the_players_own_pieces_and_leaves_the_game_alone() {
    let home = under_way([0, 1]);
    let before = (send(&home, TurnFormat::Log), look(&home));
    let opening = home.study(&Line { level: Some(Level::Easy), ..Line::default() }).unwrap();
    let own = |scene: &Scene| Vec::from_iter(scene.pieces.iter().filter(|it| it.seat == Seat(0)).cloned());
    assert!(opening.is_guess);
    assert_eq!(own(&opening.table.seat_view.scene), own(&before.1.seat_view.scene));

    let line =
        || Line { entry: Some(before.1.summary.entries / 2), level: Some(Level::Easy), ..Line::default() };
    let later = play_on(&home, line(), 15);
    assert!(later.table.story.iter().any(|it| it.seat == Seat(1)));
    assert!(later.moves.len() > 15 || later.result.is_some(), "the bot has made no move");
    let again = home.study(&Line { moves: later.moves.clone(), ..line() }).unwrap();
    assert_eq!(shown(&again), shown(&later));
    assert_eq!(send(&home, TurnFormat::Log), before.0);
}

#[test]
fn a_study_is_refused_the_opponents_view_and_an_illegal_move() {
    let home = under_way([0, 1]);
    for view in ["insurgent", "Insurgents", "all"] {
        let refused = home.study(&Line { view: Some(view), ..Line::default() }).err().unwrap();
        assert_eq!(
            (refused.kind, &*refused.cause),
            (ErrorKind::Refused, "that view needs the key of the Insurgents")
        );
    }
    assert!(
        home.study(&Line { moves: vec!["deploy stronghold in kabul".to_owned()], ..Line::default() })
            .is_err()
    );
}

/// A home that holds both seats has the truth at hand, and must not use it in one side's view.
#[test]
fn one_sides_view_is_guessed_even_where_the_truth_is_known() {
    let replay = under_way([0, 0]).replay().unwrap();
    let insurgents = |view, seed| {
        let game = replay.branch(usize::MAX, replay.view_named(view).unwrap(), seed);
        game.unwrap().view_of(Seat(1), false).scene
    };
    assert_eq!(insurgents("all", 1), insurgents("all", 2));
    assert!((1..5).any(|seed| insurgents("soviet", seed) != insurgents("all", seed)));
}

/// Twins differ in what the other seats have hidden, and in nothing else.
fn twins_are_offered_the_same<T: Title>(scenario: &str, actions: usize) -> usize {
    let setup = Setup { scenario: scenario.to_owned(), host: Seat(0), solo: None, version: Version::LATEST };
    let (mut game, mut unlike) = (Playout::<T>::start(battery::standard::<T>(), &setup, 3).unwrap(), 0);
    for action in 0..actions {
        let Some(seat) = game.to_move() else { break };
        if action % 5 == 4 {
            let (table, seen) = (&game.position.table, SeatSet::only(seat));
            let rng = &mut Rng::seed_from_u64(action as u64);
            let twin = Dealer::new(game.view(seat).known, rng).unwrap().deal(rng);
            unlike +=
                usize::from(table.tokens().any(|it| twin.value(table, it) != game.secrets.value(table, it)));
            let [one, other] = [&game.secrets, &twin].map(|secrets| {
                let mut study =
                    PlainGame::guessed(T::ABOUT, Box::new(game.position.clone()), secrets, seen, 7).unwrap();
                let steps = (0..8)
                    .map_while(|_| Some(format!("{:?} {:?}", study.seat_view()?, study.auto().unwrap())));
                Vec::from_iter(steps)
            });
            assert!(one == other && !one.is_empty(), "after {action} actions");
        }
        let intent =
            T::forced(game.view(seat)).unwrap_or_else(|| game.decide(seat, T::ABOUT.styles[0]).unwrap());
        game.act(seat, &intent).unwrap();
    }
    unlike
}

#[test]
fn what_a_study_offers_does_not_depend_on_the_opponents_hidden_pieces() {
    assert!(twins_are_offered_the_same::<BearTrap>("short", 60) >= 10);
    assert!(twins_are_offered_the_same::<HammerSickle>("southern-front", 60) >= 5);
}
