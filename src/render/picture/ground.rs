//! The printed board: land, borders, mountains, ways, towns and names.

use std::collections::{BTreeMap, BTreeSet};

use maud::{Markup, html};

use super::plane::{BREADTH, Frame, Point, outline, tenths};
use super::text::{Type, can_set};
use super::{INK, moved, stroke};
use crate::game::scene::{AreaId, Hex, Line, Town};
use crate::render::atlas::{Atlas, Edge};

/// The heartland, from the plains to a hex ringed by mountains.
const RELIEF: [&str; 7] = ["#f3ecd2", "#f0e6c8", "#ecdfbd", "#e7d7b1", "#e1cea5", "#dac499", "#d2b98d"];
/// Each country abroad, in turn: its areas, and its land beyond them.
const COUNTRIES: [[&str; 2]; 4] =
    [["#e3c9bf", "#d3bdb5"], ["#ccd6bc", "#bcc6af"], ["#c6d3dc", "#b5c2cb"], ["#d8cadc", "#c7bbcb"]];
const BEYOND: &str = "#9db3bb";
/// What names are printed on.
const PLATE: &str = "#fbf6e6";

/// The countries abroad, in the order that the board first names them.
fn countries<'a>(atlas: &Atlas<'a>) -> Vec<&'a str> {
    let mut seen = BTreeSet::new();
    atlas.areas().filter_map(|(_, area)| area.country.as_deref()).filter(|&name| seen.insert(name)).collect()
}

/// Everything that lies beneath arrows and names.
pub fn land(atlas: &Atlas<'_>, frame: Frame) -> Markup {
    let countries = countries(atlas);
    let country_of =
        |area| countries.iter().position(|&name| atlas.area(area).country.as_deref() == Some(name));
    let Frame { corner: Point(x, y), size: Point(width, height) } = frame;

    // Land off the board belongs to the nearest country, which so runs to the edge of the picture.
    let abroad: Vec<_> = atlas.cells().filter_map(|(hex, area)| Some((hex, country_of(area)?))).collect();
    let distance = |a: Hex, b: Hex| (Point::centre(a) - Point::centre(b)).length() as i32;
    let wide = -2 * Hex::REACH..=2 * Hex::REACH;
    let plane = wide.clone().flat_map(|row| wide.clone().map(move |column| Hex(column, row)));
    let beyond: Vec<_> = plane
        .filter(|&hex| atlas.owner(hex).is_none() && frame.holds(Point::centre(hex), -BREADTH * 0.6))
        .filter_map(|hex| Some((hex, abroad.iter().min_by_key(|(near, _)| distance(hex, *near))?.1)))
        .collect();
    // One path for each colour, so that no seam shows between its hexes.
    let mut tints: BTreeMap<&str, Vec<Hex>> = BTreeMap::new();
    let mut fill = |hex, colour| tints.entry(colour).or_default().push(hex);
    beyond.iter().for_each(|&(hex, country)| fill(hex, COUNTRIES[country % COUNTRIES.len()][1]));
    for (hex, area) in atlas.cells() {
        let is_mountain = |next: &&Hex| atlas.edge(hex, **next) == Edge::Border(Line::Ridge);
        let relief = RELIEF[hex.neighbours().iter().filter(is_mountain).count()];
        fill(hex, country_of(area).map_or(relief, |country| COUNTRIES[country % COUNTRIES.len()][0]));
    }

    let mut names = Vec::new();
    for (country, name) in countries.iter().enumerate().filter(|(_, name)| can_set(name)) {
        let of_country = |&&(_, of): &&(Hex, usize)| of == country;
        let free = beyond.iter().filter(of_country).map(|&(hex, _)| hex);
        let spare = abroad.iter().filter(of_country).map(|&(hex, _)| hex).filter(|&hex| is_bare(atlas, hex));
        let remoteness = |&hex: &Hex| {
            let distances = abroad.iter().filter(of_country).map(|&(cell, _)| distance(hex, cell));
            (atlas.owner(hex).is_some(), distances.sum::<i32>())
        };
        let whole = free.chain(spare).filter(|&hex| frame.holds(Point::centre(hex), BREADTH / 2.0));
        if let Some(Point(x, y)) = whole.min_by_key(remoteness).map(Point::centre) {
            let style = Type::new(30.0).bold().colour("#00000055");
            names.push(style.centred(&name.to_uppercase(), x, y, BREADTH - 26.0));
        }
    }
    html! {
        rect x=(x.round()) y=(y.round()) width=(width.round()) height=(height.round()) fill=(BEYOND) {}
        @for (tint, cells) in &tints { path d=(outline(cells, 0.0)) fill=(tint) stroke=(tint) {} }
        @for name in names { (name) }
        (edges(atlas))
        (ways(atlas))
    }
}

/// Whether a hex of the board holds neither a name nor a way.
fn is_bare(atlas: &Atlas<'_>, hex: Hex) -> bool {
    let mut steps = [Line::Narrow, Line::Broad].into_iter().flat_map(|way| atlas.steps(way));
    atlas.owner(hex).is_some_and(|area| atlas.home(area) != hex) && !steps.any(|step| step.contains(&hex))
}

