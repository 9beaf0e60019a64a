//! What the charts mean by their terms: nearby enemies, garrisons, roadblocks and the odds.

use super::Mind;
use crate::game::ValueSet;
use crate::game::scene::AreaId;
use crate::titles::bear_trap::pieces::{Face, Kind, Posture, Side, Terrain};
use crate::titles::bear_trap::state::{Block, Stance};

/// An enemy seldom has the cards for more blocks than this, but saves them for the capital.
const LIKELY_DEFENDERS: usize = 3;
const LIKELY_IN_CAPITAL: usize = 5;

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

    /// The enemy blocks within two areas.
    pub(super) fn enemies_near(self, area: AreaId) -> usize {
        let map = self.player.map();
        let next_to = |at: AreaId| {
            map.borders(at).iter().any(|&(next, _)| next == area || map.border(next, area).is_some())
        };
        self.game
            .blocks
            .iter()
            .filter(|block| block.side != self.opponent.side && next_to(block.area))
            .count()
    }

    /// Breaks a tie between areas by the bot card of the turn.
    pub(super) fn lot(self, area: AreaId) -> usize {
        (area.index() + 1) * (self.opponent.turned.unwrap_or(0) + 2) % 67
    }

    /// The smallest forces first.
    pub(super) fn enemy_areas(self) -> Vec<AreaId> {
        let mut areas = self.game.areas_of(!self.opponent.side);
        areas.sort_by_key(|&area| (self.enemies(area), self.lot(area)));
        areas
    }

    /// The cities and USSR areas that it does not hold, the weakest first.
    pub(super) fn prizes(self) -> Vec<AreaId> {
        let map = self.player.map();
        let mut areas: Vec<_> =
            map.areas().filter(|&area| map.is_prize(area) && self.own(area) == 0).collect();
        areas.sort_by_key(|&area| (self.enemies(area), self.lot(area)));
        areas
    }

    pub(super) fn weakest_city(self) -> Option<AreaId> {
        self.player.map().cities().filter(|&city| self.own(city) == 0).min_by_key(|&city| self.enemies(city))
    }

    /// How many cities would be cut off if the Insurgents left `cleared` and took `blocked`.
    pub(super) fn cut_off(self, cleared: Option<AreaId>, blocked: Option<AreaId>) -> usize {
        let clear = |area| {
            Some(area) != blocked && (Some(area) == cleared || !self.game.holds(Side::Insurgent, area))
        };
        self.player.map().cities_cut_off(clear).len()
    }

    /// Where Insurgents stand in a city, the USSR or on the highway; those that cut off the most come first.
    pub(super) fn roadblocks(self) -> Vec<AreaId> {
        let map = self.player.map();
        let mut areas = self.game.areas_of(Side::Insurgent);
        areas.retain(|&area| {
            map.is_open_to(Side::Soviet, area) && (map.is_prize(area) || map.is_on_highway(area))
        });
        areas.sort_by_cached_key(|&area| {
            (!map.is_prize(area), self.cut_off(Some(area), None), self.game.count(Side::Insurgent, area))
        });
        areas
    }

    /// How many blocks stay in an area.
    pub(super) fn garrison(self, area: AreaId) -> usize {
        let map = self.player.map();
        match self.opponent.side {
            Side::Soviet if area == self.game.rules.capital => self.enemies_near(area).div_ceil(2).max(3),
            Side::Soviet if map.is_city(area) => self.enemies_near(area).div_ceil(2).clamp(1, 3),
            Side::Soviet => usize::from(map.is_capital(area) && map.is_on_highway(area)),
            Side::Insurgent => {
                let blocks_road =
                    || map.is_on_highway(area) && self.cut_off(Some(area), None) < self.cut_off(None, None);
                usize::from(map.is_prize(area) || blocks_road())
            }
        }
    }

    /// The cities that are short of their garrison and free of enemies, the emptiest first.
    pub(super) fn undermanned(self) -> Vec<AreaId> {
        let short = |&city: &AreaId| self.own(city) < self.garrison(city) && self.enemies(city) == 0;
        let mut cities: Vec<_> = self.player.map().cities().filter(short).collect();
        cities.sort_by_key(|&city| self.own(city));
        cities
    }

    pub(super) fn kinds(self) -> ValueSet {
        self.game.rules.undetermined(self.opponent.side)
    }

    /// The blocks that give it the odds: on average they outweigh the defenders by a point.
    pub(super) fn blocks_for_odds(self, area: AreaId) -> usize {
        let (rules, table) = (&self.game.rules, self.player.table());
        let average = |faces: Vec<(Face, usize)>| {
            let total: usize =
                faces.iter().map(|&(face, weight)| usize::from(rules.impact(face).0) * weight).sum();
            total as f64 / 2.0 / faces.iter().map(|face| face.1).sum::<usize>().max(1) as f64
        };
        let defender = |block: &Block| {
            let posture = if let Stance::Open(posture) = block.stance { posture } else { Posture::Fortified };
            let kinds = Kind::all_in(table.possible(block.token));
            average(kinds.map(|kind| (Face { kind, posture }, rules.kind(kind).blocks)).collect())
        };
        let mut defence: Vec<_> = self.game.blocks_in(!self.opponent.side, area).map(defender).collect();
        defence.sort_by(|a, b| b.total_cmp(a));
        let likely = if area == rules.capital { LIKELY_IN_CAPITAL } else { LIKELY_DEFENDERS };
        let defence: f64 = defence.into_iter().take(likely).sum();
        let own = Kind::all_in(self.kinds())
            .map(|kind| (Face { kind, posture: Posture::Mobilized }, self.game.unsettled(table, kind)));
        ((defence + 1.0) / average(own.collect()).max(1.0)).ceil() as usize
    }

    /// Whether the highway runs through the area on its way between two places open to the Soviets.
    pub(super) fn is_on_ring(self, area: AreaId) -> bool {
        let map = self.player.map();
        let ways = map
            .borders(area)
            .iter()
            .filter(|&&(next, terrain)| terrain == Terrain::Highway && map.is_open_to(Side::Soviet, next));
        ways.count() >= 2
    }
}
