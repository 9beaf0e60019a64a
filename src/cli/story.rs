//! The public story in words, for the terminal, mail and commit messages.

use std::collections::HashSet;

use super::output::wrap;
use crate::game::{Passage, Seat, words};
use crate::log::{Document, Log};
use crate::referee::Game;

/// The most passages that a summary tells.
const LATEST: usize = 60;

/// The passages of the documents that `earlier` lacks.
pub fn since(game: &Game, earlier: Option<&Log>) -> Vec<Passage> {
    let earlier: Vec<_> = earlier.into_iter().flat_map(Log::documents).collect();
    select(game, &earlier, false)
}

pub fn of_documents(game: &Game, documents: &[Document]) -> Vec<Passage> {
    select(game, documents, true)
}

fn select(game: &Game, documents: &[Document], among: bool) -> Vec<Passage> {
    let hashes: HashSet<_> = documents.iter().map(Document::hash).collect();
    let pairs = game.story().zip(game.log().documents());
    pairs.filter(|(_, it)| hashes.contains(&it.hash()) == among).map(|(passage, _)| passage.clone()).collect()
}

/// A line for each sentence, and for talk.
pub fn tell(game: &Game, passages: &[Passage]) -> String {
    let lines = passages.iter().flat_map(|passage| {
        let sentences = passage.lines.iter().map(|line| wrap(line, "  ", "    "));
        sentences.chain(talk(game, passage, "  "))
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Like [`tell`], but only the end of a long story.
pub fn tell_latest(game: &Game, passages: &[Passage]) -> String {
    match passages.len().saturating_sub(LATEST) {
        0 => tell(game, passages),
        skipped => format!("  (`fogpost log` tells what came before.)\n{}", tell(game, &passages[skipped..])),
    }
}

/// Table talk, quoted and escaped, with a mark on every line so that none can pass for the referee's words.
pub fn talk(game: &Game, passage: &Passage, indent: &str) -> Option<String> {
    let said =
        format!("Table talk from the {}: {:?}", game.about().seat(passage.seat).name, passage.say.as_ref()?);
    let mark = format!("{indent}| ");
    Some(wrap(&said, &mark, &mark))
}

pub fn turn_name(turn: u32) -> String {
    if turn == 0 { "Set-up".to_owned() } else { format!("Turn {turn}") }
}

pub fn names(game: &Game, seats: &[Seat]) -> String {
    words::list(seats.iter().map(|&seat| game.about().seat(seat).name), "and")
}

/// How the game ended, or who it waits for, as a sentence.
pub fn standing(game: &Game) -> String {
    let waiting = names(game, &game.waiting_for());
    match game.outcome() {
        Some(outcome) => outcome.text,
        None if game.log().free_seats().next().is_some() => {
            format!("The game waits for the {waiting} to join.")
        }
        None => format!("The game waits for the {waiting}."),
    }
}

/// One short line of public facts, with nothing in it that a player typed.
pub fn subject(game: &Game) -> String {
    let waiting = names(game, &game.waiting_for());
    let standing = match game.turn() {
        _ if game.outcome().is_some() => "game over".to_owned(),
        _ if game.log().free_seats().next().is_some() => format!("{waiting} to join"),
        0 => format!("set-up, {waiting} to move"),
        turn => format!("turn {turn}, {waiting} to move"),
    };
    format!("{} {:.8}: {standing}", game.about().name, game.log().id())
}

/// What a commit adds to the documents `before`. Talk is left out: hosts obey phrases in commit messages.
pub fn commit_message(game: &Game, before: &[Document]) -> String {
    let mut passages = select(game, before, false);
    passages.iter_mut().for_each(|passage| passage.say = None);
    format!("{}\n\n{}\n", subject(game), textwrap::dedent(&tell_latest(game, &passages)))
}
