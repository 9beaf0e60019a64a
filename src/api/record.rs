//! Checking a log from nothing.

use super::{Error, Outcome, View};
use crate::app::{self, GameRecord, UncheckedLog};

/// The public record of a game whose log has been verified.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The hash of the first entry, in hexadecimal.
    pub id: String,
    /// `bear-trap` or `hammer-and-sickle`.
    pub title: String,
    /// How many entries the log has.
    pub entries: usize,
    /// Where its ruleset differs from this release's standard one, a line each.
    pub ruleset_differences: Vec<String>,
    /// The narration, a sentence a line, without table talk.
    pub story: Vec<String>,
    /// The position after the last entry.
    pub view: View,
    /// The seats that must sign before the game can go on.
    pub waiting_for: Vec<String>,
    /// `None` while the game goes on.
    pub outcome: Option<Outcome>,
}

/// What an audit found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Verdict {
    /// Every proof holds, every key is published, and the opened values tell the same story.
    Clean,
    /// Every proof holds, but these seats have not published their keys.
    Unaudited(Vec<String>),
    /// A validly signed entry breaks the rules.
    Cheated(Error),
}

/// Checks every signature, rule and proof of a log, given as the bytes of its file. It needs no key.
///
/// # Errors
///
/// If the log is damaged, forked or breaks the rules; [`Error::kind`] says which.
pub fn verify(log: &[u8]) -> Result<Record, Error> {
    let GameRecord { summary, ruleset_differences, story, seat_view, .. } =
        UncheckedLog::read(log)?.verify()?;
    Ok(Record {
        id: summary.game.to_string(),
        title: summary.title,
        entries: summary.entries,
        ruleset_differences,
        story: story.into_iter().flat_map(|passage| passage.lines).collect(),
        view: View::of(&seat_view),
        waiting_for: summary.waiting_for,
        outcome: summary.result.map(Outcome::of),
    })
}

/// Verifies a log, then opens it with the keys published in it and replays it on plain values.
///
/// # Errors
///
/// If the log cannot be judged. A cheat is a [`Verdict`], not an error.
pub fn audit(log: &[u8]) -> Result<Verdict, Error> {
    Ok(match UncheckedLog::read(log)?.audit()?.verdict {
        app::Verdict::Clean => Verdict::Clean,
        app::Verdict::Unaudited { missing } => Verdict::Unaudited(missing),
        app::Verdict::Cheated { error, .. } => Verdict::Cheated(error),
    })
}
