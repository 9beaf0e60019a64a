//! The core, for the benchmark, the fuzzer and the single file. None of it is promised to stay.

pub use crate::web::Standalone;

macro_rules! expose {
    ($($part:ident),*) => {
        $(pub mod $part {
            pub use crate::$part::*;
        })*
    };
}

expose!(crypto, game, log, post, referee, titles);
