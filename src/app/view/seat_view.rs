//! A position as one seat sees it, with what is asked of that seat.

use serde::Serialize;

use crate::app::Choice;
use crate::game::scene::{AreaId, Hex, Scene, Track};
use crate::game::{About, Pick, Prompt, Seat};

#[derive(Clone, Debug)]
pub struct SeatView {
    about: &'static About,
    pub scene: Scene,
    /// `None` unless it is the seat's move.
    pub prompt: Option<Prompt>,
    pub choices: Vec<Choice>,
    /// False if there are too many to list, so that `choices` is a sample. Any other can still be typed.
    pub choices_complete: bool,
}

/// A view in the words that players type. Scripts read it as JSON, so its fields stay as they are.
#[derive(Serialize)]
pub struct PlainView<'a> {
    question: Option<&'a str>,
    detail: Option<&'a str>,
    pub hand: Vec<&'a str>,
    pub pieces: Vec<PlainPieces<'a>>,
    pub tracks: Vec<PlainTrack<'a>>,
    pub areas: Vec<PlainArea<'a>>,
    markers: Vec<PlainMarker<'a>>,
    battle: Option<PlainBattle<'a>>,
}

#[derive(Serialize)]
pub struct PlainPieces<'a> {
    pub area: &'a str,
    pub seat: &'a str,
    pub kind: &'a str,
    pub posture: Option<&'a str>,
    /// As a pick names one of them.
    label: &'a str,
    pub count: u32,
}

#[derive(Serialize)]
pub struct PlainTrack<'a> {
    pub name: &'a str,
    pub value: i32,
    least: i32,
    most: i32,
}

#[derive(Serialize)]
pub struct PlainArea<'a> {
    pub id: &'a str,
    name: &'a str,
    cells: &'a [Hex],
    pub neighbours: Vec<&'a str>,
}

#[derive(Serialize)]
struct PlainMarker<'a> {
    area: &'a str,
    seat: Option<&'a str>,
    name: &'a str,
}

#[derive(Serialize)]
struct PlainBattle<'a> {
    area: &'a str,
    /// The attackers, then the defenders.
    sides: [PlainSide<'a>; 2],
}

#[derive(Serialize)]
struct PlainSide<'a> {
    seat: &'a str,
    strength: &'a str,
    counts_as: Option<&'a str>,
    committed: &'a [String],
}

/// A [`Choice`] in the words that players type.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlainChoice {
    #[serde(rename = "do")]
    pub notation: String,
    pub picks: Vec<Pick<String>>,
    /// What it costs and what comes of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub effect: Option<String>,
}

impl SeatView {
    pub(crate) fn new(
        about: &'static About,
        scene: Scene,
        prompt: Option<Prompt>,
        choices: Vec<Choice>,
        choices_complete: bool,
    ) -> Self {
        Self { about, scene, prompt, choices, choices_complete }
    }

    pub fn plain_choices(&self) -> impl Iterator<Item = PlainChoice> {
        self.choices.iter().map(|Choice { notation, picks, effect }| PlainChoice {
            effect: Some(effect.clone()).filter(|it| !it.is_empty()),
            notation: notation.clone(),
            picks: picks.iter().map(|pick| pick.clone().typed(&self.scene.board)).collect(),
        })
    }

    pub fn plain(&self) -> PlainView<'_> {
        let Scene { board, pieces, markers, tracks, seats, battle, .. } = &self.scene;
        let (area, seat) = (|id: AreaId| &*board.areas[id.index()].id, |seat: Seat| self.about.seat(seat).id);
        let areas = (0..=u8::MAX).map(AreaId).zip(&board.areas).map(|(here, it)| {
            let ends = board.borders.iter().map(|border| border.between).filter(|ends| ends.contains(&here));
            let neighbours = ends.flatten().filter(|&other| other != here).map(area).collect();
            PlainArea { id: &it.id, name: &it.name, cells: &it.cells, neighbours }
        });
        let pieces = pieces.iter().map(|it| PlainPieces {
            area: area(it.area),
            seat: seat(it.seat),
            kind: &it.name,
            posture: it.badge.map(|badge| badge.word),
            label: &it.label,
            count: it.count,
        });
        let tracks = tracks.iter().map(|&Track { ref name, value, least, most, .. }| PlainTrack {
            name,
            value,
            least,
            most,
        });
        let markers = markers.iter().map(|it| PlainMarker {
            area: area(it.area),
            seat: it.seat.map(seat),
            name: &it.name,
        });
        let battle = battle.as_ref().map(|battle| PlainBattle {
            area: area(battle.area),
            sides: battle.sides.each_ref().map(|it| PlainSide {
                seat: seat(it.seat),
                strength: &it.strength,
                counts_as: it.counts_as.as_deref(),
                committed: &it.committed,
            }),
        });
        PlainView {
            question: self.prompt.as_ref().map(|it| it.question.as_str()),
            detail: self.prompt.as_ref().map(|it| it.detail.as_str()),
            hand: seats.iter().flat_map(|panel| &panel.hand).flatten().map(String::as_str).collect(),
            pieces: pieces.collect(),
            tracks: tracks.collect(),
            areas: areas.collect(),
            markers: markers.collect(),
            battle,
        }
    }
}
