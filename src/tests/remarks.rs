//! Format 2 between clients: dates, the pace, talk, and offers to stop.

use std::cell::Cell;

use crate::app::{
    App, Command, Delivery, Detail, Ending, ErrorKind, GameOptions, GameView, MemoryStore, OnFork,
    ReplayCache, Result, TurnFormat, TurnState, UncheckedLog,
};
use crate::date::{Date, Pace};
use crate::game::{Seat, Version};
use crate::referee::NewGame;
use crate::referee::forge::Party;
use crate::titles::TITLES;

const DAY: i64 = 86_400;

thread_local!(static NOW: Cell<i64> = const { Cell::new(20_000 * DAY + 59) });

fn send(from: &App, form: TurnFormat) -> String {
    from.send(form).unwrap()
}

/// Only what the other may lack.
fn post(from: &App) -> Delivery {
    Delivery::unpack(send(from, TurnFormat::Armour).as_bytes()).unwrap()
}

fn take(to: &App, delivery: &Delivery) -> GameView {
    to.run(Command::Receive { delivery, on_fork: OnFork::Refuse }).unwrap()
}

fn pass(from: &App, to: &App) -> GameView {
    take(to, &post(from))
}

/// Each sends before receiving. They must end with one log.
fn cross(one: &App, other: &App) -> GameView {
    let (there, back) = (post(one), post(other));
    take(other, &there);
    let seen = take(one, &back);
    assert_eq!(look(one).story, look(other).story);
    seen
}

fn look(client: &App) -> GameView {
    client.with(Detail { story: true, ..Detail::default() }).run(Command::Look).unwrap()
}

fn auto(client: &App, most: usize) {
    client.run(Command::Auto { style: None, seed: Some(1), most }).unwrap();
}

fn speak(client: &App, word: Command<'_>) -> Result<GameView> {
    client.run(word)
}

fn stop(client: &App) -> GameView {
    client.run(Command::End { ending: Ending::Stop, say: None, confirmed: true }).unwrap()
}

/// The player to move and the other, with a pace of three days.
fn seated(format: u32) -> [App; 2] {
    let app = |()| App::new(MemoryStore::default(), ReplayCache::default()).with_clock(|| NOW.get());
    let [host, guest] = [(); 2].map(app);
    if format == 1 {
        // No client begins such a game any more.
        let new = NewGame::standard(TITLES[0], Seat(0));
        let party = Party::seated(NewGame { version: Version::One, ..new });
        let delivery = Delivery::unpack(party.log().to_yaml().as_bytes()).unwrap();
        for (player, identity) in [&host, &guest].into_iter().zip(&party.players) {
            player.identity_or(identity.clone()).unwrap();
            take(player, &delivery);
        }
        return [guest, host];
    }
    let invite = GameOptions { pace: Pace::typed("3d").ok(), ..GameOptions::default() };
    host.for_side(Some("soviet")).run(Command::Start(invite)).unwrap();
    guest.run(Command::Join { invitation: Some(&post(&host)), name: None, route: None }).unwrap();
    assert_eq!(look(&guest).stage, TurnState::Decide);
    let join = Delivery::unpack(send(&guest, TurnFormat::Log).as_bytes()).unwrap();
    take(&host, &join);
    [guest, host]
}

#[test]
fn each_hand_off_has_its_date_and_no_other_move_has_one() {
    let [mut mover, mut other] = seated(2);
    for day in 1..=4 {
        NOW.set(NOW.get() + DAY);
        auto(&mover, usize::MAX);
        let seen = pass(&mover, &other);
        let (dated, last) = (seen.news.iter().filter_map(|it| it.date), seen.news.last().unwrap());
        let today = Date::at((20_000 + day) * DAY);
        assert_eq!((dated.count(), last.date, seen.summary.dates.unwrap().last), (1, Some(today), today));
        (mover, other) = (other, mover);
    }
}

#[test]
fn a_claim_needs_the_pace_overrun_wins_nothing_and_is_reported_with_its_dates() {
    let [mover, other] = seated(2);
    auto(&mover, usize::MAX);
    pass(&mover, &other);
    NOW.set(NOW.get() + 3 * DAY - 3600);
    assert!(look(&other).time_left.unwrap().contains("1 hour left"));
    assert!(speak(&mover, Command::Claim).unwrap_err().cause.contains("has not been overrun"));
    NOW.set(NOW.get() + DAY);
    assert!(speak(&other, Command::Claim).unwrap_err().cause.contains("your own move"));
    assert!(!speak(&mover, Command::Claim).unwrap().summary.over);
    assert!(speak(&mover, Command::Claim).unwrap_err().cause.contains("already"));

    auto(&other, usize::MAX);
    cross(&mover, &other);
    let review = UncheckedLog::read(send(&other, TurnFormat::Log).as_bytes()).unwrap().audit().unwrap();
    assert!(
        review
            .tell()
            .iter()
            .any(|line| line.contains("overrun the pace of 3 days") && line.contains("next hand-off"))
    );
    let claim = &review.account.unwrap().claims[0];
    assert_eq!((claim.against.as_deref(), claim.overrun), (Some("soviet"), true));
    assert_eq!((claim.since, claim.answered), (Date::at(20_000 * DAY), Some(claim.date)));
}

