//! Merging all the logs that a route has of a game. They may be late, cut short, or of several branches.

use crate::app::{Error, ErrorKind, FetchedLog, LogRole, Remedy, Result, Session};
use crate::log::{Document, LogError};
use crate::transport::merge::{self, Fork, OnFork};
use crate::transport::{self, Parcel, TransportError};

#[derive(Default)]
pub(crate) struct Pulled {
    /// The documents of each log in which the others look for the player's turns. Where there is none, one is empty.
    pub shared: Vec<Vec<Document>>,
    /// The other players' files that cannot be read yet.
    pub pending: Vec<String>,
    /// Whether the move of a player who has just been dropped was passed over.
    pub late_move: bool,
    /// The fork or the breach in a mail, which is reported once all else has been done.
    pub disputed: Option<Error>,
    merged: usize,
}

impl Pulled {
    /// Whether the route had the game, and all of it could be read.
    pub fn is_complete(&self) -> bool {
        self.merged > 0 && self.pending.is_empty()
    }
}

/// A log of the route's that could be read.
struct Copy<'a> {
    place: &'a str,
    role: LogRole,
    parcel: Parcel,
}

impl Session {
    pub fn pull(&mut self, logs: &[FetchedLog], on_fork: OnFork) -> Result<Pulled> {
        let mut pulled = Pulled::default();
        let copies = self.read_copies(logs, &mut pulled.pending)?;
        let (mut abandoned, start) = (false, self.log().entries());
        for Copy { place, role, parcel } in &copies {
            let is_of_one_player = matches!(role, LogRole::Posted | LogRole::Own | LogRole::Mailed);
            let fork = match merge::merge(self.log(), parcel, None, OnFork::Refuse) {
                Err(TransportError::Fork(fork)) => Some(fork),
                _ => None,
            };
            // A folder goes on holding a branch that has been set aside. But if that is all that the others
            // have, they did not set it aside.
            let is_settled = |fork: &Fork| {
                matches!(role, LogRole::Own | LogRole::Mailed) || abandoned || is_shared(fork, &copies)
            };
            if is_of_one_player && fork.as_deref().is_some_and(is_settled) && self.has_archived(parcel)? {
                continue;
            }
            // Consent covers one change of branch: a second log must not change it back. Nor does it choose
            // between two branches that have both just come, unless one is the drop that the player voted for.
            let undecided = fork.as_ref().is_some_and(|fork| fork.entry > start && !fork.is_late_move());
            let consent =
                if abandoned || undecided || *role == LogRole::Stray { OnFork::Refuse } else { on_fork };
            let merged = match merge::merge(self.log(), parcel, self.key(), consent) {
                Ok(merged) if *role == LogRole::Stray && merged.set_aside.is_some() => continue,
                Ok(mut merged) => {
                    abandoned |= consent == OnFork::Abandon && merged.set_aside.is_some();
                    if *role == LogRole::Shared {
                        // Closing statements that crossed go after the route's, so that a commit only adds lines.
                        merged.log.order_closings_like(&parcel.documents);
                    }
                    self.adopt(merged)
                }
                Err(TransportError::Fork(fork)) if abandoned || fork.is_late_join() => continue,
                Err(TransportError::Fork(fork)) if is_of_one_player && fork.is_late_move() => {
                    pulled.late_move |= !fork.ours.answered;
                    self.notices.extend(pulled.late_move.then(|| LATE_MOVE.to_owned()));
                    continue;
                }
                // The game is over here, and the substitute is told of the resignation when they read this player's file.
                Err(TransportError::Log(LogError::ClosedSeat { .. })) if is_of_one_player => continue,
                Err(error) if undecided => Err(Error {
                    hint: Some(UNDECIDED.to_owned()),
                    remedy: Some(Remedy::ReceiveBranch),
                    ..self.explain(error)
                }),
                Err(error) => Err(self.explain(error)),
            };
            match merged {
                Err(error) if *role == LogRole::Mailed => {
                    // Only these two need a player's signature.
                    if error.kind == ErrorKind::Breach || fork.is_some() {
                        pulled.disputed.get_or_insert(error.within(place));
                    } else {
                        let cure = error.hint.unwrap_or_default();
                        self.notices.push(format!("fogpost passed over {place}: {}. {cure}", error.cause));
                    }
                    continue;
                }
                // The rest of it may yet come.
                Err(error)
                    if is_of_one_player
                        && error.kind == ErrorKind::Damaged
                        && error.remedy != Some(Remedy::Update) =>
                {
                    pulled.pending.extend((*role == LogRole::Posted).then(|| place.to_string()));
                    continue;
                }
                Err(error) if *role != LogRole::Stray => return Err(error.within(place)),
                _ => self.note_outside(&parcel.documents),
            }
            self.note_late_resignation(parcel);
            pulled.merged += 1;
            match role {
                LogRole::Shared => pulled.shared.push(parcel.documents.clone()),
                LogRole::Own => {
                    let mine = |it: &Document| self.log().player(it.seat()).map(|it| it.key) == self.key();
                    let others = self.log().documents().filter(|it| !mine(it));
                    pulled.shared.push(others.chain(parcel.documents.iter().cloned()).collect());
                }
                _ => {}
            }
        }
        if pulled.shared.is_empty() {
            pulled.shared.push(Vec::new());
        }
        Ok(pulled)
    }

    fn read_copies<'a>(&self, logs: &'a [FetchedLog], pending: &mut Vec<String>) -> Result<Vec<Copy<'a>>> {
        let mut copies = Vec::new();
        for &FetchedLog { ref place, ref bytes, role } in logs {
            let is_other = |parcel: &Parcel| parcel.game.is_some_and(|game| game != self.log().id());
            match (Parcel::from_yaml(&transport::text(bytes)), role) {
                (Ok(parcel), LogRole::Posted | LogRole::Own) if is_other(&parcel) => {}
                (Ok(parcel), _) => copies.push(Copy { place, role, parcel }),
                (Err(_), LogRole::Stray | LogRole::Own | LogRole::Mailed) => {}
                (Err(_), LogRole::Posted | LogRole::Pending) => pending.push(place.clone()),
                (Err(error), LogRole::Shared | LogRole::Incoming) => {
                    return Err(Error::from(error).within(place));
                }
            }
        }
        // A drop stands against a late move, whichever file is found first. Consent to abandon a branch is for
        // the other players' files, so those come before the player's own.
        let drops = |copy: &Copy<'_>| copy.parcel.documents.iter().filter(|it| merge::is_a_drop(it)).count();
        copies.sort_by_key(|it| {
            (it.role == LogRole::Stray, it.role == LogRole::Own, std::cmp::Reverse(drops(it)))
        });
        Ok(copies)
    }

    fn has_archived(&self, parcel: &Parcel) -> Result<bool> {
        Ok(self.stored.archived()?.iter().any(|log| merge::holds_all(log, parcel)))
    }
}

/// Whether some other player's file is on the player's own side of a fork.
fn is_shared(fork: &Fork, copies: &[Copy<'_>]) -> bool {
    let ours = fork.ours.log.documents().find(|it| it.entry() == Some(fork.entry)).map(|it| it.hash());
    let others = copies.iter().filter(|copy| copy.role == LogRole::Posted);
    others.flat_map(|copy| &copy.parcel.documents).any(|document| Some(document.hash()) == ours)
}

const LATE_MOVE: &str = "The player who was dropped has moved after all, and that move was passed over.";
const UNDECIDED: &str = "Two branches have come, and you are on neither. Agree which one stands.";
