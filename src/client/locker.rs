//! A store of named texts, for a host that keeps them itself, as a browser does.
//!
//! The host makes one request at a time. After each it takes the [`Changes`], and must have kept them before it
//! shows any of the answer. If it cannot keep them, it drops the answer and this locker.
//!
//! ```text
//! key                  the identity secret
//! games                their ids, the most recently changed first
//! ID/record, ID/papers, ID/label, ID/archive/N
//! backed-up            there once a backup has been made
//! practice/NAME/       a practice game's id, file and label, and the key, games and ID/ of each SEAT/
//! ```

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;

use super::{Client, Drawer, Error, ErrorKind, GameId, Gym, Part, Result, Store, Wanted};
use crate::crypto::Identity;
use crate::post::stored::{self, StoredKey};
use crate::post::{self, PostError};

const NAME: &str = "this browser";
const BACKED_UP: &str = "backed-up";

/// Clones are the same store.
#[derive(Clone, Default)]
pub struct Locker(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    texts: BTreeMap<String, String>,
    changes: Changes,
    now: i64,
}

/// They hold the key, so they are not `Debug`.
#[derive(Default, Serialize)]
pub struct Changes {
    /// `None` for a text that is removed.
    texts: BTreeMap<String, Option<String>>,
    /// False if nothing is lost with them. A host with no room can then still list the games and back them up.
    vital: bool,
}

/// The part of a locker that belongs to one key.
#[derive(Clone)]
struct Compartment {
    locker: Locker,
    /// How the names of its texts begin.
    own: String,
    /// How the names begin of those that the seats of a practice game share.
    shared: Option<String>,
}

struct Opened {
    within: Compartment,
    game: GameId,
    has_file: bool,
}

impl Locker {
    pub fn holding(texts: BTreeMap<String, String>) -> Self {
        Self(Arc::new(Mutex::new(Contents { texts, ..Contents::default() })))
    }

    pub fn client(&self) -> Client {
        Client::new(Compartment { locker: self.clone(), own: String::new(), shared: None })
    }

    /// The time, in seconds since 1970.
    pub fn now(&self) -> i64 {
        self.contents().now
    }

    pub fn set_time(&self, now: i64) {
        self.contents().now = now;
    }

    pub fn take_changes(&self) -> Changes {
        std::mem::take(&mut self.contents().changes)
    }

    pub fn is_backed_up(&self) -> bool {
        self.get(BACKED_UP).is_some()
    }

    pub fn note_backup(&self) {
        self.jot(BACKED_UP, Some(""));
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn get(&self, name: &str) -> Option<String> {
        self.contents().texts.get(name).cloned()
    }

    fn names_under(&self, beginning: &str) -> Vec<String> {
        self.contents().texts.keys().filter(|name| name.starts_with(beginning)).cloned().collect()
    }

    /// Changes a text that can be done without.
    fn jot(&self, name: &str, text: Option<&str>) {
        let mut contents = self.contents();
        let before = match text {
            Some(text) => contents.texts.insert(name.to_owned(), text.to_owned()),
            None => contents.texts.remove(name),
        };
        if before.as_deref() != text {
            contents.changes.texts.insert(name.to_owned(), text.map(str::to_owned));
        }
    }

    fn keep(&self, name: &str, text: Option<&str>) {
        self.jot(name, text);
        self.contents().changes.vital = true;
    }
}

fn practice(name: &str) -> String {
    format!("practice/{name}/")
}

impl Gym for Locker {
    fn names(&self) -> Vec<String> {
        let name = |it: &String| Some(it.strip_prefix("practice/")?.strip_suffix("/id")?.to_owned());
        self.names_under("practice/").iter().filter_map(name).collect()
    }

    fn clear(&self, name: &str) -> Result<()> {
        self.names_under(&practice(name)).iter().for_each(|name| self.keep(name, None));
        Ok(())
    }

    fn client(&self, name: &str, side: &str) -> Client {
        let (own, shared) = (format!("{}{side}/", practice(name)), Some(practice(name)));
        Client::new(Compartment { locker: self.clone(), own, shared }).for_side(Some(side))
    }
}

impl Compartment {
    fn own(&self, name: &str) -> String {
        format!("{}{name}", self.own)
    }

    fn shared(&self, name: &str) -> Option<String> {
        self.shared.as_ref().map(|shared| format!("{shared}{name}"))
    }

    /// A practice game has one label, so that a move of any seat removes it.
    fn label_name(&self, game: GameId) -> String {
        self.shared("label").unwrap_or_else(|| format!("{game}/label"))
    }

