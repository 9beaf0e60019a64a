//! The picture as pixels.
//!
//! `usvg` reduces the SVG to filled and stroked paths, and `tiny-skia` paints those. Our pictures have no filters,
//! masks or images, so the code for them is not built.

use tiny_skia::{Color, FillRule, GradientStop, LinearGradient, Pixmap, Shader, SpreadMode, Transform};
use usvg::{Group, Node, Opacity, Paint};

use super::{lettering, svg};
use crate::game::Mark;
use crate::game::scene::Scene;

/// A PNG of a huge board is reduced until its longer side has this many pixels.
const MOST_PIXELS: f32 = 4096.0;

#[derive(Debug, thiserror::Error)]
#[error("the picture could not be drawn: {0}")]
pub struct PictureError(String);

fn failure(cause: impl ToString) -> PictureError {
    PictureError(cause.to_string())
}

/// The same picture as [`svg`], as a PNG file.
pub fn png(scene: &Scene, marks: &[Mark]) -> Result<Vec<u8>, PictureError> {
    rasterise(&svg(scene, marks))?.encode_png().map_err(failure)
}

fn rasterise(svg: &str) -> Result<Pixmap, PictureError> {
    let tree = typeset(svg)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let zoom = (MOST_PIXELS / width.max(height)).min(1.0);
    let mut pixels = Pixmap::new((width * zoom) as u32, (height * zoom) as u32)
        .ok_or_else(|| failure("it has no size"))?;
    paint(tree.root(), Transform::from_scale(zoom, zoom), &mut pixels)?;
    Ok(pixels)
}

pub(in crate::render) fn typeset(svg: &str) -> Result<usvg::Tree, PictureError> {
    let outlined = lettering::outlined(svg).map_err(failure)?;
    usvg::Tree::from_str(&outlined, &usvg::Options::default(), &usvg::Resolvers::default()).map_err(failure)
}

/// The map's clip is not applied, because the sidebar is painted over all that lies outside it.
fn paint(group: &Group, outer: Transform, pixels: &mut Pixmap) -> Result<(), PictureError> {
    if group.opacity() != Opacity::ONE || group.mask().is_some() || !group.filters().is_empty() {
        return Err(failure("it has a translucent group, a mask or a filter"));
    }
    let transform = outer.pre_concat(group.transform());
    for node in group.children() {
        match node {
            Node::Group(inner) => paint(inner, transform, pixels)?,
            Node::Path(path) => {
                if let Some(fill) = path.fill() {
                    let rule = match fill.rule() {
                        usvg::FillRule::NonZero => FillRule::Winding,
                        usvg::FillRule::EvenOdd => FillRule::EvenOdd,
                    };
                    pixels.fill_path(
                        path.data(),
                        &brush(fill.paint(), fill.opacity())?,
                        rule,
                        transform,
                        None,
                    );
                }
                if let Some(stroke) = path.stroke() {
                    let brush = brush(stroke.paint(), stroke.opacity())?;
                    pixels.stroke_path(path.data(), &brush, &stroke.to_tiny_skia(), transform, None);
                }
            }
            _ => return Err(failure("it has something that is not a path")),
        }
    }
    Ok(())
}

fn brush(paint: &Paint, opacity: Opacity) -> Result<tiny_skia::Paint<'static>, PictureError> {
    let colour =
        |it: usvg::Color, own: Opacity| Color::from_rgba8(it.red, it.green, it.blue, (own * opacity).to_u8());
    let shader = match paint {
        Paint::Color(it) => Some(Shader::SolidColor(colour(*it, Opacity::ONE))),
        Paint::LinearGradient(it) => {
            let stop = |stop: &usvg::Stop| {
                GradientStop::new(stop.offset().get(), colour(stop.color(), stop.opacity()))
            };
            let (start, end) = ((it.x1(), it.y1()).into(), (it.x2(), it.y2()).into());
            LinearGradient::new(
                start,
                end,
                it.stops().iter().map(stop).collect(),
                SpreadMode::Pad,
                it.transform(),
            )
        }
        _ => None,
    };
    let shader = shader.ok_or_else(|| failure("it has a paint that is not a colour or a linear gradient"))?;
    Ok(tiny_skia::Paint { shader, ..tiny_skia::Paint::default() })
}

#[cfg(test)]
mod tests {
    use super::super::text::Type;
    use super::*;

    fn drawn(art: &str) -> Result<Pixmap, PictureError> {
        rasterise(&format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="200" height="60">{art}</svg>"#))
    }

    /// How many stretches of columns have ink in them.
    fn strokes(words: &str) -> usize {
        let pixels = drawn(&Type::new(40.0).at(words, 5.0, 40.0).0).unwrap();
        let inked: Vec<_> =
            (0..200).map(|x| (0..60).any(|y| pixels.pixel(x, y).unwrap().alpha() > 0)).collect();
        inked.array_windows().filter(|&&[before, here]| here && !before).count()
    }

    #[test]
    fn letters_are_drawn_and_those_of_a_joined_script_are_joined() {
        assert_eq!(["", " ", "IHI", "ببب", "ب ب ب"].map(strokes), [0, 0, 3, 1, 3]);
    }

    #[test]
    fn a_stroke_is_painted_over_its_fill_and_what_cannot_be_painted_is_refused() {
        let square =
            r#"<rect x="10" y="10" width="30" height="30" fill="red" stroke="blue" stroke-width="6"/>"#;
        let pixels = drawn(&format!(r#"<g transform="translate(100)">{square}</g>"#)).unwrap();
        let seen = [25, 111, 125].map(|x| pixels.pixel(x, 25).map(|it| (it.red(), it.blue())).unwrap());
        assert_eq!(seen, [(0, 0), (0, 255), (255, 0)]);
        assert!(drawn(&format!(r#"<g opacity="0.5">{square}</g>"#)).is_err());
    }
}
