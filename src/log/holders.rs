//! Who holds each seat, and what they have locked. A substitute changes both.

use super::{KeySource, Log, Move, Player, SeatId, Signed};
use crate::crypto::{Hash, Identity, SeatKey};

impl Log {
    /// The host, then those who have joined, each with what their entry has towards the seat's key.
    fn founders(&self) -> impl Iterator<Item = (&Player, &KeySource)> {
        let guests = self.joins().iter().map(|join| (&join.player, &join.source));
        std::iter::once((&self.invitation().host, &self.invitation().source)).chain(guests)
    }

    /// Those who hold the seats now, the host's seat first.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.founders().filter_map(|(founder, _)| self.player(&founder.seat))
    }

    /// Who holds the seat now.
    pub fn player(&self, seat: &SeatId) -> Option<&Player> {
        self.player_after(seat, usize::MAX)
    }

    /// Who held the seat once this entry had been made.
    pub fn player_after(&self, seat: &SeatId, entry: usize) -> Option<&Player> {
        let founder = || self.founders().map(|(player, _)| player).find(|player| player.seat == *seat);
        let last = self.take_overs().rfind(|it| it.seat == *seat && it.entry <= entry);
        last.and_then(|it| it.substitute.as_ref()).map(|it| &it.player).or_else(founder)
    }

    /// The first entry of each substitute, in order.
    pub fn take_overs(&self) -> impl DoubleEndedIterator<Item = &Signed<Move>> {
        self.keyed.iter().filter(|entry| entry.substitute.is_some())
    }

    pub fn free_seats(&self) -> impl Iterator<Item = &SeatId> {
        self.invitation().seats.iter().filter(|seat| self.founders().all(|(it, _)| it.seat != **seat))
    }

    /// The number that a join for this seat has; `None` for the host's seat and for strangers.
    pub fn join_number(&self, seat: &SeatId) -> Option<usize> {
        let invitation = self.invitation();
        let mut guests = invitation.seats.iter().filter(|guest| **guest != invitation.host.seat);
        guests.position(|guest| guest == seat).map(|index| index + 2)
    }

    /// The commitment to the seat's key. In format 3 a seat that has not moved has none.
    pub fn lock(&self, seat: &SeatId) -> Option<Hash> {
        self.lock_after(seat, usize::MAX)
    }

    /// The same, once this entry had been made.
    pub fn lock_after(&self, seat: &SeatId, entry: usize) -> Option<Hash> {
        let moved = || self.keyed.iter().rfind(|it| it.seat == *seat && it.entry <= entry)?.lock;
        self.founders().find(|(player, _)| player.seat == *seat)?.1.lock.or_else(moved)
    }

    /// Who took the seat when the game began.
    pub fn founder(&self, seat: &SeatId) -> Option<&Player> {
        self.player_after(seat, 0)
    }

    /// Given the seat's latest key, each key that it had before, the latest first, with the entry that replaced it.
    pub fn earlier_keys(&self, seat: &SeatId, latest: &SeatKey) -> impl Iterator<Item = (usize, SeatKey)> {
        let take_overs = self.take_overs().rev().filter(move |it| it.seat == *seat);
        take_overs.scan(latest.clone(), |key, entry| {
            *key = SeatKey::from_bytes(key.wrap(&entry.substitute.as_ref()?.wrapped));
            Some((entry.entry, key.clone()))
        })
    }

    /// The latest `take-over` that wraps another key than the one which the seat had locked before it.
    pub fn false_wrapping(&self, seat: &SeatId, latest: &SeatKey) -> Option<usize> {
        let is_false = |(entry, key): &(usize, SeatKey)| {
            self.lock_after(seat, entry - 1).is_some_and(|it| it != key.lock())
        };
        self.earlier_keys(seat, latest).find(is_false).map(|(entry, _)| entry)
    }

    /// What a hand-over of the seat is bound to: its last move before this entry, or else the seating.
    pub fn anchor(&self, seat: &SeatId, entry: usize) -> Option<Hash> {
        let earlier = &self.moves()[..self.moves().partition_point(|it| it.entry < entry)];
        earlier.iter().rfind(|it| it.seat == *seat).map(Signed::hash).or_else(|| self.seating())
    }

    /// The seat's key, if `identity` holds the seat. In format 3 there is none until every seat is taken.
    pub fn seat_key(&self, seat: &SeatId, identity: &Identity) -> Option<SeatKey> {
        self.player(seat).filter(|player| player.key == identity.public())?;
        if let Some(entry) = self.take_overs().rfind(|it| it.seat == *seat) {
            return Some(identity.seat_key(seat.as_str(), &self.anchor(seat, entry.entry)?));
        }
        match self.founders().find(|(player, _)| player.seat == *seat)?.1 {
            KeySource { salt, lock: Some(_) } => Some(identity.salted_seat_key(seat.as_str(), salt)),
            KeySource { lock: None, .. } => Some(identity.seat_key(seat.as_str(), &self.seating()?)),
        }
    }
}
