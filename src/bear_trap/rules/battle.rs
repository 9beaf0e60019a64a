//! Battle, up to its result: Rumours, commitments, support and loyalty challenges.

use super::Applied;
use super::flow::not_now;
use crate::bear_trap::BearTrap;
use crate::bear_trap::action::{Action, Plain, Shown};
use crate::bear_trap::pieces::{BySide, Face, Kind, Posture, Side, Terrain};
use crate::bear_trap::state::{Battle, Block, Commit, Stage, Stance, Task, Toll};
use crate::game::scene::AreaId;
use crate::game::{Claim, Mark, Step, Table, Token, ValueSet, ensure, refuse, words};

/// The highest cap that a side can put on its draw after a battle.
pub const MAX_CAP: u8 = 5;

impl BearTrap {
    pub(in crate::bear_trap) fn contested(&self) -> Vec<AreaId> {
        self.areas_of(self.active).into_iter().filter(|&area| self.holds(!self.active, area)).collect()
    }

    pub(super) fn begin_battle(&mut self, step: &mut Step<'_>, area: AreaId) -> Applied {
        ensure!(self.is_contested(area), "there is no battle to fight in {}", self.name(area));
        let attacker = self.active;
        let rumour = (!attacker).rumour();
        let doubtful =
            self.blocks_in(!attacker, area).any(|block| step.table.possible(block.token).contains(rumour));
        self.battle = Some(Battle {
            area,
            attacker,
            commits: Vec::new(),
            stage: Stage::Opening,
            defender_screened: !doubtful,
            waived: BySide::default(),
            cap: BySide::default(),
            blocks_lost: BySide::default(),
        });
        step.tell(|| format!("The {attacker} attack {}.", self.name(area)));
        self.next([rumours(attacker, area), Task::Fight]);
        Ok(())
    }

    pub(super) fn screen_defender(&mut self) {
        if let Some(battle) = self.battle.as_mut().filter(|battle| !battle.defender_screened) {
            battle.defender_screened = true;
            let task = rumours(!battle.attacker, battle.area);
            self.next([task]);
        }
    }

    /// Takes the next step of the battle if it needs nobody, and says whether it did.
    pub(super) fn battle_runs_itself(&mut self, step: &mut Step<'_>) -> bool {
        let Some(battle) = self.battle.clone() else { return false };
        // Until a second commitment or a loss, a side can only be missing because it was all Rumours.
        let unfought = battle.commits.len() <= 1 && battle.blocks_lost == BySide::default();
        let hollow = unfought && !self.is_contested(battle.area);
        if !battle.defender_screened && (hollow || battle.stage != Stage::Opening) {
            self.screen_defender();
        } else if hollow {
            step.tell(|| format!("There is no battle in {} after all.", self.name(battle.area)));
            let camp = &mut self.camps[battle.attacker];
            camp.hand.append(&mut camp.played);
            self.alter(&battle.commits.iter().map(|commit| commit.token).collect::<Vec<_>>(), |block| {
                block.committed = false
            });
            self.battle = None;
            self.done();
        } else if battle.stage == Stage::Abandoned {
            self.decide(step, battle.attacker, Toll::OneBlock);
        } else if let Some(gone) = Side::BOTH.into_iter().find(|&side| !self.holds(side, battle.area)) {
            self.decide(step, gone, Toll::Casualties(0));
        } else if battle.stage == Stage::Window && !self.may_challenge(step.table, &battle) {
            self.set_stage(Stage::Exchange);
        } else {
            return false;
        }
        true
    }

    /// A window is only ever skipped on public facts.
    fn may_challenge(&self, table: &Table, battle: &Battle) -> bool {
        let side = !battle.last_side();
        battle.commits.last().is_some_and(|commit| self.rules.kind(commit.face.kind).challengeable)
            && !battle.waived[side]
            && self.could_challenge(table, side)
    }

    /// Whether the side may, for all that is public, hold a challenge card.
    pub(in crate::bear_trap) fn could_challenge(&self, table: &Table, side: Side) -> bool {
        self.rules.cards(side).any(|card| self.rules.card(card).challenge && self.may_hold(table, card))
    }

