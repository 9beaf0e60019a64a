//! A game's documents, checked for signatures and links.

use super::remark::Remarks;
use super::{
    Closing, Document, Format, Invitation, Join, LogError, Move, Player, Remark, Saying, SeatId, Signed,
    Statement,
};
use super::{MAX_ENTRIES, MAX_LOG_BYTES, MAX_MOVED_TALK_BYTES, MAX_PLAY_BYTES, yaml};
use crate::crypto::{Domain, Hash, PublicKey, SeatKey};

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
    remarks: Remarks,
    /// In order of arrival.
    closings: Vec<Signed<Closing>>,
    /// Of all but the remarks, which have limits of their own.
    bytes: usize,
}

/// Whether signatures need checking.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Outside,
    OwnStore,
}

impl Source {
    fn check<T>(self, signed: &Signed<T>, key: &PublicKey, entry: usize) -> Result<(), LogError> {
        if self == Self::OwnStore || signed.is_by(key) {
            return Ok(());
        }
        Err(LogError::damaged(entry, "its signature does not match its contents"))
    }
}

impl Log {
    /// Reads a whole log from YAML, checking every signature and link.
    pub fn parse(text: &str) -> Result<Self, LogError> {
        Self::from_documents(yaml::read(text)?)
    }

    /// Assembles a whole log, checking every signature and link.
    pub fn from_documents(documents: impl IntoIterator<Item = Document>) -> Result<Self, LogError> {
        Self::assemble(documents.into_iter().map(Ok), Source::Outside)
    }

    /// Reads a log that this machine checked before it wrote it. Links are checked again; signatures are not.
    pub fn from_own_store(text: &str) -> Result<Self, LogError> {
        let documents = yaml::reread(text).zip(1..).map(|(fields, entry)| {
            Document::read(
                &fields.ok_or_else(|| LogError::damaged(entry, "it is not as it was written"))?,
                entry,
            )
        });
        Self::assemble(documents, Source::OwnStore)
    }

    fn assemble(
        mut documents: impl Iterator<Item = Result<Document, LogError>>,
        source: Source,
    ) -> Result<Self, LogError> {
        let first = documents.next().ok_or_else(|| LogError::NotALog("it has no entries".to_owned()))??;
        let bytes = first.size();
        let Document::Invitation(invitation) = first else { return Err(LogError::Gap { missing: 1 }) };
        source.check(&invitation, &invitation.host.key, 1)?;
        let mut log = Self {
            invitation,
            joins: Vec::new(),
            moves: Vec::new(),
            remarks: Remarks::default(),
            closings: Vec::new(),
            bytes,
        };
        let mut place = 2;
        for document in documents {
            let document = document?;
            let counts = !matches!(document, Document::Remark(_));
            log.admit(document, place, source)?;
            place += usize::from(counts);
        }
        Ok(log)
    }

    /// Adds a document if it is well signed and comes next. Returns whether it was new; one that is already
    /// here changes nothing, and neither does an error.
    pub fn add(&mut self, document: Document) -> Result<bool, LogError> {
        let place = document.entry().unwrap_or(self.entries() + 1);
        self.admit(document, place, Source::Outside)
    }

