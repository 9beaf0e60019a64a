//! `play`: the whole game on one screen, with menus.
//!
//! [`app`] holds what is shown and answers keys and clicks, [`screen`] draws it, and [`handler`] does everything to
//! the game itself, through the same client as the other commands.

mod app;
mod board;
mod handler;
mod menu;
mod screen;
mod sheet;

use std::io::{self, IsTerminal};
use std::time::Duration;

use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::execute;

use self::app::{App, Request};
use self::handler::Handler;
use super::output;
use crate::app::{Error, ErrorKind, Remedy, Result};
use crate::host::Context;

/// How often the game's file is looked at, in case another command has changed it.
const GLANCE: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Args {
    /// Practise against the bot, on the side that --side names. An unfinished practice game is resumed
    #[arg(long)]
    bot: bool,
    /// The game to practise: bear-trap (the default) or hammer-and-sickle
    #[arg(long, requires = "bot")]
    title: Option<String>,
    /// The scenario to practise [default: the ruleset's first]
    #[arg(long, requires = "bot")]
    scenario: Option<String>,
    /// How well the bot plays a new game: easy (the default), normal or hard
    #[arg(long, requires = "bot")]
    level: Option<String>,
    /// Throw away the last practice game and start again
    #[arg(long, requires = "bot")]
    restart: bool,
}

pub fn run(context: &Context, args: Args, yes: bool) -> Result<()> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(
            Error::new(ErrorKind::Usage, "play needs a terminal").hint("Scripts can use `actions` and `do`.")
        );
    }
    let handler = match args.bot {
        true => Handler::practice(context, &args, args.restart).or_else(|refusal| match refusal.remedy {
            Some(Remedy::Confirm) => {
                output::confirming(yes, |confirmed| Handler::practice(context, &args, confirmed))
            }
            _ => Err(refusal),
        })?,
        false => Handler::of(context)?,
    };
    let mut app = App::new(handler)?;
    interact(&mut app)
        .map_err(|error| Error::new(ErrorKind::Other, format!("the terminal failed: {error}")))?;
    output::hint(app.handler.farewell()?);
    Ok(())
}

fn interact(app: &mut App) -> io::Result<()> {
    let mut screen = FullScreen::enter()?;
    let mut places = screen::Places::default();
    loop {
        screen.0.draw(|frame| places = screen::draw(frame, app))?;
        match app.pending.take() {
            Some(Request::Quit) => return Ok(()),
            // git may ask for a password, which needs the terminal as it usually is.
            Some(Request::Sync) => {
                drop(screen);
                app.run(Request::Sync);
                screen = FullScreen::enter()?;
            }
            Some(request) => app.run(request),
            None if event::poll(GLANCE)? => app.handle(&event::read()?, &places),
            None => app.glance(),
        }
    }
}

/// The terminal, until this is dropped.
struct FullScreen(DefaultTerminal);

impl FullScreen {
    fn enter() -> io::Result<Self> {
        let screen = Self(ratatui::try_init()?);
        execute!(io::stdout(), EnableMouseCapture)?;
        Ok(screen)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        ratatui::restore();
    }
}
