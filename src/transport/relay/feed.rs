//! What one relay holds of one topic, and what it lacks. Each relay has its own, so none can spoil another's.

use std::collections::HashSet;
use std::sync::Arc;

use super::message::{Assembly, Part};
use super::{Item, Millis};

/// The most that one relay may make the client hold and unpack for one topic. A standard game costs about 1 MiB.
const MAX_COST: usize = 16 << 20;
/// Reading back stops here, which leaves room for new turns.
const MAX_READING_COST: usize = 12 << 20;
/// What any event costs, so that many tiny ones are not cheap.
const EVENT_COST: usize = 1024;
/// The first page is short, because the last few turns are usually all that is needed.
const FIRST_PAGE: usize = 12;
const PAGE: usize = 200;
/// Relays cap their pages. One that is shorter than any usual cap is the last.
const LEAST_CAP: usize = 50;
/// A message takes whole batches until it has this much text, and is cut within a batch only at the greater size.
const MESSAGE_BYTES: usize = 24 << 10;
const MAX_MESSAGE_BYTES: usize = 256 << 10;

/// Items that should arrive together, such as one hand-off.
#[derive(Clone, PartialEq, Eq)]
pub struct Batch {
    /// Which of the topic's keys it goes under.
    pub key: usize,
    pub items: Vec<Item>,
}

/// How far back a relay must be read to find all that is new.
#[derive(Default)]
pub struct Horizon {
    /// Once all of these are found, nothing older is new. With none, the relay is read to the end.
    pub anchors: Vec<Item>,
    /// Older items, which a relay that is not read to the end is taken to have.
    pub older: HashSet<Item>,
}

pub enum Reading {
    Due { until: Option<i64>, not_before: Millis },
    Asked(Page),
    Done { at: Millis },
}

pub struct Page {
    pub subscription: String,
    pub until: Option<i64>,
    pub limit: usize,
    events: usize,
    oldest: i64,
}

pub struct Feed {
    pub reading: Reading,
    horizon: Arc<Horizon>,
    /// Whether the horizon's anchors are passed over, so that whatever the relay has lost is found.
    thorough: bool,
    /// Whether the reading got to the oldest event.
    pub whole: bool,
    assembly: Assembly,
    /// The parts of the message in hand that the relay has yet to take, with their key.
    pub outbox: Vec<(usize, Part)>,
    /// When to work out again what the relay lacks. `None` if it lacks nothing.
    pub compare_at: Option<Millis>,
    /// Why the relay refused the last event, and how many it has refused running.
    pub refusal: Option<(String, u32)>,
}

impl Feed {
    pub fn new(horizon: Arc<Horizon>, thorough: bool, not_before: Millis) -> Self {
        Self {
            reading: Reading::Due { until: None, not_before },
            horizon,
            thorough,
            whole: false,
            assembly: Assembly::default(),
            outbox: Vec::new(),
            compare_at: Some(0),
            refusal: None,
        }
    }

    pub fn items(&self) -> &HashSet<Item> {
        &self.assembly.items
    }

    pub fn read_at(&self) -> Option<Millis> {
        if let Reading::Done { at } = self.reading { Some(at) } else { None }
    }

    pub fn holds(&self, item: &Item) -> bool {
        self.items().contains(item) || self.presumed().is_some_and(|older| older.contains(item))
    }

    pub fn presumed(&self) -> Option<&HashSet<Item>> {
        (self.read_at().is_some() && !self.whole).then_some(&self.horizon.older)
    }

    pub fn is_flooded(&self) -> bool {
        self.assembly.cost >= MAX_COST
    }

    /// Begins the next page, if one is due.
    pub fn ask(&mut self, subscription: &str, now: Millis) -> Option<(usize, Option<i64>)> {
        let Reading::Due { until, not_before } = self.reading else { return None };
        let limit = if until.is_none() && self.stops_early() { FIRST_PAGE } else { PAGE };
        (not_before <= now).then(|| {
            let subscription = subscription.to_owned();
            self.reading = Reading::Asked(Page { subscription, until, limit, events: 0, oldest: i64::MAX });
            (limit, until)
        })
    }

    pub fn page(&self) -> Option<&Page> {
        if let Reading::Asked(page) = &self.reading { Some(page) } else { None }
    }

    /// Counts an event of the page in hand, and returns whether the reading must stop there.
    pub fn count(&mut self, created_at: i64) -> bool {
        if let Reading::Asked(page) = &mut self.reading {
            page.events += 1;
            page.oldest = page.oldest.min(created_at);
        }
        self.assembly.cost >= MAX_READING_COST
    }

    pub fn end_page(&mut self, now: Millis) {
        let Reading::Asked(page) = &self.reading else { return };
        let is_cut_off = self.assembly.cost >= MAX_READING_COST;
        let has_anchors =
            self.stops_early() && self.horizon.anchors.iter().all(|it| self.items().contains(it));
        self.whole = !is_cut_off && page.events < page.limit.min(LEAST_CAP);
        self.reading = if self.whole || is_cut_off || has_anchors {
            Reading::Done { at: now }
        } else {
            // Relays differ on whether `until` is inclusive. It must also fall, or one busy second would never end.
            let next = page.oldest.saturating_add(1);
            Reading::Due { until: Some(page.until.map_or(next, |it| next.min(it - 1)).max(0)), not_before: 0 }
        };
    }

    fn stops_early(&self) -> bool {
        !self.thorough && !self.horizon.anchors.is_empty()
    }

    /// Takes an event of this many bytes, with its part if it had one. Returns whether any item was new.
    pub fn take(&mut self, bytes: usize, part: Option<Part>) -> bool {
        self.assembly.cost += bytes.max(EVENT_COST);
        part.is_some_and(|part| self.assembly.add(part, MAX_COST))
    }

    /// Fills the outbox with the first message that the relay lacks, if that is due.
    pub fn compare(&mut self, batches: &[Batch], now: Millis) {
        if !self.outbox.is_empty() || self.read_at().is_none() || self.compare_at.is_none_or(|at| at > now) {
            return;
        }
        let (mut key, mut items, mut bytes) = (None, Vec::new(), 0);
        for batch in batches {
            if bytes >= MESSAGE_BYTES || key.is_some_and(|key| key != batch.key) {
                break;
            }
            for item in batch.items.iter().filter(|item| !self.holds(item)) {
                if bytes < MAX_MESSAGE_BYTES {
                    (key, bytes) = (Some(batch.key), bytes + item.len());
                    items.push(item.clone());
                }
            }
        }
        if let Some(key) = key {
            let parts = Part::split(&items).into_iter().filter(|part| !self.assembly.has(part));
            self.outbox = parts.map(|part| (key, part)).collect();
        }
        if self.outbox.is_empty() {
            (self.compare_at, self.refusal) = (None, None);
        }
    }
}
