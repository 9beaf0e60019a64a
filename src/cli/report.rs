//! What commands have in common to say: the news, the players, and what to type next.

use super::output;
use crate::client::story::{self, wrap};
use crate::client::{Client, Deed, Detail, Error, Filing, Next, Remedy, Request, Result, Snapshot, Stage};
use crate::game::{About, Passage, Seat, words};
use crate::render::terminal;
use crate::system::{Context, typed};

const EXPOSED: &str = "You have published your key for this game, so you cannot play on: the others could read all that you hold.";

/// Makes a request of the context's game, and passes on what the player should know besides.
pub fn ask<'a>(context: &Context, request: impl Into<Request<'a>>) -> Result<Snapshot> {
    let request = request.into();
    let tells_news = !matches!(
        request.deed,
        Deed::Look | Deed::File(_) | Deed::Rehearse { .. } | Deed::Undo { .. } | Deed::Send { .. }
    );
    let client = context.client();
    ask_of(&if tells_news { client.showing_news() } else { client }, request)
}

/// Like [`ask`], for a command that shows all that has happened lately.
pub fn catch_up(context: &Context, detail: Detail) -> Result<Snapshot> {
    ask_of(&context.client().showing_news(), Deed::Look.with(detail))
}

/// Runs a command that signs. In a game that came from a backup, it needs the player's word that this is the latest.
pub fn if_latest<T>(context: &Context, yes: bool, command: impl Fn() -> Result<T>) -> Result<T> {
    let refusal = match command() {
        Err(refusal @ Error { remedy: Some(Remedy::ConfirmLatest), .. }) => refusal,
        done => return done,
    };
    if !yes {
        return Err(refusal.hint("If you are sure that you have not played since the backup, add --yes."));
    }
    context.client().handle(Deed::File(Filing::UpToDate)).and_then(|_| command())
}

fn ask_of(client: &Client, request: Request<'_>) -> Result<Snapshot> {
    let snapshot = client.handle(request)?;
    snapshot.notices.iter().for_each(output::hint);
    Ok(snapshot)
}

pub fn tell(about: &About, passages: &[Passage]) -> Result<()> {
    output::print(story::tell_latest(about, passages))
}

/// Tells what has happened and what the player's forced steps will add, and the result if there is one.
pub fn news(snapshot: &Snapshot) -> Result<()> {
    let news = [&snapshot.news[..], &snapshot.foreseen].concat();
    tell(snapshot.about, &news)?;
    match &snapshot.summary.result {
        Some(result) if news.last().and_then(|it| it.lines.last()) != Some(&result.text) => {
            output::print(&result.text)
        }
        _ => Ok(()),
    }
}

pub fn news_and_next(context: &Context, snapshot: &Snapshot) -> Result<()> {
    news(snapshot).map(|()| hand_and_next(context, snapshot))
}

/// Hints at what to do now, with the pieces and cards that there are to do it with.
pub fn hand_and_next(context: &Context, snapshot: &Snapshot) {
    if let Some(seat) = snapshot.viewer.filter(|_| snapshot.next == Next::Decide) {
        let scene = &snapshot.sight.scene;
        if let Some(battle) = &scene.battle {
            for pieces in terminal::contents(scene, battle.area) {
                let area = &scene.board.areas[battle.area.index()].name;
                output::hint(wrap(&format!("In {area}, {pieces}"), "", "  "));
            }
        }
        if let Some(hand) = scene.seats[seat.index()].hand.as_ref().filter(|hand| !hand.is_empty()) {
            output::hint(wrap(&format!("In hand: {}", words::tally(hand).join(", ")), "", "  "));
        }
    }
    output::hint(next(context, snapshot));
}

/// The title, the game's id and the player's side.
pub fn heading(snapshot: &Snapshot) -> String {
    heading_for(snapshot, snapshot.viewer)
}

