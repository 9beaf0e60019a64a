//! `join`: taking a free seat.

use std::path::PathBuf;

use super::{backup, output, report};
use crate::client::{Deed, Detail, Did, Result, story};
use crate::system::{Context, PostFolder, files, routes};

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
    let join = Deed::Join { delivery, name: args.name.as_deref(), route: PostFolder::route_of(&file) }
        .with(Detail { rules: true, ..Detail::default() });
    let snapshot = report::ask(&context.joining(delivery, &file), join)?;
    let seat = if let Did::Join { seat } = snapshot.did { Some(seat) } else { None };
    output::print(report::heading_for(&snapshot, seat))?;
    output::print(story::ruleset(&snapshot.ruleset_differences))?;
    let pace = snapshot.summary.dates.and_then(|dates| dates.pace);
    output::print(
        pace.map(|pace| format!("The pace is {} for a hand-off.", pace.in_words())).unwrap_or_default(),
    )?;
    output::print(format!("Compare the keys by some other channel:\n{}", report::players(&snapshot)))?;
    output::print(format!("The game is kept in {}.", report::file(&snapshot)))?;
    if snapshot.share.seats.len() > 1 {
        output::hint("You now hold several seats in this game. --side picks one.");
    }
    backup::advise(context);
    report::news_and_next(context, &snapshot)
}
