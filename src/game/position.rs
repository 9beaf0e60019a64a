//! A game's public position, and what a seat may see of it.

use std::sync::Arc;

use rand::seq::IteratorRandom;

use super::{Cut, Refusal, Rng, Seat, SeatSet, Secrets, Setup, Standing, Step, Table, Title, Upshot};
use super::{Token, Value, refuse};

/// Everything public about a game at one moment. Hidden values appear only as tokens.
#[derive(Clone)]
pub struct Position<T> {
    pub state: T,
    pub table: Table,
}

impl<T: Title> Position<T> {
    pub fn start(rules: Arc<T::Rules>, setup: &Setup) -> Result<Self, Refusal> {
        let mut table = Table::new(setup.solo.as_ref().map(|solo| solo.opponent));
        Ok(Self { state: T::start(rules, setup, &mut table)?, table })
    }

    pub fn standing(&self) -> Standing {
        self.state.standing(&self.table)
    }

    /// Applies a public action. The returned demands have yet to be judged.
    ///
    /// After a refusal the position is half changed and must be dropped; apply to a clone to try an action.
    pub fn apply(
        &mut self,
        seat: Seat,
        action: &T::Action,
        cut: Option<Cut>,
        narrate: bool,
    ) -> Result<Upshot, Refusal> {
        match self.standing() {
            Standing::Waiting(due) if due == seat => {}
            Standing::Waiting(due) => refuse!("out of turn: the move is with {}", T::ABOUT.seat(due).id),
            Standing::Over(_) => refuse!("the game is over"),
        }
        let mut step = Step::new(&mut self.table, seat, cut, narrate);
        self.state.apply(action, &mut step)?;
        Ok(step.finish())
    }

    /// Goes on without a seat that resigned, given the verified values of its [sealed](super::PublicState::sealed) tokens.
    pub fn retire(&mut self, seat: Seat, opened: &[(Token, Value)]) -> Result<Upshot, Refusal> {
        let mut step = Step::new(&mut self.table, seat, None, true);
        for &(token, value) in opened {
            step.reveal(token, value)?;
        }
        self.state.retire(&mut step)?;
        Ok(step.finish())
    }

    /// The public facts, plus the hidden values of `seats`.
    pub fn known<'a>(&'a self, seats: SeatSet, secrets: &'a Secrets) -> Known<'a> {
        Known::new(&self.table, seats, secrets)
    }

    pub fn view<'a>(&'a self, seat: Seat, secrets: &'a Secrets) -> Viewpoint<'a, T> {
        Viewpoint { state: &self.state, seat, known: self.known(SeatSet::only(seat), secrets) }
    }
}

/// What an onlooker knows of the tokens: the public facts, plus the values of some seats.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    pub table: &'a Table,
    seats: SeatSet,
    secrets: &'a Secrets,
}

impl<'a> Known<'a> {
    pub fn new(table: &'a Table, seats: SeatSet, secrets: &'a Secrets) -> Self {
        Self { table, seats, secrets }
    }

    /// Whether this onlooker sees the seat's hidden values.
    pub fn sees(&self, seat: Seat) -> bool {
        self.seats.contains(seat)
    }

    pub fn value(&self, token: Token) -> Option<Value> {
        if self.sees(self.table.owner(token)?) {
            self.secrets.value(self.table, token)
        } else {
            self.table.shown(token)
        }
    }

    /// One of the tokens that hold `value`, chosen uniformly so that the choice tells nothing.
    pub fn pick(
        &self,
        tokens: impl IntoIterator<Item = Token>,
        value: impl Into<Value>,
        rng: &mut Rng,
    ) -> Option<Token> {
        let value = Some(value.into());
        tokens.into_iter().filter(|&token| self.value(token) == value).choose(rng)
    }
}

/// All that one seat may know. Bots, notation and planning get nothing else.
pub struct Viewpoint<'a, T> {
    pub state: &'a T,
    pub seat: Seat,
    pub known: Known<'a>,
}

impl<T> Clone for Viewpoint<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Viewpoint<'_, T> {}
