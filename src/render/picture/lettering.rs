//! Turns the text of a picture into outlines of the bundled font.
//!
//! The SVG library could do this, but its font code takes longer to build than all the rest of it.

use std::fmt::Write;

use maud::html;
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use unicode_bidi::{Level, ParagraphBidiInfo};
use usvg::roxmltree::{self, Document, Node};

use super::text::FACES;

/// The same picture with a path in place of each text. The path's id is the text's place and its words.
pub(super) fn outlined(svg: &str) -> Result<String, roxmltree::Error> {
    let faces = FACES.clone().map(Face::from_face);
    let (mut result, mut copied) = (String::new(), 0);
    for text in Document::parse(svg)?.descendants().filter(|node| node.has_tag_name("text")) {
        result += &svg[copied..text.range().start];
        result += &outline(text, &faces[usize::from(text.has_attribute("font-weight"))]);
        copied = text.range().end;
    }
    Ok(result + &svg[copied..])
}

/// `text` is an element that [`Type::at`](super::text::Type::at) wrote.
fn outline(text: Node<'_, '_>, face: &Face<'_>) -> String {
    let number = |name| text.attribute(name).and_then(|value| value.parse::<f32>().ok());
    let words = text.text().unwrap_or_default().split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    let pen = write(&words, face);
    let tall = number("font-size").unwrap_or_default() / face.units_per_em() as f32;
    let wide =
        number("textLength").filter(|_| pen.advance > 0).map_or(tall, |length| length / pen.advance as f32);
    let [x, y] = ["x", "y"].map(|name| number(name).unwrap_or_default());
    let (id, place) =
        (format!("{} {words}", text.range().start), format!("matrix({wide} 0 0 -{tall} {x} {y})"));
    html! { path id=(id) d=(pen.path) fill=[text.attribute("fill")] transform=(place) {} }.into_string()
}

/// One line, with its kerning, ligatures, joined letters and right-to-left runs.
fn write(words: &str, face: &Face<'_>) -> Pen {
    let mut pen = Pen::default();
    if words.is_empty() {
        return pen;
    }
    let (levels, runs) = ParagraphBidiInfo::new(words, Some(Level::ltr())).visual_runs(0..words.len());
    for run in runs {
        let mut letters = UnicodeBuffer::new();
        letters.set_direction(if levels[run.start].is_rtl() {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        letters.push_str(&words[run]);
        let shaped = rustybuzz::shape(face, &[], letters);
        for (glyph, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            pen.origin = [(pen.advance + place.x_offset) as f32, place.y_offset as f32];
            face.outline_glyph(GlyphId(glyph.glyph_id as u16), &mut pen);
            pen.advance += place.x_advance;
        }
    }
    pen
}

/// Path data in the font's units, in which `y` goes up.
#[derive(Default)]
struct Pen {
    path: String,
    origin: [f32; 2],
    advance: i32,
}

impl Pen {
    fn draw(&mut self, command: char, points: &[[f32; 2]]) {
        self.path.push(command);
        for [x, y] in points {
            let _ = write!(self.path, "{} {} ", self.origin[0] + x, self.origin[1] + y);
        }
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.draw('M', &[[x, y]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.draw('L', &[[x, y]]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.draw('Q', &[[x1, y1], [x, y]]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.draw('C', &[[x1, y1], [x2, y2], [x, y]]);
    }

    fn close(&mut self) {
        self.draw('Z', &[]);
    }
}
