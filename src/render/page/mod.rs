//! The board in a browser: what the replay and the live page share, and the replay itself.
//!
//! The scripts beside this file draw no piece and know no rule. They are given a [`Stage`] that never changes
//! and a [`Film`] of positions, both made of the picture's own layers, and put those in their places.

mod film;
mod replay;
mod stage;

pub use film::Film;
pub use replay::{POLICY, replay};
pub use stage::{Stage, TOKEN_ART, tokens};

/// Pairs each of the files in a folder beside the caller with its name.
macro_rules! files {
    ($folder:literal: $($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!($folder, $name)))),*] };
}
pub(crate) use files;

/// The modules that both pages import.
pub const MODULES: &[(&str, &str)] = files!["./":
    "board.js",
    "camera.js",
    "dom.js",
    "film.js",
    "gestures.js",
    "motion.js",
    "panels.js",
    "rulebook.js",
    "tips.js",
];

pub const STYLE: &str = include_str!("table.css");
