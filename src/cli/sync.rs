//! `sync`: receiving and sending through a git repository.

use super::context::Context;
use super::error::Result;
use super::receive::Consent;
use super::session::{Push, Session};
use super::{output, report};
use crate::post::git::Repository;

/// Receive and send through the git repository that holds the game's file
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    consent: Consent,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let mut session = Session::open(context)?;
    session.named_seat()?;
    let mut repository = Repository::holding(session.path())?;
    let synced = session.sync(&mut repository, Push::Always, args.consent.on_fork())?;
    let outlook = session.outlook()?;
    output::print(report::heading(session.game(), outlook.seat))?;
    report::news(&mut session, &outlook.game)?;
    output::print(format!(
        "{} {}.",
        if synced.pushed { "Pushed to" } else { "Up to date with" },
        synced.upstream
    ))?;
    report::news_and_next_in(&mut session, &outlook)
}
