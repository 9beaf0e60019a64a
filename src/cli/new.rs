//! `new`: starting a game.

use std::path::PathBuf;

use super::context::Context;
use super::error::{Error, Kind, Result};
use super::session::Session;
use super::{output, report, shelf};
use crate::crypto::Fingerprint;
use crate::game::words;
use crate::referee::NewGame;

/// Start a game, with yourself in the seat that --side names
#[derive(clap::Args)]
pub struct Args {
    /// The file to keep it in
    file: PathBuf,
    #[command(flatten)]
    selection: shelf::Selection,
    /// Play alone, against the solitaire opponent
    #[arg(long)]
    solo: bool,
    /// How well the solitaire opponent plays
    #[arg(long, requires = "solo", default_value = "normal")]
    level: String,
    /// What the other players should call you
    #[arg(long)]
    name: Option<String>,
    /// Let only this key join; repeat it for several. `fingerprint` shows a player theirs
    #[arg(long = "for", value_name = "FINGERPRINT", conflicts_with = "solo")]
    invited: Vec<Fingerprint>,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let title = shelf::title(args.selection.title.as_deref())?;
    let side = context.side.as_deref().ok_or_else(|| {
        let sides = words::list(title.about().seats.iter().map(|seat| seat.id), "or");
        Error::new(Kind::Usage, "a new game needs --side").hint(format!("Choose from {sides}."))
    })?;
    let seat = title.about().find_seat(side).map_err(Error::usage)?;
    let rules = args.selection.edited_rules()?;
    let new = NewGame {
        title,
        seat,
        scenario: args.selection.scenario.as_deref(),
        rules: rules.as_deref(),
        solo: args.solo.then_some(&args.level),
        name: args.name.as_deref(),
        invited: args.invited,
    };
    let mut session = Session::create(context, &args.file, new)?;
    output::print(report::heading(session.game(), Some(seat)))?;
    if rules.is_some() {
        output::print(report::ruleset(session.game())?)?;
    }
    if context.home.games().len() == 1 {
        output::hint(super::backup::advice(context));
    }
    report::news_and_next(&mut session)
}
