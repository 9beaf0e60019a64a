//! The picture as pixels.

use resvg::usvg::{Font, FontData, FontKey, FontResolver};
use resvg::{tiny_skia, usvg};

use super::{svg, text};
use crate::game::Mark;
use crate::game::scene::Scene;

/// A PNG of a huge board is reduced until its longer side has this many pixels.
const MOST_PIXELS: f32 = 4096.0;

#[derive(Debug, thiserror::Error)]
#[error("the picture could not be drawn: {0}")]
pub struct PictureError(String);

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

pub(in crate::render) fn typeset(svg: &str) -> Result<usvg::Tree, PictureError> {
    let resolvers = usvg::Resolvers { font: &Bundled, ..usvg::Resolvers::default() };
    usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
        .map_err(|error| PictureError(error.to_string()))
}

/// Sets all text in the bundled font, whatever the machine has.
struct Bundled;

impl FontResolver for Bundled {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey(u64::from(font.weight() > 500)))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(FontData::new(*text::FACES.get(key.0 as usize)?, 0))
    }
}
