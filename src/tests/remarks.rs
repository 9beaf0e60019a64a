//! Between clients: dates, the pace, talk, and offers to stop.

use super::homes::*;
use crate::app::{Command, Ending, ErrorKind, TurnFormat, UncheckedLog};
use crate::date::Date;
use crate::log::Format;

#[test]
fn each_hand_off_is_dated_when_it_leaves_and_no_other_move_is() {
    let [mut mover, mut other] = seated(Format::LATEST);
    for day in 1..=4 {
        auto(&mover, usize::MAX);
        NOW.set(NOW.get() + DAY);
        let seen = pass(&mover, &other);
        let (dated, last) = (seen.news.iter().filter_map(|it| it.date), seen.news.last().unwrap());
        let today = Date::at((20_000 + day) * DAY);
        assert_eq!((dated.count(), last.date, seen.summary.dates.unwrap().last), (1, Some(today), today));
        (mover, other) = (other, mover);
    }
}

#[test]
fn a_turn_that_failed_to_leave_is_dated_again_and_one_that_left_is_not() {
    let [mover, other] = seated(Format::LATEST);
    auto(&mover, usize::MAX);
    mover.run(Command::Send { form: TurnFormat::Log, whole: true, options: Default::default() }).unwrap();
    for _ in 0..2 {
        NOW.set(NOW.get() + DAY);
        assert_eq!(pass(&mover, &other).summary.dates.unwrap().last, Date::at(20_001 * DAY));
        assert_eq!(send(&mover, TurnFormat::Log).matches("remark: sent").count(), 1);
    }
}

#[test]
fn a_hand_off_that_comes_with_no_date_counts_from_its_arrival() {
    let [mover, other] = seated(Format::LATEST);
    NOW.set(NOW.get() + 10 * DAY);
    auto(&mover, usize::MAX);
    let mut turn = post(&mover);
    turn.parcels[0].documents.retain(|it| !it.is_date());
    let seen = take(&other, &turn);
    assert!(!seen.overdue && seen.time_left.unwrap().contains("left, until"));
}

#[test]
fn a_claim_needs_the_pace_overrun_wins_nothing_and_is_reported_with_its_dates() {
    let [mover, other] = seated(Format::LATEST);
    auto(&mover, usize::MAX);
    pass(&mover, &other);
    NOW.set(NOW.get() + 3 * DAY - 3600);
    assert!(look(&other).time_left.unwrap().contains("1 hour left"));
    assert!(mover.run(Command::Claim).unwrap_err().cause.contains("has not been overrun"));
    NOW.set(NOW.get() + DAY);
    assert!(other.run(Command::Claim).unwrap_err().cause.contains("your own move"));
    assert!(!mover.run(Command::Claim).unwrap().summary.over);
    assert!(mover.run(Command::Claim).unwrap_err().cause.contains("already"));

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
    let [mover, other] = seated(Format::LATEST);
    auto(&mover, usize::MAX);
    NOW.set(NOW.get() + 10 * DAY);
    assert!(!look(&mover).overdue);
    assert!(mover.run(Command::Claim).unwrap_err().cause.contains("have not sent"));
    pass(&mover, &other);
    assert!(mover.run(Command::Claim).unwrap_err().cause.contains("has not been overrun"));
    NOW.set(NOW.get() + 4 * DAY);
    mover.run(Command::Say { text: "Are you there?" }).unwrap();
    pass(&mover, &other);
    mover.run(Command::Claim).unwrap();
}

#[test]
fn an_impossible_date_is_pointed_out_and_makes_nobody_overdue() {
    for days in [-400, 400] {
        let [mover, other] = seated(Format::LATEST);
        NOW.set(NOW.get() + days * DAY);
        auto(&mover, usize::MAX);
        let turn = post(&mover);
        NOW.set(NOW.get() - days * DAY);
        let seen = take(&other, &turn);
        assert!(!seen.overdue && seen.time_left.unwrap().contains("clock is wrong"));
        if days < 0 {
            mover.run(Command::Claim).unwrap();
            let account =
                UncheckedLog::read(send(&mover, TurnFormat::Log).as_bytes()).unwrap().verify().unwrap();
            assert!(!account.claims[0].overrun && account.claims[0].text.contains("some clock was wrong"));
        }
    }
}

