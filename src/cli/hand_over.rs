//! `hand-over`: leaving a seat to a substitute.

use std::path::PathBuf;

use super::{output, report};
use crate::app::{Command, CommandResult, Result};
use crate::host::{Context, outputs, typed};

#[derive(clap::Args)]
pub struct Args {
    /// Where to write it, outside any shared folder or git clone
    #[arg(required_unless_present = "cancel")]
    file: Option<PathBuf>,
    /// Keep the seat after all, if the substitute has not taken it
    #[arg(long, conflicts_with = "file")]
    cancel: bool,
}

pub fn run(context: &Context, Args { file, .. }: &Args, yes: bool) -> Result<()> {
    let Some(file) = file else {
        return output::confirming(yes, |confirmed| {
            report::run(context, Command::CancelHandOver { confirmed })
        });
    };
    // A name that will not do must be refused while the player still has the seat.
    let write = outputs::begin_hand_over(&context.home, file)?;
    let view = output::confirming(yes, |confirmed| report::ask(context, Command::HandOver { confirmed }))?;
    if let CommandResult::HandOver { text, .. } = &view.did {
        write(text)?;
    }
    output::print(format!("Wrote {}. You no longer sign for this seat.", typed(file)))?;
    output::hint(
        "Give the file to the substitute alone, by a private channel: whoever has it can see your pieces and take \
         the seat.\nThey run: fogpost join FILE",
    );
    if view.player.unsent > 0 {
        output::hint(report::next(context, &view));
    }
    Ok(())
}
