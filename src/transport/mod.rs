//! Games as bytes: parcels, mail, armour, chat, merging, and what a home stores. Nothing here touches a disk.
//!
//! Nothing here knows the rules of any game. What it hands over is well signed and well linked at best, and
//! what it is given to store must already have passed the referee.

pub mod armour;
pub mod backup;
pub mod chat;
mod error;
pub mod hand_over;
mod limit;
pub mod mail;
pub mod merge;
mod meta;
mod mime;
pub mod notes;
mod parcel;
mod pasted;
pub mod record_file;
pub mod relay;
mod saved;
mod saved_game;
pub mod stored;
#[cfg(test)]
mod tests;

pub use error::TransportError;
pub use limit::Limit;
pub use meta::{GameMeta, IfChallenged, Orders, RouteAddress};
pub use parcel::{Delivery, Parcel};
pub use saved::is_system_file;
pub use saved_game::{SavedGame, hashes};

/// UTF-8, or whatever a byte order mark says.
pub fn text(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
