//! Chance as an input to the rules: how 32 bytes pick slots.

use rand::{Rng as _, SeedableRng};

/// The generator behind bots, plain-value shuffles and the choice among equal tokens.
pub type Rng = rand_chacha::ChaCha20Rng;

/// The chance of one entry: an opponent's cut or, in solitaire, a public roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut(pub [u8; 32]);

/// The ChaCha20 key stream of a cut, read as little-endian 32-bit words.
pub(super) struct Stream(Rng);

impl Stream {
    pub(super) fn new(cut: Cut) -> Self {
        Self(Rng::from_seed(cut.0))
    }

    /// A uniform number below `bound`, which is not zero. Logs depend on this exact method, so it is
    /// spelt out here rather than left to a library that may change it.
    pub(super) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        let unbiased = (1 << 32) / bound * bound;
        loop {
            let word = u64::from(self.0.next_u32());
            if word < unbiased {
                return (word % bound) as usize;
            }
        }
    }
}
