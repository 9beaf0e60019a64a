//! Games against the built-in bots.

mod plain_game;
mod practice_game;
mod study;

pub use plain_game::{PlainGame, TableView};
pub use practice_game::{Level, PracticeGame, PracticeStore};
pub(super) use study::Root as StudyRoot;
pub use study::{Line, StudyView};
