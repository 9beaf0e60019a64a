//! The map as a grid of characters, each of which knows its area.
//!
//! A row of hexes is a line of edges, a line of names, and as many lines as its fullest hex needs.

use std::collections::BTreeMap;

use textwrap::core::display_width;

use super::{Ink, WIDTH};
use crate::game::scene::{AreaId, Hex, Line, Pieces, Scene, Shape, Symbol, Town};
use crate::game::{Mark, Seat};
use crate::render::atlas::{Atlas, Edge, halves, span};
use crate::render::looks::stacks;

/// Columns from one hex to the next, where the board leaves a choice.
const PITCH: std::ops::RangeInclusive<i32> = 11..=17;
/// For each of [`Hex::neighbours`].
const ARROWS: [char; 6] = ['→', '↘', '↙', '←', '↖', '↗'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub glyph: char,
    pub ink: Ink,
    /// `None` on edges and off the board.
    pub area: Option<AreaId>,
}

pub struct Grid {
    /// All of one length.
    pub rows: Vec<Vec<Cell>>,
    /// For each area, the column and row at the middle of its name.
    pub anchors: Vec<(usize, usize)>,
}

type Text = Vec<(char, Ink)>;

/// What is written in an area's hex.
struct Caption {
    name: Vec<Text>,
    contents: Vec<Text>,
}

impl Grid {
    pub fn new(scene: &Scene, marks: &[Mark]) -> Self {
        let atlas = Atlas::new(&scene.board);
        // Hexes that hold no name may run off the sides.
        let across = span(atlas.areas().map(|(area, _)| halves(atlas.home(area))));
        let breadth = across.end() - across.start() + 2;
        let pitch = (2 * (WIDTH as i32 - 1) / breadth).clamp(*PITCH.start(), *PITCH.end());
        let captions: Vec<_> =
            atlas.areas().map(|(area, _)| caption(scene, area, pitch as usize - 1)).collect();

        let (mut bands, mut top) = (BTreeMap::new(), 0);
        for row in span(atlas.cells().map(|(hex, _)| hex.1.into())) {
            let here = atlas.areas().filter(|&(area, _)| i32::from(atlas.home(area).1) == row);
            let here = here.map(|(area, _)| &captions[area.index()]);
            let names = here.clone().map(|caption| caption.name.len()).max().unwrap_or(0) as i32;
            let contents = here.map(|caption| caption.contents.len()).max().unwrap_or(0).max(1) as i32;
            bands
                .insert(row as i8, Band { top, middle: top + 1 + names, bottom: top + 1 + names + contents });
            top += 1 + names + contents;
        }

        let blank = Cell { glyph: ' ', ink: Ink::Plain, area: None };
        let rows = vec![vec![blank; (breadth * pitch / 2 + 1) as usize]; top as usize + 1];
        let mut pen = Pen { atlas, rows, bands, pitch, west: *across.start() };
        pen.hexes();
        pen.ways();
        pen.marks(scene, marks);
        let anchors = pen.atlas.areas().zip(&captions).map(|((area, _), it)| pen.caption(area, it)).collect();
        Self { rows: pen.rows, anchors }
    }

    pub fn width(&self) -> usize {
        self.rows[0].len()
    }
}

/// The seat whose pieces need no name beside them: the only one whose hand shows.
pub fn own_seat(scene: &Scene) -> Option<Seat> {
    let mut seen = scene.seats.iter().enumerate().filter(|(_, panel)| panel.hand.is_some());
    seen.next().filter(|_| seen.next().is_none()).map(|(at, _)| Seat(at as u8))
}

/// The shape of a seat's pieces, which stands before them.
fn sign(scene: &Scene, seat: Seat) -> char {
    match scene.livery(seat).shape {
        Shape::Square => '■',
        Shape::Round => '●',
        Shape::Diamond => '◆',
        Shape::Shield => '▼',
    }
}

/// A seat's shape, and the first letters of its name.
pub fn tag(scene: &Scene, seat: Seat) -> String {
    [sign(scene, seat)].into_iter().chain(scene.seats[seat.index()].name.chars().take(3)).collect()
}

