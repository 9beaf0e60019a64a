//! The board as a picture. The pages are put together from the same layers.

pub(super) mod counters;
pub(super) mod ground;
#[cfg(feature = "cli")]
mod lettering;
pub(super) mod plane;
#[cfg(feature = "cli")]
pub(super) mod png;
pub(super) mod sidebar;
pub(super) mod text;

use maud::{Markup, PreEscaped, html};

use self::plane::{Frame, Point};
use super::atlas::Atlas;
use crate::game::Mark;
use crate::game::scene::Scene;

/// The shapes that the layers refer to. Shapes, symbols and glyphs go by the names of their variants.
pub(super) const ART: PreEscaped<&str> = PreEscaped(include_str!("art.svg"));
const INK: &str = "#2e2519";
const PAPER: &str = "#f4edda";
/// A small board is enlarged towards this width.
const MAP_WIDTH: f32 = 1200.0;

/// The position as an SVG document. `marks` are the happenings to point out.
pub fn svg(scene: &Scene, marks: &[Mark]) -> String {
    let atlas = Atlas::new(&scene.board);
    let frame = Frame::around(&atlas);
    let zoom = (MAP_WIDTH / frame.size.0).clamp(1.0, 1.8);
    let sidebar = sidebar::sidebar(scene, marks, frame.size.1 * zoom);
    let frame = frame.at_least(Point(0.0, sidebar.height / zoom));
    let (map_width, height) = ((frame.size.0 * zoom).floor(), (frame.size.1 * zoom).floor());
    let width = map_width + sidebar::WIDTH;
    let traces: Vec<_> = marks.iter().map(|mark| counters::trace(scene, &atlas, mark)).collect();
    html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height)
            viewBox={ "0 0 " (width) " " (height) } font-family=(text::FAMILY) {
            title { (scene.title) ". " (scene.headline) }
            (ART)
            svg width=(map_width) height=(height) viewBox=(frame) preserveAspectRatio="xMidYMid slice" {
                (ground::land(&atlas, frame))
                @for (area, _) in atlas.areas() { (counters::wash(scene, &atlas, area)) }
                @for layer in 0..2 { @for trace in &traces { (trace[layer]) } }
                @for (id, area) in atlas.areas() {
                    g data-area=(area.id) {
                        (ground::name(&atlas, id))
                        (placed(&counters::occupants(scene, id), Point::centre(atlas.home(id)), 1.0))
                    }
                }
            }
            g transform={ "translate(" (map_width) ")" } {
                rect width=(sidebar::WIDTH) height=(height) fill=(PAPER) {}
                @for part in &sidebar.parts { (part) }
            }
            (stroke(&format!("M0 0H{width}V{height}H0ZM{map_width} 0V{height}"), INK, 4.0, None))
        }
    }
    .into_string()
}

/// A line along path data.
fn stroke(path: &str, colour: &str, width: f32, dashes: Option<&str>) -> Markup {
    html! {
        path d=(path) fill="none" stroke=(colour) stroke-width=(width) stroke-linecap="round"
            stroke-linejoin="round" stroke-dasharray=[dashes] {}
    }
}

/// The `transform` that takes a drawing about the origin to a place.
fn moved(at: Point, scale: f32) -> String {
    format!("translate({at})scale({scale:.2})")
}

fn placed(art: &Markup, at: Point, scale: f32) -> Markup {
    html! { g transform=(moved(at, scale)) { (art) } }
}
