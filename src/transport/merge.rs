//! Merging what arrived into a log, and deciding between two branches of one game.

use std::collections::{BTreeSet, HashMap};

use super::{Parcel, TransportError};
use crate::crypto::{Hash, PublicKey};
use crate::log::{Document, Log, LogError, Saying, SeatId, Statement};

/// What to do about a fork that does not settle itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnFork {
    Refuse,
    /// The player has agreed to leave this machine's branch for the one that arrived.
    Abandon,
}

impl From<bool> for OnFork {
    fn from(abandon: bool) -> Self {
        if abandon { Self::Abandon } else { Self::Refuse }
    }
}

pub struct Merged {
    pub log: Log,
    pub set_aside: Option<SetAside>,
}

/// The branch that lost.
pub struct SetAside {
    pub log: Log,
    /// Where it split off.
    pub entry: usize,
    /// Whether it was this machine's branch.
    pub ours: bool,
}

/// Two well-signed versions of one entry.
#[derive(Debug, thiserror::Error)]
#[error("the game forks at entry {entry}: {}", self.cause())]
pub struct Fork {
    pub entry: usize,
    pub ours: Branch,
    pub theirs: Branch,
}

/// One side of a fork, from the split on.
#[derive(Debug)]
pub struct Branch {
    pub log: Log,
    /// The key that signed its first entry.
    pub key: PublicKey,
    pub first: First,
    /// Whether someone else has built on it.
    pub answered: bool,
}

/// What a branch begins with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    Join,
    Move,
    Drop,
    TakeOver,
}

impl Fork {
    fn cause(&self) -> &'static str {
        if self.ours.key != self.theirs.key && [self.ours.first, self.theirs.first].contains(&First::TakeOver)
        {
            "the seat was handed over, and two players went on in it"
        } else if self.ours.key != self.theirs.key && self.ours.first != self.theirs.first {
            "one player moved as the others went on without them"
        } else if self.ours.key == self.theirs.key || self.ours.first != First::Join {
            "it was signed twice"
        } else {
            "two players took the same seat"
        }
    }

    /// Whether the other branch is a join for a seat that the game has already gone on with.
    pub fn is_late_join(&self) -> bool {
        self.ours.first == First::Join && self.ours.answered && !self.theirs.answered
    }

    /// Whether the other branch is the move of a player who has been dropped, and nobody has answered it.
    pub fn is_late_move(&self) -> bool {
        matches!((self.ours.first, self.theirs.first), (First::Drop, First::Move | First::TakeOver))
            && self.ours.key != self.theirs.key
            && !self.theirs.answered
    }
}

impl Branch {
    fn of(log: &Log, entry: usize) -> Option<Self> {
        let first = log.documents().find(|document| document.entry() == Some(entry))?;
        let key_of = |seat, entry| log.player_after(seat, entry).map(|player| player.key);
        let key = key_of(first.seat(), entry)?;
        Some(Self {
            log: log.clone(),
            key,
            first: match &first {
                _ if is_a_drop(&first) => First::Drop,
                Document::Move(entry) if entry.substitute.is_some() => First::TakeOver,
                Document::Move(_) => First::Move,
                _ => First::Join,
            },
            answered: log
                .moves_after(entry)
                .iter()
                .any(|later| key_of(&later.seat, later.entry) != Some(key)),
        })
    }
}

/// Whether it is the entry by which a game goes on without a player whom the others have voted out.
pub fn is_a_drop(document: &Document) -> bool {
    matches!(document, Document::Move(entry) if entry.action.starts_with("drop "))
}

/// Merges a parcel into a log. `me` is the key whose own slips are mended without asking.
pub fn merge(
    ours: &Log,
    parcel: &Parcel,
    me: Option<PublicKey>,
    on_fork: OnFork,
) -> Result<Merged, TransportError> {
    let merged = match extended(ours.clone(), parcel) {
        Ok(log) => Ok(Merged { log, set_aside: None }),
        Err(LogError::Fork { entry, .. }) => settle(ours, parcel, entry, me, on_fork),
        Err(error) => Err(error.into()),
    };
    // A damaged entry's own number is not to be believed, and damage can look like another game. A whole
    // log is therefore judged on its own before anything else is said of it.
    if merged.is_err() && parcel.is_whole() {
        Log::from_documents(parcel.documents.iter().cloned())?;
    }
    merged
}

fn extended(mut log: Log, parcel: &Parcel) -> Result<Log, LogError> {
    if parcel.game.is_some_and(|game| game != log.id()) {
        return Err(LogError::OtherGame);
    }
    let known: HashMap<_, _> = log.documents().map(|document| (document.hash(), document)).collect();
    for document in &parcel.documents {
        if known.get(&document.hash()).is_none_or(|ours| ours.yaml() != document.yaml()) {
            log.add(document.clone())?;
        }
    }
    Ok(log)
}

