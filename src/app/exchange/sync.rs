//! The exchange with a git repository, or any other place that the players share.

use super::pull::Pulled;
use crate::app::{CommandResult, Error, ErrorKind, Outgoing, Receipts, Result, Route, Session};
use crate::log::Document;
use crate::transport::merge::{self, OnFork};

/// How often a push is tried while others keep getting in first.
const PUSHES: usize = 8;

/// When a sync gives the player's actions away.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Push {
    #[default]
    Always,
    /// Not while it is still their move, so that they can be undone.
    AtHandOff,
    /// Not while the player can undo them, whoever's move it is.
    Settled,
    /// It only receives, and signs nothing.
    Never,
}

impl Session {
    /// Merges the route's logs, takes the steps that need no decision, and publishes whatever they lack.
    pub fn sync(
        &mut self,
        route: Option<&mut dyn Route>,
        push: Push,
        on_fork: OnFork,
    ) -> Result<CommandResult> {
        let route = route.ok_or_else(|| {
            Error::new(ErrorKind::Usage, "this game has no such route").hint("Choose one that is offered.")
        })?;
        self.named_seat()?;
        self.claim_file();
        let (mut tries, length) = (0, self.game.story().count());
        let (pushed, Pulled { pending, late_move, disputed, .. }) = loop {
            let mut pulled = self.pull(&route.fetch(self.log())?, on_fork)?;
            // What a backup has as unsent may have been undone since, so only the player sends it.
            if pulled.is_complete() && (push == Push::Always || !self.saved.has_unsent_entry()) {
                self.meta.restored = false;
            }
            let can_undo = |it: &Self| !it.saved.undo_points().is_empty();
            let mut held = match push {
                Push::Always => false,
                Push::AtHandOff => self.meta.restored,
                Push::Settled => self.meta.restored || tries == 0 && can_undo(self),
                Push::Never => true,
            };
            if push != Push::Never && !self.meta.restored {
                let deciding = self.take_steps(push, self.game.story().count() != length)?;
                held |= deciding && push != Push::Always && can_undo(self);
            }
            self.meta.route = Some(route.address());
            self.save()?;
            if let Some(receipts) = route.settle(self.log())? {
                pulled.shared = vec![self.take_receipts(receipts)?];
            }
            let lacking = pulled.shared.iter().filter(|theirs| merge::has_news(self.log(), theirs));
            let Some(theirs) = lacking.max_by_key(|theirs| theirs.len()).filter(|_| !held) else {
                break (false, pulled);
            };
            self.sign_for_leaving()?;
            route.prepare(&Outgoing { session: self, before: theirs, is_asked: push == Push::Always })?;
            tries += 1;
            self.let_leave()?;
            match route.publish() {
                Ok(()) => break (true, pulled),
                Err(_) if tries < PUSHES && route.was_crossed() => {}
                Err(error) => return Err(error),
            }
        };
        if pushed {
            self.note_sent();
        }
        if let Some(error) = disputed {
            return self.save().and(Err(error));
        }
        self.notices.extend(pending.iter().map(|place| {
            format!(
                "{place} may hold a turn, but it cannot be read yet. It may not be downloaded, or only in part. \
                 Have your sync program keep that folder on this device."
            )
        }));
        self.notices.extend(route.follow().filter(|_| pushed || self.game.story().count() != length));
        Ok(CommandResult::Sync { with: route.name(), pushed, pending: !pending.is_empty(), late_move })
    }

    /// Returns the documents that the others have. A turn that has come back is unsent again.
    fn take_receipts(
        &mut self,
        Receipts { delivered, returned, notices }: Receipts,
    ) -> Result<Vec<Document>> {
        self.notices.extend(notices);
        if let Some(me) = self.key().filter(|_| returned) {
            self.saved.restore_unsent(&(&merge::unanswered(self.log(), me) - &delivered));
            self.stale.record = true;
            self.save()?;
        }
        let log = self.log();
        let is_of_sole_opponent = |it: &Document| {
            log.invitation().seats.len() == 2 && log.player(it.seat()).map(|it| it.key) != self.key()
        };
        Ok(log.documents().filter(|it| delivered.contains(&it.hash()) || is_of_sole_opponent(it)).collect())
    }

    /// Signs what needs no decision. Returns whether a decision of the player's comes next.
    pub(super) fn take_steps(&mut self, push: Push, has_news: bool) -> Result<bool> {
        self.conclude()?;
        self.follow_orders()?;
        // Forced steps with a decision after them wait for it, so that a hand-off is one commit. With
        // nobody at hand, so do those that only hidden facts force: an answer at once would give them away.
        let mut ahead = self.game.clone();
        if push == Push::Always { ahead.catch_up() } else { ahead.observe_formalities() }?;
        let deciding = ahead.my_seats().into_iter().any(|seat| ahead.is_move_of(seat));
        // A step would end a proposal that the player has agreed to, or has not seen.
        let lapses =
            !self.awaited_answers().is_empty() || self.others_offer() && (push != Push::Always || has_news);
        if !deciding && !lapses {
            self.game = ahead;
            self.note_signed();
        }
        Ok(deciding)
    }
}
