//! A whole game as one HTML page that needs nothing else.
//!
//! What a view shows is cut into *slots*, such as one area's blocks or one seat's hand. Each distinct value is
//! stored once, and a frame lists only the slots that changed. The page's script does no drawing of the board:
//! it puts stored pieces of the picture in their places.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use serde_json::{Value as Json, json};

use super::atlas::Atlas;
use super::looks::{contents, focus};
use super::picture::plane::{Frame, Point, outline};
use super::picture::text::FAMILY;
use super::picture::{ART, counters, ground, sidebar};
use crate::game::scene::{AreaId, Scene};
use crate::game::{Passage, Seat};

/// A replay being put together. It holds nothing but the scenes and passages it is given.
pub struct Page {
    opening: Scene,
    views: Vec<String>,
    /// Each distinct value as JSON text, with its number.
    values: HashMap<String, usize>,
    /// For each view, the value now in each slot.
    slots: Vec<BTreeMap<String, usize>>,
    legend: BTreeMap<String, String>,
    frames: Vec<Moment>,
}

/// One step of the replay.
#[derive(Serialize)]
struct Moment {
    entry: Option<usize>,
    turn: u32,
    seat: Seat,
    lines: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    say: Option<String>,
    traces: Vec<usize>,
    /// Where it happened.
    #[serde(skip_serializing_if = "Option::is_none")]
    focus: Option<AreaId>,
    /// For each view, the slots that take a new value.
    changes: Vec<BTreeMap<String, usize>>,
}

impl Page {
    /// A page of the named views, which opens in the first, on the board of this scene.
    pub fn new(opening: &Scene, views: Vec<String>) -> Self {
        Self {
            opening: opening.clone(),
            slots: vec![BTreeMap::new(); views.len()],
            views,
            values: HashMap::new(),
            legend: BTreeMap::new(),
            frames: Vec::new(),
        }
    }

    /// Adds a passage, with the scene after it in each view.
    pub fn push(&mut self, passage: &Passage, scenes: &[Scene]) {
        let board = self.opening.board.clone();
        let atlas = Atlas::new(&board);
        // Housekeeping that tells nothing is no step of its own.
        if self.frames.is_empty() || !passage.lines.is_empty() || passage.say.is_some() {
            let Passage { entry, turn, seat, lines, say, .. } = passage.clone();
            let changes = vec![BTreeMap::new(); self.views.len()];
            self.frames.push(Moment {
                entry,
                turn,
                seat,
                lines,
                say,
                traces: Vec::new(),
                focus: None,
                changes,
            });
        }
        let last = self.frames.len() - 1;
        for mark in &passage.marks {
            let trace = self.store(&json!(counters::trace(&self.opening, &atlas, mark).map(|it| it.0)));
            self.frames[last].traces.push(trace);
        }
        self.frames[last].focus = focus(&passage.marks).or(self.frames[last].focus);
        for (view, scene) in scenes.iter().enumerate().take(self.views.len()) {
            for (slot, value) in slots(scene, &atlas) {
                let value = self.store(&value);
                if self.slots[view].insert(slot.clone(), value) != Some(value) {
                    self.frames[last].changes[view].insert(slot, value);
                }
            }
            self.legend.extend(sidebar::piece_legend(scene).into_iter().map(|(art, name)| (name, art.0)));
        }
    }

    fn store(&mut self, value: &Json) -> usize {
        let next = self.values.len();
        *self.values.entry(value.to_string()).or_insert(next)
    }

    /// The finished page. `verdict` says in words what was checked.
    pub fn html(self, verdict: &[String]) -> String {
        let (scene, atlas) = (&self.opening, Atlas::new(&self.opening.board));
        let mut values: Vec<_> = self.values.iter().collect();
        values.sort_by_key(|&(_, number)| number);
        let values: Vec<_> = values.into_iter().map(|(text, _)| text.as_str()).collect();
        let seats = (0..).map(Seat).zip(&scene.seats).map(|(seat, panel)| {
            let livery = scene.livery(seat);
            json!({ "name": panel.name, "fill": livery.fill, "ink": livery.ink, "line": livery.line })
        });
        let game = json!({
            "views": self.views,
            "seats": seats.collect::<Vec<_>>(),
            "areas": atlas.areas().map(|(_, area)| &area.name).collect::<Vec<_>>(),
            "frames": self.frames,
        });
        // With no `<` in it, nothing in the data can close its element.
        let data = format!("[{game},[{}]]", values.join(",")).replace('<', "\\u003c");

        let pieces = self.legend.iter().map(|(name, art)| (art.clone(), name.clone()));
        let legend = pieces.chain(sidebar::board_legend(&atlas).map(|(art, name)| (art.0, name))).map(
            |(art, name)| {
                format!(
                    r#"<li><svg viewBox="-28 -23 56 46" aria-hidden="true">{art}</svg>{}</li>"#,
                    escape(&name)
                )
            },
        );
        format!(
            include_str!("page.html"),
            title = escape(&scene.title),
            family = FAMILY,
            style = include_str!("page.css"),
            board = board(&atlas),
            legend = legend.collect::<String>(),
            verdict = verdict.iter().map(|line| format!("<p>{}</p>", escape(line))).collect::<String>(),
            data = data,
            script = include_str!("page.js"),
        )
    }
}

/// The board, with an empty place for the washes, the traces and for each area's occupants.
fn board(atlas: &Atlas<'_>) -> String {
    let frame @ Frame { corner: Point(x, y), size: Point(width, height) } = Frame::around(atlas);
    let areas = atlas.areas().map(|(id, area)| {
        let outline = outline(&area.cells, 0.0);
        let (name, centre) = (ground::name(atlas, id).0, Point::centre(atlas.home(id)));
        format!(r#"<g class="area"><path d="{outline}"/>{name}<g transform="translate({centre})"></g></g>"#)
    });
    format!(
        r#"<svg id="board" viewBox="{frame}" role="img" aria-label="The board">{}<clipPath id="sheet"><rect x="{x:.0}" y="{y:.0}" width="{width:.0}" height="{height:.0}"/></clipPath><g clip-path="url(#sheet)">{}</g><g id="washes"></g><g id="traces"></g>{}</svg>"#,
        ART.0,
        ground::land(atlas, frame).0,
        areas.collect::<String>(),
    )
}

/// A scene as the page's script reads it.
fn slots(scene: &Scene, atlas: &Atlas<'_>) -> Vec<(String, Json)> {
    let forces: Vec<_> = scene.seats.iter().map(|panel| panel.forces).collect();
    let mut slots = vec![
        ("headline".to_owned(), json!(scene.headline)),
        ("battle".to_owned(), json!(scene.battle)),
        ("tracks".to_owned(), json!(scene.tracks)),
        ("forces".to_owned(), json!(forces)),
    ];
    for (seat, panel) in scene.seats.iter().enumerate() {
        slots.push((format!("h{seat}"), json!(panel.hand)));
        slots.push((format!("c{seat}"), json!(panel.counts)));
    }
    for (area, _) in atlas.areas() {
        slots.push((format!("w{}", area.0), json!(counters::wash(scene, atlas, area).0)));
        slots.push((
            format!("a{}", area.0),
            json!([counters::occupants(scene, area).0, contents(scene, area)]),
        ));
    }
    slots
}

fn escape(text: &str) -> String {
    maud::html! { (text) }.0
}
