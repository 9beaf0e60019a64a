//! Taking a move back, between players and under the rules of each title.

use rand::{RngExt, SeedableRng};

use super::homes::*;
use crate::app::{App, Command, Next, Remedy, TakeBack};
use crate::game::{Playout, Rng, Seat, Setup, Style, Title, Version, battery};
use crate::log::Format;
use crate::titles::TITLES;
use crate::titles::bear_trap::BearTrap;
use crate::titles::hammer_sickle::HammerSickle;

const ASK: Command<'_> = Command::TakeBack { to: None, confirmed: true };
const GRANT: Command<'_> = Command::GrantTakeBack { confirmed: false };

/// The one who has just sent a hand-off, and the other, who has it.
fn handed_off() -> [App; 2] {
    let [mover, other] = seated(Format::LATEST);
    auto(&mover, usize::MAX);
    pass(&mover, &other);
    [mover, other]
}

#[test]
fn a_granted_request_returns_the_position_and_shows_in_the_audit() {
    let [asker, other] = seated(Format::LATEST);
    let before = look(&asker).seat_view.scene;
    auto(&asker, usize::MAX);
    assert_eq!(asker.run(ASK).unwrap_err().remedy, Some(Remedy::Undo));
    let steps = pass(&asker, &other).news;
    let question = asker.run(Command::TakeBack { to: None, confirmed: false }).unwrap_err();
    assert!(steps.iter().flat_map(|it| &it.lines).all(|line| question.cause.contains(line)));
    assert!(look(&asker).can_take_back);

    asker.run(ASK).unwrap();
    assert!(pass(&asker, &other).player.reminders.take_back);
    let granted = other.run(GRANT).unwrap();
    assert_eq!((granted.next, granted.can_undo), (Next::Send, false));
    let back = pass(&other, &asker);
    assert_eq!((back.next, back.seat_view.scene), (Next::Decide, before));
    auto(&asker, usize::MAX);
    pass(&asker, &other);
    let entry = granted.summary.entries;
    assert_eq!(
        ends_cleanly(&other, &asker).summary.take_backs,
        [TakeBack { entry, seat: "insurgent".into(), to: 2 }]
    );
}

#[test]
fn a_request_that_is_refused_or_late_is_explained_and_the_game_goes_on() {
    let [asker, other] = handed_off();
    asker.run(ASK).unwrap();
    pass(&asker, &other);
    other.run(Command::RefuseTakeBack).unwrap();
    assert!(other.run(GRANT).unwrap_err().cause.contains("there is no request"));
    assert!(pass(&other, &asker).news[0].lines[0].contains("refuse"));

    let [asker, other] = handed_off();
    asker.run(ASK).unwrap();
    auto(&other, usize::MAX);
    let (there, back) = (post(&asker), post(&other));
    assert!(take(&other, &there).notices.concat().contains("came after you had moved. The game goes on."));
    assert!(take(&asker, &back).notices.concat().contains("so your request to take back has passed"));
    assert!(asker.run(ASK).unwrap_err().cause.contains("too late"));
    assert_eq!(ends_cleanly(&asker, &other).summary.take_backs, []);
}

#[test]
fn a_request_can_be_granted_over_the_player_s_own_unsent_steps() {
    let homes = table(TITLES[1], "don-republic", Format::LATEST, &[0, 1, 1, 1]);
    let (asker, other) = (&homes[0], &homes[1]);
    auto(asker, usize::MAX);
    pass(asker, other);
    auto(other, 1);
    asker.run(ASK).unwrap();
    assert!(pass(asker, other).notices.concat().contains("You can still agree"));
    let entries = look(other).summary.entries;
    assert_eq!(other.run(GRANT).unwrap_err().remedy, Some(Remedy::Confirm));
    assert_eq!(look(other).summary.entries, entries);
    other.run(Command::GrantTakeBack { confirmed: true }).unwrap();
    assert_eq!(pass(other, asker).next, Next::Decide);
}

#[test]
fn a_player_who_has_dealt_cannot_grant_even_after_undoing_that() {
    let [asker, other] = handed_off();
    auto(&other, usize::MAX);
    asker.run(ASK).unwrap();
    assert!(pass(&asker, &other).notices.concat().contains("The game goes on"));
    assert!(other.run(GRANT).unwrap_err().cause.contains("you have dealt since"));
    other.run(Command::Undo { all: true }).unwrap();
    assert!(other.run(GRANT).unwrap_err().cause.contains("you have dealt since"));
}

