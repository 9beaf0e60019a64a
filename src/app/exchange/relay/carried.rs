//! One game in the courier's care: when it is worth a visit, and how it stands with the relays.

use std::collections::HashSet;

use super::steps::{Offer, Visit, no_relay};
use crate::app::{
    App, Command, Error, ErrorKind, GameId, GameView, ListedGame, Millis, OnFork, PlayerStatus, Push,
    RelayHealth, RelayStatus, RelayStep, RelayTurn, Remedy, Result, TurnState,
};
use crate::crypto::{ChannelKey, random};
use crate::transport::relay::{Channel, Client, Item, TopicId};

/// How long a device leaves the steps that need no decision to the device on which the player last moved.
const DEFERENCE: Millis = 4_000;
/// The pause after a visit that found only junk. It doubles, so a flood cannot keep the courier busy.
const LEAST_REST: Millis = 50;
const MOST_REST: Millis = 8_000;
/// The pause before a visit that failed, say for a full disk, is tried again.
const RETRY: Millis = 30_000;

/// How often a turn that no relay takes is dated anew. An early date would shorten the next player's time.
const REDATING: Millis = 10 * 60_000;

/// What shows that a game has been changed by somebody other than the courier.
type Mark = (String, usize, Option<RelayStatus>, bool);

fn mark(position: &str, player: &PlayerStatus) -> Mark {
    (position.to_owned(), player.unsent, player.relay.clone(), player.reminders.orders)
}

pub struct Carried {
    pub channel: Channel,
    pub topic: TopicId,
    mark: Mark,
    is_away: bool,
    /// What the last visit left for the relays to have.
    offered: HashSet<Item>,
    /// How many other items the relays had then, and whether they had all of those.
    found: (usize, bool),
    /// The topic's changes when `found` was last compared.
    compared: u64,
    /// When the next visit is due, if one is.
    due: Option<Millis>,
    /// When the player's other device will have had its time.
    deferring_until: Option<Millis>,
    rest: Millis,
    visited_at: Millis,
    /// How the player has asked for the next visit to go.
    asked: Option<(Push, OnFork)>,
    /// What went wrong at the last visit, and whether it stopped the game.
    pub fault: Option<Error>,
    is_stopped: bool,
}

impl Carried {
    pub fn watch(app: &App, client: &mut Client, game: &ListedGame) -> Result<Self> {
        let (saved, meta) = app.sound_copy(game.summary.game)?;
        let horizon = Offer::of(&saved, &meta).horizon;
        let channel = meta.relay.ok_or_else(no_relay)?.channel;
        Ok(Self {
            topic: client.watch(vec![ChannelKey::of(&channel.secret)], &channel.relays, horizon),
            channel,
            mark: mark(&game.position, &game.player),
            is_away: game.info.away,
            offered: HashSet::new(),
            found: (0, false),
            compared: 0,
            due: Some(0),
            deferring_until: None,
            rest: 0,
            visited_at: 0,
            asked: None,
            fault: None,
            is_stopped: false,
        })
    }

    /// Notes how the game stands in the list of games.
    pub fn survey(&mut self, game: &ListedGame, push: Push) {
        let mark = mark(&game.position, &game.player);
        // A visit asks the relays something, and they need not know of every click.
        let is_under_way = game.player.unsent > 0
            && game.player.relay.as_ref().is_some_and(|it| it.turn.is_none())
            && (push == Push::Settled || game.stage == TurnState::Decide);
        if (&mark, game.info.away) != (&self.mark, self.is_away) && !is_under_way {
            self.due = Some(0);
        }
        (self.mark, self.is_away) = (mark, game.info.away);
    }

    pub fn ask(&mut self, push: Push, on_fork: OnFork) {
        (self.asked, self.due) = (Some((push, on_fork)), Some(0));
    }

    fn find(&self, client: &Client) -> (usize, bool) {
        let others = client.items(self.topic).into_iter().filter(|&item| !self.offered.contains(item));
        (others.count(), self.offered.iter().all(|item| client.holds(self.topic, item)))
    }

    /// Looks at what has come, and returns whether to visit the game now.
    pub fn is_due(&mut self, client: &mut Client, now: Millis) -> bool {
        if !client.is_read(self.topic, now) {
            // The relays will be read afresh, and may have changed in any way.
            self.due = Some(0);
            return false;
        }
        let changes = client.topic(self.topic).changes;
        if std::mem::replace(&mut self.compared, changes) != changes && self.find(client) != self.found {
            self.due = Some(self.due.map_or(now + self.rest, |due| due.min(now + self.rest)));
        }
        if self.is_waiting() && now - self.visited_at > REDATING {
            self.due = Some(0);
        }
        let is_due = [self.due, self.deferring_until].into_iter().flatten().any(|at| at <= now);
        // Nothing is signed or sent on a connection that may have been dead for a while.
        is_due && client.confirm(self.topic, now)
    }

