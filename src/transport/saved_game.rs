//! The home's copy of one game: the verified log, what of it has been sent, and what can be undone.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::crypto::Hash;
use crate::log::{Document, Log};

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub(super) log: Log,
    /// Where the game's file was last kept.
    pub file: Option<PathBuf>,
    /// The documents signed here that have not been seen to leave.
    pub(super) unsent: BTreeSet<Hash>,
    /// Those of them that were given to something that might have carried them away.
    pub(super) leaving: BTreeSet<Hash>,
    /// The log's length before each command that can still be undone, in rising order.
    pub(super) undo: Vec<usize>,
}

impl SavedGame {
    /// A game that is new to this machine, all of which therefore counts as sent.
    pub fn arrived(log: Log) -> Self {
        Self { log, file: None, unsent: BTreeSet::new(), leaving: BTreeSet::new(), undo: Vec::new() }
    }

    /// A game that has just been made here.
    pub fn created(log: Log) -> Self {
        Self { unsent: hashes(&log), ..Self::arrived(log) }
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// How many documents signed here have yet to be sent.
    pub fn unsent(&self) -> usize {
        self.unsent.len()
    }

    pub fn is_unsent(&self, document: &Document) -> bool {
        self.has_unsent(document.hash())
    }

    pub fn has_unsent(&self, document: Hash) -> bool {
        self.unsent.contains(&document)
    }

    /// Whether a join or a move is among the unsent documents, so that the others do not know whose move it is.
    pub fn has_unsent_entry(&self) -> bool {
        !self.unsent.is_empty() && self.log.documents().any(|it| it.entry().is_some() && self.is_unsent(&it))
    }

    /// Whether nobody else can have the document.
    pub fn is_private(&self, document: Hash) -> bool {
        self.unsent.contains(&document) && !self.leaving.contains(&document)
    }

    /// Takes the word of a backup that these documents are unsent. The machine that made it may have sent them
    /// since, so they cannot be undone.
    pub fn restore_unsent(&mut self, documents: &BTreeSet<Hash>) {
        let present = documents & &hashes(&self.log);
        self.unsent.extend(&present);
        self.leaving.extend(present);
    }

    /// Takes a remark out of the log, unless it has been sent.
    pub fn remove_if_unsent(&mut self, remark: Hash) {
        if self.unsent.remove(&remark) {
            self.log.remove_remark(remark);
        }
    }

    /// Takes the log as one command of the player's has lengthened it.
    pub fn extend(&mut self, log: Log) {
        self.unsent.extend(hashes(&log).difference(&hashes(&self.log)));
        if log.closings().len() > self.log.closings().len() || log.joins().len() > self.log.joins().len() {
            self.undo.clear();
        } else if log.entries() > self.log.entries() {
            self.undo.push(self.log.entries());
        }
        self.take(log);
    }

    /// Takes the log as merged with documents from outside. Whatever they build on has evidently been sent.
    pub fn absorb(&mut self, log: Log) {
        let (before, after) = (hashes(&self.log), hashes(&log));
        let moved = log.moves().last().is_some_and(|last| !before.contains(&last.hash()));
        let remarks: BTreeSet<_> =
            log.documents().filter(|it| matches!(it, Document::Remark(_))).map(|it| it.hash()).collect();
        if before != after {
            self.unsent.remove(&log.id());
        }
        // Talk that comes in the middle of a turn leaves it open.
        if !before.symmetric_difference(&after).all(|hash| remarks.contains(hash)) {
            self.undo.clear();
        }
        let loose =
            |hash: &Hash| remarks.contains(hash) || log.closings().iter().any(|it| it.hash() == *hash);
        self.unsent.retain(|hash| after.contains(hash) && (!moved || loose(hash)));
        self.take(log);
    }

    /// An entry that has been remarked on stands.
    fn take(&mut self, log: Log) {
        let remarked = log.remarks().last().map_or(0, |remark| remark.after);
        self.undo.retain(|&length| length >= remarked);
        self.log = log;
    }

    /// Notes that these documents have been seen outside, and so can no longer be taken back.
    pub fn seen_outside(&mut self, documents: &[Document]) {
        for document in documents {
            if self.unsent.remove(&document.hash()) {
                self.undo.retain(|&length| length >= document.entry().unwrap_or(0));
            }
        }
    }

    /// Gives up the right to undo. This must be on disk before any byte leaves.
    pub fn mark_leaving(&mut self) {
        self.undo.clear();
        self.leaving.clone_from(&self.unsent);
    }

    /// Notes that all has left that was there at the last [`Self::mark_leaving`].
    pub fn mark_sent(&mut self) {
        self.unsent = &self.unsent - &std::mem::take(&mut self.leaving);
    }

    /// Gives up the right to undo.
    pub fn settle(&mut self) {
        self.undo.clear();
    }

    /// The lengths to which the log can be cut back, in rising order.
    pub fn undo_points(&self) -> &[usize] {
        &self.undo
    }

    /// Cuts the log back to one of its [`Self::undo_points`].
    pub fn undo_to(&mut self, length: usize) {
        self.log.truncate(length);
        self.undo.retain(|&point| point < length);
        self.unsent = &self.unsent & &hashes(&self.log);
    }
}

pub fn hashes(log: &Log) -> BTreeSet<Hash> {
    log.documents().map(|document| document.hash()).collect()
}
