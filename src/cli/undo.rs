//! `undo`: taking back what has not been sent.

use super::{output, report};
use crate::client::{Deed, Did, Result, story};
use crate::system::Context;

#[derive(clap::Args)]
pub struct Args {
    /// Take back everything that has not been sent
    #[arg(long)]
    all: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let snapshot = report::ask(context, Deed::Undo { all: args.all })?;
    if let Did::Undo { story } = &snapshot.did {
        output::print(format!("Taken back:\n{}", story::tell(snapshot.about, story)))?;
    }
    report::hand_and_next(context, &snapshot);
    Ok(())
}