fn edges(atlas: &Atlas<'_>) -> Markup {
    let [mut plain, mut abroad, mut frontier, mut closed] = [const { String::new() }; 4];
    let mut ridges = Vec::new();
    let country = |hex| atlas.owner(hex).map(|area| &atlas.area(area).country);
    for (hex, _) in atlas.cells() {
        for (side, next) in hex.neighbours().into_iter().enumerate() {
            let (edge, ends) = (atlas.edge(hex, next), Point::side(hex, side));
            // An edge between two hexes of the board is met from both.
            if edge == Edge::Nothing || (edge != Edge::Rim && side >= 3) {
                continue;
            }
            let is_frontier =
                country(hex) != country(next) && (edge != Edge::Rim || country(hex) == Some(&None));
            let path = match edge {
                Edge::Closed => &mut closed,
                _ if is_frontier => &mut frontier,
                Edge::Border(_) if country(hex) != Some(&None) => &mut abroad,
                _ => &mut plain,
            };
            *path += &format!("M{} {}", ends[0], ends[1]);
            if edge == Edge::Border(Line::Ridge) {
                ridges.push(ends);
            }
        }
    }
    let lines = [(plain, "#9c8761", 1.3), (abroad, "#7d6b50", 2.0), (frontier, "#5b4630", 4.0)];
    html! {
        @for (path, colour, width) in lines { (stroke(&path, colour, width, None)) }
        (barrier(&closed))
        (range(&ridges))
    }
}

/// A border that nothing crosses.
pub fn barrier(path: &str) -> Markup {
    html! { (stroke(path, "#3d3228", 7.0, None)) (stroke(path, "#e9dfc6", 2.5, Some("1 8"))) }
}

/// Peaks along each of these lines, the nearer before the farther.
pub fn range(ridges: &[[Point; 2]]) -> Markup {
    let peaks = |&[from, to]: &[Point; 2]| {
        let count = ((to - from).length() / 14.0) as u8;
        (1..count).map(move |step| from.towards(to, f32::from(step) / f32::from(count)))
    };
    let mut peaks: Vec<_> = ridges.iter().flat_map(peaks).collect();
    peaks.sort_by(|a, b| a.1.total_cmp(&b.1));
    let place = |at: Point| moved(at + Point(2.0 * at.wobble(), 0.0), 1.0 + 0.16 * at.across().wobble());
    html! { @for at in peaks { use href="#peak" transform=(place(at)) {} } }
}

fn ways(atlas: &Atlas<'_>) -> Markup {
    let bend = |[from, to]: [Hex; 2]| {
        let (from, to) = (Point::centre(from), Point::centre(to));
        let middle = from.towards(to, 0.5);
        let swing = (to - from).across().scaled_to(14.0 * middle.wobble());
        format!("M{from}Q{} {middle}T{to}", from.towards(to, 0.25) + swing)
    };
    let network = |line| way(&atlas.steps(line).into_iter().map(bend).collect::<String>(), line);
    let links = atlas.links().map(|link| {
        let [from, to] = link.between.map(|area| Point::centre(atlas.home(area)));
        // It keeps to one side, so as not to pass for a way through the hexes between.
        let path = format!("M{from}Q{} {to}", from.towards(to, 0.5) + (to - from).across().scaled_to(40.0));
        let ridge = [0.42, 0.58].map(|share| from.towards(to, share) + (to - from).across().scaled_to(20.0));
        let ridges = Vec::from_iter((link.line == Line::Ridge).then_some(ridge));
        html! { (way(&path, link.line)) (range(&ridges)) }
    });
    html! { (network(Line::Narrow)) (network(Line::Broad)) @for link in links { (link) } }
}

/// A path drawn as a way of this sort.
pub fn way(path: &str, line: Line) -> Markup {
    let edged = |edge, fill, width: f32| {
        html! { (stroke(path, edge, width + 2.6, None)) (stroke(path, fill, width, None)) }
    };
    match line {
        Line::Broad => edged("#6b4520", "#eeb04a", 6.5),
        Line::Narrow => edged("#9c8761", "#fffaf0", 3.0),
        Line::Ridge | Line::Plain => stroke(path, INK, 3.0, Some("0.1 7")),
    }
}

pub fn town(town: Town, at: Point) -> Markup {
    html! { use href=(if town == Town::Major { "#city" } else { "#town" }) transform=(moved(at, 1.0)) {} }
}

/// An area's name on a plate that hides the ways beneath, with its town above.
pub fn name(atlas: &Atlas<'_>, id: AreaId) -> Markup {
    let (area, centre) = (atlas.area(id), Point::centre(atlas.home(id)));
    let name = if can_set(&area.name) { &area.name } else { &area.id };
    let (name, style) = match (area.town, &area.country) {
        (Some(Town::Major), _) => (name.to_uppercase(), Type::new(18.0).bold()),
        (Some(Town::Minor), _) | (None, Some(_)) => (name.clone(), Type::new(16.5).bold()),
        (None, None) => (name.clone(), Type::new(16.0)),
    };
    let (style, Point(x, y)) = (style.fit(&name, 104.0), centre + Point(0.0, -42.0));
    let width = style.width(&name) + 10.0;
    html! {
        rect x=(tenths(x - width / 2.0)) y=(tenths(y - 10.0)) width=(tenths(width)) height="20" rx="5" fill=(PLATE)
            stroke=[area.town.map(|_| "#6d5a3c")] fill-opacity=[area.town.is_none().then_some(0.7)] {}
        @if let Some(it) = area.town { (town(it, centre + Point(0.0, -64.0))) }
        (style.centred(&name, x, y, width))
    }
}
