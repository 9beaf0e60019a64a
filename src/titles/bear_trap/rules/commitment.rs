//! Committing a block to a battle, from its area or from next door.

use crate::game::scene::AreaId;
use crate::game::{Applied, Step, Table, Token, ValueSet, ensure, refuse, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::Shown;
use crate::titles::bear_trap::pieces::{Face, Kind, Posture, Side, Terrain};
use crate::titles::bear_trap::state::{Battle, Block, Commit, Phase, Stance};

impl BearTrap {
    /// The cards of which one must be played to commit this block (none, if it is free), or why it cannot be.
    pub(crate) fn commit_cost(&self, battle: &Battle, block: &Block, face: Face) -> Applied<ValueSet> {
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
    pub(crate) fn helplessness(&self, table: &Table, battle: &Battle, side: Side) -> Option<&'static str> {
        let mut needs_card = false;
        for block in self.blocks_near(battle, side) {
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
        self.add_impact(token, face, block.area, card);
        let may_press = self.spares_files() && battle.defender_screened;
        if may_press && self.battle.as_ref().is_some_and(|battle| battle.losing() == side) {
            self.set_phase(Phase::Pressing);
        }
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

    pub(super) fn add_impact(&mut self, token: Token, face: Face, area: AreaId, card: Option<Shown>) {
        self.alter(&[token], |block| block.committed = true);
        if let Some(battle) = &mut self.battle {
            battle.commits.push(Commit { token, face, area, impact: self.rules.impact(face), card });
            battle.open = if battle.phase == Phase::Pressing { battle.open + 1 } else { 1 };
            battle.phase = Phase::Window;
        }
    }

    /// The side's blocks in the battle's area or next to it.
    pub(crate) fn blocks_near(&self, battle: &Battle, side: Side) -> impl Iterator<Item = &Block> {
        let near = move |area| area == battle.area || self.rules.map.border(area, battle.area).is_some();
        self.blocks.iter().filter(move |block| block.side == side && near(block.area))
    }
}
