//! The form of a title's `guide.yaml`, which holds its glossary and its lessons.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::app::Selection;
use crate::game::About;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Guide {
    /// What each term means. Other spellings of a term follow it, parted by commas.
    glossary: BTreeMap<String, String>,
    courses: Vec<Course>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Course {
    pub name: String,
    pub lessons: Vec<Lesson>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lesson {
    pub id: String,
    pub name: String,
    /// The player's seat.
    pub side: String,
    pub scenario: Option<String>,
    /// It replaces the scenario's position. The title reads it.
    pub position: Option<String>,
    /// The seat to move in that position, if it is not the player's.
    pub first: Option<String>,
    /// Actions of any seats that are taken before the lesson begins.
    #[serde(default)]
    pub before: Vec<String>,
    pub steps: Vec<Step>,
    /// What is said at the end.
    pub done: String,
}

/// A pattern is some words of an action's standard notation. It fits every action that has them all.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Step {
    pub say: String,
    /// The areas to bring into view.
    pub look: Vec<String>,
    /// Patterns of the right moves. A step that has none is only read.
    pub right: Vec<String>,
    /// Why a wrong move is wrong, by pattern. The pattern with the most words counts, and `else` fits any.
    pub wrong: BTreeMap<String, String>,
    /// Whether to point at the right move before the player has tried.
    pub point: bool,
    /// Whether the other seats wait until after the next step, as they would for a turn that is not yet sent.
    pub hold: bool,
    /// The other seats' answers.
    pub reply: Vec<String>,
    /// Words that the story must have by the end of the step. They tie what the lesson says to what the rules do.
    pub tells: Vec<String>,
}

static GUIDES: LazyLock<Vec<(&About, Guide)>> = LazyLock::new(|| {
    let read = |about: &About| serde_yaml::from_str(about.guide).expect("a title's guide is sound");
    Selection::titles().map(|about| (about, read(about))).collect()
});

/// Each spelling of each of a title's terms, with its meaning.
pub fn glossary(about: &About) -> BTreeMap<&'static str, &'static str> {
    let terms = GUIDES.iter().filter(|(it, _)| it.id == about.id).flat_map(|(_, guide)| &guide.glossary);
    terms.flat_map(|(names, meaning)| names.split(", ").map(move |name| (name, meaning.as_str()))).collect()
}

/// A lesson, and where it stands.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub about: &'static About,
    pub course: &'static Course,
    pub lesson: &'static Lesson,
    /// Its index in the course.
    pub at: usize,
}

impl Place {
    pub fn all() -> impl Iterator<Item = Self> {
        let courses =
            GUIDES.iter().flat_map(|(about, guide)| guide.courses.iter().map(move |it| (*about, it)));
        courses.flat_map(|(about, course)| {
            course.lessons.iter().enumerate().map(move |(at, lesson)| Self { about, course, lesson, at })
        })
    }
}

impl Step {
    pub fn accepts(&self, action: &str) -> bool {
        self.right.iter().any(|pattern| fits(pattern, action))
    }

    /// The pattern and the reason that apply to a wrong move.
    pub fn objection(&self, action: &str) -> Option<(&String, &String)> {
        let fitting = self.wrong.iter().filter(|(pattern, _)| fits(pattern, action));
        fitting.max_by_key(|(pattern, _)| pattern.split(' ').count()).or(self.wrong.get_key_value("else"))
    }
}

fn fits(pattern: &str, action: &str) -> bool {
    pattern.split(' ').all(|word| action.split(' ').any(|it| it == word))
}
