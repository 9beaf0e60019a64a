//! What a home knows of a game that no log can tell it again. None of it is ever sent.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::mail::Address;
use super::notes::Notes;
use super::relay::RelayMeta;
use crate::crypto::{Hash, PublicKey, SeatKey};
use crate::log::{Log, SeatPass, Statement};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameMeta {
    /// The locks of the seat keys that the player has published, on whichever branch.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub published: BTreeSet<Hash>,
    /// When the game last changed hands here, in seconds since 1970.
    pub since: Option<i64>,
    /// `None` if it is carried by hand.
    pub route: Option<RouteAddress>,
    /// Whether it has been put away.
    pub away: bool,
    pub notes: Notes,
    pub orders: Option<Orders>,
    /// The other players' documents that the player has not been shown.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub unseen: BTreeSet<Hash>,
    /// What the player signed and took back. A backup that still has it does not bring it back.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub undone: BTreeSet<Hash>,
    /// The last entry by another player at the time that this one undid a cut. The game's file may have been attached
    /// by hand, so that cut may have been seen, and a take-back would make the draw again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cut_undone_after: Option<usize>,
    /// Whether the log came from a backup, and has not been compared with the latest one since.
    pub restored: bool,
    /// The game that was started as this one's rematch.
    pub rematch: Option<Hash>,
    /// It stays when the game leaves the relays, so that the same link works if it goes back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relay: Option<RelayMeta>,
    /// The passes by which the player has been offered a seat, as a substitute.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub passes_received: Vec<SeatPass>,
    /// The passes by which they have handed a seat over.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub passes_given: Vec<SeatPass>,
}

/// How a game travels by itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case", tag = "by", content = "path")]
pub enum RouteAddress {
    /// Through the repository that holds this file.
    Git(PathBuf),
    /// Through a folder that some other program keeps in step.
    Folder(PathBuf),
    /// Through the channel in [`GameMeta::relay`]. That has a secret, and an address is shown.
    Relay,
    /// From the home's mailbox, to these players.
    Mail(Vec<Address>),
}

/// Answers left for one battle, and how that stood at the time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Orders {
    pub seat: String,
    pub turn: u32,
    pub area: u8,
    /// Those yet to be played, in order.
    pub answers: Vec<String>,
    /// The highest enemy total that they provide for.
    pub ceiling: Option<f64>,
    /// The last entry that they have taken into account.
    pub head: Hash,
    /// How many pieces the seat had on the map.
    pub forces: u32,
    #[serde(default)]
    pub if_challenged: IfChallenged,
    /// Those that a challenge could still take back, each with how many commitments the seat had before it.
    #[serde(default)]
    pub played: Vec<(usize, String)>,
}

/// What orders do when a commitment is challenged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum IfChallenged {
    /// Stop the orders, and wait for the player.
    #[default]
    Stop,
    /// Show a card if there is one, or else give up the block, and go on with the orders.
    Fight,
    /// Do the same, and then pass.
    Pass,
}

impl GameMeta {
    /// Remembers which of `me`'s seat keys this branch publishes.
    pub fn note_published(&mut self, branch: &Log, me: PublicKey) {
        let mine =
            branch.closings().iter().filter(|it| branch.player(&it.seat).is_some_and(|it| it.key == me));
        self.published.extend(mine.filter_map(|closing| match closing.statement {
            Statement::Reveal(key) => Some(SeatKey::from_bytes(key).lock()),
            _ => None,
        }));
    }

    /// Adds what another copy knows and this one does not. Its orders stay with it: two machines that both
    /// answered would fork the game.
    pub fn absorb(&mut self, other: Self) {
        self.published.extend(other.published);
        self.undone.extend(other.undone);
        self.notes.absorb(&other.notes);
        for (ours, theirs) in
            [(&mut self.passes_received, other.passes_received), (&mut self.passes_given, other.passes_given)]
        {
            ours.retain(|pass| !theirs.contains(pass));
            ours.extend(theirs);
        }
        self.cut_undone_after = self.cut_undone_after.max(other.cut_undone_after);
        self.rematch = self.rematch.or(other.rematch);
    }
}
