//! `sync`: receiving and sending through a shared folder or a git repository.

use std::path::PathBuf;
use std::time::Duration;

use super::receive::Consent;
use super::{output, report};
use crate::client::{Deed, Did, Filing, Push, Result, Route, Snapshot};
use crate::system::Context;
use crate::system::git::Attendance;
use crate::system::rounds::Rounds;
use crate::system::routes;

#[derive(clap::Args)]
pub struct Args {
    /// Carry this game through a folder that Dropbox, Syncthing or the like keeps in step. It is remembered
    #[arg(long, value_name = "DIR", group = "route")]
    folder: Option<PathBuf>,
    /// Go back to the git repository that holds the game's file
    #[arg(long, group = "route")]
    git: bool,
    /// Forget the route, and carry this game with `send` and `receive`
    #[arg(long, group = "route")]
    by_hand: bool,
    /// Sync every game that has a route
    #[arg(long, group = "route", conflicts_with = "abandon")]
    all: bool,
    #[command(flatten)]
    consent: Consent,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    if args.all {
        return all(context);
    } else if args.by_hand {
        report::ask(context, Deed::File(Filing::ByHand))?;
        return output::print("This game now has no route.");
    }
    let file = context.locate().map_err(|error| match &args.folder {
        Some(_) => error.hint("To take a seat in a game that waits in that folder: fogpost join DIR"),
        None => error,
    })?;
    let route = match args.folder {
        Some(folder) => Route::Folder(folder),
        None if args.git => Route::Git(file.clone()),
        None => routes::usual(context, &file)?,
    };
    let carrier = &mut *routes::carrier(context, &route, Some(&file), Attendance::Attended)?;
    let sync = Deed::Sync { carrier, push: Push::Always, on_fork: args.consent.on_fork() };
    tell(context, &report::ask(context, sync)?)
}

fn all(context: &Context) -> Result<()> {
    let mut rounds = Rounds::new(context, Push::Always, Duration::ZERO)?;
    let (games, notices) = rounds.games()?;
    notices.iter().for_each(output::hint);
    if games.is_empty() {
        output::hint(NO_ROUTES);
    }
    let (context, mut failures) = (&context.for_many(), Vec::new());
    for synced in games.iter().filter_map(|game| rounds.visit(game, Attendance::Attended)) {
        match synced {
            Ok(snapshot) => {
                snapshot.notices.iter().for_each(output::hint);
                tell(context, &snapshot)?;
            }
            Err(error) => failures.push(error),
        }
    }
    output::gravest(failures)
}

pub const NO_ROUTES: &str = "None of your games has a route. `fogpost sync --folder DIR` gives a game one, as does `sync` in a git clone.";

fn tell(context: &Context, snapshot: &Snapshot) -> Result<()> {
    output::print(report::heading(snapshot))?;
    report::news(snapshot)?;
    output::print(outcome(&snapshot.did))?;
    report::hand_and_next(context, snapshot);
    Ok(())
}

/// How a sync went, as a sentence.
pub fn outcome(did: &Did) -> String {
    match did {
        Did::Sync { with, pushed: true, .. } => format!("Pushed to {with}."),
        Did::Sync { with, pending: true, .. } => format!("Not all of this game in {with} could be read yet."),
        Did::Sync { with, .. } => format!("Up to date with {with}."),
        _ => String::new(),
    }
}
