//! `undo`: taking back what has not been sent.

use super::{output, report};
use crate::app::{Command, CommandResult, Result, story};
use crate::host::Context;

#[derive(clap::Args)]
pub struct Args {
    /// Take back everything that has not been sent
    #[arg(long)]
    all: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let view = report::ask(context, Command::Undo { all: args.all })?;
    if let CommandResult::Undo { story } = &view.did {
        output::print(format!("Taken back:\n{}", story::tell(view.about, story)))?;
    }
    report::hand_and_next(context, &view);
    Ok(())
}