pub fn heading_for(Snapshot { about, summary, .. }: &Snapshot, seat: Option<Seat>) -> String {
    let part = seat
        .map_or("You hold no seat.".to_owned(), |seat| format!("You play the {}.", about.seat(seat).name));
    format!("{} ({}), game {:.8}. {part}", about.name, summary.scenario, summary.game)
}

pub fn players(snapshot: &Snapshot) -> String {
    story::players(&snapshot.summary.players, &snapshot.share.seats)
}

/// The game's file, as it would be typed.
pub fn file(snapshot: &Snapshot) -> String {
    snapshot.file.as_deref().map(typed).unwrap_or_default()
}

/// What is asked of the player, ending with what to type.
pub fn next(context: &Context, snapshot: &Snapshot) -> String {
    let (Snapshot { about, standing, .. }, mut call) = (snapshot, context.call(snapshot.file.as_deref()));
    let (id, name) = snapshot.viewer.map_or(("", ""), |seat| (about.seat(seat).id, about.seat(seat).name));
    let (send, receive) = match snapshot.filed.route {
        Some(_) => (format!("{call} sync"), format!("{call} sync   (or watch, to wait for it)")),
        None => (
            format!("{call} send   (--eml writes a mail, --armor a text to paste; in a git clone, sync)"),
            format!("{call} receive FILE   (in a git clone, sync)"),
        ),
    };
    if snapshot.share.reminders.restored && matches!(snapshot.next, Next::Decide | Next::Send | Next::Receive)
    {
        let unsent = if snapshot.next == Next::Send {
            format!("\nIf there is none, your turn has not been sent: {send}")
        } else {
            String::new()
        };
        return format!(
            "{standing} This copy came from a backup, so it may be behind.\n\
             Next, with the latest turn that you sent or were sent: {receive}{unsent}"
        );
    }
    match &snapshot.next {
        Next::Join { seat } => {
            format!("To play: fogpost join {} --side {}", file(snapshot), about.seat(*seat).id)
        }
        Next::LookOn => format!("{standing}\nFor the whole story: {call} log"),
        Next::ChangePlaces => {
            format!("It is the move of the {name}, whom you also play.\nNext: {call} --side {id} actions")
        }
        Next::Decide => {
            if snapshot.share.seats.len() > 1 {
                call += &format!(" --side {id}");
            }
            let mut lines = Vec::new();
            if let Some(prompt) = &snapshot.sight.prompt {
                lines.push(wrap(&format!("Your move, {name}. {}", prompt.for_typing()), "", ""));
                lines.extend(prompt.examples.iter().map(|example| format!("  {call} do {example}")));
            }
            let more = format!("`{call} actions` lists them all, and `{call} map` shows the board.");
            format!("{}\nNext: an action like those. {more}", lines.join("\n"))
        }
        Next::Switch { seat } => format!("{standing}\nNext: {call} --side {} status", about.seat(*seat).id),
        Next::Send => match snapshot.stage {
            Stage::Owed => {
                format!("You have nothing to decide, {name}: sending takes your forced steps.\nNext: {send}")
            }
            Stage::Exposed => format!("{EXPOSED}\nNext: {send}, and then {call} stop, or {call} resign"),
            Stage::Over => format!("You have yet to send it.\nNext: {send}"),
            _ => format!("{standing} You have yet to send it.\nNext: {send}"),
        },
        Next::Receive => format!("{standing}\nNext, when they have answered: {receive}"),
        Next::AwaitAnswers { seats } => format!(
            "You have agreed to stop. Your next step would make the offer lapse, so it waits until the {} answer.\n\
             To play on instead: {call} stop --withdraw\nNext, when they have answered: {receive}",
            story::names(about, seats)
        ),
        Next::End => format!("{EXPOSED}\nNext: {call} stop, or {call} resign"),
        Next::Reveal => format!("Publish your key, so that the game can be audited.\nNext: {call} reveal"),
        Next::AwaitKeys { seats } => {
            format!("The {} have yet to publish their key.\nNext: {receive}", story::names(about, seats))
        }
        Next::Audit => format!("Next: {call} audit"),
    }
}
