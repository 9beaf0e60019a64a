//! `undo`: taking back what has not been sent.

use super::context::Context;
use super::error::Result;
use super::session::Session;
use super::{output, report, story};

/// Take back your last action, if it has not been sent
#[derive(clap::Args)]
pub struct Args {
    /// Take back everything that has not been sent
    #[arg(long)]
    all: bool,
    /// Ask no question
    #[arg(short, long)]
    yes: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let mut session = Session::open(context)?;
    let undone = session.undo(args.all)?;
    report::notices(&mut session);
    output::print(format!("Taken back:\n{}", story::tell(session.game(), &undone)))?;
    report::hand_and_next(&session, &session.outlook()?);
    Ok(())
}
