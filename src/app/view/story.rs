//! The public story in words, for any face, and for mail and commit messages.

use std::collections::HashSet;

use crate::app::SeatHolder;
use crate::game::{About, Mark, Passage, Seat, words};
use crate::log::{Document, Log, Player};
use crate::referee::Game;

/// The most passages that a summary tells.
const LATEST: usize = 60;
/// The columns that wrapped text keeps within.
const WIDTH: usize = 100;

/// The passages of the documents that `earlier` lacks.
pub(crate) fn since(game: &Game, earlier: Option<&Log>) -> Vec<Passage> {
    let earlier: Vec<_> = earlier.into_iter().flat_map(Log::told).collect();
    select(game, &earlier, false)
}

/// The passages of all the other documents.
pub(crate) fn beyond(game: &Game, documents: &[Document]) -> Vec<Passage> {
    select(game, documents, false)
}

pub(crate) fn of_documents(game: &Game, documents: &[Document]) -> Vec<Passage> {
    select(game, documents, true)
}

fn select(game: &Game, documents: &[Document], among: bool) -> Vec<Passage> {
    let documents: Vec<_> = documents.iter().filter(|it| !it.is_date()).collect();
    let shared = game.log().told().zip(&documents).take_while(|(a, b)| a.hash() == b.hash()).count();
    let hashes: HashSet<_> = documents[shared..].iter().map(|it| it.hash()).collect();
    let pairs = game.story().zip(game.log().told()).enumerate();
    let chosen = pairs.filter(|(at, (_, it))| (*at < shared || hashes.contains(&it.hash())) == among);
    chosen.map(|(_, (passage, _))| passage.clone()).collect()
}

