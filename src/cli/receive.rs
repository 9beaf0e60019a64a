//! `receive`: verifying, merging and narrating what came.

use std::path::{Path, PathBuf};

use super::context::{Context, typed};
use super::error::{Error, Result};
use super::session::Session;
use super::{output, report};
use crate::post::Delivery;
use crate::post::files::{self, Limit};
use crate::post::merge::OnFork;

/// Verify, merge and narrate a turn that has come
#[derive(clap::Args)]
pub struct Args {
    /// A log, a saved or forwarded mail, a text with an armoured block, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    consent: Consent,
}

#[derive(clap::Args)]
pub struct Consent {
    /// If the game has forked, archive your branch and take the other
    #[arg(long)]
    abandon: bool,
    /// Ask no question
    #[arg(short, long, hide = true)]
    yes: bool,
}

impl Consent {
    pub fn on_fork(&self) -> OnFork {
        if self.abandon { OnFork::Abandon } else { OnFork::Refuse }
    }
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let delivery = unpack(&args.file)?;
    // One mail may carry the turns of several games.
    let deliveries = if context.file.is_some() { vec![delivery] } else { delivery.by_game() };
    for delivery in deliveries {
        let mut session = Session::receive(context, &delivery, &args.file, args.consent.on_fork())?;
        let (stored, outlook) = (session.game().clone(), session.outlook()?);
        output::print(report::heading(&stored, outlook.seat))?;
        if !report::news(&mut session, &stored)? {
            output::print(format!("Nothing new: {} has all of it already.", typed(session.path())))?;
        }
        report::news_and_next_in(&mut session, &outlook)?;
    }
    Ok(())
}

pub fn unpack(file: &Path) -> Result<Delivery> {
    let bytes = files::read_or_stdin(file, Limit::MAIL)?;
    let name = if file == Path::new("-") { Path::new("the input") } else { file };
    Delivery::unpack(&bytes).map_err(|error| Error::from(error).within(name.display()))
}
