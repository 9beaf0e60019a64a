//! The player's home: one key, a record of each game, and the branches that were set aside.
//!
//! ```text
//! key.json            the identity secret
//! games/ID.record     a line of JSON on what has been sent and can be undone, and then the verified log
//! games/ID.json       private papers on the game
//! labels/ID           the game's line in the list, which can be made again
//! locks/ID            held by the one command that is working on the game
//! archive/NAME.yaml   abandoned branches and replaced files
//! backups/            the backup that was given no name
//! practice/           practice games, with homes of their own
//! files/              the files of games that were begun on the board
//! backed-up           there once a backup has been made
//! drafting            the folder in which a backup is being written
//! ```

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use sha2::{Digest, Sha256};

use super::files::{self, Access, Draft, unwritable};
use super::leftovers;
use crate::client::{Error, ErrorKind, GameId, Limit, Result, Route};
use crate::crypto::Identity;
use crate::post::record_file::{Heading, Reading};
use crate::post::stored::{self, StoredKey};
use crate::post::{self, Kept, Papers, Parcel, PostError, merge};

/// What the home keeps for itself. The folder may hold other things too.
const OWN: [&str; 7] = ["key.json", "games", "labels", "locks", "archive", "backed-up", "drafting"];

#[derive(Clone, Debug)]
pub struct Home {
    folder: PathBuf,
}

/// Keeps other commands out until it is dropped, or its process dies.
#[derive(Debug)]
pub(super) struct Lock(#[expect(dead_code, reason = "it is held, not read")] File);

impl Home {
    /// Nothing is made on disk until there is something to keep.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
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

    pub(super) fn identity(&self) -> Result<Option<Identity>> {
        let (path, what) = (self.folder.join("key.json"), "a fogpost key");
        let Some(bytes) = files::read_if_present(&path, Limit::STORED)? else { return Ok(None) };
        let name = path.display().to_string();
        let key: StoredKey = stored::read(&post::text(&bytes), &name, what)?;
        let dated = key.fingerprint.is_none();
        let identity = key.open().ok_or(PostError::Corrupt { name: name.clone(), what })?;
        if dated && self.vouches_for(&identity).ok_or(PostError::Corrupt { name, what })? {
            // The same key with its fingerprint. If that cannot be written, the games are asked again next time.
            let _ = self.write_key(&identity);
        }
        Ok(Some(identity))
    }

    /// Whether any game shows this key to be the home's; `None` if there are games and none does.
    fn vouches_for(&self, identity: &Identity) -> Option<bool> {
        let key = BASE64.encode(identity.public().0);
        let kept = ["games", "archive"]
            .into_iter()
            .flat_map(|name| files::listing(&self.folder.join(name)))
            .flatten();
        let logs = kept.flat_map(|entry| files::read_text(&entry.path(), Limit::STORED));
        let mut logs = logs.filter(|text| text.contains("\nkey: ")).peekable();
        if logs.peek().is_none() { Some(false) } else { logs.any(|text| text.contains(&key)).then_some(true) }
    }

    pub(super) fn identity_or(&self, offered: Identity) -> Result<Identity> {
        let _lock = self.lock("key")?;
        match self.identity()? {
            Some(identity) => Ok(identity),
            None => self.write_key(&offered).map(|()| offered),
        }
    }

    fn write_key(&self, identity: &Identity) -> Result<()> {
        let text = stored::write(&StoredKey::of(identity));
        Draft::begin(&self.folder.join("key.json"), Access::OwnerOnly)?.fill(text.as_bytes())?.commit()
    }

    pub(super) fn has_key(&self) -> bool {
        self.folder.join("key.json").exists()
    }

    /// Waits until no other command holds this lock.
    pub(super) fn lock(&self, name: &str) -> Result<Lock> {
        let path = self.subfolder("locks")?.join(name);
        let file = File::options().create(true).truncate(false).write(true).open(&path);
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
            BufReader::new(File::open(self.game_path(game, "record")).ok()?).split(b'\n').next()?.ok()?;
        Heading::read(&post::text(&line), "").ok()?.file
    }

    /// Whether its record of a game is sound, and lacks nothing that this log has.
    pub(super) fn has_all_of(&self, game: GameId, log: &[u8]) -> bool {
        let record = files::read(&self.game_path(game, "record"), Limit::STORED).unwrap_or_default();
        let Ok(Reading::Sound(kept) | Reading::Dated(kept)) = Kept::read(&record, "", game) else {
            return false;
        };
        Parcel::from_yaml(&post::text(log)).is_ok_and(|parcel| merge::holds_all(kept.log(), &parcel))
    }

    pub(super) fn game_path(&self, game: GameId, extension: &str) -> PathBuf {
        self.folder.join("games").join(format!("{game}.{extension}"))
    }

    pub(super) fn archive(&self, game: GameId, bytes: &[u8]) -> Result<PathBuf> {
        let name = format!("{game:.8}-{:.8}.yaml", hex::encode(Sha256::digest(bytes)));
        let path = self.subfolder("archive")?.join(name);
        Draft::begin(&path, Access::Usual)?.fill(bytes)?.commit()?;
        Ok(path)
    }

    pub(super) fn archived(&self, game: GameId) -> Result<Vec<Vec<u8>>> {
        let of_game =
            |entry: &fs::DirEntry| entry.file_name().to_string_lossy().starts_with(&format!("{game:.8}-"));
        let entries = files::listing(&self.folder.join("archive"))?.into_iter().filter(of_game);
        entries.map(|entry| files::read(&entry.path(), Limit::STORED)).collect()
    }

    /// Whether a backup has been made. One is enough for ever.
    pub fn is_backed_up(&self) -> bool {
        self.folder.join("backed-up").exists()
    }

    /// Where a backup goes that is given no name.
    pub fn usual_backup(&self) -> Result<PathBuf> {
        Ok(self.subfolder("backups")?.join("fogpost.backup"))
    }

    /// The route of a game, without the cost of opening it.
    pub(super) fn route_of(&self, game: GameId) -> Option<Route> {
        let text = files::read_text(&self.game_path(game, "json"), Limit::STORED).ok()?;
        stored::read::<Papers>(&text, "", "").ok()?.route
    }

    pub fn note_backup(&self) {
        let _ = File::create(self.folder.join("backed-up"));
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
            && let Ok(_lock) = self.lock("backup")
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
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&path).map_err(unwritable(&path))?;
        Ok(path)
    }
}
