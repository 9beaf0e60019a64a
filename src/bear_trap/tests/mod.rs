//! Rule tests on plain values, typed as a player would type them: a file for each chapter of the rulebook.

pub(super) mod harness;
mod sketch;
mod sources;
mod whole_games;
