//! The audit: verifying a log, then opening it with the published keys and replaying it on plain values.

use super::{Fault, Game, Keys, Titles};
use crate::game::Seat;
use crate::log::Log;

pub struct Audit {
    pub verdict: Verdict,
    /// The replayed game, with every published key applied; `None` if the verdict is `Cheated`.
    pub game: Option<Game>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every proof holds, every key but a dropped seat's is published, and the plain values tell the same story.
    Clean,
    /// Every proof holds, but these seats have not published their keys.
    Unaudited { missing: Vec<Seat> },
    /// A validly signed document breaks the rules: always a [`Fault::Breach`].
    Cheated(Fault),
}

#[cfg(test)]
impl Verdict {
    pub fn word(&self) -> &'static str {
        match self {
            Self::Clean => "clean",
            Self::Unaudited { .. } => "unaudited",
            Self::Cheated(_) => "cheated",
        }
    }
}

impl Audit {
    /// Audits a log from nothing. An error is a log that cannot be judged, never a cheat.
    pub fn of(titles: Titles, log: Log) -> Result<Self, Fault> {
        let game = match Game::open(titles, log, Keys::Published(None), 0) {
            Ok(game) => game,
            Err(breach @ Fault::Breach { .. }) => {
                return Ok(Self { verdict: Verdict::Cheated(breach), game: None });
            }
            Err(fault) => return Err(fault),
        };
        let hiding = |&seat: &Seat| !game.has_revealed(seat) && !game.is_automaton(seat);
        let missing: Vec<_> =
            game.about().all_seats().filter(|it| hiding(it) && !game.is_dropped(*it)).collect();
        if !game.about().all_seats().any(|seat| hiding(&seat)) {
            // Only a fault in the rules code could lose a piece, so that is no verdict on the players.
            let truth = game.engine.known(crate::game::SeatSet::ALL, &game.commitments.secrets);
            game.engine.state().conserved(truth).map_err(crate::game::Refusal::new)?;
        }
        let verdict = if missing.is_empty() { Verdict::Clean } else { Verdict::Unaudited { missing } };
        Ok(Self { verdict, game: Some(game) })
    }
}
