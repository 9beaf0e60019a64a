//! Lessons: small positions on the real rules, in which the player makes the moves.
//!
//! A lesson is data, in its title's `guide.yaml`. Nothing is stored while it is played. A face keeps the player's
//! moves, and has the lesson played again from its start for each new one.

mod guide;
mod run;
#[cfg(test)]
mod tests;

use serde::Serialize;

use self::guide::Place;
pub use self::guide::glossary;
use self::run::Run;
pub use self::run::{Coaching, LessonView};
use crate::app::{App, Error, Key, Result};
use crate::game::words;

/// A lesson in the list of them all.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedLesson {
    pub id: &'static str,
    pub name: &'static str,
    /// The name of the run of lessons that it belongs to.
    pub course: &'static str,
    pub title: &'static str,
    pub done: bool,
}

impl App {
    /// Every lesson, in the order in which to take them.
    pub fn lessons(&self) -> Result<Vec<ListedLesson>> {
        let done = self.finished_lessons()?;
        let listed = |Place { about, course, lesson, .. }: Place| ListedLesson {
            id: &lesson.id,
            name: &lesson.name,
            course: &course.name,
            title: about.id,
            done: done.contains(&lesson.id),
        };
        Ok(Place::all().map(listed).collect())
    }

    /// The lesson after these moves. An empty move goes on from a step that is only read. If a move is wrong, the
    /// view is of the position before it, and says why.
    pub fn lesson(&self, name: &str, moves: &[String]) -> Result<LessonView> {
        let places: Vec<_> = Place::all().collect();
        let ids = places.iter().enumerate().map(|(at, place)| (place.lesson.id.as_str(), at));
        let place = places[words::choose("lesson", name, ids).map_err(Error::usage)?];
        let (mut run, mut mistake) = (Run::begin(place)?, None);
        for typed in moves {
            mistake = run.take(typed)?;
            if mistake.is_some() {
                break;
            }
        }
        if run.is_finished() {
            // A lesson can be taken in a home that is full or read-only.
            let _ = self.note_finished(&place.lesson.id);
        }
        run.view(mistake)
    }

    fn finished_lessons(&self) -> Result<Vec<String>> {
        let stored = self.store.read(&Key::Lessons)?.unwrap_or_default();
        Ok(String::from_utf8_lossy(&stored).split_whitespace().map(str::to_owned).collect())
    }

    fn note_finished(&self, id: &str) -> Result<()> {
        let _lock = self.store.lock(&Key::Lessons)?;
        let mut done = self.finished_lessons()?;
        if done.iter().any(|it| it == id) {
            return Ok(());
        }
        done.push(id.to_owned());
        self.store.write(&[(Key::Lessons, (done.join("\n") + "\n").as_bytes())])
    }
}
