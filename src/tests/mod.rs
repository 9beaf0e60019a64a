//! Tests that need a real title and real proofs together.

mod absence;
mod bear_trap;
mod both_checkers;
mod crossings;
pub mod gallery;
mod hammer_sickle;
mod hand_overs;
mod homes;
mod leaving;
mod mended;
mod questions;
mod readers;
mod remarks;
mod rulesets;
mod script;
mod side_doors;
mod studies;
mod take_backs;
