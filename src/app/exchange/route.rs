//! What a sync asks of any place that the players share.

use std::collections::BTreeSet;

use crate::app::{Address, Draw, Mail, Result, RouteAddress, Session, story};
use crate::crypto::Hash;
use crate::log::{Document, Log};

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
    /// What came in a mail. Anyone can send one and nobody can take it back, so it holds up nothing else.
    Mailed,
    /// A copy that somebody left there. It is read if it fits the game, and is never at fault.
    Stray,
}

/// What a route remembers, if it cannot read back what it has published.
pub struct Receipts {
    /// The documents that have gone to all the other players.
    pub delivered: BTreeSet<Hash>,
    /// Whether the last turn has just been found to have come back.
    pub returned: bool,
    pub notices: Vec<String>,
}

/// A turn that is about to leave, in whichever form the route needs.
pub struct Outgoing<'a> {
    pub(super) session: &'a Session,
    /// What the others have already.
    pub(super) before: &'a [Document],
    /// Whether the player has asked for this sync.
    pub is_asked: bool,
}

impl Outgoing<'_> {
    pub fn log(&self) -> &Log {
        self.session.log()
    }

    pub fn commit_message(&self) -> String {
        story::commit_message(&self.session.game, self.before)
    }

    pub fn mail(&self, from: &Address, to: &[Address], draw: Draw) -> Result<Mail> {
        self.session.mail(Some(from), to, Some(draw), false)
    }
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

    /// Hears that all that fits of what was fetched is in `log`, and has been saved.
    fn settle(&mut self, _log: &Log) -> Result<Option<Receipts>> {
        Ok(None)
    }

    /// Does all that can fail before a byte leaves, while the turn can still be undone.
    fn prepare(&mut self, turn: &Outgoing<'_>) -> Result<()>;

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
