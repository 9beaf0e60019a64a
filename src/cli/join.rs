//! `join`: taking a free seat.

use std::path::PathBuf;

use super::context::{Context, typed};
use super::error::Result;
use super::session::Session;
use super::{output, receive, report};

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
    let delivery = receive::unpack(&args.file)?;
    let (mut session, seat) = Session::join(context, &delivery, &args.file, args.name.as_deref())?;
    let game = session.game();
    output::print(report::heading(game, Some(seat)))?;
    output::print(report::ruleset(game)?)?;
    output::print(format!("Compare the keys by some other channel:\n{}", report::players(game)))?;
    output::print(format!("The game is kept in {}.", typed(session.path())))?;
    if game.my_seats().len() > 1 {
        output::hint("You now hold several seats in this game. --side picks one.");
    }
    if context.home.games().len() == 1 {
        output::hint(super::backup::advice(context));
    }
    report::news_and_next(&mut session)
}
