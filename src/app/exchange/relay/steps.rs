//! What the relay route does to one game: choosing its channel, taking in what came, and letting a turn leave.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::settings::{distinct, within_limit};
use crate::app::{
    App, CommandResult, Error, ErrorKind, GameId, Link, LookAhead, OnFork, Push, RelayUrl, Result,
    RouteAddress, Session, TurnState,
};
use crate::crypto::ChannelSecret;
use crate::game::Refusal;
use crate::log::Document;
use crate::transport::relay::{Batch, Channel, Horizon, Item, MAX_RELAYS, RelayMeta};
use crate::transport::{GameMeta, SavedGame};

const MAX_NOTICES: usize = 16;

pub enum RelayStep<'a> {
    /// Carry the game by these relays. With none, the player's own are added to any that it has.
    Choose {
        relays: Vec<RelayUrl>,
        new_link: bool,
    },
    /// Carry it by a channel that a link or the player's other device has named.
    Follow(Channel),
    /// Take the player's forced steps, and end undo. The turn leaves as soon as a relay can be reached.
    Release,
    Visit(&'a mut Visit),
}

/// One look at what the relays have of a game.
pub struct Visit {
    /// All that they have.
    pub(super) items: HashSet<Item>,
    /// The older items that they are taken to have, where they were not read to the end.
    pub(super) presumed: HashSet<Item>,
    pub(super) push: Push,
    pub(super) on_fork: OnFork,
    /// Whether the player's other device has had its time to take the steps that need no decision.
    pub(super) has_waited: bool,
    /// What comes of it: whether steps were left to that device for now, a fork, and what the relays should have.
    pub(super) deferred: bool,
    pub(super) dispute: Option<Error>,
    pub(super) offer: Option<Offer>,
}

/// A game as the relays should have it.
pub(super) struct Offer {
    pub batches: Vec<Batch>,
    pub horizon: Horizon,
}

/// How a game stands on the relays. Scripts read it as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RelayStatus {
    pub relays: Vec<RelayUrl>,
    /// When the player chose them, or made a new link, in seconds since 1970.
    pub chosen: i64,
    /// `None` while the player is still making their turn, or has signed nothing.
    pub turn: Option<RelayTurn>,
    /// Whether a seat is free, or no other player is known to have the link.
    pub needs_link: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum RelayTurn {
    /// It leaves as soon as a relay takes it.
    Waiting,
    OnRelay,
}

impl Offer {
    /// It leaves out what can still be undone, and what a backup had as unsent.
    pub fn of(saved: &SavedGame, meta: &GameMeta) -> Self {
        let may_leave =
            |it: &Document| !saved.is_unsent(it) || !meta.restored && !saved.is_private(it.hash());
        let documents: Vec<_> = saved.log().documents().filter(may_leave).collect();
        let item = |document: &Document| Item::from(document.yaml());
        let hand_offs = documents.chunk_by(|a, b| a.seat() == b.seat());
        let batches = hand_offs.map(|it| Batch { key: 0, items: it.iter().map(item).collect() }).collect();

        // Whatever is new from a seat is newer than its last entry, by its own clock, however wrong that is.
        let sent: Vec<_> = documents.iter().filter(|it| !saved.is_unsent(it)).collect();
        let entries = sent.iter().enumerate().filter(|(_, it)| it.entry().is_some());
        let last: BTreeMap<_, _> = entries.map(|(at, it)| (it.seat().as_str(), at)).collect();
        let older = sent[..last.values().copied().min().unwrap_or(0)].iter().map(|it| item(it)).collect();
        Self {
            batches,
            horizon: Horizon { anchors: last.values().map(|&at| item(sent[at])).collect(), older },
        }
    }
}

impl App {
    /// The link to a game that travels by relay.
    pub fn link(&self, game: GameId) -> Result<Link> {
        let Channel { secret, relays, .. } = self.sound_copy(game)?.1.relay.ok_or_else(no_relay)?.channel;
        Ok(Link { game, secret, relays })
    }
}

pub(super) fn no_relay() -> Error {
    Error::new(ErrorKind::Usage, "this game does not travel by relay")
}

impl Session {
    pub fn relay_step(&mut self, app: &App, step: RelayStep<'_>) -> Result<CommandResult> {
        self.named_seat()?;
        self.own_meta()?;
        match step {
            RelayStep::Choose { relays, new_link } => self.choose_channel(app, relays, new_link)?,
            RelayStep::Follow(channel) => self.use_channel(channel, true),
            RelayStep::Release => {
                self.require_latest()?;
                self.take_steps(Push::Always, false)?;
                self.release()?;
            }
            RelayStep::Visit(visit) => self.visit(visit, app.shows_news)?,
        }
        Ok(CommandResult::Nothing)
    }

    fn choose_channel(&mut self, app: &App, named: Vec<RelayUrl>, new_link: bool) -> Result<()> {
        if self.game.is_alone() {
            return Err(Refusal::new("every seat of this game is played here, so it need not travel").into());
        }
        let old = self.meta.relay.as_ref();
        let relays = if named.is_empty() {
            let present = old.iter().flat_map(|it| it.channel.relays.clone());
            distinct(present.chain(app.relay_settings()?.relays)).into_iter().take(MAX_RELAYS).collect()
        } else {
            within_limit(named)?
        };
        if relays.is_empty() {
            return Err(
                Error::new(ErrorKind::Usage, "FOGPOST_RELAYS names no relay").hint("Name one, or unset it.")
            );
        }
        let kept = old.filter(|_| !new_link);
        let shared =
            kept.is_some_and(|it| it.shared && it.channel.relays.iter().any(|it| relays.contains(it)));
        let secret = kept.map_or_else(ChannelSecret::generate, |it| it.channel.secret.clone());
        self.use_channel(Channel { secret, relays, chosen: self.now.unwrap_or_default() }, shared);
        Ok(())
    }

