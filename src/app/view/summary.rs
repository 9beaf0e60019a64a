//! The short account of a game. Scripts read it as JSON, so its fields stay as they are.

use serde::{Deserialize, Serialize};

use crate::app::{GameId, LookAhead, RelayStatus, Reminders, Session, TurnProgress};
use crate::game::{About, Outcome, Seat};
use crate::log::{Move, Signed};
use crate::referee::{Game, TakeBackRequest};

/// What anyone may know. Seats are named as they are typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    pub game: GameId,
    pub title: String,
    pub scenario: String,
    pub entries: usize,
    pub turn: u32,
    pub waiting_for: Vec<String>,
    pub over: bool,
    pub result: Option<Ended>,
    /// One for each seat, in order.
    pub players: Vec<SeatHolder>,
    pub format: u32,
    /// `None` in format 1.
    pub dates: Option<crate::app::Clock>,
    /// The seats that the others have gone on without, by a vote.
    pub dropped: Vec<String>,
    pub take_backs: Vec<TakeBack>,
    pub substitutions: Vec<Substitution>,
}

/// Moves that all agreed to take back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TakeBack {
    /// The entry that did it.
    pub entry: usize,
    /// Whose moves they were.
    pub seat: String,
    /// The entry to which the game returned.
    pub to: usize,
}

/// A seat that changed hands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Substitution {
    /// The substitute's first entry.
    pub entry: usize,
    pub seat: String,
    pub from: SeatHolder,
    pub to: SeatHolder,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ended {
    pub winner: Option<String>,
    pub reason: String,
    pub text: String,
}

/// A seat, and who holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatHolder {
    pub seat: String,
    /// The seat as it stands in a sentence, after "the".
    pub side: String,
    /// What the player likes to be called: hostile text.
    pub name: Option<String>,
    /// `None` while the seat is free.
    pub fingerprint: Option<String>,
}

/// The player's part in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerStatus {
    /// The seat whose view this is; `None` for an onlooker.
    pub seat: Option<String>,
    pub seats: Vec<String>,
    pub my_move: bool,
    /// How many of the player's entries and closing statements the others have yet to be sent.
    pub unsent: usize,
    /// How far their last turn has got; `None` if nothing of theirs has to travel.
    pub delivery: Option<TurnProgress>,
    pub reminders: Reminders,
    /// `None` unless the game travels by relay.
    pub relay: Option<RelayStatus>,
}

impl Ended {
    pub(crate) fn of(about: &About, outcome: Outcome) -> Self {
        let winner = outcome.winner.map(|seat| about.seat(seat).id.to_owned());
        Self { winner, reason: outcome.reason.to_owned(), text: outcome.text }
    }
}

impl Summary {
    pub(crate) fn of(game: &Game) -> Self {
        let result = game.outcome().map(|outcome| Ended::of(game.about(), outcome));
        let holder = |seat, entry| {
            let player = game.log().player_after(game.seat_id(seat), entry);
            SeatHolder {
                seat: game.seat_id(seat).to_string(),
                side: game.about().seat(seat).name.to_owned(),
                name: player.and_then(|player| player.name.clone()),
                fingerprint: player.map(|player| player.key.fingerprint().to_string()),
            }
        };
        let substitution = |it: &Signed<Move>| {
            let (seat, entry) = (game.seat_named(&it.seat)?, it.entry);
            Some(Substitution {
                entry,
                seat: it.seat.to_string(),
                from: holder(seat, entry - 1),
                to: holder(seat, entry),
            })
        };
        let take_back = |(entry, TakeBackRequest { seat, to })| TakeBack {
            entry,
            seat: game.seat_id(seat).to_string(),
            to,
        };
        Self {
            take_backs: game.take_backs().map(take_back).collect(),
            substitutions: game.log().take_overs().filter_map(substitution).collect(),
            game: game.log().id(),
            title: game.about().id.to_owned(),
            scenario: game.setup().scenario.clone(),
            entries: game.log().entries(),
            turn: game.turn(),
            waiting_for: ids(game, &game.waiting_for()),
            over: result.is_some(),
            result,
            format: game.log().invitation().format.number(),
            dates: game.clock(),
            dropped: ids(
                game,
                &game.about().all_seats().filter(|&it| game.is_dropped(it)).collect::<Vec<_>>(),
            ),
            players: game.about().all_seats().map(|seat| holder(seat, usize::MAX)).collect(),
        }
    }

    /// The summary as it will stand once the player's forced steps are taken, and their part in it.
    pub(crate) fn with_player(session: &Session, ahead: &LookAhead) -> (Self, PlayerStatus) {
        let stored = &session.game;
        let player = PlayerStatus {
            seat: ahead.seat.map(|seat| stored.seat_id(seat).to_string()),
            seats: ids(stored, &stored.my_seats()),
            my_move: ahead.stage.is_my_move(),
            unsent: session.unsent(),
            delivery: session.progress(),
            reminders: session.reminders(),
            relay: session.relay_status(),
        };
        (
            Self {
                waiting_for: ids(stored, &ahead.waiting_for()),
                dates: session.clock(),
                ..Self::of(stored)
            },
            player,
        )
    }

    /// These seats as they stand in a sentence, after "the".
    pub fn sides(&self, seats: &[String]) -> String {
        let holders = self.players.iter().filter(|holder| seats.contains(&holder.seat));
        crate::game::words::list(holders.map(|holder| &holder.side), "and")
    }
}

pub(crate) fn ids(game: &Game, seats: &[Seat]) -> Vec<String> {
    seats.iter().map(|&seat| game.seat_id(seat).to_string()).collect()
}
