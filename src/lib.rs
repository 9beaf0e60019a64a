//! A referee for hidden-information wargames played by email or through git.
//!
//! The `fogpost` program is the way to play. This library is for programs that play, check logs or try out bots:
//!
//! - [`Client`] plays real games, with a key and proofs, and answers each request with a [`Snapshot`].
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
//! The default feature, `cli`, is the program and all that touches the machine. Without it the crate builds
//! for `wasm32-unknown-unknown`.
//!
//! Seats, areas and actions are the words that the program uses. Everything here stays as it is in later
//! releases, which may add fields, variants and functions.

#![cfg_attr(not(feature = "internals"), warn(missing_docs))]
// Much of the client and the renderers is there for the faces.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod api;
mod app;
#[cfg(feature = "cli")]
mod cli;
mod crypto;
mod date;
mod game;
#[cfg(feature = "cli")]
mod host;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod log;
mod referee;
mod render;
#[cfg(test)]
mod tests;
mod titles;
mod transport;
#[cfg(any(feature = "cli", feature = "internals"))]
mod web;

pub use api::{
    Area, Choice, Client, Decision, NewGame, Outcome, Pick, Pieces, Practice, PracticeBuilder, Record,
    Seated, Snapshot, Verdict, View,
};
pub use api::{audit, verify};
pub use app::{Error, ErrorKind};
#[cfg(feature = "cli")]
pub use cli::main;
