//! The printed board: land, borders, mountains, ways, towns and names.

use std::collections::{BTreeMap, BTreeSet};

use super::plane::{BREADTH, Frame, Point, hexagon};
use super::text::{Type, can_set};
use super::{INK, stroke};
use crate::game::scene::{AreaId, Hex, Terrain, Town};
use crate::render::atlas::{Atlas, Edge};

/// The heartland, from the plains to a hex ringed by mountains.
const RELIEF: [&str; 7] = ["#efe6c4", "#ecdfb8", "#e7d7ac", "#e1cda0", "#dac294", "#d2b788", "#caac7e"];
/// Each country abroad, in turn: its areas, and its land beyond them.
const COUNTRIES: [[&str; 2]; 4] =
    [["#e6bfb4", "#ecd6ce"], ["#c3d6b0", "#d9e2cb"], ["#bfcfdc", "#d7dfe3"], ["#d6c3dc", "#e2d8e3"]];
const BEYOND: &str = "#7f97a3";
/// What names are printed on.
const PLATE: &str = "#fbf6e6";

/// The countries abroad, in the order that the board first names them.
fn countries<'a>(atlas: &Atlas<'a>) -> Vec<&'a str> {
    let mut seen = BTreeSet::new();
    atlas.areas().filter_map(|(_, area)| area.country.as_deref()).filter(|&name| seen.insert(name)).collect()
}

/// Everything that lies beneath arrows and names.
pub fn land(atlas: &Atlas<'_>, frame: Frame) -> String {
    let countries = countries(atlas);
    let country_of =
        |area| countries.iter().position(|&name| atlas.area(area).country.as_deref() == Some(name));
    let Frame { corner: Point(x, y), size: Point(width, height) } = frame;
    let mut svg =
        format!(r#"<rect x="{x:.0}" y="{y:.0}" width="{width:.0}" height="{height:.0}" fill="{BEYOND}"/>"#);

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
    let mut tints: BTreeMap<&str, String> = BTreeMap::new();
    let mut fill = |hex, colour| tints.entry(colour).or_default().push_str(&hexagon(hex, 1.0));
    beyond.iter().for_each(|&(hex, country)| fill(hex, COUNTRIES[country % COUNTRIES.len()][1]));
    for (hex, area) in atlas.cells() {
        let is_mountain = |next: &&Hex| atlas.edge(hex, **next) == Edge::Border(Terrain::Mountain);
        let relief = RELIEF[hex.neighbours().iter().filter(is_mountain).count()];
        fill(hex, country_of(area).map_or(relief, |country| COUNTRIES[country % COUNTRIES.len()][0]));
    }
    svg.extend(
        tints.iter().map(|(tint, path)| format!(r#"<path d="{path}" fill="{tint}" stroke="{tint}"/>"#)),
    );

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
            svg += &style.centred(&name.to_uppercase(), x, y, BREADTH - 26.0).to_string();
        }
    }
    svg + &edges(atlas) + &ways(atlas)
}

/// Whether a hex of the board holds neither a name nor a way.
fn is_bare(atlas: &Atlas<'_>, hex: Hex) -> bool {
    let mut steps = [Terrain::Road, Terrain::Highway].into_iter().flat_map(|way| atlas.steps(way));
    atlas.owner(hex).is_some_and(|area| atlas.home(area) != hex) && !steps.any(|step| step.contains(&hex))
}

fn edges(atlas: &Atlas<'_>) -> String {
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
            if edge == Edge::Border(Terrain::Mountain) {
                ridges.push(ends);
            }
        }
    }
    let lines = [(plain, "#85704c", 1.4), (abroad, "#6d5a3c", 2.4), (frontier, "#5b4630", 4.0)];
    lines.map(|(path, colour, width)| stroke(&path, colour, width, "")).concat()
        + &barrier(&closed)
        + &range(&ridges)
}

/// A border that nothing crosses.
pub fn barrier(path: &str) -> String {
    stroke(path, "#3d3228", 7.0, "") + &stroke(path, "#e9dfc6", 2.5, "1 8")
}

