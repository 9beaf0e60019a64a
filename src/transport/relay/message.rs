//! A message is some items that arrive together or not at all. It is deflated, and cut into parts that each fit an
//! event.
//!
//! Each part names the next by its hash, so nobody can spoil a message by adding parts of their own.

use std::collections::{HashMap, HashSet};
use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use sha2::{Digest, Sha256};

use super::Item;
use crate::crypto::{ChannelKey, Hash};

/// The lengths of an event's content, in base 64. The last is the most that PyPI's `nostr-relay` takes.
const CONTENT_SIZES: [usize; 3] = [1024, 2048, 4096];
/// Whether it is the first, the hash of the next, and the length of its data.
const HEADER: usize = 1 + 32 + 2;
const MAX_DATA: usize = plain_size(CONTENT_SIZES[2]) - HEADER;
/// How many times its own size a message may inflate to.
const MAX_RATIO: usize = 16;
/// What an item costs besides its text, so that many tiny ones are not cheap.
const ITEM_COST: usize = 256;
const NO_NEXT: Hash = Hash([0; 32]);

const fn plain_size(content: usize) -> usize {
    content / 4 * 3 - ChannelKey::OVERHEAD
}

#[derive(Clone)]
pub struct Part {
    is_first: bool,
    next: Hash,
    data: Vec<u8>,
}

impl Part {
    /// The same items always give the same parts, so a message that a relay took in part is only completed.
    pub fn split(items: &[Item]) -> Vec<Self> {
        let json = serde_json::Value::from_iter(items.iter().map(|item| &**item)).to_string();
        let deflate = |level| {
            let mut encoder = DeflateEncoder::new(Vec::new(), level);
            encoder.write_all(json.as_bytes()).and_then(|()| encoder.finish()).expect("it writes to memory")
        };
        let packed = Some(deflate(Compression::default())).filter(|it| it.len() * MAX_RATIO >= json.len());
        let packed = packed.unwrap_or_else(|| deflate(Compression::none()));
        let mut parts: Vec<Self> = Vec::new();
        for (index, data) in packed.chunks(MAX_DATA).enumerate().rev() {
            let next = parts.last().map_or(NO_NEXT, Self::id);
            parts.push(Self { is_first: index == 0, next, data: data.to_vec() });
        }
        parts
    }

    pub fn read(plain: &[u8]) -> Option<Self> {
        let (&[is_first], rest) = plain.split_first_chunk()?;
        let (next, rest) = rest.split_first_chunk()?;
        let (length, rest) = rest.split_first_chunk()?;
        let data = rest.get(..usize::from(u16::from_be_bytes(*length)))?.to_vec();
        Some(Self { is_first: is_first == 1, next: Hash(*next), data })
    }

    pub fn padded(&self) -> Vec<u8> {
        let mut bytes = self.bytes();
        let size = CONTENT_SIZES.map(plain_size).into_iter().find(|&size| size >= bytes.len());
        bytes.resize(size.unwrap_or(bytes.len()), 0);
        bytes
    }

    fn bytes(&self) -> Vec<u8> {
        let length = (self.data.len() as u16).to_be_bytes();
        [&[u8::from(self.is_first)][..], &self.next.0, &length, &self.data].concat()
    }

    fn id(&self) -> Hash {
        Hash(Sha256::digest(self.bytes()).into())
    }
}

/// Puts parts together, in whatever order they come.
#[derive(Default)]
pub struct Assembly {
    pub items: HashSet<Item>,
    /// The bytes of memory and of work that it has been put to. It stops at the limit that it is given.
    pub cost: usize,
    parts: HashMap<Hash, Part>,
    /// The beginnings of messages, by the part that each waits for.
    waiting: HashMap<Hash, Vec<Vec<u8>>>,
}

impl Assembly {
    pub fn has(&self, part: &Part) -> bool {
        self.parts.contains_key(&part.id())
    }

    /// Returns whether any item was new.
    pub fn add(&mut self, part: Part, limit: usize) -> bool {
        let (id, known) = (part.id(), self.items.len());
        if self.parts.contains_key(&id) {
            return false;
        }
        let mut begun = self.waiting.remove(&id).unwrap_or_default();
        begun.extend(part.is_first.then(Vec::new));
        self.parts.insert(id, part);
        begun.into_iter().for_each(|packed| self.go_on(packed, id, limit));
        self.items.len() > known
    }

    fn go_on(&mut self, mut packed: Vec<u8>, mut next: Hash, limit: usize) {
        while next != NO_NEXT && self.cost < limit {
            let Some(part) = self.parts.get(&next) else {
                return self.waiting.entry(next).or_default().push(packed);
            };
            packed.extend_from_slice(&part.data);
            self.cost += HEADER + part.data.len();
            next = part.next;
        }
        let (mut json, room) = (Vec::new(), (packed.len() * MAX_RATIO).min(limit.saturating_sub(self.cost)));
        // What does not inflate whole is not JSON either.
        let _ = DeflateDecoder::new(&packed[..]).take(room as u64).read_to_end(&mut json);
        self.cost += json.len();
        let items: Vec<String> = serde_json::from_slice(&json).unwrap_or_default();
        self.cost += items.len() * ITEM_COST;
        if self.cost < limit {
            self.items.extend(items.into_iter().map(Item::from));
        }
    }
}
