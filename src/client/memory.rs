//! A store that lasts as long as the program.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::{Drawer, Error, ErrorKind, GameId, Part, Result, Store, Wanted};
use crate::crypto::Identity;

/// Clones are the same store.
#[derive(Clone, Default)]
pub struct Memory(Arc<(Mutex<Contents>, Condvar)>);

#[derive(Default)]
struct Contents {
    identity: Option<Identity>,
    parts: BTreeMap<(GameId, Part), Vec<u8>>,
    archive: Vec<(GameId, Vec<u8>)>,
    /// The most recently changed first.
    games: Vec<GameId>,
    held: BTreeSet<GameId>,
    clock: Option<fn() -> i64>,
}

struct Held(Memory, GameId);

impl Memory {
    /// `clock` gives the seconds since 1970.
    pub fn set_clock(&self, clock: fn() -> i64) {
        self.contents().clock = Some(clock);
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for Memory {
    fn name(&self) -> String {
        "this store".to_owned()
    }

    fn identity(&self) -> Result<Option<Identity>> {
        Ok(self.contents().identity.clone())
    }

    fn identity_or(&self, offered: Identity) -> Result<Identity> {
        Ok(self.contents().identity.get_or_insert(offered).clone())
    }

    fn games(&self) -> Result<Vec<GameId>> {
        Ok(self.contents().games.clone())
    }

    fn now(&self) -> Option<i64> {
        self.contents().clock.map(|clock| clock())
    }

    fn open(&self, wanted: Wanted<'_>) -> Result<Box<dyn Drawer>> {
        let game = match wanted {
            Wanted::Game(game) | Wanted::AsLeft(game) | Wanted::Recorded(game) => game,
            Wanted::Arriving(game, _) | Wanted::New(game, _) => game,
            Wanted::Current => match self.games()?[..] {
                [only] => only,
                _ => {
                    return Err(Error::new(
                        ErrorKind::Usage,
                        "there is not just one game, so one must be named",
                    ));
                }
            },
        };
        let free = self.0.1.wait_while(self.contents(), |contents| contents.held.contains(&game));
        free.unwrap_or_else(PoisonError::into_inner).held.insert(game);
        Ok(Box::new(Held(self.clone(), game)))
    }
}

impl Drawer for Held {
    fn game(&self) -> GameId {
        self.1
    }

    fn name(&self, _: Part) -> String {
        format!("game {:.8}", self.1)
    }

    fn read(&mut self, part: Part) -> Result<Option<Vec<u8>>> {
        Ok(self.0.contents().parts.get(&(self.1, part)).cloned())
    }

    fn write(&mut self, parts: &[(Part, &str)]) -> Result<()> {
        let mut contents = self.0.contents();
        contents.parts.extend(parts.iter().map(|&(part, text)| ((self.1, part), text.into())));
        contents.games.retain(|&game| game != self.1);
        contents.games.insert(0, self.1);
        Ok(())
    }

    fn archive(&mut self, bytes: &[u8]) -> Result<String> {
        self.0.contents().archive.push((self.1, bytes.to_vec()));
        Ok("a copy in memory".to_owned())
    }

    fn archived(&self) -> Result<Vec<Vec<u8>>> {
        Ok(self.0.contents().archive.iter().filter(|it| it.0 == self.1).map(|it| it.1.clone()).collect())
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.0.contents().held.remove(&self.1);
        self.0.0.1.notify_all();
    }
}
