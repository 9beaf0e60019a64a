//! `resign`, `stop` and `reveal`: the closing statements, none of which can be undone.

use super::{output, report};
use crate::client::{Deed, Ending, Result};
use crate::system::Context;

#[derive(clap::Args)]
pub struct Args {
    /// Table talk to go with it, which everyone can read
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    say: Option<String>,
    /// Ask no question
    #[arg(short, long)]
    yes: bool,
}

pub fn end(context: &Context, ending: Ending, Args { say, yes }: Args) -> Result<()> {
    let end = |confirmed| report::ask(context, Deed::End { ending, say: say.as_deref(), confirmed });
    report::news_and_next(context, &output::confirming(yes, end)?)
}

pub fn reveal(context: &Context, args: Args) -> Result<()> {
    report::news_and_next(context, &report::ask(context, Deed::Reveal { say: args.say.as_deref() })?)
}
