//! Turning bot cards: for kinds, challenges, answers, reactions, strategy cards and reinforcements.

use super::flow::{Ask, not_now};
use super::pause::Task;
use crate::game::scene::AreaId;
use crate::game::{Applied, Step, Table, Token, ValueSet, ensure, refuse, tell, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::{Shown, Turning};
use crate::titles::bear_trap::pieces::{Card, Face, Kind, Posture, Side};
use crate::titles::bear_trap::ruleset::BotCard;
use crate::titles::bear_trap::state::{Battle, Phase, Stance};

/// Some bot cards, in the order in which they were turned, each with its place in the deck.
struct Turned(Vec<(usize, BotCard)>);

impl Turned {
    fn last(&self) -> Applied<(usize, BotCard)> {
        self.0.last().copied().ok_or_else(not_now)
    }

    /// "bot card 7 (DRAF), then 12 (Armor)".
    fn by_kind(&self) -> String {
        let cards: Vec<_> = self.0.iter().map(|(at, card)| format!("{} ({})", at + 1, card.kind)).collect();
        format!("bot card {}", cards.join(", then "))
    }
}

impl BearTrap {
    pub(super) fn turn_cards(&mut self, step: &mut Step<'_>, ask: &Ask, turning: Turning) -> Applied {
        let side = Side::from(step.actor());
        let opponent = self.automaton(side).ok_or_else(not_now)?;
        let battle = self.battle.clone().filter(|_| *ask == Ask::Task(Task::Fight));
        let phase = battle.as_ref().map(|battle| battle.phase);
        ensure!(
            (turning == Turning::Reaction) == self.must_consider_reacting(side, ask),
            "a reaction is turned for first"
        );
        match (turning, battle) {
            (Turning::Reaction, _) => self.turn_for_reaction(step, side),
            (Turning::Plans, _)
                if opponent.turned.is_none() && matches!(ask, Ask::Task(Task::Choose | Task::Deploy)) =>
            {
                self.turn_for_plans(step, side)
            }
            (Turning::Kinds, _) => {
                let blocks = self.to_settle(step.table, side, ask);
                ensure!(!blocks.is_empty(), "no rule asks what the opponent's blocks are");
                blocks.into_iter().try_for_each(|block| self.settle(step, side, block, None))
            }
            (Turning::Challenge, _) if phase == Some(Phase::Window) => self.turn_for_challenge(step, side),
            (Turning::Answer, Some(battle @ Battle { phase: Phase::Challenged { defector }, .. })) => {
                self.turn_for_answer(step, &battle, defector)
            }
            (Turning::Commit(block, posture), Some(battle))
                if matches!(phase, Some(Phase::Opening | Phase::Exchange)) =>
            {
                self.settle(step, side, block, Some(posture))?;
                let settled = self.block(side, block)?;
                let face =
                    settled.shown(step.table).filter(|face| face.posture == posture).ok_or_else(not_now)?;
                let card = self.commit_cost(&battle, &settled, face)?.iter().next();
                let card = card.map(|card| self.pay(side, card.into())).transpose()?;
                self.commit(step, &battle, block, face, card)
            }
            _ => Err(not_now()),
        }
    }

    /// One of the opponent's blank cards, standing for `card`.
    fn pay(&self, side: Side, card: Card) -> Applied<Shown> {
        let Some(&token) = self.camps[side].hand.first() else { refuse!("the opponent's hand size is 0") };
        Ok((token, card))
    }

    /// Turns up to `most` cards, stopping at the first that `suits`. The cards that lie under blocks are not
    /// in the deck, unless it has no card that suits without them.
    fn turn_until(
        &self,
        step: &mut Step<'_>,
        side: Side,
        most: usize,
        suits: impl Fn(&BotCard) -> bool,
    ) -> Applied<Turned> {
        let out = self.automaton(side).map_or(&[][..], |opponent| &opponent.out);
        let mut deck: Vec<_> = self.rules.bot_decks[side].iter().copied().enumerate().collect();
        if deck.iter().any(|(at, card)| suits(card) && !out.contains(at)) {
            deck.retain(|(at, _)| !out.contains(at));
        }
        let mut turned = Vec::new();
        while turned.len() < most && !deck.is_empty() && !turned.last().is_some_and(|(_, card)| suits(card)) {
            turned.push(deck.remove(step.roll(deck.len())?));
        }
        Ok(Turned(turned))
    }

    fn turn_one(&self, step: &mut Step<'_>, side: Side) -> Applied<(usize, BotCard)> {
        self.turn_until(step, side, 1, |_| true)?.last()
    }

    /// The kinds that a block could turn out to be in this posture.
    pub(crate) fn could_be(&self, table: &Table, token: Token, posture: Posture) -> ValueSet {
        let left = |&kind: &Kind| table.shown(token).is_some() || self.unsettled(table, kind) > 0;
        Kind::all_in(table.possible(token))
            .filter(left)
            .filter(|&kind| self.rules.can_take(kind, posture))
            .collect()
    }

    /// Gives a block a kind, and a face-down block the posture `wanted`, or else the strongest it can have.
    fn settle(&mut self, step: &mut Step<'_>, side: Side, token: Token, wanted: Option<Posture>) -> Applied {
        let block = self.block(side, token).ok();
        ensure!(block.is_some() || wanted.is_none(), "a block must be the opponent's own, and on the map");
        let fortified = !self.could_be(step.table, token, Posture::Fortified).is_empty();
        let posture = match block.map(|block| block.stance) {
            Some(Stance::Open(posture)) => posture,
            Some(Stance::Chosen(chosen)) => {
                let posture =
                    wanted.unwrap_or(if fortified { Posture::Fortified } else { Posture::Mobilized });
                step.settle(chosen, posture).map(|()| posture)?
            }
            None => Posture::Mobilized,
        };
        let kinds = self.could_be(step.table, token, posture);
        ensure!(
            !kinds.is_empty(),
            "the opponent has no block left of a kind that can be {}",
            posture.label()
        );
        if step.table.shown(token).is_none() {
            let turned = self.turn_until(step, side, usize::MAX, |card| kinds.contains(card.kind))?;
            let (at, card) = turned.last()?;
            step.settle(token, card.kind)?;
            self.opponent.iter_mut().for_each(|opponent| opponent.out.push(at));
            let what = || {
                block.map_or("An overrun block".to_owned(), |block| {
                    format!("A block in {}", self.name(block.area))
                })
            };
            tell!(step, "{} is {}, by {}.", what(), Face { kind: card.kind, posture }, turned.by_kind());
        }
        Ok(())
    }

    fn turn_for_plans(&mut self, step: &mut Step<'_>, side: Side) -> Applied {
        let (at, _) = self.turn_one(step, side)?;
        self.opponent.iter_mut().for_each(|opponent| opponent.turned = Some(at));
        let mark = self.automaton(side).and_then(|opponent| self.marked(opponent)).filter(|_| self.turn > 0);
        let mark = mark.map(|card| format!(", which offers {}", self.card_name(card))).unwrap_or_default();
        tell!(step, "The {side} turn bot card {}{mark}.", at + 1);
        Ok(())
    }

    fn turn_for_reaction(&mut self, step: &mut Step<'_>, side: Side) -> Applied {
        let (at, turned) = self.turn_one(step, side)?;
        let answers = |&card: &Card| {
            self.triggers.iter().any(|&trigger| self.reactions(step.table, trigger).any(|c| c == card))
        };
        let card = turned.strategy.filter(answers);
        tell!(
            step,
            "The {side} turn bot card {}, which offers {} reaction.",
            at + 1,
            if card.is_some() { "a" } else { "no" }
        );
        if let Some(card) = card {
            self.opponent.iter_mut().for_each(|opponent| opponent.strategies += 1);
            self.react(step, side, self.pay(side, card)?)?;
        }
        self.triggers.clear();
        Ok(())
    }

    fn turn_for_challenge(&mut self, step: &mut Step<'_>, side: Side) -> Applied {
        let (at, turned) = self.turn_one(step, side)?;
        let card =
            self.rules.cards(side).find(|&card| self.rules.card(card).challenge).filter(|_| turned.challenge);
        tell!(
            step,
            "The {side} turn bot card {}, which bears {} challenge mark.",
            at + 1,
            if card.is_some() { "the" } else { "no" }
        );
        let Some(card) = card else {
            self.set_phase(Phase::Exchange);
            return Ok(());
        };
        self.opponent.iter_mut().for_each(|opponent| opponent.challenges += 1);
        let defector = self.pool_of(step.table, side, ValueSet::only(side.levy())).first().copied();
        self.challenge(step, side, self.pay(side, card)?, defector)
    }

    /// One card is turned for each in the hand. Any whose kind answers to the same card keeps the block loyal.
    fn turn_for_answer(&mut self, step: &mut Step<'_>, battle: &Battle, defector: Option<Token>) -> Applied {
        let (side, answers) = (battle.last_side(), self.answers(battle));
        let answer = |card: &BotCard| (self.rules.kind(card.kind).cards & answers).iter().next();
        let turned =
            self.turn_until(step, side, self.camps[side].hand.len(), |card| answer(card).is_some())?;
        if !turned.0.is_empty() {
            tell!(step, "The {side} seek an answer in {}.", turned.by_kind());
        }
        match turned.0.last().and_then(|(_, card)| answer(card)) {
            Some(card) => self.answer(step, battle, self.pay(side, card.into())?),
            None => self.desert(step, battle, defector),
        }
    }

    /// The free blocks that its level gives the opponent at a resupply.
    pub(super) fn reinforce(&mut self, step: &mut Step<'_>, side: Side) -> Applied {
        let cards = self.automaton(side).map_or(0, |opponent| opponent.level.reinforcements);
        let Some(area) = self.muster_point(side).filter(|_| cards > 0) else { return Ok(()) };
        let turned = self.turn_until(step, side, cards.into(), |_| false)?;
        let mut gained = 0;
        for (_, card) in &turned.0 {
            if let Some(&token) = self.pool_of(step.table, side, ValueSet::only(card.kind)).first() {
                self.take_from_pool(side, token)?;
                self.put(step, side, area, token, Posture::Mobilized);
                gained += 1;
            }
        }
        tell!(
            step,
            "By their level's advantage, they gain {} in {}, by {}.",
            words::count_or_no(gained, "block"),
            self.name(area),
            turned.by_kind()
        );
        Ok(())
    }

    /// The Soviet rear, or the largest Insurgent force.
    pub(crate) fn muster_point(&self, side: Side) -> Option<AreaId> {
        let largest = || self.areas_of(side).into_iter().max_by_key(|&area| self.count(side, area));
        if side == Side::Soviet { self.rear_areas().first().copied() } else { largest() }
    }
}