fn settle(
    ours: &Log,
    parcel: &Parcel,
    entry: usize,
    me: Option<PublicKey>,
    on_fork: OnFork,
) -> Result<Merged, TransportError> {
    let of_joins = entry <= ours.invitation().seats.len();
    let mut trunk = ours.clone();
    trunk.truncate(if of_joins { 1 } else { entry - 1 });
    let theirs = extended(trunk, parcel)?;
    let branches = Branch::of(ours, entry).zip(Branch::of(&theirs, entry));
    let fork =
        branches.map(|(ours, theirs)| Fork { entry, ours, theirs }).ok_or(LogError::Stray { entry })?;

    // Following an opponent onto a second branch would hand out a second cut, so that takes consent.
    let own_slip = [fork.ours.key, fork.theirs.key].map(Some) == [me, me];
    let switched = with_loose_documents(theirs.clone(), ours);
    let offers =
        |log: &Log| log.remarks().iter().filter(|it| matches!(it.saying, Saying::Stop { .. })).count();
    let keeps_closings =
        of_joins || switched.closings().len() >= ours.closings().len() && offers(&switched) >= offers(ours);
    // So does leaving a game that ended, and whose key was published, for one that goes on.
    let published = ours.closings().iter().any(|closing| {
        matches!(closing.statement, Statement::Reveal(_)) && ours.player(&closing.seat).map(|it| it.key) == me
    });
    let answered = fork.theirs.answered && !fork.ours.answered;
    let settles = (own_slip || of_joins) && keeps_closings && !published && answered;
    if settles || on_fork == OnFork::Abandon {
        Ok(Merged { log: switched, set_aside: Some(SetAside { log: ours.clone(), entry, ours: true }) })
    } else if own_slip && fork.ours.answered && !fork.theirs.answered {
        let log = with_loose_documents(ours.clone(), &theirs);
        Ok(Merged { log, set_aside: Some(SetAside { log: theirs, entry, ours: false }) })
    } else {
        Err(TransportError::Fork(Box::new(fork)))
    }
}

/// Joins, remarks and closing statements belong to no branch, so the winner takes those of the loser that fit it.
fn with_loose_documents(mut winner: Log, loser: &Log) -> Log {
    for document in loser.documents().filter(|document| !matches!(document, Document::Move(_))) {
        let _ = winner.add(document);
    }
    winner
}

/// How many entries of `log` are also in `verified`, and so need no proof checked again.
pub fn shared_entries(verified: &Log, log: &Log) -> usize {
    let shared = verified.moves().iter().zip(log.moves()).take_while(|(a, b)| a.hash() == b.hash());
    shared.last().map_or(0, |(entry, _)| entry.entry)
}

/// Whether `log` has anything that the holder of `documents` lacks.
pub fn has_news(log: &Log, documents: &[Document]) -> bool {
    lacks(documents, &log.documents().collect::<Vec<_>>())
}

/// Whether the holder of `documents` lacks any of `others`.
pub fn lacks(documents: &[Document], others: &[Document]) -> bool {
    let theirs: std::collections::HashSet<_> = documents.iter().map(Document::hash).collect();
    let their_kinds: Vec<_> = documents.iter().filter_map(one_of_a_kind).collect();
    let has_twin = |ours: &Document| one_of_a_kind(ours).is_some_and(|ours| their_kinds.contains(&ours));
    others.iter().any(|document| !theirs.contains(&document.hash()) && !has_twin(document))
}

/// What a document has in common with any that a log would pass over for it, having seen this one first: a date of
/// the same hand-off, or a closing statement of the same kind by the same seat, unless it publishes another key.
fn one_of_a_kind(document: &Document) -> Option<(&SeatId, &'static str, Option<[u8; 32]>)> {
    match document {
        Document::Closing(closing) => {
            let key = if let Statement::Reveal(key) = closing.statement { Some(key) } else { None };
            Some((&closing.seat, closing.statement.kind(), key))
        }
        Document::Remark(remark) if document.is_date() => {
            Some((&remark.seat, remark.saying.kind(), remark.head.map(|head| head.0)))
        }
        _ => None,
    }
}

/// Whether `log` has every document of the parcel.
pub fn holds_all(log: &Log, parcel: &Parcel) -> bool {
    let ours: std::collections::HashSet<_> = log.documents().map(|document| document.hash()).collect();
    parcel.documents.iter().all(|document| ours.contains(&document.hash()))
}

/// The documents of `me` that end the log, of which nothing in it shows that they have left.
pub fn unanswered(log: &Log, me: PublicKey) -> BTreeSet<Hash> {
    let mine = |it: &&Document| log.player(it.seat()).is_some_and(|player| player.key == me);
    let documents: Vec<_> = log.documents().collect();
    documents.iter().rev().take_while(mine).map(Document::hash).collect()
}

/// The documents that some other player may lack. Nothing counts as delivered until it has been built on,
/// so the next turn makes good a lost one. Nothing builds on a remark, so each is repeated until their next
/// hand-off but one.
pub fn unacknowledged(
    log: &Log,
    me: Option<PublicKey>,
    is_unsent: impl Fn(&Document) -> bool,
) -> Vec<Document> {
    let held_by = |seat: &SeatId| match log.player(seat) {
        None => Some(0),
        Some(player) if Some(player.key) == me => None,
        Some(_) => Some(log.moves().iter().rfind(|entry| entry.seat == *seat).map_or(1, |entry| entry.entry)),
    };
    let held = log.invitation().seats.iter().filter_map(held_by).min().unwrap_or(0);
    let hand_offs = log.moves().windows(2).filter(|pair| pair[0].seat != pair[1].seat);
    let crossed = hand_offs.map(|pair| pair[0].entry).rfind(|&entry| entry < held).unwrap_or(0);
    let lacked = |document: &Document| match document {
        Document::Remark(remark) if document.is_date() => remark.after > held,
        Document::Remark(remark) => remark.after >= crossed || is_unsent(document),
        _ => document.entry().is_none_or(|entry| entry > held),
    };
    let lacked: Vec<_> = log.documents().filter(lacked).collect();
    if lacked.is_empty() { log.documents().last().into_iter().collect() } else { lacked }
}
