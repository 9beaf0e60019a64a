//! What the charts count: the opponent's blocks, and the enemy's nearby.

use super::Mind;
use crate::game::scene::AreaId;
use crate::titles::bear_trap::pieces::Side;
use crate::titles::bear_trap::state::Block;

impl<'a> Mind<'a> {
    pub(super) fn blocks(self) -> impl Iterator<Item = &'a Block> {
        self.game.blocks.iter().filter(move |block| block.side == self.opponent.side)
    }

    pub(super) fn own(self, area: AreaId) -> usize {
        self.game.count(self.opponent.side, area)
    }

    pub(super) fn enemies(self, area: AreaId) -> usize {
        self.game.count(!self.opponent.side, area)
    }

    /// A side's blocks within two areas.
    pub(super) fn near(self, side: Side, area: AreaId) -> usize {
        let map = self.player.map();
        let is_near = |at: AreaId| {
            map.borders(at).iter().any(|&(next, _)| next == area || map.border(next, area).is_some())
        };
        self.game.blocks.iter().filter(|block| block.side == side && is_near(block.area)).count()
    }

    /// Breaks a tie between areas by the bot card of the turn.
    pub(super) fn lot(self, area: AreaId) -> usize {
        (area.index() + 1) * (self.opponent.turned.unwrap_or(0) + 2) % 67
    }
}
