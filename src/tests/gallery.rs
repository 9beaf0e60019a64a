//! The cheater's gallery: correctly signed logs that are honest up to their last document.

use crate::crypto::Identity;
use crate::log::{Log, Move, SeatId};
use crate::referee::forge::Party;

pub use super::bear_trap::gallery as bear_trap;
pub use super::hammer_sickle::gallery as hammer_sickle;

pub struct Exhibit {
    pub name: &'static str,
    /// The game just before the cheat.
    pub honest: Log,
    pub log: Log,
    /// Another player, if one's own client would open the honest log.
    pub victim: Option<Identity>,
    pub caught_by: Check,
    /// The whole of the verdict.
    pub verdict: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Check {
    Verifier,
    /// The log verifies, and the cheat's published key gives it away.
    Audit,
}

/// The reason that is given when the rules allow an action and its evidence is false.
pub fn unproved(rule: &str) -> String {
    format!("{rule} (its proof fails)")
}

pub const FALSE_REVEAL: &str = "a card or piece is not what it is shown to be";

impl Exhibit {
    pub fn of(name: &'static str, party: &Party, entry: &Move, reason: &str) -> Self {
        let honest = party.log().clone();
        // A client knows its own cuts, and a script's are not those.
        let never_cut = |seat: &SeatId| honest.moves().iter().all(|it| it.seat != *seat || it.cut.is_none());
        let mut players = honest.invitation().seats.iter().zip(&party.players);
        let victim = players.find(|&(seat, _)| *seat != entry.seat && never_cut(seat));
        Self {
            name,
            victim: victim.map(|(_, player)| player.clone()),
            log: party.with(entry),
            caught_by: Check::Verifier,
            verdict: format!("entry {}, signed by {}, breaks the rules: {reason}", entry.entry, entry.seat),
            honest,
        }
    }

    /// The same, with the key of the seat to move published after it.
    pub fn audited(mut self, party: &Party) -> Self {
        self.log.add(party.with_key(party.to_move()).documents().last().unwrap()).unwrap();
        Self { caught_by: Check::Audit, ..self }
    }
}
