//! A game played on plain values, with no cryptography: for rule tests, bots and simulation.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::search::{self, Depth};
use super::{
    Cut, Plan, Position, Refusal, Rng, Seat, Secrets, Setup, Standing, Style, Title, Upshot, Viewpoint,
};

/// A position together with every seat's hidden values.
#[derive(Clone)]
pub struct Playout<T> {
    pub position: Position<T>,
    pub secrets: Secrets,
    pub rng: Rng,
    /// Whether records carry narration.
    pub narrate: bool,
}

impl<T: Title> Playout<T> {
    pub fn start(rules: Arc<T::Rules>, setup: &Setup, seed: u64) -> Result<Self, Refusal> {
        let position = Position::start(rules, setup)?;
        Ok(Self { position, secrets: Secrets::default(), rng: Rng::seed_from_u64(seed), narrate: false })
    }

    /// The seat to act; `None` once the game is over.
    pub fn to_move(&self) -> Option<Seat> {
        match self.position.standing() {
            Standing::Waiting(seat) => Some(seat),
            Standing::Over(_) => None,
        }
    }

    pub fn view(&self, seat: Seat) -> Viewpoint<'_, T> {
        self.position.view(seat, &self.secrets)
    }

    /// What a bot of this style would decide for the seat.
    pub fn decide(&mut self, seat: Seat, style: Style) -> Result<T::Intent, Refusal> {
        decide(self.position.view(seat, &self.secrets), style, &mut self.rng)
    }

    /// Plans, applies and checks an intent. After a refusal the playout must be dropped.
    pub fn act(&mut self, seat: Seat, intent: &T::Intent) -> Result<Upshot, Refusal> {
        let plan = T::plan(self.position.view(seat, &self.secrets), intent, &mut self.rng)?;
        self.apply(seat, &plan)
    }

    /// Applies and checks a plan, honest or not.
    pub fn apply(&mut self, seat: Seat, plan: &Plan<T>) -> Result<Upshot, Refusal> {
        let upshot = self.position.apply(seat, &plan.action, Some(Cut(self.rng.random())), self.narrate)?;
        self.secrets.meet(&self.position.table, &upshot.demands, &plan.secrets, &mut self.rng)?;
        Ok(upshot)
    }
}

/// What a bot of this style decides from a view.
pub fn decide<T: Title>(view: Viewpoint<'_, T>, style: Style, rng: &mut Rng) -> Result<T::Intent, Refusal> {
    match style {
        Style::RANDOM => {
            T::intents(view).choose(rng).cloned().ok_or_else(|| Refusal::new("there is no legal action"))
        }
        Style::SEARCH => Ok(search::choose(view, Depth::Usual, Depth::Usual.nodes(), rng)),
        Style::DEEP => Ok(search::choose(view, Depth::Deep, Depth::Deep.nodes(), rng)),
        _ => Ok(T::bot(view, style, rng)),
    }
}
