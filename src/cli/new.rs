//! `new`: starting a game.

use std::path::PathBuf;

use super::{backup, output, report, selection};
use crate::app::{Command, Detail, Fingerprint, GameOptions, Result, story};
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
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let rules = args.selection.edited_rules()?;
    let invite = GameOptions {
        selection: args.selection.with(rules.as_deref()),
        solo: args.solo.then_some(&args.level),
        name: args.name.as_deref(),
        invited: args.invited,
        pace: args.pace,
    };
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
