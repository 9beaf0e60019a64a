//! The player's home: one key, a record of each game, and the branches that were set aside.
//!
//! ```text
//! key.json            the identity secret
//! games/ID.record     a line of JSON on what has been sent and can be undone, and then the verified log
//! locks/ID            held by the one command that is working on the game
//! archive/NAME.yaml   abandoned branches and replaced files
//! ```

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use hex::FromHex;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use zeroize::Zeroizing;

use super::files::{self, Access, Draft, Limit, unwritable};
use super::{PostError, Record};
use crate::crypto::{Hash, Identity};
use crate::log::Log;

/// The version of the home's files and of backups.
pub(super) const FORMAT: u32 = 1;
const RECORD: &str = "the record of a game";
const STORED: Limit = Limit { bytes: 256 << 20, what: "a backup or a file of the home" };

#[derive(Clone, Debug)]
pub struct Home {
    folder: PathBuf,
}

/// Keeps other commands out until it is dropped, or its process dies.
#[derive(Debug)]
pub struct Lock(#[expect(dead_code, reason = "it is held, not read")] File);

#[derive(Serialize, Deserialize)]
struct StoredKey {
    format: u32,
    secret: String,
}

/// The first line of a record.
#[derive(Serialize, Deserialize)]
struct Heading {
    format: u32,
    file: Option<String>,
    unsent: Vec<String>,
    undo: Vec<usize>,
    /// How many follow, so that a record which is cut short does not pass for a shorter game.
    documents: usize,
}

impl Home {
    /// Nothing is made on disk until there is something to keep.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// The place that the system gives to a program's data on this machine.
    pub fn usual() -> Option<Self> {
        directories::ProjectDirs::from("", "", "fogpost").map(|folders| Self::at(folders.data_local_dir()))
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn identity(&self) -> Result<Option<Identity>, PostError> {
        let (path, what) = (self.folder.join("key.json"), "a fogpost key");
        let Some(StoredKey { secret, .. }) = load(&path, what)? else { return Ok(None) };
        read_secret(secret).map(Some).ok_or(PostError::Corrupt { path, what })
    }

    /// The home's identity, which is `offered` if it had none. A key is never replaced.
    pub fn identity_or(&self, offered: Identity) -> Result<Identity, PostError> {
        let _lock = self.lock_named("key")?;
        if let Some(identity) = self.identity()? {
            return Ok(identity);
        }
        let stored = StoredKey { format: FORMAT, secret: hex::encode(offered.secret()) };
        draft(&self.folder.join("key.json"), &stored)?.commit()?;
        Ok(offered)
    }

    /// Waits until no other command is working on this game.
    pub fn lock(&self, game: Hash) -> Result<Lock, PostError> {
        self.lock_named(&game.to_string())
    }

    fn lock_named(&self, name: &str) -> Result<Lock, PostError> {
        let path = self.subfolder("locks")?.join(name);
        let file = File::options().create(true).truncate(false).write(true).open(&path);
        file.and_then(|file| file.lock().map(|()| Lock(file))).map_err(unwritable(&path))
    }

    pub fn record(&self, game: Hash) -> Result<Option<Record>, PostError> {
        let (path, what) = (self.record_path(game), RECORD);
        let Some(bytes) = files::read_if_present(&path, STORED)? else { return Ok(None) };
        let text = files::text(&bytes);
        let (heading, log) = text.split_once('\n').unwrap_or((&text, ""));
        let Heading { file, unsent, undo, documents, .. } = parse(heading, &path, what)?;
        let log = Log::from_own_store(log).ok();
        let log = log.filter(|log| log.id() == game && log.documents().count() == documents);
        let unsent = unsent.iter().map(|hash| read_hash(hash)).collect::<Option<_>>();
        let (log, unsent) = log.zip(unsent).ok_or(PostError::Corrupt { path, what })?;
        Ok(Some(Record { log, file: file.map(PathBuf::from), unsent, undo }))
    }

    /// Writes a record out, ready to be committed. Every entry in it must have passed the referee.
    pub fn draft(&self, record: &Record) -> Result<Draft, PostError> {
        self.subfolder("games")?;
        let heading = Heading {
            format: FORMAT,
            file: record.file.as_deref().and_then(Path::to_str).map(str::to_owned),
            unsent: record.unsent.iter().map(Hash::to_string).collect(),
            undo: record.undo.clone(),
            documents: record.log.documents().count(),
        };
        let path = self.record_path(record.log.id());
        let mut bytes = line(&path, &heading)?;
        record.log.documents().for_each(|document| bytes.extend_from_slice(document.yaml().as_bytes()));
        Draft::begin(&path, Access::OwnerOnly)?.fill(&bytes)
    }

    /// The games that it has a record of, the most recently changed first.
    pub fn games(&self) -> Vec<Hash> {
        let game = |entry: fs::DirEntry| {
            let id = read_hash(entry.file_name().to_str()?.strip_suffix(".record")?)?;
            Some((entry.metadata().and_then(|metadata| metadata.modified()).ok(), id))
        };
        let listing = fs::read_dir(self.folder.join("games")).into_iter().flatten().flatten();
        let mut games: Vec<_> = listing.filter_map(game).collect();
        games.sort_unstable();
        games.into_iter().rev().map(|(_, id)| id).collect()
    }

    /// Where a game's file was last kept, without the cost of assembling its log.
    pub fn file_of(&self, game: Hash) -> Option<PathBuf> {
        let path = self.record_path(game);
        let heading = BufReader::new(File::open(&path).ok()?).split(b'\n').next()?.ok()?;
        parse::<Heading>(&files::text(&heading), &path, RECORD).ok()?.file.map(PathBuf::from)
    }

    /// Keeps something that is about to be replaced or passed over, and says where.
    pub fn archive(&self, game: Hash, bytes: &[u8]) -> Result<PathBuf, PostError> {
        let name = format!("{game:.8}-{:.8}.yaml", hex::encode(Sha256::digest(bytes)));
        let path = self.subfolder("archive")?.join(name);
        files::write(&path, bytes)?;
        Ok(path)
    }

    fn record_path(&self, game: Hash) -> PathBuf {
        self.folder.join("games").join(format!("{game}.record"))
    }

    fn subfolder(&self, name: &str) -> Result<PathBuf, PostError> {
        let path = self.folder.join(name);
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&path).map_err(unwritable(&path))?;
        Ok(path)
    }
}

fn read_hash(text: &str) -> Option<Hash> {
    FromHex::from_hex(text).ok().map(Hash)
}

pub(super) fn read_secret(text: String) -> Option<Identity> {
    let secret = FromHex::from_hex(&*Zeroizing::new(text)).ok()?;
    Some(Identity::from_secret(Zeroizing::new(secret)))
}

/// Reads a versioned JSON file, if it is there. `what` is what it should be, for the error.
pub(super) fn load<T: DeserializeOwned>(path: &Path, what: &'static str) -> Result<Option<T>, PostError> {
    files::read_if_present(path, STORED)?.map(|bytes| parse(&files::text(&bytes), path, what)).transpose()
}

fn parse<T: DeserializeOwned>(json: &str, path: &Path, what: &'static str) -> Result<T, PostError> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let corrupt = |_| PostError::Corrupt { path: path.to_owned(), what };
    match serde_json::from_str(json).map_err(corrupt)? {
        Version { format: FORMAT } => serde_json::from_str(json).map_err(corrupt),
        Version { format } => {
            Err(PostError::Newer { what: path.display().to_string(), found: format, known: FORMAT })
        }
    }
}

pub(super) fn draft(path: &Path, stored: &impl Serialize) -> Result<Draft, PostError> {
    Draft::begin(path, Access::OwnerOnly)?.fill(&line(path, stored)?)
}

/// One line of JSON, for the file at `path`.
fn line(path: &Path, stored: &impl Serialize) -> Result<Vec<u8>, PostError> {
    let mut json = serde_json::to_vec(stored).map_err(|error| unwritable(path)(error.into()))?;
    json.push(b'\n');
    Ok(json)
}
