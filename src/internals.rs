//! The core, for the benchmark and the fuzzer in `tests/`. None of it is promised to stay.

macro_rules! expose {
    ($($part:ident),*) => {
        $(pub mod $part {
            pub use crate::$part::*;
        })*
    };
}

expose!(bear_trap, crypto, game, hammer_sickle, log, post, referee);
