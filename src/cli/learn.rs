//! `learn`: the lessons, played by typing.

use std::io;

use super::{map, output, status};
use crate::app::story::{self, wrap};
use crate::app::{App, Error, ErrorKind, LessonView, Result};
use crate::game::words;
use crate::host::Context;
use crate::render::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// The lesson to take, or `next` for the first that you have not finished. With none, they are listed
    lesson: Option<String>,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let app = context.app();
    let lessons = app.lessons()?;
    match args.lesson.as_deref() {
        Some("next") => match lessons.iter().find(|it| !it.done) {
            Some(lesson) => take(&app, lesson.id),
            None => {
                output::print("You have finished every lesson. `fogpost play --bot` starts a practice game.")
            }
        },
        Some(name) => take(&app, name),
        None => {
            for course in lessons.chunk_by(|a, b| a.course == b.course) {
                output::print(format!("{}:", course[0].course))?;
                for it in course {
                    output::print(format!(
                        "  {:12}{}{}",
                        it.id,
                        it.name,
                        if it.done { " (done)" } else { "" }
                    ))?;
                }
            }
            output::hint("Next: fogpost learn next");
            Ok(())
        }
    }
}

fn take(app: &App, name: &str) -> Result<()> {
    let mut moves = Vec::new();
    let mut view = app.lesson(name, &moves)?;
    let ([number, of], side) = (view.coaching.number, view.table.about.seat(view.table.seat).name);
    output::print(format!("Lesson {number} of {of}: {}. You play the {side}.", view.coaching.name))?;
    output::print(story::tell(view.table.about, &view.table.story))?;
    output::print(status::board(&view.table.seat_view.scene).unwrap_or_default())?;
    output::hint("Type `map` to see the board, or `hint` to be told a right move. Ctrl-C leaves the lesson.");
    while !view.coaching.finished {
        ask(&view)?;
        let next = loop {
            match read_line()?.as_str() {
                "map" => map::print_coloured(&terminal::map(&view.table.seat_view.scene, &[]))?,
                "hint" => output::hint(what_to_type(&view, true)),
                typed => {
                    let tried = [&moves[..], &[typed.to_owned()]].concat();
                    let next = app.lesson(name, &tried)?;
                    let Some(reason) = &next.coaching.mistake else { break (tried, next) };
                    output::print(wrap(&format!("{reason} Try again."), "", ""))?;
                }
            }
        };
        output::print(story::tell(view.table.about, &next.1.table.story[view.table.story.len()..]))?;
        (moves, view) = next;
    }
    output::print(format!("\n{}", wrap(view.coaching.say, "", "")))?;
    output::hint(match view.coaching.next {
        Some(next) => format!("Next: fogpost learn {next}"),
        None => format!("Next: fogpost play --bot --title {}", view.table.about.id),
    });
    Ok(())
}

fn ask(view: &LessonView) -> Result<()> {
    output::print(format!("\n{}", wrap(view.coaching.say, "", "")))?;
    let hand = view.table.seat_view.scene.seats[view.table.seat.index()].hand.as_ref();
    if let Some(hand) = hand.filter(|hand| view.coaching.answer.is_some() && !hand.is_empty()) {
        output::print(format!("In hand: {}", words::tally(hand).join(", ")))?;
    }
    output::hint(what_to_type(view, view.coaching.point));
    Ok(())
}

fn what_to_type(view: &LessonView, point: bool) -> String {
    match (&view.coaching.answer, &view.table.seat_view.prompt) {
        (Some(answer), _) if point => format!("Type: {answer}"),
        (Some(_), Some(prompt)) => {
            format!("Type a move in the form of one of these:\n  {}", prompt.examples.join("\n  "))
        }
        _ => "Press Enter to go on.".to_owned(),
    }
}

fn read_line() -> Result<String> {
    typed_move().ok_or_else(|| {
        Error::new(ErrorKind::Other, "the input ended before the lesson did").hint("Take it again.")
    })
}

/// `None` at the end of the input.
pub(super) fn typed_move() -> Option<String> {
    Some(
        io::stdin()
            .lines()
            .next()?
            .ok()?
            .trim()
            .trim_start_matches("fogpost ")
            .trim_start_matches("do ")
            .to_owned(),
    )
}
