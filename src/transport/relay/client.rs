//! The topics that are watched, each on several relays, with one connection to each relay.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::connection::Connection;
use super::feed::{Batch, Feed, Horizon};
use super::{Item, Millis, RelayUrl};
use crate::crypto::{ChannelKey, Hash};

/// How long the other relays are waited for once one has been read.
const GRACE: Millis = 2_000;
/// How lately a relay must have answered for the client to be sure that nothing is on its way.
const FRESH: Millis = 3_000;
/// What has just come by one relay is probably on its way to the rest, so it is not sent to them at once.
const REPAIR_DELAY: Millis = 10_000;

/// What the client needs done with a WebSocket.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case", tag = "do")]
pub enum SocketOrder {
    Open { socket: u32, url: RelayUrl },
    Send { socket: u32, text: String },
    Close { socket: u32 },
}

/// What has happened on one.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case", tag = "is")]
pub enum SocketEvent {
    Opened {
        socket: u32,
    },
    Text {
        socket: u32,
        text: String,
    },
    /// `why` is a clause such as "it cannot be reached".
    Closed {
        socket: u32,
        why: String,
    },
}

/// How one relay is doing with one topic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RelayHealth {
    pub url: RelayUrl,
    /// Whether it has been read, and has all that there is to publish.
    pub in_step: bool,
    pub trouble: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TopicId(u64);

pub(super) type Topics = BTreeMap<TopicId, Topic>;

/// The events of one game, or of a player's list of games.
pub struct Topic {
    pub(super) keys: Vec<ChannelKey>,
    pub(super) relays: Vec<RelayUrl>,
    horizon: Arc<Horizon>,
    thorough: bool,
    /// What every relay should have.
    pub(super) batches: Vec<Batch>,
    /// It grows whenever some relay turns out to have an item that it was not known to have.
    pub changes: u64,
    pub(super) published: bool,
}

impl Topic {
    pub(super) fn authors(&self) -> Vec<Hash> {
        self.keys.iter().map(ChannelKey::author).collect()
    }

    pub(super) fn feed(&self, not_before: Millis) -> Feed {
        Feed::new(self.horizon.clone(), self.thorough, not_before)
    }
}

/// A [`TopicId`] is good until [`Self::forget`], and a method that is given an older one panics.
#[derive(Default)]
pub struct Client {
    topics: Topics,
    connections: BTreeMap<RelayUrl, Connection>,
    watched: u64,
    now: Millis,
}

impl Client {
    /// From the next [`Self::tick`] on, reads the events under these keys as far back as the horizon.
    pub fn watch(&mut self, keys: Vec<ChannelKey>, relays: &[RelayUrl], horizon: Horizon) -> TopicId {
        for url in relays {
            self.connections.entry(url.clone()).or_default();
        }
        let (relays, horizon) = (relays.to_vec(), Arc::new(horizon));
        let topic = Topic {
            keys,
            relays,
            horizon,
            thorough: false,
            batches: Vec::new(),
            changes: 0,
            published: false,
        };
        self.watched += 1;
        self.topics.insert(TopicId(self.watched), topic);
        TopicId(self.watched)
    }

    pub fn forget(&mut self, id: TopicId) {
        self.topics.remove(&id);
        self.connections.values_mut().for_each(|connection| connection.forget(id));
    }

    /// Reads a topic to the end, once, so that whatever a relay has lost is published again.
    pub fn read_whole(&mut self, id: TopicId) {
        if self.topics.get_mut(&id).is_some_and(|topic| !std::mem::replace(&mut topic.thorough, true)) {
            let is_partial = |relay: &&mut Connection| relay.feeds.get(&id).is_some_and(|feed| !feed.whole);
            self.connections.values_mut().filter(is_partial).for_each(|relay| relay.forget(id));
        }
    }

    /// Says what every relay should have, and how far back a relay need be read from now on.
    pub fn offer(&mut self, id: TopicId, batches: Vec<Batch>, horizon: Horizon) {
        let is_new = batches.iter().flat_map(|batch| &batch.items).any(|item| !self.holds(id, item));
        let Some(topic) = self.topics.get_mut(&id) else { return };
        topic.horizon = Arc::new(horizon);
        if topic.batches == batches {
            return;
        }
        topic.batches = batches;
        let due = if is_new { 0 } else { self.now + REPAIR_DELAY };
        for feed in self.connections.values_mut().filter_map(|it| it.feeds.get_mut(&id)) {
            feed.outbox.clear();
            feed.compare_at = Some(feed.compare_at.map_or(due, |earlier| earlier.min(due)));
        }
    }

    pub fn hear(&mut self, event: SocketEvent, now: Millis) {
        use SocketEvent::{Closed, Opened, Text};
        self.now = now;
        let (Opened { socket } | Text { socket, .. } | Closed { socket, .. }) = event;
        let Some(connection) = self.connections.values_mut().find(|it| it.has_socket(socket)) else { return };
        match event {
            Opened { .. } => connection.opened(now),
            Text { text, .. } => connection.hear(&text, &mut self.topics, now),
            Closed { why, .. } => connection.fail(why, now),
        }
    }

