//! `join`: taking a free seat.

use std::path::PathBuf;

use super::{backup, output, relays, report, sync};
use crate::app::{
    Command, CommandResult, Delivery, Detail, Error, ErrorKind, GameView, Link, OnFork, Push, Result,
    RouteAddress, story,
};
use crate::host::routes::mail::{self, Invitation};
use crate::host::routes::relay::Relays;
use crate::host::routes::{self, Attendance, Listings, SharedFolder};
use crate::host::{Context, files};

#[derive(clap::Args)]
pub struct Args {
    /// The invitation: a link, a log, a saved mail, a pasted text, - for standard input, a shared folder in which one
    /// game waits, or a hand-over file. A log that lies in this folder or in a git clone becomes the game's file
    #[arg(required_unless_present = "mail", conflicts_with = "mail")]
    file: Option<PathBuf>,
    /// Take the invitation that waits in your mailbox, and answer by mail. If several wait, name the game's id
    #[arg(long, value_name = "ID", num_args = 0..=1, default_missing_value = "")]
    mail: Option<String>,
    /// What the other players should call you
    #[arg(long, allow_hyphen_values = true, value_parser = super::remarks::not_an_option)]
    name: Option<String>,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let name = args.name.as_deref();
    let Some(file) = args.file else { return by_mail(context, &args.mail.unwrap_or_default(), name) };
    if Link::is_meant(&file.to_string_lossy()) && !file.exists() {
        return by_link(context, &file.to_string_lossy(), name);
    }
    let file = if file.is_dir() { routes::only_invitation(context, &file)? } else { file };
    let (place, bytes) = files::read_mail(&file)?;
    let delivery = &match Delivery::unpack(&bytes) {
        Err(_) if let Some(text) = Link::text_in(&bytes) => return by_link(context, &text, name),
        unpacked => unpacked.map_err(|error| Error::from(error).within(place.display()))?,
    };
    let join = Command::Join { invitation: Some(delivery), name, route: SharedFolder::route_of(&file) };
    let view =
        report::ask_of(&context.joining(delivery, &file).app().with(with_rules()).showing_news(), join)?;
    introduce(context, &view)?;
    if delivery.hand_over.is_some() {
        output::hint(
            "Your home now has all that was in the hand-over file, so delete that. Until you have sent your first move, \
             only a backup made from now on has the seat.",
        );
    }
    report::news_and_next(context, &view)
}

fn by_link(context: &Context, text: &str, name: Option<&str>) -> Result<()> {
    let app = context.app().with(with_rules());
    let invitation = app.read_link(text)?;
    let view = Relays::take_link(&app, &invitation, name)?;
    invitation.notices.iter().chain(&view.notices).for_each(output::hint);
    if let CommandResult::Join { .. } = view.did {
        introduce(context, &view)?;
        report::tell(view.about, &view.news)?;
    } else {
        output::hint("You have your seat in this game already. It travels by this link's relays.");
    }
    let context = &view.file.map_or(context.clone(), |file| context.with_file(file));
    sync::tell_relayed(context, relays::sync_one(context, OnFork::Refuse, true)?)
}

/// `id` is how the game's id begins.
fn by_mail(context: &Context, id: &str, name: Option<&str>) -> Result<()> {
    context.home.listener.look_now(&context.home, None)?;
    let mut waiting = mail::waiting(&context.home)?;
    waiting.retain(|it| it.record.summary.game.to_string().starts_with(&id.to_lowercase()));
    let [Invitation { delivery, players, .. }] = &waiting[..] else {
        if waiting.is_empty() {
            return Err(Error::new(ErrorKind::Usage, "no such invitation waits in your mailbox").hint(
                "It may be on its way. If you can see it there, save it and run `fogpost join FILE`.",
            ));
        }
        let line = |Invitation { record, players, .. }: &Invitation| {
            format!(
                "For {} from {}: fogpost join --mail {:.8}",
                record.about.name, players[0], record.summary.game
            )
        };
        let several = Error::new(ErrorKind::Usage, "several invitations wait in your mailbox");
        return Err(waiting.iter().map(line).fold(several, Error::hint));
    };
    let address = RouteAddress::Mail(players.clone());
    let mut route = routes::open(context, &address, None, Attendance::Attended, &Listings::default())?;
    let join = Command::Join { invitation: Some(delivery), name, route: Some(address) };
    let view = report::ask_of(&context.app().with(with_rules()).showing_news(), join)?;
    introduce(context, &view)?;
    report::tell(view.about, &view.news)?;
    let context = &view.file.map_or(context.clone(), |file| context.with_file(file));
    let sync = Command::Sync { route: Some(&mut *route), push: Push::Always, abandon: false };
    sync::tell(context, &report::ask_for_news(context, sync)?)
}

fn with_rules() -> Detail {
    Detail { rules: true, ..Detail::default() }
}

fn introduce(context: &Context, view: &GameView) -> Result<()> {
    let seat = if let CommandResult::Join { seat } = view.did { Some(seat) } else { None };
    output::print(report::heading_for(view, seat))?;
    output::print(story::ruleset(&view.ruleset_differences))?;
    let pace = view.summary.dates.and_then(|dates| dates.pace);
    output::print(
        pace.map(|pace| format!("The pace is {} for a hand-off.", pace.in_words())).unwrap_or_default(),
    )?;
    output::print(format!("Compare the keys by some other channel:\n{}", report::players(view)))?;
    output::print(format!("The game is kept in {}.", report::file(view)))?;
    if view.player.seats.len() > 1 {
        output::hint("You now hold several seats in this game. --side picks one.");
    }
    backup::advise(context);
    Ok(())
}
