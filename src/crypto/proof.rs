//! What all proofs share: their tag and their one way to fail.

use super::{Domain, Hash};

/// A proof that does not verify, or a statement that is malformed. The provers do not judge a statement:
/// given a false one, they return a proof that does not verify.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invalid;

/// Ties a proof to one place in one entry, so that it is worth nothing anywhere else.
#[derive(Clone, Debug)]
pub struct Tag(pub(super) Vec<u8>);

impl Tag {
    pub fn new(context: &Hash, position: u32) -> Self {
        Self(Domain::Proof.framed([&context.0[..], &position.to_be_bytes()]))
    }

    #[cfg(test)]
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}