#[test]
fn the_pace_runs_from_when_the_turn_was_sent() {
    let [mover, other] = seated(2);
    auto(&mover, usize::MAX);
    NOW.set(NOW.get() + 10 * DAY);
    assert!(!look(&mover).overdue);
    assert!(speak(&mover, Command::Claim).unwrap_err().cause.contains("have not sent"));
    pass(&mover, &other);
    assert!(speak(&mover, Command::Claim).unwrap_err().cause.contains("has not been overrun"));
    NOW.set(NOW.get() + 4 * DAY);
    speak(&mover, Command::Say { text: "Are you there?" }).unwrap();
    pass(&mover, &other);
    speak(&mover, Command::Claim).unwrap();
}

#[test]
fn an_impossible_date_is_pointed_out_and_makes_nobody_overdue() {
    for days in [-400, 400] {
        let [mover, other] = seated(2);
        NOW.set(NOW.get() + days * DAY);
        auto(&mover, usize::MAX);
        let turn = post(&mover);
        NOW.set(NOW.get() - days * DAY);
        let seen = take(&other, &turn);
        assert!(!seen.overdue && seen.time_left.unwrap().contains("clock is wrong"));
        if days < 0 {
            speak(&mover, Command::Claim).unwrap();
            let account =
                UncheckedLog::read(send(&mover, TurnFormat::Log).as_bytes()).unwrap().verify().unwrap();
            assert!(!account.claims[0].overrun && account.claims[0].text.contains("some clock was wrong"));
        }
    }
}

#[test]
fn talk_crosses_a_move_keeps_its_order_and_goes_on_after_the_end() {
    let [mover, other] = seated(2);
    let said = |client| look(client).story.into_iter().filter_map(|passage| passage.say).collect::<Vec<_>>();
    auto(&mover, usize::MAX);
    speak(&other, Command::Say { text: "one" }).unwrap();
    speak(&other, Command::Say { text: "two" }).unwrap();
    cross(&mover, &other);
    speak(&mover, Command::Say { text: "three" }).unwrap();
    pass(&mover, &other);
    other.run(Command::End { ending: Ending::Resign, say: None, confirmed: true }).unwrap();
    speak(&other, Command::Say { text: "four" }).unwrap();
    assert!(cross(&mover, &other).summary.over);
    assert_eq!(said(&mover), ["one", "two", "three", "four"]);
}

#[test]
fn talk_from_either_side_leaves_a_turn_open_to_undo() {
    let [mover, other] = seated(2);
    let entries = look(&mover).summary.entries;
    auto(&mover, 1);
    speak(&mover, Command::Say { text: "hmm" }).unwrap();
    speak(&other, Command::Say { text: "well?" }).unwrap();
    pass(&other, &mover);
    let undone = mover.run(Command::Undo { all: true }).unwrap();
    assert_eq!((undone.summary.entries, undone.player.unsent), (entries, 1));
    cross(&mover, &other);
}

#[test]
fn talk_runs_out_of_its_own_room_and_the_game_goes_on() {
    let [mover, other] = seated(2);
    // Each of these bytes is written as six.
    let flood = "\u{1}".repeat(2048);
    let refusal = (0..30).find_map(|_| speak(&other, Command::Say { text: &flood }).err()).unwrap();
    assert!(refusal.kind == ErrorKind::Refused && refusal.cause.contains("256 KiB"));
    speak(&mover, Command::Say { text: &flood }).unwrap();
    auto(&mover, usize::MAX);
    cross(&mover, &other);
    assert_eq!(stop(&other).would_stop.len(), 1);
    auto(&other, usize::MAX);
}

#[test]
fn an_offer_lapses_when_play_goes_on_but_not_in_format_1() {
    for (format, accepted) in [(1, true), (2, false)] {
        let [mover, other] = seated(format);
        stop(&other);
        assert_eq!(pass(&other, &mover).would_stop.len(), 1);
        auto(&mover, usize::MAX);
        pass(&mover, &other);
        assert_eq!(stop(&mover).summary.over, accepted);
        assert_eq!(pass(&mover, &other).summary.over, accepted);
    }
}

#[test]
fn an_offer_outlasts_its_authors_own_turn() {
    let [mover, other] = seated(2);
    stop(&mover);
    auto(&mover, usize::MAX);
    pass(&mover, &other);
    assert_eq!(stop(&other).summary.result.unwrap().reason, "agreement");
}

#[test]
fn a_withdrawn_offer_cannot_be_accepted_unless_the_acceptance_crossed() {
    for crossed in [false, true] {
        let [mover, other] = seated(2);
        stop(&other);
        pass(&other, &mover);
        speak(&other, Command::Withdraw).unwrap();
        if !crossed {
            assert!(pass(&other, &mover).would_stop.is_empty());
        }
        stop(&mover);
        assert_eq!(cross(&mover, &other).summary.over, crossed);
        assert!(crossed || stop(&other).summary.over);
    }
}

#[test]
fn format_1_says_what_it_lacks() {
    let [mover, _] = seated(1);
    for word in [Command::Say { text: "hello" }, Command::Claim, Command::Withdraw] {
        assert!(speak(&mover, word).unwrap_err().cause.contains("format 1"));
    }
    let log = send(&mover, TurnFormat::Log);
    assert!(log.contains("\nformat: 1\n") && log.contains("\nrules: 1\n") && !log.contains("\ndate:"));
}
