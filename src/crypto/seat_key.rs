//! The secret of one seat in one game: it seals openings, makes cuts, and is published at the end.

use std::fmt;

use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use zeroize::Zeroizing;

use super::keys::derive;
use super::{Domain, Hash, Seed, random};

const NONCE: usize = 24;
const SEED: usize = 32;
const AUTHENTICATOR: usize = 16;

/// Fresh public randomness that makes a seat's key particular to one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Salt(pub [u8; 32]);

#[derive(Clone)]
pub struct SeatKey(Zeroizing<[u8; 32]>);

impl fmt::Debug for SeatKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SeatKey(..)")
    }
}

impl SeatKey {
    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(Zeroizing::new(bytes))
    }

    /// The key itself, for publishing once the game is over.
    pub fn publish(&self) -> &[u8; 32] {
        &self.0
    }

    /// A commitment to the key. The cipher alone would let one box open under two keys.
    pub fn lock(&self) -> Hash {
        Domain::KeyLock.hash([&self.0[..]])
    }

    /// Hides the key that the seat had before this one, or brings it back. That key's lock shows whether it is right.
    pub fn wrap(&self, earlier: &[u8; 32]) -> [u8; 32] {
        let pad = derive(&self.0, &[], Domain::KeyWrap, &[]);
        std::array::from_fn(|at| earlier[at] ^ pad[at])
    }

    /// The cut that follows the entry `previous`: always the same one, so that undoing cannot retry a draw.
    pub fn cut(&self, previous: &Hash) -> [u8; 32] {
        *derive(&self.0, &[], Domain::Cut, &previous.0)
    }

    /// How long a box of this many values is.
    pub fn sealed_length(values: usize) -> usize {
        NONCE + SEED + values + AUTHENTICATOR
    }

    /// Encrypts an entry's openings, as the seed of their blindings and their values.
    pub fn seal(&self, context: &Hash, seed: &Seed, values: &[u8]) -> Vec<u8> {
        let nonce: [u8; NONCE] = random();
        let message = Zeroizing::new([seed.bytes(), values].concat());
        let sealed = self.cipher().encrypt(&nonce.into(), Payload { msg: &message, aad: &context.0 });
        [&nonce[..], &sealed.expect("an entry is far below the cipher's limit")].concat()
    }

    pub fn unseal(&self, context: &Hash, sealed: &[u8]) -> Option<(Seed, Zeroizing<Vec<u8>>)> {
        let (nonce, sealed) = sealed.split_first_chunk::<NONCE>()?;
        let message = self.cipher().decrypt(nonce.into(), Payload { msg: sealed, aad: &context.0 }).ok()?;
        let message = Zeroizing::new(message);
        let (seed, values) = message.split_first_chunk::<SEED>()?;
        Some((Seed::from_bytes(*seed), Zeroizing::new(values.to_vec())))
    }

    #[cfg(test)]
    pub fn sealing_key(&self) -> [u8; 32] {
        *derive(&self.0, &[], Domain::SealingKey, &[])
    }

    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new((&*derive(&self.0, &[], Domain::SealingKey, &[])).into())
    }
}
