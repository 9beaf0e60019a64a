//! What a sync asks of any place that the players share.

use crate::app::{Result, RouteAddress};
use crate::log::Log;

/// One of a game's logs, as a route has it. Nothing in it has been checked.
pub struct FetchedLog {
    /// Where it is, as in `game.yaml in origin/main`.
    pub place: String,
    pub bytes: Vec<u8>,
    pub role: LogRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LogRole {
    /// The others look for this player's turns in it, and [`Route::publish`] replaces it.
    Shared,
    /// The others' turns arrive in it, and it is never written.
    Incoming,
    /// Another player's own file, which may have arrived only in part.
    Posted,
    /// The player's own file, which [`Route::publish`] replaces. It need hold only what they have signed.
    Own,
    /// A file that is named as a player's own, and cannot be read yet. It has no bytes.
    Pending,
    /// A copy that somebody left there. It is read if it fits the game, and is never at fault.
    Stray,
}

/// Says whether a route may have something that it did not have at a fetch. It is cheap enough to ask every second.
pub type Watcher = Box<dyn FnMut() -> bool + Send>;

/// A way by which a game travels by itself. It is only a carrier: it may lose, repeat, reorder or forge anything.
pub trait Route {
    /// Where turns go, as in `origin/main`.
    fn name(&self) -> String;

    /// How to find it again.
    fn address(&self) -> RouteAddress;

    /// The logs of this game that are there now, under any name.
    fn fetch(&mut self, game: &Log) -> Result<Vec<FetchedLog>>;

    /// Does all that can fail before a byte leaves, while the turn can still be undone.
    fn prepare(&mut self, log: &Log, message: &str) -> Result<()>;

    /// Sends what was prepared.
    fn publish(&mut self) -> Result<()>;

    /// Waits for a change since the last fetch, without blocking.
    fn watch(&self) -> Watcher;

    /// Whether someone else has published since the last fetch, so that a failure is worth another try.
    fn was_crossed(&self) -> bool {
        false
    }

    /// Brings the player's surroundings up to date, or says why they are not. The game does not depend on it.
    fn follow(&self) -> Option<String> {
        None
    }
}
