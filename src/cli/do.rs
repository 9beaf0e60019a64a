//! `do`: one action.

use std::io::IsTerminal;

use super::{output, report};
use crate::app::{Command, CommandResult, Error, Remedy, Result, story};
use crate::host::Context;

#[derive(clap::Args)]
pub struct Args {
    /// The action, as `actions` lists it. IncomingTurn case does not matter, and unique prefixes will do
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
    let view = if args.dry_run {
        report::ask(context, Command::Rehearse { action, say })?
    } else {
        let act = |confirmed| report::ask_for_news(context, Command::Act { action, say, confirmed });
        if yes || std::io::stdin().is_terminal() {
            output::confirming(yes, act)?
        } else {
            // A script has nobody to ask, and must not be held up.
            match act(false) {
                Err(Error { cause, remedy: Some(Remedy::Confirm), .. }) => {
                    output::hint(format!("{cause} There is no terminal to ask at, so yes."));
                    act(true)?
                }
                done => done?,
            }
        }
    };
    let name = |seat| view.about.seat(seat).name;
    match &view.did {
        CommandResult::Rehearse { seat, actions, story } => {
            output::print(format!("{} would: {}", name(*seat), actions.join("; ")))?;
            output::print(match story {
                Some(story) => story::tell(view.about, story),
                None => "  It is legal. What follows depends on a roll or a draw.".to_owned(),
            })?;
            output::hint("Nothing was changed.");
            return Ok(());
        }
        CommandResult::Act { seat, actions } => {
            output::print(format!("{}: {}", name(*seat), actions.join("; ")))?
        }
        _ => {}
    }
    report::news_and_next(context, &view)
}
