//! `join`: taking a free seat.

use std::path::PathBuf;

use super::{backup, output, report};
use crate::app::{Command, CommandResult, Detail, Result, story};
use crate::host::routes::{self, SharedFolder};
use crate::host::{Context, files};

#[derive(clap::Args)]
pub struct Args {
    /// The invitation: a log, a saved mail, a pasted text, - for standard input, or a shared folder in which one
    /// game waits. A log that lies in this folder or in a git clone becomes the game's file
    file: PathBuf,
    /// What the other players should call you
    #[arg(long, allow_hyphen_values = true, value_parser = super::remarks::not_an_option)]
    name: Option<String>,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let file = if args.file.is_dir() { routes::only_invitation(context, &args.file)? } else { args.file };
    let delivery = &files::unpack(&file)?;
    let join = Command::Join {
        invitation: Some(delivery),
        name: args.name.as_deref(),
        route: SharedFolder::route_of(&file),
    };
    let app = context.joining(delivery, &file).app().with(Detail { rules: true, ..Detail::default() });
    let view = report::ask_of(&app.showing_news(), join)?;
    let seat = if let CommandResult::Join { seat } = view.did { Some(seat) } else { None };
    output::print(report::heading_for(&view, seat))?;
    output::print(story::ruleset(&view.ruleset_differences))?;
    let pace = view.summary.dates.and_then(|dates| dates.pace);
    output::print(
        pace.map(|pace| format!("The pace is {} for a hand-off.", pace.in_words())).unwrap_or_default(),
    )?;
    output::print(format!("Compare the keys by some other channel:\n{}", report::players(&view)))?;
    output::print(format!("The game is kept in {}.", report::file(&view)))?;
    if view.player.seats.len() > 1 {
        output::hint("You now hold several seats in this game. --side picks one.");
    }
    backup::advise(context);
    report::news_and_next(context, &view)
}
