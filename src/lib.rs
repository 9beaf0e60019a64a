//! A referee for hidden-information wargames played by email or through git.

pub mod bear_trap;
pub mod cli;
pub mod crypto;
pub mod game;
pub mod hammer_sickle;
pub mod log;
pub mod post;
pub mod referee;
pub mod render;
pub mod titles;
