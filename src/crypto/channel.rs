//! The keys of a channel on the relays. They hide a game from the relays, and prove nothing about a player.

use std::fmt;

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use k256::schnorr::SigningKey;
use k256::schnorr::signature::hazmat::PrehashSigner;
use serde::{Deserialize, Serialize};

use super::keys::derive;
use super::{Domain, Hash, Identity, random};

const NONCE: usize = 24;
const AUTHENTICATOR: usize = 16;

/// What a link carries. Whoever has it can read the channel and write to it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChannelSecret(Hash);

impl fmt::Debug for ChannelSecret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ChannelSecret(..)")
    }
}

impl ChannelSecret {
    pub fn generate() -> Self {
        Self::from_bytes(random())
    }

    /// The secret of one numbered slot in a player's own list of games.
    pub fn of_slot(identity: &Identity, slot: u32) -> Self {
        Self::from_bytes(*derive(identity.secret(), &[], Domain::RelaySlot, &slot.to_be_bytes()))
    }

    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(Hash(bytes))
    }

    pub fn bytes(&self) -> &[u8; 32] {
        &self.0.0
    }
}

/// All of a game's players sign its events with one key, so a relay cannot tell by the key who sent which.
#[derive(Clone)]
pub struct ChannelKey {
    signing: SigningKey,
    cipher: XChaCha20Poly1305,
    author: Hash,
}

impl ChannelKey {
    /// How much longer a sealed message is than its contents.
    pub const OVERHEAD: usize = NONCE + AUTHENTICATOR;

    pub fn of(secret: &ChannelSecret) -> Self {
        let key = |domain| derive(secret.bytes(), &[], domain, &[]);
        let signing = SigningKey::from_slice(&key(Domain::RelayAuthor)[..])
            .expect("a hash is out of range once in 2^127, so no such secret can be found");
        let author = Hash(signing.verifying_key().to_bytes().into());
        Self { signing, cipher: XChaCha20Poly1305::new((&*key(Domain::RelayCipher)).into()), author }
    }

    /// The public key, by which a relay finds the channel's events.
    pub fn author(&self) -> Hash {
        self.author
    }

    /// A BIP-340 signature of an event's id.
    pub fn sign(&self, id: &Hash) -> [u8; 64] {
        self.signing.sign_prehash(&id.0).expect("it fails only if a hash is zero").to_bytes()
    }

    pub fn seal(&self, message: &[u8]) -> Vec<u8> {
        let nonce: [u8; NONCE] = random();
        let sealed = self.cipher.encrypt(&nonce.into(), message);
        [&nonce[..], &sealed.expect("an event is far below the cipher's limit")].concat()
    }

    pub fn unseal(&self, sealed: &[u8]) -> Option<Vec<u8>> {
        let (nonce, sealed) = sealed.split_first_chunk::<NONCE>()?;
        self.cipher.decrypt(nonce.into(), sealed).ok()
    }
}
