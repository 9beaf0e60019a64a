//! A referee for hidden-information wargames played by email or through git.

pub mod game;
pub mod hammer_sickle;
pub mod render;