fn caption(scene: &Scene, id: AreaId, room: usize) -> Caption {
    let area = &scene.board.areas[id.index()];
    let narrow = area.name.chars().all(|letter| display_width(letter.encode_utf8(&mut [0; 4])) == 1);
    let name = if narrow { &area.name } else { &area.id };
    let (name, ink) = match (area.town, &area.country) {
        (Some(Town::Major), _) => (format!("★{name}"), Ink::Strong),
        (Some(Town::Minor), _) => (format!("•{name}"), Ink::Strong),
        (None, Some(_)) => (name.to_uppercase(), Ink::Abroad),
        (None, None) => (name.clone(), Ink::Plain),
    };
    let lines = |text: &str, ink: Ink| -> Vec<Text> {
        textwrap::wrap(text, room)
            .iter()
            .map(|line| line.chars().map(|glyph| (glyph, ink)).collect())
            .collect()
    };

    let mut contents = Vec::new();
    for run in stacks(scene, id).chunk_by(|a, b| a.seat == b.seat) {
        let seat = run[0].seat;
        let bare = own_seat(scene) == Some(seat) && run[0].symbol != Symbol::Troops;
        let whose = if bare { sign(scene, seat).to_string() } else { tag(scene, seat) + " " };
        let codes: Vec<_> = run.iter().map(code).collect();
        contents.extend(lines(&(whose + &codes.join(" ")), Ink::of_seat(scene, seat)));
    }
    let ink_of = |seat: Option<Seat>| seat.map_or(Ink::Alert, |seat| Ink::of_seat(scene, seat));
    let markers = scene.markers.iter().filter(|marker| marker.area == id);
    let signs: Text = markers.map(|marker| (marker.sign, ink_of(marker.seat))).collect();
    contents.extend(signs.chunks(room).map(<[_]>::to_vec));
    Caption { name: lines(&name, ink), contents }
}

/// Count, kind and badge, such as `2Im` or `3?`.
pub fn code(pieces: &Pieces) -> String {
    let badge = String::from_iter(pieces.badge.map(|badge| badge.letter));
    match (pieces.symbol, pieces.count) {
        (Symbol::Troops, count) => format!("{count}{badge}"),
        (symbol, 1) if symbol != Symbol::Hidden => format!("{}{badge}", pieces.letter),
        (_, count) => format!("{count}{}{badge}", pieces.letter),
    }
}

/// The lines of one row of hexes: its upper edges, the line that ways follow, and its lower edges.
#[derive(Clone, Copy)]
struct Band {
    top: i32,
    middle: i32,
    bottom: i32,
}

struct Pen<'a> {
    atlas: Atlas<'a>,
    rows: Vec<Vec<Cell>>,
    bands: BTreeMap<i8, Band>,
    pitch: i32,
    west: i32,
}

