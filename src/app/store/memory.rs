//! A store in memory: the library's, and the single file's, whose browser keeps a copy of it.
//!
//! The browser makes one request at a time. After each it takes the [`Changes`], and must have kept them before it
//! shows any of the answer. If it cannot keep them, it drops the answer and this store. It has these names:
//!
//! ```text
//! key                    the identity secret
//! games                  their ids, the most recently changed first
//! ID/record, ID/papers, ID/label, ID/archive/NAME
//! backed-up              there once a backup has been made
//! relays                 the player's own relays
//! lessons                the ids of those that have been finished
//! practice/NAME/SIDE/    the same again, for each seat of a practice game
//! ```

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use serde::Serialize;

use crate::app::{GameId, Key, Lock, Result, Store};

/// Clones are the same store.
#[derive(Clone, Default)]
pub struct MemoryStore {
    shared: Arc<(Mutex<Contents>, Condvar)>,
    /// How the names of its values begin.
    prefix: String,
}

#[derive(Default)]
struct Contents {
    texts: BTreeMap<String, String>,
    changed: BTreeSet<String>,
    locked: BTreeSet<String>,
}

/// They hold the key, so they are not `Debug`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Changes {
    /// `None` for a text that is removed.
    texts: BTreeMap<String, Option<String>>,
    /// False if nothing is lost with them. A browser with no room can then still list the games and back them up.
    vital: bool,
}

struct Locked(MemoryStore, String);

#[cfg_attr(not(feature = "internals"), expect(dead_code, reason = "only the single file needs these"))]
impl MemoryStore {
    pub fn holding(texts: BTreeMap<String, String>) -> Self {
        let store = Self::default();
        store.contents().texts = texts;
        store
    }

    /// A store of its own within this one.
    pub fn within(&self, prefix: &str) -> Self {
        Self { shared: self.shared.clone(), prefix: format!("{}{prefix}", self.prefix) }
    }

    pub fn clear(&self) {
        self.names().iter().for_each(|name| self.put(name, None));
    }

    pub fn take_changes(&self) -> Changes {
        let mut contents = self.contents();
        let changed = std::mem::take(&mut contents.changed);
        let vital = changed
            .iter()
            .any(|name| !name.ends_with("/label") && !["backed-up", "lessons"].contains(&&**name));
        let texts =
            changed.into_iter().map(|name| (name.clone(), contents.texts.get(&name).cloned())).collect();
        Changes { texts, vital }
    }
}

impl MemoryStore {
    /// The names of all its values.
    pub fn names(&self) -> Vec<String> {
        self.contents()
            .texts
            .keys()
            .filter_map(|name| name.strip_prefix(&self.prefix))
            .map(str::to_owned)
            .collect()
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.shared.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn lock_name(&self, name: &str) -> Locked {
        let name = format!("{}{name}", self.prefix);
        let free = self.shared.1.wait_while(self.contents(), |contents| contents.locked.contains(&name));
        free.unwrap_or_else(PoisonError::into_inner).locked.insert(name.clone());
        Locked(self.clone(), name)
    }

    fn get(&self, name: &str) -> Option<String> {
        self.contents().texts.get(&format!("{}{name}", self.prefix)).cloned()
    }

    fn put(&self, name: &str, text: Option<&str>) {
        let (name, mut contents) = (format!("{}{name}", self.prefix), self.contents());
        let before = match text {
            Some(text) => contents.texts.insert(name.clone(), text.to_owned()),
            None => contents.texts.remove(&name),
        };
        if before.as_deref() != text {
            contents.changed.insert(name);
        }
    }
}

fn name_of(key: &Key) -> String {
    match key {
        Key::Identity => "key".to_owned(),
        Key::BackedUp => "backed-up".to_owned(),
        Key::Relays => "relays".to_owned(),
        Key::Lessons => "lessons".to_owned(),
        Key::Record(game) => format!("{game}/record"),
        Key::Meta(game) => format!("{game}/papers"),
        Key::Label(game) => format!("{game}/label"),
        Key::Archived(game, name) => format!("{game}/archive/{name}"),
        Key::File { game, .. } => format!("{game}/file"),
    }
}

impl Store for MemoryStore {
    fn name(&self, key: Option<&Key>) -> String {
        match key {
            None | Some(Key::BackedUp | Key::Lessons) => "this storage".to_owned(),
            Some(Key::Identity) => "the stored key".to_owned(),
            Some(Key::Relays) => "the stored list of relays".to_owned(),
            Some(Key::Archived(..)) => "a stored copy".to_owned(),
            Some(Key::Record(game) | Key::Meta(game) | Key::Label(game) | Key::File { game, .. }) => {
                format!("the stored copy of game {game:.8}")
            }
        }
    }

    fn read(&self, key: &Key) -> Result<Option<Vec<u8>>> {
        Ok(self.get(&name_of(key)).map(String::into_bytes))
    }

    fn write(&self, values: &[(Key, &[u8])]) -> Result<()> {
        for (key, bytes) in values {
            self.put(&name_of(key), Some(&String::from_utf8_lossy(bytes)));
            if let &(Key::Record(game) | Key::Meta(game)) = key {
                self.put(&name_of(&Key::Label(game)), None);
            }
            if let &Key::Record(game) = key {
                let _lock = self.lock_name("games");
                let others = self.games()?.into_iter().filter(|&other| other != game);
                let games: Vec<_> = [game].into_iter().chain(others).map(|it| it.to_string()).collect();
                self.put("games", Some(&games.join("\n")));
            }
        }
        Ok(())
    }

    fn lock(&self, key: &Key) -> Result<Lock> {
        Ok(Box::new(self.lock_name(&name_of(key))))
    }

    fn games(&self) -> Result<Vec<GameId>> {
        Ok(self.get("games").unwrap_or_default().lines().flat_map(str::parse).collect())
    }

    fn archived(&self, game: GameId) -> Result<Vec<Key>> {
        let folder = name_of(&Key::Archived(game, String::new()));
        Ok(self
            .names()
            .iter()
            .filter_map(|it| Some(Key::Archived(game, it.strip_prefix(&folder)?.to_owned())))
            .collect())
    }
}

impl Drop for Locked {
    fn drop(&mut self) {
        self.0.contents().locked.remove(&self.1);
        self.0.shared.1.notify_all();
    }
}
