//! The player's home: one key, a record of each game, and the branches that were set aside.
//!
//! ```text
//! key.json            the identity secret
//! games/ID.record     a line of JSON on what has been sent and can be undone, and then the verified log
//! games/ID.json       private meta on the game
//! labels/ID           the game's line in the list, which can be made again
//! locks/ID            held by the one command that is working on the game
//! archive/NAME.yaml   abandoned branches and replaced files
//! backups/            the backup that was given no name
//! practice/           practice games, with homes of their own
//! files/              the files of games that were begun on the board
//! backed-up           there once a backup has been made
//! relays.json         the player's own relays
//! lessons             the lessons that have been finished
//! mailbox.json        the player's mail account, without its password
//! mailbox/            how far the mailbox has been read, and what has been mailed of each game
//! drafting            the folder in which a backup is being written
//! ```

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use super::files::{self, unwritable};
use super::routes::mail::Listener;
use super::{held, leftovers};
use crate::app::{App, Error, ErrorKind, GameId, Key, Limit, ReplayCache, Result, RouteAddress};
use crate::transport::record_file::{Heading, Reading};
use crate::transport::stored;
use crate::transport::{self, GameMeta, Parcel, SavedGame, merge};

/// What the home keeps for itself. The folder may hold other things too.
const OWN: [&str; 11] = [
    "key.json",
    "relays.json",
    "mailbox.json",
    "mailbox",
    "games",
    "labels",
    "locks",
    "archive",
    "backed-up",
    "lessons",
    "drafting",
];

#[derive(Clone)]
pub struct Home {
    folder: PathBuf,
    cache: ReplayCache,
    pub listener: Listener,
}

/// Keeps other commands out until it is dropped, or its process dies.
#[derive(Debug)]
pub(super) struct Lock(#[expect(dead_code, reason = "it is held, not read")] File);

impl Home {
    /// Nothing is made on disk until there is something to keep.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), cache: ReplayCache::default(), listener: Listener::default() }
    }

    /// Another home, in a folder of this one.
    pub(super) fn within(&self, folder: PathBuf) -> Self {
        Self { folder, cache: self.cache.clone(), listener: Listener::default() }
    }

    /// For games that have no files of their own.
    pub(super) fn app(&self) -> App {
        let relays = std::env::var_os("FOGPOST_RELAYS").map(|it| it.to_string_lossy().into_owned());
        App::new(self.clone(), self.cache.clone()).with_clock(super::now).with_relays(relays)
    }

    /// The one that `FOGPOST_HOME` names, or else the place that the system gives to a program's data.
    pub fn usual() -> Result<Self> {
        let named = std::env::var_os("FOGPOST_HOME").filter(|folder| !folder.is_empty()).map(Self::at);
        let usual =
            || directories::ProjectDirs::from("", "", "fogpost").map(|it| Self::at(it.data_local_dir()));
        named.or_else(usual).ok_or_else(|| {
            Error::new(ErrorKind::Other, "this account has no home folder").hint("Name one in FOGPOST_HOME.")
        })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Whether a path, which need not exist, leads to something that the home keeps for itself.
    pub(super) fn owns(&self, path: &Path) -> bool {
        let real = files::real;
        real(path).is_some_and(|path| {
            OWN.iter().filter_map(|own| real(&self.folder.join(own))).any(|own| path.starts_with(own))
        })
    }

    pub(super) fn has_key(&self) -> bool {
        self.folder.join("key.json").exists()
    }

    /// Waits until no other command holds this lock.
    pub(super) fn lock_named(&self, name: &str) -> Result<Lock> {
        let path = self.subfolder("locks")?.join(name);
        let open = || File::options().create(true).truncate(false).write(true).open(&path);
        let file = held::patiently(held::is_held, open);
        file.and_then(|file| file.lock().map(|()| Lock(file))).map_err(unwritable(&path))
    }

    /// The games that it has a record of, the most recently changed first.
    pub fn games(&self) -> Result<Vec<GameId>> {
        let game = |entry: fs::DirEntry| {
            let id: GameId = entry.file_name().to_str()?.strip_suffix(".record")?.parse().ok()?;
            Some((entry.metadata().and_then(|metadata| metadata.modified()).ok(), id))
        };
        let mut games: Vec<_> =
            files::listing(&self.folder.join("games"))?.into_iter().filter_map(game).collect();
        games.sort_unstable();
        Ok(games.into_iter().rev().map(|(_, id)| id).collect())
    }

    /// Where a game's file was last kept, without the cost of assembling its log.
    pub(super) fn file_of(&self, game: GameId) -> Option<PathBuf> {
        let line =
            BufReader::new(File::open(self.path(&Key::Record(game))).ok()?).split(b'\n').next()?.ok()?;
        Heading::read(&transport::text(&line), "").ok()?.file
    }

    /// Whether its record of a game is sound, and lacks nothing that this log has.
    pub(super) fn has_all_of(&self, game: GameId, log: &[u8]) -> bool {
        let record = files::read(&self.path(&Key::Record(game)), Limit::STORED).unwrap_or_default();
        let Ok(Reading::Sound(kept) | Reading::Dated(kept)) = SavedGame::read(&record, "", game) else {
            return false;
        };
        Parcel::from_yaml(&transport::text(log)).is_ok_and(|parcel| merge::holds_all(kept.log(), &parcel))
    }

    /// Where a backup goes that is given no name.
    pub fn usual_backup(&self) -> Result<PathBuf> {
        Ok(self.subfolder("backups")?.join("fogpost.backup"))
    }

    /// The route of a game, without the cost of opening it.
    pub(super) fn route_of(&self, game: GameId) -> Option<RouteAddress> {
        self.meta_of(game)?.route
    }

    pub(super) fn meta_of(&self, game: GameId) -> Option<GameMeta> {
        stored::read(&files::read_text(&self.path(&Key::Meta(game)), Limit::STORED).ok()?, "", "").ok()
    }

    /// Runs `write`, which drafts a copy of the key in `folder`. If it is killed, the next command sweeps there.
    pub(super) fn while_drafting_in(&self, folder: &Path, write: impl FnOnce() -> Result<()>) -> Result<()> {
        let (note, folder) = (self.folder.join("drafting"), std::path::absolute(folder).unwrap_or_default());
        self.sweep_drafting();
        // A home that is full or read-only must not keep its key from being saved.
        let _ = fs::write(&note, folder.to_string_lossy().as_bytes());
        let written = write();
        let _ = fs::remove_file(note);
        written
    }

    /// Clears what killed commands left in the home, and wherever one was writing a backup.
    pub fn sweep(&self) {
        for folder in ["", "games", "archive"] {
            leftovers::sweep(&self.folder.join(folder));
        }
        if self.folder.join("drafting").exists()
            && let Ok(_lock) = self.lock_named("backup")
        {
            self.sweep_drafting();
        }
    }

    fn sweep_drafting(&self) {
        let note = self.folder.join("drafting");
        if let Ok(folder) = fs::read_to_string(&note) {
            leftovers::sweep(Path::new(&folder));
            let _ = fs::remove_file(note);
        }
    }

    pub(super) fn subfolder(&self, name: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        files::make_private_folder(&path).map(|()| path)
    }
}