impl Pen<'_> {
    /// The column of a hex's western edge (0), its points (1) or its eastern edge (2).
    fn column(&self, hex: Hex, half: i32) -> i32 {
        ((halves(hex) + half - self.west) * self.pitch).div_euclid(2)
    }

    fn cell(&mut self, (x, y): (i32, i32)) -> Option<&mut Cell> {
        self.rows.get_mut(usize::try_from(y).ok()?)?.get_mut(usize::try_from(x).ok()?)
    }

    fn put(&mut self, at: (i32, i32), glyph: char, ink: Ink) {
        if let Some(cell) = self.cell(at) {
            (cell.glyph, cell.ink) = (glyph, ink);
        }
    }

    /// The cells of one side of a hex, from the west or the north.
    fn side(&self, hex: Hex, side: usize) -> Vec<(i32, i32)> {
        let band = self.bands[&hex.1];
        let upright = |half| (band.top + 1..band.bottom).map(|y| (self.column(hex, half), y)).collect();
        let slant =
            |half, y| (self.column(hex, half) + 1..self.column(hex, half + 1)).map(|x| (x, y)).collect();
        match side {
            0 => upright(2),
            1 => slant(1, band.bottom),
            2 => slant(0, band.bottom),
            3 => upright(0),
            4 => slant(0, band.top),
            _ => slant(1, band.top),
        }
    }

    /// Which side of `from` faces `to`, and where a way crosses it.
    fn crossing(&self, [from, to]: [Hex; 2]) -> (usize, (i32, i32)) {
        let side = from.neighbours().iter().position(|&next| next == to).unwrap_or(0);
        let cells = self.side(from, side);
        let (x, y) = cells[cells.len() / 2];
        (side, (x, if from.1 == to.1 { self.bands[&from.1].middle } else { y }))
    }

    fn hexes(&mut self) {
        for (hex, area) in self.atlas.cells().collect::<Vec<_>>() {
            let band = self.bands[&hex.1];
            let columns = self.column(hex, 0) + 1..self.column(hex, 2);
            let mut inside: Vec<_> =
                columns.flat_map(|x| (band.top + 1..band.bottom).map(move |y| (x, y))).collect();
            for (side, next) in hex.neighbours().into_iter().enumerate() {
                let (cells, edge) = (self.side(hex, side), self.atlas.edge(hex, next));
                if edge == Edge::Nothing {
                    inside.extend(cells);
                    continue;
                }
                let ink = if edge == Edge::Border(Line::Ridge) { Ink::Ridge } else { Ink::Faint };
                for (step, &at) in cells.iter().enumerate() {
                    self.put(at, outline(edge, side, step, cells.len()), ink);
                }
            }
            for at in inside {
                if let Some(cell) = self.cell(at) {
                    cell.area = Some(area);
                }
            }
        }
    }

    fn ways(&mut self) {
        let mut exits: BTreeMap<Hex, Vec<_>> = BTreeMap::new();
        for (line, weight) in [(Line::Narrow, 1), (Line::Broad, 2)] {
            for step in self.atlas.steps(line) {
                step.iter()
                    .for_each(|&hex| exits.entry(hex).or_default().push((self.crossing(step).1, weight)));
            }
        }
        // For each cell, the weight of the way that leaves it to the north, east, south and west.
        let mut arms: BTreeMap<(i32, i32), [u8; 4]> = BTreeMap::new();
        let mut join = |(x, y), arm: usize, weight| {
            let next = if arm == 1 { (x + 1, y) } else { (x, y + 1) };
            arms.entry((x, y)).or_default()[arm] = weight;
            arms.entry(next).or_default()[(arm + 2) % 4] = weight;
        };
        for (hex, exits) in exits {
            // A hex's ways meet as near its centre as they can without doubling back.
            let (centre, middle) = (self.column(hex, 1), self.bands[&hex.1].middle);
            let reach = span(exits.iter().map(|&((x, _), _)| x));
            let hub = if exits.len() == 1 { centre } else { centre.clamp(*reach.start(), *reach.end()) };
            for ((x, y), weight) in exits {
                (hub.min(x)..hub.max(x)).for_each(|x| join((x, middle), 1, weight));
                (middle.min(y)..middle.max(y)).for_each(|y| join((x, y), 2, weight));
            }
        }
        for (at, arms) in arms {
            self.put(at, junction(arms), if arms.contains(&2) { Ink::Broad } else { Ink::Narrow });
        }
    }

    fn marks(&mut self, scene: &Scene, marks: &[Mark]) {
        let mut flags = BTreeMap::new();
        for mark in marks {
            match mark {
                Mark::Moved(seat, path) => {
                    let routes: Vec<_> =
                        path.array_windows().filter_map(|&leg| self.atlas.route(leg)).collect();
                    for &step in routes.iter().flat_map(|route| route.array_windows()) {
                        let (side, at) = self.crossing(step);
                        self.put(at, ARROWS[side], Ink::of_seat(scene, *seat));
                    }
                }
                Mark::Changed(area) => _ = flags.entry(*area).or_insert('*'),
                Mark::Battle(area) => _ = flags.insert(*area, '!'),
                Mark::Played(_) => {}
            }
        }
        flags.extend(scene.battle.iter().map(|battle| (battle.area, '!')));
        for (area, flag) in flags {
            let hex = self.atlas.home(area);
            self.put((self.column(hex, 1), self.bands[&hex.1].top), flag, Ink::Alert);
        }
    }

    /// Writes a caption, and returns where the middle of its name is.
    fn caption(&mut self, area: AreaId, caption: &Caption) -> (usize, usize) {
        let hex = self.atlas.home(area);
        let (band, inside) = (self.bands[&hex.1], self.column(hex, 0) + 1..self.column(hex, 2));
        let names = (band.top + 1..).zip(&caption.name);
        for (y, line) in names.chain((band.middle..).zip(&caption.contents)) {
            let start = inside.start + (inside.len() - line.len()) as i32 / 2;
            // A space either side keeps a way from running into the words.
            for x in [start - 1, start + line.len() as i32].into_iter().filter(|x| inside.contains(x)) {
                self.put((x, y), ' ', Ink::Plain);
            }
            for (x, &(glyph, ink)) in (start..).zip(line) {
                self.put((x, y), glyph, ink);
            }
        }
        (self.column(hex, 1) as usize, band.top as usize + 1)
    }
}

/// The character at one `step` along a side of a hex.
fn outline(edge: Edge, side: usize, step: usize, length: usize) -> char {
    // 0 at the top of a slanting side, and 2 at its foot.
    let depth = (2 * if side % 3 == 2 { step } else { length - 1 - step } + 1) * 3 / (2 * length);
    match edge {
        Edge::Closed => '#',
        Edge::Border(Line::Ridge) => '^',
        _ if side.is_multiple_of(3) => ':',
        _ => ['˙', '·', '.'][depth],
    }
}

/// The box-drawing character with these weights to the north, east, south and west.
fn junction([north, east, south, west]: [u8; 4]) -> char {
    // In order: all single, double across, double upright, all double.
    let forms = match (north > 0, east > 0, south > 0, west > 0) {
        (false, _, false, _) => ['─', '═', '─', '═'],
        (_, false, _, false) => ['│', '│', '║', '║'],
        (true, true, false, false) => ['└', '╘', '╙', '╚'],
        (true, false, false, true) => ['┘', '╛', '╜', '╝'],
        (false, true, true, false) => ['┌', '╒', '╓', '╔'],
        (false, false, true, true) => ['┐', '╕', '╖', '╗'],
        (true, true, true, false) => ['├', '╞', '╟', '╠'],
        (true, false, true, true) => ['┤', '╡', '╢', '╣'],
        (false, true, true, true) => ['┬', '╤', '╥', '╦'],
        (true, true, false, true) => ['┴', '╧', '╨', '╩'],
        (true, true, true, true) => ['┼', '╪', '╫', '╬'],
    };
    forms[usize::from(east.max(west) == 2) + 2 * usize::from(north.max(south) == 2)]
}
