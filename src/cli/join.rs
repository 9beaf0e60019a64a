//! `join`: taking a free seat.

use std::path::PathBuf;

use super::{backup, output, report};
use crate::client::{Deed, Detail, Did, Result, story};
use crate::system::{Context, files};

/// Take a free seat in a game
#[derive(clap::Args)]
pub struct Args {
    /// The invitation: a log, which is joined in place, a saved mail, a pasted text, or - for standard input
    file: PathBuf,
    /// What the other players should call you
    #[arg(long)]
    name: Option<String>,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let delivery = &files::unpack(&args.file)?;
    let join =
        Deed::Join { delivery, name: args.name.as_deref() }.with(Detail { rules: true, ..Detail::default() });
    let snapshot = report::ask(&context.joining(delivery, &args.file), join)?;
    let seat = if let Did::Join { seat } = snapshot.did { Some(seat) } else { None };
    output::print(report::heading_for(&snapshot, seat))?;
    output::print(story::ruleset(&snapshot.ruleset_differences))?;
    output::print(format!("Compare the keys by some other channel:\n{}", report::players(&snapshot)))?;
    output::print(format!("The game is kept in {}.", report::file(&snapshot)))?;
    if snapshot.share.seats.len() > 1 {
        output::hint("You now hold several seats in this game. --side picks one.");
    }
    backup::advise(context);
    report::news_and_next(context, &snapshot)
}
