//! The board as a picture. The replay page is put together from the same layers.

pub(super) mod counters;
pub(super) mod ground;
pub(super) mod plane;
pub(super) mod sidebar;
pub(super) mod text;

use resvg::{tiny_skia, usvg};

use self::plane::{Frame, Point};
use super::atlas::Atlas;
use crate::game::Mark;
use crate::game::scene::Scene;

/// The shapes that the layers refer to. Unit symbols and postures go by the names of their variants.
pub(super) const ART: &str = include_str!("art.svg");
const INK: &str = "#2e2519";
const PAPER: &str = "#f4edda";
/// A small board is enlarged towards this width.
const MAP_WIDTH: f32 = 1200.0;
/// A PNG of a huge board is reduced until its longer side has this many pixels.
const MOST_PIXELS: f32 = 4096.0;

#[derive(Debug, thiserror::Error)]
#[error("the picture could not be drawn: {0}")]
pub struct PictureError(String);

/// The position as an SVG document. `marks` are the happenings to point out.
pub fn svg(scene: &Scene, marks: &[Mark]) -> String {
    let atlas = Atlas::new(&scene.board);
    let frame = Frame::around(&atlas);
    let zoom = (MAP_WIDTH / frame.size.0).clamp(1.0, 1.8);
    let sidebar = sidebar::sidebar(scene, marks, frame.size.1 * zoom);
    let frame = frame.at_least(Point(0.0, sidebar.height / zoom));
    let (map_width, height) = ((frame.size.0 * zoom).floor(), (frame.size.1 * zoom).floor());
    let width = map_width + sidebar::WIDTH;

    let mut layers = ground::land(&atlas, frame);
    layers.extend(atlas.areas().map(|(area, _)| counters::wash(scene, &atlas, area)));
    let (lines, heads): (String, String) =
        marks.iter().map(|mark| counters::trace(scene, &atlas, mark).into()).unzip::<String, String, _, _>();
    layers.extend([lines, heads]);
    for (area, _) in atlas.areas() {
        layers += &ground::name(&atlas, area);
        layers += &counters::placed(&counters::occupants(scene, area), Point::centre(atlas.home(area)), 1.0);
    }
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="{family}">
<title>{title}</title>
{ART}<svg width="{map_width}" height="{height}" viewBox="{frame}" preserveAspectRatio="xMidYMid slice">{layers}</svg>
<g transform="translate({map_width})"><rect width="{column}" height="{height}" fill="{PAPER}"/>{sidebar}</g>
{border}
</svg>
"#,
        family = text::FAMILY,
        title = text::escape(&format!("{}. {}", scene.title, scene.headline)),
        column = sidebar::WIDTH,
        sidebar = sidebar.svg,
        border = stroke(&format!("M0 0H{width}V{height}H0ZM{map_width} 0V{height}"), INK, 4.0, ""),
    )
}

/// The same picture as [`svg`], as a PNG file.
pub fn png(scene: &Scene, marks: &[Mark]) -> Result<Vec<u8>, PictureError> {
    let tree = typeset(&svg(scene, marks))?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let zoom = (MOST_PIXELS / width.max(height)).min(1.0);
    let mut pixels = tiny_skia::Pixmap::new((width * zoom) as u32, (height * zoom) as u32)
        .ok_or_else(|| PictureError("it has no size".to_owned()))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(zoom, zoom), &mut pixels.as_mut());
    pixels.encode_png().map_err(|error| PictureError(error.to_string()))
}

pub(super) fn typeset(svg: &str) -> Result<usvg::Tree, PictureError> {
    let resolvers = usvg::Resolvers { font: &text::Bundled, ..usvg::Resolvers::default() };
    usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
        .map_err(|error| PictureError(error.to_string()))
}

/// A line along path data; `dashes` is empty for a solid one.
fn stroke(path: &str, colour: &str, width: f32, dashes: &str) -> String {
    let dashes = if dashes.is_empty() { String::new() } else { format!(r#" stroke-dasharray="{dashes}""#) };
    let round = r#"stroke-linecap="round" stroke-linejoin="round""#;
    format!(r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" {round}{dashes}/>"#)
}
