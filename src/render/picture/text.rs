//! Words in a picture. Each run is measured in the bundled font and pinned to that width, so it takes the same
//! room in a viewer that has other fonts.

use std::sync::LazyLock;

use maud::{Markup, html};
use ttf_parser::Face;

use super::INK;
use super::plane::tenths;

pub const FAMILY: &str = "'DejaVu Sans Condensed','Segoe UI',Helvetica,Arial,sans-serif";

/// Regular, then bold.
pub(super) static FACES: LazyLock<[Face<'static>; 2]> = LazyLock::new(|| {
    [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()]
        .map(|font| Face::parse(font, 0).expect("the bundled font is sound"))
});

/// Whether the bundled font has every letter.
pub fn can_set(text: &str) -> bool {
    text.chars().all(|letter| FACES[1].glyph_index(letter).is_some())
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
        let face = &FACES[usize::from(self.bold)];
        let advance = |letter| face.glyph_hor_advance(face.glyph_index(letter).unwrap_or_default());
        // Font engines measure at a whole number of 64ths of a pixel.
        let scale = (self.size * 64.0).floor() / 64.0 / f32::from(face.units_per_em());
        text.chars().filter_map(advance).map(|units| f32::from(units) * scale).sum()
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
    pub fn at(self, text: &str, x: f32, y: f32) -> Markup {
        let length = text.chars().nth(1).map(|_| tenths(self.width(text)));
        html! {
            text x=(tenths(x)) y=(tenths(y)) font-size=(tenths(self.size)) fill=(self.colour) textLength=[length]
                lengthAdjust=[length.map(|_| "spacingAndGlyphs")] font-weight=[self.bold.then_some(700)] { (text) }
        }
    }

    /// Text centred on `x`, `y`, and no wider than `room`.
    pub fn centred(self, text: &str, x: f32, y: f32, room: f32) -> Markup {
        let fitted = self.fit(text, room);
        fitted.at(text, x - fitted.width(text) / 2.0, y + fitted.size * 0.36)
    }
}
