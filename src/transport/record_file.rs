//! A [`SavedGame`] game as bytes: a line of JSON and then the log. Damage is noticed here, and made good.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{SavedGame, TransportError, stored};
use crate::crypto::{Hash, PublicKey};
use crate::log::{Document, Log, LogError, yaml};

const WHAT: &str = "the record of a game";

/// The first line of a record.
#[derive(Serialize, Deserialize)]
pub struct Heading {
    pub file: Option<PathBuf>,
    unsent: BTreeSet<Hash>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    leaving: BTreeSet<Hash>,
    undo: Vec<usize>,
    /// How many follow, so that a record which is cut short does not pass for a shorter game.
    documents: usize,
    /// The SHA-256 of all that follows. While it holds, no signature need be checked again. The records of
    /// 0.1.0 lack it.
    digest: Option<Hash>,
}

/// What a record turned out to be.
pub enum Reading {
    Sound(SavedGame),
    /// Sound, but it had no digest, so every signature had to be checked. It is worth writing again.
    Dated(SavedGame),
    Damaged(Wreck),
}

/// What can still be read of a damaged record.
pub struct Wreck {
    game: Hash,
    heading: Option<Heading>,
    documents: Vec<Document>,
    /// How many documents it had, as far as can be told.
    length: usize,
}

/// A game put together from a damaged record and other copies.
pub struct Repair {
    /// Well signed, and yet to be checked by the referee.
    pub kept: SavedGame,
    /// How many unsent documents no copy had.
    pub lost: usize,
}

impl Heading {
    pub fn read(line: &str, name: &str) -> Result<Self, TransportError> {
        stored::read(line, name, WHAT)
    }

    /// Whether what it says could be true of this log.
    fn fits(&self, log: &Log) -> bool {
        let present = log.documents().filter(|document| self.unsent.contains(&document.hash())).count();
        let unsent_after = |&length: &usize| {
            let mut later = log.moves().iter().filter(|entry| entry.entry > length).peekable();
            later.peek().is_some() && later.all(|entry| self.unsent.contains(&entry.hash()))
        };
        present == self.unsent.len() && self.undo.iter().all(unsent_after)
    }

    fn with(self, log: Log) -> SavedGame {
        SavedGame { log, file: self.file, unsent: self.unsent, leaving: self.leaving, undo: self.undo }
    }
}

fn digest(text: &str) -> Hash {
    Hash(Sha256::digest(text).into())
}

impl SavedGame {
    /// Every entry in it must have passed the referee. `yaml` is its log's.
    pub fn write(&self, yaml: &str) -> String {
        let heading = Heading {
            file: self.file.clone().filter(|file| file.to_str().is_some()),
            unsent: self.unsent.clone(),
            leaving: &self.leaving & &self.unsent,
            undo: self.undo.clone(),
            documents: self.log.documents().count(),
            digest: Some(digest(yaml)),
        };
        stored::write(&heading) + yaml
    }

    /// Reads the record of `game`. The only error is a format that is too new.
    pub fn read(bytes: &[u8], name: &str, game: Hash) -> Result<Reading, TransportError> {
        let text = super::text(bytes);
        let (line, body) = text.split_once('\n').unwrap_or((&text, ""));
        let heading = match Heading::read(line, name) {
            Err(newer @ TransportError::Newer { .. }) => return Err(newer),
            heading => heading.ok(),
        };
        let vouched = heading.as_ref().is_some_and(|heading| heading.digest == Some(digest(body)));
        let log = if vouched { Log::from_own_store(body) } else { Log::parse(body) };
        match (heading, log) {
            (Some(heading), Ok(log))
                if log.id() == game
                    && (vouched || log.documents().count() == heading.documents)
                    && heading.fits(&log) =>
            {
                Ok(if vouched {
                    Reading::Sound(heading.with(log))
                } else {
                    Reading::Dated(heading.with(log))
                })
            }
            (heading, _) => {
                let length = heading.as_ref().filter(|_| !vouched).map(|heading| heading.documents);
                let length = length.unwrap_or_else(|| text.matches("\nsig: ").count());
                Ok(Reading::Damaged(Wreck { game, heading, documents: salvage(&text), length }))
            }
        }
    }
}

/// Each document of a text that can be read by itself. Their signatures have not been checked.
pub fn salvage(text: &str) -> Vec<Document> {
    text.split("---\n").flat_map(|part| part.split("---\r\n")).flat_map(yaml::read).flatten().collect()
}

impl Wreck {
    pub fn error(name: &str) -> TransportError {
        TransportError::Corrupt { name: name.to_owned(), what: WHAT }
    }

    /// Fills the gaps from `spares`. It fails if the result would lack anything that may have been sent, or be
    /// another branch, since the player might then sign an entry twice.
    pub fn repair(self, spares: &[Document], me: PublicKey) -> Option<Repair> {
        // The sort is stable, so at each place the record's own document is tried first.
        let mut all: Vec<_> = self.documents.iter().chain(spares).collect();
        all.sort_by_key(|document| document.entry().unwrap_or(usize::MAX));
        let mut firsts = all.iter().filter(|document| document.hash() == self.game);
        let mut log = firsts.find_map(|&first| Log::from_documents([first.clone()]).ok())?;
        all.into_iter().for_each(|document| drop(log.add(document.clone())));
        let strays = |document: &Document| {
            matches!(log.clone().add(document.clone()), Err(LogError::Stray { .. } | LogError::Fork { .. }))
        };
        if self.documents.iter().any(strays) {
            return None;
        }

        let hashes: BTreeSet<_> = log.documents().map(|document| document.hash()).collect();
        let lost = self.length.saturating_sub(hashes.len());
        if lost > self.heading.as_ref().map_or(0, |heading| heading.unsent.difference(&hashes).count()) {
            return None;
        }
        let kept = match self.heading {
            Some(heading) if heading.fits(&log) => heading.with(log),
            // Sending twice does no harm, and undoing what was sent does.
            heading => {
                let mut kept =
                    SavedGame { file: heading.and_then(|heading| heading.file), ..SavedGame::arrived(log) };
                kept.restore_unsent(&super::merge::unanswered(kept.log(), me));
                kept
            }
        };
        Some(Repair { kept, lost })
    }
}
