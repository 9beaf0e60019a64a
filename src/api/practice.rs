//! A game in memory, on plain values.

use std::fmt;

use rand::{RngExt, SeedableRng};

use super::{Error, Outcome, View};
use crate::game::{About, Cut, Refusal, Rng, Seat, SeatSet, Secrets, Setup, Standing};
use crate::referee::{Engine, Intent};
use crate::titles;

/// A game played in memory by the real rules, with no keys, proofs or log: the place to try out a bot.
///
/// Steps that need no decision are taken at once. A bot plays a real game by the same words, through
/// `fogpost actions --json` and `fogpost do`.
#[derive(Clone)]
pub struct Practice {
    about: &'static About,
    engine: Box<dyn Engine>,
    secrets: Secrets,
    rng: Rng,
}

/// The choices that begin a [`Practice`].
#[derive(Clone, Debug)]
#[must_use]
pub struct PracticeBuilder {
    title: String,
    scenario: Option<String>,
    ruleset: Option<String>,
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
    /// The position as it sees it.
    pub view: View,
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

    /// Steers the shuffles and the built-in bot; 0 unless given. One seed gives one game within a release.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the game up, as far as its first decision.
    ///
    /// # Errors
    ///
    /// If the title or scenario is unknown, or the ruleset is at fault.
    pub fn start(self) -> Result<Practice, Error> {
        let title = titles::named(Some(&self.title)).map_err(Error::of)?;
        let ruleset = title.ruleset(self.ruleset.as_deref()).map_err(Error::of)?;
        let scenario = title.scenario(&ruleset, self.scenario.as_deref()).map_err(Error::of)?;
        let setup = Setup { scenario, host: Seat(0), solo: None };
        let engine = title.start(&ruleset, &setup).map_err(Error::of)?;
        let mut game = Practice {
            about: title.about(),
            engine,
            secrets: Secrets::default(),
            rng: Rng::seed_from_u64(self.seed),
        };
        game.take(|_, _| Ok(Vec::new()))?;
        Ok(game)
    }
}

impl Practice {
    /// Begins to set up a game of `bear-trap` or `hammer-and-sickle`.
    pub fn builder(title: &str) -> PracticeBuilder {
        PracticeBuilder { title: title.to_owned(), scenario: None, ruleset: None, seed: 0 }
    }

    /// The next decision; `None` once the game is over.
    pub fn decision(&self) -> Option<Decision> {
        let seat = self.to_move()?;
        Some(Decision {
            seat: self.about.seat(seat).id.to_owned(),
            question: self.engine.prompt(seat, &self.secrets).question,
            actions: self
                .engine
                .choices(seat, &self.secrets)
                .into_iter()
                .map(|choice| choice.notation)
                .collect(),
            view: View::of(self.about, self.engine.scene(SeatSet::only(seat), &self.secrets)),
        })
    }

    /// Takes an action for the seat to move, typed as for `fogpost do`, and returns the narration.
    ///
    /// # Errors
    ///
    /// If the action is not allowed, in which case nothing changes.
    pub fn play(&mut self, action: &str) -> Result<Vec<String>, Error> {
        self.take(|game, seat| game.engine.parse(seat, &game.secrets, action))
    }

    /// Lets the built-in bot make the next decision, and returns the narration.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn play_bot(&mut self) -> Result<Vec<String>, Error> {
        self.take(|game, seat| {
            Ok(vec![game.engine.decide(seat, &game.secrets, game.about.styles[0], &mut game.rng)?])
        })
    }

    /// How the game ended; `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.engine.standing() {
            Standing::Over(outcome) => Some(Outcome::of(self.about, outcome)),
            Standing::Waiting(_) => None,
        }
    }

    fn to_move(&self) -> Option<Seat> {
        if let Standing::Waiting(seat) = self.engine.standing() { Some(seat) } else { None }
    }

    /// Performs the chosen intents and the forced steps after them: all, or none.
    fn take(
        &mut self,
        choose: impl FnOnce(&mut Self, Seat) -> Result<Vec<Intent>, Refusal>,
    ) -> Result<Vec<String>, Error> {
        let (mut game, mut story) = (self.clone(), Vec::new());
        let seat = game.to_move().ok_or_else(|| Error::of(Refusal::new("the game is over")))?;
        for intent in choose(&mut game, seat).map_err(Error::of)? {
            story.extend(game.perform(seat, &intent).map_err(Error::of)?);
        }
        while let Some((seat, intent)) =
            game.to_move().and_then(|seat| Some((seat, game.engine.forced(seat, &game.secrets)?)))
        {
            story.extend(game.perform(seat, &intent).map_err(Error::of)?);
        }
        *self = game;
        Ok(story)
    }

    fn perform(&mut self, seat: Seat, intent: &Intent) -> Result<Vec<String>, Refusal> {
        let draft = self.engine.plan(seat, &self.secrets, intent, &mut self.rng)?;
        let record = self.engine.apply(seat, &draft.action, Some(Cut(self.rng.random())))?;
        self.secrets.meet(self.engine.table(), &record.demands, &draft.secrets, &mut self.rng)?;
        Ok(record.lines)
    }
}

impl fmt::Debug for Practice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Practice")
            .field("title", &self.about.id)
            .field("turn", &self.engine.turn())
            .finish_non_exhaustive()
    }
}
