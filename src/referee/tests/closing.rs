//! Resigning, stopping, publishing keys, and going on without a seat.

use super::*;
use crate::log::{Document, Format, LogError, Opened, Signed, Statement};
use crate::referee::NewGame;

fn result(log: &Log) -> Option<(Option<Seat>, &'static str)> {
    verify(log).unwrap().outcome().map(|outcome| (outcome.winner, outcome.reason))
}

fn resigned(mut party: Party, seats: &[Seat]) -> Party {
    seats.iter().for_each(|&seat| party.client(seat).resign(seat, None).unwrap());
    party
}

/// The moves of one log with the closing statements of another.
fn crossed(moves: &Log, closings: &Log) -> Log {
    let closings = closings.closings().iter().cloned().map(Document::Closing);
    Log::from_documents(moves.documents().take(moves.entries()).chain(closings)).unwrap()
}

#[test]
fn a_resignation_ends_a_game_of_two_and_two_that_cross_both_count() {
    let party = pair(&["pass"]);
    let mut north = resigned(party.clone(), &[NORTH]);
    assert_eq!(result(north.log()), Some((Some(EAST), "resignation")));
    assert_eq!(north.game.outcome().unwrap().text, "The Easts win: the Norths resigned.");
    assert_eq!(north.game.waiting_for(), []);
    assert_eq!(result(&north.with_closing(EAST, Statement::Resign(vec![]))), Some((None, "resignation")));
    assert_eq!(refusal(north.client(EAST).act(EAST, "pass", None)), "the game is over");
    assert_eq!(refusal(north.client(EAST).resign(EAST, None)), "the game is over");
}

#[test]
fn an_ending_beats_a_resignation_unless_the_resigner_played_on() {
    let party = pair(&["pass"]);
    let won = party.clone().play(&["win"]);
    let north = resigned(party.clone(), &[NORTH]);
    assert_eq!(result(&crossed(won.log(), north.log())), Some((Some(EAST), "claim")));
    let east = resigned(party, &[EAST]);
    assert_eq!(result(&crossed(won.log(), east.log())), Some((Some(NORTH), "resignation")));
    assert_eq!(result(&won.with_closing(EAST, Statement::Resign(vec![]))), Some((Some(EAST), "claim")));
}

#[test]
fn among_four_a_resigner_who_plays_on_cannot_win() {
    let party = four(&[]);
    let north = resigned(party.clone(), &[NORTH]);
    let other = party.clone().play(&["pass", "win"]);
    assert_eq!(result(&crossed(other.log(), north.log())), Some((Some(EAST), "claim")));
    let own = party.play(&["win"]);
    assert_eq!(result(&crossed(own.log(), north.log())), Some((None, "resignation")));
}

#[test]
fn a_game_stops_once_all_who_still_play_agree() {
    let mut party = resigned(four(&[]), &[WEST]);
    for seat in [EAST, SOUTH, NORTH] {
        assert_eq!(result(party.log()), None);
        party.client(seat).agree_to_stop(seat, None).unwrap();
    }
    assert_eq!(result(party.log()), Some((None, "agreement")));
}

#[test]
fn a_statement_is_made_once_by_its_own_seat_and_a_key_only_at_the_end() {
    // Only in format 1 is a stop a closing statement.
    let mut party = Party::seated(NewGame { format: Format::One, ..NewGame::standard(parlour::PAIR, NORTH) });
    let north = party.client(NORTH);
    north.agree_to_stop(NORTH, Some("Enough?")).unwrap();
    assert_eq!(refusal(north.agree_to_stop(NORTH, None)), "you have already signed a `stop`");
    assert_eq!(refusal(north.resign(EAST, None)), "you do not hold the east seat");
    assert!(refusal(north.reveal(NORTH, None)).starts_with("the game is not over"));
    north.act(NORTH, "win", None).unwrap();
    north.reveal(NORTH, None).unwrap();
    let told = ["win", "The Norths are willing to stop with no winner.", "The Norths publish their key."];
    assert_eq!(lines(north)[2..], told);
    assert!(verify(north.log()).unwrap().story().eq(north.story()));
}

