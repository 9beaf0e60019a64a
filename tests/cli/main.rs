//! The real binary, run by players who each have a home and a folder of their own.

mod board;
mod commands;
mod crashes;
mod damage;
mod email;
mod folder;
mod frozen;
mod git;
#[cfg(unix)]
mod git_advice;
mod hammer_sickle;
mod harness;
mod home;
mod map;
mod orders;
mod organiser;
mod outputs;
#[cfg(unix)]
mod play;
mod prose;
mod published;
mod replay;
mod scripting;
mod shelf;
mod solo;
mod syncthing;
#[cfg(unix)]
mod walkthroughs;
mod whole_game;
