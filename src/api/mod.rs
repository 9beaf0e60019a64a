//! The library's public face. It has types of its own, so that everything behind it is free to change.

mod client;
mod practice;
mod record;
mod snapshot;
mod view;

use crate::app::Error;
pub use client::{Client, NewGame};
pub use practice::{Decision, Practice, PracticeBuilder};
pub use record::{Record, Verdict, audit, verify};
pub use snapshot::{Choice, Pick, Seated, Snapshot};
pub use view::{Area, Outcome, Pieces, View};
