//! Saying when the list of games is worth reading again, so that an idle board does not read it every second.

use std::time::{Duration, Instant};

use crate::host::Home;
use crate::host::files::{self, Stamp};

/// A game's own file can change, and so can the home within one tick of a coarse clock, with no sign in its folder.
const LONGEST_TRUST: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct ListWatch(Option<(Stamp, Instant)>);

impl ListWatch {
    /// Whether a game may have changed since this last said so.
    pub fn has_changed(&mut self, home: &Home) -> bool {
        let stamp = files::stamp(&home.folder().join("games"));
        let is_same = self.0.is_some_and(|(last, at)| last == stamp && at.elapsed() < LONGEST_TRUST);
        if !is_same {
            self.0 = Some((stamp, Instant::now()));
        }
        !is_same
    }
}