#[test]
fn talk_crosses_a_move_keeps_its_order_and_goes_on_after_the_end() {
    let [mover, other] = seated(Format::LATEST);
    let said = |client| look(client).story.into_iter().filter_map(|passage| passage.say).collect::<Vec<_>>();
    auto(&mover, usize::MAX);
    other.run(Command::Say { text: "one" }).unwrap();
    other.run(Command::Say { text: "two" }).unwrap();
    cross(&mover, &other);
    mover.run(Command::Say { text: "three" }).unwrap();
    pass(&mover, &other);
    other.run(Command::End { ending: Ending::Resign, say: None, confirmed: true }).unwrap();
    other.run(Command::Say { text: "four" }).unwrap();
    assert!(cross(&mover, &other).summary.over);
    assert_eq!(said(&mover), ["one", "two", "three", "four"]);
}

#[test]
fn talk_from_either_side_leaves_a_turn_open_to_undo() {
    let [mover, other] = seated(Format::LATEST);
    let entries = look(&mover).summary.entries;
    auto(&mover, 1);
    mover.run(Command::Say { text: "hmm" }).unwrap();
    other.run(Command::Say { text: "well?" }).unwrap();
    pass(&other, &mover);
    let undone = mover.run(Command::Undo { all: true }).unwrap();
    assert_eq!((undone.summary.entries, undone.player.unsent), (entries, 1));
    cross(&mover, &other);
}

#[test]
fn talk_runs_out_of_its_own_room_and_the_game_goes_on() {
    let [mover, other] = seated(Format::LATEST);
    // Each of these bytes is written as six.
    let flood = "\u{1}".repeat(2048);
    let refusal = (0..30).find_map(|_| other.run(Command::Say { text: &flood }).err()).unwrap();
    assert!(refusal.kind == ErrorKind::Refused && refusal.cause.contains("256 KiB"));
    mover.run(Command::Say { text: &flood }).unwrap();
    auto(&mover, usize::MAX);
    cross(&mover, &other);
    assert_eq!(stop(&other).would_stop.len(), 1);
    auto(&other, usize::MAX);
}

#[test]
fn an_offer_lapses_when_play_goes_on_but_not_in_format_1() {
    for (format, accepted) in Format::ALL.into_iter().zip([true, false, false]) {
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
    for format in Format::ALL {
        let [mover, other] = seated(format);
        stop(&mover);
        auto(&mover, usize::MAX);
        pass(&mover, &other);
        assert_eq!(stop(&other).summary.result.unwrap().reason, "agreement");
    }
}

#[test]
fn the_player_to_move_ends_the_game_as_soon_as_their_offer_is_accepted() {
    let [mover, other] = seated(Format::LATEST);
    stop(&mover);
    pass(&mover, &other);
    assert!(!stop(&other).summary.over);
    let ended = pass(&other, &mover);
    assert!(ended.summary.over && !ended.can_undo);
    assert!(pass(&mover, &other).summary.over);
}

#[test]
fn an_offer_that_crosses_a_move_is_explained_to_both() {
    let [mover, other] = seated(Format::LATEST);
    stop(&other);
    auto(&mover, usize::MAX);
    let (there, back) = (post(&mover), post(&other));
    assert!(take(&other, &there).notices.concat().contains("so your offer to stop has passed"));
    assert!(take(&mover, &back).notices.concat().contains("came after you had moved"));
}

#[test]
fn a_withdrawn_offer_cannot_be_accepted_unless_the_acceptance_crossed() {
    for (format, crossed) in [Format::Two, Format::Three].into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let [mover, other] = seated(format);
        stop(&other);
        pass(&other, &mover);
        other.run(Command::Withdraw).unwrap();
        if !crossed {
            assert!(pass(&other, &mover).would_stop.is_empty());
        }
        stop(&mover);
        assert_eq!(cross(&mover, &other).summary.over, crossed);
        if !crossed {
            stop(&other);
            assert!(pass(&other, &mover).summary.over);
        }
    }
}

#[test]
fn format_1_says_what_it_lacks() {
    let [mover, _] = seated(Format::One);
    for word in [Command::Say { text: "hello" }, Command::Claim, Command::Withdraw] {
        assert!(mover.run(word).unwrap_err().cause.contains("format 1"));
    }
    let log = send(&mover, TurnFormat::Log);
    assert!(log.contains("\nformat: 1\n") && log.contains("\nrules: 1\n") && !log.contains("\ndate:"));
}
