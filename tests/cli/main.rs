//! The real binary, run by players who each have a home and a folder of their own.

mod hammer_sickle;
mod harness;

mod commands;
mod crashes;
mod email;
mod git;
mod home;
mod solo;
#[cfg(unix)]
mod walkthroughs;
mod whole_game;
