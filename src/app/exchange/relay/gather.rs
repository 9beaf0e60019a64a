//! Merging what the relays have into a game, and telling the player of any version that does not stand.

use std::collections::HashSet;

use super::branches::{Heap, Rival, Ruling};
use crate::app::{Error, OnFork, Result, Session, story};
use crate::log::{Document, Log};
use crate::transport::merge::{self, Merged};
use crate::transport::relay::Item;
use crate::transport::{Parcel, hashes};

/// An opponent can sign any number of versions of a turn. Only so many are kept as evidence.
const MAX_ARCHIVED: usize = 16;

impl Session {
    /// Merges all that fits the game. Returns the fork that the players must settle, if there is one.
    pub(super) fn gather(&mut self, items: &HashSet<Item>, mut on_fork: OnFork) -> Result<Option<Error>> {
        let ours: Vec<_> = self.log().documents().collect();
        let known: HashSet<_> = ours.iter().map(Document::yaml).collect();
        let mut heap = Heap::of(items.iter().map(|item| &**item).filter(|item| !known.contains(item)));
        let (before, mut log) = (self.log().clone(), self.log().clone());
        let (mut dispute, mut passed) = (None, Vec::new());
        let clashes = heap.extend(&mut log);
        let archived = if clashes.is_empty() { Vec::new() } else { self.stored.archived()? };
        for clash in clashes {
            let Some(rival) = heap.rival(&log, &clash) else { continue };
            let is_unsent = |it: &Document| self.saved.is_unsent(it);
            let is_old = archived.iter().any(|it| it.moves().iter().any(|it| it.hash() == rival.log.head()));
            let is_move = rival.entry > log.invitation().seats.len();
            let is_agreed = on_fork == OnFork::Abandon && is_move && rival.entry <= before.entries();
            if is_agreed || !is_old && rival.is_better(&log, before.entries(), is_unsent) {
                // Consent covers one change of branch.
                on_fork = OnFork::Refuse;
                let parcel = Parcel::of(rival.log.documents().collect())?;
                log = merge::merge(&log, &parcel, self.key(), OnFork::Abandon)?.log;
            } else if is_old || !is_move {
                continue;
            } else if rival.against(&log, is_unsent) != Ruling::Dispute {
                passed.push(rival);
            } else if rival.log.entries() >= log.entries() {
                let parcel = Parcel::of(rival.log.documents().collect())?;
                dispute = merge::merge(&log, &parcel, None, OnFork::Refuse).err().map(|it| self.explain(it));
            }
        }
        self.take_log(log)?;
        for rival in passed.into_iter().take(MAX_ARCHIVED.saturating_sub(archived.len())) {
            self.pass_over(&rival);
        }
        Ok(dispute)
    }

    /// Goes on with this log, and tells the player of whatever they had that it lacks.
    fn take_log(&mut self, log: Log) -> Result<()> {
        let (old, kept) = (self.game.clone(), hashes(&log));
        let lost: Vec<_> =
            old.log().documents().filter(|it| it.entry().is_some() && !kept.contains(&it.hash())).collect();
        let own: Vec<_> = lost.iter().filter(|it| self.is_own(it)).cloned().collect();
        self.adopt(Merged { log, set_aside: None })?;

        let known = hashes(old.log());
        let new: Vec<_> = self.log().documents().filter(|it| !known.contains(&it.hash())).collect();
        let elsewhere = new.iter().any(|it| it.entry().is_some() && self.is_own(it));
        let shared = new.iter().any(|it| !self.is_own(it));
        let meta = self.relay_meta()?;
        (meta.elsewhere, meta.shared) = (meta.elsewhere || elsewhere, meta.shared || shared);

        let Some(first) = lost.first() else { return Ok(()) };
        self.note_published(Some(old.log()));
        let passages = story::of_documents(&old, &own);
        let lines = passages
            .iter()
            .flat_map(|it| it.lines.iter().cloned().chain(it.say.as_deref().map(story::quoted)));
        let dropped = lines.collect::<Vec<_>>().join(" ");
        let why = match dropped.trim_end_matches('.') {
            "" => format!("The game goes on with another version of entry {}", first.entry().unwrap_or(0)),
            dropped if elsewhere && self.is_own(first) => {
                format!(
                    "Your other device had already played this turn, so these moves from here were dropped: {dropped}"
                )
            }
            dropped => format!(
                "The game has gone on in another way, so these moves of yours were dropped: {dropped}"
            ),
        };
        self.stale.archive.push((old.log().to_yaml().into_bytes(), why));
        Ok(())
    }

    /// Keeps a version that nobody has answered, and says that it was there.
    fn pass_over(&mut self, Rival { log, entry }: &Rival) {
        let first = |log: &Log| log.documents().find(|it| it.entry() == Some(*entry));
        let Some((ours, theirs)) = first(self.log()).zip(first(log)) else { return };
        self.note_published(Some(log));
        let why = if ours.seat() != theirs.seat() {
            "The player who was dropped has moved after all, and that move was passed over".to_owned()
        } else if self.is_own(&theirs) {
            format!(
                "Your other device sent its own version of entry {entry}. The version that is answered stands"
            )
        } else {
            format!(
                "Entry {entry} was signed twice, as can happen with two devices. The version that came first stands"
            )
        };
        self.stale.archive.push((log.to_yaml().into_bytes(), why));
    }
}
