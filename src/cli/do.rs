//! `do`: one action.

use std::io::IsTerminal;

use super::{output, report};
use crate::client::{Confirmation, Deed, Did, Result, story};
use crate::system::Context;

#[derive(clap::Args)]
pub struct Args {
    /// The action, as `actions` lists it. Letter case does not matter, and unique prefixes will do
    #[arg(required = true)]
    words: Vec<String>,
    /// Table talk to go with it, which everyone can read
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    say: Option<String>,
    /// Say what it would do, and change nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn run(context: &Context, args: &Args, yes: bool) -> Result<()> {
    let (action, say) = (&args.words.join(" "), args.say.as_deref());
    let snapshot = if args.dry_run {
        report::ask(context, Deed::Rehearse { action, say })?
    } else {
        let act = |confirmation| report::ask(context, Deed::Act { action, say, confirmation });
        // A script has nobody to ask, and must not be held up.
        if yes || std::io::stdin().is_terminal() {
            output::confirming(yes, |confirmed| act(confirmed.into()))?
        } else {
            act(Confirmation::Assumed)?
        }
    };
    let name = |seat| snapshot.about.seat(seat).name;
    match &snapshot.did {
        Did::Rehearse { seat, actions, story } => {
            output::print(format!("{} would: {}", name(*seat), actions.join("; ")))?;
            output::print(match story {
                Some(story) => story::tell(snapshot.about, story),
                None => "  It is legal. What follows depends on a roll or a draw.".to_owned(),
            })?;
            output::hint("Nothing was changed.");
            return Ok(());
        }
        Did::Act { seat, actions } => output::print(format!("{}: {}", name(*seat), actions.join("; ")))?,
        _ => {}
    }
    report::news_and_next(context, &snapshot)
}
