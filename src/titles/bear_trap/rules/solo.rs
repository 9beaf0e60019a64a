//! Where the rules differ for a solitaire opponent.
//!
//! It plays by the two-player rules, with blank cards and with blocks whose kind is undetermined. It may only do
//! what is legal whatever its blocks turn out to be; where a rule must know, bot cards settle them first.
//! Its choices are logged as actions, so no flowchart is ever consulted to check a log.

use super::flow::{Ask, not_now};
use super::pause::Task;
use crate::game::scene::AreaId;
use crate::game::{Applied, Refusal, Solo, Step, Table, Token, ValueSet, ensure, refuse, tell, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::{Action, Plain};
use crate::titles::bear_trap::pieces::{Card, Kind, Posture, Side};
use crate::titles::bear_trap::ruleset::Rules;
use crate::titles::bear_trap::state::{Draw, Opponent, Phase, Stance};

impl Opponent {
    pub(super) fn new(rules: &Rules, solo: &Solo) -> Applied<Self> {
        let Some(spec) = &rules.spec.solo else {
            refuse!("this ruleset has no `solo` part, so it is for two players")
        };
        let Some((_, level)) = spec.levels.iter().find(|(id, _)| id.as_str() == solo.level) else {
            let refusal = Refusal::new(format!("the ruleset has no level called {:?}", solo.level));
            return Err(refusal.hint(format!("Choose from {}.", words::list(spec.levels.keys(), "or"))));
        };
        let side = Side::from(solo.opponent);
        Ok(Self {
            side,
            level: level[side].clone(),
            out: Vec::new(),
            turned: None,
            challenges: 0,
            strategies: 0,
        })
    }

    /// What a face-down block may be when it helps from next door, or fights without a card.
    pub fn support(&self) -> Posture {
        self.side.pick(Posture::FireSupport, Posture::Ambush)
    }

    /// A kind that can take neither face-down posture counts as Mobilized.
    fn face_down(&self) -> ValueSet {
        [Posture::Fortified, self.support(), Posture::Mobilized].into_iter().collect()
    }
}

impl BearTrap {
    /// The solitaire opponent, if it plays this side.
    pub(crate) fn automaton(&self, side: Side) -> Option<&Opponent> {
        self.opponent.as_ref().filter(|opponent| opponent.side == side)
    }

    /// How many more blocks of a kind could turn up: those out of the pool, less those already settled.
    pub(crate) fn unsettled(&self, table: &Table, kind: Kind) -> usize {
        let settled =
            self.all_blocks(kind.side()).filter(|&token| table.shown(token) == Some(kind.into())).count();
        self.rules.kind(kind).blocks.saturating_sub(settled)
    }

    /// Whether the opponent could play this challenge or strategy card, if a bot card bore its mark.
    pub(crate) fn may_produce(&self, opponent: &Opponent, card: Card) -> bool {
        let (camp, rules) = (&self.camps[opponent.side], self.rules.card(card));
        let marked =
            || self.rules.bot_decks[opponent.side].iter().any(|bot_card| bot_card.strategy == Some(card));
        let left = if rules.challenge {
            self.challenges_left(opponent) > 0
        } else {
            opponent.strategies < camp.strategy_added && marked()
        };
        left && !camp.hand.is_empty()
    }

    pub(crate) fn challenges_left(&self, opponent: &Opponent) -> usize {
        let cards = self.rules.cards(opponent.side).map(|card| self.rules.card(card));
        cards
            .filter(|card| card.challenge)
            .map(|card| card.count)
            .sum::<usize>()
            .saturating_sub(opponent.challenges)
    }

    /// The opponent's blocks whose kinds the present question needs, and that have none yet.
    pub(crate) fn to_settle(&self, table: &Table, side: Side, ask: &Ask) -> Vec<Token> {
        let there =
            |areas: &[AreaId]| self.unshown(table, side, areas).iter().map(|block| block.token).collect();
        match ask {
            Ask::ShowOverrun => {
                self.camps[side].overrun.iter().copied().filter(|&t| table.shown(t).is_none()).collect()
            }
            Ask::Task(task) => self.facts(task).about.map_or(Vec::new(), there),
            Ask::Deal | Ask::Mix | Ask::Discard(_) | Ask::LastWord => Vec::new(),
        }
    }

    /// Whether the opponent must turn a card for a reaction before it decides anything else.
    pub(crate) fn must_consider_reacting(&self, side: Side, ask: &Ask) -> bool {
        let decides = !matches!(
            ask,
            Ask::Deal | Ask::ShowOverrun | Ask::Discard(_) | Ask::Task(Task::Screen(_) | Task::Show(_))
        );
        side == Side::Insurgent && decides && !self.triggers.is_empty()
    }

    /// Refuses an ordinary action of the opponent where only a bot card may decide.
    pub(super) fn vet(&mut self, table: &Table, side: Side, ask: &Ask, action: &Action) -> Applied {
        let phase =
            self.battle.as_ref().map(|battle| battle.phase).filter(|_| *ask == Ask::Task(Task::Fight));
        let by_card = matches!(phase, Some(Phase::Window | Phase::Challenged { .. }))
            || matches!(action, Action::React(_) | Action::Commit { .. } | Action::Plain(Plain::Waive))
            || self.must_consider_reacting(side, ask)
            || !self.to_settle(table, side, ask).is_empty();
        ensure!(!by_card, "a bot card must be turned to decide that");
        if let Action::Play((_, card)) = *action {
            let opponent = self.automaton(side).ok_or_else(not_now)?;
            ensure!(
                self.marked(opponent) == Some(card),
                "the opponent only plays the strategy card that its bot card marks"
            );
            self.opponent.iter_mut().for_each(|opponent| opponent.strategies += 1);
        }
        Ok(())
    }

    /// The strategy card that this turn's bot card lets the opponent play.
    pub(crate) fn marked(&self, opponent: &Opponent) -> Option<Card> {
        let card = self.rules.bot_decks[opponent.side][opponent.turned?].strategy?;
        self.may_produce(opponent, card).then_some(card)
    }

    /// As a turn begins, the last turn's bot card goes back, and the hand is raised to what its level gives.
    pub(super) fn refresh_opponent(&mut self, step: &mut Step<'_>) {
        let Some(opponent) = &mut self.opponent else { return };
        opponent.turned = None;
        let camp = &mut self.camps[opponent.side];
        let short = usize::from(opponent.level.least_hand).saturating_sub(camp.hand.len());
        let taken = short.min(camp.discards.len());
        camp.hand.extend(camp.discards.drain(..taken));
        if taken > 0 {
            let (side, cards) = (opponent.side, words::count(taken, "card"));
            tell!(step, "By their level's advantage, the {side} take {cards} back from their discards.");
        }
    }

    pub(super) fn lie_face_down(&mut self, step: &mut Step<'_>, block: Token, area: AreaId) -> Applied {
        let opponent = self.opponent.as_ref().ok_or_else(not_now)?;
        let (side, posture) = (opponent.side, step.undetermined(opponent.face_down())?);
        self.alter(&[block], |block| block.stance = Stance::Chosen(posture));
        tell!(step, "The {side} lay a block face down in {}.", self.name(area));
        Ok(())
    }

    /// Settles the opponent's own draws, which need no cut.
    pub(super) fn deal_openly(&mut self, step: &mut Step<'_>, side: Side) -> Applied {
        for draw in std::mem::take(&mut self.camps[side].draws) {
            let Draw::Mujahideen { count, area, posture } = draw else { continue };
            for _ in 0..count {
                let pool = self.pool_of(step.table, side, Kind::mujahideen());
                if !pool.is_empty() {
                    let token = pool[step.roll(pool.len())?];
                    self.take_from_pool(side, token)?;
                    self.put(step, side, area, token, posture);
                    tell!(step, "The {side} gain a Mujahideen in {}.", self.name(area));
                }
            }
        }
        Ok(())
    }

    /// Puts the bot cards back and forgets the kinds, unless a rule is still using them.
    pub(super) fn forget(&mut self, step: &mut Step<'_>) -> Applied {
        let in_use = self.battle.is_some() || self.present_pause().is_some_and(|pause| pause.about.is_some());
        let Some(opponent) = self.opponent.as_mut().filter(|_| !in_use) else { return Ok(()) };
        opponent.out.clear();
        let kinds = self.rules.undetermined(opponent.side);
        for block in self.blocks.iter_mut().filter(|block| block.side == opponent.side) {
            if step.table.shown(block.token).is_some_and(|kind| kinds.contains(kind)) {
                block.token = step.undetermined(kinds)?;
            }
            if let Stance::Chosen(posture) = &mut block.stance
                && step.table.shown(*posture).is_some()
            {
                *posture = step.undetermined(opponent.face_down())?;
            }
        }
        Ok(())
    }
}
