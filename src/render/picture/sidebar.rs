//! The column beside the board: where the game stands, the battle, tracks, hands and the legend.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::plane::{Point, tenths};
use super::text::Type;
use super::{INK, PAPER, counters, ground, placed, stroke};
use crate::game::scene::{Battle, Line, Panel, Pieces, Scene, Symbol, Town, Track};
use crate::game::{Mark, Seat, words};
use crate::render::atlas::{Atlas, Edge};
use crate::render::looks::{Happenings, badges, happenings, kinds};

pub const WIDTH: f32 = 440.0;
const MARGIN: f32 = 24.0;
const ROOM: f32 = WIDTH - 2.0 * MARGIN;
const BODY: Type = Type::new(17.0);
const DOT: &str = "\u{a0}· ";
const SMALL: Type = Type::new(15.0);
/// The most happenings of one sort that are put in words.
const LATELY: usize = 10;

/// Drawn from the top down.
pub struct Column {
    pub parts: Vec<Markup>,
    pub height: f32,
}

/// The seats' longer facts are left out if they would make it taller than the board.
pub fn sidebar(scene: &Scene, marks: &[Mark], board_height: f32) -> Column {
    let full = column(scene, marks, true);
    if full.height <= board_height { full } else { column(scene, marks, false) }
}

fn column(scene: &Scene, marks: &[Mark], in_detail: bool) -> Column {
    let mut column = Column { parts: Vec::new(), height: 16.0 };
    let title = scene.title.to_uppercase();
    column.words(&title, Type::new(36.0).bold().fit(&title, ROOM - 1.0));
    column.words(&scene.headline, Type::new(19.0));
    if let Some(battle) = &scene.battle {
        column.battle(scene, battle);
    }
    column.height += 6.0;
    scene.tracks.iter().for_each(|track| column.track(track));
    for (seat, panel) in (0..).map(Seat).zip(&scene.seats) {
        column.seat(scene, seat, panel);
        for (label, value) in panel.details.iter().filter(|_| in_detail) {
            column.phrases(format!("{label}: {value}").split(", "), ", ", Type::new(14.0).colour("#5b4630"));
            column.height += 2.0;
        }
    }
    let lately = happenings(scene, marks);
    if !lately.is_empty() {
        column.heading("Lately");
    }
    for Happenings { heading, seat, phrases } in lately {
        column.words(&heading, SMALL.bold().colour(seat.map_or(INK, |seat| scene.livery(seat).line)));
        column.phrases(phrases[phrases.len().saturating_sub(LATELY)..].iter(), DOT, SMALL);
    }
    column.heading("Legend");
    let board = board_legend(&Atlas::new(&scene.board));
    column.legend(&piece_legend(scene).into_iter().chain(board).collect::<Vec<_>>());
    column.height += MARGIN;
    column
}

impl Column {
    fn add(&mut self, part: Markup) {
        self.parts.push(part);
    }

    fn rectangle(&mut self, x: f32, Point(width, height): Point, fill: &str) {
        let [x, y, width, height] = [x, self.height, width, height].map(tenths);
        self.add(html! { rect x=(x) y=(y) width=(width) height=(height) rx="3" fill=(fill) stroke=(INK) {} });
    }

    fn words(&mut self, text: &str, style: Type) {
        for line in style.wrap(text, ROOM) {
            self.height += style.size() * 1.3;
            self.add(style.fit(&line, ROOM).at(&line, MARGIN, self.height - style.size() * 0.25));
        }
    }

    /// Lines break between phrases, where they can.
    fn phrases(&mut self, phrases: impl Iterator<Item = impl ToString>, gap: &str, style: Type) {
        let bind = |it: String| if style.width(&it) < ROOM * 0.9 { it.replace(' ', "\u{a0}") } else { it };
        self.words(&phrases.map(|it| bind(it.to_string())).collect::<Vec<_>>().join(gap), style);
    }

    fn heading(&mut self, text: &str) {
        self.height += 14.0;
        self.words(&text.to_uppercase(), Type::new(15.0).bold().colour("#6d5a3c"));
        self.add(stroke(&format!("M{MARGIN} {:.0}h{ROOM}", self.height + 1.0), "#b7a57f", 1.5, None));
        self.height += 8.0;
    }

    /// A bar in a seat's colour, with words at either end.
    fn banner(&mut self, scene: &Scene, seat: Seat, left: &str, right: &str) {
        let livery = scene.livery(seat);
        self.rectangle(MARGIN, Point(ROOM, 30.0), livery.fill);
        let (style, baseline) = (Type::new(18.0).bold().colour(livery.ink), self.height + 21.5);
        let (first, last) = (style.fit(left, ROOM * 0.58), style.fit(right, ROOM * 0.35));
        self.add(first.at(left, MARGIN + 10.0, baseline));
        self.add(last.at(right, WIDTH - MARGIN - 10.0 - last.width(right), baseline));
        self.height += 35.0;
    }

    fn battle(&mut self, scene: &Scene, battle: &Battle) {
        self.heading(&format!("Battle in {}", scene.board.areas[battle.area.index()].name));
        for (side, role) in battle.sides.iter().zip(["attacking", "defending"]) {
            let name = format!("{} {role}", scene.seats[side.seat.index()].name);
            self.banner(scene, side.seat, &name, &side.strength);
            side.counts_as
                .iter()
                .for_each(|whole| self.words(&format!("The total counts as {whole}"), SMALL));
            side.committed.iter().for_each(|phrase| self.words(phrase, SMALL));
            self.height += 6.0;
        }
    }

