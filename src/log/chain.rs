//! A game's documents, in their order.

use std::collections::BTreeMap;

use super::admission::Place;
use super::remark::Remarks;
use super::{Closing, Document, Format, Invitation, Join, LogError, Move, Remark, Saying, SeatId, Signed};
use super::{MAX_LOG_BYTES, MAX_PLAY_BYTES, yaml};
use crate::crypto::{Domain, Hash};
use crate::date::Date;

/// An invitation, at most one join for each free seat, a chain of moves, and sets of remarks and closing
/// statements.
///
/// Clones share their documents, and so are cheap.
#[derive(Clone, Debug)]
pub struct Log {
    invitation: Signed<Invitation>,
    /// In order of their numbers.
    joins: Vec<Signed<Join>>,
    moves: Vec<Signed<Move>>,
    /// The few moves that have a lock.
    pub(super) keyed: Vec<Signed<Move>>,
    /// The `sent` remarks, by the entry that each dates.
    pub(super) dates: BTreeMap<usize, Signed<Remark>>,
    pub(super) remarks: Remarks,
    /// In order of arrival.
    closings: Vec<Signed<Closing>>,
    /// Of all but the remarks that have limits of their own.
    bytes: usize,
}

impl Log {
    /// Reads a whole log from YAML, checking every signature and link.
    pub fn parse(text: &str) -> Result<Self, LogError> {
        Self::from_documents(yaml::read(text)?)
    }

    /// Assembles a whole log, checking every signature and link.
    pub fn from_documents(documents: impl IntoIterator<Item = Document>) -> Result<Self, LogError> {
        Self::assemble(documents.into_iter().map(Ok), false)
    }

    /// Reads a log that this machine checked before it wrote it. Links are checked again; signatures are not.
    pub fn from_own_store(text: &str) -> Result<Self, LogError> {
        let documents = yaml::reread(text).zip(1..).map(|(fields, entry)| {
            Document::read(
                &fields.ok_or_else(|| LogError::damaged(entry, "it is not as it was written"))?,
                entry,
            )
        });
        Self::assemble(documents, true)
    }

    fn assemble(
        mut documents: impl Iterator<Item = Result<Document, LogError>>,
        is_vouched_for: bool,
    ) -> Result<Self, LogError> {
        let first = documents.next().ok_or_else(|| LogError::NotALog("it has no entries".to_owned()))??;
        let Document::Invitation(invitation) = &first else { return Err(LogError::Gap { missing: 1 }) };
        Place { number: 1, is_vouched_for }.check(invitation, &invitation.host.key)?;
        let mut log = Self {
            invitation: invitation.clone(),
            joins: Vec::new(),
            moves: Vec::new(),
            keyed: Vec::new(),
            dates: BTreeMap::new(),
            remarks: Remarks::default(),
            closings: Vec::new(),
            bytes: first.size(),
        };
        log.misfit(&first).map_or(Ok(()), |cause| Err(LogError::damaged(1, cause)))?;
        let mut number = 2;
        for document in documents {
            let document = document?;
            let counts = !matches!(document, Document::Remark(_));
            log.admit(document, Place { number, is_vouched_for })?;
            number += usize::from(counts);
        }
        Ok(log)
    }

    /// Adds a document if it is well signed and comes next. Returns whether it was new; one that is already
    /// here changes nothing, and neither does an error.
    pub fn add(&mut self, document: Document) -> Result<bool, LogError> {
        let number = document.entry().unwrap_or(self.entries() + 1);
        self.admit(document, Place { number, is_vouched_for: false })
    }

    fn admit(&mut self, document: Document, place: Place) -> Result<bool, LogError> {
        if !self.judge(&document, place)? {
            return Ok(false);
        }
        let bytes = self.bytes + played_bytes(&document);
        if bytes > MAX_LOG_BYTES {
            return Err(yaml::log_too_large());
        } else if bytes > MAX_PLAY_BYTES && self.invitation.format != Format::One {
            let limit = MAX_PLAY_BYTES >> 20;
            return Err(LogError::Oversized(format!("the log's entries are past the limit of {limit} MiB")));
        }
        self.bytes = bytes;
        match document {
            Document::Invitation(_) => {}
            Document::Join(join) => {
                self.joins.insert(self.joins.partition_point(|j| j.entry < join.entry), join)
            }
            Document::Move(entry) => {
                self.keyed.extend(entry.lock.map(|_| entry.clone()));
                // A key that the leaving player has published is no longer the seat's.
                self.closings.retain(|closing| entry.substitute.is_none() || closing.seat != entry.seat);
                self.moves.push(entry);
            }
            Document::Remark(remark) if remark.saying == Saying::Sent => {
                self.dates.insert(remark.after, remark);
            }
            Document::Remark(remark) => self.remarks.insert(remark),
            Document::Closing(closing) => self.closings.push(closing),
        }
        Ok(true)
    }