    pub(super) fn fight(&mut self, step: &mut Step<'_>, side: Side, action: &Action) -> Applied {
        let battle = self.battle.clone().ok_or_else(not_now)?;
        let why = |table: &Table| {
            self.helplessness(table, &battle, side).map_or(String::new(), |why| format!(", as {why}"))
        };
        match (battle.stage, action) {
            (Stage::Challenged { .. }, Action::Answer(card)) => self.answer(step, &battle, *card),
            (Stage::Challenged { defector }, Action::Plain(Plain::Concede)) => {
                self.concede(step, &battle, defector)
            }
            (Stage::Challenged { .. }, _) => refuse!("the challenge must be answered first"),
            (Stage::Window, Action::Challenge { card, defector }) => {
                self.challenge(step, side, *card, *defector)
            }
            (Stage::Window, Action::Plain(Plain::Allow)) if !battle.has_initiative(side) => {
                step.tell(|| format!("The {side} make no challenge."));
                self.set_stage(Stage::Exchange);
                Ok(())
            }
            (_, Action::Challenge { .. }) => refuse!("there is no commitment to challenge now"),
            (_, Action::Plain(Plain::Allow)) => {
                refuse!("it is for you to commit or pass, and either declines a challenge")
            }
            (_, Action::Plain(Plain::Waive)) => self.waive(step, side),
            (_, Action::Commit { .. } | Action::Plain(Plain::Pass)) if !battle.has_initiative(side) => {
                refuse!("only the side that is losing commits or passes")
            }
            (_, Action::Commit { block, face, card }) => self.commit(step, &battle, *block, *face, *card),
            (Stage::Opening, Action::Plain(Plain::Pass)) => {
                step.tell_of(|table| format!("The {side} commit nothing{}.", why(table)));
                self.set_stage(Stage::Abandoned);
                Ok(())
            }
            (_, Action::Plain(Plain::Pass)) => {
                step.tell_of(|table| format!("The {side} pass{}.", why(table)));
                let margin = battle.impact(!side).whole() - battle.impact(side).whole();
                self.decide(step, side, Toll::Casualties(margin));
                Ok(())
            }
            _ => Err(not_now()),
        }
    }

    /// The cards of which one must be played to commit this block (none, if it is free), or why it cannot be.
    pub(in crate::bear_trap) fn commit_cost(
        &self,
        battle: &Battle,
        block: &Block,
        face: Face,
    ) -> Applied<ValueSet> {
        ensure!(!face.kind.is_rumour(), "a Rumour cannot be committed");
        ensure!(!block.committed, "a block is committed once a turn");
        let cards = self.rules.kind(face.kind).cards;
        if block.area == battle.area {
            return Ok(if face.posture == Posture::Ambush { ValueSet::EMPTY } else { cards });
        }
        let Some(border) = self.rules.map.border(block.area, battle.area) else {
            refuse!("a block must be in the battle's area or next to it")
        };
        ensure!(
            !self.is_contested(block.area),
            "blocks cannot help from an area that has a battle of its own"
        );
        if block.side == battle.attacker {
            ensure!(
                face.posture == Posture::FireSupport,
                "an attacker's blocks next door must be in Fire Support"
            );
            ensure!(border != Terrain::Mountain, "Fire Support does not reach across a mountain");
            Ok(ValueSet::EMPTY)
        } else {
            ensure!(face.posture == Posture::Ambush, "a defender's blocks next door must be in Ambush");
            Ok(cards)
        }
    }