    /// A row of numbered boxes or, where they would be too narrow, a gauge.
    fn track(&mut self, track: &Track) {
        self.height += 6.0;
        self.words(&track.name, BODY.bold());
        self.height += 2.0;
        let boxes = (track.most - track.least + 1).max(1) as f32;
        let (side, middle) = ((ROOM / boxes).min(39.2), self.height + 14.0);
        let value = track.value.max(track.least).min(track.most);
        let number = Type::new(15.0);
        let current = number.bold().colour("#fff");
        if side >= 22.0 {
            for (step, at) in (track.least..=track.most).enumerate() {
                let x = MARGIN + step as f32 * side;
                let (fill, style) = if at == value { (INK, current) } else { ("#fffaf0", number) };
                self.rectangle(x, Point(side - 3.0, 28.0), fill);
                self.add(style.centred(&at.to_string(), x + side / 2.0 - 1.5, middle, side - 6.0));
            }
        } else {
            let x = MARGIN + 40.0 + (ROOM - 120.0) * (value - track.least) as f32 / (boxes - 1.0);
            self.rectangle(MARGIN, Point(ROOM, 28.0), "#fffaf0");
            self.rectangle(x, Point(40.0, 28.0), INK);
            self.add(current.centred(&track.value.to_string(), x + 20.0, middle, 36.0));
            self.add(number.centred(&track.least.to_string(), MARGIN + 20.0, middle, 36.0));
            self.add(number.centred(&track.most.to_string(), WIDTH - MARGIN - 20.0, middle, 36.0));
        }
        self.height += 28.0;
    }

    fn seat(&mut self, scene: &Scene, seat: Seat, panel: &Panel) {
        self.height += 16.0;
        self.banner(scene, seat, &panel.name, &format!("{} on the map", panel.forces));
        self.phrases(
            panel.counts.iter().map(|(label, value)| format!("{label} {value}")),
            DOT,
            Type::new(16.0),
        );
        let (mut x, style) = (WIDTH, Type::new(16.0).bold().colour(scene.livery(seat).line));
        let cards = words::tally(panel.hand.iter().flatten());
        self.height -= 30.0;
        for card in &cards {
            let width = (style.width(card) + 20.0).min(ROOM);
            if x + width > WIDTH - MARGIN {
                x = MARGIN;
                self.height += 36.0;
            }
            self.rectangle(x, Point(width, 30.0), "#fffaf0");
            self.add(style.centred(card, x + width / 2.0, self.height + 15.0, width - 12.0));
            x += width + 6.0;
        }
        self.height += 33.0;
    }

    fn legend(&mut self, entries: &[(Markup, String)]) {
        for pair in entries.chunks(2) {
            for ((art, name), x) in pair.iter().zip([MARGIN, WIDTH / 2.0]) {
                self.add(placed(art, Point(x + 20.0, self.height + 16.0), 0.68));
                self.add(Type::new(15.0).fit(name, ROOM / 2.0 - 50.0).at(name, x + 46.0, self.height + 21.0));
            }
            self.height += 32.0;
        }
    }
}

/// A drawing about the origin, and its meaning, for each sort of piece, badge and marker on the map.
pub fn piece_legend(scene: &Scene) -> Vec<(Markup, String)> {
    let plain = |pieces: &Pieces| counters::block(scene, &Pieces { count: 1, badge: None, ..pieces.clone() });
    let mut entries: Vec<_> = kinds(scene).into_iter().map(|kind| (plain(kind), kind.name.clone())).collect();
    let hidden = scene.pieces.iter().filter(|pieces| pieces.symbol == Symbol::Hidden);
    for (seat, pieces) in hidden.map(|pieces| (pieces.seat, pieces)).collect::<BTreeMap<_, _>>() {
        entries.push((plain(pieces), format!("{}, unseen", scene.seats[seat.index()].name)));
    }
    let origin = Point(0.0, 0.0);
    for badge in badges(scene) {
        entries.push((counters::badge(badge.glyph, origin, 1.5, INK), badge.name.to_owned()));
    }
    for (name, marker) in scene.markers.iter().map(|it| (&it.name, it)).collect::<BTreeMap<_, _>>() {
        entries.push((placed(&counters::marker(scene, marker), origin, 1.5), name.clone()));
    }
    entries
}

/// The same for what is printed on the board or traced over it.
pub fn board_legend(atlas: &Atlas<'_>) -> impl Iterator<Item = (Markup, String)> + use<> {
    let (line, origin) = ("M-22 0H22", Point(0.0, 0.0));
    let border = |way, art| {
        let name = atlas.name_of(way);
        (name.is_some(), art, words::title_case(name.unwrap_or_default()))
    };
    let [shaft, head] = counters::arrow(&[Point(-20.0, 0.0), Point(26.0, 0.0)], PAPER);
    let town = |town, name: &str| {
        let art = placed(&ground::town(town, origin), origin, 1.3);
        (atlas.areas().any(|(_, area)| area.town == Some(town)), art, name.to_owned())
    };
    let entries = [
        border(Line::Broad, ground::way(line, Line::Broad)),
        border(Line::Narrow, ground::way(line, Line::Narrow)),
        border(Line::Ridge, ground::range(&[[Point(-30.0, 0.0), Point(30.0, 0.0)]])),
        (atlas.has(Edge::Closed), ground::barrier(line), "No crossing".to_owned()),
        (atlas.links().next().is_some(), ground::way(line, Line::Plain), "Also adjacent".to_owned()),
        town(Town::Major, "City"),
        town(Town::Minor, "Town"),
        (true, html! { (shaft) (head) }, "Moved".to_owned()),
        (true, counters::changed(line), "Changed".to_owned()),
        (true, counters::clash(origin), "Battle".to_owned()),
    ];
    entries.into_iter().filter(|(used, ..)| *used).map(|(_, art, name)| (art, name))
}
