//! Checking a log from nothing.

use super::{Error, Outcome, View};
use crate::game::SeatSet;
use crate::log::Log;
use crate::post::files;
use crate::referee::{self, Audit, Game, Keys};
use crate::titles::TITLES;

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
    let game = Game::open(TITLES, read(log)?, Keys::None, 0).map_err(Error::of)?;
    let about = game.about();
    Ok(Record {
        id: game.log().id().to_string(),
        title: about.id.to_owned(),
        entries: game.log().entries(),
        ruleset_differences: game.ruleset_differences().map_err(Error::of)?,
        story: game.story().flat_map(|passage| passage.lines.clone()).collect(),
        view: View::of(about, game.scene(SeatSet::NONE)),
        waiting_for: game.waiting_for().into_iter().map(|seat| about.seat(seat).id.to_owned()).collect(),
        outcome: game.outcome().map(|outcome| Outcome::of(about, outcome)),
    })
}

/// Verifies a log, then opens it with the keys published in it and replays it on plain values.
///
/// # Errors
///
/// If the log cannot be judged. A cheat is a [`Verdict`], not an error.
pub fn audit(log: &[u8]) -> Result<Verdict, Error> {
    let Audit { verdict, game } = Audit::of(TITLES, read(log)?).map_err(Error::of)?;
    Ok(match verdict {
        referee::Finding::Clean => Verdict::Clean,
        referee::Finding::Cheated(fault) => Verdict::Cheated(Error::of(fault)),
        referee::Finding::Unaudited { missing } => {
            let ids = game.iter().flat_map(|game| missing.iter().map(|&seat| game.seat_id(seat).to_string()));
            Verdict::Unaudited(ids.collect())
        }
    })
}

fn read(log: &[u8]) -> Result<Log, Error> {
    Log::parse(&files::text(log)).map_err(Error::of)
}
