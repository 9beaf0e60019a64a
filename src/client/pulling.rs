//! Merging all the logs that a carrier has of a game. They may be late, cut short, or of several branches.

use super::session::Session;
use super::{Carried, Error, ErrorKind, Remedy, Result, Role};
use crate::log::{Document, Log};
use crate::post::merge::{self, Fork, OnFork};
use crate::post::{self, Parcel, PostError};

#[derive(Default)]
pub(super) struct Pulled {
    /// The documents of each log in which the others look for the player's turns. Where there is none, one is empty.
    pub shared: Vec<Vec<Document>>,
    /// The other players' files that cannot be read yet.
    pub pending: Vec<String>,
    merged: usize,
}

impl Pulled {
    /// Whether the carrier had the game, and all of it could be read.
    pub fn is_complete(&self) -> bool {
        self.merged > 0 && self.pending.is_empty()
    }
}

/// A log of the carrier's that could be read.
struct Copy<'a> {
    place: &'a str,
    role: Role,
    parcel: Parcel,
}

impl Session {
    pub fn pull(&mut self, logs: &[Carried], on_fork: OnFork) -> Result<Pulled> {
        let mut pulled = Pulled::default();
        let copies = self.read_copies(logs, &mut pulled.pending)?;
        let (mut abandoned, start) = (false, self.log().entries());
        for Copy { place, role, parcel } in &copies {
            let in_folder = matches!(role, Role::Posted | Role::Own);
            let fork = match merge::merge(self.log(), parcel, None, OnFork::Refuse) {
                Err(PostError::Fork(fork)) => Some(fork),
                _ => None,
            };
            // A folder goes on holding a branch that has been set aside. But if that is all that the others
            // have, they did not set it aside.
            let is_settled = |fork: &Fork| *role == Role::Own || abandoned || is_shared(fork, &copies);
            if in_folder && fork.as_deref().is_some_and(is_settled) && self.has_archived(parcel)? {
                continue;
            }
            // Consent covers one change of branch: a second log must not change it back. Nor does it choose
            // between two branches that have both just come, unless one is the drop that the player voted for.
            let undecided = fork.as_ref().is_some_and(|fork| fork.entry > start && !fork.is_late_move());
            let consent =
                if abandoned || undecided || *role == Role::Stray { OnFork::Refuse } else { on_fork };
            let merged = match merge::merge(self.log(), parcel, self.key(), consent) {
                Ok(merged) if *role == Role::Stray && merged.set_aside.is_some() => continue,
                Ok(mut merged) => {
                    abandoned |= consent == OnFork::Abandon && merged.set_aside.is_some();
                    if *role == Role::Shared {
                        // Closing statements that crossed go after the carrier's, so that a commit only adds lines.
                        merged.log.order_closings_like(&parcel.documents);
                    }
                    self.adopt(merged)
                }
                Err(PostError::Fork(fork)) if abandoned || fork.is_late_join() => continue,
                Err(PostError::Fork(fork)) if in_folder && fork.is_late_move() => {
                    self.notices.extend((!fork.ours.answered).then(|| LATE_MOVE.to_owned()));
                    continue;
                }
                Err(error) if undecided => {
                    Err(Error { hint: Some(UNDECIDED.to_owned()), remedy: None, ..self.explain(error) })
                }
                Err(error) => Err(self.explain(error)),
            };
            match merged {
                // The rest of it may yet come.
                Err(error)
                    if in_folder
                        && error.kind == ErrorKind::Damaged
                        && error.remedy != Some(Remedy::Update) =>
                {
                    pulled.pending.extend((*role == Role::Posted).then(|| place.to_string()));
                    continue;
                }
                Err(error) if *role != Role::Stray => return Err(error.within(place)),
                _ => self.note_outside(&parcel.documents),
            }
            pulled.merged += 1;
            match role {
                Role::Shared => pulled.shared.push(parcel.documents.clone()),
                Role::Own => {
                    let mine = |it: &Document| self.log().player(it.seat()).map(|it| it.key) == self.key();
                    let others = self.log().documents().filter(|it| !mine(it));
                    pulled.shared.push(others.chain(parcel.documents.iter().cloned()).collect());
                }
                Role::Incoming | Role::Posted | Role::Pending | Role::Stray => {}
            }
        }
        if pulled.shared.is_empty() {
            pulled.shared.push(Vec::new());
        }
        Ok(pulled)
    }

    fn read_copies<'a>(&self, logs: &'a [Carried], pending: &mut Vec<String>) -> Result<Vec<Copy<'a>>> {
        let mut copies = Vec::new();
        for &Carried { ref place, ref bytes, role } in logs {
            let is_other = |parcel: &Parcel| parcel.game.is_some_and(|game| game != self.log().id());
            match (Parcel::from_yaml(&post::text(bytes)), role) {
                (Ok(parcel), Role::Posted | Role::Own) if is_other(&parcel) => {}
                (Ok(parcel), _) => copies.push(Copy { place, role, parcel }),
                (Err(_), Role::Stray | Role::Own) => {}
                (Err(_), Role::Posted | Role::Pending) => pending.push(place.clone()),
                (Err(error), Role::Shared | Role::Incoming) => return Err(Error::from(error).within(place)),
            }
        }
        // A drop stands against a late move, whichever file is found first. Consent to abandon a branch is for
        // the other players' files, so those come before the player's own.
        let drops = |copy: &Copy<'_>| copy.parcel.documents.iter().filter(|it| merge::is_a_drop(it)).count();
        copies.sort_by_key(|it| (it.role == Role::Stray, it.role == Role::Own, std::cmp::Reverse(drops(it))));
        Ok(copies)
    }

    fn has_archived(&self, parcel: &Parcel) -> Result<bool> {
        let archived = self.drawer.archived()?;
        let mut logs = archived.iter().flat_map(|bytes| Log::parse(&post::text(bytes)));
        Ok(logs.any(|log| merge::holds_all(&log, parcel)))
    }
}

/// Whether some other player's file is on the player's own side of a fork.
fn is_shared(fork: &Fork, copies: &[Copy<'_>]) -> bool {
    let ours = fork.ours.log.documents().find(|it| it.entry() == Some(fork.entry)).map(|it| it.hash());
    let others = copies.iter().filter(|copy| copy.role == Role::Posted);
    others.flat_map(|copy| &copy.parcel.documents).any(|document| Some(document.hash()) == ours)
}

const LATE_MOVE: &str = "The player who was dropped has moved after all, and that move was passed over. If you \
                         all agree that it stands, each of the others runs `fogpost sync --abandon`.";
const UNDECIDED: &str = "Two branches have come, and you are on neither. Agree which one stands, and take it with \
                         `fogpost receive FILE`, naming the file of a player who has it.";
