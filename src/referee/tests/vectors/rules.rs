//! What only a title knows of a log, for a verifier that does not have the title.

use serde_json::{Value as Json, json};

use super::KNOWN_TITLES;
use crate::game::trace::{self, Trace};
use crate::game::{Cut, Demand, Refusal, Standing, Upshot, Value};
use crate::log::{Format, Log, Move, Proposal};
use crate::referee::{Engine, Fault, Game, Keys};

/// The refusals that are the protocol's. A verifier must find these for itself.
const PROTOCOL: [&str; 7] = [
    "the action is not plain text",
    "out of turn",
    "the game is over",
    "a card or piece is not what it is shown to be",
    "nobody cuts their own pile",
    "a pile is only drawn from when wholly mixed",
    "a draw is waiting, and the entry has no cut",
];

/// A line for the invitation and for each move, as far as the rules can go.
pub fn of(text: &str) -> Vec<Json> {
    let Ok(log) = Log::parse(text) else { return Vec::new() };
    let invitation = Log::from_documents(log.documents().take(1)).unwrap();
    let (mut game, start) = match trace::record(|| Game::open(KNOWN_TITLES, invitation, Keys::None, 0)) {
        (Ok(game), start) => (game, start),
        (Err(Fault::Unsupported { .. }), _) => return vec![json!({ "entry": 1, "unknown": true })],
        (Err(_), _) => return vec![json!({ "entry": 1, "illegal": true })],
    };
    let (mut lines, mut before) = (vec![line(&game, 1, start)], Vec::new());
    for entry in log.moves() {
        before.push((game.engine.clone(), Vec::new()));
        match trace::record(|| apply(&mut game, entry, &before)) {
            (Ok(upshot), trace) => {
                before.last_mut().unwrap().1 = upshot.demands;
                lines.push(line(&game, entry.entry, trace));
            }
            (Err(Refusal { reason, .. }), Trace { steps, rule }) => {
                let told = reason == rule || PROTOCOL.iter().any(|it| reason.starts_with(it));
                lines.push(match told {
                    true => json!({ "entry": entry.entry, "steps": steps }),
                    false => json!({ "entry": entry.entry, "illegal": true }),
                });
                break;
            }
        }
    }
    lines
}

/// `before` has the position before each move, and that move's demands.
fn apply(
    game: &mut Game,
    entry: &Move,
    before: &[(Box<dyn Engine>, Vec<Demand>)],
) -> Result<Upshot, Refusal> {
    match entry.proposal().filter(|_| game.format() >= Format::Three) {
        Some(Proposal::TakeBack(to)) => {
            let undone = to.checked_sub(game.about().seats.len()).and_then(|first| before.get(first..));
            let Some(undone @ [(earlier, _), ..]) = undone else { return Ok(Upshot::default()) };
            let (mut engine, demands) = (earlier.clone(), undone.iter().flat_map(|it| it.1.clone()));
            if engine.table().count() <= game.engine.table().count() {
                engine.table_mut().remember(game.engine.table(), &demands.collect::<Vec<_>>());
            }
            game.engine = engine;
            return Ok(Upshot::default());
        }
        Some(Proposal::Stop) => return Ok(Upshot::default()),
        _ if entry.substitute.is_some() => {
            let seat = game.seat_named(&entry.seat).unwrap();
            game.engine.table_mut().spoil_all_of(seat);
            return Ok(Upshot::default());
        }
        _ => {}
    }
    match game.named_as_absent(&entry.action) {
        Some(absent) if game.engine.standing() == Standing::Waiting(absent) => {
            let values = entry.opens.iter().map(|opened| Value(opened.value));
            let opened: Vec<_> = game.engine.state().sealed(absent).into_iter().zip(values).collect();
            game.engine.retire(absent, &opened)
        }
        _ => game.engine.apply(game.seat_named(&entry.seat).unwrap(), &entry.action, entry.cut.map(Cut)),
    }
}

fn line(game: &Game, entry: usize, trace: Trace) -> Json {
    let mut line = json!({ "entry": entry, "steps": trace.steps });
    match game.engine.standing() {
        Standing::Waiting(seat) => {
            line["waits"] = game.seat_id(seat).as_str().into();
            let sealed: Vec<_> = game.engine.state().sealed(seat).iter().map(|token| token.0).collect();
            if !sealed.is_empty() {
                line["sealed"] = sealed.into();
            }
        }
        Standing::Over(outcome) => {
            line["winner"] = outcome.winner.map_or("nobody", |seat| game.seat_id(seat).as_str()).into();
        }
    }
    line
}
