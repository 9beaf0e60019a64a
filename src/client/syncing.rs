//! The exchange with a git repository, or any other place that the players share.

use super::session::Session;
use super::{Carried, Carrier, Did, Error, Result, Role, story};
use crate::log::Document;
use crate::post::merge::{self, OnFork};
use crate::post::{self, Parcel, PostError};

/// How often a push is tried while others keep getting in first.
const PUSHES: usize = 8;

/// When a sync gives the player's actions away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Push {
    Always,
    /// Not while it is still their move, so that they can be undone.
    AtHandOff,
}

impl Session {
    /// Merges the carrier's logs, takes the steps that need no decision, and publishes whatever they lack.
    pub fn sync(&mut self, carrier: &mut dyn Carrier, push: Push, on_fork: OnFork) -> Result<Did> {
        self.named_seat()?;
        let (mut tries, length) = (0, self.game.story().count());
        let pushed = loop {
            let shared = self.pull(&carrier.fetch(self.log())?, on_fork)?;
            // Forced steps with a decision after them wait for it, so that a hand-off is one commit.
            let mut ahead = self.game.clone();
            ahead.catch_up()?;
            let deciding = ahead.my_seats().into_iter().any(|seat| ahead.is_move_of(seat));
            if !deciding {
                self.advance(ahead);
            }
            self.save()?;
            let held_back = deciding && push == Push::AtHandOff && !self.kept.undo_points().is_empty();
            let lacking = shared.iter().filter(|theirs| merge::has_news(self.log(), theirs));
            let Some(theirs) = lacking.max_by_key(|theirs| theirs.len()).filter(|_| !held_back) else {
                break false;
            };
            carrier.prepare(self.log(), &story::commit_message(&self.game, theirs))?;
            tries += 1;
            match self.depart(|| carrier.publish()) {
                Ok(()) => break true,
                Err(_) if tries < PUSHES && carrier.was_crossed() => {}
                Err(error) => return Err(error),
            }
        };
        self.notices.extend(carrier.follow().filter(|_| pushed || self.game.story().count() != length));
        Ok(Did::Sync { with: carrier.name(), pushed })
    }

    /// Merges some logs, and returns the documents of each shared one. Where there is none, one is empty.
    fn pull(&mut self, logs: &[Carried], on_fork: OnFork) -> Result<Vec<Vec<Document>>> {
        let (mut shared, mut abandoned) = (Vec::new(), false);
        for Carried { place, bytes, role } in logs {
            let there = |error: Error| error.within(place);
            let parcel = match Parcel::from_yaml(&post::text(bytes)) {
                Err(_) if *role == Role::Stray => continue,
                parcel => parcel.map_err(|error| there(error.into()))?,
            };
            // Consent covers one change of branch: a second log must not change it back.
            let consent = if abandoned || *role == Role::Stray { OnFork::Refuse } else { on_fork };
            let merged = match merge::merge(self.log(), &parcel, self.key(), consent) {
                Ok(merged) if *role == Role::Stray && merged.set_aside.is_some() => continue,
                Ok(mut merged) => {
                    abandoned |= consent == OnFork::Abandon && merged.set_aside.is_some();
                    if *role == Role::Shared {
                        // Closing statements that crossed go after the carrier's, so that a commit only adds lines.
                        merged.log.order_closings_like(&parcel.documents);
                    }
                    self.adopt(merged)
                }
                Err(PostError::Fork(fork)) if abandoned || fork.is_late_join() => Ok(()),
                Err(error) => Err(error.into()),
            };
            if *role != Role::Stray {
                merged.map_err(there)?;
            }
            self.note_outside(&parcel.documents);
            shared.extend((*role == Role::Shared).then_some(parcel.documents));
        }
        if shared.is_empty() {
            shared.push(Vec::new());
        }
        Ok(shared)
    }
}
