//! A referee for hidden-information wargames played by email or through git.
//!
//! The `fogpost` program is the way to play. This library is for programs that check logs or try out bots:
//!
//! - [`verify`] checks every signature, rule and proof of a log, and gives a [`Record`] of the game.
//! - [`audit`] also opens the game with its published keys, and gives a [`Verdict`].
//! - [`Practice`] plays a game in memory with no cryptography, a [`Decision`] at a time.
//!
//! ```
//! let mut game = fogpost::Practice::builder("bear-trap").scenario("short").seed(1).start()?;
//! while let Some(decision) = game.decision() {
//!     match decision.seat.as_str() {
//!         "soviet" => game.play(&decision.actions[0])?,
//!         _ => game.play_bot()?,
//!     };
//! }
//! assert!(game.outcome().is_some());
//! # Ok::<(), fogpost::Error>(())
//! ```
//!
//! Seats, areas and actions are the words that the program uses. Everything here stays as it is in later
//! releases, which may add fields, variants and functions.

#![warn(missing_docs)]

mod api;
mod bear_trap;
mod cli;
mod crypto;
mod game;
mod hammer_sickle;
mod log;
mod post;
mod referee;
mod render;
mod titles;
#[cfg(test)]
mod trials;

pub use api::{
    Area, Decision, Error, ErrorKind, Outcome, Pieces, Practice, PracticeBuilder, Record, Verdict, View,
};
pub use api::{audit, verify};
pub use cli::main;
