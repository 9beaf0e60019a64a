//! A game in memory, on plain values.

use std::fmt;

use super::{Choice, Error, Outcome, View};
use crate::app::{PlainGame, Selection};
use crate::game::Version;

/// A game played in memory by the real rules, with no keys, proofs or log: the place to try out a bot.
///
/// Steps that need no decision are taken at once. A bot plays a real game by the same words, through
/// [`Client`](crate::Client), or `fogpost actions --json` and `fogpost do`.
#[derive(Clone)]
pub struct Practice(PlainGame);

/// The choices that begin a [`Practice`].
#[derive(Clone, Debug)]
#[must_use]
pub struct PracticeBuilder {
    title: String,
    scenario: Option<String>,
    ruleset: Option<String>,
    version: u32,
    seed: u64,
}

/// What is asked of the seat to move, and all that it may know.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// The seat to move.
    pub seat: String,
    /// The question, in words.
    pub question: String,
    /// What it may do; never empty. [`Practice::play`] accepts each.
    pub actions: Vec<String>,
    /// False past 100,000 actions, when `actions` is a sample. Any other can still be played.
    pub actions_complete: bool,
    /// The position as it sees it.
    pub view: View,
    /// The same actions, with what a player would point at to choose each.
    pub choices: Vec<Choice>,
}

impl PracticeBuilder {
    /// The scenario, if not the ruleset's first.
    pub fn scenario(self, name: &str) -> Self {
        Self { scenario: Some(name.to_owned()), ..self }
    }

    /// An edited ruleset, as `fogpost rules --export` writes it.
    pub fn ruleset(self, yaml: &str) -> Self {
        Self { ruleset: Some(yaml.to_owned()), ..self }
    }

    /// The version of the rules, 1 or 2; the latest unless given. A game of format 2 is played under version 2.
    pub fn rules_version(self, version: u32) -> Self {
        Self { version, ..self }
    }

    /// Steers the shuffles and the built-in bot; 0 unless given. One seed gives one game within a release.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the game up, as far as its first decision.
    ///
    /// # Errors
    ///
    /// If the title, scenario or version is unknown, or the ruleset is at fault.
    pub fn start(self) -> Result<Practice, Error> {
        let (scenario, rules) = (self.scenario.as_deref(), self.ruleset.as_deref());
        let version = Version::chosen(self.version)?;
        PlainGame::start(Selection { title: Some(&self.title), scenario, rules }, version, self.seed)
            .map(Practice)
    }
}

impl Practice {
    /// Begins to set up a game of `bear-trap` or `hammer-and-sickle`.
    pub fn builder(title: &str) -> PracticeBuilder {
        PracticeBuilder {
            title: title.to_owned(),
            scenario: None,
            ruleset: None,
            version: Version::LATEST.number(),
            seed: 0,
        }
    }

    /// The next decision; `None` once the game is over.
    pub fn decision(&self) -> Option<Decision> {
        let (seat, seat_view) = self.0.seat_view()?;
        Some(Decision {
            seat: self.0.about.seat(seat).id.to_owned(),
            choices: Choice::all_in(&seat_view),
            view: View::of(&seat_view),
            question: seat_view.prompt?.question,
            actions_complete: seat_view.choices_complete,
            actions: seat_view.choices.into_iter().map(|choice| choice.notation).collect(),
        })
    }

    /// Takes an action for the seat to move, typed as for `fogpost do`, and returns the narration.
    ///
    /// # Errors
    ///
    /// If the action is not allowed, in which case nothing changes.
    pub fn play(&mut self, action: &str) -> Result<Vec<String>, Error> {
        self.0.act(action)
    }

    /// Lets the built-in bot make the next decision, and returns the narration.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn play_bot(&mut self) -> Result<Vec<String>, Error> {
        self.0.auto()
    }

    /// How the game ended; `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.0.ended().map(Outcome::of)
    }
}

impl fmt::Debug for Practice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Practice")
            .field("title", &self.0.about.id)
            .field("turn", &self.0.turn())
            .finish_non_exhaustive()
    }
}
