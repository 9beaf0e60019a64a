//! Whether a document may enter a log: its signature, its links, the limits, and what its format allows.

use super::{Closing, Document, Format, Invitation, Join, Log, LogError, Move, Player, Remark, Saying};
use super::{MAX_ENTRIES, MAX_MOVED_TALK_BYTES, MAX_SUBSTITUTES, SeatId, Signed, Statement, TAKE_OVER, yaml};
use crate::crypto::{Hash, PublicKey, SeatKey};

/// Where a document stood, by which damage is named: its own number may be the damaged part.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub number: usize,
    /// Whether this machine checked its signatures before it stored it.
    pub is_vouched_for: bool,
}

impl Place {
    fn require(self, sound: impl FnOnce() -> bool, cause: &str) -> Result<(), LogError> {
        if self.is_vouched_for || sound() { Ok(()) } else { Err(LogError::damaged(self.number, cause)) }
    }

    pub fn check<T>(self, signed: &Signed<T>, key: &PublicKey) -> Result<(), LogError> {
        self.require(|| signed.is_by(key), "its signature does not match its contents")
    }
}

impl Log {
    /// Whether the document is to be added. One that is there already, or that says nothing here, is not.
    pub(super) fn judge(&self, document: &Document, place: Place) -> Result<bool, LogError> {
        let new = match document {
            Document::Invitation(other) => {
                place.check(other, &other.host.key)?;
                self.same_game(other.hash()).map(|()| false)
            }
            Document::Join(join) => self.judge_join(join, place),
            Document::Move(entry) => self.judge_move(entry, place),
            Document::Remark(remark) => self.judge_remark(remark, place),
            Document::Closing(closing) => self.judge_closing(closing, place),
        }?;
        // An entry that is there already has the lock that no later one may have.
        match self.misfit(document).filter(|_| new || document.entry().is_none()) {
            Some(cause) => Err(LogError::damaged(place.number, cause)),
            None => Ok(new),
        }
    }

    /// What the document has or lacks that the log's format does not allow.
    pub(super) fn misfit(&self, document: &Document) -> Option<String> {
        let Invitation { format, pace, .. } = self.invitation();
        let (is_dated, is_latest) = (*format > Format::One, *format >= Format::Three);
        let field = |name: &str, has: bool, should: bool| match (has, should) {
            (true, false) => {
                Some(format!("it has a `{name}`, and in format {} it can have none", format.number()))
            }
            (false, true) => Some(format!("it has no `{name}`")),
            _ => None,
        };
        match document {
            Document::Invitation(invitation) => field("lock", invitation.source.lock.is_some(), !is_latest),
            Document::Join(join) => field("date", join.date.is_some(), is_dated)
                .or_else(|| field("lock", join.source.lock.is_some(), !is_latest)),
            Document::Closing(closing) if is_dated && closing.statement == Statement::Stop => {
                Some("only in format 1 is an offer to stop a closing statement".to_owned())
            }
            Document::Closing(closing) => field("date", closing.date.is_some(), is_dated)
                .or_else(|| field("seating", closing.seating.is_some(), is_latest)),
            // Which of format 2's moves have a date, and which entries have consents, is for the referee to say.
            Document::Move(entry) => field("date", entry.date.is_some() && *format != Format::Two, false)
                .or_else(|| field("consents", !entry.consents.is_empty() && !is_latest, false))
                .or_else(|| {
                    field(
                        "lock",
                        entry.lock.is_some(),
                        self.lock(&entry.seat).is_none() || is_latest && entry.action == TAKE_OVER,
                    )
                })
                .or_else(|| field("key", entry.substitute.is_some(), is_latest && entry.action == TAKE_OVER)),
            Document::Remark(remark) => {
                let fits = match remark.saying {
                    Saying::Claim if pace.is_none() => {
                        return Some("it is a claim, and the game has no pace".into());
                    }
                    Saying::Talk(_) | Saying::Claim => is_dated,
                    Saying::Sent | Saying::Consent(..) | Saying::Decline(_) => is_latest,
                    Saying::Stop { .. } | Saying::Withdraw { .. } | Saying::Drop { .. } => {
                        *format == Format::Two
                    }
                };
                let is_bound = is_latest && !matches!(remark.saying, Saying::Talk(_));
                let unknown =
                    || format!("format {} has no `{}` remark", format.number(), remark.saying.kind());
                (!fits).then(unknown).or_else(|| field("head", remark.head.is_some(), is_bound))
            }
        }
    }

