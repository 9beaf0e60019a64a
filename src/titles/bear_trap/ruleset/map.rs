//! The map: areas, their borders, and the checks that it hangs together.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, VecDeque};
use std::sync::Arc;

use super::spec::{Country, MapSpec, Town};
use crate::game::checks::{Checked, require};
use crate::game::ruleset::{Id, Label, RulesetError};
use crate::game::scene::{self, AreaId, Board, Hex};
use crate::game::words;
use crate::titles::bear_trap::pieces::{Side, Terrain};

pub const MAX_AREAS: usize = 128;
const MAX_CELLS: usize = 32;

#[derive(Debug)]
pub struct Map {
    /// The hexes in order of their ids, then the areas abroad likewise.
    areas: Vec<Area>,
    pub headquarters: AreaId,
    pub board: Arc<Board>,
}

#[derive(Debug)]
struct Area {
    town: Option<Town>,
    country: Option<Country>,
    borders: Vec<(AreaId, Terrain)>,
}

/// How the cheapest path reaches an area.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub area: AreaId,
    pub cost: u32,
    /// `None` at the start.
    pub from: Option<AreaId>,
}

/// Which of two paths that cost the same is taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tie {
    FirstFound,
    /// The one that comes from the area that is first on the map's list. Typed moves are read so.
    FirstArea,
}

/// The cheapest paths from one area.
pub struct Paths {
    /// The cheapest first.
    pub arrivals: Vec<Arrival>,
    /// By area, its place among them.
    places: Vec<Option<u8>>,
}

impl Paths {
    pub fn to(&self, area: AreaId) -> Option<Arrival> {
        self.places[area.index()].map(|place| self.arrivals[usize::from(place)])
    }

    /// The path from the area back to the start.
    pub fn back_from(&self, area: AreaId) -> impl Iterator<Item = AreaId> {
        std::iter::successors(Some(area), |&area| self.to(area)?.from)
    }
}

impl Map {
    pub fn areas(&self) -> impl Iterator<Item = AreaId> + use<> {
        self.board.all()
    }

    /// `None` in Afghanistan.
    pub fn country(&self, area: AreaId) -> Option<Country> {
        self.areas[area.index()].country
    }

    pub fn is_afghan(&self, area: AreaId) -> bool {
        self.country(area).is_none()
    }

    pub fn is_ussr(&self, area: AreaId) -> bool {
        self.country(area) == Some(Country::Ussr)
    }

    pub fn is_city(&self, area: AreaId) -> bool {
        self.areas[area.index()].town == Some(Town::City)
    }

    /// Whether it is a provincial capital.
    pub fn is_capital(&self, area: AreaId) -> bool {
        self.areas[area.index()].town == Some(Town::Capital)
    }

    /// A city or the USSR: where Insurgents raise Fatigue, and may not be Rumours alone.
    pub fn is_prize(&self, area: AreaId) -> bool {
        self.is_city(area) || self.is_ussr(area)
    }

    pub fn cities(&self) -> impl Iterator<Item = AreaId> {
        self.areas().filter(|&area| self.is_city(area))
    }

    /// Soviets never enter Pakistan or Iran.
    pub fn is_open_to(&self, side: Side, area: AreaId) -> bool {
        side == Side::Insurgent || self.is_afghan(area) || self.is_ussr(area)
    }

    pub fn borders(&self, area: AreaId) -> &[(AreaId, Terrain)] {
        &self.areas[area.index()].borders
    }

    pub fn border(&self, from: AreaId, to: AreaId) -> Option<Terrain> {
        self.borders(from).iter().find(|(other, _)| *other == to).map(|&(_, terrain)| terrain)
    }

    pub fn is_on_highway(&self, area: AreaId) -> bool {
        self.borders(area).iter().any(|&(_, terrain)| terrain == Terrain::Highway)
    }

    /// By area, how many borders lie between it and the nearest start, crossing only those that `passable`
    /// allows into the area it names.
    pub fn distances(
        &self,
        starts: impl IntoIterator<Item = AreaId>,
        passable: impl Fn(AreaId, Terrain) -> bool,
    ) -> Vec<Option<u8>> {
        let mut distances = vec![None; self.areas.len()];
        let mut queue: VecDeque<_> = starts.into_iter().map(|start| (start, 0)).collect();
        while let Some((area, distance)) = queue.pop_front() {
            if distances[area.index()].is_none() {
                distances[area.index()] = Some(distance);
                let onward = self.borders(area).iter().filter(|&&(next, terrain)| passable(next, terrain));
                queue.extend(onward.map(|&(next, _)| (next, distance + 1)));
            }
        }
        distances
    }

