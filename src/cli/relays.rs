//! `relays`, and what `sync`, `send` and `join` do by relay.

use super::{output, report, sync};
use crate::app::{
    Command, Courier, GameView, OnFork, Push, RelaySource, RelayStep, RelayTurn, RelayUrl, Result, Scope,
    TurnProgress,
};
use crate::host::Context;
use crate::host::routes::relay::{Relays, Synced};
use crate::render::qr::Qr;

#[derive(clap::Args)]
pub struct Args {
    /// Use these from now on, for new relay games and for your own list of games
    #[arg(value_name = "URL")]
    relays: Vec<String>,
    /// Go back to the built-in list
    #[arg(long, conflicts_with = "relays")]
    reset: bool,
    /// Look on them for games that you began or joined on another device
    #[arg(long)]
    find: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let (app, chosen) = (context.app(), addresses(&args.relays)?);
    if args.reset || !chosen.is_empty() {
        app.choose_relays(chosen)?;
    }
    if args.find {
        return sync::all(context, true);
    }
    let settings = app.relay_settings()?;
    settings.relays.iter().try_for_each(output::print)?;
    output::hint(match settings.source {
        RelaySource::BuiltIn => "This is the built-in list. `fogpost relays URL...` replaces it.",
        RelaySource::Chosen => {
            "Games under way keep their relays. `fogpost sync --relay URL` changes a game's."
        }
        RelaySource::Environment => "FOGPOST_RELAYS is set, and goes before any relays that you have chosen.",
    });
    Ok(())
}

fn addresses(typed: &[String]) -> Result<Vec<RelayUrl>> {
    Ok(RelayUrl::list(&typed.join(","))?)
}

/// Syncs the context's game. If its channel `is_new`, this also waits until the player's list of games has it.
pub fn sync_one(context: &Context, on_fork: OnFork, is_new: bool) -> Result<Synced> {
    let view = report::ask(context, Command::Look)?;
    let app = context.with_file(context.locate()?).app();
    let synced = Relays::of_game(app, view.summary.game, Push::Settled)?.sync(&[], on_fork, is_new).pop();
    Ok(synced.unwrap_or(Synced { view: Some(view), trouble: None }))
}

/// Has the context's game travel by these relays, or with none by the player's own.
pub fn choose(context: &Context, typed: &[String], new_link: bool) -> Result<()> {
    report::ask(context, Command::Relay(RelayStep::Choose { relays: addresses(typed)?, new_link })).map(drop)
}

/// The relays of all the player's games. With `find`, their list is read even if they have no such game here.
pub fn of_all(context: &Context, push: Push, find: bool) -> Result<Relays> {
    // As after a restore, a game that has no file gets one in the current folder.
    let mut courier =
        Courier::new(Scope::All, push).keeping_found_games_in(context.without_file().app().for_side(None));
    if find {
        courier.find_games();
    }
    let mut relays = Relays::new(Context::shelved(context.home.clone())?.app(), courier)?;
    relays.survey()?;
    Ok(relays)
}

/// Prints the game's link, once a relay has the game.
pub fn send_link(context: &Context, with_qr: bool) -> Result<()> {
    let is_new = report::ask(context, Command::Look)?.player.relay.is_none();
    if is_new {
        choose(context, &[], false)?;
    }
    let Synced { view, trouble } = sync_one(context, OnFork::Refuse, is_new)?;
    let Some(view) = view.filter(|_| trouble.is_none()) else { return trouble.map_or(Ok(()), Err) };
    view.notices.iter().for_each(output::hint);
    let link = context.app().link(view.summary.game)?.write();
    output::deliver(format!("{link}\n").as_bytes())?;
    Qr::of(&link).filter(|_| with_qr).iter().flat_map(Qr::lines).for_each(output::dark_on_light);
    output::hint(format!(
        "Send that link to the other players, and to nobody else. They open it on their fogpost page, or run \
         `fogpost join LINK`.\nNext: {} watch",
        context.call(view.file.as_deref())
    ));
    Ok(())
}

/// Where the player's last turn is, if the game travels by relay.
pub fn whereabouts(view: &GameView) -> Option<&'static str> {
    match view.player.relay.as_ref()?.turn? {
        RelayTurn::Waiting => Some("Your turn is waiting to leave: no relay has it yet."),
        RelayTurn::OnRelay if view.player.delivery == Some(TurnProgress::Arrived) => None,
        RelayTurn::OnRelay => Some("Your turn is on a relay."),
    }
}
