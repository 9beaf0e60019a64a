//! `sync`: receiving and sending through a git repository.

use super::receive::Consent;
use super::{output, report};
use crate::client::{Deed, Did, Push, Result};
use crate::system::Context;
use crate::system::git::Repository;

/// Receive and send through the git repository that holds the game's file
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    consent: Consent,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let carrier = &mut Repository::holding(&context.locate()?)?;
    let snapshot =
        report::ask(context, Deed::Sync { carrier, push: Push::Always, on_fork: args.consent.on_fork() })?;
    output::print(report::heading(&snapshot))?;
    report::news(&snapshot)?;
    output::print(outcome(&snapshot.did))?;
    report::hand_and_next(context, &snapshot);
    Ok(())
}

/// How a sync went, as a sentence.
pub fn outcome(did: &Did) -> String {
    match did {
        Did::Sync { with, pushed: true } => format!("Pushed to {with}."),
        Did::Sync { with, pushed: false } => format!("Up to date with {with}."),
        _ => String::new(),
    }
}
