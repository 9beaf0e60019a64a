//! Games that travel by Nostr relays. docs/relay.md is for players, and `transport::relay` speaks to the relays.
//!
//! The other routes are asked and waited for. A page cannot wait, so this one is turned inside out: a [`Courier`]
//! is told what the sockets say, and runs a [`RelayStep`] on a game whenever there is something to do.

mod branches;
mod carried;
mod courier;
mod directory;
mod gather;
mod links;
mod settings;
mod steps;
#[cfg(test)]
mod tests;

pub use courier::{Courier, Scope};
pub use links::{Invitation, Lookup};
pub use settings::{RelaySettings, RelaySource};
pub use steps::{RelayStatus, RelayStep, RelayTurn};

pub use crate::transport::relay::{
    Link, MAX_FRAME_BYTES, Millis, RelayHealth, RelayUrl, SocketEvent, SocketOrder,
};