    /// Whether all that has come has been looked at, so that what was offered may be published.
    pub fn is_cleared(&self) -> bool {
        self.due.is_none() && !self.is_stopped
    }

    pub fn awaits_a_visit(&self) -> bool {
        self.due.is_some() && !self.is_stopped || self.deferring_until.is_some()
    }

    pub fn visit(
        &mut self,
        app: &App,
        id: GameId,
        client: &mut Client,
        push: Push,
        now: Millis,
    ) -> Result<GameView> {
        self.visited_at = now;
        let usual = if self.is_away { Push::Never } else { push };
        let (push, on_fork) = self.asked.take().unwrap_or((usual, OnFork::Refuse));
        let mut visit = Visit {
            items: client.items(self.topic).into_iter().cloned().collect(),
            presumed: client.presumed(self.topic).cloned().collect(),
            push,
            on_fork,
            has_waited: self.deferring_until.take_if(|until| *until <= now).is_some(),
            deferred: false,
            dispute: None,
            offer: None,
        };
        let view = app.for_game(id).run(Command::Relay(RelayStep::Visit(&mut visit)));
        if let Some(Offer { batches, horizon }) = visit.offer {
            self.offered = batches.iter().flat_map(|batch| batch.items.iter().cloned()).collect();
            client.offer(self.topic, batches, horizon);
        }
        let others = self.found.0;
        self.found = self.find(client);
        let is_junk = self.found.0 > others && !view.as_ref().is_ok_and(|it| it.position != self.mark.0);
        self.rest = if is_junk { (self.rest * 2).clamp(LEAST_REST, MOST_REST) } else { 0 };
        (self.is_stopped, self.fault) = (view.is_err(), view.as_ref().err().cloned().or(visit.dispute));
        self.due = view.as_ref().is_err_and(|error| error.kind == ErrorKind::Other).then_some(now + RETRY);
        let view = view?;
        if visit.deferred {
            // With three devices, the other two must not wait equally long.
            let pause = DEFERENCE + DEFERENCE * Millis::from(random::<1>()[0]) / 256;
            self.deferring_until.get_or_insert(now + pause);
        }
        if self.is_away && !view.info.away {
            self.due = Some(0);
        }
        (self.mark, self.is_away) = (mark(&view.position, &view.player), view.info.away);
        Ok(view)
    }

    fn is_waiting(&self) -> bool {
        self.mark.2.as_ref().is_some_and(|it| it.turn == Some(RelayTurn::Waiting))
    }

    /// Whether there is nothing left to do but to bring other relays up to date.
    pub fn is_settled(&self, client: &Client) -> bool {
        let is_carried = !self.awaits_a_visit() && client.health(self.topic).iter().any(|it| it.in_step);
        self.is_stopped
            || is_carried
            || self.trouble(client).is_some() && self.due.is_none()
            || self.is_cut_off(client)
    }

    fn is_cut_off(&self, client: &Client) -> bool {
        !client.is_read(self.topic, Millis::MAX) && client.is_answered(self.topic)
    }

    /// Why the game is not travelling as it should.
    pub fn trouble(&self, client: &Client) -> Option<Error> {
        let health = client.health(self.topic);
        let is_stuck = health.iter().all(|relay| relay.trouble.is_some());
        self.fault.clone().or_else(|| match self.is_waiting() {
            true if is_stuck => Some(not_taken(&health)),
            false if self.is_cut_off(client) => Some(unreachable(&health)),
            _ => None,
        })
    }
}

fn reasons(health: &[RelayHealth]) -> String {
    let reason =
        |it: &RelayHealth| format!("{}: {}", it.url.short(), it.trouble.as_deref().unwrap_or("it is slow"));
    health.iter().map(reason).collect::<Vec<_>>().join("; ")
}

pub fn not_taken(health: &[RelayHealth]) -> Error {
    Error::new(ErrorKind::Other, format!("no relay has taken your turn. {}", reasons(health)))
        .hint("It is waiting to leave. You can also send it as a file.")
        .remedy(Remedy::SendFile)
}

pub fn unreachable(health: &[RelayHealth]) -> Error {
    Error::new(ErrorKind::Other, format!("no relay can be read. {}", reasons(health)))
        .hint("Check your connection. If the relays stay away, a game can also travel as files.")
}
