//! A lesson under way: judging each move, playing the other seats' answers, and what a face shows of it.

use serde::Serialize;

use super::guide::{Place, Step};
use crate::app::{Error, ErrorKind, PlainGame, Result, Selection, TableView};
use crate::game::{Passage, Refusal, Seat, SeatSet, Topic};

#[derive(Clone)]
pub(super) struct Run {
    place: Place,
    seat: Seat,
    game: PlainGame,
    /// How many steps have been taken.
    taken: usize,
    story: Vec<Passage>,
    /// How much of the story came before the last step that added to it.
    older: usize,
}

/// All that a face shows of a lesson.
pub struct LessonView {
    pub coaching: Coaching,
    /// It has no question and no choices in a step that is only read.
    pub table: TableView,
    pub topics: Vec<Topic>,
}

/// What the lesson itself says.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Coaching {
    pub id: &'static str,
    pub name: &'static str,
    pub title: &'static str,
    /// Its place in its course, from 1, and the length of the course.
    pub number: [usize; 2],
    /// How many of the moves were right.
    pub taken: usize,
    pub say: &'static str,
    /// The ids of the areas to bring into view.
    pub look: &'static [String],
    /// A right move, unless the step is only read.
    pub answer: Option<String>,
    /// Whether to point at that move unasked.
    pub point: bool,
    /// Why the last move was wrong.
    pub mistake: Option<String>,
    pub finished: bool,
    /// The next lesson of the course.
    pub next: Option<&'static str>,
}

impl Run {
    pub fn begin(place: Place) -> Result<Self> {
        let Place { about, lesson, .. } = place;
        let (seat, first) = (about.find_seat(&lesson.side)?, lesson.first.as_ref().unwrap_or(&lesson.side));
        let selection =
            Selection { title: Some(about.id), scenario: lesson.scenario.as_deref(), rules: None };
        let game = PlainGame::staged(selection, about.find_seat(first)?, lesson.position.as_deref())?;
        let mut run = Self { place, seat, game, taken: 0, story: Vec::new(), older: 0 };
        lesson.before.iter().try_for_each(|action| run.act(SeatSet::ALL, Some(action)))?;
        Ok(run)
    }

    pub fn step(&self) -> Option<&'static Step> {
        self.place.lesson.steps.get(self.taken)
    }

    pub fn is_finished(&self) -> bool {
        self.step().is_none()
    }

    /// Takes a move, or else changes nothing and says why it is wrong.
    pub fn take(&mut self, typed: &str) -> Result<Option<String>> {
        let Some(step) = self.step() else { return Ok(Some("The lesson is over.".to_owned())) };
        let action = match (step.right.is_empty(), typed.trim().is_empty()) {
            (true, true) => None,
            (true, false) => return Ok(Some("There is no move to make yet.".to_owned())),
            (false, _) => match self.judge(step, typed) {
                Ok(action) => Some(action),
                Err(reason) => return Ok(Some(reason)),
            },
        };
        let before = self.story.len();
        let seats = if step.hold { SeatSet::only(self.seat) } else { SeatSet::ALL };
        if self.game.to_move().is_some() {
            self.act(seats, action.as_deref())?;
        }
        for answer in &step.reply {
            self.require(self.game.to_move() != Some(self.seat), || {
                format!("`{answer}` is not the enemy's to do")
            })?;
            self.act(seats, Some(answer))?;
        }
        for words in &step.tells {
            let told = self.story[before..].iter().flat_map(|it| &it.lines).any(|line| line.contains(words));
            self.require(told, || format!("the story does not have \"{words}\""))?;
        }
        self.older = if self.story.len() > before { before } else { self.older };
        self.taken += 1;
        Ok(None)
    }

    /// The move in standard notation if it is right, and otherwise the reason.
    fn judge(&self, step: &Step, typed: &str) -> Result<String, String> {
        let action = self.game.spell(typed).map_err(|Refusal { reason, hint }| {
            format!("That cannot be done: {reason}. {}", hint.unwrap_or_default()).trim_end().to_owned()
        })?;
        // An action can be typed with more than it needs, such as a discard that a later step counts on.
        if step.accepts(&action) && self.legal_actions().contains(&action) {
            return Ok(action);
        }
        Err(step.objection(&action).map_or(step.say.clone(), |(_, reason)| reason.clone()))
    }

    pub fn legal_actions(&self) -> Vec<String> {
        self.game.view_of(self.seat, true).choices.into_iter().map(|choice| choice.notation).collect()
    }

    fn act(&mut self, seats: SeatSet, action: Option<&str>) -> Result<()> {
        self.story.extend(self.game.act_for(seats, action)?);
        Ok(())
    }

    fn require(&self, holds: bool, fault: impl FnOnce() -> String) -> Result<()> {
        let story: Vec<_> = self.story.iter().flat_map(|it| &it.lines).map(String::as_str).collect();
        let cause = || format!("the lesson does not fit the rules: {}, after: {}", fault(), story.join(" "));
        if holds { Ok(()) } else { Err(Error::new(ErrorKind::Other, cause())) }
    }

    pub fn view(&self, mistake: Option<String>) -> Result<LessonView> {
        let (Place { about, course, lesson, at }, step) = (self.place, self.step());
        let asked = step.is_some_and(|step| !step.right.is_empty());
        let table = self.game.table_view(self.seat, asked, self.story.clone(), self.older);
        let mut actions = table.seat_view.choices.iter().map(|choice| &choice.notation);
        let coaching = Coaching {
            id: &lesson.id,
            name: &lesson.name,
            title: about.id,
            number: [at + 1, course.lessons.len()],
            taken: self.taken,
            say: step.map_or(&lesson.done, |step| &step.say),
            look: step.map_or(&[], |step| &step.look),
            answer: step.and_then(|step| actions.find(|it| step.accepts(it))).cloned(),
            point: step.is_some_and(|step| step.point),
            mistake,
            finished: step.is_none(),
            next: course.lessons.get(at + 1).map(|next| next.id.as_str()),
        };
        Ok(LessonView {
            coaching,
            table,
            topics: Selection { title: Some(about.id), ..Selection::default() }.topics()?,
        })
    }
}
