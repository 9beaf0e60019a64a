//! The part of a page's board that never changes.
//!
//! Scripts and tests may rely on these attributes: `data-area` (an area's id), `data-border` (two ids),
//! `data-marker`, and on each block `data-piece` (its label), `data-seat` and `data-count`.

use maud::{Markup, PreEscaped, html};
use serde::Serialize;

use crate::game::scene::{AreaId, Border, Line, Livery, Scene};
use crate::render::atlas::Atlas;
use crate::render::picture::plane::{Frame, Point, outline};
use crate::render::picture::{ART, counters, ground, sidebar, text};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stage {
    pub(super) title: String,
    /// The left, top, width and height of the board.
    sheet: [f32; 4],
    /// Two SVG elements to lay one on the other: the printed land, and all that can change or be pointed at.
    land: String,
    map: String,
    areas: Vec<Place>,
    seats: Vec<Side>,
    /// The meaning and the drawing of each sign on the board.
    legend: Vec<(String, String)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Place {
    id: String,
    name: String,
    at: Point,
    /// What each border is called, and the id of the area across it.
    borders: Vec<(&'static str, String)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Side {
    name: String,
    #[serde(flatten)]
    livery: Livery,
    token: String,
}

impl Stage {
    pub fn of(scene: &Scene) -> Self {
        let atlas = Atlas::new(&scene.board);
        let frame @ Frame { corner: Point(x, y), size: Point(width, height) } = Frame::around(&atlas);
        let place = |id: AreaId| {
            let (area, borders) = (atlas.area(id), &scene.board.borders);
            let across = |border: &Border| match border.between {
                [here, there] | [there, here] if here == id => {
                    Some((border.name, atlas.area(there).id.clone()))
                }
                _ => None,
            };
            let (at, borders) = (Point::centre(atlas.home(id)), borders.iter().filter_map(across).collect());
            Place { id: area.id.clone(), name: area.name.clone(), at, borders }
        };
        let side =
            |name: &String, livery| Side { name: name.clone(), livery, token: counters::token(livery).0 };
        let land = html! {
            svg #land aria-hidden="true" font-family=(text::FAMILY) {
                (ART)
                svg x=(x) y=(y) width=(width) height=(height) viewBox=(frame) { (ground::land(&atlas, frame)) }
            }
        };
        Self {
            title: scene.title.clone(),
            sheet: [x, y, width, height],
            land: land.0,
            map: map(&atlas).0,
            areas: atlas.areas().map(|(id, _)| place(id)).collect(),
            seats: scene.seats.iter().map(|panel| side(&panel.name, panel.livery)).collect(),
            legend: sidebar::board_legend(&atlas).map(|(art, name)| (name, art.0)).collect(),
        }
    }
}

/// The SVG definitions that [`tokens`] refer to.
pub const TOKEN_ART: PreEscaped<&str> = ART;

/// A blank piece of each seat, for a page that has no stage.
pub fn tokens(scene: &Scene) -> Vec<String> {
    scene.seats.iter().map(|panel| counters::token(panel.livery).0).collect()
}

/// The layers from the lowest up, with an empty place for each thing that a film fills in.
fn map(atlas: &Atlas<'_>) -> Markup {
    html! {
        svg #board role="group" aria-label="The board" tabindex="0" font-family=(text::FAMILY) {
            g.washes { @for _ in atlas.areas() { g {} } }
            g.outlines { @for (_, area) in atlas.areas() { path data-area=(area.id) d=(outline(&area.cells, 4.0)) {} } }
            g.borders { @for border in &atlas.board.borders { (crossing(atlas, border)) } }
            g.traces {}
            g.places {
                @for (id, area) in atlas.areas() {
                    g data-area=(area.id) {
                        g.name aria-hidden="true" { (ground::name(atlas, id)) }
                        g.holder transform=(format!("translate({})", Point::centre(atlas.home(id)))) {}
                    }
                }
            }
        }
    }
}

/// An unseen line along a border, to point at.
fn crossing(atlas: &Atlas<'_>, border: &Border) -> Markup {
    let [one, other] = border.between;
    let sides = atlas.area(one).cells.iter().flat_map(|&hex| (0..6).map(move |side| (hex, side)));
    let shared = sides.filter(|&(hex, side)| atlas.owner(hex.neighbours()[side]) == Some(other));
    let path: String =
        shared.map(|(hex, side)| Point::side(hex, side)).map(|[from, to]| format!("M{from} {to}")).collect();
    html! {
        @if border.line != Line::Plain && !path.is_empty() {
            path data-border={ (atlas.area(one).id) " " (atlas.area(other).id) } data-name=(border.name) d=(path) {}
        }
    }
}
