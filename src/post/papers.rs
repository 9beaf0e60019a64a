//! What a home knows of a game that no log can tell it again. None of it is ever sent.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::crypto::{Hash, PublicKey};
use crate::log::{Log, Statement};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Papers {
    /// The locks of the seat keys that the player has published, on whichever branch.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub published: BTreeSet<Hash>,
    /// When the game last changed hands here, in seconds since 1970.
    pub since: Option<i64>,
    /// `None` if it is carried by hand.
    pub route: Option<Route>,
    /// Whether it has been put away.
    pub away: bool,
    pub notes: Notes,
    pub orders: Option<Orders>,
}

/// How a game travels by itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", tag = "by", content = "path")]
pub enum Route {
    /// Through the repository that holds this file.
    Git(PathBuf),
    /// Through a folder that some other program keeps in step.
    Folder(PathBuf),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    pub text: String,
    /// In seconds since 1970.
    pub changed: Option<i64>,
}

/// Answers left for one battle, and how that stood at the time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Orders {
    pub seat: String,
    pub turn: u32,
    pub area: u8,
    /// Those yet to be played, in order.
    pub answers: Vec<String>,
    /// The highest enemy total that they provide for.
    pub ceiling: Option<u32>,
    /// The last entry that they have taken into account.
    pub head: Hash,
    /// How many pieces the seat had on the map.
    pub forces: u32,
}

impl Papers {
    /// Remembers which of `me`'s seat keys this branch publishes.
    pub fn note_published(&mut self, branch: &Log, me: PublicKey) {
        let reveals = branch.closings().iter().filter(|it| matches!(it.statement, Statement::Reveal(_)));
        let players = reveals.filter_map(|reveal| branch.player(&reveal.seat));
        self.published.extend(players.filter(|player| player.key == me).map(|player| player.lock));
    }

    /// Adds what another copy knows and this one does not. Its orders stay with it: two machines that both
    /// answered would fork the game.
    pub fn absorb(&mut self, other: Self) {
        self.published.extend(other.published);
        if self.notes.changed <= other.notes.changed {
            let own = self.notes.text.lines().filter(|&line| other.notes.text.lines().all(|it| it != line));
            let text = other.notes.text.lines().chain(own).collect::<Vec<_>>().join("\n");
            self.notes = Notes { text, changed: other.notes.changed };
        }
    }
}
