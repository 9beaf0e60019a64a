//! Where hexes lie in a picture.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::game::scene::Hex;
use crate::render::atlas::{Atlas, halves, span};

/// From one flat side of a hex to the other.
pub const BREADTH: f32 = 150.0;
/// From the centre of a hex to a corner: `BREADTH / √3`.
pub const RADIUS: f32 = 86.602_54;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Point(pub f32, pub f32);

impl Point {
    pub fn centre(hex: Hex) -> Self {
        Self(halves(hex) as f32 * BREADTH / 2.0, f32::from(hex.1) * RADIUS * 1.5)
    }

    /// The ends of the side that faces the same entry of [`Hex::neighbours`].
    pub fn side(hex: Hex, side: usize) -> [Self; 2] {
        [side, side + 1].map(|corner| {
            let (sin, cos) = (60.0 * corner as f32 - 30.0).to_radians().sin_cos();
            Self::centre(hex) + Self(cos, sin) * RADIUS
        })
    }

    pub fn length(self) -> f32 {
        self.0.hypot(self.1)
    }

    /// The same direction at this length.
    pub fn scaled_to(self, length: f32) -> Self {
        self * (length / self.length().max(f32::EPSILON))
    }

    /// Turned a quarter clockwise.
    pub fn across(self) -> Self {
        Self(-self.1, self.0)
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// A number from -1 to 1 that is fixed for this place, to make the land look less ruled.
    pub fn wobble(self) -> f32 {
        let (x, y) = (self.0.round() as i64, self.1.round() as i64);
        (x * x * 31 + y * y * 17 + x * y * 7 + x * 13).rem_euclid(101) as f32 / 50.0 - 1.0
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.0} {:.0}", self.0, self.1)
    }
}

/// A length as precisely as a drawing needs it.
pub fn tenths(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}

/// Path data for the edge of some hexes taken together, drawn `inset` within it.
pub fn outline(cells: &[Hex], inset: f32) -> String {
    let is_outer = |&(hex, side): &(Hex, usize)| !cells.contains(&hex.neighbours()[side]);
    let mut left: BTreeSet<_> =
        cells.iter().flat_map(|&hex| (0..6).map(move |side| (hex, side))).filter(is_outer).collect();
    let inward = |(hex, side): (Hex, usize)| {
        let [from, to] = Point::side(hex, side);
        (to - from).across()
    };
    let mut path = String::new();
    while let Some(mut at) = left.first().copied() {
        let mut corners = Vec::new();
        while left.remove(&at) {
            // Clockwise: round this hex's corner, or on to the hex that stands at it.
            let round = (at.0, (at.1 + 1) % 6);
            let next = if is_outer(&round) { round } else { (at.0.neighbours()[round.1], (at.1 + 5) % 6) };
            let mitre = (inward(at) + inward(next)).scaled_to(inset * RADIUS * 2.0 / BREADTH);
            corners.push((Point::side(at.0, at.1)[1] + mitre).to_string());
            at = next;
        }
        path += &format!("M{}Z", corners.join(" "));
    }
    path
}

/// The part of the plane that a map shows.
#[derive(Clone, Copy)]
pub struct Frame {
    pub corner: Point,
    pub size: Point,
}

impl Frame {
    /// Every hex, with a margin.
    pub fn around(atlas: &Atlas<'_>) -> Self {
        let centres = atlas.cells().map(|(hex, _)| Point::centre(hex));
        let (x, y) = (span(centres.clone().map(|at| at.0 as i32)), span(centres.map(|at| at.1 as i32)));
        let reach = Point(BREADTH / 2.0 + 16.0, RADIUS + 16.0);
        let corner = Point(*x.start() as f32, *y.start() as f32) - reach;
        Self { corner, size: Point(*x.end() as f32, *y.end() as f32) + reach - corner }
    }

    /// Grown evenly to be at least this large.
    pub fn at_least(self, least: Point) -> Self {
        let size = Point(self.size.0.max(least.0), self.size.1.max(least.1));
        Self { corner: self.corner - (size - self.size) * 0.5, size }
    }

    /// Whether the point lies at least `margin` inside.
    pub fn holds(self, point: Point, margin: f32) -> bool {
        let Point(x, y) = point - self.corner;
        (margin..=self.size.0 - margin).contains(&x) && (margin..=self.size.1 - margin).contains(&y)
    }
}

impl fmt::Display for Frame {
    /// As a `viewBox`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.corner, self.size)
    }
}

impl maud::Render for Frame {
    fn render_to(&self, buffer: &mut String) {
        self.to_string().render_to(buffer);
    }
}
