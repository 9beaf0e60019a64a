//! The referee on its own, with a parlour game for its rules.

mod acting;
mod chance;
mod closing;
mod parlour;
mod seating;
mod vectors;
mod verifying;

use super::forge::{Party, Twist};
use super::{Fault, Game, Keys};
use crate::game::{Seat, Value};
use crate::log::{Log, Move};

const NORTH: Seat = Seat(0);
const EAST: Seat = Seat(1);
const SOUTH: Seat = Seat(2);
const WEST: Seat = Seat(3);

fn pair(phrases: &[&str]) -> Party {
    Party::standard(parlour::PAIR).play(phrases)
}

fn four(phrases: &[&str]) -> Party {
    Party::standard(parlour::FOUR).play(phrases)
}

/// What a stranger makes of the log's text, with nothing taken on trust.
fn verify(log: &Log) -> Result<Game, Fault> {
    open(log, Keys::None)
}

fn open(log: &Log, keys: Keys<'_>) -> Result<Game, Fault> {
    Game::open(parlour::KNOWN_TITLES, Log::parse(&log.to_yaml())?, keys, 0)
}

/// The honest entry for an action of the seat to move.
fn honest(party: &Party, action: &str) -> Move {
    party.entry(party.to_move(), action, Twist { chosen: &[Value(2)], ..Twist::default() })
}

/// Why an entry is a breach. It must be laid at its own signer's door.
#[track_caller]
fn breach(party: &Party, forged: &Move) -> String {
    match verify(&party.with(forged)).err() {
        Some(Fault::Breach { entry, seat, reason })
            if (entry, &seat) == (Some(forged.entry), &forged.seat) =>
        {
            reason
        }
        other => panic!("not a breach by that entry: {other:?}"),
    }
}

#[track_caller]
fn refusal<T>(result: Result<T, Fault>) -> String {
    match result.err() {
        Some(Fault::Refused(refusal)) => refusal.reason,
        other => panic!("not a refusal: {other:?}"),
    }
}

fn actions(game: &Game) -> Vec<&str> {
    game.log().moves().iter().map(|entry| entry.action.as_str()).collect()
}

fn lines(game: &Game) -> Vec<&str> {
    game.story().flat_map(|passage| &passage.lines).map(String::as_str).collect()
}
