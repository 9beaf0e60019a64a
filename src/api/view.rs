//! A position and an ending, in plain words and numbers.

use std::collections::BTreeMap;

use crate::game::scene::{AreaId, Scene};
use crate::game::{self, About};

/// A position as one seat, or the public, sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The map, by each area's name as it is typed.
    pub areas: BTreeMap<String, Area>,
    /// The names of the cards in the onlooker's hand.
    pub hand: Vec<String>,
    /// The tracks by name, such as `Fatigue`.
    pub tracks: BTreeMap<String, i32>,
}

/// One area of the map.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Area {
    /// The areas that it borders.
    pub neighbours: Vec<String>,
    /// What stands there.
    pub pieces: Vec<Pieces>,
}

/// Some pieces that look alike to the onlooker.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pieces {
    /// Their owner.
    pub seat: String,
    /// Their kind or, if that is hidden, what it could be: `DRAF or Rumour`.
    pub kind: String,
    /// Their posture as it is typed, if they have one that the onlooker can see.
    pub posture: Option<String>,
    /// How many there are.
    pub count: u32,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The winning seat; `None` if nobody won.
    pub winner: Option<String>,
    /// A fixed word, such as `fatigue`.
    pub reason: String,
    /// The ending as a sentence.
    pub text: String,
}

impl View {
    pub(super) fn of(about: &About, scene: Scene) -> Self {
        let id = |area: AreaId| scene.board.areas[area.index()].id.clone();
        let area = |here: AreaId| {
            let borders = scene.board.borders.iter().filter(|border| border.between.contains(&here));
            let neighbours =
                borders.flat_map(|border| border.between).filter(|&other| other != here).map(id).collect();
            let pieces = scene.pieces.iter().filter(|pieces| pieces.area == here).map(|pieces| Pieces {
                seat: about.seat(pieces.seat).id.to_owned(),
                kind: pieces.name.clone(),
                posture: pieces.badge.map(|badge| badge.word.to_owned()),
                count: pieces.count,
            });
            (id(here), Area { neighbours, pieces: pieces.collect() })
        };
        Self {
            areas: (0..scene.board.areas.len() as u8).map(AreaId).map(area).collect(),
            hand: scene.seats.into_iter().filter_map(|panel| panel.hand).flatten().collect(),
            tracks: scene.tracks.into_iter().map(|track| (track.name, track.value)).collect(),
        }
    }
}

impl Outcome {
    pub(super) fn of(about: &About, outcome: game::Outcome) -> Self {
        let winner = outcome.winner.map(|seat| about.seat(seat).id.to_owned());
        Self { winner, reason: outcome.reason.to_owned(), text: outcome.text }
    }
}
