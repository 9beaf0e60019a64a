//! What a side's program may do with nobody at hand: formalities, and answers left in advance.

use super::phrase::Phrase;
use super::{Intent, Player};
use crate::game::{Challenge, Known, Refusal, Seat, StandingOrderMenu, TakesOrders, ensure, refuse, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::Plain;
use crate::titles::bear_trap::rules::{Ask, Unasked};
use crate::titles::bear_trap::state::Phase;

const PASS: Intent = Intent::Plain(Plain::Pass);
const ASSENT: &str = "Each enemy commitment is allowed, with no challenge.";
const CHALLENGE: Challenge = Challenge { verb: "challenge", replies: &["answer", "concede"], pass: "pass" };
const ROUTINE: &[&str] =
    &["commit", "pass", "allow", "waive", "artillery", "cap", "deal", "mix", "wait", "remove", "show"];

impl TakesOrders for BearTrap {
    fn is_formality(&self, seat: Seat, known: Known<'_>) -> bool {
        self.automaton(seat.into()).is_some() || self.player(seat, known).is_formality()
    }

    fn order_menu(&self, seat: Seat, known: Known<'_>) -> StandingOrderMenu {
        let player = self.player(seat, known);
        let answers = player.possible_orders().iter().map(|intent| player.notation(intent)).collect();
        StandingOrderMenu {
            answers,
            assent: Some((Plain::Allow.word(), ASSENT)),
            routine: ROUTINE,
            challenge: Some(CHALLENGE),
        }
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
        matches!(task.pause().unasked(self), Unasked::Formality | Unasked::Step(_))
    }

    fn possible_orders(self) -> Vec<Intent> {
        let going =
            self.game.battle.as_ref().filter(|it| !matches!(it.phase, Phase::Lost(_) | Phase::Abandoned));
        going.map_or_else(Vec::new, |battle| [self.commits(battle), vec![PASS]].concat())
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
