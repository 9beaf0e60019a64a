//! Games against the built-in bots.

mod plain_game;
mod practice_game;

pub use plain_game::PlainGame;
pub use practice_game::{Level, PracticeGame, PracticeStore};
