//! The game as text: the map, its key, and the facts beside it. Colour only repeats what the characters say.

mod grid;

use anstyle::{Ansi256Color, Style};
use textwrap::core::display_width;

pub use self::grid::{Cell, Grid};
use super::atlas::{Atlas, Edge};
pub use super::looks::contents;
use super::looks::{badges, happenings, kinds};
use crate::game::scene::{Line, Scene, Symbol, Town};
use crate::game::{Mark, Seat, words};

/// No line of [`map`] is longer.
pub const WIDTH: usize = 100;

/// What a character stands for, as far as its colour goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Strong,
    Faint,
    Abroad,
    Broad,
    Narrow,
    Ridge,
    Alert,
    /// A seat's ink on its fill, which reads the same on a dark screen and a light one.
    Seat([u8; 2]),
}

impl Ink {
    pub fn of_seat(scene: &Scene, seat: Seat) -> Self {
        Self::Seat(scene.livery(seat).terminal)
    }

    /// One of the terminal's 256 colours, or `None` for its own.
    pub fn colour(self) -> Option<u8> {
        match self {
            Self::Plain | Self::Strong => None,
            Self::Faint => Some(243),
            Self::Abroad => Some(67),
            Self::Broad => Some(172),
            Self::Narrow => Some(137),
            Self::Ridge => Some(101),
            Self::Alert => Some(202),
            Self::Seat([ink, _]) => Some(ink),
        }
    }

    /// The colour behind it, likewise.
    pub fn fill(self) -> Option<u8> {
        if let Self::Seat([_, fill]) = self { Some(fill) } else { None }
    }

    pub fn is_bold(self) -> bool {
        matches!(self, Self::Strong | Self::Alert | Self::Seat(_))
    }

    fn paint(self, text: &str) -> String {
        let [ink, fill] = [self.colour(), self.fill()].map(|it| it.map(|colour| Ansi256Color(colour).into()));
        let style = Style::new().fg_color(ink).bg_color(fill);
        let style = if self.is_bold() { style.bold() } else { style };
        format!("{style}{text}{style:#}")
    }
}

/// A heading and the short phrases after it. Lines break between phrases.
pub struct Note {
    pub heading: String,
    pub ink: Ink,
    pub phrases: Vec<String>,
}

impl Note {
    pub fn new(heading: impl Into<String>, ink: Ink, phrases: impl IntoIterator<Item = String>) -> Self {
        Self { heading: heading.into(), ink, phrases: phrases.into_iter().collect() }
    }

    /// The note within `width` columns. The first line begins with the heading.
    pub fn lines(&self, width: usize) -> Vec<String> {
        let (mut lines, mut line, mut gap) = (Vec::new(), format!("{}:", self.heading), " ");
        for piece in self.phrases.iter().flat_map(|phrase| textwrap::wrap(phrase, width.saturating_sub(2))) {
            if display_width(&line) + display_width(gap) + display_width(&piece) > width {
                lines.push(std::mem::replace(&mut line, format!("  {piece}")));
            } else {
                line = format!("{line}{gap}{piece}");
            }
            gap = " · ";
        }
        lines.push(line);
        lines
    }
}

/// The whole position, with ANSI colours. `marks` are the happenings to point out.
pub fn map(scene: &Scene, marks: &[Mark]) -> String {
    let title = format!("{}. {}", scene.title, scene.headline);
    let mut lines: Vec<_> =
        textwrap::wrap(&title, WIDTH).iter().map(|line| Ink::Strong.paint(line)).collect();
    let grid = Grid::new(scene, marks);
    // A board too wide for one sheet is printed as several, which overlap by two hexes.
    const OVERLAP: usize = 22;
    for west in (0..grid.width().saturating_sub(OVERLAP).max(1)).step_by(WIDTH - OVERLAP) {
        lines.push(String::new());
        lines.extend(grid.rows.iter().map(|row| paint(&row[west..row.len().min(west + WIDTH)])));
    }
    let lately = happenings(scene, marks).into_iter().map(|it| {
        Note::new(it.heading, it.seat.map_or(Ink::Alert, |seat| Ink::of_seat(scene, seat)), it.phrases)
    });
    for notes in [facts(scene, None).into_iter().chain(lately).collect(), key(scene)] {
        lines.push(String::new());
        for note in notes.iter().filter(|note| !note.phrases.is_empty()) {
            lines.push(note.lines(WIDTH).join("\n").replacen(
                &note.heading,
                &note.ink.paint(&note.heading),
                1,
            ));
        }
    }
    lines.join("\n") + "\n"
}

