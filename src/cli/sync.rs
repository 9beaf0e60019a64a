//! `sync`: receiving and sending through a shared folder or a git repository.

use std::path::PathBuf;

use super::receive::Consent;
use super::{output, report};
use crate::app::{Command, CommandResult, GameView, Push, Result, RouteAddress};
use crate::host::Context;
use crate::host::routes::{self, Attendance, Listings, SyncLoop};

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
        report::ask(context, Command::ByHand)?;
        return output::print("This game now has no route.");
    }
    let file = context.locate().map_err(|error| match &args.folder {
        Some(_) => error.hint("To take a seat in a game that waits in that folder: fogpost join DIR"),
        None => error,
    })?;
    let route = match args.folder {
        Some(folder) => RouteAddress::Folder(folder),
        None if args.git => RouteAddress::Git(file.clone()),
        None => routes::usual(context, &file)?,
    };
    let mut route = routes::open(context, &route, Some(&file), Attendance::Attended, &Listings::default())?;
    let sync = Command::Sync { route: Some(&mut *route), push: Push::Always, abandon: args.consent.abandon };
    tell(context, &report::ask_for_news(context, sync)?)
}

fn all(context: &Context) -> Result<()> {
    let mut rounds = SyncLoop::new(context, Push::Always)?;
    let (games, notices) = rounds.games()?;
    notices.iter().for_each(output::hint);
    if games.is_empty() {
        output::hint(NO_ROUTES);
    }
    let (context, mut failures) = (&context.for_many(), Vec::new());
    for synced in games.iter().filter_map(|game| rounds.visit(game, Attendance::Attended)) {
        match synced {
            Ok(view) => {
                view.notices.iter().for_each(output::hint);
                tell(context, &view)?;
            }
            Err(error) => failures.push(error),
        }
    }
    output::gravest(failures)
}

pub const NO_ROUTES: &str = "None of your games has a route. `fogpost sync --folder DIR` gives a game one, as does `sync` in a git clone.";

fn tell(context: &Context, view: &GameView) -> Result<()> {
    output::print(report::heading(view))?;
    report::news(view)?;
    output::print(outcome(&view.did))?;
    if let CommandResult::Sync { late_move: true, .. } = view.did {
        output::hint(
            "If you all agree that it stands, each of the other players runs `fogpost sync --abandon`.",
        );
    }
    report::hand_and_next(context, view);
    Ok(())
}

/// How a sync went, as a sentence.
pub fn outcome(did: &CommandResult) -> String {
    match did {
        CommandResult::Sync { with, pushed: true, .. } => format!("Pushed to {with}."),
        CommandResult::Sync { with, pending: true, .. } => {
            format!("Not all of this game in {with} could be read yet.")
        }
        CommandResult::Sync { with, .. } => format!("Up to date with {with}."),
        _ => String::new(),
    }
}