    /// The game's id: the hash of its invitation.
    pub fn id(&self) -> Hash {
        self.invitation.hash()
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    pub fn joins(&self) -> &[Signed<Join>] {
        &self.joins
    }

    pub fn moves(&self) -> &[Signed<Move>] {
        &self.moves
    }

    /// The move with this number.
    pub fn entry(&self, number: usize) -> Option<&Signed<Move>> {
        self.moves.get(number.checked_sub(self.invitation.seats.len() + 1)?)
    }

    /// The moves whose numbers are above this one.
    pub fn moves_after(&self, number: usize) -> &[Signed<Move>] {
        &self.moves[self.moves.partition_point(|entry| entry.entry <= number)..]
    }

    /// When a move was sent, or in format 2 when a hand-off was made.
    pub fn date_of(&self, entry: &Move) -> Option<Date> {
        entry.date.or_else(|| Some(self.sent_remark(entry.entry)?.date))
    }

    pub fn sent_remark(&self, entry: usize) -> Option<&Signed<Remark>> {
        self.dates.get(&entry)
    }

    /// All but the dates.
    pub fn remarks(&self) -> &[Signed<Remark>] {
        self.remarks.all()
    }

    /// Those of them that follow any of these entries.
    pub fn remarks_after(&self, entries: std::ops::RangeInclusive<usize>) -> &[Signed<Remark>] {
        self.remarks.after(entries)
    }

    pub fn closings(&self) -> &[Signed<Closing>] {
        &self.closings
    }

    /// How many entries it has: the invitation, the joins and the moves.
    pub fn entries(&self) -> usize {
        1 + self.joins.len() + self.moves.len()
    }

    /// The hash that the next move must name as its previous one.
    pub fn head(&self) -> Hash {
        self.moves.last().map_or_else(|| self.hash_of_seats(), Signed::hash)
    }

    /// What the head was when the log had this many entries, if every seat had been taken by then.
    pub fn head_after(&self, entries: usize) -> Option<Hash> {
        if entries == self.invitation.seats.len() {
            self.seating()
        } else {
            self.entry(entries).map(Signed::hash)
        }
    }

    /// The hash of who plays, once every seat is taken. The first move follows it.
    pub fn seating(&self) -> Option<Hash> {
        (self.joins.len() + 1 == self.invitation.seats.len()).then(|| self.hash_of_seats())
    }

    fn hash_of_seats(&self) -> Hash {
        let entries: Vec<_> = std::iter::once(self.id()).chain(self.joins.iter().map(Signed::hash)).collect();
        Domain::Seating.hash(entries.iter().map(|hash| &hash.0[..]))
    }

    /// The move that would come next, with nothing riding along.
    pub fn next_move(&self, seat: &SeatId, action: String) -> Move {
        Move {
            entry: self.entries() + 1,
            seat: seat.clone(),
            action,
            say: None,
            date: None,
            previous: self.head(),
            cut: None,
            tokens: Vec::new(),
            sealed: Vec::new(),
            proofs: Vec::new(),
            opens: Vec::new(),
            lock: None,
            consents: Vec::new(),
            substitute: None,
        }
    }

    /// Every document, in the order they are written: the entries with the remarks among them, then the closing
    /// statements.
    pub fn documents(&self) -> impl Iterator<Item = Document> {
        let with_remarks = |entry: &Signed<Move>| {
            let remarks =
                self.dates.get(&entry.entry).into_iter().chain(self.remarks.after(entry.entry..=entry.entry));
            std::iter::once(Document::Move(entry.clone())).chain(remarks.cloned().map(Document::Remark))
        };
        std::iter::once(Document::Invitation(self.invitation.clone()))
            .chain(self.joins.iter().cloned().map(Document::Join))
            .chain(self.remarks.after(1..=self.invitation.seats.len()).iter().cloned().map(Document::Remark))
            .chain(self.moves.iter().flat_map(with_remarks))
            .chain(self.closings.iter().cloned().map(Document::Closing))
    }

    /// The documents that the story tells, a passage each: all but the dates.
    pub fn told(&self) -> impl Iterator<Item = Document> {
        self.documents().filter(|document| !document.is_date())
    }

    /// Keeps only the entries numbered up to `last` (and the invitation), and whatever was said on those.
    pub fn truncate(&mut self, last: usize) {
        let leaving: Vec<_> =
            self.take_overs().filter(|it| it.entry > last).map(|it| it.seat.clone()).collect();
        self.joins.retain(|join| join.entry <= last);
        self.moves.retain(|entry| entry.entry <= last);
        self.keyed.retain(|entry| entry.entry <= last);
        self.dates.retain(|&entry, _| entry <= last);
        let (mut closings, mut remarks) =
            (std::mem::take(&mut self.closings), std::mem::take(&mut self.remarks));
        let stays = |seat: &SeatId, after: usize, is_bound: bool| {
            after <= self.entries() && self.player(seat).is_some() && (!is_bound || self.seating().is_some())
        };
        closings.retain(|it| stays(&it.seat, it.after, it.seating.is_some()) && !leaving.contains(&it.seat));
        remarks.retain(|it| stays(&it.seat, it.after, it.head.is_some()));
        (self.closings, self.remarks) = (closings, remarks);
        self.count_bytes();
    }

    pub fn remove_remark(&mut self, remark: Hash) {
        self.remarks.retain(|it| it.hash() != remark);
        self.dates.retain(|_, it| it.hash() != remark);
        self.count_bytes();
    }

    fn count_bytes(&mut self) {
        self.bytes = self.documents().map(|document| played_bytes(&document)).sum();
    }

    /// Puts the closing statements in the order that `documents` has them, and any others after.
    pub fn order_closings_like(&mut self, documents: &[Document]) {
        let place = |hash| documents.iter().position(|theirs| theirs.hash() == hash);
        self.closings.sort_by_key(|closing| place(closing.hash()).unwrap_or(usize::MAX));
    }

    pub fn to_yaml(&self) -> String {
        yaml::write(self.documents())
    }

    /// Whether these bytes are what [`Self::to_yaml`] gives.
    pub fn is_written_as(&self, bytes: &[u8]) -> bool {
        self.documents().try_fold(bytes, |rest, document| rest.strip_prefix(document.yaml().as_bytes()))
            == Some(&[])
    }
}

fn played_bytes(document: &Document) -> usize {
    if matches!(document, Document::Remark(_)) && !document.is_date() { 0 } else { document.size() }
}
