//! Handling cards: showing, discarding, drawing, and what a hand may publicly hold.

use super::pause::Task;
use super::reshuffle::Reshuffle;
use crate::game::{Applied, Step, Table, Token, Value, ensure, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::Shown;
use crate::titles::bear_trap::pieces::{Card, Side};
use crate::titles::bear_trap::ruleset::Rules;
use crate::titles::bear_trap::state::Draw;

impl BearTrap {
    /// Shows a card, which stays in the hand.
    pub(super) fn show_card(&self, step: &mut Step<'_>, side: Side, (token, card): Shown) -> Applied {
        ensure!(self.camps[side].hand.contains(&token), "a card must come from the player's own hand");
        // A solitaire opponent's blank card stands for whatever its bot cards allow.
        if self.automaton(side).is_some() { Ok(()) } else { step.reveal(token, card) }
    }

    pub(super) fn discard(&mut self, step: &mut Step<'_>, side: Side, cards: &[Shown]) -> Applied {
        for &shown in cards {
            self.show_card(step, side, shown)?;
            self.camps[side].hand.retain(|&held| held != shown.0);
            self.camps[side].discards.push(shown.0);
        }
        Ok(())
    }

    /// Plays a card to the table, where it stays until the battle ends.
    pub(super) fn play_in_battle(&mut self, step: &mut Step<'_>, side: Side, shown: Shown) -> Applied {
        self.show_card(step, side, shown)?;
        self.camps[side].hand.retain(|&held| held != shown.0);
        self.camps[side].played.push(shown.0);
        Ok(())
    }

    /// Draws cards. They arrive with the other side's next cut, unless they are the whole deck, where there
    /// is nothing to pick. Drawing past the deck's end puts a reshuffle next on the agenda.
    pub(super) fn request_cards(&mut self, step: &mut Step<'_>, side: Side, count: usize) {
        let at_once = self.automaton(side).is_some();
        let left = self.camps[side].deck_size();
        let exhausts = count >= left && count > 0;
        if exhausts {
            self.confide_cards(step, side, &self.camps[side].deck, "draw the last of their deck:");
        }
        let camp = &mut self.camps[side];
        if exhausts {
            camp.draws.retain(|draw| !matches!(draw, Draw::Cards(_)));
            camp.hand.append(&mut camp.deck);
            self.next((count > left).then_some(Task::Reshuffle(Reshuffle { side, draw: count - left })));
        } else if at_once {
            camp.hand.extend(camp.deck.drain(..count));
        } else if count > 0 {
            camp.draws.push(Draw::Cards(count));
        }
    }

    /// How many copies of a card are neither in the discards nor on the table.
    pub(crate) fn unseen(&self, table: &Table, card: Card) -> usize {
        let rules = self.rules.card(card);
        let copies = self.face_up(table, rules.side).filter(|&other| other == card).count();
        rules.count.saturating_sub(copies)
    }

    /// How many of the strategy cards that the side has added are in its hand or deck.
    pub(crate) fn strategy_unseen(&self, table: &Table, side: Side) -> usize {
        let face_up = self.face_up(table, side).filter(|&card| self.rules.strategy(card).is_some()).count();
        self.camps[side].strategy_added.saturating_sub(face_up)
    }

    /// Whether public facts leave it possible that the card is in its owner's hand.
    pub(crate) fn may_hold(&self, table: &Table, card: Card) -> bool {
        let side = self.rules.card(card).side;
        if let Some(opponent) = self.automaton(side) {
            return self.may_produce(opponent, card);
        }
        let camp = &self.camps[side];
        let mut candidates = camp.hand.iter().chain(camp.deck.first().filter(|_| camp.awaited() > 0));
        candidates.any(|&token| table.possible(token).contains(card))
            && self.unseen(table, card) > 0
            && (self.rules.strategy(card).is_none() || self.strategy_unseen(table, side) > 0)
    }

    pub(crate) fn face_up(&self, table: &Table, side: Side) -> impl Iterator<Item = Card> {
        let camp = &self.camps[side];
        camp.discards.iter().chain(&camp.played).filter_map(|&token| table.shown(token)).map(Card::from)
    }

    /// Adds what the side does with some cards to the hidden story.
    pub(super) fn confide_cards(&self, step: &mut Step<'_>, side: Side, cards: &[Token], verb: &'static str) {
        step.confide(cards, || {
            let rules = self.rules.clone();
            move |cards: &[Value]| {
                format!("The {side} {verb} {}.", rules.card_list(cards.iter().map(|&card| card.into())))
            }
        });
    }

    /// "2 DRAF and KhAD".
    pub(super) fn card_list(&self, side: Side, cards: &[Shown]) -> String {
        if self.automaton(side).is_some() {
            return words::count_or_no(cards.len(), "card");
        }
        self.rules.card_list(cards.iter().map(|&(_, card)| card))
    }
}

impl Rules {
    fn card_list(&self, cards: impl Iterator<Item = Card>) -> String {
        let mut cards: Vec<_> = cards.collect();
        cards.sort_unstable();
        words::list(words::tally(cards.into_iter().map(|card| &self.card(card).name)), "and")
    }
}
