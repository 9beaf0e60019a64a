//! What commands have in common to say: the news, the players, and what to type next.

use serde_json::{Value, json};

use super::context::{Context, typed};
use super::error::Result;
use super::outlook::{Outlook, Stage};
use super::session::Session;
use super::{output, story};
use crate::game::{Seat, words};
use crate::referee::Game;
use crate::render::terminal;

/// Opens the game for a command that only looks.
pub fn open(context: &Context) -> Result<Session> {
    let mut session = Session::open(context)?;
    notices(&mut session);
    Ok(session)
}

/// Tells what has happened since the session was opened, and hints at what to do now.
pub fn news_and_next(session: &mut Session) -> Result<()> {
    let outlook = session.outlook()?;
    news_and_next_in(session, &outlook)
}

pub fn news_and_next_in(session: &mut Session, outlook: &Outlook) -> Result<()> {
    let told = news(session, &outlook.game)?;
    let last = outlook.game.story().next_back().filter(|_| told).and_then(|passage| passage.lines.last());
    if let Stage::Over(outcome) = &outlook.stage
        && last != Some(&outcome.text)
    {
        output::print(&outcome.text)?;
    }
    hand_and_next(session, outlook);
    Ok(())
}

/// Hints at what to do now, with the pieces and cards that there are to do it with.
pub fn hand_and_next(session: &Session, outlook: &Outlook) {
    if let Some(seat) = outlook.seat.filter(|_| outlook.stage == Stage::Decide && !is_handed_over(outlook)) {
        let scene = outlook.game.scene(outlook.seats());
        if let Some(battle) = &scene.battle {
            for pieces in terminal::contents(&scene, battle.area) {
                let area = &scene.board.areas[battle.area.index()].name;
                output::hint(output::wrap(&format!("In {area}, {pieces}"), "", "  "));
            }
        }
        if let Some(hand) = scene.seats[seat.index()].hand.as_ref().filter(|hand| !hand.is_empty()) {
            output::hint(output::wrap(&format!("In hand: {}", words::tally(hand).join(", ")), "", "  "));
        }
    }
    output::hint(next(session, outlook));
}

/// Whether the move has just passed between two seats of one home. Two people may share the screen, so the
/// next one's cards are not shown unasked.
fn is_handed_over(Outlook { game, seat, .. }: &Outlook) -> bool {
    game.my_seats().len() > 1 && game.story().next_back().map(|last| last.seat) != *seat
}

/// Tells what has happened in `game`, the session's own or its outlook, and says whether anything has.
pub fn news(session: &mut Session, game: &Game) -> Result<bool> {
    notices(session);
    let passages = session.take_news(game);
    output::print(story::tell_latest(game, &passages))?;
    Ok(!passages.is_empty())
}

pub fn notices(session: &mut Session) {
    session.take_notices().into_iter().for_each(output::hint);
}

/// The title, the game's id and the player's side.
pub fn heading(game: &Game, seat: Option<Seat>) -> String {
    let part = match seat {
        Some(seat) => format!("You play the {}.", game.about().seat(seat).name),
        None => "You hold no seat.".to_owned(),
    };
    format!("{} ({}), game {:.8}. {part}", game.about().name, game.setup().scenario, game.log().id())
}

/// A line for each seat: its key, and the name that its player gave.
pub fn players(game: &Game) -> String {
    let row = |seat| {
        let mut row = vec![format!("  {}", game.about().seat(seat).name)];
        match game.log().player(game.seat_id(seat)) {
            None => row.push("free".to_owned()),
            Some(player) => {
                let you = game.my_seats().contains(&seat).then(|| "(you)".to_owned());
                let name = player.name.as_ref().map(|name| format!("named {name:?}"));
                row.extend([player.key.fingerprint().to_string()].into_iter().chain(you).chain(name));
            }
        }
        row
    };
    output::table(&game.about().all_seats().map(row).collect::<Vec<_>>())
}

/// Whether the game's ruleset is the standard one, and every difference if it is not.
pub fn ruleset(game: &Game) -> Result<String> {
    Ok(match &game.ruleset_differences()?[..] {
        [] => "The ruleset is the standard one.".to_owned(),
        changes => format!(
            "The ruleset is NOT the standard one. It has {}:\n  {}",
            words::count(changes.len(), "difference"),
            changes.join("\n  ")
        ),
    })
}

