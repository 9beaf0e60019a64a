//! What is signed with nobody at hand. How soon it comes must not depend on a hidden value.

use super::{Fault, Game};
use crate::game::{Refusal, Seat, SeatSet, StandingOrderMenu, refuse};

impl Game {
    /// Like [`Game::catch_up`], but it stops at a step that only hidden facts force.
    pub fn observe_formalities(&mut self) -> Result<bool, Fault> {
        let open = |game: &Self, seat| {
            let title = game.engine.state().takes_orders();
            title.is_none_or(|title| title.is_formality(seat, game.known(SeatSet::only(seat))))
        };
        self.take_steps_while(&mut None, open)
    }

    /// The answers that the holder's seat can leave in advance.
    pub fn order_menu(&self, seat: Seat) -> StandingOrderMenu {
        let playing = self.signs_for(seat) && self.outcome().is_none();
        let title = self.engine.state().takes_orders().filter(|_| playing);
        title.map(|title| title.order_menu(seat, self.known(SeatSet::only(seat)))).unwrap_or_default()
    }

    /// One of them in standard notation, from what was typed.
    pub fn spell_order(&self, seat: Seat, text: &str) -> Result<String, Refusal> {
        let Some(title) = self.engine.state().takes_orders() else {
            refuse!("this game takes no orders in advance")
        };
        title.spell_order(seat, self.known(SeatSet::only(seat)), text)
    }

    /// Does one thing, and then only the formalities.
    pub fn obey(&mut self, seat: Seat, text: &str) -> Result<(), Fault> {
        for intent in self.engine.parse(seat, &self.commitments.secrets, text)? {
            self.require_move(seat)?;
            self.perform(seat, &intent, &mut None)?;
        }
        self.observe_formalities().map(drop)
    }
}
