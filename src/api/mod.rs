//! The library's public face. It has types of its own, so that everything behind it is free to change.

mod error;
mod practice;
mod record;
mod view;

pub use error::{Error, ErrorKind};
pub use practice::{Decision, Practice, PracticeBuilder};
pub use record::{Record, Verdict, audit, verify};
pub use view::{Area, Outcome, Pieces, View};
