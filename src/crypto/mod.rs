//! Keys, commitments, proofs and sealing. Nothing here knows any game.

mod channel;
mod commitment;
mod hash;
mod keys;
mod membership;
mod proof;
mod seat_key;
mod shuffle;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod vectors;

pub use channel::{ChannelKey, ChannelSecret};
pub use commitment::{Blinding, Commitment, Opening, Seed};
pub use hash::{Domain, Hash};
pub use keys::{Fingerprint, Identity, PublicKey, Signature};
pub use membership::Membership;
pub use proof::{Invalid, Tag};
pub use seat_key::{Salt, SeatKey};
pub use shuffle::Shuffle;

/// Fresh bytes from the operating system. Every real secret comes from here.
///
/// # Panics
/// If the system has no source of randomness, when nothing could safely be done anyway.
pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system supplies randomness");
    bytes
}