#[test]
fn the_next_seat_goes_on_without_one_that_resigned_and_shows_its_bid() {
    let party = four(&["bid 2"]);
    assert!(party.game.has_sealed_choice(NORTH) && !party.game.has_sealed_choice(EAST));
    let mut party = resigned(party, &[NORTH, EAST]);
    assert_eq!(party.game.waiting_for(), [SOUTH]);
    let south = party.client(SOUTH);
    assert_eq!(south.choices(SOUTH)[0].notation, "without north");
    assert_eq!(south.prompt(SOUTH).unwrap().examples, ["without north"]);
    let foreseen = south.foresee().unwrap().into_owned();
    assert_eq!(south.act(SOUTH, "without north", Some("Bye")).unwrap(), ["without north"]);
    let said: Vec<_> = south.log().moves().iter().map(|entry| entry.say.as_deref()).collect();
    assert_eq!(said, [None, Some("Bye"), None]);
    assert_eq!(foreseen.foreseen().map(|passage| passage.entry).collect::<Vec<_>>(), [Some(6), Some(7)]);
    assert_eq!(actions(south), ["bid", "without north", "without east"]);
    assert_eq!(verify(south.log()).unwrap().scene(crate::game::SeatSet::NONE).headline, "2 - - -");
    assert_eq!(result(resigned(party, &[SOUTH]).log()), Some((Some(WEST), "resignation")));
}

#[test]
fn a_resignation_that_keeps_its_bid_sealed_is_only_a_seat_that_does_not_answer() {
    let party = four(&["bid 2"]);
    for opened in [vec![], vec![Opened { value: 2, blinding: [0; 32] }]] {
        let game = verify(&party.with_closing(NORTH, Statement::Resign(opened))).unwrap();
        assert_eq!(game.waiting_for(), [NORTH]);
    }
}

#[test]
fn nobody_can_make_an_honest_stand_in_look_like_a_cheat() {
    let before = four(&["bid 2"]);
    let mut party = resigned(before.clone(), &[NORTH]);
    party.client(EAST).catch_up().unwrap();
    let missing = LogError::damaged(6, "it rests on a resignation by north, which is missing");
    assert_eq!(verify(&crossed(party.log(), before.log())).err(), Some(missing.into()));
    let second = before.with_closing(NORTH, Statement::Resign(vec![]));
    assert_eq!(verify(&crossed(party.log(), &second)).unwrap().waiting_for(), [EAST]);
}

#[test]
fn a_false_stand_in_is_refused() {
    let party = resigned(four(&["bid 2"]), &[NORTH]);
    let opens = party.game.left_open(NORTH).unwrap();
    let without = |seat, absent: &str, opens: &[Opened]| Move {
        opens: opens.to_vec(),
        ..party.entry(seat, &format!("without {absent}"), Twist::default())
    };
    assert!(verify(&party.with(&without(EAST, "north", &opens))).is_ok());
    for wrong in [&[][..], &[Opened { value: 3, ..opens[0] }], &[opens[0], opens[0]]] {
        assert_eq!(
            breach(&party, &without(EAST, "north", wrong)),
            "it does not open just what north had sealed"
        );
    }
    assert_eq!(breach(&party, &without(NORTH, "north", &opens)), "no seat stands in for itself");
    assert_eq!(breach(&party, &without(SOUTH, "east", &[])), "the game is not waiting for east");
    let missing = LogError::damaged(6, "it rests on a resignation by east, which is missing");
    assert_eq!(verify(&party.with(&without(SOUTH, "north", &opens))).err(), Some(missing.into()));
}

#[test]
fn in_format_2_no_key_is_published_while_one_move_could_undo_the_agreement() {
    let new = NewGame { format: Format::Two, ..NewGame::standard(parlour::PAIR, NORTH) };
    let mut party = Party::seated(new);
    let mut east = party.clone();
    east.client(EAST).agree_to_stop(EAST, None).unwrap();
    party.client(NORTH).agree_to_stop(NORTH, None).unwrap();
    let party = party.play(&["pass"]);
    // East's offer crossed North's move.
    let mut log = party.log().clone();
    let answer = Signed::new(&honest(&party, "pass"), &party.players[1]).unwrap();
    log.add(Document::Remark(east.log().remarks()[0].clone())).unwrap();
    assert_eq!(result(&log), Some((None, "agreement")));
    let mut undone = log.clone();
    undone.add(Document::Move(answer.clone())).unwrap();
    assert_eq!(result(&undone), None);

    let held = |log: &Log, seat: Seat| open(log, Keys::Mine(&party.players[seat.index()])).unwrap();
    assert!(refusal(held(&log, NORTH).reveal(NORTH, None)).starts_with("the Easts could still undo"));
    let mut east = held(&log, EAST);
    east.reveal(EAST, None).unwrap();
    let mut north = held(east.log(), NORTH);
    north.reveal(NORTH, None).unwrap();
    north.log.add(Document::Move(answer)).unwrap();
    assert_eq!(result(north.log()), Some((None, "agreement")));
}
