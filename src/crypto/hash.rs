//! Hashing, and every domain separator.

use std::fmt;

use curve25519_dalek::Scalar;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256, Sha512};

/// What a hash, key or proof is for. No two uses share a separator.
#[derive(Clone, Copy, Debug)]
pub enum Domain {
    Document,
    Signature,
    Seating,
    Fingerprint,
    SigningKey,
    SeatKey,
    SeatedKey,
    Consent,
    PassKey,
    Permission,
    Acceptance,
    KeyWrap,
    KeyLock,
    SealingKey,
    Cut,
    Roll,
    Context,
    Generator,
    Blinding,
    ShuffleFold,
    ShufflePoint,
    Proof,
    RelayAuthor,
    RelayCipher,
    RelaySlot,
}

impl Domain {
    pub(super) fn separator(self) -> &'static [u8] {
        match self {
            Self::Document => b"fogpost/1/document",
            Self::Signature => b"fogpost/1/signature",
            Self::Seating => b"fogpost/1/seating",
            Self::Fingerprint => b"fogpost/1/fingerprint",
            Self::SigningKey => b"fogpost/1/signing-key",
            Self::SeatKey => b"fogpost/1/seat-key",
            Self::SeatedKey => b"fogpost/1/seated-key",
            Self::Consent => b"fogpost/1/consent",
            Self::PassKey => b"fogpost/1/pass-key",
            Self::Permission => b"fogpost/1/permission",
            Self::Acceptance => b"fogpost/1/acceptance",
            Self::KeyWrap => b"fogpost/1/key-wrap",
            Self::KeyLock => b"fogpost/1/key-lock",
            Self::SealingKey => b"fogpost/1/sealing-key",
            Self::Cut => b"fogpost/1/cut",
            Self::Roll => b"fogpost/1/roll",
            Self::Context => b"fogpost/1/context",
            Self::Generator => b"fogpost/1/generator",
            Self::Blinding => b"fogpost/1/blinding",
            Self::ShuffleFold => b"fogpost/1/shuffle-fold",
            Self::ShufflePoint => b"fogpost/1/shuffle-point",
            Self::RelayAuthor => b"fogpost/1/relay-author",
            Self::RelayCipher => b"fogpost/1/relay-cipher",
            Self::RelaySlot => b"fogpost/1/relay-slot",
            // sigma-proofs asks that a tag name the proof's flavour and the cipher suite.
            Self::Proof => b"fogpost/1/proof-CMPT-with-sigma-proofs_TurboShake128_Ristretto255",
        }
    }

    /// The separator and then the parts, each preceded by its length as four big-endian bytes.
    pub(super) fn frame<'a>(self, parts: impl IntoIterator<Item = &'a [u8]>, mut sink: impl FnMut(&[u8])) {
        for part in std::iter::once(self.separator()).chain(parts) {
            sink(&(part.len() as u32).to_be_bytes());
            sink(part);
        }
    }

    pub fn framed<'a>(self, parts: impl IntoIterator<Item = &'a [u8]>) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.frame(parts, |piece| bytes.extend_from_slice(piece));
        bytes
    }

    /// SHA-256 of the framed parts.
    pub fn hash<'a>(self, parts: impl IntoIterator<Item = &'a [u8]>) -> Hash {
        let mut hasher = Sha256::new();
        self.frame(parts, |piece| hasher.update(piece));
        Hash(hasher.finalize().into())
    }

    /// SHA-512 of the framed parts.
    pub(super) fn wide<'a>(self, parts: impl IntoIterator<Item = &'a [u8]>) -> [u8; 64] {
        let mut hasher = Sha512::new();
        self.frame(parts, |piece| hasher.update(piece));
        hasher.finalize().into()
    }

    pub(super) fn scalar<'a>(self, parts: impl IntoIterator<Item = &'a [u8]>) -> Scalar {
        Scalar::from_bytes_mod_order_wide(&self.wide(parts))
    }
}

/// A SHA-256 hash. It displays as hexadecimal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
#[serde(into = "String", try_from = "String")]
pub struct Hash(pub [u8; 32]);

impl From<Hash> for String {
    fn from(hash: Hash) -> Self {
        hash.to_string()
    }
}

impl TryFrom<String> for Hash {
    type Error = hex::FromHexError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl fmt::Display for Hash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&hex::encode(self.0))
    }
}

impl std::str::FromStr for Hash {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        hex::FromHex::from_hex(text).map(Self)
    }
}

impl fmt::Debug for Hash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:.12}")
    }
}