    pub(crate) fn use_channel(&mut self, mut channel: Channel, shared: bool) {
        let (mut elsewhere, mut carried, mut notices) = (false, 0, Vec::new());
        if let Some(old) = self.meta.relay.take() {
            if (&old.channel.secret, &old.channel.relays) == (&channel.secret, &channel.relays) {
                (channel.chosen, carried) = (old.channel.chosen, old.carried);
            } else {
                channel.chosen = channel.chosen.max(old.channel.chosen + 1);
            }
            (elsewhere, notices) = (old.elsewhere, old.notices);
        }
        self.meta.relay = Some(RelayMeta { channel, shared, elsewhere, carried, notices });
        self.meta.route = Some(RouteAddress::Relay);
    }

    pub(super) fn relay_meta(&mut self) -> Result<&mut RelayMeta> {
        self.meta.relay.as_mut().ok_or_else(no_relay)
    }

    fn release(&mut self) -> Result<()> {
        self.note_signed();
        self.saved.settle();
        self.stale.record |= self.saved.unsent() > 0;
        self.relay_meta()?.elsewhere &= !self.saved.has_unsent_entry();
        Ok(())
    }

    /// Whether something may be signed with nobody at hand.
    fn has_steps_due(&self) -> Result<bool> {
        let is_owed = LookAhead::of(&self.game, None)?.stage == TurnState::Owed;
        Ok(is_owed || self.has_orders() || self.game.clone().conclude()?)
    }

    fn visit(&mut self, visit: &mut Visit, is_attended: bool) -> Result<()> {
        self.claim_file();
        let (length, push) = (self.game.story().count(), visit.push);
        visit.dispute = self.gather(&visit.items, visit.on_fork)?;
        let is_held = |it: &Document| visit.items.contains(it.yaml()) || visit.presumed.contains(it.yaml());
        let held: Vec<_> = self.log().documents().filter(is_held).collect();
        let had_an_entry = self.saved.has_unsent_entry();
        self.note_outside(&held);
        if had_an_entry && !self.saved.has_unsent_entry() {
            self.meta.since = self.now;
        }
        // What a backup has as unsent may have been undone since, so only the player sends it.
        if self.meta.restored && !held.is_empty() && (push == Push::Always || !self.saved.has_unsent_entry())
        {
            (self.meta.restored, self.relay_meta()?.elsewhere) = (false, true);
        }

        if push != Push::Never && !self.meta.restored {
            let can_undo = |it: &Self| !it.saved.undo_points().is_empty();
            let mut holds = push == Push::Settled && can_undo(self);
            // Two devices that are both open hear of a turn at the same moment, and must not both answer it.
            visit.deferred = push != Push::Always
                && !visit.has_waited
                && self.relay_meta()?.elsewhere
                && self.has_steps_due()?;
            let deciding = visit.deferred || self.take_steps(push, self.game.story().count() != length)?;
            holds |= deciding && push != Push::Always && can_undo(self);
            if !holds && self.saved.unsent() > 0 {
                self.sign_for_leaving()?;
                self.release()?;
                self.let_leave()?;
            }
        }
        let is_carried = self.own_documents().all(|it| is_held(&it));
        self.relay_meta()?.carried = if is_carried { self.own_documents().count() } else { 0 };
        self.save()?;
        visit.offer = Some(Offer::of(&self.saved, &self.meta));
        if !is_attended {
            let notices = std::mem::take(&mut self.notices);
            let kept = &mut self.relay_meta()?.notices;
            kept.extend(notices);
            kept.drain(..kept.len().saturating_sub(MAX_NOTICES));
        }
        Ok(())
    }

    pub(super) fn is_own(&self, document: &Document) -> bool {
        self.log().player(document.seat()).map(|player| player.key) == self.key()
    }

    fn own_documents(&self) -> impl Iterator<Item = Document> {
        self.log().documents().filter(|it| self.is_own(it))
    }

    /// `None` unless the game travels by relay.
    pub fn relay_status(&self) -> Option<RelayStatus> {
        let meta = self.meta.relay.as_ref().filter(|_| self.meta.route == Some(RouteAddress::Relay))?;
        let turn = match self.own_documents().count() {
            0 => None,
            _ if self.meta.restored || !self.saved.undo_points().is_empty() => None,
            signed if signed == meta.carried && self.saved.unsent() == 0 => Some(RelayTurn::OnRelay),
            _ => Some(RelayTurn::Waiting),
        };
        let needs_link = !meta.shared || self.log().free_seats().next().is_some();
        Some(RelayStatus {
            relays: meta.channel.relays.clone(),
            chosen: meta.channel.chosen,
            turn,
            needs_link,
        })
    }

    /// Brings out what happened while nobody was looking.
    pub fn tell_relay_notices(&mut self) {
        self.notices.splice(..0, self.meta.relay.iter_mut().flat_map(|it| std::mem::take(&mut it.notices)));
    }
}