/// Peaks along each of these lines, the nearer before the farther.
pub fn range(ridges: &[[Point; 2]]) -> String {
    let peaks = |&[from, to]: &[Point; 2]| {
        let count = ((to - from).length() / 14.0) as u8;
        (1..count).map(move |step| from.towards(to, f32::from(step) / f32::from(count)))
    };
    let mut peaks: Vec<_> = ridges.iter().flat_map(peaks).collect();
    peaks.sort_by(|a, b| a.1.total_cmp(&b.1));
    let peak = |at: &Point| {
        let (at, scale) = (*at + Point(2.0 * at.wobble(), 0.0), 1.0 + 0.16 * at.across().wobble());
        format!(r##"<use href="#peak" transform="translate({at}) scale({scale:.2})"/>"##)
    };
    peaks.iter().map(peak).collect()
}

fn ways(atlas: &Atlas<'_>) -> String {
    let bend = |[from, to]: [Hex; 2]| {
        let (from, to) = (Point::centre(from), Point::centre(to));
        let middle = from.towards(to, 0.5);
        let swing = (to - from).across().scaled_to(14.0 * middle.wobble());
        format!("M{from}Q{} {middle}T{to}", from.towards(to, 0.25) + swing)
    };
    let network = |terrain| way(&atlas.steps(terrain).into_iter().map(bend).collect::<String>(), terrain);
    let links = atlas.links().map(|link| {
        let [from, to] = link.between.map(|area| Point::centre(atlas.home(area)));
        // It keeps to one side, so as not to pass for a way through the hexes between.
        let path = format!("M{from}Q{} {to}", from.towards(to, 0.5) + (to - from).across().scaled_to(40.0));
        let ridge = [0.42, 0.58].map(|share| from.towards(to, share) + (to - from).across().scaled_to(20.0));
        let ridges = Vec::from_iter((link.terrain == Terrain::Mountain).then_some(ridge));
        way(&path, link.terrain) + &range(&ridges)
    });
    network(Terrain::Road) + &network(Terrain::Highway) + &links.collect::<String>()
}

/// A path drawn as a way over this terrain.
pub fn way(path: &str, terrain: Terrain) -> String {
    match terrain {
        Terrain::Highway => stroke(path, "#5c3a1a", 10.0, "") + &stroke(path, "#f2b13d", 6.5, ""),
        Terrain::Road => stroke(path, "#7a5f3c", 5.5, "") + &stroke(path, "#fffaf0", 3.0, ""),
        Terrain::Mountain | Terrain::Open => stroke(path, INK, 3.0, "0.1 7"),
    }
}

pub fn town(town: Town, at: Point) -> String {
    let id = if town == Town::Major { "city" } else { "town" };
    format!(r##"<use href="#{id}" transform="translate({at})"/>"##)
}

/// An area's name on a plate that hides the ways beneath, with its town above.
pub fn name(atlas: &Atlas<'_>, id: AreaId) -> String {
    let (area, centre) = (atlas.area(id), Point::centre(atlas.home(id)));
    let name = if can_set(&area.name) { &area.name } else { &area.id };
    let (name, style) = match (area.town, &area.country) {
        (Some(Town::Major), _) => (name.to_uppercase(), Type::new(18.0).bold()),
        (Some(Town::Minor), _) | (None, Some(_)) => (name.clone(), Type::new(16.5).bold()),
        (None, None) => (name.clone(), Type::new(16.0)),
    };
    let town = area.town.map(|it| town(it, centre + Point(0.0, -64.0))).unwrap_or_default();
    let (style, Point(x, y)) = (style.fit(&name, 104.0), centre + Point(0.0, -42.0));
    let width = style.width(&name) + 10.0;
    let place = format!(r#"x="{:.1}" y="{:.1}" width="{width:.1}" height="20""#, x - width / 2.0, y - 10.0);
    let rim = if area.town.is_some() { r##"stroke="#6d5a3c""## } else { r#"fill-opacity="0.8""# };
    format!(r#"<rect {place} rx="5" fill="{PLATE}" {rim}/>{town}{}"#, style.centred(&name, x, y, width))
}
