//! What all drawings call things, and which pieces they draw as one.

use std::collections::{BTreeMap, BTreeSet};

use crate::game::scene::{AreaId, Badge, Pieces, Scene, Symbol};
use crate::game::{Mark, Seat, words};

/// An area's pieces, with those that a map cannot tell apart counted together.
pub fn stacks(scene: &Scene, area: AreaId) -> Vec<Pieces> {
    let mut stacks: BTreeMap<_, Pieces> = BTreeMap::new();
    for pieces in scene.pieces.iter().filter(|pieces| pieces.area == area && pieces.count > 0) {
        stacks
            .entry((pieces.seat, pieces.symbol, pieces.letter, pieces.badge))
            .and_modify(|stack| stack.count += pieces.count)
            .or_insert_with(|| pieces.clone());
    }
    stacks.into_values().collect()
}

/// One example of each kind of piece on the map that the onlooker can name.
pub fn kinds(scene: &Scene) -> Vec<&Pieces> {
    let named =
        scene.pieces.iter().filter(|pieces| !matches!(pieces.symbol, Symbol::Hidden | Symbol::Troops));
    let kinds: BTreeMap<_, _> =
        named.map(|pieces| ((pieces.seat, pieces.symbol, pieces.letter), pieces)).collect();
    kinds.into_values().collect()
}

/// The badges that show on the map.
pub fn badges(scene: &Scene) -> BTreeSet<Badge> {
    scene.pieces.iter().filter_map(|pieces| pieces.badge).collect()
}

/// What stands in an area, a line for each seat and one for the markers.
pub fn contents(scene: &Scene, area: AreaId) -> Vec<String> {
    let here: Vec<_> = scene.pieces.iter().filter(|pieces| pieces.area == area).collect();
    let phrase = |pieces: &&Pieces| {
        let doubt = match (pieces.symbol, pieces.count) {
            (Symbol::Hidden, 1) => "unknown, which is ",
            (Symbol::Hidden, _) => "unknown, each ",
            _ => "",
        };
        let badge = pieces.badge.map(|badge| format!(" ({})", badge.name)).unwrap_or_default();
        format!("{} {doubt}{}{badge}", pieces.count, pieces.name)
    };
    let line = |run: &[&Pieces]| {
        let phrases: Vec<_> = run.iter().map(phrase).collect();
        format!("{}: {}", scene.seats[run[0].seat.index()].name, phrases.join("; "))
    };
    let markers = scene.markers.iter().filter(|marker| marker.area == area).map(|marker| &marker.name);
    let markers = words::tally(markers);
    let markers = (!markers.is_empty()).then(|| markers.join(", "));
    here.chunk_by(|a, b| a.seat == b.seat).map(line).chain(markers).collect()
}

/// Where the latest of these things happened.
pub fn focus(marks: &[Mark]) -> Option<AreaId> {
    marks.iter().rev().find_map(|mark| match mark {
        Mark::Moved(_, path) => path.last().copied(),
        Mark::Changed(area) | Mark::Battle(area) => Some(*area),
        Mark::Played(_) => None,
    })
}

/// Some marks in words, oldest first.
pub struct Happenings {
    pub heading: String,
    /// Whose moves they are, if they are moves.
    pub seat: Option<Seat>,
    pub phrases: Vec<String>,
}

/// Each seat's moves, then the battles and the cards played.
pub fn happenings(scene: &Scene, marks: &[Mark]) -> Vec<Happenings> {
    let name = |area: &AreaId| scene.board.areas[area.index()].name.as_str();
    let mut all: Vec<Happenings> = Vec::new();
    for mark in marks {
        let (heading, seat, phrase) = match mark {
            Mark::Moved(seat, path) => {
                let path: Vec<_> = path.iter().map(name).collect();
                (format!("{} moved", scene.seats[seat.index()].name), Some(*seat), path.join(" → "))
            }
            Mark::Battle(area) => ("Fought over".to_owned(), None, name(area).to_owned()),
            Mark::Played(card) => ("Played".to_owned(), None, card.clone()),
            Mark::Changed(_) => continue,
        };
        match all.iter_mut().find(|it| it.heading == heading) {
            Some(same) if same.phrases.contains(&phrase) => {}
            Some(same) => same.phrases.push(phrase),
            None => all.push(Happenings { heading, seat, phrases: vec![phrase] }),
        }
    }
    all.sort_by_key(|it| it.seat.is_none());
    all
}