    /// How many more bytes of talk the seat's moves may carry.
    pub fn room_for_talk(&self, seat: &SeatId) -> usize {
        let said = self.moves().iter().filter(|entry| entry.seat == *seat).flat_map(|entry| &entry.say);
        match self.invitation().format {
            Format::One => usize::MAX,
            _ => MAX_MOVED_TALK_BYTES.saturating_sub(said.map(String::len).sum()),
        }
    }

    fn judge_join(&self, join: &Signed<Join>, place: Place) -> Result<bool, LogError> {
        let Player { seat, key, .. } = &join.player;
        place.check(join, key)?;
        self.same_game(join.game)?;
        if self.join_number(seat) != Some(join.entry) {
            return Err(LogError::damaged(place.number, "its number is not that of a free seat"));
        }
        let Invitation { invited, solo, host, .. } = self.invitation();
        let named = invited.is_empty() || invited.contains(&key.fingerprint());
        if !named || (solo.is_some() && *key != host.key) {
            return Err(LogError::Uninvited { entry: join.entry, seat: seat.clone() });
        }
        match self.joins().iter().find(|ours| ours.entry == join.entry) {
            None => Ok(true),
            Some(ours) if ours.hash() == join.hash() => Ok(false),
            Some(_) => Err(LogError::Fork { entry: join.entry, ours: seat.clone(), theirs: seat.clone() }),
        }
    }

    fn judge_move(&self, entry: &Signed<Move>, place: Place) -> Result<bool, LogError> {
        self.require_seated()?;
        let (seat, before) = (&entry.seat, entry.entry.saturating_sub(1));
        let holder = self.key_after(seat, before, place)?;
        let signer = entry.substitute.as_ref().map_or(holder, |substitute| &substitute.player.key);
        place.check(entry, signer).map_err(|error| match self.is_by_one_who_left(entry, seat, before) {
            true => LogError::damaged(place.number, "it is signed by a player who has handed the seat over"),
            false => error,
        })?;
        let Some(index) = before.checked_sub(self.invitation().seats.len()) else {
            return Err(LogError::damaged(place.number, "its number is that of a seat's first entry"));
        };
        self.require_entries(before)?;
        if Some(entry.previous) != self.head_after(before) {
            return Err(LogError::Stray { entry: entry.entry });
        }
        if let Some(substitute) = &entry.substitute {
            let permitted =
                || self.anchor(seat, entry.entry).is_some_and(|it| substitute.is_permitted(holder, &it));
            place.require(permitted, "it takes a seat that its player has not handed over")?;
        }
        let oversized = |what: String| Err(LogError::Oversized(what));
        match self.moves().get(index) {
            Some(ours) if ours.hash() == entry.hash() => Ok(false),
            Some(ours) => {
                Err(LogError::Fork { entry: entry.entry, ours: ours.seat.clone(), theirs: seat.clone() })
            }
            None if entry.entry > MAX_ENTRIES => Err(yaml::too_many_entries()),
            None if entry.say.as_ref().is_some_and(|say| say.len() > self.room_for_talk(seat)) => {
                oversized(format!(
                    "the talk in the moves of {seat} is past the limit of {} KiB",
                    MAX_MOVED_TALK_BYTES >> 10
                ))
            }
            None if entry.substitute.is_none() => Ok(true),
            None if self.take_overs().filter(|it| it.seat == *seat).count() == MAX_SUBSTITUTES => {
                oversized(format!("the {seat} seat is past the limit of {MAX_SUBSTITUTES} substitutes"))
            }
            // Or a player could undo a resignation by handing the seat to a friend.
            None if self
                .closings()
                .iter()
                .any(|it| it.seat == *seat && matches!(it.statement, Statement::Resign(_))) =>
            {
                Err(LogError::ClosedSeat { entry: entry.entry, seat: seat.clone() })
            }
            None => Ok(true),
        }
    }

