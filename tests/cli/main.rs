//! The real binary, run by players who each have a home and a folder of their own.

mod board;
mod commands;
mod crashes;
mod crowd;
mod damage;
mod email;
mod folder;
mod frozen;
mod game_list;
mod git;
#[cfg(unix)]
mod git_advice;
mod hammer_sickle;
mod harness;
mod home;
mod input;
mod league;
mod learn;
mod mail;
mod map;
mod orders;
mod organiser;
mod others_files;
mod outputs;
#[cfg(unix)]
mod play;
mod prose;
mod published;
mod record;
mod relay;
mod replay;
mod routes;
mod scripting;
mod seats;
mod secrets;
mod solo;
mod syncthing;
mod waiting;
#[cfg(unix)]
mod walkthroughs;
mod whole_game;
