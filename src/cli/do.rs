//! `do`: one action.

use super::context::Context;
use super::error::Result;
use super::session::Session;
use super::{output, report, story};

/// Take one action, such as `do move 2 infantry armor from termez to kabul`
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

pub fn run(context: &Context, args: Args) -> Result<()> {
    let mut session = Session::open(context)?;
    let (text, say) = (args.words.join(" "), args.say.as_deref());
    if args.dry_run {
        return rehearse(&session, &text, say);
    }
    let seat = session.seat()?;
    let done = session.act(&text, say)?;
    output::print(format!("{}: {}", session.game().about().seat(seat).name, done.join("; ")))?;
    report::news_and_next(&mut session)
}

fn rehearse(session: &Session, text: &str, say: Option<&str>) -> Result<()> {
    let (seat, mut game) = (session.seat()?, session.game().clone());
    let done = game.act(seat, text, say)?;
    output::print(format!("{} would: {}", game.about().seat(seat).name, done.join("; ")))?;
    // What could not be undone may not be tried out either.
    if game.last_fixed_entry() > session.log().entries() {
        output::print("  It is legal. What follows depends on a roll or a draw.")?;
    } else {
        output::print(story::tell(&game, &story::since(&game, Some(session.log()))))?;
    }
    output::hint("Nothing was changed.");
    Ok(())
}
