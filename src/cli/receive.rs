//! `receive`: verifying, merging and narrating what came.

use std::path::PathBuf;

use super::{output, report};
use crate::client::{Deed, OnFork, Result};
use crate::system::{Context, files};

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
    let (context, delivery) = (&context.reading(&args.file), files::unpack(&args.file)?);
    // One mail may carry the turns of several games.
    for delivery in &if context.file.is_some() { vec![delivery] } else { delivery.by_game() } {
        let mut snapshot = report::ask(context, Deed::Receive { delivery, on_fork: args.consent.on_fork() })?;
        output::print(report::heading(&snapshot))?;
        if snapshot.news.is_empty() {
            output::print(format!("Nothing new: {} has all of it already.", report::file(&snapshot)))?;
        }
        report::tell(snapshot.about, &std::mem::take(&mut snapshot.news))?;
        report::news_and_next(context, &snapshot)?;
    }
    Ok(())
}