    fn judge_remark(&self, remark: &Signed<Remark>, place: Place) -> Result<bool, LogError> {
        let key = self.key_after(&remark.seat, remark.after, place)?;
        place.check(remark, key)?;
        self.same_game(remark.game)?;
        self.require_entries(remark.after)?;
        match (&remark.saying, remark.head) {
            // It may be honest, and of another branch or another seating.
            (_, Some(head)) if Some(head) != self.head_after(remark.after) => return Ok(false),
            (Saying::Sent, _) => {
                let is_own = self.entry(remark.after).is_some_and(|entry| entry.seat == remark.seat);
                return Ok(is_own && !self.dates.contains_key(&remark.after));
            }
            // Whoever carried it in an entry would be blamed for it.
            (Saying::Consent(proposal, signature), Some(head)) => place.require(
                || key.signed(&proposal.consent_hash(&remark.seat, &head), signature),
                "its `consent` does not match its proposal",
            )?,
            _ => {}
        }
        Ok(self.remarks.wants(remark))
    }

    fn judge_closing(&self, closing: &Signed<Closing>, place: Place) -> Result<bool, LogError> {
        let seat = &closing.seat;
        if let Err(error) = place.check(closing, self.key_after(seat, usize::MAX, place)?) {
            // Whatever `after` says, it could have been signed since the seat changed hands.
            return if self.is_by_one_who_left(closing, seat, usize::MAX) { Ok(false) } else { Err(error) };
        }
        self.same_game(closing.game)?;
        if closing.seating.is_some() && self.invitation().format >= Format::Three {
            self.require_seated()?;
            (closing.seating == self.seating()).then_some(()).ok_or(LogError::OtherGame)?;
        }
        self.require_entries(closing.after)?;
        // A player who has left and come back is not bound by what they signed before, under another seat key.
        if self.take_overs().any(|it| it.seat == *seat && it.entry > closing.after) {
            return Ok(false);
        }
        // Before format 3 a reveal names no seating. One that does not fit a guest's lock may be honest, and of
        // another join by the same player, so it says nothing here. The host's lock is part of the game's id.
        if let Statement::Reveal(key) = closing.statement
            && self.invitation().format < Format::Three
            && *seat != self.invitation().host.seat
            && self.lock(seat) != Some(SeatKey::from_bytes(key).lock())
        {
            return Ok(false);
        }
        let kind = closing.statement.kind();
        Ok(!self.closings().iter().any(|ours| ours.seat == *seat && ours.statement.kind() == kind))
    }

    /// Whether it is signed by a player whom a substitute had replaced by this entry.
    fn is_by_one_who_left<T>(&self, signed: &Signed<T>, seat: &SeatId, entry: usize) -> bool {
        let take_overs = self.take_overs().filter(|it| it.seat == *seat && it.entry <= entry);
        take_overs.filter_map(|it| self.player_after(seat, it.entry - 1)).any(|left| signed.is_by(&left.key))
    }

    fn same_game(&self, game: Hash) -> Result<(), LogError> {
        if game == self.id() { Ok(()) } else { Err(LogError::OtherGame) }
    }

    fn require_seated(&self) -> Result<(), LogError> {
        let missing = self.free_seats().find_map(|seat| self.join_number(seat));
        missing.map_or(Ok(()), |missing| Err(LogError::Gap { missing }))
    }

    fn require_entries(&self, count: usize) -> Result<(), LogError> {
        if count > self.entries() { Err(LogError::Gap { missing: self.entries() + 1 }) } else { Ok(()) }
    }

    fn key_after(&self, seat: &SeatId, entry: usize, place: Place) -> Result<&PublicKey, LogError> {
        let nobody = || LogError::damaged(place.number, format!("nobody holds the seat {seat}"));
        self.player_after(seat, entry).map(|player| &player.key).ok_or_else(nobody)
    }
}