    /// Why the side cannot commit any block, if public facts show that it cannot.
    pub(in crate::bear_trap) fn helplessness(
        &self,
        table: &Table,
        battle: &Battle,
        side: Side,
    ) -> Option<&'static str> {
        let near = |area| area == battle.area || self.rules.map.border(area, battle.area).is_some();
        let mut needs_card = false;
        for block in self.blocks.iter().filter(|block| block.side == side && near(block.area)) {
            let postures = match block.stance {
                Stance::Open(posture) => ValueSet::only(posture),
                Stance::Chosen(token) => table.possible(token),
            };
            let faces =
                |posture| Kind::all_in(table.possible(block.token)).map(move |kind| Face { kind, posture });
            for face in postures.iter().filter_map(Posture::of).flat_map(faces) {
                match self.commit_cost(battle, block, face) {
                    Ok(cards) if cards.is_empty() || self.camps[side].hand_size() > 0 => return None,
                    cost => needs_card |= cost.is_ok(),
                }
            }
        }
        Some(if needs_card {
            "they have no card left to commit a block with"
        } else {
            "they have no block left to commit"
        })
    }

    pub(super) fn commit(
        &mut self,
        step: &mut Step<'_>,
        battle: &Battle,
        token: Token,
        face: Face,
        card: Option<Shown>,
    ) -> Applied {
        let side = Side::from(step.actor());
        let block = self.block(side, token)?;
        self.show_block(step, block, face)?;
        let cards = self.commit_cost(battle, &block, face)?;
        let names = || words::list(cards.iter().map(|card| self.card_name(card.into())), "or");
        match card {
            None => {
                ensure!(cards.is_empty(), "committing that block takes a card: {}", names());
            }
            Some(shown) => {
                ensure!(!cards.is_empty(), "that block is committed without a card");
                ensure!(cards.contains(shown.1), "committing that block takes a matching card: {}", names());
                self.play_in_battle(step, side, shown)?;
            }
        }
        self.add_impact(token, face, block.area);
        step.tell(|| {
            let from = if block.area == battle.area {
                String::new()
            } else {
                format!(" from {}", self.name(block.area))
            };
            let free = if card.is_none() { " with no card" } else { "" };
            format!("The {side} commit {face}{from}{free}: {}.", self.score())
        });
        Ok(())
    }

    fn add_impact(&mut self, token: Token, face: Face, area: AreaId) {
        self.alter(&[token], |block| block.committed = true);
        if let Some(battle) = &mut self.battle {
            battle.commits.push(Commit { token, face, area, impact: self.rules.impact(face) });
            battle.stage = Stage::Window;
        }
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
        step.tell(|| format!("The {side} challenge its loyalty with {}.", self.card_name(card.1)));
        self.set_stage(Stage::Challenged { defector });
        Ok(())
    }

    /// The cards that would answer a challenge to the last commitment.
    pub(in crate::bear_trap) fn answers(&self, battle: &Battle) -> ValueSet {
        battle.commits.last().map_or(ValueSet::EMPTY, |commit| self.rules.kind(commit.face.kind).cards)
    }

    pub(super) fn answer(&mut self, step: &mut Step<'_>, battle: &Battle, card: Shown) -> Applied {
        let side = battle.last_side();
        ensure!(
            self.answers(battle).contains(card.1),
            "a challenge is answered by a card that could commit that block"
        );
        self.show_card(step, side, card)?;
        step.tell(|| {
            format!("The {side} show another card, {}, and the block stays loyal.", self.card_name(card.1))
        });
        self.set_stage(Stage::Exchange);
        Ok(())
    }

    fn concede(&mut self, step: &mut Step<'_>, battle: &Battle, defector: Option<Token>) -> Applied {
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
        self.set_stage(Stage::Exchange);
        step.tell(|| {
            format!("The {side} have no card to show, and lose the {}: {}.", lost.face.kind, self.score())
        });
        self.eliminate(step, &[(lost.token, lost.face.kind)]);
        self.next((side == Side::Insurgent && lost.area != battle.area).then_some(Task::Vouch(lost.area)));
        if let Some(token) = defector {
            let face = Face { kind: (!side).levy(), posture: Posture::Mobilized };
            self.take_from_pool(!side, token)?;
            self.put(step, !side, battle.area, token, face.posture);
            self.add_impact(token, face, battle.area);
            step.tell(|| format!("Its men go over to the {} as {}: {}.", !side, face.kind, self.score()));
        }
        Ok(())
    }

    fn waive(&mut self, step: &mut Step<'_>, side: Side) -> Applied {
        let battle = self.battle.as_mut().ok_or_else(not_now)?;
        ensure!(!battle.waived[side], "challenges are already waived in this battle");
        battle.waived[side] = true;
        step.tell(|| format!("The {side} will make no challenge in this battle."));
        Ok(())
    }

    pub(super) fn cap(&mut self, step: &mut Step<'_>, side: Side, cards: u8) -> Applied {
        let battle = self.battle.as_mut().ok_or_else(not_now)?;
        ensure!(
            battle.cap[side].is_none() && cards <= MAX_CAP,
            "a cap is named once a battle, from 0 to {MAX_CAP}"
        );
        battle.cap[side] = Some(cards);
        let most = if cards > 0 { "at most " } else { "" };
        step.tell(|| {
            format!(
                "The {side} will draw {most}{} after this battle.",
                words::count_or_no(cards.into(), "card")
            )
        });
        Ok(())
    }

    fn decide(&mut self, step: &mut Step<'_>, loser: Side, toll: Toll) {
        let Some(area) = self.battle.as_ref().map(|battle| battle.area) else { return };
        self.set_stage(Stage::Lost(loser));
        step.mark(Mark::Battle(area));
        step.tell(|| format!("The {} win the battle of {}: {}.", !loser, self.name(area), self.score()));
        self.done();
        self.next([
            Task::Show { side: loser, areas: vec![area] },
            Task::Casualties { side: loser, toll },
            Task::Retreat(loser),
        ]);
    }

    pub(super) fn set_stage(&mut self, stage: Stage) {
        if let Some(battle) = &mut self.battle {
            battle.stage = stage;
        }
    }

    fn score(&self) -> String {
        let impact = |side| self.battle.as_ref().map(|battle| battle.impact(side)).unwrap_or_default();
        format!("Soviets {}, Insurgents {}", impact(Side::Soviet), impact(Side::Insurgent))
    }
}

impl Battle {
    /// Whether it is for this side to commit or pass. Doing either in a window declines the challenge.
    pub fn has_initiative(&self, side: Side) -> bool {
        side == if self.stage == Stage::Opening { self.attacker } else { self.losing() }
    }
}

fn rumours(side: Side, area: AreaId) -> Task {
    Task::Screen { side, areas: vec![area], kinds: ValueSet::only(side.rumour()) }
}
