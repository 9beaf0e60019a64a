//! `auto`: the bot plays the player's seat.

use super::{output, report};
use crate::client::{Deed, Did, Result};
use crate::system::Context;

#[derive(clap::Args)]
pub struct Args {
    /// Make one decision only
    #[arg(long)]
    once: bool,
    /// How the bot plays [default: standard]. `search` is stronger, and `deep` thinks longer still
    #[arg(long, value_name = "STYLE")]
    bot: Option<String>,
    /// Steers the bot's choices, and nothing else
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(context: &Context, &Args { once, ref bot, seed }: &Args) -> Result<()> {
    let most = if once { 1 } else { usize::MAX };
    let snapshot = report::ask(context, Deed::Auto { style: bot.as_deref(), seed, most })?;
    if let Did::Act { seat, actions } = &snapshot.did {
        for action in actions {
            output::print(format!("{}: {action}", snapshot.about.seat(*seat).name))?;
        }
    }
    report::news_and_next(context, &snapshot)
}
