//! Loyalty challenges: making one, answering it, and losing a block to it.

use super::flow::not_now;
use super::showing::Vouch;
use crate::game::{Applied, Claim, Step, Table, Token, ValueSet, Version, ensure, refuse, tell, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::Shown;
use crate::titles::bear_trap::pieces::{Face, Posture, Side};
use crate::titles::bear_trap::state::{Battle, Commit, Phase};

impl BearTrap {
    /// The open commitments of a kind that can be challenged, as [`Battle::open_commits`] gives them.
    pub(crate) fn suspects<'a>(&self, battle: &'a Battle) -> impl Iterator<Item = (u8, &'a Commit)> {
        battle.open_commits().filter(|(_, commit)| self.rules.kind(commit.face.kind).challengeable)
    }

    /// A window is only ever skipped on public facts.
    pub(super) fn may_challenge(&self, table: &Table, battle: &Battle) -> bool {
        let side = !battle.last_side();
        self.suspects(battle).next().is_some()
            && !battle.waived[side]
            && (battle.losing() == side || !self.camps[side].notices.waiver)
            && self.could_challenge(table, side)
    }

    /// Whether the side may, for all that is public, hold a challenge card.
    pub(crate) fn could_challenge(&self, table: &Table, side: Side) -> bool {
        self.rules.cards(side).any(|card| self.rules.card(card).challenge && self.may_hold(table, card))
    }

    /// Goes back to the commitment that is challenged. What followed it has been seen, but was never done.
    pub(super) fn take_back(&mut self, step: &mut Step<'_>, battle: &Battle, back: u8) -> Applied {
        let suspect = self.suspects(battle).find(|&(later, _)| later == back);
        let Some((_, suspect)) = suspect else { refuse!("that commitment cannot be challenged") };
        let (side, mut commits) = (battle.last_side(), battle.commits.clone());
        for commit in commits.split_off(commits.len() - usize::from(back)) {
            self.alter(&[commit.token], |block| block.committed = false);
            if let Some((card, _)) = commit.card {
                self.camps[side].played.retain(|&played| played != card);
                self.camps[side].hand.push(card);
            }
        }
        self.battle = Some(Battle { commits, open: 1, passed: false, ..battle.clone() });
        if back > 0 {
            step.tell(|| {
                let later = words::count(back.into(), "later commitment");
                format!(
                    "The battle goes back to {}, and the {side} take back {later}: {}.",
                    suspect.face,
                    self.score()
                )
            });
        }
        Ok(())
    }

    pub(super) fn challenge(
        &mut self,
        step: &mut Step<'_>,
        side: Side,
        card: Shown,
        defector: Option<Token>,
    ) -> Applied {
        ensure!(self.rules.card(card.1).challenge, "{} is not a loyalty challenge", self.card_name(card.1));
        self.play_in_battle(step, side, card)?;
        if let Some(token) = defector {
            ensure!(
                self.camps[side].pool.contains(&token),
                "a defector comes from the challenger's own pool"
            );
            step.reveal(token, side.levy())?;
        }
        tell!(step, "The {side} challenge its loyalty with {}.", self.card_name(card.1));
        self.set_phase(Phase::Challenged { defector });
        Ok(())
    }

    /// The cards that would answer a challenge to the last commitment.
    pub(crate) fn answers(&self, battle: &Battle) -> ValueSet {
        battle.commits.last().map_or(ValueSet::EMPTY, |commit| self.rules.kind(commit.face.kind).cards)
    }

    pub(super) fn answer(&mut self, step: &mut Step<'_>, battle: &Battle, card: Shown) -> Applied {
        let side = battle.last_side();
        ensure!(
            self.answers(battle).contains(card.1),
            "a challenge is answered by a card that could commit that block"
        );
        self.show_card(step, side, card)?;
        tell!(step, "The {side} show another card, {}, and the block stays loyal.", self.card_name(card.1));
        self.set_phase(Phase::Exchange);
        Ok(())
    }

    pub(super) fn concede(
        &mut self,
        step: &mut Step<'_>,
        battle: &Battle,
        defector: Option<Token>,
    ) -> Applied {
        let side = battle.last_side();
        let others = self.rules.cards(side).collect::<ValueSet>() - self.answers(battle);
        step.require(
            Claim::all_in(&self.camps[side].hand, others),
            "a challenge must be answered if the hand can",
        )?;
        self.desert(step, battle, defector)
    }

    /// The last block committed is lost to an unanswered challenge.
    pub(super) fn desert(
        &mut self,
        step: &mut Step<'_>,
        battle: &Battle,
        defector: Option<Token>,
    ) -> Applied {
        let side = battle.last_side();
        let lost = self.battle.as_mut().and_then(|battle| battle.commits.pop()).ok_or_else(not_now)?;
        self.set_phase(Phase::Exchange);
        tell!(step, "The {side} have no card to show, and lose the {}: {}.", lost.face.kind, self.score());
        self.eliminate(step, &[(lost.token, lost.face.kind)]);
        self.next(Vouch::due(side, lost.area).filter(|_| lost.area != battle.area));
        if let Some(token) = defector {
            let face = Face { kind: (!side).levy(), posture: Posture::Mobilized };
            self.take_from_pool(!side, token)?;
            self.put(step, !side, battle.area, token, face.posture);
            self.add_impact(token, face, battle.area, None);
            tell!(step, "Its men go over to the {} as {}: {}.", !side, face.kind, self.score());
        }
        Ok(())
    }

    pub(super) fn waive(&mut self, step: &mut Step<'_>, side: Side) -> Applied {
        ensure!(
            self.version == Version::One || self.could_challenge(step.table, side),
            "there is nothing to waive: everyone can see that the hand holds no challenge"
        );
        let battle = self.battle.as_mut().ok_or_else(not_now)?;
        ensure!(!battle.waived[side], "challenges are already waived in this battle");
        battle.waived[side] = true;
        tell!(step, "The {side} will make no challenge in this battle.");
        Ok(())
    }
}
