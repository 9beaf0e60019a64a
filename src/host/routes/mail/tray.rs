//! What has come by mail for one game and has yet to be merged, and what has been mailed of it.
//!
//! A tray is a folder in the home, with a ledger and a file for each item. Losing it costs one repeated mail.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::account;
use super::incoming::Incoming;
use crate::app::{Address, Error, ErrorKind, GameId, Limit, Receipts, Remedy, Result};
use crate::crypto::Hash;
use crate::host::Home;
use crate::host::files::{self, Access, PendingFile, Stamp};
use crate::log::{Document, Log, yaml};
use crate::transport::{self, Parcel};

/// How many items that do not fit the game are kept to be tried again, and how many notices.
const MAX_KEPT: usize = 16;

#[derive(Clone)]
pub(super) struct Tray {
    home: Home,
    pub game: GameId,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Ledger {
    /// In the order of their arrival.
    pub items: Vec<Item>,
    /// What the player has yet to be told of mails that could not be read, each with the document that it ended in.
    pub unreadable: Vec<(String, Option<Hash>)>,
    /// The documents that have been mailed to all of `to`, by the player or by someone else.
    pub delivered: BTreeSet<Hash>,
    to: Vec<Address>,
    /// The digest of the last mail. It holds the whole log, so what became of earlier ones does not matter.
    pub last_mail: Option<String>,
    /// Why that mail has come back, until a sync has heard of it.
    pub bounce: Option<String>,
    pub refusal: Option<Refusal>,
}

/// Some documents that came in one mail. Nothing in them has been checked.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Item {
    pub name: Hash,
    pub from: Option<Address>,
    pub recipients: Vec<Address>,
    first_entry: usize,
    /// The game's last entry when the item was first found not to fit.
    tried_at: Option<Hash>,
}

/// Why the turn that ends at `head` has not gone.
#[derive(Serialize, Deserialize)]
pub(super) struct Refusal {
    pub why: String,
    pub head: Hash,
    /// When to try again unasked, if at all.
    pub retry: Option<i64>,
}

impl Refusal {
    pub fn error(&self) -> Error {
        let error = Error::new(ErrorKind::Other, &self.why);
        match self.retry {
            Some(_) => error.hint("Your turn is unsent, and goes with the next sync."),
            None => error
                .hint("Your turn is unsent. Check the address, and send it again.")
                .remedy(Remedy::Readdress),
        }
    }
}

impl Ledger {
    pub fn has_news(&self) -> bool {
        self.items.iter().any(|it| it.tried_at.is_none())
            || !self.unreadable.is_empty()
            || self.bounce.is_some()
    }

    pub fn note_unreadable(&mut self, mail: &Incoming, why: &str, head: Option<Hash>) {
        let notice =
            format!("fogpost passed over {}: {why}. If it was a turn, ask for it again.", place(&mail.from));
        self.unreadable.extend((self.unreadable.len() < MAX_KEPT).then_some((notice, head)));
    }
}

fn place(from: &Option<Address>) -> String {
    from.as_ref().map_or("a mail".to_owned(), |from| format!("a mail from {from}"))
}

impl Item {
    pub fn place(&self) -> String {
        place(&self.from)
    }

    /// Whether all of `players` had this mail. A sender whom we do not know is taken to be one of them.
    fn reached(&self, players: &[Address]) -> bool {
        let has = |it: &&Address| self.from.as_ref() == Some(it) || self.recipients.contains(it);
        let is_known = self.from.as_ref().is_some_and(|from| players.contains(from));
        players.len() - players.iter().filter(has).count() <= usize::from(!is_known)
    }
}

impl Tray {
    pub fn of(home: &Home, game: GameId) -> Self {
        Self { home: home.clone(), game }
    }

    /// The one that has changed last comes first.
    pub fn all(home: &Home) -> Result<Vec<Self>> {
        let tray = |entry: fs::DirEntry| {
            Some((entry.metadata().ok()?.modified().ok(), entry.file_name().to_str()?.parse().ok()?))
        };
        let mut games: Vec<(_, GameId)> =
            files::listing(&home.folder().join("mailbox"))?.into_iter().filter_map(tray).collect();
        games.sort_unstable();
        Ok(games.into_iter().rev().map(|(_, game)| Self::of(home, game)).collect())
    }

    fn folder(&self) -> PathBuf {
        self.home.folder().join("mailbox").join(self.game.to_string())
    }

    fn file(&self, item: Hash) -> PathBuf {
        self.folder().join(format!("{item:.32}.yaml"))
    }

    fn ledger_file(&self) -> PathBuf {
        self.folder().join("ledger.json")
    }