#[test]
fn no_request_reaches_back_across_a_cut() {
    let [other, asker] = handed_off();
    auto(&asker, usize::MAX);
    let log = crate::log::Log::parse(&send(&asker, crate::app::TurnFormat::Log)).unwrap();
    let cut = log.moves().iter().rfind(|it| it.cut.is_some()).unwrap().entry;
    let across = asker.run(Command::TakeBack { to: Some(cut - 1), confirmed: true }).unwrap_err();
    assert!(across.to_string().contains("draw"), "{across}");
    ends_cleanly(&asker, &other);
}

#[test]
fn among_four_everyone_must_grant_and_the_seat_to_move_signs() {
    let homes = table(TITLES[1], "don-republic", Format::LATEST, &[0, 1, 2, 3]);
    let tell_all = |from: &App| {
        let turn = post(from);
        homes.iter().for_each(|to| drop(take(to, &turn)));
    };
    auto(&homes[0], usize::MAX);
    tell_all(&homes[0]);
    homes[0].run(ASK).unwrap();
    tell_all(&homes[0]);
    let mover = homes.iter().find(|home| look(home).player.my_move).unwrap();
    for home in &homes[1..] {
        assert_eq!(look(mover).summary.take_backs, []);
        home.run(GRANT).unwrap();
        tell_all(home);
    }
    tell_all(mover);
    assert!(homes.iter().all(|home| look(home).summary.waiting_for == ["bolshevik"]));
}

#[test]
fn older_formats_say_that_they_cannot() {
    for format in [Format::One, Format::Two] {
        let [mover, other] = seated(format);
        auto(&mover, usize::MAX);
        pass(&mover, &other);
        assert!(mover.run(ASK).unwrap_err().cause.contains("cannot be taken back"));
        assert!(hand_over(&mover).unwrap_err().cause.contains("cannot be handed over"));
    }
}

/// Plays on plain values, and often goes back as far as a take-back may. Now and then a seat is taken over.
/// Returns how often it went back.
fn with_second_thoughts<T: Title>(scenario: &str, style: Style, seed: u64) -> usize {
    let setup = Setup { scenario: scenario.to_owned(), host: Seat(0), solo: None, version: Version::LATEST };
    let mut game = Playout::<T>::start(battery::standard::<T>(), &setup, seed).unwrap();
    let (mut rng, mut undoable, mut count) =
        (Rng::seed_from_u64(seed), Vec::<(Seat, Playout<T>, Vec<_>)>::new(), 0);
    while let Some(seat) = game.to_move() {
        if !undoable.is_empty() && rng.random_ratio(1, 6) {
            let undone = undoable.split_off(rng.random_range(..undoable.len()));
            let demands: Vec<_> = undone.iter().flat_map(|it| it.2.clone()).collect();
            let mut earlier = Playout { rng: game.rng, ..undone[0].1.clone() };
            earlier.position.table.remember(&game.position.table, &demands);
            (game, undoable, count) = (earlier, Vec::new(), count + 1);
            continue;
        }
        if rng.random_ratio(1, 40) {
            game.position.table.spoil_all_of(seat);
            undoable.clear();
        }
        let before = game.clone();
        let intent = T::forced(game.view(seat)).map_or_else(|| game.decide(seat, style), Ok);
        let upshot =
            intent.and_then(|it| game.act(seat, &it)).unwrap_or_else(|it| panic!("seed {seed}: {it}"));
        undoable.retain(|it| it.0 == seat && !upshot.used_chance);
        undoable.extend((!upshot.used_chance).then_some((seat, before, upshot.demands)));
    }
    let truth = game.position.known(crate::game::SeatSet::ALL, &game.secrets);
    game.position.state.conserved(truth).unwrap();
    count
}

fn no_take_back_jams(seeds: std::ops::Range<u64>) {
    let count = seeds.clone().map(|seed| {
        let styles = [[Style::RANDOM; 2], [BearTrap::ABOUT.styles[0], HammerSickle::ABOUT.styles[0]]]
            [seed as usize % 2];
        with_second_thoughts::<BearTrap>(["standard", "short"][seed as usize / 2 % 2], styles[0], seed)
            + with_second_thoughts::<HammerSickle>("don-republic", styles[1], seed)
    });
    assert!(count.sum::<usize>() > 20 * seeds.count());
}

#[test]
fn no_take_back_or_take_over_jams_either_title() {
    no_take_back_jams(0..24);
}

#[test]
#[ignore = "nightly"]
fn nightly_no_take_back_or_take_over_jams_either_title() {
    no_take_back_jams(24..1000);
}
