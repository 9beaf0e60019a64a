//! What the page is sent about a game. It is made from a snapshot alone, so it holds only what its seat may know.
//! `page/shapes.js` has the same shapes.

use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::client::{
    Account, Detail, Did, Filed, Level, Next, PlainChoice, Share, Snapshot, Standing, Summary,
};
use crate::game::scene::{Caption, Scene};
use crate::game::{Mark, Passage, Seat, Topic};
use crate::render::page::{Film, Stage};

#[derive(Serialize)]
struct View<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    #[serde(flatten)]
    share: &'a Share,
    #[serde(flatten)]
    filed: &'a Filed,
    practice: Option<&'a str>,
    /// A practice game's.
    level: Option<Level>,
    unseen: usize,
    position: &'a str,
    viewer: Option<Seat>,
    next: &'a Next,
    standing: &'a str,
    alone: bool,
    solo: Option<&'a str>,
    can_undo: bool,
    would_stop: &'a [Seat],
    would_drop: &'a [Seat],
    time_left: Option<&'a str>,
    overdue: bool,
    notes: &'a str,
    orders: &'a Standing,
    question: Option<&'a str>,
    choices: Vec<PlainChoice<'a>>,
    choices_complete: bool,
    forecast: &'a [String],
    battle_outlook: &'a [String],
    area_notes: &'a [Vec<String>],
    story: &'a [Passage],
    foreseen: &'a [Passage],
    notices: &'a [String],
    did: &'a Did,
    /// One frame: the position, with the traces of the latest moves.
    now: Film,
    /// The position before the others' last hand-off, and after each step since.
    lately: Option<Film>,
    furniture: Option<Furniture<'a>>,
}

/// What stays the same all through a game.
#[derive(Serialize)]
struct Furniture<'a> {
    stage: Stage,
    topics: &'a [Topic],
    captions: &'a [Caption],
    ruleset_differences: &'a [String],
}

/// With `steps`, a view has all that a page needs to open the game. Without, it has what an action changes.
pub fn detail(steps: bool) -> Detail {
    Detail { steps, rules: steps, ..Detail::TABLE }
}

/// `practice` is the name of a practice game.
pub fn of(it: &Snapshot, practice: Option<&str>) -> Json {
    let furniture = || Furniture {
        stage: Stage::of(&it.sight.scene),
        topics: &it.topics,
        captions: it.about.captions,
        ruleset_differences: &it.ruleset_differences,
    };
    json!(View {
        summary: &it.summary,
        share: &it.share,
        filed: &it.filed,
        practice,
        level: practice.and_then(|_| Level::of_game(&it.summary)),
        unseen: it.unseen,
        position: &it.position,
        viewer: it.viewer,
        next: &it.next,
        standing: &it.standing,
        alone: it.alone,
        solo: it.solo.as_deref(),
        can_undo: it.can_undo,
        would_stop: &it.would_stop,
        would_drop: &it.would_drop,
        time_left: it.time_left.as_deref(),
        overdue: it.overdue,
        notes: &it.notes,
        orders: &it.orders,
        question: it.sight.prompt.as_ref().map(|prompt| prompt.question.as_str()),
        choices: it.sight.plain_choices().collect(),
        choices_complete: it.sight.choices_complete,
        forecast: &it.forecast,
        battle_outlook: &it.battle_outlook,
        area_notes: &it.area_notes,
        story: &it.story,
        foreseen: &it.foreseen,
        notices: &it.notices,
        did: &it.did,
        now: still(&it.sight.scene, it.marks.clone()),
        lately: it.steps.split_first().map(|(before, after)| {
            let mut film = still(before, Vec::new());
            for (passage, scene) in it.lately.iter().zip(after) {
                film.push(passage, &[(scene.clone(), Vec::new())]);
            }
            film
        }),
        furniture: (!it.topics.is_empty()).then(furniture),
    })
}

/// A film of one frame, which tells nothing.
fn still(scene: &Scene, marks: Vec<Mark>) -> Film {
    let mut film = Film::new(vec![String::new()]);
    let passage =
        Passage { entry: None, turn: 0, seat: Seat(0), lines: Vec::new(), say: None, marks, date: None };
    film.push(&passage, &[(scene.clone(), Vec::new())]);
    film
}

/// A game in which the player holds no seat.
pub fn account(account: &Account) -> Json {
    with(json!(account.summary), "ruleset_differences", &account.ruleset_differences)
}

pub fn with(mut object: Json, field: &str, value: impl Serialize) -> Json {
    object[field] = json!(value);
    object
}
