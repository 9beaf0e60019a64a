//! One relay: its socket, its subscriptions, and what goes wrong with it.

use std::collections::{BTreeMap, BTreeSet};

use super::client::{SocketOrder, Topics};
use super::feed::{Feed, Reading};
use super::message::Part;
use super::wire::{self, Frame};
use super::{Millis, RelayUrl, TopicId};
use crate::crypto::{Hash, random};

/// How long a relay may leave a question unanswered.
const TIMEOUT: Millis = 12_000;
/// A browser cannot see that a socket has died, so a quiet relay is asked something this often.
const KEEP_ALIVE: Millis = 45_000;
/// The longest pause before a relay is tried again, and before it is sent another event after a refusal.
const MAX_RECONNECT: Millis = 60_000;
const MAX_RESEND: Millis = 15 * 60_000;
/// How long a topic is left alone on a relay after it has been flooded there.
const FLOOD_PAUSE: Millis = 30_000;
/// strfry allows 20 subscriptions, and the other common relays 32.
const PAGES_AT_ONCE: usize = 8;
/// How much that is of no use a relay may send before it is cut off, and the least that a frame counts for.
const MAX_JUNK: usize = 64 << 20;
const FRAME_JUNK: usize = 4 << 10;

/// Pauses that double with each failure.
#[derive(Default)]
struct Backoff {
    failures: u32,
    until: Millis,
}

impl Backoff {
    fn fail(&mut self, now: Millis, most: Millis) {
        let pause = (1000 << self.failures.min(12)).min(most);
        // Without the random part, all who lost a relay together would come back together.
        self.until = now + pause - pause * Millis::from(random::<1>()[0]) / 1024;
        self.failures += 1;
    }
}

/// All that is lost when a socket closes.
#[derive(Default)]
struct Socket {
    id: u32,
    opened_at: Option<Millis>,
    /// The subscription to all new events, and the topics that it is for.
    live: Option<(String, Vec<TopicId>)>,
    probe: Option<String>,
    /// Events go one at a time, because some relays do not say which one they refuse.
    sending: Option<(Hash, TopicId, Part)>,
    subscriptions: u32,
    junk: usize,
    /// The relay's last notice, which may be all that it says of a refusal.
    notice: Option<String>,
}

#[derive(Default)]
pub struct Connection {
    socket: Option<Socket>,
    pub feeds: BTreeMap<TopicId, Feed>,
    /// Why the relay cannot be read. It stays until a reading has worked.
    pub trouble: Option<String>,
    /// When the relay last answered, or was asked something after a rest.
    pub progress_at: Millis,
    /// When the relay last showed that it had nothing more to tell.
    pub confirmed_at: Millis,
    pub wants_probe: bool,
    reconnect: Backoff,
    reread: Backoff,
    resend: Backoff,
    pub orders: Vec<SocketOrder>,
}

impl Connection {
    pub fn has_socket(&self, id: u32) -> bool {
        self.socket.as_ref().is_some_and(|socket| socket.id == id)
    }

    pub fn opened(&mut self, now: Millis) {
        self.socket.iter_mut().for_each(|socket| socket.opened_at = Some(now));
        self.progress_at = now;
    }

    pub fn close(&mut self) {
        self.orders.extend(self.socket.take().map(|it| SocketOrder::Close { socket: it.id }));
        // The relay may have lost anything by the time that it is back.
        self.feeds.clear();
    }

    pub fn fail(&mut self, why: String, now: Millis) {
        if self.socket.as_ref().and_then(|it| it.opened_at).is_some_and(|at| now - at > MAX_RECONNECT) {
            self.reconnect.failures = 0;
        }
        self.close();
        self.reconnect.fail(now, MAX_RECONNECT);
        self.trouble = Some(why);
    }

    /// Ends every pause, because the player has asked or the network is back.
    pub fn retry(&mut self) {
        (self.reconnect.until, self.reread.until, self.resend.until) = (0, 0, 0);
        self.trouble.take_if(|_| self.socket.is_none());
        self.wants_probe = true;
    }