    /// `cross` gives the whole cost of a path that goes on over a border, or `None` if it may not.
    pub fn paths(
        &self,
        (start, spent): (AreaId, u32),
        tie: Tie,
        cross: impl Fn(Arrival, AreaId, Terrain) -> Option<u32>,
    ) -> Paths {
        let mut paths = Paths { arrivals: Vec::new(), places: vec![None; self.areas.len()] };
        let mut open = BinaryHeap::from([Reverse((spent, 0, start, None))]);
        while let Some(Reverse((cost, _, area, from))) = open.pop() {
            if paths.to(area).is_some() {
                continue;
            }
            let (here, place) = (Arrival { area, cost, from }, paths.arrivals.len() as u8);
            paths.places[area.index()] = Some(place);
            paths.arrivals.push(here);
            let rank = if tie == Tie::FirstFound { place } else { area.0 };
            for &(next, terrain) in self.borders(area).iter().filter(|(next, _)| paths.to(*next).is_none()) {
                open.extend(cross(here, next, terrain).map(|cost| Reverse((cost, rank, next, Some(area)))));
            }
        }
        paths
    }

    /// The fewest areas that are `cut` on any highway from the city to the USSR, the nearest first.
    pub fn fewest_cuts(&self, city: AreaId, cut: impl Fn(AreaId) -> bool) -> Vec<AreaId> {
        let paths = self.paths((city, 0), Tie::FirstFound, |here, next, terrain| {
            let open = terrain == Terrain::Highway && self.is_open_to(Side::Soviet, next);
            open.then(|| here.cost + if cut(next) { MAX_AREAS as u32 } else { 1 })
        });
        let home = paths.arrivals.iter().filter(|it| self.is_ussr(it.area)).take(1);
        let mut cuts: Vec<_> =
            home.flat_map(|it| paths.back_from(it.area)).filter(|&area| area != city && cut(area)).collect();
        cuts.reverse();
        cuts
    }

    /// The cities with no highway path to the USSR through areas that are `clear`.
    pub fn cities_cut_off(&self, clear: impl Fn(AreaId) -> bool) -> Vec<AreaId> {
        let ussr = self.areas().filter(|&area| self.is_ussr(area) && clear(area));
        let open =
            |area, terrain| terrain == Terrain::Highway && clear(area) && self.is_open_to(Side::Soviet, area);
        let distances = self.distances(ussr, open);
        self.cities().filter(|city| distances[city.index()].is_none()).collect()
    }

    /// Finds an area that a ruleset names at `place`.
    pub(super) fn resolve(&self, place: &str, id: &Id) -> Checked<AreaId> {
        self.board.named(id.as_str()).ok_or_else(|| {
            let near =
                words::choose("area", id.as_str(), self.areas().map(|area| (self.board.id(area), area)));
            let hint = near.map_or_else(
                |refusal| refusal.hint,
                |area| Some(format!("Did you mean {}?", self.board.id(area))),
            );
            RulesetError::new(
                place,
                format!("unknown area {id}. {}", hint.unwrap_or_default()).trim_end_matches(['.', ' ']),
            )
        })
    }

