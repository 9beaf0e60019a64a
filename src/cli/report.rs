//! What commands have in common to say: the news, the players, and what to type next.

use super::output;
use crate::app::story::{self, wrap};
use crate::app::{App, Command, Detail, Error, GameView, Next, Remedy, Result, TurnState};
use crate::game::{About, Passage, Seat, words};
use crate::host::{Context, typed};
use crate::render::terminal;

const EXPOSED: &str = "You have published your key for this game, so you cannot play on: the others could read all that you hold.";

/// Runs a command on the context's game, and passes on what the player should know besides.
pub fn ask(context: &Context, command: Command<'_>) -> Result<GameView> {
    ask_of(&context.app(), command)
}

/// Like [`ask`], for a command whose news is then printed.
pub fn ask_for_news(context: &Context, command: Command<'_>) -> Result<GameView> {
    ask_of(&context.app().showing_news(), command)
}

pub fn look(context: &Context, detail: Detail) -> Result<GameView> {
    ask_of(&context.app().with(detail), Command::Look)
}

pub fn ask_of(app: &App, command: Command<'_>) -> Result<GameView> {
    app.run(command).inspect(|view| view.notices.iter().for_each(output::hint))
}

/// Runs a command, and prints its news and what to type next.
pub fn run(context: &Context, command: Command<'_>) -> Result<()> {
    news_and_next(context, &ask_for_news(context, command)?)
}

/// Runs a command that signs. With `yes`, a game that came from a backup is taken to be the latest.
pub fn if_latest<T>(context: &Context, yes: bool, command: impl Fn() -> Result<T>) -> Result<T> {
    match command() {
        Err(Error { remedy: Some(Remedy::ConfirmLatest), .. }) if yes => {
            context.app().run(Command::UpToDate).and_then(|_| command())
        }
        done => done,
    }
}

pub fn tell(about: &About, passages: &[Passage]) -> Result<()> {
    output::print(story::tell_latest(about, passages))
}

/// Tells what has happened and what the player's forced steps will add, and the result if there is one.
pub fn news(view: &GameView) -> Result<()> {
    let news = [&view.news[..], &view.foreseen].concat();
    tell(view.about, &news)?;
    match &view.summary.result {
        Some(result) if news.last().and_then(|it| it.lines.last()) != Some(&result.text) => {
            output::print(&result.text)
        }
        _ => Ok(()),
    }
}

pub fn news_and_next(context: &Context, view: &GameView) -> Result<()> {
    news(view).map(|()| hand_and_next(context, view))
}

/// Hints at what to do now, with the pieces and cards that there are to do it with.
pub fn hand_and_next(context: &Context, view: &GameView) {
    if let Some(seat) = view.viewer.filter(|_| view.next == Next::Decide) {
        let scene = &view.seat_view.scene;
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
    output::hint(next(context, view));
}

/// The title, the game's id and the player's side.
pub fn heading(view: &GameView) -> String {
    heading_for(view, view.viewer)
}

pub fn heading_for(GameView { about, summary, .. }: &GameView, seat: Option<Seat>) -> String {
    let part = seat
        .map_or("You hold no seat.".to_owned(), |seat| format!("You play the {}.", about.seat(seat).name));
    format!("{} ({}), game {:.8}. {part}", about.name, summary.scenario, summary.game)
}

pub fn players(view: &GameView) -> String {
    story::players(&view.summary.players, &view.player.seats)
}

/// The game's file, as it would be typed.
pub fn file(view: &GameView) -> String {
    view.file.as_deref().map(typed).unwrap_or_default()
}

/// What is asked of the player, ending with what to type.
pub fn next(context: &Context, view: &GameView) -> String {
    let (GameView { about, standing, .. }, mut call) = (view, context.call(view.file.as_deref()));
    let (id, name) = view.viewer.map_or(("", ""), |seat| (about.seat(seat).id, about.seat(seat).name));
    let (send, receive) = match view.info.route {
        Some(_) => (format!("{call} sync"), format!("{call} sync   (or watch, to wait for it)")),
        None if view.summary.entries == 1 => (
            format!(
                "{call} send --link   (turns then travel by themselves; plain `send` writes a file to mail)"
            ),
            format!("{call} receive FILE   (in a git clone, sync)"),
        ),
        None => (
            format!("{call} send   (--eml writes a mail, --armor a text to paste; in a git clone, sync)"),
            format!("{call} receive FILE   (in a git clone, sync)"),
        ),
    };
    if view.player.reminders.restored && matches!(view.next, Next::Decide | Next::Send | Next::Receive) {
        let unsent = if view.next == Next::Send {
            format!("\nIf there is none, your turn has not been sent: {send}")
        } else {
            String::new()
        };
        return format!(
            "{standing} This copy came from a backup, so it may be behind.\n\
             Next, with the latest turn that you sent or were sent: {receive}{unsent}"
        );
    }
    let withdraw = if view.take_back.is_some() { "take-back --refuse" } else { "stop --withdraw" };
    match &view.next {
        _ if view.player.reminders.take_back => format!(
            "Another player asks to take their last move back. To move, or to send your forced steps, also refuses.\n\
             Next: {call} take-back --grant, or {call} take-back --refuse"
        ),
        Next::LookOn if view.handed_over => {
            format!("{standing}\nIf the substitute will not take it: {call} hand-over --cancel")
        }
        Next::Join { seat } => {
            format!("To play: fogpost join {} --side {}", file(view), about.seat(*seat).id)
        }
        Next::LookOn => format!("{standing}\nFor the whole story: {call} log"),
        Next::ChangePlaces => {
            format!("It is the move of the {name}, whom you also play.\nNext: {call} --side {id} actions")
        }
        Next::Decide => {
            if view.player.seats.len() > 1 {
                call += &format!(" --side {id}");
            }
            let mut lines = Vec::new();
            if let Some(prompt) = &view.seat_view.prompt {
                lines.push(wrap(&format!("Your move, {name}. {}", prompt.for_typing()), "", ""));
                lines.extend(prompt.examples.iter().map(|example| format!("  {call} do {example}")));
            }
            let more = format!("`{call} actions` lists them all, and `{call} map` shows the board.");
            format!("{}\nNext: an action like those. {more}", lines.join("\n"))
        }
        Next::Switch { seat } => format!("{standing}\nNext: {call} --side {} status", about.seat(*seat).id),
        Next::Send => match view.stage {
            TurnState::Owed => {
                format!("You have nothing to decide, {name}: sending takes your forced steps.\nNext: {send}")
            }
            TurnState::Exposed => format!("{EXPOSED}\nNext: {send}, and then {call} stop, or {call} resign"),
            TurnState::Over => format!("You have yet to send it.\nNext: {send}"),
            _ => format!("{standing} You have yet to send it.\nNext: {send}"),
        },
        Next::Receive if view.player.relay.as_ref().is_some_and(|it| it.needs_link) => format!(
            "{standing}\nThe other players need this game's link, which `{call} send --link` prints.\nNext: {receive}"
        ),
        Next::Receive => format!("{standing}\nNext, when they have answered: {receive}"),
        Next::AwaitAnswers { seats } => format!(
            "Your next step would end what you have agreed to, so it waits until the {} answer.\n\
             To play on instead: {call} {withdraw}\nNext, when they have answered: {receive}",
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
