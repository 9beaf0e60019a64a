//! `auto`: the bot plays the player's seat.

use super::{output, report};
use crate::app::{Command, CommandResult, Result};
use crate::host::Context;

#[derive(clap::Args)]
pub struct Args {
    /// Make one decision only
    #[arg(long)]
    once: bool,
    /// Make only the choices of set-up, as suits a first game
    #[arg(long, conflicts_with_all = ["once", "bot", "seed"])]
    set_up: bool,
    /// How the bot plays [default: standard]. `search` is stronger, and `deep` thinks longer still
    #[arg(long, value_name = "STYLE")]
    bot: Option<String>,
    /// Steers the bot's choices, and nothing else
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(context: &Context, &Args { once, set_up, ref bot, seed }: &Args) -> Result<()> {
    let most = if once { 1 } else { usize::MAX };
    let command = if set_up { Command::SetUp } else { Command::Auto { style: bot.as_deref(), seed, most } };
    let view = report::ask_for_news(context, command)?;
    if let CommandResult::Act { seat, actions } = &view.did {
        for action in actions {
            output::print(format!("{}: {action}", view.about.seat(*seat).name))?;
        }
    }
    report::news_and_next(context, &view)
}
