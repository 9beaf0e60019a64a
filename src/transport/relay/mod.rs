//! A client of Nostr relays, with no I/O. docs/relay-protocol.md gives its bytes.
//!
//! It carries [`Item`]s, which are texts that mean nothing to it. Whoever uses it opens the sockets that it orders,
//! and tells it what they say and what the time is.
//!
//! ```text
//! client       the topics that are watched, each on several relays
//! connection   one relay: its socket, its subscriptions, and what goes wrong with it
//! feed         what one relay holds of one topic, and what it lacks
//! message      items, packed into parts that each fit an event
//! wire         events and frames, as NIP-01 spells them
//! ```

mod address;
mod client;
mod connection;
mod feed;
mod link;
mod message;
#[cfg(test)]
mod tests;
mod wire;

use std::sync::Arc;

pub use address::{BadAddress, MAX_RELAYS, RelayUrl};
pub use client::{Client, RelayHealth, SocketEvent, SocketOrder, TopicId};
pub use feed::{Batch, Horizon};
pub use link::{Link, LinkError};
use serde::{Deserialize, Serialize};
pub use wire::MAX_FRAME_BYTES;

use crate::crypto::ChannelSecret;

/// A document of a log, or a line of a player's list of games.
pub type Item = Arc<str>;

/// Milliseconds since 1970.
pub type Millis = i64;

/// Where a game is on the relays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Channel {
    pub secret: ChannelSecret,
    pub relays: Vec<RelayUrl>,
    /// When the player chose it, in seconds since 1970. Their devices all go by the latest choice.
    pub chosen: i64,
}

/// What a home knows of a game that has been on the relays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RelayMeta {
    pub channel: Channel,
    /// Whether another player is known to have the link.
    pub shared: bool,
    /// Whether the player's latest entry was made on another of their devices.
    pub elsewhere: bool,
    /// How many documents the player had signed when a relay was last seen to have them all.
    pub carried: usize,
    /// What happened while nobody was looking, a sentence each.
    pub notices: Vec<String>,
}
