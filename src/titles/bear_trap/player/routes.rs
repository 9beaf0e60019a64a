//! Finding paths. The path taken depends on a group's kinds no further than its proof will show.

use crate::game::ValueSet;
use crate::game::scene::AreaId;
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::pieces::{Side, Terrain};
use crate::titles::bear_trap::ruleset::{Arrival, Pace, Paths, Tie};

/// The cheapest paths onward from a group's path so far.
pub struct Routes {
    /// Tried in this order: without mountains, with them, and at the fast pace. Each asks more of the group.
    tiers: [Tier; 3],
}

struct Tier {
    kinds: ValueSet,
    /// Their costs are those of the whole move.
    paths: Paths,
}

impl Routes {
    /// `so_far` ends where the group stands. Paths that cost more than `most` are not followed.
    pub fn new(game: &BearTrap, side: Side, so_far: &[AreaId], most: u32) -> Self {
        let rules = &game.rules;
        let mut halts = vec![false; rules.map.board.areas.len()];
        game.blocks
            .iter()
            .filter(|block| block.side != side)
            .for_each(|block| halts[block.area.index()] = true);
        game.mines.iter().for_each(|&area| halts[area.index()] |= game.is_mined_against(side, area));
        let start = so_far[so_far.len() - 1];
        let tier = |kinds, pace, climbs: bool| {
            let cross = |here: Arrival, next, terrain| {
                let cost = here.cost.saturating_add(rules.cost(side, pace, terrain));
                let leaves = here.from.is_none() || !halts[here.area.index()];
                let enters = (climbs || terrain != Terrain::Mountain) && rules.map.is_open_to(side, next);
                (cost <= most && leaves && enters).then_some(cost)
            };
            let spent = game.path_cost(side, pace, so_far).unwrap_or(u32::MAX);
            Tier { kinds, paths: rules.map.paths((start, spent), Tie::FirstArea, cross) }
        };
        let tiers = [
            tier(rules.mobile(side), Pace::Normal, false),
            tier(rules.climbers(side), Pace::Normal, true),
            tier(rules.fast(side), Pace::Fast, true),
        ];
        Self { tiers }
    }

    /// The areas that some group could reach.
    pub fn destinations(&self) -> impl Iterator<Item = AreaId> {
        let mut reached: Vec<_> = self.tiers[2].paths.arrivals[1..].iter().map(|it| it.area).collect();
        reached.sort_unstable();
        reached.into_iter()
    }

    /// The least that it costs a group of these kinds to get there.
    pub fn cost(&self, to: AreaId, kinds: ValueSet) -> Option<u32> {
        let open = self.tiers.iter().filter(|tier| kinds.is_subset(tier.kinds));
        open.filter_map(|tier| Some(tier.paths.to(to)?.cost)).min()
    }

    /// The path, from where the group stands, that asks least of it within these points.
    pub fn path(&self, to: AreaId, points: u32) -> Option<Vec<AreaId>> {
        let tier = self.tiers.iter().find(|tier| tier.paths.to(to).is_some_and(|it| it.cost <= points))?;
        let mut path: Vec<_> = tier.paths.back_from(to).collect();
        path.reverse();
        Some(path)
    }
}
