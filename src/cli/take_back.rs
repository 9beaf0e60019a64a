//! `take-back`: asking to have a move back, and answering.

use super::{output, report};
use crate::app::{Command, Error, Remedy, Result};
use crate::host::Context;

#[derive(clap::Args)]
#[group(id = "take-back", multiple = false)]
pub struct Args {
    /// Keep the entries up to this one, as `log` numbers them [default: take back all that can be]
    #[arg(long, value_name = "ENTRY")]
    to: Option<usize>,
    /// Let another player have their move back
    #[arg(long)]
    grant: bool,
    /// Refuse another player's request, or withdraw your own
    #[arg(long, visible_alias = "withdraw")]
    refuse: bool,
}

pub fn run(context: &Context, &Args { to, grant, refuse }: &Args, yes: bool) -> Result<()> {
    if refuse {
        return report::run(context, Command::RefuseTakeBack);
    } else if grant {
        return output::confirming(yes, |confirmed| {
            report::run(context, Command::GrantTakeBack { confirmed })
        });
    }
    let ask = |confirmed| report::run(context, Command::TakeBack { to, confirmed });
    if !yes {
        return output::confirming(false, ask);
    }
    // The question says what has been revealed, which is worth knowing even if it is not put.
    match ask(false) {
        Err(Error { cause, remedy: Some(Remedy::Confirm), .. }) => output::hint(format!("{cause} Yes.")),
        done => return done,
    }
    ask(true)
}
