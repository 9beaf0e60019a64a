//! A league: its file, who plays whom, and the standings that the players' own logs prove.

mod entries;
mod file;
mod pairings;
mod standings;
#[cfg(test)]
mod tests;
mod text;

pub use file::{League, System};
pub use pairings::Fixture;
pub use standings::{Match, Outcome, Standing, Standings};
pub use text::TIE_BREAKS;