fn paint(cells: &[Cell]) -> String {
    let used = cells.iter().rposition(|cell| cell.glyph != ' ').map_or(0, |last| last + 1);
    let run = |run: &[Cell]| run[0].ink.paint(&run.iter().map(|cell| cell.glyph).collect::<String>());
    cells[..used].chunk_by(|a, b| a.ink == b.ink).map(run).collect()
}

/// The battle, the tracks, and what lies before each seat: first `own`, then those whose hands show.
pub fn facts(scene: &Scene, own: Option<Seat>) -> Vec<Note> {
    let mut notes = Vec::new();
    if let Some(battle) = &scene.battle {
        let place = &scene.board.areas[battle.area.index()].name;
        let [attack, defence] = &battle.sides;
        let score = format!("{} against {}", attack.total(), defence.total());
        notes.push(Note::new(format!("Battle in {place}"), Ink::Alert, [score]));
        for (side, role) in [(attack, "attacking"), (defence, "defending")] {
            let heading = format!("{} {role}", scene.seats[side.seat.index()].name);
            let phrases = std::iter::once(side.total()).chain(side.committed.iter().cloned());
            notes.push(Note::new(heading, Ink::of_seat(scene, side.seat), phrases));
        }
    }
    let tracks = scene.tracks.iter().map(|track| match track.least {
        0 => format!("{} {}/{}", track.name, track.value, track.most),
        least => format!("{} {:+} ({least} to {:+})", track.name, track.value, track.most),
    });
    notes.push(Note::new("Tracks", Ink::Strong, tracks));
    let mut seats: Vec<_> = (0..).map(Seat).zip(&scene.seats).collect();
    seats.sort_by_key(|&(seat, panel)| (Some(seat) != own, panel.hand.is_none()));
    for (seat, panel) in seats {
        let counts = panel.counts.iter().map(|(label, value)| format!("{label} {value}"));
        let phrases = std::iter::once(format!("On the map {}", panel.forces)).chain(counts);
        notes.push(Note::new(&panel.name, Ink::of_seat(scene, seat), phrases));
        if let Some(hand) = panel.hand.as_ref().filter(|hand| !hand.is_empty()) {
            notes.push(Note::new("  In hand", Ink::of_seat(scene, seat), words::tally(hand)));
        }
    }
    notes
}

/// What the characters on this map mean.
pub fn key(scene: &Scene) -> Vec<Note> {
    let atlas = Atlas::new(&scene.board);
    let has_town = |town| scene.board.areas.iter().any(|area| area.town == Some(town));
    let signs = [
        ("# no crossing", atlas.has(Edge::Closed)),
        ("★ city", has_town(Town::Major)),
        ("• town", has_town(Town::Minor)),
        ("→ moved", true),
        ("* changed", true),
        ("! battle", true),
    ];
    let ways = [('═', Line::Broad), ('─', Line::Narrow), ('^', Line::Ridge)];
    let ways = ways.into_iter().filter_map(|(sign, line)| Some(format!("{sign} {}", atlas.name_of(line)?)));
    let signs = ways.chain(signs.into_iter().filter(|&(_, used)| used).map(|(sign, _)| sign.to_owned()));

    let seats = (0..).map(Seat).zip(&scene.seats);
    let tags = seats.map(|(seat, panel)| format!("{} {}", grid::tag(scene, seat), panel.name));
    let kinds = kinds(scene).into_iter().map(|kind| format!("{} {}", kind.letter, kind.name));
    let hidden = scene.pieces.iter().any(|pieces| pieces.symbol == Symbol::Hidden);
    let pieces = tags.chain(kinds).chain(hidden.then(|| "? unknown kind".to_owned()));
    let example = scene.pieces.iter().filter(|it| it.symbol != Symbol::Hidden).max_by_key(|it| it.count);
    let example = example
        .and_then(|it| Some(format!("{} is {} {}, {}", grid::code(it), it.count, it.name, it.badge?.name)));
    let badges = badges(scene).into_iter().map(|it| format!("{} {}", it.letter, it.name));

    let mut markers: Vec<_> = scene.markers.iter().map(|it| format!("{} {}", it.sign, it.name)).collect();
    markers.sort();
    markers.dedup();
    let links = atlas.links().map(|link| {
        let [from, to] = link.between.map(|area| &atlas.area(area).name);
        format!("{from} and {to} ({})", link.name)
    });
    vec![
        Note::new("Map", Ink::Faint, signs),
        Note::new("Pieces", Ink::Faint, pieces),
        Note::new("States", Ink::Faint, badges),
        Note::new("Example", Ink::Faint, example),
        Note::new("Markers", Ink::Faint, markers),
        Note::new("Also adjacent", Ink::Faint, links),
    ]
}
