//! Finding paths. The path taken depends on a group's kinds no further than its proof will show.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::bear_trap::BearTrap;
use crate::bear_trap::pieces::{Side, Terrain};
use crate::bear_trap::ruleset::Pace;
use crate::game::ValueSet;
use crate::game::scene::AreaId;

/// The cheapest paths onward from a group's path so far.
pub struct Routes {
    /// Tried in this order: without mountains, with them, and at the fast pace. Each asks more of the group.
    tiers: [Tier; 3],
}

struct Tier {
    kinds: ValueSet,
    /// By area: the points that the whole move costs, and the area before.
    steps: Vec<Option<(u32, Option<AreaId>)>>,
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
        let tier = |kinds, pace, climbs: bool| {
            let (mut steps, mut open) = (vec![None; halts.len()], BinaryHeap::new());
            if let Some((&start, spent)) = so_far.last().zip(game.path_cost(side, pace, so_far)) {
                steps[start.index()] = Some((spent, None));
                open.push(Reverse((spent, start)));
            }
            while let Some(Reverse((spent, area))) = open.pop() {
                for &(next, terrain) in rules.map.borders(area) {
                    let step = (spent + rules.cost(side, pace, terrain), Some(area));
                    let better = step.0 <= most && steps[next.index()].is_none_or(|known| step < known);
                    if better && (climbs || terrain != Terrain::Mountain) && rules.map.is_open_to(side, next)
                    {
                        steps[next.index()] = Some(step);
                        if step.0 < most && !halts[next.index()] {
                            open.push(Reverse((step.0, next)));
                        }
                    }
                }
            }
            Tier { kinds, steps }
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
        let reached =
            self.tiers[2].steps.iter().zip(0..).filter(|(step, _)| matches!(step, Some((_, Some(_)))));
        reached.map(|(_, area)| AreaId(area))
    }

    /// The least that it costs a group of these kinds to get there.
    pub fn cost(&self, to: AreaId, kinds: ValueSet) -> Option<u32> {
        let open = self.tiers.iter().filter(|tier| kinds.is_subset(tier.kinds));
        open.filter_map(|tier| Some(tier.steps[to.index()]?.0)).min()
    }

    /// The path, from where the group stands, that asks least of it within these points.
    pub fn path(&self, to: AreaId, points: u32) -> Option<Vec<AreaId>> {
        let tier =
            self.tiers.iter().find(|tier| tier.steps[to.index()].is_some_and(|(cost, _)| cost <= points))?;
        let mut path: Vec<_> = std::iter::successors(Some(to), |area| tier.steps[area.index()]?.1).collect();
        path.reverse();
        Some(path)
    }
}
