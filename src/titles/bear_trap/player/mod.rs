//! One seat's side of the table: what it may do, how that is typed, and which tokens do it.

mod breadth;
mod effects;
mod group;
mod intent;
mod listing;
mod notation;
mod parse;
mod phrase;
mod plan;
mod prompt;
mod routes;
mod standing_orders;

pub(super) use breadth::Breadth;
use breadth::Listing;
pub(super) use effects::CAPTIONS;
pub use group::Group;
pub use intent::{Intent, Move};
pub(super) use listing::{END, each};
pub(super) use routes::Routes;

use super::BearTrap;
use super::pieces::{Card, Face, Kind, Posture, Side};
use super::rules::Ask;
use super::ruleset::{Map, Rules};
use super::state::{Block, Camp, March, Stance};
use crate::game::scene::AreaId;
use crate::game::{Known, Seat, Table, Token, Viewpoint};

/// The game as one side sees it.
#[derive(Clone, Copy)]
pub struct Player<'a> {
    pub game: &'a BearTrap,
    pub side: Side,
    pub known: Known<'a>,
}

impl<'a> From<Viewpoint<'a, BearTrap>> for Player<'a> {
    fn from(view: Viewpoint<'a, BearTrap>) -> Self {
        view.state.player(view.seat, view.known)
    }
}

impl BearTrap {
    pub(super) fn player<'a>(&'a self, seat: Seat, known: Known<'a>) -> Player<'a> {
        Player { game: self, side: seat.into(), known }
    }
}

impl Block {
    pub fn posture(&self, known: Known<'_>) -> Option<Posture> {
        match self.stance {
            Stance::Open(posture) => Some(posture),
            Stance::Chosen(token) => Posture::of(known.value(token)?),
        }
    }

    /// Its kind and posture, if the onlooker knows both.
    pub fn face(&self, known: Known<'_>) -> Option<Face> {
        Some(Face { kind: Kind::of(known.value(self.token)?)?, posture: self.posture(known)? })
    }
}

impl<'a> Player<'a> {
    pub fn rules(self) -> &'a Rules {
        &self.game.rules
    }

    pub fn map(self) -> &'a Map {
        &self.game.rules.map
    }

    pub fn table(self) -> &'a Table {
        self.known.table
    }

    pub fn camp(self) -> &'a Camp {
        &self.game.camps[self.side]
    }

    pub fn ask(self) -> Ask {
        self.game.ask(self.table(), self.side)
    }

    pub fn kind(self, token: Token) -> Option<Kind> {
        Kind::of(self.known.value(token)?)
    }

    /// The cards of one of its own piles, in order.
    pub fn cards(self, pile: &[Token]) -> Vec<Card> {
        let mut cards: Vec<_> =
            pile.iter().filter_map(|&token| self.known.value(token)).map(Card::from).collect();
        cards.sort_unstable();
        cards
    }

    pub fn hand(self) -> Vec<Card> {
        self.cards(&self.camp().hand)
    }

    /// Each sort of card in hand, once.
    pub fn sorts_in_hand(self) -> Vec<Card> {
        let mut cards = self.hand();
        cards.dedup();
        cards
    }

    pub fn holds_challenge(self) -> bool {
        self.hand().into_iter().any(|card| self.rules().card(card).challenge)
    }

    pub fn spare(self, kind: Kind) -> usize {
        self.camp().pool.iter().filter(|&&token| self.kind(token) == Some(kind)).count()
    }

    /// Whether its pool may, for all that is public, have a block of this kind.
    pub fn could_spare(self, kind: Kind) -> bool {
        self.camp().pool.iter().any(|&token| self.table().possible(token).contains(kind))
    }

    /// Its blocks in an area that pass the test.
    pub fn group(self, area: AreaId, test: impl Fn(&Block) -> bool) -> Group {
        self.game.blocks_in(self.side, area).filter(|b| test(b)).filter_map(|b| b.face(self.known)).collect()
    }

    pub fn all_in(self, area: AreaId) -> Group {
        self.group(area, |_| true)
    }

    /// Its blocks in an area that may still move or change posture.
    pub fn ready(self, area: AreaId) -> Group {
        self.group(area, Block::is_ready)
    }

    /// The move of a group that has just overrun, with the group and where it stands.
    pub fn rolling(self) -> Option<(&'a March, Group, AreaId)> {
        let march = self.game.orders.as_ref()?.rolling.as_ref()?;
        let area = *march.path.last()?;
        Some((march, self.group(area, |block| march.blocks.contains(&block.token)), area))
    }
}
