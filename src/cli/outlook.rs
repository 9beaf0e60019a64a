//! A game as one player should see it. Forced steps are signed only by commands that act, so that a second
//! machine cannot fork a game by looking at it; a look foresees them.

use super::error::Result;
use crate::game::{Outcome, Seat, SeatSet};
use crate::referee::Game;

pub struct Outlook {
    /// The game after the player's forced steps. It is only for looking at.
    pub game: Game,
    /// `None` for an onlooker.
    pub seat: Option<Seat>,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The seat has a decision to make in [`Outlook::game`].
    Decide,
    /// The seat has only forced steps to sign, and then the move passes.
    Owed,
    Waiting,
    Over(Outcome),
}

impl Outlook {
    /// The outlook of the named seat or, of the holder's, the one that is to move.
    pub fn of(stored: &Game, named: Option<Seat>) -> Result<Self> {
        let game = stored.foresee()?;
        let mine = stored.my_seats();
        let moving = |game: &Game| mine.iter().copied().find(|&seat| game.is_move_of(seat));
        let seat = named.or(moving(&game)).or(moving(stored)).or(mine.first().copied());
        let stage = match (stored.outcome(), seat) {
            (Some(outcome), _) => Stage::Over(outcome),
            (None, Some(seat)) if game.is_move_of(seat) => Stage::Decide,
            (None, Some(seat)) if stored.is_move_of(seat) => Stage::Owed,
            (None, _) => Stage::Waiting,
        };
        Ok(Self { game, seat, stage })
    }

    pub fn is_my_move(&self) -> bool {
        matches!(self.stage, Stage::Decide | Stage::Owed)
    }

    /// The seats whose hidden pieces are shown.
    pub fn seats(&self) -> SeatSet {
        self.seat.into_iter().collect()
    }

    /// Who must sign next, as the player should understand it.
    pub fn waiting_for(&self) -> Vec<Seat> {
        if self.is_my_move() { self.seat.into_iter().collect() } else { self.game.waiting_for() }
    }
}
