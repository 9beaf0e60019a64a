//! The orders that the movement charts give: which blocks go, and by what path.

use std::cmp::Reverse;

use super::Mind;
use super::posture::Aim;
use crate::game::Token;
use crate::game::scene::AreaId;
use crate::titles::bear_trap::action::Action;
use crate::titles::bear_trap::pieces::{Activation, Card, Kind, Side};
use crate::titles::bear_trap::player::Routes;
use crate::titles::bear_trap::state::{Block, Stance};

/// Larger groups are slower.
const LARGEST_GROUP: usize = 4;

/// The blocks that an area can spare for the present activation.
struct Force {
    from: AreaId,
    /// Those standing come first, so that the face-down ones stay.
    blocks: Vec<Token>,
    routes: Routes,
}

impl Mind<'_> {
    /// How many more areas may be activated. Before it has chosen, a Major activation is supposed.
    fn areas_left(self) -> usize {
        let orders = self.game.orders.clone().unwrap_or_else(|| self.game.terms(Activation::Major).1);
        orders.most_areas.saturating_sub(orders.areas.len())
    }

    fn is_activated(self, area: AreaId) -> bool {
        self.game.orders.as_ref().is_some_and(|orders| orders.areas.contains(&area))
    }

    fn room(self, area: AreaId) -> usize {
        let open = (self.is_activated(area) || self.areas_left() > 0) && self.enemies(area) == 0;
        if !open { 0 } else { self.game.orders.as_ref().map_or(usize::MAX, |_| self.game.room_to_act(area)) }
    }

    /// The largest first.
    fn forces(self) -> Vec<Force> {
        let (game, side) = (self.game, self.opponent.side);
        let force = |from| {
            let mobile =
                |block: &&Block| block.is_ready() && self.player.kind(block.token) != Some(Kind::Stronghold);
            let mut blocks: Vec<_> = game.blocks_in(side, from).filter(mobile).collect();
            blocks.sort_by_key(|block| matches!(block.stance, Stance::Chosen(_)));
            blocks.truncate(self.room(from));
            blocks.truncate(if blocks.is_empty() {
                0
            } else {
                self.own(from).saturating_sub(self.garrison(from))
            });
            let blocks: Vec<_> = blocks.into_iter().map(|block| block.token).collect();
            (!blocks.is_empty()).then(|| Force {
                from,
                blocks,
                routes: Routes::new(game, side, &[from], game.allowance(1, true)),
            })
        };
        let mut forces: Vec<_> = game.areas_of(side).into_iter().filter_map(force).collect();
        forces.sort_by_key(|force| Reverse(force.blocks.len()));
        forces
    }

    /// The move of `count` of a force's blocks, if they can get there.
    fn march(self, force: &Force, count: usize, to: AreaId, overrun: bool) -> Option<Action> {
        let mut blocks: Vec<_> = force.blocks.iter().copied().take(count).collect();
        blocks.sort_unstable();
        let points = self.game.allowance(blocks.len(), false);
        force
            .routes
            .cost(to, self.kinds())
            .filter(|&cost| cost <= points && to != force.from && count > 0)?;
        Some(Action::Move { blocks, path: force.routes.path(to, points)?, extra: None, overrun })
    }

    /// The move of one block that needs the extra discard.
    fn dash(self, force: &Force, to: AreaId) -> Option<Action> {
        let (points, card) = (self.game.allowance(1, true), *self.player.camp().hand.first()?);
        force.routes.cost(to, self.kinds()).filter(|&cost| cost <= points && to != force.from)?;
        let (blocks, extra) = (force.blocks[..1].to_vec(), Some((card, Card::BLANK)));
        Some(Action::Move { blocks, path: force.routes.path(to, points)?, extra, overrun: false })
    }

    fn may_attack(self) -> bool {
        self.game.orders.as_ref().is_none_or(|orders| orders.may_attack)
    }

    /// The first move of an attack on the first of these areas that it can reach with the odds, and the cards.
    pub(super) fn assault(self, targets: impl IntoIterator<Item = AreaId>) -> Option<Action> {
        let (forces, cards) = (self.forces(), self.hand());
        let last_in_country =
            self.blocks().filter(|block| self.player.map().is_afghan(block.area)).count() <= LARGEST_GROUP;
        targets.into_iter().find_map(|target| {
            let held = self.enemies(target) > 0;
            let deserts = self.opponent.side == Side::Insurgent
                && last_in_country
                && !self.player.map().is_afghan(target);
            if self.own(target) > 0 || deserts || (held && !self.may_attack()) {
                return None;
            }
            let needed = if held { self.blocks_for_odds(target) } else { 1 };
            let able: Vec<_> = forces
                .iter()
                .filter(|force| self.march(force, LARGEST_GROUP, target, false).is_some())
                .collect();
            let (active, idle): (Vec<&Force>, _) =
                able.iter().partition(|force| self.is_activated(force.from));
            let brought: usize = active
                .iter()
                .chain(idle.iter().take(self.areas_left()))
                .map(|force| force.blocks.len())
                .sum();
            let first = able.first().filter(|_| brought >= needed && (!held || cards >= needed))?;
            self.march(first, needed.min(LARGEST_GROUP), target, false)
        })
    }

    /// Brings an attack up to `margin` more blocks than the odds need.
    pub(super) fn join(self, area: AreaId, margin: usize) -> Option<Action> {
        let short = (self.blocks_for_odds(area) + margin)
            .checked_sub(self.own(area))
            .filter(|_| self.may_attack())?;
        self.forces().iter().find_map(|force| self.march(force, short.min(LARGEST_GROUP), area, false))
    }

    pub(super) fn overrun(self) -> Option<Action> {
        let (game, side) = (self.game, self.opponent.side);
        let odds = &game.rules.spec.movement.overrun;
        let odds = usize::from(side.pick(odds.odds, odds.with_lashkar));
        let forces = self.forces();
        let open =
            |&area: &AreaId| self.may_attack() && self.own(area) == 0 && !game.is_mined_against(side, area);
        self.enemy_areas().into_iter().filter(open).find_map(|area| {
            let needed = odds * self.enemies(area);
            forces
                .iter()
                .filter(|force| force.blocks.len() >= needed)
                .find_map(|force| self.march(force, needed, area, true))
        })
    }

    /// What each area's blocks would pay to reach the target.
    fn distances(self, target: AreaId) -> impl Fn(AreaId) -> u32 {
        let (routes, kinds) = (Routes::new(self.game, self.opponent.side, &[target], u32::MAX), self.kinds());
        move |area| routes.cost(area, kinds).unwrap_or(u32::MAX)
    }

    /// The longest step of `count` blocks that brings them nearer, and meets no enemy or mines.
    fn approach(self, force: &Force, count: usize, distance: &impl Fn(AreaId) -> u32) -> Option<Action> {
        let (side, count) = (self.opponent.side, count.min(LARGEST_GROUP));
        let safe = |&to: &AreaId| {
            !self.game.halts(side, to) && (side == Side::Soviet || self.player.map().is_afghan(to))
        };
        let mut steps: Vec<_> = force
            .routes
            .destinations()
            .filter(safe)
            .filter(|&to| distance(to) < distance(force.from))
            .collect();
        steps.sort_by_key(|&to| (distance(to), Reverse(self.own(to))));
        steps.into_iter().find_map(|to| self.march(force, count, to, false))
    }

    fn fly(self, force: &Force, count: usize, to: AreaId) -> Option<Action> {
        self.game.bridge_from(self.opponent.side, force.from).ok().filter(|&end| end == to)?;
        let mut blocks: Vec<_> =
            force.blocks.iter().copied().take(count.min(self.game.seats_on_bridge())).collect();
        blocks.sort_unstable();
        (!blocks.is_empty()).then_some(Action::Fly { blocks, to })
    }

    /// Sends a city what it lacks, less what is nearer on its way.
    pub(super) fn reinforce(self, city: AreaId) -> Option<Action> {
        let (distance, mut forces) = (self.distances(city), self.forces());
        forces.sort_by_key(|force| distance(force.from));
        forces.iter().filter(|force| force.from != city).find_map(|force| {
            let coming = self.blocks().filter(|block| {
                block.area == city || (block.acted && distance(block.area) < distance(force.from))
            });
            let short = self.garrison(city).checked_sub(coming.count())?;
            self.fly(force, short, city).or_else(|| self.approach(force, short, &distance))
        })
    }

    /// Moves up the largest group that cannot yet reach the target.
    pub(super) fn close_in(self, target: AreaId) -> Option<Action> {
        let distance = self.distances(target);
        let forces = self.forces();
        let sizeable = forces.iter().filter(|force| force.blocks.len() > 1);
        let mut away = sizeable.filter(|force| self.march(force, 1, target, false).is_none());
        away.find_map(|force| self.approach(force, LARGEST_GROUP, &distance))
    }

    /// Puts a block in an empty provincial capital on the highway, where it would otherwise rise again.
    pub(super) fn picket(self) -> Option<Action> {
        let (map, forces) = (self.player.map(), self.forces());
        let empty = |&area: &AreaId| {
            map.is_capital(area) && map.is_on_highway(area) && self.own(area) + self.enemies(area) == 0
        };
        map.areas()
            .filter(empty)
            .find_map(|area| forces.iter().find_map(|force| self.march(force, 1, area, false)))
    }

    /// Brings a small group to the largest force that is larger and within its reach.
    pub(super) fn gather(self) -> Option<Action> {
        let mut camps = self.game.areas_of(self.opponent.side);
        camps.retain(|&area| {
            self.enemies(area) == 0 && self.player.map().is_afghan(area) && self.own(area) < 2 * LARGEST_GROUP
        });
        camps.sort_by_key(|&area| Reverse((self.own(area), area)));
        self.forces().iter().rev().filter(|force| self.own(force.from) < LARGEST_GROUP - 1).find_map(
            |force| {
                let larger = camps.iter().take_while(|&&camp| camp != force.from);
                larger.into_iter().find_map(|&camp| self.march(force, LARGEST_GROUP, camp, false))
            },
        )
    }

    pub(super) fn deploy(self) -> Option<Action> {
        let map = self.player.map();
        let forces = self.forces();
        let mut cities: Vec<_> = map.cities().filter(|&city| self.enemies(city) == 0).collect();
        cities.sort_by_key(|&city| self.own(city));
        forces.iter().filter(|force| map.is_ussr(force.from)).find_map(|force| {
            let march =
                || cities.iter().find_map(|&city| self.approach(force, LARGEST_GROUP, &self.distances(city)));
            self.fly(force, LARGEST_GROUP, self.game.rules.capital).or_else(march)
        })
    }

    pub(super) fn cut_the_road(self) -> Option<Action> {
        let map = self.player.map();
        // The roadblock whose loss would open every highway, if there is one.
        let lone = self
            .game
            .areas_of(Side::Insurgent)
            .into_iter()
            .find(|&area| map.is_on_highway(area) && self.cut_off(Some(area), None) == 0);
        if self.cut_off(lone, None) > 0 {
            return None;
        }
        let free = |&area: &AreaId| {
            map.is_afghan(area)
                && map.is_on_highway(area)
                && self.own(area) == 0
                && !self.game.halts(Side::Insurgent, area)
        };
        let mut sites: Vec<_> = map.areas().filter(free).collect();
        // One highway of the ring may have to be blocked before another can matter.
        sites.sort_by_cached_key(|&site| {
            (
                self.cut_off(lone, Some(site)) == 0,
                !self.is_on_ring(site),
                self.enemies_near(site),
                self.lot(site),
            )
        });
        let forces = self.forces();
        let useful = |&&site: &&AreaId| self.is_on_ring(site);
        let march = |site| forces.iter().find_map(|force| self.march(force, 2, site, false));
        let dash = |site| {
            self.aiming(&[Aim::Blockade]).and_then(|_| forces.iter().find_map(|force| self.dash(force, site)))
        };
        let step = |&site: &AreaId| march(site).or_else(|| dash(site));
        sites.iter().filter(useful).find_map(step)
    }

    pub(super) fn dig_in(self) -> Option<Action> {
        let map = self.player.map();
        let standing = |block: &&Block| block.is_openly_ready() && self.room(block.area) > 0;
        let exposed = |block: &&Block| {
            map.is_afghan(block.area) && (map.is_city(block.area) || self.enemies_near(block.area) > 0)
        };
        let block = self
            .blocks()
            .filter(standing)
            .filter(exposed)
            .max_by_key(|block| (self.is_activated(block.area), map.is_city(block.area)))?;
        Some(Action::Posture(block.token))
    }
}