/// What is asked of the player, ending with what to type.
pub fn next(session: &Session, outlook: &Outlook) -> String {
    let (game, mut call) = (&outlook.game, session.call());
    let Some(seat) = outlook.seat else {
        return match game.log().free_seats().next() {
            Some(free) => format!("To play: fogpost join {} --side {free}", typed(session.path())),
            None => format!("{}\nFor the whole story: {call} log", story::standing(game)),
        };
    };
    let (name, mine) = (game.about().seat(seat).name, game.my_seats());
    let send = format!("{call} send   (--eml writes a mail, --armor a text to paste; in a git clone, sync)");
    let receive = format!("{call} receive FILE   (in a git clone, sync)");
    let own_mover = mine.iter().find(|&&other| game.is_move_of(other));
    match &outlook.stage {
        Stage::Decide if is_handed_over(outlook) => {
            format!(
                "It is the move of the {name}, whom you also play.\nNext: {call} --side {} actions",
                game.seat_id(seat)
            )
        }
        Stage::Decide => {
            if mine.len() > 1 {
                call += &format!(" --side {}", game.seat_id(seat));
            }
            let mut lines = vec![format!("Your move, {name}.")];
            if let Some(prompt) = game.prompt(seat) {
                lines = vec![output::wrap(&format!("Your move, {name}. {}", prompt.question), "", "")];
                lines.extend(prompt.examples.iter().map(|example| format!("  {call} do {example}")));
            }
            let more = format!("`{call} actions` lists them all, and `{call} map` shows the board.");
            format!("{}\nNext: an action like those. {more}", lines.join("\n"))
        }
        Stage::Owed => {
            format!("You have nothing to decide, {name}: sending takes your forced steps.\nNext: {send}")
        }
        Stage::Waiting => match own_mover {
            Some(&other) => {
                format!("{}\nNext: {call} --side {} status", story::standing(game), game.seat_id(other))
            }
            None if session.unsent() > 0 => {
                format!("{} You have yet to send it.\nNext: {send}", story::standing(game))
            }
            None => format!("{}\nNext, when they have answered: {receive}", story::standing(game)),
        },
        Stage::Over(_) => {
            let hiding = |seat: &Seat| !game.has_revealed(*seat);
            let awaited: Vec<_> = game.about().all_seats().filter(hiding).collect();
            if mine.iter().any(hiding) && session.may_reveal() {
                format!("Publish your key, so that the game can be audited.\nNext: {call} reveal")
            } else if session.unsent() > 0 {
                format!("You have yet to send it.\nNext: {send}")
            } else if awaited.is_empty() || game.is_alone() {
                format!("Next: {call} audit")
            } else {
                format!(
                    "The {} have yet to publish their key.\nNext: {receive}",
                    story::names(game, &awaited)
                )
            }
        }
    }
}

pub fn seat_ids(game: &Game, seats: &[Seat]) -> Value {
    seats.iter().map(|&seat| game.seat_id(seat).as_str()).collect()
}

/// The fields that every JSON account of a game has.
pub fn json(game: &Game) -> Value {
    let result = game.outcome().map(|outcome| {
        let winner = outcome.winner.map(|seat| game.seat_id(seat).as_str());
        json!({ "winner": winner, "reason": outcome.reason, "text": outcome.text })
    });
    json!({
        "game": game.log().id().to_string(),
        "title": game.about().id,
        "scenario": game.setup().scenario,
        "entries": game.log().entries(),
        "turn": game.turn(),
        "waiting_for": seat_ids(game, &game.waiting_for()),
        "over": result.is_some(),
        "result": result,
    })
}

/// [`json`], with the player's part in the game.
pub fn player_json(stored: &Game, outlook: &Outlook, unsent: usize) -> Value {
    let mut account = json(stored);
    account["seat"] = json!(outlook.seat.map(|seat| stored.seat_id(seat).as_str()));
    account["seats"] = seat_ids(stored, &stored.my_seats());
    account["waiting_for"] = seat_ids(stored, &outlook.waiting_for());
    account["my_move"] = json!(outlook.is_my_move());
    account["unsent"] = json!(unsent);
    account
}
