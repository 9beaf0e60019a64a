//! A position and an ending, in plain words and numbers.

use std::collections::BTreeMap;

use crate::app::{Ended, SeatView};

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
    pub(super) fn of(seat_view: &SeatView) -> Self {
        let (plain, owned) =
            (seat_view.plain(), |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect());
        let pieces_in = |id| {
            let here = plain.pieces.iter().filter(move |it| it.area == id);
            here.map(|it| Pieces {
                seat: it.seat.to_owned(),
                kind: it.kind.to_owned(),
                posture: it.posture.map(str::to_owned),
                count: it.count,
            })
        };
        let areas = plain.areas.iter().map(|it| {
            (it.id.to_owned(), Area { neighbours: owned(&it.neighbours), pieces: pieces_in(it.id).collect() })
        });
        Self {
            areas: areas.collect(),
            hand: owned(&plain.hand),
            tracks: plain.tracks.iter().map(|track| (track.name.to_owned(), track.value)).collect(),
        }
    }
}

impl Outcome {
    pub(super) fn of(Ended { winner, reason, text }: Ended) -> Self {
        Self { winner, reason, text }
    }
}
