//! What the bot reads off the map before any block is on it: marches, and the ways to link the cities.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use crate::game::scene::AreaId;
use crate::game::{ValueSet, bit_set};
use crate::titles::bear_trap::pieces::{BySide, Side, Terrain};
use crate::titles::bear_trap::ruleset::{Map, Pace, Rules, Tie};

/// Bounds on the search for highway networks, which an edited map could make endless.
const MOST_NETWORKS: usize = 12;
const MOST_STEPS: usize = 4_000;
/// How far off, in movement points, a goal still draws blocks.
const HORIZON: u32 = 14;

bit_set! {
    /// A set of areas.
    Areas(u128) of AreaId
}

/// How a block gets about. A group has the least gait among its blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gait {
    Wheeled,
    Foot,
    Fast,
}

impl Gait {
    /// The gait of a group of these kinds.
    pub fn of(rules: &Rules, side: Side, kinds: ValueSet) -> Self {
        match (kinds.is_subset(rules.climbers(side)), kinds.is_subset(rules.fast(side))) {
            (false, _) => Self::Wheeled,
            (true, false) => Self::Foot,
            (true, true) => Self::Fast,
        }
    }
}

/// The cheapest march to an area over an empty map.
#[derive(Clone, Copy)]
pub struct Leg {
    pub to: AreaId,
    pub cost: u32,
    /// The areas passed through on the way.
    pub via: Areas,
}

pub struct Atlas {
    rules: Arc<Rules>,
    /// By gait and starting area, cheapest first.
    legs: BySide<[Vec<Vec<Leg>>; 3]>,
    /// By area, what it costs to walk from there to each other; infinite beyond the [`HORIZON`].
    pub walks: BySide<Vec<Vec<f32>>>,
    /// The smallest sets of areas that give every city a highway to the USSR.
    pub networks: Vec<Areas>,
    /// The areas that are in any of them.
    pub highway: Areas,
    pub afghanistan: Areas,
    pub cities: Areas,
    /// The provincial capitals.
    pub capitals: Areas,
    /// The cities and the USSR.
    pub prizes: Areas,
}

impl Atlas {
    /// Each thread keeps the atlas of the ruleset that it used last.
    pub fn of(rules: &Arc<Rules>) -> Rc<Self> {
        thread_local!(static LAST: RefCell<Option<Rc<Atlas>>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| {
            last.take_if(|atlas| !Arc::ptr_eq(&atlas.rules, rules));
            last.get_or_insert_with(|| Rc::new(Self::new(rules))).clone()
        })
    }

    fn new(rules: &Arc<Rules>) -> Self {
        let map = &rules.map;
        let from_each = |side, gait| map.areas().map(|from| legs(rules, side, gait, from)).collect();
        let legs: BySide<[Vec<Vec<Leg>>; 3]> =
            BySide::new(|side| [Gait::Wheeled, Gait::Foot, Gait::Fast].map(|gait| from_each(side, gait)));
        let walks = |side: Side, from: AreaId| {
            let mut costs = vec![f32::INFINITY; map.board.areas.len()];
            costs[from.index()] = 0.0;
            let near = legs[side][Gait::Foot as usize][from.index()].iter().filter(|leg| leg.cost <= HORIZON);
            near.for_each(|leg| costs[leg.to.index()] = leg.cost as f32);
            costs
        };
        let networks = networks(map);
        Self {
            rules: rules.clone(),
            walks: BySide::new(|side| map.areas().map(|from| walks(side, from)).collect()),
            legs,
            highway: networks.iter().fold(Areas::EMPTY, |all, &network| all | network),
            networks,
            afghanistan: map.areas().filter(|&area| map.is_afghan(area)).collect(),
            cities: map.cities().collect(),
            capitals: map.areas().filter(|&area| map.is_capital(area)).collect(),
            prizes: map.areas().filter(|&area| map.is_prize(area)).collect(),
        }
    }

    /// The marches from an area that cost at most `points`.
    pub fn legs(&self, side: Side, gait: Gait, from: AreaId, points: u32) -> impl Iterator<Item = &Leg> {
        self.legs[side][gait as usize][from.index()].iter().take_while(move |leg| leg.cost <= points)
    }
}

fn legs(rules: &Rules, side: Side, gait: Gait, from: AreaId) -> Vec<Leg> {
    let pace = if gait == Gait::Fast { Pace::Fast } else { Pace::Normal };
    let paths = rules.map.paths((from, 0), Tie::FirstFound, |here, to, terrain| {
        let barred = gait == Gait::Wheeled && terrain == Terrain::Mountain;
        (!barred && rules.map.is_open_to(side, to)).then(|| here.cost + rules.cost(side, pace, terrain))
    });
    let via = |to| paths.back_from(to).skip(1).filter(|&area| area != from).collect();
    paths.arrivals[1..].iter().map(|it| Leg { to: it.area, cost: it.cost, via: via(it.area) }).collect()
}

fn networks(map: &Map) -> Vec<Areas> {
    map.cities().fold(vec![Areas::EMPTY], |networks, city| {
        let ways = ways_home(map, city);
        let mut joined: Vec<_> =
            networks.iter().flat_map(|&n| ways.iter().map(move |&way| n | way)).collect();
        joined.sort_by_key(|network| network.count());
        let mut smallest: Vec<Areas> = Vec::new();
        for network in joined {
            if smallest.len() < MOST_NETWORKS && smallest.iter().all(|&kept| !kept.is_subset(network)) {
                smallest.push(network);
            }
        }
        smallest
    })
}

/// The shortest highway paths from a city to the USSR.
fn ways_home(map: &Map, city: AreaId) -> Vec<Areas> {
    let (mut ways, mut open) = (Vec::new(), VecDeque::from([(city, Areas::only(city))]));
    for _ in 0..MOST_STEPS {
        let Some((area, way)) = open.pop_front().filter(|_| ways.len() < MOST_NETWORKS) else { break };
        if map.is_ussr(area) {
            ways.push(way);
            continue;
        }
        for &(next, terrain) in map.borders(area) {
            if terrain == Terrain::Highway && !way.contains(next) && map.is_open_to(Side::Soviet, next) {
                open.push_back((next, way | Areas::only(next)));
            }
        }
    }
    ways
}
