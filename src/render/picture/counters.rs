//! What lies on the board: blocks, markers, and the traces of the last moves.

use super::plane::{Point, hexagon};
use super::text::Type;
use super::{INK, stroke};
use crate::game::Mark;
use crate::game::scene::{AreaId, Marker, Pieces, Posture, Scene, Symbol};
use crate::render::atlas::Atlas;
use crate::render::looks::{Livery, livery, stacks};

/// The square that a block takes at full size, with its shadow and its count.
const SLOT: f32 = 45.0;
/// The part of a hex that is left for blocks by its name and its mountains.
const ROOM: Point = Point(130.0, 80.0);
/// How far below the centre of a hex the middle of that room is.
const DROP: f32 = 8.0;
/// Up to this many blocks stand singly; any more are stacked with their like.
const SINGLY: u32 = 6;

/// The blocks and markers of one area, about the centre of its hex.
pub fn occupants(scene: &Scene, area: AreaId) -> String {
    let mut blocks = stacks(scene, area);
    let troops = blocks.iter().any(|stack| stack.symbol == Symbol::Troops);
    if !troops && blocks.iter().map(|stack| stack.count).sum::<u32>() <= SINGLY {
        let singles = |stack: &Pieces| vec![Pieces { count: 1, ..stack.clone() }; stack.count as usize];
        blocks = blocks.iter().flat_map(singles).collect();
    }
    let markers: Vec<_> = scene.markers.iter().filter(|marker| marker.area == area).collect();
    // Markers take the foot of the hex.
    let taken = if markers.is_empty() { 0.0 } else { 14.0 };
    let block_places = arrange(blocks.len(), SLOT, ROOM - Point(0.0, taken), Point(0.0, DROP - taken / 2.0));
    let marker_places = arrange(markers.len(), 21.0, Point(84.0, 22.0), Point(0.0, 46.0));
    let drawn = blocks.iter().map(|pieces| block(scene, pieces)).zip(block_places);
    let drawn = drawn.chain(markers.iter().map(|it| marker(scene, it)).zip(marker_places));
    drawn.map(|(art, (at, scale))| placed(&art, at, scale)).collect()
}

/// The centres and scale of `count` squares, as large as fit in `room` and at most `side`.
fn arrange(count: usize, side: f32, room: Point, middle: Point) -> Vec<(Point, f32)> {
    let size_in = |rows: usize| side.min(room.0 / count.div_ceil(rows) as f32).min(room.1 / rows as f32);
    // Of equal sizes the last wins, so the fewest rows come last.
    let Some(rows) = (1..=count).rev().max_by(|&a, &b| size_in(a).total_cmp(&size_in(b))) else {
        return vec![];
    };
    let (size, columns) = (size_in(rows), count.div_ceil(rows));
    let place = |at: usize| {
        let (row, column) = (at / columns, at % columns);
        let abreast = columns.min(count - row * columns);
        let offset = |index: usize, of: usize| (index as f32 - (of - 1) as f32 / 2.0) * size;
        (middle + Point(offset(column, abreast), offset(row, rows)), size / side)
    };
    (0..count).map(place).collect()
}

