//! `auto`: the bot plays the player's seat.

use rand::SeedableRng;

use super::context::Context;
use super::error::{Error, Result};
use super::session::Session;
use super::{output, report};
use crate::crypto::random;
use crate::game::{About, Rng, Style, words};

/// Let the bot play your seat until the file must change hands (in solitaire, to the end)
#[derive(clap::Args)]
pub struct Args {
    /// Make one decision only
    #[arg(long)]
    once: bool,
    /// How the bot plays [default: its best]
    #[arg(long, value_name = "STYLE")]
    bot: Option<String>,
    /// Steers the bot's choices, and nothing else
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let mut session = Session::open(context)?;
    let (about, seat) = (session.game().about(), session.seat()?);
    let style = style(about, args.bot.as_deref())?;
    for done in session.auto(style, &mut rng(args.seed), if args.once { 1 } else { usize::MAX })? {
        output::print(format!("{}: {done}", about.seat(seat).name))?;
    }
    report::news_and_next(&mut session)
}

/// What steers a bot.
pub fn rng(seed: Option<u64>) -> Rng {
    seed.map_or_else(|| Rng::from_seed(random()), Rng::seed_from_u64)
}

/// The style so named, or the title's best.
pub fn style(about: &About, name: Option<&str>) -> Result<Style> {
    let mut styles = about.styles.iter().copied().chain([Style::RANDOM]);
    match name {
        Some(name) => words::choose("bot", name, styles.map(|style| (style.0, style))).map_err(Error::usage),
        None => Ok(styles.next().unwrap_or(Style::RANDOM)),
    }
}
