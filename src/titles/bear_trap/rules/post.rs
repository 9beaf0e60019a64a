//! What spares files from version 2 on: standing notices, and the steps that public facts force.
//!
//! Such a step needs no signature, so the rules take it inside whichever entry comes before it.

use super::flow::not_now;
use super::pause::Task;
use crate::game::scene::AreaId;
use crate::game::{Applied, Step, Table, Token, Version, ensure};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::Notice;
use crate::titles::bear_trap::pieces::{Face, Kind, Side};
use crate::titles::bear_trap::state::{Block, Notices, Salvage, Toll};

impl Notices {
    /// As they would be after this notice, given in this turn.
    fn with(self, notice: Notice, turn: u32) -> Applied<Self> {
        let (stands, changed, next) = match notice {
            Notice::Waiver(waiver) => {
                (self.waiver == waiver, self.waiver_turn, Self { waiver, waiver_turn: Some(turn), ..self })
            }
            Notice::Artillery(artillery) => (
                self.artillery == artillery,
                self.artillery_turn,
                Self { artillery, artillery_turn: Some(turn), ..self },
            ),
        };
        ensure!(!stands, "that is how things stand already");
        // Or a player could fill the log with them.
        ensure!(changed != Some(turn), "a standing notice is changed at most once a turn");
        Ok(next)
    }
}

impl BearTrap {
    /// Whether the rules of this file apply. No file travels in solitaire.
    pub(crate) fn spares_files(&self) -> bool {
        self.version >= Version::Two && self.opponent.is_none()
    }

    /// Whether notices can be given at this pause.
    pub(crate) fn takes_notices(&self, task: &Task) -> bool {
        self.spares_files() && self.facts(task).notices
    }

    /// The side's notices after this one, or why it cannot be given.
    pub(crate) fn after_notice(&self, side: Side, task: &Task, notice: Notice) -> Applied<Notices> {
        if !self.takes_notices(task) {
            return Err(not_now());
        }
        ensure!(
            side == Side::Insurgent || !matches!(notice, Notice::Artillery(_)),
            "only the Insurgents capture Artillery"
        );
        self.camps[side].notices.with(notice, self.turn)
    }

    pub(super) fn give_notice(
        &mut self,
        step: &mut Step<'_>,
        side: Side,
        task: &Task,
        notice: Notice,
    ) -> Applied {
        self.camps[side].notices = self.after_notice(side, task, notice)?;
        step.tell(|| match notice {
            Notice::Waiver(true) => format!("From now on the {side} make no challenge while they are ahead."),
            Notice::Waiver(false) => format!("The {side} withdraw their standing waiver."),
            Notice::Artillery(Salvage::Take) => {
                format!(
                    "From now on the {side} capture Artillery whenever they win with a Lashkar committed."
                )
            }
            Notice::Artillery(Salvage::Leave) => format!("From now on the {side} capture no Artillery."),
            Notice::Artillery(Salvage::Ask) => format!("The {side} will again be asked about Artillery."),
        });
        Ok(())
    }

    /// Settles a capture by the Insurgents' notice, and says whether they have left one.
    pub(super) fn capture_by_notice(&mut self, step: &mut Step<'_>, area: AreaId) -> Applied<bool> {
        let notice = self.camps.insurgent.notices.artillery;
        let committed = self.blocks_in(Side::Insurgent, area).filter(|block| block.committed);
        let lashkar = shown(step.table, committed).filter(|(_, face)| face.kind == Kind::Lashkar);
        match (notice, lashkar.min_by_key(|&(token, face)| (self.rules.impact(face), token))) {
            (Salvage::Ask, _) => return Ok(false),
            (Salvage::Take, Some((weakest, _))) => self.man_the_guns(step, area, weakest)?,
            (Salvage::Take | Salvage::Leave, _) => self.done(),
        }
        Ok(true)
    }

    /// Whether a forced step of this side can be taken for it: it has no reaction or debt that comes first.
    pub(super) fn needs_no_word(&self, side: Side) -> bool {
        let camp = &self.camps[side];
        self.spares_files()
            && (side == Side::Soviet || self.triggers.is_empty())
            && camp.owed_discards == 0
            && camp.overrun.is_empty()
    }

    /// The blocks that the loser gives up, where it has no choice: all that it has, or some out of a like stack.
    pub(super) fn certain_losses(&self, table: &Table, side: Side, toll: Toll) -> Option<Vec<(Token, Kind)>> {
        let area = self.battle.as_ref().filter(|_| self.needs_no_word(side))?.area;
        let mut blocks: Vec<_> = shown(table, self.blocks_in(side, area)).collect();
        blocks.sort_unstable_by_key(|&(token, face)| (std::cmp::Reverse(self.rules.impact(face)), token));
        let (faces, all): (Vec<_>, _) =
            (blocks.iter().map(|&(_, face)| face).collect(), self.count(side, area));
        // Some blocks of a given number pay the toll just when that many of the strongest do.
        let sizes: Vec<_> = (1..=faces.len()).filter(|&size| self.pays(toll, &faces[..size], all)).collect();
        let [size] = sizes[..] else { return None };
        let certain = faces.len() == all && (size == all || faces.iter().all(|&face| face == faces[0]));
        certain.then(|| blocks[..size].iter().map(|&(token, face)| (token, face.kind)).collect())
    }
}

fn shown<'a>(table: &Table, blocks: impl Iterator<Item = &'a Block>) -> impl Iterator<Item = (Token, Face)> {
    blocks.filter_map(move |block| Some((block.token, block.shown(table)?)))
}
