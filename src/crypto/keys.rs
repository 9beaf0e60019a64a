//! A player's identity, and signatures.

use std::fmt;
use std::str::FromStr;

use ed25519_dalek::{Signer, SigningKey, VerifyingKey};
use hkdf::Hkdf;
use sha2::Sha256;
use zeroize::Zeroizing;

use super::{Domain, Hash, Salt, SeatKey, random};

/// The one secret behind all of a player's games.
#[derive(Clone)]
pub struct Identity {
    secret: Zeroizing<[u8; 32]>,
    signing: SigningKey,
}

impl fmt::Debug for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Identity({})", self.public().fingerprint())
    }
}

impl Identity {
    pub fn generate() -> Self {
        Self::from_secret(Zeroizing::new(random()))
    }

    /// The identity whose [`Self::secret`] was stored.
    pub fn from_secret(secret: Zeroizing<[u8; 32]>) -> Self {
        let signing = SigningKey::from_bytes(&derive(&secret, &[], Domain::SigningKey, &[]));
        Self { secret, signing }
    }

    pub fn secret(&self) -> &[u8; 32] {
        &self.secret
    }

    pub fn public(&self) -> PublicKey {
        PublicKey(self.signing.verifying_key().to_bytes())
    }

    pub fn sign(&self, hash: &Hash) -> Signature {
        Signature(self.signing.sign(&Domain::Signature.framed([&hash.0[..]])).to_bytes())
    }

    /// The key of one seat at one table. The seating covers the player's own salt, so nobody else can make it the
    /// key of a second game. A substitute gives the hand-over's anchor for the seating.
    pub fn seat_key(&self, seat: &str, seating: &Hash) -> SeatKey {
        SeatKey::from_bytes(*derive(&self.secret, &seating.0, Domain::SeatedKey, seat.as_bytes()))
    }

    /// The same in formats 1 and 2, where it serves every table that is seated with the same entry. The salt must
    /// come from this player's own entry.
    pub fn salted_seat_key(&self, seat: &str, salt: &Salt) -> SeatKey {
        SeatKey::from_bytes(*derive(&self.secret, &salt.0, Domain::SeatKey, seat.as_bytes()))
    }

    /// The key that a player gives away with a seat. It is always the same one, so a lost file can be written again.
    pub fn pass_key(&self, seat: &str, anchor: &Hash) -> Self {
        Self::from_secret(derive(&self.secret, &anchor.0, Domain::PassKey, seat.as_bytes()))
    }
}

/// HKDF-SHA-256, with the framed domain and detail as its info.
pub(super) fn derive(secret: &[u8; 32], salt: &[u8], domain: Domain, detail: &[u8]) -> Zeroizing<[u8; 32]> {
    let mut key = Zeroizing::new([0; 32]);
    let expanded = Hkdf::<Sha256>::new(Some(salt), secret).expand(&domain.framed([detail]), key.as_mut());
    expanded.expect("32 bytes is within HKDF's output limit");
    key
}

/// An Ed25519 public key, as received: it may not be a valid one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PublicKey(pub [u8; 32]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature(pub [u8; 64]);

impl PublicKey {
    /// Strict verification, which refuses weak keys and malleated signatures.
    pub fn signed(&self, hash: &Hash, signature: &Signature) -> bool {
        let message = Domain::Signature.framed([&hash.0[..]]);
        let signature = ed25519_dalek::Signature::from_bytes(&signature.0);
        VerifyingKey::from_bytes(&self.0).is_ok_and(|key| key.verify_strict(&message, &signature).is_ok())
    }

    pub fn fingerprint(&self) -> Fingerprint {
        let hash = Domain::Fingerprint.hash([&self.0[..]]);
        Fingerprint(std::array::from_fn(|at| hash.0[at]))
    }
}

/// 128 bits that name a public key, short enough to read aloud.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint([u8; 16]);

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.chunks(2).map(hex::encode).collect::<Vec<_>>().join("-"))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a fingerprint is 32 hexadecimal digits, in groups of four")]
pub struct NotAFingerprint;

impl FromStr for Fingerprint {
    type Err = NotAFingerprint;

    fn from_str(text: &str) -> Result<Self, NotAFingerprint> {
        hex::FromHex::from_hex(text.replace(['-', ' '], "")).map(Self).map_err(|_| NotAFingerprint)
    }
}
