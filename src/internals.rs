//! The core, for the benchmark, the fuzzer and the single file. None of it is promised to stay.

pub use crate::web::BrowserHost;

macro_rules! expose {
    ($($part:ident),*) => {
        $(pub mod $part {
            pub use crate::$part::*;
        })*
    };
}

expose!(crypto, game, log, referee, titles, transport);
