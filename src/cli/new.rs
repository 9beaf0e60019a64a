//! `new`: starting a game.

use std::path::PathBuf;

use super::{backup, league, output, report, selection};
use crate::app::{Command, Detail, Fingerprint, GameOptions, Result, Selection, story};
use crate::date::Pace;
use crate::host::Context;

#[derive(clap::Args)]
pub struct Args {
    /// The file to keep it in
    file: PathBuf,
    #[command(flatten)]
    selection: selection::Args,
    /// Play alone, against the solitaire opponent
    #[arg(long)]
    solo: bool,
    /// How well the solitaire opponent plays
    #[arg(long, requires = "solo", default_value = "normal")]
    level: String,
    /// What the other players should call you
    #[arg(long, allow_hyphen_values = true, value_parser = super::remarks::not_an_option)]
    name: Option<String>,
    /// Let only this key join; repeat it for several. `fingerprint` shows a player theirs
    #[arg(long = "for", value_name = "FINGERPRINT", conflicts_with = "solo")]
    invited: Vec<Fingerprint>,
    /// The time allowed for a hand-off, such as 3d or 12h
    #[arg(long, value_name = "TIME", value_parser = Pace::typed, conflicts_with = "solo")]
    pace: Option<Pace>,
    /// Start one of this league's games, with its settings and its sides
    #[arg(long, value_name = "FILE", requires = "against", conflicts_with_all = ["selection", "solo", "invited", "pace"])]
    league: Option<PathBuf>,
    /// Your opponent, as the league's file names them
    #[arg(long, value_name = "NAME", requires = "league")]
    against: Option<String>,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let rules = args.selection.edited_rules()?;
    let mut invite = GameOptions {
        selection: args.selection.with(rules.as_deref()),
        solo: args.solo.then_some(&args.level),
        name: args.name.as_deref(),
        invited: args.invited,
        pace: args.pace,
    };
    let (league, mut context) = (args.league.as_deref().map(league::read).transpose()?, context.clone());
    if let Some((league, name)) = league.as_ref().zip(args.against.as_deref()) {
        let (seat, opponent) = league::seat_against(&context, league, name)?;
        context.side = Some(seat.to_owned());
        invite.selection =
            Selection { title: Some(league.about.id), scenario: Some(&league.scenario), rules: None };
        (invite.invited, invite.pace) = (vec![league.players[opponent].fingerprint], league.pace);
    }
    let context = &context;
    let app =
        context.with_file(&args.file).app().with(Detail { rules: rules.is_some(), ..Detail::default() });
    let view = report::ask_of(&app, Command::Start(invite))?;
    output::print(report::heading(&view))?;
    if rules.is_some() {
        output::print(story::ruleset(&view.ruleset_differences))?;
    }
    backup::advise(context);
    report::news_and_next(context, &view)
}