/// A line for each sentence, and for talk.
pub fn tell(about: &About, passages: &[Passage]) -> String {
    let lines = passages.iter().flat_map(|passage| {
        let sentences = passage.lines.iter().map(|line| wrap(line, "  ", "    "));
        sentences.chain(talk(about, passage, "  ")).chain(date(about, passage, "  "))
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Like [`tell`], but only the end of a long story.
pub fn tell_latest(about: &About, passages: &[Passage]) -> String {
    match passages.len().saturating_sub(LATEST) {
        0 => tell(about, passages),
        skipped => {
            format!("  (The game's log has what came before.)\n{}", tell(about, &passages[skipped..]))
        }
    }
}

/// When its signer says that a passage was made.
pub fn date(about: &About, passage: &Passage, indent: &str) -> Option<String> {
    Some(format!("{indent}({}, {})", about.seat(passage.seat).name, passage.date?.in_words()))
}

/// Table talk, quoted and escaped, with a mark on every line so that none can pass for the referee's words.
pub fn talk(about: &About, passage: &Passage, indent: &str) -> Option<String> {
    let said =
        format!("Table talk from the {}: {}", about.seat(passage.seat).name, quoted(passage.say.as_ref()?));
    let mark = format!("{indent}| ");
    Some(wrap(&said, &mark, &mark))
}

/// A player's own words, in quotes. Only what could steer a terminal, turn the text around it, or end the
/// quotation is spelt out, so that joined emoji and the marks of any script stay as they were typed.
pub fn quoted(text: &str) -> String {
    let spelt = spelt_out(text, |c| steers(c) || matches!(c, '"' | '\\'));
    format!("\"{spelt}\"")
}

/// Whether a character could steer a terminal, or turn the text around it.
pub fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with an escape in place of each character that `is_unsafe`.
pub fn spelt_out(text: &str, is_unsafe: impl Fn(char) -> bool) -> String {
    let mut spelt = String::with_capacity(text.len());
    text.chars().for_each(|c| if is_unsafe(c) { spelt.extend(c.escape_default()) } else { spelt.push(c) });
    spelt
}

/// Wraps a paragraph, with one prefix for its first line and another for the rest.
pub fn wrap(text: &str, first: &str, rest: &str) -> String {
    let options = textwrap::Options::new(WIDTH).initial_indent(first).subsequent_indent(rest);
    textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}

/// Lays rows out in columns.
pub fn table(rows: &[Vec<String>]) -> String {
    let width = |cell: &String| textwrap::core::display_width(cell);
    let widest = |column| rows.iter().filter_map(|row| row.get(column)).map(width).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(widest).collect();
    let line = |row: &Vec<String>| {
        let cells = row
            .iter()
            .zip(&widths)
            .map(|(cell, room)| format!("{cell}{}", " ".repeat(room + 2 - width(cell))));
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// A line for each seat: its key, whether it is one of `mine`, and the name that its player gave.
pub fn players(holders: &[SeatHolder], mine: &[String]) -> String {
    let row = |SeatHolder { seat, side, name, fingerprint }: &SeatHolder| {
        let (key, you) = (fingerprint.as_deref().unwrap_or("free"), mine.contains(seat).then_some("(you)"));
        let name = name.as_deref().map(|name| format!("named {}", quoted(name)));
        [format!("  {side}"), key.to_owned()].into_iter().chain(you.map(str::to_owned)).chain(name).collect()
    };
    table(&holders.iter().map(row).collect::<Vec<_>>())
}

/// Whether a ruleset is the standard one, and every difference if it is not.
pub fn ruleset(differences: &[String]) -> String {
    match differences.len() {
        0 => "The ruleset is the standard one.".to_owned(),
        count => {
            let count = words::count(count, "difference");
            format!("The ruleset is NOT the standard one. It has {count}:\n  {}", differences.join("\n  "))
        }
    }
}

/// Where pieces went in the last round of turns, and in any case since the seat's last entry.
pub(crate) fn recent(game: &Game, seat: Option<Seat>) -> Vec<Mark> {
    let story: Vec<_> = game.story().collect();
    let round =
        story.partition_point(|passage| passage.turn + (game.about().seats.len() as u32) <= game.turn());
    let own = story.iter().rposition(|passage| Some(passage.seat) == seat).map_or(round, |last| last + 1);
    story[round.min(own)..].iter().flat_map(|passage| passage.marks.iter().cloned()).collect()
}

pub fn turn_name(turn: u32) -> String {
    if turn == 0 { "Set-up".to_owned() } else { format!("Turn {turn}") }
}

pub fn names(about: &About, seats: &[Seat]) -> String {
    words::list(seats.iter().map(|&seat| about.seat(seat).name), "and")
}

/// How the game ended, or who it waits for, as a sentence.
pub(crate) fn standing(game: &Game) -> String {
    let waiting = names(game.about(), &game.waiting_for());
    match game.outcome() {
        Some(outcome) => outcome.text,
        None if game.log().free_seats().next().is_some() => {
            format!("The game waits for the {waiting} to join.")
        }
        None => format!("The game waits for the {waiting}."),
    }
}

/// One short line of public facts, with nothing in it that a player typed.
pub(crate) fn subject(game: &Game) -> String {
    format!("{} {:.8}: {}", game.about().name, game.log().id(), progress(game))
}

/// Like [`subject`], with the players: by name, or else by the beginning of their fingerprint.
pub(crate) fn mail_subject(game: &Game) -> String {
    let mut players: Vec<&Player> = Vec::new();
    for player in game.about().all_seats().filter_map(|seat| game.log().player(game.seat_id(seat))) {
        if players.iter().all(|other| other.key != player.key) {
            players.push(player);
        }
    }
    let call = |it: &&Player| it.name.as_deref().map_or(format!("key {:.9}", it.key.fingerprint()), quoted);
    let players = players.iter().map(call).collect::<Vec<_>>().join(" v ");
    format!("{} {:.8}, {players}: {}", game.about().name, game.log().id(), progress(game))
}

fn progress(game: &Game) -> String {
    let waiting = names(game.about(), &game.waiting_for());
    match game.turn() {
        _ if game.outcome().is_some() => "game over".to_owned(),
        _ if game.log().free_seats().next().is_some() => format!("{waiting} to join"),
        0 => format!("set-up, {waiting} to move"),
        turn => format!("turn {turn}, {waiting} to move"),
    }
}

/// What a commit adds to the documents `before`. Talk is left out: hosts obey phrases in commit messages.
pub(crate) fn commit_message(game: &Game, before: &[Document]) -> String {
    let mut passages = select(game, before, false);
    passages.iter_mut().for_each(|passage| (passage.say, passage.date) = (None, None));
    format!("{}\n\n{}\n", subject(game), textwrap::dedent(&tell_latest(game.about(), &passages)))
}
