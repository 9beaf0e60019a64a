//! The exchange with a git repository, or any other place that the players share.

use super::session::Session;
use super::{Carried, Carrier, Did, Error, ErrorKind, Remedy, Result, Role, story};
use crate::log::{Document, Log};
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
    /// Not while the player can undo them, whoever's move it is.
    Settled,
}

impl Session {
    /// Merges the carrier's logs, takes the steps that need no decision, and publishes whatever they lack.
    pub fn sync(&mut self, carrier: &mut dyn Carrier, push: Push, on_fork: OnFork) -> Result<Did> {
        self.named_seat()?;
        let (mut tries, length) = (0, self.game.story().count());
        let pushed = loop {
            let shared = self.pull(&carrier.fetch(self.log())?, on_fork)?;
            let held = push == Push::Settled && tries == 0 && !self.kept.undo_points().is_empty();
            self.follow_orders()?;
            // Forced steps with a decision after them wait for it, so that a hand-off is one commit. With
            // nobody at hand, so do those that only hidden facts force: an answer at once would give them away.
            let mut ahead = self.game.clone();
            match push {
                Push::Always => ahead.catch_up(),
                Push::AtHandOff | Push::Settled => ahead.observe_formalities(),
            }?;
            let deciding = ahead.my_seats().into_iter().any(|seat| ahead.is_move_of(seat));
            // A step would let an offer lapse that the player has not seen.
            let unseen = self.has_an_offer() && (push != Push::Always || self.game.story().count() != length);
            if !deciding && !unseen {
                self.advance(ahead);
            }
            self.file(|papers| papers.route = Some(carrier.route()));
            self.save()?;
            let held_back = held || deciding && push != Push::Always && !self.kept.undo_points().is_empty();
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
                Err(_) if matches!(role, Role::Stray | Role::Posted | Role::Own) => continue,
                parcel => parcel.map_err(|error| there(error.into()))?,
            };
            let in_folder = matches!(role, Role::Posted | Role::Own);
            if in_folder && !merge::holds_all(self.log(), &parcel) && self.has_left(&parcel)? {
                continue;
            }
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
            match merged {
                // The rest of it may yet come.
                Err(error)
                    if in_folder
                        && error.kind == ErrorKind::Damaged
                        && error.remedy != Some(Remedy::Update) =>
                {
                    continue;
                }
                Err(error) if *role != Role::Stray => return Err(there(error)),
                _ => self.note_outside(&parcel.documents),
            }
            match role {
                Role::Shared => shared.push(parcel.documents),
                Role::Own => {
                    let mine =
                        |it: &Document| self.log().player(it.seat()).map(|player| player.key) == self.key();
                    let others = self.log().documents().filter(|it| !mine(it));
                    shared.push(others.chain(parcel.documents).collect());
                }
                Role::Incoming | Role::Posted | Role::Stray => {}
            }
        }
        if shared.is_empty() {
            shared.push(Vec::new());
        }
        Ok(shared)
    }

    /// Whether a parcel is of a branch that has been set aside. A folder goes on holding such files.
    fn has_left(&self, parcel: &Parcel) -> Result<bool> {
        if !matches!(merge::merge(self.log(), parcel, None, OnFork::Refuse), Err(PostError::Fork(_))) {
            return Ok(false);
        }
        let archived = self.drawer.archived()?;
        Ok(archived
            .iter()
            .flat_map(|bytes| Log::parse(&post::text(bytes)))
            .any(|log| merge::holds_all(&log, parcel)))
    }
}
