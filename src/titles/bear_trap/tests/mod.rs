//! Rule tests on plain values, typed as a player would type them: a file for each chapter of the rulebook.

mod aftermath;
mod battle;
mod crowds;
mod foresight;
pub(super) mod harness;
mod memory;
mod movement;
mod notation;
mod playthroughs;
mod post;
mod reshuffle;
mod resupply;
mod rulebook;
mod rulesets;
mod setup;
mod sources;
mod strategy;
mod turn;
mod unlisted;
mod version_1;
mod whole_games;
