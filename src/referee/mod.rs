//! The one place where titles, cryptography and the log meet: acting, verifying, replaying and auditing.
//!
//! A [`Game`] is a log that has been replayed, with whatever hidden values its holder's keys open.

mod absence;
mod act;
mod agreement;
mod audit;
mod closing;
mod commitments;
mod dates;
mod engine;
mod evidence;
mod fault;
#[cfg(test)]
pub mod forge;
mod game;
mod hand_over;
mod hindsight;
mod old_offers;
mod remarks;
mod replay;
mod seating;
mod take_back;
#[cfg(test)]
mod tests;
mod unattended;

pub use audit::{Audit, Verdict};
pub use dates::{CLOCK_SLACK, Clock, PaceClaim};
pub use engine::{AnyTitle, Choice, Engine, Intent, TitleOf, Titles};
pub use fault::Fault;
pub use game::Game;
pub use hand_over::Passes;
pub use hindsight::{Cause, TurningPoint};
pub use replay::Keys;
pub use seating::NewGame;
pub use take_back::TakeBackRequest;
