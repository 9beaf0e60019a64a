//! Where a player's key and games are kept: values by key, and a lock. A store knows nothing of what they mean.

mod identity;
mod memory;
mod stored_game;
mod workspace;

use std::any::Any;
use std::path::PathBuf;

pub use identity::read_identity;
#[cfg(test)]
pub use memory::Changes;
pub use memory::MemoryStore;
pub(super) use stored_game::{Part, StoredGame};
pub use workspace::{FileRole, Located, Wanted, Workspace};

use crate::app::{GameId, Result};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Identity,
    /// It is there once a backup has been made.
    BackedUp,
    /// The player's own relays.
    Relays,
    /// The lessons that have been finished, an id to a line.
    Lessons,
    /// The verified log, with what has been sent and can be undone.
    Record(GameId),
    /// The route, notes, orders and other private facts.
    Meta(GameId),
    /// The game's line in the list. It may be lost, and it must be once the record or the meta has changed.
    Label(GameId),
    /// A branch that was set aside, or a damaged file, by a name of its own.
    Archived(GameId, String),
    /// The plain log, where a [`Workspace`] says. One that `is_new` must replace nothing.
    File {
        game: GameId,
        path: PathBuf,
        is_new: bool,
    },
}

/// Keeps others out until it is dropped.
pub type Lock = Box<dyn Any>;

pub trait Store: Send + Sync {
    /// What to call a value in a message; the whole store, for `None`.
    fn name(&self, key: Option<&Key>) -> String;

    fn read(&self, key: &Key) -> Result<Option<Vec<u8>>>;

    /// Replaces values, each whole, in this order. If there is no room for all, none is replaced.
    fn write(&self, values: &[(Key, &[u8])]) -> Result<()>;

    /// Waits until nobody else has this key's lock.
    fn lock(&self, key: &Key) -> Result<Lock>;

    /// The games that have a [`Key::Record`], the most recently written first.
    fn games(&self) -> Result<Vec<GameId>>;

    /// A game's [`Key::Archived`] keys.
    fn archived(&self, game: GameId) -> Result<Vec<Key>>;

    /// When a value was last written, in seconds since 1970, if the store knows.
    fn written(&self, _key: &Key) -> Option<i64> {
        None
    }
}
