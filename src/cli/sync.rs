//! `sync`: receiving and sending through relays, mail, a shared folder or a git repository.

use std::path::PathBuf;

use super::receive::Consent;
use super::{output, relays, report};
use crate::app::{
    Address, Command, CommandResult, Error, ErrorKind, GameView, OnFork, Push, Result, RouteAddress,
};
use crate::host::Context;
use crate::host::routes::relay::Synced;
use crate::host::routes::{self, Attendance, Listings, SyncLoop};

#[derive(clap::Args)]
pub struct Args {
    /// Carry this game by this Nostr relay; repeat it for several. With no URL, by those that `relays` shows
    #[arg(long, value_name = "URL", num_args = 0..=1, group = "route")]
    relay: Option<Vec<String>>,
    /// Give this game a new link, so that whoever has the old one can no longer read or flood it
    #[arg(long, conflicts_with_all = ["mail", "folder", "git", "by_hand", "all"])]
    new_link: bool,
    /// Carry this game by your mailbox, to this player; repeat it for several. It is remembered
    #[arg(long, value_name = "ADDRESS", value_delimiter = ',', num_args = 1.., group = "route")]
    mail: Vec<Address>,
    /// Mail the game even if it has been mailed before, because that mail never arrived
    #[arg(long, conflicts_with_all = ["relay", "new_link", "folder", "git", "by_hand", "all"])]
    again: bool,
    /// Carry this game through a folder that Dropbox, Syncthing or the like keeps in step. It is remembered
    #[arg(long, value_name = "DIR", group = "route")]
    folder: Option<PathBuf>,
    /// Go back to the git repository that holds the game's file
    #[arg(long, group = "route")]
    git: bool,
    /// Forget the route, and carry this game with `send` and `receive`
    #[arg(long, group = "route")]
    by_hand: bool,
    /// Sync every game that has a route, and fetch the relay games that you have on another device
    #[arg(long, group = "route", conflicts_with = "abandon")]
    all: bool,
    #[command(flatten)]
    consent: Consent,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    if args.all {
        return all(context, context.app().is_newly_restored());
    } else if args.by_hand {
        report::ask(context, Command::ByHand)?;
        return output::print("This game now has no route.");
    }
    let file = context.locate().map_err(|error| match &args.folder {
        Some(_) => error.hint("To take a seat in a game that waits in that folder: fogpost join DIR"),
        None => error,
    })?;
    let is_relay = args.relay.is_some() || args.new_link;
    let route = match args.folder {
        Some(folder) => RouteAddress::Folder(folder),
        None if !args.mail.is_empty() => RouteAddress::Mail(args.mail),
        None if args.git => RouteAddress::Git(file.clone()),
        None if is_relay => RouteAddress::Relay,
        None => routes::usual(context, &file)?,
    };
    if args.again && !matches!(route, RouteAddress::Mail(_)) {
        return Err(Error::new(ErrorKind::Usage, "--again is for a game that travels by mail")
            .hint("Leave it out. This game's route is given whatever it lacks at every sync."));
    } else if route == RouteAddress::Relay {
        if is_relay {
            relays::choose(context, &args.relay.unwrap_or_default(), args.new_link)?;
        }
        return tell_relayed(context, relays::sync_one(context, args.consent.abandon.into(), is_relay)?);
    }
    if args.again {
        routes::mail::forget_sent(&context.home, context.app().run(Command::Look)?.summary.game)?;
    }
    let mut route = routes::open(context, &route, Some(&file), Attendance::Attended, &Listings::default())?;
    let sync = Command::Sync { route: Some(&mut *route), push: Push::Always, abandon: args.consent.abandon };
    tell(context, &report::ask_for_news(context, sync)?)
}

/// With `find`, the player's own relays are asked for games even if none here travels by relay.
pub fn all(context: &Context, find: bool) -> Result<()> {
    let mut rounds = SyncLoop::new(context, Push::Always)?;
    let (games, notices) = rounds.games()?;
    notices.iter().for_each(output::hint);
    let away: Vec<_> = games.iter().filter(|game| game.info.away).map(|game| game.summary.game).collect();
    let mut relays = relays::of_all(context, Push::Settled, find)?;
    let relayed = relays.sync(&away, OnFork::Refuse, true);
    relays.courier.list_notices().iter().for_each(output::hint);
    if games.is_empty() && relayed.is_empty() {
        output::hint(NO_ROUTES);
    }
    let (context, mut failures) = (&context.for_many(), Vec::new());
    for (id, synced) in relays.courier.games().zip(relayed) {
        failures.extend(
            tell_relayed(context, synced).map_err(|error| error.within(format!("game {id:.8}"))).err(),
        );
    }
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

pub const NO_ROUTES: &str = "None of your games has a route. `fogpost sync` gives a game one with --relay, --mail ADDRESS or --folder DIR, or in a git clone.";

pub fn tell_relayed(context: &Context, Synced { view, trouble }: Synced) -> Result<()> {
    if let Some(view) = &view {
        view.notices.iter().for_each(output::hint);
    }
    match (view, trouble) {
        (Some(view), Some(error)) => report::tell(view.about, &view.news).and(Err(error)),
        (Some(view), None) => tell(context, &view),
        (None, trouble) => trouble.map_or(Ok(()), Err),
    }
}

pub fn tell(context: &Context, view: &GameView) -> Result<()> {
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
