//! Whole games through the app, with no disk.

use crate::app::{
    App, Command, CommandResult, Delivery, Detail, Ending, ErrorKind, GameOptions, GameView, MemoryStore,
    Next, OnFork, Remedy, ReplayCache, Selection, SendOptions, TurnFormat, TurnState, UncheckedLog, Verdict,
};

fn send(from: &App, form: TurnFormat) -> String {
    from.send(form).unwrap()
}

/// Mails a turn as a block of text, which the reply quotes.
fn post(from: &App) -> Delivery {
    let quoted: String = send(from, TurnFormat::Armour).lines().map(|line| format!("> {line}\r\n")).collect();
    Delivery::unpack(quoted.as_bytes()).unwrap()
}

fn pass(from: &App, to: &App) -> GameView {
    to.run(Command::Receive { delivery: &post(from), on_fork: OnFork::Refuse }).unwrap()
}

fn auto(app: &App, most: usize) -> GameView {
    app.run(Command::Auto { style: None, seed: None, most }).unwrap()
}

/// The guest, who is to move, and the host.
pub(crate) fn seated() -> [App; 2] {
    let [host, guest] = [(); 2].map(|()| App::new(MemoryStore::default(), ReplayCache::default()));
    let selection = Selection { scenario: Some("short"), ..Selection::default() };
    let side = selection.about().unwrap().seats[0].id;
    host.for_side(Some(side))
        .run(Command::Start(GameOptions { selection, ..GameOptions::default() }))
        .unwrap();
    let joined = guest
        .run(Command::Join { invitation: Some(&post(&host)), name: Some("Guest"), route: None })
        .unwrap();
    assert_eq!(joined.stage, TurnState::Decide);
    [guest, host]
}

#[test]
fn a_mailed_game_is_played_to_a_clean_audit_by_following_the_next_step() {
    let [mut me, mut other] = seated();
    loop {
        match me.run(Command::Look).unwrap().next {
            Next::Decide => drop(auto(&me, usize::MAX)),
            Next::Reveal => drop(me.run(Command::Reveal { say: None }).unwrap()),
            Next::Send => {
                assert!(!pass(&me, &other).news.is_empty());
                (me, other) = (other, me);
            }
            Next::Audit => break,
            stuck => panic!("{stuck:?}"),
        }
    }
    let logs = [&me, &other].map(|app| send(app, TurnFormat::Log));
    assert_eq!(logs[0], logs[1]);
    let review = UncheckedLog::read(logs[0].as_bytes()).unwrap().audit().unwrap();
    assert!(matches!(review.verdict, Verdict::Clean));
    assert!(review.account.unwrap().summary.turn > 1);
}

#[test]
fn a_request_made_on_an_earlier_position_does_nothing() {
    let [mover, _] = seated();
    let seen = mover.with(Detail::TABLE).run(Command::Look).unwrap();
    let action = &seen.seat_view.choices[0].notation;
    let act = || mover.at(Some(&seen.position)).run(Command::Act { action, say: None, confirmed: false });
    let done = act().unwrap();
    assert!(matches!(done.did, CommandResult::Act { .. }) && done.can_undo);
    assert_eq!(act().unwrap_err().remedy, Some(Remedy::LookAgain));
    assert_eq!(mover.run(Command::Look).unwrap().position, done.position);
    assert_eq!(mover.run(Command::Undo { all: false }).unwrap().position, seen.position);
}

#[test]
fn a_turn_that_is_held_stays_unsent_until_the_player_says_that_it_has_gone() {
    let [mover, _] = seated();
    auto(&mover, usize::MAX);
    let held = mover
        .run(Command::Send { form: TurnFormat::Log, whole: true, options: SendOptions::default() })
        .unwrap();
    assert!(held.player.unsent > 0 && !held.can_undo);
    mover.run(Command::Say { text: "said too late to be in it" }).unwrap();
    assert_eq!(mover.run(Command::Sent).unwrap().player.unsent, 1);
}

#[test]
fn lately_reaches_back_to_the_first_thing_that_has_not_been_seen() {
    let [mover, other] = seated();
    auto(&mover, usize::MAX);
    let theirs = pass(&mover, &other).news.pop().unwrap();
    // As orders would, with nobody looking.
    auto(&other, usize::MAX);
    let unseen = other.run(Command::Look).unwrap();
    assert!(unseen.lately.contains(&theirs));
    let seen = |position| other.at(Some(position)).run(Command::Seen).unwrap();
    assert!(seen("an earlier position").lately.contains(&theirs));
    assert!(!seen(&unseen.position).lately.contains(&theirs));
}

#[test]
fn a_game_from_the_cache_is_the_game_that_a_replay_gives() {
    let [mut mover, mut other] = seated();
    for turn in 0..12 {
        other.run(Command::Say { text: "crossing" }).unwrap();
        auto(&mover, 1);
        mover.run(Command::Undo { all: false }).unwrap();
        auto(&mover, usize::MAX);
        if turn % 2 == 0 {
            pass(&other, &mover);
        }
        pass(&mover, &other);
        for cached in [&mover, &other] {
            let afresh = App { cache: ReplayCache::default(), ..cached.clone() };
            let [cached, afresh] =
                [cached, &afresh].map(|it| it.with(Detail::TABLE).run(Command::Look).unwrap());
            assert_eq!(format!("{cached:?}"), format!("{afresh:?}"));
        }
        if !other.run(Command::Look).unwrap().player.my_move {
            return;
        }
        (mover, other) = (other, mover);
        if mover.run(Command::Look).unwrap().stage != TurnState::Decide {
            pass(&mover, &other);
            (mover, other) = (other, mover);
        }
    }
}

#[test]
fn a_grave_deed_comes_back_as_a_question() {
    let [mover, _] = seated();
    let resign = |confirmed| mover.run(Command::End { ending: Ending::Resign, say: None, confirmed });
    let question = resign(false).unwrap_err();
    assert_eq!((question.kind, question.remedy), (ErrorKind::Other, Some(Remedy::Confirm)));
    assert!(!mover.run(Command::Look).unwrap().summary.over);
    assert!(resign(true).unwrap().summary.over);
}

#[test]
fn the_steps_run_from_before_the_others_hand_off_to_the_stored_position() {
    let [mover, other] = seated();
    auto(&mover, usize::MAX);
    pass(&mover, &other);
    auto(&other, usize::MAX);
    let before = mover.showing_news().run(Command::Look).unwrap();
    pass(&other, &mover);
    let after = mover.with(Detail { steps: true, ..Detail::TABLE }).run(Command::Look).unwrap();
    assert_eq!(after.steps[0], before.seat_view.scene);
    assert_eq!(after.steps.len() - 1, after.summary.entries - before.summary.entries);
    assert_eq!(after.lately.len(), after.steps.len() - 1 + after.foreseen.len());
}