    /// A label is good only for the program and the key that wrote it.
    fn label_heading(&self) -> String {
        format!("{} {}\n", env!("CARGO_PKG_VERSION"), self.own)
    }
}

impl Store for Compartment {
    fn name(&self) -> String {
        NAME.to_owned()
    }

    fn identity(&self) -> Result<Option<Identity>> {
        let Some(text) = self.locker.get(&self.own("key")) else { return Ok(None) };
        let (name, what) = (format!("the key in {NAME}"), "a fogpost key");
        let key: StoredKey = stored::read(&text, &name, what)?;
        Ok(Some(key.open().ok_or(PostError::Corrupt { name, what })?))
    }

    fn identity_or(&self, offered: Identity) -> Result<Identity> {
        Ok(self.identity()?.unwrap_or_else(|| {
            self.locker.keep(&self.own("key"), Some(&stored::write(&StoredKey::of(&offered))));
            offered
        }))
    }

    fn games(&self) -> Result<Vec<GameId>> {
        Ok(self.locker.get(&self.own("games")).unwrap_or_default().lines().flat_map(str::parse).collect())
    }

    fn now(&self) -> Option<i64> {
        Some(self.locker.now())
    }

    fn label(&self, game: GameId) -> Option<(String, Option<std::path::PathBuf>)> {
        let label = self.locker.get(&self.label_name(game))?;
        Some((label.strip_prefix(&self.label_heading())?.to_owned(), None))
    }

    fn open(&self, wanted: Wanted<'_>) -> Result<Box<dyn Drawer>> {
        let game = match wanted {
            Wanted::Game(game) | Wanted::AsLeft(game) | Wanted::Recorded(game) => game,
            Wanted::Arriving(game, _) | Wanted::New(game, _) => game,
            Wanted::Current => {
                self.shared("id").and_then(|name| self.locker.get(&name)?.parse().ok()).ok_or_else(|| {
                    Error::new(ErrorKind::Usage, "this does not say what game it is of")
                        .hint("Ask for the game as a file: that always holds all of it.")
                })?
            }
        };
        let has_file = self.shared.is_some() && !matches!(wanted, Wanted::Recorded(_));
        Ok(Box::new(Opened { within: self.clone(), game, has_file }))
    }
}

impl Opened {
    fn place(&self, part: Part) -> Option<String> {
        match part {
            Part::Record => Some(self.own("record")),
            Part::Papers => Some(self.own("papers")),
            Part::File => self.within.shared("file").filter(|_| self.has_file),
        }
    }

    fn own(&self, name: &str) -> String {
        self.within.own(&format!("{}/{name}", self.game))
    }
}

impl Drawer for Opened {
    fn game(&self) -> GameId {
        self.game
    }

    fn name(&self, _: Part) -> String {
        format!("{NAME}'s copy of game {:.8}", self.game)
    }

    fn read(&mut self, part: Part) -> Result<Option<Vec<u8>>> {
        Ok(self.place(part).and_then(|name| self.within.locker.get(&name)).map(String::into_bytes))
    }

    fn write(&mut self, parts: &[(Part, &str)]) -> Result<()> {
        let (within, locker) = (&self.within, &self.within.locker);
        for &(part, text) in parts {
            self.place(part).inspect(|name| locker.keep(name, Some(text)));
            if part == Part::Record {
                let others = within.games()?.into_iter().filter(|&game| game != self.game);
                let games: Vec<_> = [self.game].into_iter().chain(others).map(|it| it.to_string()).collect();
                locker.keep(&within.own("games"), Some(&games.join("\n")));
            }
        }
        within.shared("id").inspect(|name| locker.keep(name, Some(&self.game.to_string())));
        locker.keep(&within.label_name(self.game), None);
        Ok(())
    }

    fn archive(&mut self, bytes: &[u8]) -> Result<String> {
        let (archive, locker) = (self.own("archive/"), &self.within.locker);
        locker.keep(&format!("{archive}{}", locker.names_under(&archive).len()), Some(&post::text(bytes)));
        Ok(format!("a copy in {NAME}"))
    }

    fn archived(&self) -> Result<Vec<Vec<u8>>> {
        let locker = &self.within.locker;
        let names = locker.names_under(&self.own("archive/"));
        Ok(names.iter().filter_map(|name| locker.get(name)).map(String::into_bytes).collect())
    }

    fn label(&self, text: &str) {
        let within = &self.within;
        within.locker.jot(&within.label_name(self.game), Some(&(within.label_heading() + text)));
    }

    fn file(&self) -> Option<&Path> {
        self.has_file.then_some(Path::new("game.yaml"))
    }

    /// Nothing is kept of other people's games.
    fn intrudes(&self) -> bool {
        true
    }
}
