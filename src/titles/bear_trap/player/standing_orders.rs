//! What a side's program may do with nobody at hand: formalities, and answers left in advance.

use super::phrase::Phrase;
use super::{Intent, Player};
use crate::game::{Known, Refusal, Seat, StandingOrderMenu, TakesOrders, ensure, refuse, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::Plain;
use crate::titles::bear_trap::rules::Ask;
use crate::titles::bear_trap::state::{Phase, Task};

const PASS: Intent = Intent::Plain(Plain::Pass);
const ASSENT: &str = "Each enemy commitment is allowed, with no challenge.";
const ROUTINE: &[&str] =
    &["commit", "pass", "allow", "waive", "artillery", "cap", "deal", "mix", "wait", "remove", "show"];

impl TakesOrders for BearTrap {
    fn is_formality(&self, seat: Seat, known: Known<'_>) -> bool {
        self.automaton(seat.into()).is_some() || self.player(seat, known).is_formality()
    }

    fn order_menu(&self, seat: Seat, known: Known<'_>) -> StandingOrderMenu {
        let player = self.player(seat, known);
        let answers = player.possible_orders().iter().map(|intent| player.notation(intent)).collect();
        StandingOrderMenu { answers, assent: Some((Plain::Allow.word(), ASSENT)), routine: ROUTINE }
    }

    fn spell_order(&self, seat: Seat, known: Known<'_>, text: &str) -> Result<String, Refusal> {
        let player = self.player(seat, known);
        player.parse_order(text).map(|intent| player.notation(&intent))
    }
}

impl Player<'_> {
    /// Of a step that [`Self::forced`] gives: whether public facts alone leave one answer.
    fn is_formality(self) -> bool {
        let Ask::Task(task) = self.ask() else { return true };
        let (alone, battle) = (|area| self.game.count(self.side, area) <= 1, self.game.battle.as_ref());
        match task {
            Task::Fight => !battle.is_some_and(|battle| matches!(battle.phase, Phase::Challenged { .. })),
            Task::Casualties { .. } => battle.is_none_or(|battle| alone(battle.area)),
            Task::Struck { area, .. } => alone(area),
            Task::Rotate(_) | Task::Capture(_) => false,
            // Each has one answer, whatever it shows.
            Task::Muster { .. } | Task::Screen { .. } | Task::Show { .. } | Task::Vouch(_) => true,
            // Each is forced by public counts and places, if at all.
            Task::Shuffle { .. } | Task::Choose | Task::Activate | Task::Purchase(_) => true,
            Task::Effect { .. } | Task::Retreat(_) => true,
            Task::Deploy | Task::Mulligan(_) | Task::Battles | Task::Redraw { .. } => false,
            Task::NextTurn | Task::Reshuffle { .. } | Task::Deal(_) => false,
        }
    }

    fn possible_orders(self) -> Vec<Intent> {
        let going =
            self.game.battle.as_ref().filter(|it| !matches!(it.phase, Phase::Lost(_) | Phase::Abandoned));
        let Some(battle) = going else { return Vec::new() };
        let mut orders = Vec::new();
        for (area, block, cards) in self.commitments(battle) {
            let payments = self.sorts_in_hand().into_iter().filter(|&card| cards.contains(card)).map(Some);
            let payments = payments.chain(cards.is_empty().then_some(None));
            orders.extend(payments.map(|card| Intent::Commit { area, block, card }));
        }
        orders.push(PASS);
        orders
    }

    fn parse_order(self, text: &str) -> Result<Intent, Refusal> {
        let words = self.words(text)?;
        let Some((verb, rest)) = words.split_first() else { refuse!("no answer was given") };
        let mut phrase = Phrase::new(rest);
        let verb = words::choose("answer", verb, ["commit", "pass"].map(|verb| (verb, verb)))?;
        let intent = if verb == "pass" { PASS } else { self.read_commit(&mut phrase)? };
        phrase.finish(verb)?;
        ensure!(
            self.possible_orders().contains(&intent),
            "you cannot `{}` in this battle",
            self.notation(&intent)
        );
        Ok(intent)
    }
}
