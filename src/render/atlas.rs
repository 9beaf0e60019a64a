//! The geometry that all drawings share: which area covers a hex, what lies on its edges, and how ways run.

use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeInclusive;

use crate::game::scene::{Area, AreaId, Board, Border, Hex, Line};

/// What lies between two neighbouring hexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// Both are the same area, or neither is on the board.
    Nothing,
    /// One is off the board.
    Rim,
    /// Two areas that touch in the drawing but not in the rules.
    Closed,
    Border(Line),
}

pub struct Atlas<'a> {
    pub board: &'a Board,
    owners: BTreeMap<Hex, AreaId>,
    lines: BTreeMap<[AreaId; 2], Line>,
}

/// How many half hexes east of column 0 a hex begins.
pub fn halves(hex: Hex) -> i32 {
    2 * i32::from(hex.0) + i32::from(hex.1 & 1)
}

/// From the least to the greatest of some numbers.
pub fn span(numbers: impl Iterator<Item = i32> + Clone) -> RangeInclusive<i32> {
    numbers.clone().min().unwrap_or(0)..=numbers.max().unwrap_or(0)
}

impl<'a> Atlas<'a> {
    pub fn new(board: &'a Board) -> Self {
        let cells =
            |(at, area): (usize, &'a Area)| area.cells.iter().map(move |&hex| (hex, AreaId(at as u8)));
        let both_ways = |&Border { between: [a, b], line, .. }| [([a, b], line), ([b, a], line)];
        Self {
            board,
            owners: board.areas.iter().enumerate().flat_map(cells).collect(),
            lines: board.borders.iter().flat_map(both_ways).collect(),
        }
    }

    pub fn area(&self, id: AreaId) -> &'a Area {
        &self.board.areas[id.index()]
    }

    pub fn areas(&self) -> impl Iterator<Item = (AreaId, &'a Area)> + Clone + use<'a> {
        self.board.areas.iter().enumerate().map(|(at, area)| (AreaId(at as u8), area))
    }

    pub fn cells(&self) -> impl Iterator<Item = (Hex, AreaId)> + Clone {
        self.owners.iter().map(|(&hex, &area)| (hex, area))
    }

    pub fn owner(&self, hex: Hex) -> Option<AreaId> {
        self.owners.get(&hex).copied()
    }

    /// The hex that holds the area's name and pieces.
    pub fn home(&self, area: AreaId) -> Hex {
        self.area(area).cells[0]
    }

    pub fn edge(&self, one: Hex, other: Hex) -> Edge {
        match (self.owner(one), self.owner(other)) {
            (a, b) if a == b => Edge::Nothing,
            (Some(a), Some(b)) => self.lines.get(&[a, b]).map_or(Edge::Closed, |&way| Edge::Border(way)),
            _ => Edge::Rim,
        }
    }

    pub fn has(&self, wanted: Edge) -> bool {
        self.cells().any(|(hex, _)| hex.neighbours().iter().any(|&next| self.edge(hex, next) == wanted))
    }

    /// What the rules call the borders that are drawn so, if any shows between two hexes.
    pub fn name_of(&self, line: Line) -> Option<&'static str> {
        let border = self.board.borders.iter().find(|border| border.line == line)?;
        self.has(Edge::Border(line)).then_some(border.name)
    }

    /// The hexes from one area's home to another's, through those two areas alone; `None` if they do not meet.
    pub fn route(&self, [from, to]: [AreaId; 2]) -> Option<Vec<Hex>> {
        // The way back is the way there.
        if from > to {
            return self.route([to, from]).map(|back| back.into_iter().rev().collect());
        }
        let mut towards_goal = BTreeMap::from([(self.home(to), None)]);
        let mut frontier = VecDeque::from([self.home(to)]);
        while let Some(hex) = frontier.pop_front() {
            for next in hex.neighbours() {
                let inside = self.owner(next).is_some_and(|area| area == from || area == to);
                if inside && !towards_goal.contains_key(&next) {
                    towards_goal.insert(next, Some(hex));
                    frontier.push_back(next);
                }
            }
        }
        let start = self.home(from);
        towards_goal.contains_key(&start).then(|| {
            std::iter::successors(Some(start), |hex| towards_goal.get(hex).copied().flatten()).collect()
        })
    }

    /// Each step from hex to hex that a way drawn so takes.
    pub fn steps(&self, line: Line) -> Vec<[Hex; 2]> {
        let borders = self.board.borders.iter().filter(|border| border.line == line);
        let routes = borders.filter_map(|border| self.route(border.between));
        routes.flat_map(|route| route.array_windows().copied().collect::<Vec<_>>()).collect()
    }

    /// The borders between areas whose hexes do not meet.
    pub fn links(&self) -> impl Iterator<Item = &'a Border> {
        self.board.borders.iter().filter(|border| self.route(border.between).is_none())
    }
}
