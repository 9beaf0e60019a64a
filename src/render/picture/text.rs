//! Words in a picture. Each run is measured in the bundled font and pinned to that width, so it takes the same
//! room in a viewer that has other fonts.

use std::fmt;
use std::sync::LazyLock;

use resvg::usvg::{Font, FontData, FontKey, FontResolver};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use super::INK;

pub const FAMILY: &str = "'DejaVu Sans Condensed','Segoe UI',Helvetica,Arial,sans-serif";

/// Regular, then bold.
static FACES: LazyLock<[&[u8]; 2]> =
    LazyLock::new(|| [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()]);

/// Sets all text in the bundled font, whatever the machine has.
pub struct Bundled;

impl FontResolver for Bundled {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey(u64::from(font.weight() > 500)))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(FontData::new(*FACES.get(key.0 as usize)?, 0))
    }
}

/// Text as it may stand in XML or HTML, in an element or a quoted attribute.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Whether the bundled font has every letter.
pub fn can_set(text: &str) -> bool {
    FontRef::new(FACES[1]).is_ok_and(|font| text.chars().all(|letter| font.charmap().map(letter).is_some()))
}

/// A way of setting text.
#[derive(Clone, Copy)]
pub struct Type {
    size: f32,
    bold: bool,
    colour: &'static str,
}

impl Type {
    pub const fn new(size: f32) -> Self {
        Self { size, bold: false, colour: INK }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn colour(self, colour: &'static str) -> Self {
        Self { colour, ..self }
    }

    pub fn size(self) -> f32 {
        self.size
    }

    pub fn width(self, text: &str) -> f32 {
        let Ok(font) = FontRef::new(FACES[usize::from(self.bold)]) else { return 0.0 };
        let (glyphs, metrics) =
            (font.charmap(), font.glyph_metrics(Size::new(self.size), LocationRef::default()));
        text.chars().filter_map(|letter| metrics.advance_width(glyphs.map(letter).unwrap_or_default())).sum()
    }

    /// Made smaller, if need be, so that `text` fits in `room`.
    pub fn fit(self, text: &str, room: f32) -> Self {
        Self { size: self.size * (room / self.width(text)).min(1.0), ..self }
    }

    /// Breaks text at spaces into lines that fit in `room`, but for single words that are longer.
    pub fn wrap(self, text: &str, room: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_ascii_whitespace() {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= room => *line += &format!(" {word}"),
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    /// Text that starts at `x`, on the baseline `y`.
    pub fn at(self, text: &str, x: f32, y: f32) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let Self { size, colour, .. } = self;
            write!(f, r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" fill="{colour}""#)?;
            if text.chars().nth(1).is_some() {
                write!(f, r#" textLength="{:.1}" lengthAdjust="spacingAndGlyphs""#, self.width(text))?;
            }
            if self.bold {
                f.write_str(r#" font-weight="700""#)?;
            }
            write!(f, ">{}</text>", escape(text))
        })
    }

    /// Text centred on `x`, `y`, and no wider than `room`.
    pub fn centred(self, text: &str, x: f32, y: f32, room: f32) -> impl fmt::Display {
        let fitted = self.fit(text, room);
        fitted.at(text, x - fitted.width(text) / 2.0, y + fitted.size * 0.36)
    }
}
