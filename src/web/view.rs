//! What the page is sent about a game: its view, and the drawings of that. So it holds only what its seat may know.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::app::{
    Coaching, Detail, Ended, GameRecord, GameView, LessonView, Level, PlainChoice, SeatView, StudyView,
    Summary, TableView, glossary,
};
use crate::game::scene::Scene;
use crate::game::{About, Caption, Goals, Mark, Passage, Seat, Topic};
use crate::render::page::{Film, Stage};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageView {
    #[serde(flatten)]
    view: GameView,
    #[serde(flatten)]
    asked: Asked,
    /// A practice game's name and level.
    practice: Option<String>,
    level: Option<Level>,
    /// One frame: the position, with the traces of the latest moves.
    now: Film,
    /// The position before the first thing that the player has not seen, and after each step since.
    lately: Option<Film>,
    constants: Option<Constants>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LessonPage {
    coaching: Coaching,
    #[serde(flatten)]
    table: TablePage,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StudyPage {
    moves: Vec<String>,
    is_guess: bool,
    result: Option<Ended>,
    /// The end of the story, which the latest action added.
    news: Vec<Passage>,
    #[serde(flatten)]
    table: TablePage,
}

/// A lesson or a study, in the fields that the page draws a game from.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TablePage {
    viewer: Seat,
    #[serde(flatten)]
    asked: Asked,
    now: Film,
    story: Vec<Passage>,
    goals: Option<Goals>,
    forecast: Vec<String>,
    area_notes: Vec<Vec<String>>,
    /// Only if no move has been made.
    constants: Option<Constants>,
}

/// The question before the player, and its answers.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Asked {
    question: Option<String>,
    detail: String,
    /// Of two captions for one verb, the first counts.
    captions: Vec<Caption>,
    choices: Vec<PlainChoice>,
    choices_complete: bool,
}

/// What stays the same all through a game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Constants {
    stage: Stage,
    topics: Vec<Topic>,
    glossary: BTreeMap<&'static str, &'static str>,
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
            glossary: glossary(view.about),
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
        let asked = Asked::of(view.about, &view.seat_view);
        Self { view, asked, practice, level, now, lately, constants }
    }
}

impl LessonPage {
    pub fn of(LessonView { coaching, table, topics }: LessonView, opening: bool) -> Self {
        Self { coaching, table: TablePage::of(table, topics, opening) }
    }
}

impl StudyPage {
    pub fn of(StudyView { table, moves, is_guess, result, topics }: StudyView, opening: bool) -> Self {
        Self {
            moves,
            is_guess,
            result,
            news: table.news.clone(),
            table: TablePage::of(table, topics, opening),
        }
    }
}

impl TablePage {
    fn of(view: TableView, topics: Vec<Topic>, opening: bool) -> Self {
        let TableView { about, seat, seat_view, story, news, goals, forecast, area_notes } = view;
        let constants = opening.then(|| Constants {
            stage: Stage::of(&seat_view.scene),
            topics,
            glossary: glossary(about),
            ruleset_differences: Vec::new(),
        });
        let now = still(&seat_view.scene, news.into_iter().flat_map(|passage| passage.marks).collect());
        let asked = Asked::of(about, &seat_view);
        Self { viewer: seat, asked, now, story, goals, forecast, area_notes, constants }
    }
}

impl Asked {
    fn of(about: &About, view: &SeatView) -> Self {
        let prompt = view.prompt.clone().unwrap_or_default();
        Self {
            question: view.prompt.is_some().then_some(prompt.question),
            detail: prompt.detail,
            captions: [&prompt.captions, about.captions].concat(),
            choices: view.plain_choices().collect(),
            choices_complete: view.choices_complete,
        }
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