    /// Does whatever is due. Only the topics that are `cleared` are published: the caller has looked at all that
    /// came for them, and still stands by its offer.
    pub fn tick(&mut self, cleared: &BTreeSet<TopicId>, now: Millis) -> Vec<SocketOrder> {
        self.now = now;
        let mut orders = Vec::new();
        self.connections.retain(|url, connection| {
            let is_needed = self.topics.values().any(|topic| topic.relays.contains(url));
            if is_needed {
                connection.tick(url, &self.topics, cleared, now)
            } else {
                connection.close()
            }
            orders.append(&mut connection.orders);
            is_needed
        });
        orders
    }

    /// Tries every relay again at once.
    pub fn retry(&mut self) {
        self.connections.values_mut().for_each(Connection::retry);
    }

    /// Whether a relay has taken any event of a topic since this was last asked.
    pub fn take_published(&mut self, id: TopicId) -> bool {
        self.topics.get_mut(&id).is_some_and(|topic| std::mem::take(&mut topic.published))
    }

    pub fn is_idle(&self) -> bool {
        self.connections.is_empty()
    }

    pub fn topic(&self, id: TopicId) -> &Topic {
        &self.topics[&id]
    }

    fn relays_of(&self, id: TopicId) -> impl Iterator<Item = (&RelayUrl, &Connection, Option<&Feed>)> {
        let connections = self.topic(id).relays.iter().map(|url| (url, &self.connections[url]));
        connections.map(move |(url, connection)| (url, connection, connection.feeds.get(&id)))
    }

    /// All that any relay has. Nothing in it has been checked.
    pub fn items(&self, id: TopicId) -> HashSet<&Item> {
        self.relays_of(id).filter_map(|it| it.2).flat_map(Feed::items).collect()
    }

    /// The older items that some relay is taken to have, because it was not read to the end.
    pub fn presumed(&self, id: TopicId) -> impl Iterator<Item = &Item> {
        self.relays_of(id).filter_map(|it| it.2?.presumed()).flatten()
    }

    pub fn holds(&self, id: TopicId, item: &Item) -> bool {
        self.relays_of(id).filter_map(|it| it.2).any(|feed| feed.holds(item))
    }

    /// Whether some relay has been read, and no other is worth waiting for.
    pub fn is_read(&self, id: TopicId, now: Millis) -> bool {
        let read_at = |feed: Option<&Feed>| feed.and_then(Feed::read_at);
        let first = self.relays_of(id).filter_map(|it| read_at(it.2)).min();
        first.is_some_and(|first| now - first >= GRACE || self.is_answered(id))
    }

    /// Whether every relay has been read, or has failed.
    pub fn is_answered(&self, id: TopicId) -> bool {
        self.relays_of(id)
            .all(|(_, relay, feed)| feed.and_then(Feed::read_at).is_some() || relay.trouble.is_some())
    }

    /// Whether a relay has just shown that it has nothing more. If none has, they are all asked.
    pub fn confirm(&mut self, id: TopicId, now: Millis) -> bool {
        let mut read = self.relays_of(id).filter(|it| it.2.is_some_and(|feed| feed.read_at().is_some()));
        let is_fresh = read.any(|(_, relay, _)| (now - relay.confirmed_at).abs() <= FRESH);
        drop(read);
        for relay in self.connections.values_mut().filter(|it| !is_fresh && it.feeds.contains_key(&id)) {
            relay.wants_probe = true;
        }
        is_fresh
    }

    pub fn health(&self, id: TopicId) -> Vec<RelayHealth> {
        let health = |(url, relay, feed): (&RelayUrl, &Connection, Option<&Feed>)| {
            let is_read = feed.is_some_and(|feed| feed.read_at().is_some());
            let trouble = relay.trouble.as_deref().filter(|_| !is_read).or(relay.refusal_of(id, self.now));
            let is_offered_all = feed.is_some_and(|feed| feed.compare_at.is_none_or(|at| at > self.now));
            let in_step = is_read && is_offered_all && !relay.is_sending(id);
            RelayHealth { url: url.clone(), in_step, trouble: trouble.map(str::to_owned) }
        };
        self.relays_of(id).map(health).collect()
    }

    /// Whether some relay is still getting on with a topic, and has not kept the client waiting for long.
    pub fn is_progressing(&self, id: TopicId) -> bool {
        let is_brisk = |relay: &Connection| self.now - relay.progress_at < GRACE;
        let busy = self.health(id).into_iter().filter(|it| !it.in_step && it.trouble.is_none());
        busy.into_iter().any(|it| is_brisk(&self.connections[&it.url]))
    }
}