    /// `place` is where the document stood, by which damage is named: its own number may be the damaged part.
    fn admit(&mut self, document: Document, place: usize, source: Source) -> Result<bool, LogError> {
        let new = match &document {
            Document::Invitation(other) => {
                source.check(other, &other.host.key, place)?;
                self.same_game(other.hash()).map(|()| false)
            }
            Document::Join(join) => self.judge_join(join, place, source),
            Document::Move(entry) => self.judge_move(entry, place, source),
            Document::Remark(remark) => self.judge_remark(remark, place, source),
            Document::Closing(closing) => self.judge_closing(closing, place, source),
        }?;
        if !new {
            return Ok(false);
        }
        self.fits_format(&document).map_err(|cause| LogError::damaged(place, cause))?;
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
            Document::Move(entry) => self.moves.push(entry),
            Document::Remark(remark) => self.remarks.insert(remark),
            Document::Closing(closing) => self.closings.push(closing),
        }
        Ok(true)
    }

    /// Which of format 2's moves have a date is for the referee to say.
    fn fits_format(&self, document: &Document) -> Result<(), &'static str> {
        let (format, date) = (self.invitation.format, document.date());
        match document {
            _ if format == Format::One && date.is_some() => Err("it has a `date`, and format 1 has none"),
            _ if format == Format::One => Ok(()),
            Document::Join(_) | Document::Closing(_) if date.is_none() => Err("it has no `date`"),
            Document::Closing(closing) if closing.statement == Statement::Stop => {
                Err("in format 2 an offer to stop is a remark")
            }
            Document::Remark(remark) if remark.saying == Saying::Claim && format.pace().is_none() => {
                Err("it is a claim, and the game has no pace")
            }
            _ => Ok(()),
        }
    }

    /// How many more bytes of talk the seat's moves may carry.
    pub fn room_for_talk(&self, seat: &SeatId) -> usize {
        let said = self.moves.iter().filter(|entry| entry.seat == *seat).flat_map(|entry| &entry.say);
        match self.invitation.format {
            Format::One => usize::MAX,
            Format::Two { .. } => MAX_MOVED_TALK_BYTES.saturating_sub(said.map(String::len).sum()),
        }
    }

    fn judge_remark(&self, remark: &Signed<Remark>, place: usize, source: Source) -> Result<bool, LogError> {
        source.check(remark, self.key_of(&remark.seat, place)?, place)?;
        self.same_game(remark.game)?;
        if remark.after > self.entries() {
            return Err(LogError::Gap { missing: self.entries() + 1 });
        }
        Ok(self.remarks.wants(remark))
    }

    fn judge_join(&self, join: &Signed<Join>, place: usize, source: Source) -> Result<bool, LogError> {
        let Player { seat, key, .. } = &join.player;
        source.check(join, key, place)?;
        self.same_game(join.game)?;
        if self.join_number(seat) != Some(join.entry) {
            return Err(LogError::damaged(place, "its number is not that of a free seat"));
        }
        let Invitation { invited, solo, host, .. } = &*self.invitation;
        let named = invited.is_empty() || invited.contains(&key.fingerprint());
        if !named || (solo.is_some() && *key != host.key) {
            return Err(LogError::Uninvited { entry: join.entry, seat: seat.clone() });
        }
        match self.joins.iter().find(|ours| ours.entry == join.entry) {
            None => Ok(true),
            Some(ours) if ours.hash() == join.hash() => Ok(false),
            Some(_) => Err(LogError::Fork { entry: join.entry, ours: seat.clone(), theirs: seat.clone() }),
        }
    }

    fn judge_move(&self, entry: &Signed<Move>, place: usize, source: Source) -> Result<bool, LogError> {
        if let Some(missing) = self.free_seats().find_map(|seat| self.join_number(seat)) {
            return Err(LogError::Gap { missing });
        }
        source.check(entry, self.key_of(&entry.seat, place)?, place)?;
        let Some(index) = entry.entry.checked_sub(self.invitation.seats.len() + 1) else {
            return Err(LogError::damaged(place, "its number is that of a seat's first entry"));
        };
        if index > self.moves.len() {
            return Err(LogError::Gap { missing: self.entries() + 1 });
        }
        if entry.previous != self.head_before(index) {
            return Err(LogError::Stray { entry: entry.entry });
        }
        match self.moves.get(index) {
            None if entry.entry > MAX_ENTRIES => Err(yaml::too_many_entries()),
            None if entry.say.as_ref().is_some_and(|say| say.len() > self.room_for_talk(&entry.seat)) => {
                let (seat, limit) = (&entry.seat, MAX_MOVED_TALK_BYTES >> 10);
                Err(LogError::Oversized(format!(
                    "the talk in the moves of {seat} is past the limit of {limit} KiB"
                )))
            }
            None => Ok(true),
            Some(ours) if ours.hash() == entry.hash() => Ok(false),
            Some(ours) => Err(LogError::Fork {
                entry: entry.entry,
                ours: ours.seat.clone(),
                theirs: entry.seat.clone(),
            }),
        }
    }

    fn judge_closing(
        &self,
        closing: &Signed<Closing>,
        place: usize,
        source: Source,
    ) -> Result<bool, LogError> {
        source.check(closing, self.key_of(&closing.seat, place)?, place)?;
        self.same_game(closing.game)?;
        if closing.after > self.entries() {
            return Err(LogError::Gap { missing: self.entries() + 1 });
        }
        // A reveal names no join. One that does not fit a guest's lock may be honest, and of another join by
        // the same player, so it says nothing here. The host's lock is part of the game's id.
        if let Statement::Reveal(key) = closing.statement
            && closing.seat != self.invitation.host.seat
            && self.player(&closing.seat).is_some_and(|guest| guest.lock != SeatKey::from_bytes(key).lock())
        {
            return Ok(false);
        }
        let kind = closing.statement.kind();
        Ok(!self.closings.iter().any(|ours| ours.seat == closing.seat && ours.statement.kind() == kind))
    }

    fn same_game(&self, game: Hash) -> Result<(), LogError> {
        if game == self.id() { Ok(()) } else { Err(LogError::OtherGame) }
    }

    fn key_of(&self, seat: &SeatId, place: usize) -> Result<&PublicKey, LogError> {
        let player = self
            .player(seat)
            .ok_or_else(|| LogError::damaged(place, format!("nobody holds the seat {seat}")));
        Ok(&player?.key)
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

    pub fn remarks(&self) -> &[Signed<Remark>] {
        self.remarks.all()
    }

    /// The remarks that are told after the seating.
    pub fn first_remarks(&self) -> &[Signed<Remark>] {
        self.remarks.after(1..=self.invitation.seats.len())
    }

    /// The remarks that are told after this move.
    pub fn remarks_on(&self, entry: &Move) -> &[Signed<Remark>] {
        self.remarks.after(entry.entry..=entry.entry)
    }

    pub fn closings(&self) -> &[Signed<Closing>] {
        &self.closings
    }

    /// How many entries it has: the invitation, the joins and the moves.
    pub fn entries(&self) -> usize {
        1 + self.joins.len() + self.moves.len()
    }

    /// The host, then those who have joined.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        std::iter::once(&self.invitation.host).chain(self.joins.iter().map(|join| &join.player))
    }

    pub fn player(&self, seat: &SeatId) -> Option<&Player> {
        self.players().find(|player| player.seat == *seat)
    }

    pub fn free_seats(&self) -> impl Iterator<Item = &SeatId> {
        self.invitation.seats.iter().filter(|seat| self.player(seat).is_none())
    }

    /// The number that a join for this seat has; `None` for the host's seat and for strangers.
    pub fn join_number(&self, seat: &SeatId) -> Option<usize> {
        let mut guests = self.invitation.seats.iter().filter(|guest| **guest != self.invitation.host.seat);
        guests.position(|guest| guest == seat).map(|index| index + 2)
    }

    /// The hash that the next move must name as its previous one.
    pub fn head(&self) -> Hash {
        self.head_before(self.moves.len())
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
        }
    }

    /// The first move follows the whole seating, and so fixes who plays.
    fn head_before(&self, index: usize) -> Hash {
        if let Some(previous) = index.checked_sub(1) {
            return self.moves[previous].hash();
        }
        let seating: Vec<_> = std::iter::once(self.id()).chain(self.joins.iter().map(Signed::hash)).collect();
        Domain::Seating.hash(seating.iter().map(|hash| &hash.0[..]))
    }

    /// Every document, in the order they are written: the entries with the remarks among them, then the closing
    /// statements.
    pub fn documents(&self) -> impl Iterator<Item = Document> {
        fn remarks(remarks: &[Signed<Remark>]) -> impl Iterator<Item = Document> {
            remarks.iter().cloned().map(Document::Remark)
        }
        let with_remarks = |entry: &Signed<Move>| {
            std::iter::once(Document::Move(entry.clone())).chain(remarks(self.remarks_on(entry)))
        };
        std::iter::once(Document::Invitation(self.invitation.clone()))
            .chain(self.joins.iter().cloned().map(Document::Join))
            .chain(remarks(self.first_remarks()))
            .chain(self.moves.iter().flat_map(with_remarks))
            .chain(self.closings.iter().cloned().map(Document::Closing))
    }

    /// Keeps only the entries numbered up to `last` (and the invitation), and whatever was said on those.
    pub fn truncate(&mut self, last: usize) {
        self.joins.retain(|join| join.entry <= last);
        self.moves.retain(|entry| entry.entry <= last);
        let closings = std::mem::take(&mut self.closings).into_iter();
        self.closings =
            closings.filter(|c| c.after <= self.entries() && self.player(&c.seat).is_some()).collect();
        let mut remarks = std::mem::take(&mut self.remarks);
        remarks.retain(|remark| remark.after <= self.entries() && self.player(&remark.seat).is_some());
        self.remarks = remarks;
        self.bytes = self.documents().map(|document| played_bytes(&document)).sum();
    }

    pub fn remove_remark(&mut self, remark: Hash) {
        self.remarks.retain(|it| it.hash() != remark);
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
    if let Document::Remark(_) = document { 0 } else { document.size() }
}
