//! A game as one player should see it. Forced steps are signed only by commands that act, so that a second
//! machine cannot fork a game by looking at it; a look foresees them.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::app::{Result, Session};
use crate::game::Seat;
use crate::referee::Game;

pub(crate) struct LookAhead<'a> {
    /// The game after the player's forced steps. It is only for looking at.
    pub game: Cow<'a, Game>,
    /// `None` for an onlooker.
    pub seat: Option<Seat>,
    pub stage: TurnState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TurnState {
    /// The seat has a decision to make.
    Decide,
    /// The seat has only forced steps to sign, and then the move passes.
    Owed,
    Waiting,
    /// The game goes on, but the seat's key has been published, and so it signs no move.
    Exposed,
    Over,
}

/// What the player should do now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case", tag = "step")]
pub enum Next {
    Join {
        seat: Seat,
    },
    LookOn,
    Decide,
    /// The move has just passed to this seat from another of the player's. Two people may share the screen, so
    /// its cards are not to be shown unasked.
    ChangePlaces,
    /// Another of the player's seats than the one that they named is to move.
    Switch {
        seat: Seat,
    },
    Send,
    Receive,
    /// The player has agreed to a proposal. Their forced steps would end it, so they wait for these seats' answers.
    AwaitAnswers {
        seats: Vec<Seat>,
    },
    /// Resign or stop, as the seat is [`TurnState::Exposed`].
    End,
    Reveal,
    AwaitKeys {
        seats: Vec<Seat>,
    },
    Audit,
}

impl TurnState {
    pub fn is_my_move(self) -> bool {
        matches!(self, Self::Decide | Self::Owed)
    }
}

impl<'a> LookAhead<'a> {
    /// The ahead of the named seat or, of the holder's, the one that is to move.
    pub fn of(stored: &'a Game, named: Option<Seat>) -> Result<Self> {
        let game = stored.foresee()?;
        let mut mine = stored.my_seats();
        mine.sort_by_key(|&seat| stored.has_given_away(seat));
        let moving = |game: &Game| {
            mine.iter().copied().find(|&seat| game.is_move_of(seat) && !stored.has_given_away(seat))
        };
        let seat = named.or(moving(&game)).or(moving(stored)).or(mine.first().copied());
        let stage = match seat {
            _ if stored.outcome().is_some() => TurnState::Over,
            Some(seat) if stored.is_exposed(seat) && !stored.has_left(seat) => TurnState::Exposed,
            Some(seat) if stored.has_given_away(seat) => TurnState::Waiting,
            Some(seat) if game.is_move_of(seat) => TurnState::Decide,
            Some(seat) if stored.is_move_of(seat) => TurnState::Owed,
            _ => TurnState::Waiting,
        };
        Ok(Self { game, seat, stage })
    }

    /// Who must sign next, as the player should understand it.
    pub fn waiting_for(&self) -> Vec<Seat> {
        if self.stage.is_my_move() { self.seat.into_iter().collect() } else { self.game.waiting_for() }
    }

    pub fn next(&self, session: &Session) -> Next {
        let (game, mine) = (&self.game, self.game.my_seats());
        if self.seat.is_none() {
            let free = game.log().free_seats().find_map(|id| game.seat_named(id));
            return free.map_or(Next::LookOn, |seat| Next::Join { seat });
        }
        let hiding: Vec<_> = game
            .about()
            .all_seats()
            .filter(|&seat| !game.has_revealed(seat) && !game.is_dropped(seat))
            .collect();
        let last = game.story().rfind(|passage| passage.entry.is_some()).map(|passage| passage.seat);
        let kept: Vec<_> = mine.iter().filter(|&&seat| !game.has_given_away(seat)).collect();
        match (self.stage, kept.iter().copied().find(|&&seat| game.is_move_of(seat))) {
            _ if session.game.agreed().is_some() && !session.meta.restored => Next::Send,
            (TurnState::Decide, _) if mine.len() > 1 && last != self.seat => Next::ChangePlaces,
            (TurnState::Decide, _) => Next::Decide,
            (TurnState::Owed, _) if session.unsent() == 0 && !session.awaited_answers().is_empty() => {
                Next::AwaitAnswers { seats: session.awaited_answers() }
            }
            (TurnState::Owed, _) => Next::Send,
            (TurnState::Waiting, Some(&seat)) => Next::Switch { seat },
            (TurnState::Over, _) if session.unsent() == 0 && game.could_play_on().is_some() => {
                Next::AwaitKeys { seats: Vec::from_iter(game.could_play_on()) }
            }
            (TurnState::Over, _) if game.could_play_on().is_some() => Next::Send,
            (TurnState::Over, _)
                if mine.iter().any(|&it| hiding.contains(&it) && !game.is_promised(it))
                    && session.may_reveal() =>
            {
                Next::Reveal
            }
            _ if session.unsent() > 0 => Next::Send,
            (TurnState::Exposed, _) => Next::End,
            (TurnState::Waiting, None) if kept.is_empty() => Next::LookOn,
            (TurnState::Waiting, None) => Next::Receive,
            (TurnState::Over, _) if hiding.is_empty() || game.is_alone() => Next::Audit,
            (TurnState::Over, _) => Next::AwaitKeys { seats: hiding },
        }
    }
}