    pub(super) fn check(spec: &MapSpec) -> Checked<Self> {
        let mut map = Self::lay_out(spec)?;
        for (id, abroad) in &spec.abroad {
            let place = format!("map.abroad.{id}.touches");
            for other in &abroad.touches {
                let (a, b) = (map.resolve(&place, id)?, map.resolve(&place, other)?);
                require!(a != b, &place, "{id} cannot touch itself")?;
                map.join(a, b, Terrain::Mountain);
            }
        }
        for (key, chains, terrain) in
            [("roads", &spec.roads, Terrain::Road), ("highways", &spec.highways, Terrain::Highway)]
        {
            for (number, chain) in chains.iter().enumerate() {
                let place = format!("map.{key}[{number}]");
                let chain = chain.iter().map(|id| map.resolve(&place, id)).collect::<Result<Vec<_>, _>>()?;
                for pair in chain.windows(2) {
                    let [a, b] = [pair[0], pair[1]];
                    require!(
                        map.border(a, b).is_some(),
                        &place,
                        "{} and {} do not touch",
                        map.board.id(a),
                        map.board.id(b)
                    )?;
                    map.join(a, b, terrain);
                }
            }
        }
        let cut_off = map.cities_cut_off(|_| true);
        require!(
            cut_off.is_empty(),
            "map.highways",
            "the city {} has no highway to the USSR",
            map.board.id(cut_off[0])
        )?;
        let each = |a: AreaId| map.borders(a).iter().map(move |&(b, terrain)| terrain.between([a, b]));
        let borders =
            map.areas().flat_map(each).filter(|border| border.between[0] < border.between[1]).collect();
        Arc::make_mut(&mut map.board).borders = borders;
        Ok(map)
    }

    /// The areas, with a mountain between every two hexes that touch.
    fn lay_out(spec: &MapSpec) -> Checked<Self> {
        require!(
            spec.hexes.len() + spec.abroad.len() <= MAX_AREAS,
            "map",
            "it has more than {MAX_AREAS} areas"
        )?;
        let hexes = spec.hexes.iter().map(|(id, hex)| ("hexes", id, &hex.name, vec![hex.at], hex.town, None));
        let abroad =
            spec.abroad.iter().map(|(id, a)| ("abroad", id, &a.name, a.cells.clone(), None, Some(a.country)));
        let (mut areas, mut drawn) = (Vec::new(), Vec::<scene::Area>::new());
        let mut taken: BTreeMap<Hex, &Id> = BTreeMap::new();
        for (key, id, name, cells, town, country) in hexes.chain(abroad) {
            let fault = |cause: String| Err(RulesetError::new(format!("map.{key}.{id}"), cause));
            if crate::titles::bear_trap::action_text::is_reserved(id.as_str())
                || drawn.iter().any(|area| area.id == id.as_str())
            {
                return fault("that name is already in use, by another area or by the notation".to_owned());
            }
            if !(1..=MAX_CELLS).contains(&cells.len()) || !cells.iter().all(|cell| cell.is_within_reach()) {
                return fault(format!(
                    "it needs 1 to {MAX_CELLS} cells, within {} of column and row 0",
                    Hex::REACH
                ));
            }
            if let Some(other) = cells.iter().find_map(|&cell| taken.insert(cell, id)) {
                return fault(format!("it lies on the same cell as {other}"));
            }
            areas.push(Area { town, country, borders: Vec::new() });
            drawn.push(scene::Area {
                id: id.to_string(),
                name: Label::or_id(name.as_ref(), id.as_str()),
                cells,
                country: country.map(|country| ["USSR", "Pakistan", "Iran"][country as usize].to_owned()),
                town: town
                    .map(|town| if town == Town::City { scene::Town::Major } else { scene::Town::Minor }),
            });
        }
        let flagged: Vec<_> =
            spec.abroad.values().zip(spec.hexes.len()..).filter(|(a, _)| a.headquarters).collect();
        let headquarters = match flagged[..] {
            [(area, index)] if area.country == Country::Ussr => AreaId(index as u8),
            _ => {
                return Err(RulesetError::new(
                    "map.abroad",
                    "exactly one area, in the USSR, must be the headquarters",
                ));
            }
        };
        let mut map =
            Self { areas, headquarters, board: Arc::new(Board { areas: drawn, borders: Vec::new() }) };
        for (a, one) in spec.hexes.values().enumerate() {
            let around = one.at.neighbours();
            for (b, _) in spec.hexes.values().enumerate().filter(|(_, other)| around.contains(&other.at)) {
                map.join(AreaId(a as u8), AreaId(b as u8), Terrain::Mountain);
            }
        }
        Ok(map)
    }

    fn join(&mut self, a: AreaId, b: AreaId, terrain: Terrain) {
        for (from, to) in [(a, b), (b, a)] {
            let borders = &mut self.areas[from.index()].borders;
            match borders.binary_search_by_key(&to, |&(other, _)| other) {
                Ok(at) => borders[at].1 = terrain,
                Err(at) => borders.insert(at, (to, terrain)),
            }
        }
    }
}
