//! What lies on the board: blocks, markers, and the traces of the last moves.

use maud::{Markup, html};

use super::plane::{Point, outline};
use super::text::Type;
use super::{INK, moved, stroke};
use crate::game::Mark;
use crate::game::scene::{AreaId, Glyph, Livery, Marker, Pieces, Scene, Shape, Symbol};
use crate::render::atlas::Atlas;
use crate::render::looks::stacks;

/// The square that a block takes at full size, with its shadow and its count.
const SLOT: f32 = 46.0;
/// Where there is room, blocks are drawn this much larger.
const ROOMY: f32 = 1.25;
/// The part of a hex that is left for blocks by its name and its mountains.
const ROOM: Point = Point(134.0, 82.0);
/// How far below the centre of a hex the middle of that room is.
const DROP: f32 = 10.0;
/// Up to this many blocks stand singly; any more are stacked with their like.
const SINGLY: u32 = 6;

/// The blocks and markers of one area, about the centre of its hex.
pub fn occupants(scene: &Scene, area: AreaId) -> Markup {
    let mut blocks = stacks(scene, area);
    let troops = blocks.iter().any(|stack| stack.symbol == Symbol::Troops);
    if !troops && blocks.iter().map(|stack| stack.count).sum::<u32>() <= SINGLY {
        let singles = |stack: &Pieces| vec![Pieces { count: 1, ..stack.clone() }; stack.count as usize];
        blocks = blocks.iter().flat_map(singles).collect();
    }
    let markers: Vec<_> = scene.markers.iter().filter(|marker| marker.area == area).collect();
    // Markers take the foot of the hex.
    let taken = if markers.is_empty() { 0.0 } else { 14.0 };
    let block_places =
        arrange(blocks.len(), SLOT * ROOMY, ROOM - Point(0.0, taken), Point(0.0, DROP - taken / 2.0));
    let marker_places = arrange(markers.len(), 21.0, Point(84.0, 22.0), Point(0.0, 49.0));
    html! {
        @for (pieces, (at, scale)) in blocks.iter().zip(block_places) {
            g data-piece=(pieces.label) data-kind=(pieces.name) data-badge=[pieces.badge.map(|it| it.name)]
                data-worth=[Some(&pieces.worth).filter(|it| !it.is_empty())] data-seat=(pieces.seat.index()) data-count=(pieces.count)
                data-hidden=[(pieces.symbol == Symbol::Hidden).then_some("")] transform=(moved(at, scale * ROOMY)) {
                g { (block(scene, pieces)) }
            }
        }
        @for (it, (at, scale)) in markers.iter().zip(marker_places) {
            g data-marker=(it.name) transform=(moved(at, scale)) { (marker(scene, it)) }
        }
    }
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

/// A block, or a stack of like blocks with their number, about the origin.
pub fn block(scene: &Scene, pieces: &Pieces) -> Markup {
    let livery @ Livery { ink, .. } = scene.livery(pieces.seat);
    let (count, letter) = (pieces.count.to_string(), pieces.letter.to_string());
    let words =
        |size, text: &str, Point(x, y), room| Type::new(size).bold().colour(ink).centred(text, x, y, room);
    let sign = |at, scale| html! { @if let Some(it) = pieces.badge { (badge(it.glyph, at, scale, ink)) } };
    // Only a square has corners to draw in.
    let inner = if livery.shape == Shape::Square { 1.0 } else { 0.88 };
    let face = html! {
        @match pieces.symbol {
            Symbol::Troops => {
                (words(13.0, &letter, Point(0.0, -13.5), 20.0))
                (words(25.0, &count, Point(0.0, 4.0), 30.0))
            }
            Symbol::Hidden if pieces.count == 1 => { (sign(Point(0.0, 0.0), 1.3)) }
            Symbol::Hidden => {
                (words(25.0, &count, Point(0.0, if pieces.badge.is_some() { -7.0 } else { 0.0 }), 30.0))
                (sign(Point(0.0, 11.0), 1.0))
            }
            symbol => {
                (picture(symbol, ink))
                @let label = if pieces.count == 1 { letter } else { count + "×" };
                @let (x, room) = if pieces.badge.is_some() { (-8.0, 20.0) } else { (0.0, 30.0) };
                (words(14.0, &label, Point(x, 11.0), room))
                (sign(Point(9.5, 11.0), 1.0))
            }
        }
    };
    html! { (token(livery)) g transform={ "scale(" (inner) ")" } { (face) } }
}

/// A symbol's drawing, which stands just above the origin.
fn picture(symbol: Symbol, colour: &str) -> Markup {
    html! { use href=(format!("#{symbol:?}")) fill=(colour) fill-rule="evenodd" {} }
}

/// A blank piece in a seat's shape and colour, about the origin.
pub fn token(livery: Livery) -> Markup {
    let shape = format!("#{:?}", livery.shape);
    html! {
        use href=(shape) x="0.8" y="2" fill="#1d171066" {}
        use.body href=(shape) fill=(livery.fill) stroke="#1d1710" stroke-width="1.3" {}
        use href=(shape) fill="url(#sheen)" {}
    }
}

pub fn badge(glyph: Glyph, at: Point, scale: f32, colour: &str) -> Markup {
    html! { use href=(format!("#{glyph:?}")) transform=(moved(at, scale)) fill=(colour) {} }
}

/// A marker about the origin.
pub fn marker(scene: &Scene, marker: &Marker) -> Markup {
    let (fill, ink) =
        marker.seat.map(|seat| scene.livery(seat)).map_or(("#f5d565", INK), |it| (it.fill, it.ink));
    html! {
        circle r="9.3" fill=(fill) stroke=(INK) stroke-width="1.2" {}
        @if let Some(symbol) = marker.symbol {
            g transform=(moved(Point(0.0, 3.8), 0.52)) { (picture(symbol, ink)) }
        } @else {
            (Type::new(13.0).bold().colour(ink).centred(&marker.sign.to_string(), 0.0, 0.0, 14.0))
        }
    }
}

/// The centres of the hexes that a move passes through.
pub fn course(atlas: &Atlas<'_>, path: &[AreaId]) -> Vec<Point> {
    let leg = |&leg: &[AreaId; 2]| atlas.route(leg).unwrap_or_else(|| leg.map(|it| atlas.home(it)).into());
    let mut points: Vec<_> = path.array_windows().flat_map(leg).map(Point::centre).collect();
    points.dedup();
    points
}

/// The trace that a happening leaves on the map, in two layers, so that no line hides another's arrowhead.
pub fn trace(scene: &Scene, atlas: &Atlas<'_>, mark: &Mark) -> [Markup; 2] {
    match mark {
        Mark::Moved(seat, path) => {
            let points = course(atlas, path);
            // It keeps to the right, clear of the way and of any arrow that comes back.
            let kerb = |at: usize| points[(at + 1).min(points.len() - 1)] - points[at.saturating_sub(1)];
            let mut points: Vec<_> =
                (0..points.len()).map(|at| points[at] + kerb(at).across().scaled_to(13.0)).collect();
            let [.., before, last] = &mut points[..] else { return Default::default() };
            // The head stops short of the blocks and, if it comes from above, of the name.
            let short = if before.1 > last.1 + SLOT { 52.0 } else { 62.0 };
            *last = *last + (*before - *last).scaled_to(short);
            arrow(&points, scene.livery(*seat).fill)
        }
        Mark::Changed(area) => [changed(&outline(&[atlas.home(*area)], 8.0)), Markup::default()],
        Mark::Battle(area) => [Markup::default(), clash(Point::centre(atlas.home(*area)) + Point(0.0, 72.0))],
        Mark::Played(_) => Default::default(),
    }
}

/// What lies on the land itself: the colours of whoever holds it with open troops, and the battle under way.
pub fn wash(scene: &Scene, atlas: &Atlas<'_>, area: AreaId) -> Markup {
    let cells = &atlas.area(area).cells;
    html! {
        @if scene.battle.as_ref().is_some_and(|battle| battle.area == area) {
            path d=(outline(cells, 2.0)) fill="#ff7a3050" stroke="#d42a1c" stroke-width="4" {}
            (trace(scene, atlas, &Mark::Battle(area))[1])
        } @else if let [Pieces { symbol: Symbol::Troops, seat, .. }] = stacks(scene, area)[..] {
            @let Livery { fill, line, .. } = scene.livery(seat);
            path d=(outline(cells, 4.0)) fill=(fill) fill-opacity="0.3" stroke=(line) stroke-opacity="0.55"
                stroke-width="5" {}
        }
    }
}

pub fn changed(path: &str) -> Markup {
    stroke(path, "#1f6fb5", 2.5, Some("2 7"))
}

pub fn clash(at: Point) -> Markup {
    html! { use href="#clash" transform=(moved(at, 1.0)) {} }
}

/// The shaft and the head of an arrow that bends at these points, with its tip on the last.
pub fn arrow(points: &[Point], colour: &str) -> [Markup; 2] {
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
        html! { (stroke(&shaft, INK, 10.0, None)) (stroke(&shaft, colour, 7.0, None)) },
        html! { path d=(head) fill=(colour) stroke=(INK) stroke-width="1.5" stroke-linejoin="round" {} },
    ]
}