    /// Forgets what the relay holds of a topic.
    pub fn forget(&mut self, topic: TopicId) {
        if let Some(page) = self.feeds.remove(&topic).as_ref().and_then(Feed::page) {
            self.send(wire::close(&page.subscription));
        }
    }

    pub fn is_waiting(&self) -> bool {
        let waits = |it: &Socket| it.opened_at.is_none() || it.probe.is_some() || it.sending.is_some();
        self.socket.as_ref().is_some_and(waits) || self.feeds.values().any(|feed| feed.page().is_some())
    }

    /// Does whatever is due. Only the topics that are `cleared` are published.
    pub fn tick(&mut self, url: &RelayUrl, topics: &Topics, cleared: &BTreeSet<TopicId>, now: Millis) {
        if !self.is_waiting() {
            self.progress_at = now;
        } else if (now - self.progress_at).abs() > TIMEOUT {
            let notice = self.socket.as_ref().and_then(|it| it.notice.as_deref());
            return self.fail(notice.map_or("it does not answer".to_owned(), refusal), now);
        }
        match &self.socket {
            None if now >= self.reconnect.until => {
                let id = u32::from_be_bytes(random());
                self.socket = Some(Socket { id, ..Socket::default() });
                self.orders.push(SocketOrder::Open { socket: id, url: url.clone() });
            }
            Some(Socket { opened_at: Some(_), .. }) => {
                self.subscribe(url, topics);
                self.read(topics, now);
                self.publish(topics, cleared, now);
                self.probe(now);
            }
            _ => {}
        }
    }

    fn send(&mut self, text: String) {
        self.orders.extend(self.socket.as_ref().map(|it| SocketOrder::Send { socket: it.id, text }));
    }

    fn new_subscription(&mut self) -> String {
        self.socket.iter_mut().for_each(|socket| socket.subscriptions = socket.subscriptions.wrapping_add(1));
        self.socket.as_ref().map(|socket| socket.subscriptions.to_string()).unwrap_or_default()
    }

    /// One subscription brings the new events of every topic. It begins before any page, so none falls between.
    fn subscribe(&mut self, url: &RelayUrl, topics: &Topics) {
        let here = || topics.iter().filter(|(_, topic)| topic.relays.contains(url));
        for (&id, topic) in here() {
            self.feeds.entry(id).or_insert_with(|| topic.feed(0));
        }
        let ids: Vec<_> = here().map(|(&id, _)| id).collect();
        if self.socket.as_ref().and_then(|it| it.live.as_ref()).is_some_and(|(_, watched)| *watched == ids) {
            return;
        }
        let authors: Vec<_> = here().flat_map(|(_, topic)| topic.authors()).collect();
        let name = self.new_subscription();
        // Some relays take a limit of 0 for none.
        self.send(wire::request(&name, &authors, 1, None));
        if let Some((earlier, _)) = self.socket.as_mut().and_then(|it| it.live.replace((name, ids))) {
            self.send(wire::close(&earlier));
        }
    }

    fn read(&mut self, topics: &Topics, now: Millis) {
        let asked = self.feeds.values().filter(|feed| feed.page().is_some()).count();
        let due = self.feeds.iter().filter(|(_, feed)| matches!(feed.reading, Reading::Due { .. }));
        let due: Vec<_> = due.map(|(&id, _)| id).filter(|_| now >= self.reread.until).collect();
        // The newest topic is the one that the player is waiting for.
        for id in due.into_iter().rev().take(PAGES_AT_ONCE.saturating_sub(asked)) {
            let name = self.new_subscription();
            if let Some((limit, until)) = self.feeds.get_mut(&id).and_then(|feed| feed.ask(&name, now)) {
                self.send(wire::request(&name, &topics[&id].authors(), limit, until));
            }
        }
    }

