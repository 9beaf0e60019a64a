//! Fatigue, and the endings that come at once.

use super::pause::Task;
use super::showing::Vouch;
use crate::game::{Outcome, Step, Table, tell};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::pieces::{Kind, Side};

impl BearTrap {
    pub(super) fn weary(&mut self, step: &mut Step<'_>, by: usize) {
        if by > 0 {
            let limit = self.rules.spec.victory.fatigue;
            self.fatigue = (usize::from(self.fatigue) + by).min(limit.into()) as u8;
            tell!(step, "Soviet Fatigue rises to {} of {limit}.", self.fatigue);
        }
    }

    pub(super) fn insurgency_lives(&self) -> bool {
        self.blocks.iter().any(|block| block.side == Side::Insurgent && self.rules.map.is_afghan(block.area))
    }

    pub(super) fn check_victory(&mut self, step: &mut Step<'_>) {
        let capital = self.rules.capital;
        let lost = self.ending.as_ref().is_none_or(|ending| ending.winner != Some(Side::Insurgent.seat()));
        // Fatigue that rises after an ending was reached comes from a debt, and so came before it.
        if lost && self.fatigue >= self.rules.spec.victory.fatigue {
            self.end(step, Some(Side::Insurgent), "fatigue", "the Soviets are too weary to go on");
        } else if self.ending.is_some() || self.turn == 0 {
        } else if self.controls(Side::Insurgent, capital)
            && !self.agenda.contains(&Task::Vouch(Vouch { area: capital }))
        {
            self.end(step, Some(Side::Insurgent), "kabul", &format!("they control {}", self.name(capital)));
        } else if !self.insurgency_lives() {
            self.end(step, Some(Side::Soviet), "cleared", "no Insurgent block is left in Afghanistan");
        }
    }

    pub(super) fn end(&mut self, step: &mut Step<'_>, winner: Option<Side>, reason: &'static str, why: &str) {
        let text =
            winner.map_or_else(|| format!("Nobody wins: {why}."), |side| format!("The {side} win: {why}."));
        self.ending = Some(Outcome { winner: winner.map(Side::seat), reason, text: text.clone() });
        let pending = self.could_overturn(step.table).is_some();
        step.tell(|| {
            if pending { format!("{text} But Fatigue may have reached its limit first.") } else { text }
        });
    }

    /// The side whose debt could yet bring Fatigue to its limit, ahead of the ending that was reached.
    pub(super) fn could_overturn(&self, table: &Table) -> Option<Side> {
        if self.ending.as_ref()?.winner == Some(Side::Insurgent.seat()) {
            return None;
        }
        let wearying = |&&token: &&_| Kind::all_in(table.possible(token)).any(Kind::wearies);
        let overrun = self.camps.soviet.overrun.iter().filter(wearying).count();
        let worst = |&trigger| {
            self.reactions(table, trigger).filter_map(|c| self.rules.reaction(c)).map(|r| r.fatigue).max()
        };
        let reactions: usize = self.triggers.iter().filter_map(worst).map(usize::from).sum();
        let enough =
            usize::from(self.fatigue) + overrun + reactions >= self.rules.spec.victory.fatigue.into();
        enough.then_some(if overrun > 0 { Side::Soviet } else { Side::Insurgent })
    }
}
