//! The loser's retreat, which ends a battle.

use super::blocks::block_list;
use super::flow::not_now;
use super::pause::{Facts, Pause, Unasked};
use crate::game::scene::AreaId;
use crate::game::{Applied, Step, Table, ValueSet, ensure, tell};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::{Action, AreaVerb};
use crate::titles::bear_trap::pieces::{Posture, Side, Terrain};
use crate::titles::bear_trap::player::{Breadth, Intent, Player, each};

/// The loser leaves the area.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Retreat {
    pub side: Side,
}

impl Pause for Retreat {
    fn facts(&self, _: &BearTrap) -> Facts<'_> {
        Facts { caps: true, settles_defeat: true, ..Facts::new(self.side, "defeat", &["retreat", "cap"]) }
    }

    fn runs_itself(&self, game: &mut BearTrap, step: &mut Step<'_>) -> Applied<bool> {
        let to = match game.retreats(step.table, self.side)[..] {
            [] => None,
            [to] if game.needs_no_word(self.side) => Some(to),
            _ => return Ok(false),
        };
        game.retreat(step, self.side, to).map(|()| true)
    }

    fn question(&self, _: Player<'_>) -> String {
        "You lost the battle. Pick an area to retreat to.".to_owned()
    }

    fn detail(&self, player: Player<'_>) -> String {
        let areas = player.game.retreats(player.table(), self.side);
        format!("Your blocks can go to {}, and become Disordered.", player.game.names(&areas, "or"))
    }

    fn answers(&self, player: Player<'_>, _: Breadth) -> Option<Vec<Intent>> {
        Some(each(player.game.retreats(player.table(), self.side), |area| AreaVerb::Retreat.at(area)))
    }

    fn unasked(&self, _: Player<'_>) -> Unasked {
        Unasked::Formality
    }

    fn apply(&self, game: &mut BearTrap, step: &mut Step<'_>, action: &Action) -> Applied {
        let Action::At(AreaVerb::Retreat, to) = action else { return Err(not_now()) };
        game.retreat(step, self.side, Some(*to))
    }
}

impl BearTrap {
    /// Where the loser may retreat; nowhere, if none of its blocks can go.
    pub(crate) fn retreats(&self, table: &Table, side: Side) -> Vec<AreaId> {
        let Some(battle) = &self.battle else { return Vec::new() };
        let map = &self.rules.map;
        let barred = |area| side == Side::Insurgent && map.is_prize(area) && !self.controls(side, area);
        let passable = |area| {
            let able = self.able_to_retreat(side, battle.area, area);
            self.blocks_in(side, battle.area).any(|block| table.possible(block.token).meets(able))
        };
        let neighbours = map.borders(battle.area).iter().map(|&(area, _)| area);
        let open: Vec<_> = neighbours
            .filter(|&a| map.is_open_to(side, a) && !self.holds(!side, a) && !barred(a) && passable(a))
            .collect();
        let came_from = |area| self.approaches.contains(&(area, battle.area));
        let proper: Vec<_> =
            open.iter().copied().filter(|&area| came_from(area) == (side == battle.attacker)).collect();
        if proper.is_empty() { open } else { proper }
    }

    pub(crate) fn able_to_retreat(&self, side: Side, from: AreaId, to: AreaId) -> ValueSet {
        let climbs = self.rules.map.border(from, to) == Some(Terrain::Mountain);
        if climbs { self.rules.climbers(side) } else { self.rules.mobile(side) }
    }

    fn retreat(&mut self, step: &mut Step<'_>, side: Side, to: Option<AreaId>) -> Applied {
        let area = self.battle.as_ref().ok_or_else(not_now)?.area;
        let mut able = ValueSet::EMPTY;
        if let Some(to) = to {
            let choices = self.retreats(step.table, side);
            ensure!(
                choices.contains(&to),
                "the retreat from {} must be to {}",
                self.name(area),
                self.names(&choices, "or")
            );
            able = self.able_to_retreat(side, area, to);
        }
        let shown =
            self.blocks_in(side, area).filter_map(|block| Some((block.token, block.shown(step.table)?.kind)));
        let (going, trapped): (Vec<_>, Vec<_>) = shown.partition(|&(_, kind)| able.contains(kind));
        if let Some(to) = to.filter(|_| !going.is_empty()) {
            tell!(step, "The {side} retreat to {} with {}, Disordered.", self.name(to), block_list(&going));
            let tokens: Vec<_> = going.iter().map(|&(token, _)| token).collect();
            self.relocate(step, side, &tokens, &[area, to], Posture::Disordered);
        }
        if !trapped.is_empty() {
            tell!(step, "The {side} lose {} that cannot retreat.", block_list(&trapped));
            self.eliminate(step, &trapped);
        }
        self.done();
        let battle = self.battle.take().ok_or_else(not_now)?;
        self.close_battle(step, &battle, side);
        Ok(())
    }
}