    fn publish(&mut self, topics: &Topics, cleared: &BTreeSet<TopicId>, now: Millis) {
        let Some(socket) = self.socket.as_mut().filter(|it| it.sending.is_none()) else { return };
        let mut feeds: Vec<_> = self.feeds.iter_mut().filter(|(id, _)| cleared.contains(id)).collect();
        feeds.iter_mut().for_each(|(id, feed)| feed.compare(&topics[id].batches, now));
        // A turn goes before the repair of a whole game, and what was refused goes last.
        let next = feeds.into_iter().filter(|(_, feed)| !feed.outbox.is_empty() && now >= self.resend.until);
        let next = next.min_by_key(|(_, feed)| (feed.refusal.as_ref().map(|it| it.1), feed.outbox.len()));
        if let Some((&topic, (key, part))) = next.and_then(|(id, feed)| Some((id, feed.outbox.pop()?))) {
            let (id, frame) = wire::event(&topics[&topic].keys[key], &part.padded(), now / 1000);
            socket.sending = Some((id, topic, part));
            self.send(frame);
        }
    }

    /// Asks for nothing. By the time that the answer comes, so has every event that the relay had before.
    fn probe(&mut self, now: Millis) {
        let is_due = std::mem::take(&mut self.wants_probe) || (now - self.confirmed_at).abs() > KEEP_ALIVE;
        if is_due && !self.is_waiting() && now >= self.reread.until {
            let name = self.new_subscription();
            self.send(wire::request(&name, &[Hash([0; 32])], 1, None));
            self.socket.iter_mut().for_each(|socket| socket.probe = Some(name.clone()));
        }
    }

    pub fn hear(&mut self, text: &str, topics: &mut Topics, now: Millis) {
        let was_of_use = match Frame::read(text) {
            Some(Frame::Event { subscription, author, created_at, content }) => {
                self.take_event(&subscription, (author, created_at, &content), topics, now)
            }
            Some(Frame::EndOfStored { subscription }) => self.end(&subscription, now),
            Some(Frame::Closed { subscription, reason }) => self.refused(&subscription, &reason, now),
            Some(Frame::Ok { id, accepted, reason }) => self.answered(id, accepted, &reason, topics, now),
            Some(Frame::Notice(notice)) => {
                self.socket.iter_mut().for_each(|socket| socket.notice = Some(notice.clone()));
                false
            }
            None => false,
        };
        if let Some(socket) = self.socket.as_mut().filter(|_| !was_of_use) {
            socket.junk += text.len().max(FRAME_JUNK);
            if socket.junk > MAX_JUNK {
                self.fail("it sends too much that is of no use".to_owned(), now);
            }
        }
    }

    fn is_live(&self, subscription: &str) -> bool {
        self.socket.as_ref().and_then(|it| it.live.as_ref()).is_some_and(|(name, _)| name == subscription)
    }

    fn paging(&mut self, subscription: &str) -> Option<&mut Feed> {
        self.feeds.values_mut().find(|feed| feed.page().is_some_and(|it| it.subscription == subscription))
    }

    fn take_event(
        &mut self,
        subscription: &str,
        (author, created_at, content): (Hash, i64, &str),
        topics: &mut Topics,
        now: Millis,
    ) -> bool {
        // An event may still come by the live subscription that has just been replaced.
        let is_stored = self.paging(subscription).is_some();
        let mut was_of_use = false;
        for (&id, topic) in topics.iter_mut() {
            let key = topic.keys.iter().find(|key| key.author() == author);
            let Some((key, feed)) = key.zip(self.feeds.get_mut(&id)) else { continue };
            if matches!(feed.reading, Reading::Due { not_before, .. } if not_before > now) {
                continue;
            }
            was_of_use = true;
            if feed.take(content.len(), wire::open(key, content).and_then(|plain| Part::read(&plain))) {
                topic.changes += 1;
            }
            if feed.is_flooded() {
                self.forget(id);
                self.feeds.insert(id, topic.feed(now + FLOOD_PAUSE));
            }
        }
        if was_of_use && is_stored {
            self.progress_at = now;
            if self.paging(subscription).is_some_and(|feed| feed.count(created_at)) {
                self.end(subscription, now);
            }
        } else if was_of_use {
            self.confirmed_at = now;
        }
        was_of_use
    }

