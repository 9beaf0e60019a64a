//! Pedersen commitments on ristretto255: `C = v*G + r*H`.

use std::sync::LazyLock;

use curve25519_dalek::constants::RISTRETTO_BASEPOINT_POINT as G;
use curve25519_dalek::ristretto::CompressedRistretto;
use curve25519_dalek::traits::MultiscalarMul;
use curve25519_dalek::{RistrettoPoint, Scalar};
use zeroize::{Zeroize, ZeroizeOnDrop};

use super::{Domain, Invalid, random};

/// The second generator. It is hashed to the group, so nobody knows its logarithm.
pub(super) static H: LazyLock<RistrettoPoint> =
    LazyLock::new(|| RistrettoPoint::from_uniform_bytes(&Domain::Generator.wide([])));

/// A commitment as it is logged: it may not be a valid point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Commitment(pub [u8; 32]);

impl Commitment {
    /// The commitment to a value that everyone knows, which has no blinding.
    pub fn public(value: u8) -> Self {
        Self(times_g(value).compress().to_bytes())
    }

    pub(super) fn point(&self) -> Result<RistrettoPoint, Invalid> {
        CompressedRistretto(self.0).decompress().ok_or(Invalid)
    }

    /// Checks a reveal: `evidence` must be the blinding under which this commits to `value`.
    pub fn verify_opening(&self, value: u8, evidence: &[u8]) -> Result<(), Invalid> {
        let bytes = evidence.try_into().map_err(|_| Invalid)?;
        let blinding = Scalar::from_canonical_bytes(bytes).into_option().ok_or(Invalid)?;
        (Opening::new(value, Blinding(blinding)).commit() == *self).then_some(()).ok_or(Invalid)
    }
}

/// `value*G` for a public value, from a table, since every leaf of every claim needs one.
pub(super) fn times_g(value: u8) -> RistrettoPoint {
    static MULTIPLES: LazyLock<Vec<RistrettoPoint>> = LazyLock::new(|| {
        std::iter::successors(Some(RistrettoPoint::default()), |point| Some(point + G)).take(256).collect()
    });
    MULTIPLES[usize::from(value)]
}

#[derive(Clone, Zeroize, ZeroizeOnDrop)]
pub struct Blinding(Scalar);

impl Blinding {
    /// The blinding of a public value.
    pub const NONE: Self = Self(Scalar::ZERO);
}

/// What a commitment hides.
#[derive(Clone, Zeroize, ZeroizeOnDrop)]
pub struct Opening {
    pub(super) value: Scalar,
    pub(super) blinding: Scalar,
}

impl Opening {
    pub fn new(value: u8, blinding: Blinding) -> Self {
        Self { value: value.into(), blinding: blinding.0 }
    }

    /// The opening of minus this value, as a cheat would use.
    #[cfg(test)]
    pub fn negative(&self) -> Self {
        Self { value: -self.value, blinding: self.blinding }
    }

    pub fn commit(&self) -> Commitment {
        Commitment(
            RistrettoPoint::multiscalar_mul([self.value, self.blinding], [G, *H]).compress().to_bytes(),
        )
    }

    /// The evidence for revealing the value.
    pub fn evidence(&self) -> Vec<u8> {
        self.blinding.to_bytes().to_vec()
    }
}

/// Fresh randomness from which one entry's blindings are derived, so that one box can hold them all.
#[derive(Clone, Zeroize, ZeroizeOnDrop)]
pub struct Seed([u8; 32]);

impl Seed {
    pub fn generate() -> Self {
        Self(random())
    }

    pub(super) fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// The blinding of the entry's `index`th new token.
    pub fn blinding(&self, index: u32) -> Blinding {
        Blinding(Domain::Blinding.scalar([&self.0[..], &index.to_be_bytes()]))
    }
}
