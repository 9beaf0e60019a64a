//! `resign`, `stop` and `reveal`: the closing statements, none of which can be undone.

use super::context::Context;
use super::error::Result;
use super::session::Session;
use super::{output, report};
use crate::game::Seat;
use crate::referee::{Fault, Game};

#[derive(clap::Args)]
pub struct Args {
    /// Table talk to go with it, which everyone can read
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    say: Option<String>,
    /// Ask no question
    #[arg(short, long)]
    yes: bool,
}

pub fn resign(context: &Context, args: Args) -> Result<()> {
    state(context, args, "Resign", Game::resign)
}

pub fn stop(context: &Context, args: Args) -> Result<()> {
    state(context, args, "Agree to stop with no winner", Game::agree_to_stop)
}

pub fn reveal(context: &Context, args: Args) -> Result<()> {
    let mut session = Session::open(context)?;
    session.reveal(args.say.as_deref())?;
    report::news_and_next(&mut session)
}

type Statement = fn(&mut Game, Seat, Option<&str>) -> Result<(), Fault>;

fn state(context: &Context, args: Args, deed: &str, statement: Statement) -> Result<()> {
    // The question is asked of a copy, so that the game is not locked while it waits for an answer.
    let (seat, mut copy) =
        Session::open(context).and_then(|it| Ok((it.closing_seat()?, it.game().clone())))?;
    statement(&mut copy, seat, args.say.as_deref())?;
    let sealed = copy.has_resigned(seat) && copy.has_sealed_choice(seat);
    let shows = if sealed { " It shows your sealed choice, so that the others can go on." } else { "" };
    let name = copy.about().seat(seat).name;
    output::confirm(args.yes, &format!("{deed}, as the {name}? It cannot be undone.{shows}"))?;

    let mut session = Session::open(context)?;
    session.change(|game| Ok(statement(game, seat, args.say.as_deref())?))?;
    report::news_and_next(&mut session)
}