    fn end(&mut self, subscription: &str, now: Millis) -> bool {
        let probe = self.socket.as_mut().and_then(|it| it.probe.take_if(|name| name == subscription));
        if probe.is_none() && self.paging(subscription).map(|feed| feed.end_page(now)).is_none() {
            return false;
        }
        self.send(wire::close(subscription));
        (self.progress_at, self.confirmed_at, self.trouble, self.reread) =
            (now, now, None, Backoff::default());
        true
    }

    fn refused(&mut self, subscription: &str, reason: &str, now: Millis) -> bool {
        if self.is_live(subscription) {
            self.fail(refusal(reason), now);
        } else if let Some(feed) = self.paging(subscription) {
            feed.reading = Reading::Due { until: feed.page().and_then(|page| page.until), not_before: 0 };
            self.reread.fail(now, MAX_RECONNECT);
            self.trouble = Some(refusal(reason));
        } else {
            // Even a refusal shows that the relay is there.
            let is_probe = self.socket.as_ref().is_some_and(|it| it.probe.as_deref() == Some(subscription));
            return is_probe && self.end(subscription, now);
        }
        true
    }

    fn answered(
        &mut self,
        id: Option<Hash>,
        accepted: bool,
        reason: &str,
        topics: &mut Topics,
        now: Millis,
    ) -> bool {
        let is_meant = |sent: &mut (Hash, _, _)| id.map_or(!accepted, |id| id == sent.0);
        let Some((_, topic, part)) = self.socket.as_mut().and_then(|it| it.sending.take_if(is_meant)) else {
            return false;
        };
        (self.progress_at, self.confirmed_at) = (now, now);
        let Some((feed, topic)) = self.feeds.get_mut(&topic).zip(topics.get_mut(&topic)) else { return true };
        if accepted {
            (self.resend, feed.refusal) = (Backoff::default(), None);
            topic.changes += u64::from(feed.take(0, Some(part)));
            topic.published = true;
        } else {
            self.resend.fail(now, MAX_RESEND);
            feed.outbox.clear();
            feed.refusal = Some((refusal(reason), feed.refusal.take().map_or(1, |it| it.1 + 1)));
        }
        true
    }

    /// Why a topic's events do not get to the relay, if that is not about to change.
    pub fn refusal_of(&self, topic: TopicId, now: Millis) -> Option<&str> {
        let feed = self.feeds.get(&topic)?;
        if matches!(feed.reading, Reading::Due { not_before, .. } if not_before > now) {
            return Some("somebody is flooding this game there");
        }
        // The pause after one topic's refusal holds up the others too.
        let is_held_up = !feed.outbox.is_empty() && now < self.resend.until;
        let others = self.feeds.values().filter(|_| is_held_up).flat_map(|it| &it.refusal);
        let (why, times) = feed.refusal.iter().chain(others).next()?;
        (!why.starts_with(TOO_FAST) || *times > 3).then_some(why)
    }

    pub fn is_sending(&self, topic: TopicId) -> bool {
        self.socket.as_ref().and_then(|it| it.sending.as_ref()).is_some_and(|sending| sending.1 == topic)
    }
}

const TOO_FAST: &str = "it asks for a slower pace";

/// A relay's refusal in plain words, by the prefixes of NIP-01 and NIP-42, and then in its own.
fn refusal(reason: &str) -> String {
    let meaning = match reason.split_once(':').map(|(prefix, _)| prefix) {
        Some("auth-required") => "it demands a login",
        Some("restricted" | "blocked") => "it is only for members or paying users",
        Some("rate-limited") => TOO_FAST,
        Some("pow") => "it demands proof of work",
        _ => "it refuses",
    };
    if reason.is_empty() { meaning.to_owned() } else { format!("{meaning} (\"{reason}\")") }
}