    pub fn stamp(&self) -> Stamp {
        files::stamp(&self.ledger_file())
    }

    pub fn ledger(&self) -> Result<Ledger> {
        let cure = |error: Error| error.hint("Delete that file, and sync again. No turn is lost.");
        Ok(account::read(&self.ledger_file()).map_err(cure)?.unwrap_or_default())
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut Ledger) -> T) -> Result<T> {
        let _lock = self.home.lock_named("trays")?;
        let mut ledger = self.ledger()?;
        let (before, items) = (serde_json::to_string(&ledger).ok(), ledger.items.clone());
        files::make_private_folder(&self.folder())?;
        let outcome = change(&mut ledger);
        if serde_json::to_string(&ledger).ok() != before {
            account::write(&self.ledger_file(), &ledger)?;
        }
        for gone in items.iter().filter(|item| ledger.items.iter().all(|it| it.name != item.name)) {
            // Nothing reads a file that the ledger does not name.
            let _ = fs::remove_file(self.file(gone.name));
        }
        Ok(outcome)
    }

    pub fn add(&self, mail: &Incoming, parcel: Parcel) -> Result<()> {
        let first_entry = parcel.documents.iter().find_map(Document::entry).unwrap_or(0);
        let text = yaml::write(parcel.documents);
        let (name, from) = (Hash(Sha256::digest(&text).into()), mail.from.clone());
        self.change(|ledger| {
            if ledger.items.iter().all(|it| it.name != name) {
                PendingFile::begin(&self.file(name), Access::OwnerOnly)?.fill(text.as_bytes())?.commit()?;
                ledger.items.push(Item {
                    name,
                    from,
                    recipients: mail.recipients.clone(),
                    first_entry,
                    tried_at: None,
                });
            }
            Ok(())
        })?
    }

    /// As many items as one sync takes, with their texts. The new ones go before those that have been tried.
    pub fn first_items(&self) -> Result<Vec<(Item, Vec<u8>)>> {
        let (mut items, mut taken, mut size) = (self.ledger()?.items, Vec::new(), 0);
        items.sort_by_key(|it| it.tried_at.is_some());
        for item in items {
            if size < Limit::MAIL.bytes {
                let bytes = files::read_if_present(&self.file(item.name), Limit::STORED)?.unwrap_or_default();
                size += bytes.len();
                taken.push((item, bytes));
            }
        }
        taken.sort_by_key(|(item, _)| item.first_entry);
        Ok(taken)
    }

    /// Clears away those of the `fetched` items that are now in `log`. One that does not fit stays until the
    /// game moves on, or until the game has come to where it begins.
    pub fn settle(&self, log: &Log, to: &[Address], fetched: &[Hash]) -> Result<Receipts> {
        let known = transport::hashes(log);
        let documents = |item: &Item| {
            let text = files::read_text(&self.file(item.name), Limit::STORED).unwrap_or_default();
            Parcel::from_yaml(&text)
                .iter()
                .flat_map(|it| &it.documents)
                .map(Document::hash)
                .collect::<BTreeSet<_>>()
        };
        self.change(|ledger| {
            let bounce = ledger.bounce.take();
            if bounce.is_some() || ledger.to != to {
                ledger.refusal = bounce.clone().map(|why| Refusal { why, head: log.head(), retry: None });
                (ledger.delivered, ledger.to) = (BTreeSet::new(), to.to_owned());
            }
            let mut room = MAX_KEPT;
            for mut item in std::mem::take(&mut ledger.items).into_iter().rev() {
                if fetched.contains(&item.name) {
                    let held = documents(&item);
                    if held.is_subset(&known) {
                        let is_evidence = item.reached(to) && bounce.is_none();
                        ledger.delivered.extend(held.into_iter().filter(|_| is_evidence));
                        continue;
                    }
                    let has_moved_on = *item.tried_at.get_or_insert(log.head()) != log.head();
                    if room == 0 || has_moved_on && item.first_entry <= log.entries() {
                        continue;
                    }
                    room -= 1;
                }
                ledger.items.insert(0, item);
            }
            // A reply may quote the turn before it in a way that spoils it.
            let unknown = |(notice, head): (_, Option<Hash>)| {
                head.is_none_or(|it| !known.contains(&it)).then_some(notice)
            };
            let notices = ledger.unreadable.drain(..).filter_map(unknown).collect();
            Receipts { delivered: ledger.delivered.clone(), returned: bounce.is_some(), notices }
        })
    }

    pub fn remove(self) {
        // It is tried again after the next mail.
        let _ = fs::remove_dir_all(self.folder());
    }
}
