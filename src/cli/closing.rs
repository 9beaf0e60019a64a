//! `resign`, `stop` and `reveal`: the ways to end a game, and to open it afterwards.

use super::{output, report};
use crate::app::{Command, Ending, Result};
use crate::host::Context;

#[derive(clap::Args)]
pub struct Args {
    /// Table talk to go with it, which everyone can read
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    say: Option<String>,
}

#[derive(clap::Args)]
pub struct Stop {
    #[command(flatten)]
    offer: Args,
    /// Take your offer back, or refuse another player's
    #[arg(long, conflicts_with = "say")]
    withdraw: bool,
}

pub fn stop(context: &Context, Stop { offer, withdraw }: Stop, yes: bool) -> Result<()> {
    if withdraw { report::run(context, Command::Withdraw) } else { end(context, Ending::Stop, offer, yes) }
}

pub fn end(context: &Context, ending: Ending, Args { say }: Args, yes: bool) -> Result<()> {
    output::confirming(yes, |confirmed| {
        report::run(context, Command::End { ending, say: say.as_deref(), confirmed })
    })
}

pub fn reveal(context: &Context, args: Args) -> Result<()> {
    report::run(context, Command::Reveal { say: args.say.as_deref() })
}
