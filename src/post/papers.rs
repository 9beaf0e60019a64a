//! What a home knows of a game that no log can tell it again. None of it is ever sent.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::crypto::{Hash, PublicKey};
use crate::log::{Log, Statement};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Papers {
    /// The locks of the seat keys that the player has published, on whichever branch.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub published: BTreeSet<Hash>,
}

impl Papers {
    /// Remembers which of `me`'s seat keys this branch publishes.
    pub fn note_published(&mut self, branch: &Log, me: PublicKey) {
        let reveals = branch.closings().iter().filter(|it| matches!(it.statement, Statement::Reveal(_)));
        let players = reveals.filter_map(|reveal| branch.player(&reveal.seat));
        self.published.extend(players.filter(|player| player.key == me).map(|player| player.lock));
    }

    /// Adds what another copy knows and this one does not.
    pub fn absorb(&mut self, other: Self) {
        self.published.extend(other.published);
    }
}
