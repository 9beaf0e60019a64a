//! Getting logs in and out: files, the player's home, email and git.
//!
//! Nothing here knows the rules of any game. What it hands over is well signed and well linked at best, and
//! what it is given to store must already have passed the referee.

pub mod armour;
pub mod backup;
pub mod carrier;
mod error;
pub mod files;
pub mod folder;
pub mod git;
mod home;
pub mod mail;
pub mod merge;
mod mime;
mod parcel;
mod pasted;
mod record;
mod saved;
#[cfg(test)]
mod tests;

pub use error::PostError;
pub use home::{Home, Lock};
pub use parcel::{Delivery, Parcel};
pub use record::Record;