pub fn placed(art: &str, at: Point, scale: f32) -> String {
    format!(r#"<g transform="translate({at})scale({scale:.2})">{art}</g>"#)
}

/// A block, or a stack of like blocks with their number, about the origin.
pub fn block(scene: &Scene, pieces: &Pieces) -> String {
    let Livery { fill, ink, .. } = livery(scene, pieces.seat);
    let mut svg = format!(r##"<use href="#shade"/><use href="#block" fill="{fill}"/>"##);
    let (count, letters) = (pieces.count.to_string(), Type::new(14.0).bold().colour(ink));
    let large = Type::new(25.0).bold().colour(ink);
    let mut posture_at = Point(0.0, 11.0);
    match pieces.symbol {
        Symbol::Troops => svg += &large.centred(&count, 0.0, 0.0, 34.0).to_string(),
        Symbol::Hidden if pieces.count == 1 => posture_at = Point(0.0, 0.0),
        Symbol::Hidden => {
            let rise = if pieces.posture.is_some() { -7.0 } else { 0.0 };
            svg += &large.centred(&count, 0.0, rise, 34.0).to_string();
        }
        symbol => {
            svg += &format!(r##"<use href="#{symbol:?}" fill="none" stroke="{ink}" stroke-width="1.8"/>"##);
            let label = if pieces.count == 1 { String::new() } else { count } + &pieces.letter.to_string();
            let (x, room) = if pieces.posture.is_some() { (-8.0, 20.0) } else { (0.0, 34.0) };
            svg += &letters.centred(&label, x, 11.0, room).to_string();
            posture_at = Point(10.5, 11.0);
        }
    }
    svg.extend(
        pieces
            .posture
            .map(|it| posture(it, posture_at, if it == Posture::Disordered { "#ffd23f" } else { ink })),
    );
    svg
}

pub fn posture(posture: Posture, Point(x, y): Point, colour: &str) -> String {
    format!(r##"<use href="#{posture:?}" x="{x}" y="{y}" fill="{colour}"/>"##)
}

/// A marker about the origin.
pub fn marker(scene: &Scene, marker: &Marker) -> String {
    let (fill, ink) =
        marker.seat.map(|seat| livery(scene, seat)).map_or(("#f5d565", INK), |it| (it.fill, it.ink));
    let sign =
        Type::new(13.0).bold().colour(ink).centred(&marker.sign.to_string(), 0.0, 0.0, 14.0).to_string();
    format!(r#"<circle r="9.3" fill="{fill}" stroke="{INK}" stroke-width="1.2"/>{sign}"#)
}

/// The trace that a happening leaves on the map, in two layers, so that no line hides another's arrowhead.
pub fn trace(scene: &Scene, atlas: &Atlas<'_>, mark: &Mark) -> [String; 2] {
    match mark {
        Mark::Moved(seat, path) => {
            let leg =
                |&leg: &[AreaId; 2]| atlas.route(leg).unwrap_or_else(|| leg.map(|it| atlas.home(it)).into());
            let mut points: Vec<_> = path.array_windows().flat_map(leg).map(Point::centre).collect();
            points.dedup();
            // It keeps to the right, clear of the way and of any arrow that comes back.
            let kerb = |at: usize| points[(at + 1).min(points.len() - 1)] - points[at.saturating_sub(1)];
            let mut points: Vec<_> =
                (0..points.len()).map(|at| points[at] + kerb(at).across().scaled_to(13.0)).collect();
            let [.., before, last] = &mut points[..] else { return Default::default() };
            // The head stops short of the blocks and, if it comes from above, of the name.
            let short = if before.1 > last.1 + SLOT { 52.0 } else { 62.0 };
            *last = *last + (*before - *last).scaled_to(short);
            arrow(&points, livery(scene, *seat).line)
        }
        Mark::Changed(area) => [changed(&hexagon(atlas.home(*area), 0.9)), String::new()],
        Mark::Battle(area) => [String::new(), clash(Point::centre(atlas.home(*area)) + Point(0.0, 72.0))],
        Mark::Played(_) => Default::default(),
    }
}

/// What lies on the land itself: the colours of whoever holds it with open troops, and the battle under way.
pub fn wash(scene: &Scene, atlas: &Atlas<'_>, area: AreaId) -> String {
    if scene.battle.as_ref().is_some_and(|battle| battle.area == area) {
        let ring = hexagon(atlas.home(area), 0.98);
        let sign = trace(scene, atlas, &Mark::Battle(area)).concat();
        return format!(r##"<path d="{ring}" fill="#ff7a3050" stroke="#d42a1c" stroke-width="4"/>{sign}"##);
    }
    let [Pieces { symbol: Symbol::Troops, seat, .. }] = stacks(scene, area)[..] else { return String::new() };
    let colour = livery(scene, seat).line;
    let land: String = atlas.area(area).cells.iter().map(|&hex| hexagon(hex, 1.0)).collect();
    format!(r#"<path d="{land}" fill="{colour}" fill-opacity="0.2"/>"#)
}

pub fn changed(path: &str) -> String {
    stroke(path, "#1f6fb5", 3.0, "7 7")
}

pub fn clash(at: Point) -> String {
    format!(r##"<use href="#clash" transform="translate({at})"/>"##)
}

/// The shaft and the head of an arrow that bends at these points, with its tip on the last.
pub fn arrow(points: &[Point], colour: &str) -> [String; 2] {
    let [.., before, tip] = points else { return Default::default() };
    let back = (*before - *tip).scaled_to(28.0);
    let (neck, wing) = (*tip + back, back.across().scaled_to(15.0));
    let bend = |&[from, corner, to]: &[Point; 3]| {
        let [start, end] = [from, to].map(|far| corner + (far - corner).scaled_to(44.0));
        format!("L{start}Q{corner} {end}")
    };
    let shaft = format!("M{}{}L{neck}", points[0], points.array_windows().map(bend).collect::<String>());
    let head = format!("M{tip} {} {}Z", neck + wing, neck - wing);
    [
        stroke(&shaft, "#fffaf0", 12.0, "") + &stroke(&shaft, colour, 8.0, ""),
        format!(r##"<path d="{head}" fill="{colour}" stroke="#fffaf0" stroke-width="2"/>"##),
    ]
}
