//! A run of positions, ready for a page to show.
//!
//! What a view shows is cut into *slots*, such as one area's blocks or one seat's hand. Each distinct value is
//! stored once, and a frame lists only the slots that changed. `film.js` reads it.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::game::scene::{AreaId, Scene};
use crate::game::{Mark, Passage, Seat};
use crate::render::atlas::Atlas;
use crate::render::looks::contents;
use crate::render::picture::plane::Point;
use crate::render::picture::{counters, sidebar};

/// It holds nothing but the scenes and passages that it is given.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Reel"))]
pub struct Film {
    views: Vec<String>,
    #[cfg_attr(test, ts(type = "any[]"))]
    values: Vec<Json>,
    frames: Vec<Frame>,
    /// The drawing of each sort of piece, badge and marker that it shows, by name.
    legend: BTreeMap<String, String>,
    /// Where each value stands in `values`.
    #[serde(skip)]
    numbers: HashMap<Json, usize>,
    /// For each view, the value now in each slot.
    #[serde(skip)]
    slots: Vec<BTreeMap<String, usize>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Frame {
    entry: Option<usize>,
    turn: u32,
    seat: Seat,
    lines: Vec<String>,
    say: Option<String>,
    date: Option<crate::date::Date>,
    /// For each view, what it alone is told.
    asides: Vec<Vec<String>>,
    traces: Vec<usize>,
    moves: Vec<Move>,
    /// Where things happened, in order.
    places: Vec<AreaId>,
    /// Where battles ended.
    fought: Vec<AreaId>,
    /// For each view, the slots that take a new value.
    changes: Vec<BTreeMap<String, usize>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Move {
    seat: Seat,
    from: AreaId,
    to: AreaId,
    course: Vec<Point>,
}

impl Film {
    /// An empty film of the named views.
    pub fn new(views: Vec<String>) -> Self {
        Self {
            slots: vec![BTreeMap::new(); views.len()],
            views,
            values: Vec::new(),
            frames: Vec::new(),
            legend: BTreeMap::new(),
            numbers: HashMap::new(),
        }
    }

    /// Adds a passage with, for each view, the scene after it and what only that view is told of it.
    pub fn push(&mut self, passage: &Passage, sights: &[(Scene, Vec<String>)]) {
        let Some((first, _)) = sights.first() else { return };
        let atlas = Atlas::new(&first.board);
        let tells =
            !passage.lines.is_empty() || passage.say.is_some() || sights.iter().any(|it| !it.1.is_empty());
        // Housekeeping that tells nothing is no frame of its own.
        let mut frame = self.frames.pop_if(|_| !tells).unwrap_or_else(|| Frame {
            entry: passage.entry,
            turn: passage.turn,
            seat: passage.seat,
            lines: passage.lines.clone(),
            say: passage.say.clone(),
            date: None,
            asides: sights.iter().map(|(_, asides)| asides.clone()).collect(),
            traces: Vec::new(),
            moves: Vec::new(),
            places: Vec::new(),
            fought: Vec::new(),
            changes: vec![BTreeMap::new(); self.views.len()],
        });
        frame.date = passage.date.or(frame.date);
        for mark in &passage.marks {
            frame.traces.push(self.store(json!(counters::trace(first, &atlas, mark).map(|layer| layer.0))));
            frame.note(mark, &atlas);
        }
        for (view, (scene, _)) in sights.iter().enumerate().take(self.views.len()) {
            for (slot, value) in slots(scene, &atlas) {
                let value = self.store(value);
                if self.slots[view].insert(slot.clone(), value) != Some(value) {
                    frame.changes[view].insert(slot, value);
                }
            }
            self.legend.extend(sidebar::piece_legend(scene).into_iter().map(|(art, name)| (name, art.0)));
        }
        self.frames.push(frame);
    }

    fn store(&mut self, value: Json) -> usize {
        *self.numbers.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() - 1
        })
    }
}

impl Frame {
    fn note(&mut self, mark: &Mark, atlas: &Atlas<'_>) {
        match *mark {
            Mark::Moved(seat, ref path) => {
                if let [from, .., to] = path[..] {
                    self.places.extend([from, to]);
                    self.moves.push(Move { seat, from, to, course: counters::course(atlas, path) });
                }
            }
            Mark::Changed(area) => self.places.push(area),
            Mark::Battle(area) => {
                self.places.push(area);
                self.fought.push(area);
            }
            Mark::Played(_) => {}
        }
    }
}

fn slots(scene: &Scene, atlas: &Atlas<'_>) -> Vec<(String, Json)> {
    let mut slots = vec![
        ("headline".to_owned(), json!(scene.headline)),
        ("battle".to_owned(), json!(scene.battle)),
        ("tracks".to_owned(), json!(scene.tracks)),
    ];
    for (seat, it) in scene.seats.iter().enumerate() {
        let panel = json!({ "hand": it.hand, "awaited": it.awaited, "forces": it.forces, "counts": it.counts, "details": it.details });
        slots.push((format!("s{seat}"), panel));
    }
    for (area, _) in atlas.areas() {
        let (art, wash) = (counters::occupants(scene, area).0, counters::wash(scene, atlas, area).0);
        slots.push((
            format!("a{}", area.0),
            json!({ "art": art, "wash": wash, "lines": contents(scene, area) }),
        ));
    }
    slots
}
