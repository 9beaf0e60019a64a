//! What the page is sent about a game: its view, and the drawings of that. So it holds only what its seat may know.

use serde::Serialize;

use crate::app::{Detail, GameRecord, GameView, Level, PlainChoice, SeatView, Summary};
use crate::game::scene::{Caption, Scene};
use crate::game::{Mark, Passage, Seat, Topic};
use crate::render::page::{Film, Stage};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageView {
    #[serde(flatten)]
    view: GameView,
    question: Option<String>,
    choices: Vec<PlainChoice>,
    choices_complete: bool,
    /// A practice game's name and level.
    practice: Option<String>,
    level: Option<Level>,
    /// One frame: the position, with the traces of the latest moves.
    now: Film,
    /// The position before the first thing that the player has not seen, and after each step since.
    lately: Option<Film>,
    constants: Option<Constants>,
}

/// What stays the same all through a game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Constants {
    stage: Stage,
    topics: Vec<Topic>,
    captions: &'static [Caption],
    ruleset_differences: Vec<String>,
}

/// A game in which the player holds no seat.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OtherGame {
    #[serde(flatten)]
    summary: Summary,
    ruleset_differences: Vec<String>,
}

/// With `steps`, a view has all that a page needs to open the game. Without, it has what an action changes.
pub fn detail(steps: bool) -> Detail {
    Detail { steps, rules: steps, ..Detail::TABLE }
}

impl PageView {
    pub fn of(view: GameView, practice: Option<String>) -> Self {
        let constants = (!view.topics.is_empty()).then(|| Constants {
            stage: Stage::of(&view.seat_view.scene),
            topics: view.topics.clone(),
            captions: view.about.captions,
            ruleset_differences: view.ruleset_differences.clone(),
        });
        let lately = view.steps.split_first().map(|(before, after)| {
            let mut film = still(before, Vec::new());
            for (passage, scene) in view.lately.iter().zip(after) {
                film.push(passage, &[(scene.clone(), Vec::new())]);
            }
            film
        });
        let (now, level) = (
            still(&view.seat_view.scene, view.marks.clone()),
            practice.as_ref().and_then(|_| Level::of_game(&view.summary)),
        );
        let SeatView { prompt, choices_complete, .. } = &view.seat_view;
        let (question, choices_complete) = (prompt.as_ref().map(|it| it.question.clone()), *choices_complete);
        let choices = view.seat_view.plain_choices().collect();
        Self { view, question, choices, choices_complete, practice, level, now, lately, constants }
    }
}

impl From<GameRecord> for OtherGame {
    fn from(GameRecord { summary, ruleset_differences, .. }: GameRecord) -> Self {
        Self { summary, ruleset_differences }
    }
}

/// A film of one frame, which tells nothing.
fn still(scene: &Scene, marks: Vec<Mark>) -> Film {
    let mut film = Film::new(vec![String::new()]);
    let passage =
        Passage { entry: None, turn: 0, seat: Seat(0), lines: Vec::new(), say: None, marks, date: None };
    film.push(&passage, &[(scene.clone(), Vec::new())]);
    film
}
