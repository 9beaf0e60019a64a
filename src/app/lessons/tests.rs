//! Every lesson is played through on today's rules, by every way that it accepts.

use std::collections::BTreeSet;

use super::guide::Place;
use super::run::Run;
use crate::app::{App, MemoryStore, ReplayCache};

/// Follows each right move to the end of the lesson, and notes the reasons that wrong ones get.
fn explore(id: &str, run: &Run, at: usize, given: &mut BTreeSet<(usize, String)>) {
    let Some(step) = run.step() else { return };
    let actions = if step.right.is_empty() { vec![String::new()] } else { run.legal_actions() };
    let (right, wrong): (Vec<_>, Vec<_>) = actions.iter().partition(|it| it.is_empty() || step.accepts(it));
    assert!(!right.is_empty(), "{id}, step {at}: no right move among {actions:?}");
    for action in wrong {
        let objection = step.objection(action);
        given.insert((
            at,
            objection.unwrap_or_else(|| panic!("{id}, step {at}: no reason for {action}")).0.clone(),
        ));
    }
    for action in right {
        let mut next = run.clone();
        let mistake = next.take(action).unwrap_or_else(|error| panic!("{id}, step {at}, {action}: {error}"));
        assert_eq!(mistake, None, "{id}, step {at}, {action}");
        explore(id, &next, at + 1, given);
    }
}

#[test]
fn every_right_move_leads_to_the_end_and_every_wrong_one_has_a_reason() {
    let mut ids = BTreeSet::new();
    for place in Place::all() {
        let (id, mut given) = (&place.lesson.id, BTreeSet::new());
        assert!(ids.insert(id), "two lessons are called {id}");
        let run = Run::begin(place).unwrap_or_else(|error| panic!("{id}: {error}"));
        explore(id, &run, 0, &mut given);
        let board = run.view(None).unwrap().table.seat_view.scene.board;
        for (at, step) in place.lesson.steps.iter().enumerate() {
            let unused = step.wrong.keys().find(|&pattern| !given.contains(&(at, pattern.clone())));
            assert_eq!(unused, None, "{id}, step {at}: no move gets this reason");
            assert!(
                step.look.iter().all(|area| board.named(area).is_some()),
                "{id}, step {at}: {:?}",
                step.look
            );
        }
    }
    assert!(!ids.is_empty());
}

#[test]
fn a_wrong_move_gets_a_reason_and_another_try_and_the_end_is_remembered() {
    let app = App::new(MemoryStore::default(), ReplayCache::default());
    let (id, mut moves) = (app.lessons().unwrap()[0].id, Vec::new());
    let mut view = app.lesson(id, &moves).unwrap();
    while !view.coaching.finished {
        assert!(!app.lessons().unwrap()[0].done);
        let legal = view
            .table
            .seat_view
            .choices
            .iter()
            .map(|it| it.notation.clone())
            .find(|it| it.starts_with("resupply"));
        for wrong in ["nonsense".to_owned()].into_iter().chain(legal) {
            let refused = app.lesson(id, &[&moves[..], &[wrong]].concat()).unwrap();
            assert!(refused.coaching.mistake.is_some());
            assert_eq!(
                (refused.coaching.taken, &refused.table.seat_view.scene),
                (moves.len(), &view.table.seat_view.scene)
            );
        }
        moves.push(view.coaching.answer.unwrap_or_default());
        view = app.lesson(id, &moves).unwrap();
    }
    let done: Vec<_> = app.lessons().unwrap().into_iter().filter(|it| it.done).map(|it| it.id).collect();
    assert_eq!(done, [id]);
}
