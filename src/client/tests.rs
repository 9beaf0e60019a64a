//! Whole games through the client, with no disk.

use super::{Candidate, Client, Deed, Delivery, Detail, Did, Ending, ErrorKind, Form, Invite, Judgement};
use super::{Filing, Held, Memory, Next, OnFork, Remedy, Request, Selection, Snapshot, Stage, Word};

fn send(from: &Client, form: Form<'_>) -> String {
    let mut turn = None;
    from.handle(Deed::Send { form, outlet: &mut turn }).unwrap();
    turn.unwrap().text
}

/// Mails a turn as a block of text, which the reply quotes.
fn post(from: &Client) -> Delivery {
    let quoted: String =
        send(from, Form::Armour { whole: false }).lines().map(|line| format!("> {line}\r\n")).collect();
    Delivery::unpack(quoted.as_bytes()).unwrap()
}

fn pass(from: &Client, to: &Client) -> Snapshot {
    to.handle(Deed::Receive { delivery: &post(from), on_fork: OnFork::Refuse }).unwrap()
}

fn auto(client: &Client, most: usize) -> Snapshot {
    client.handle(Deed::Auto { style: None, seed: None, most }).unwrap()
}

/// The guest, who is to move, and the host.
pub(super) fn seated() -> [Client; 2] {
    let [host, guest] = [(); 2].map(|()| Client::new(Memory::default()));
    let selection = Selection { scenario: Some("short"), ..Selection::default() };
    let side = selection.about().unwrap().seats[0].id;
    host.for_side(Some(side)).handle(Deed::Start(Invite { selection, ..Invite::default() })).unwrap();
    let joined =
        guest.handle(Deed::Join { delivery: &post(&host), name: Some("Guest"), route: None }).unwrap();
    assert_eq!(joined.stage, Stage::Decide);
    [guest, host]
}

#[test]
fn a_mailed_game_is_played_to_a_clean_audit_by_following_the_next_step() {
    let [mut me, mut other] = seated();
    loop {
        match me.handle(Deed::Look).unwrap().next {
            Next::Decide => drop(auto(&me, usize::MAX)),
            Next::Reveal => drop(me.handle(Deed::Reveal { say: None }).unwrap()),
            Next::Send => {
                assert!(!pass(&me, &other).news.is_empty());
                (me, other) = (other, me);
            }
            Next::Audit => break,
            stuck => panic!("{stuck:?}"),
        }
    }
    let logs = [&me, &other].map(|client| send(client, Form::Log));
    assert_eq!(logs[0], logs[1]);
    let review = Candidate::read(logs[0].as_bytes()).unwrap().audit().unwrap();
    assert!(matches!(review.judgement, Judgement::Clean));
    assert!(review.account.unwrap().summary.turn > 1);
}

#[test]
fn a_request_made_on_an_earlier_position_does_nothing() {
    let [mover, _] = seated();
    let seen = mover.handle(Deed::Look.with(Detail::TABLE)).unwrap();
    let act = || {
        let deed =
            Deed::Act { action: &seen.sight.choices[0].notation, say: None, confirmation: false.into() };
        mover.handle(Request { position: Some(seen.position.clone()), ..deed.into() })
    };
    let done = act().unwrap();
    assert!(matches!(done.did, Did::Act { .. }) && done.can_undo);
    assert_eq!(act().unwrap_err().remedy, Some(Remedy::LookAgain));
    assert_eq!(mover.handle(Deed::Look).unwrap().position, done.position);
    assert_eq!(mover.handle(Deed::Undo { all: false }).unwrap().position, seen.position);
}

#[test]
fn a_turn_that_is_held_stays_unsent_until_the_player_says_that_it_has_gone() {
    let [mover, _] = seated();
    auto(&mover, usize::MAX);
    let held = mover.handle(Deed::Send { form: Form::Log, outlet: &mut Held::default() }).unwrap();
    assert!(held.share.unsent > 0 && !held.can_undo);
    mover.handle(Deed::Speak(Word::Talk("said too late to be in it"))).unwrap();
    assert_eq!(mover.handle(Deed::File(Filing::Sent)).unwrap().share.unsent, 1);
}

#[test]
fn lately_reaches_back_to_the_first_thing_that_has_not_been_seen() {
    let [mover, other] = seated();
    auto(&mover, usize::MAX);
    let theirs = pass(&mover, &other).news.pop().unwrap();
    // As orders would, with nobody looking.
    auto(&other, usize::MAX);
    let unseen = other.handle(Deed::Look).unwrap();
    assert!(unseen.lately.contains(&theirs));
    let seen = |position| other.handle(Deed::File(Filing::Seen { position: Some(position) })).unwrap();
    assert!(seen("an earlier position").lately.contains(&theirs));
    assert!(!seen(&unseen.position).lately.contains(&theirs));
}

#[test]
fn a_grave_deed_comes_back_as_a_question() {
    let [mover, _] = seated();
    let resign = |confirmed| mover.handle(Deed::End { ending: Ending::Resign, say: None, confirmed });
    let question = resign(false).unwrap_err();
    assert_eq!((question.kind, question.remedy), (ErrorKind::Other, Some(Remedy::Confirm)));
    assert!(!mover.handle(Deed::Look).unwrap().summary.over);
    assert!(resign(true).unwrap().summary.over);
}

#[test]
fn the_steps_run_from_before_the_others_hand_off_to_the_stored_position() {
    let [mover, other] = seated();
    auto(&mover, usize::MAX);
    pass(&mover, &other);
    auto(&other, usize::MAX);
    let before = mover.showing_news().handle(Deed::Look).unwrap();
    pass(&other, &mover);
    let after = mover.handle(Deed::Look.with(Detail { steps: true, ..Detail::TABLE })).unwrap();
    assert_eq!(after.steps[0], before.sight.scene);
    assert_eq!(after.steps.len() - 1, after.summary.entries - before.summary.entries);
    assert_eq!(after.lately.len(), after.steps.len() - 1 + after.foreseen.len());
}
