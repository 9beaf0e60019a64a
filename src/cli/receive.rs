//! `receive`: verifying, merging and narrating what came.

use std::path::{Path, PathBuf};

use super::{output, report};
use crate::app::{
    Arrival, Command, Error, ErrorKind, GameView, IncomingTurn, Limit, Link, Next, OnFork, Remedy, Result,
    receive_all,
};
use crate::game::words;
use crate::host::{Context, files, typed};

#[derive(clap::Args)]
pub struct Args {
    /// A log, a saved or forwarded mail, a text with an armoured block, or - for standard input. Of several,
    /// or of a folder, each goes to its own game, and what is not a turn is passed over
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    consent: Consent,
}

#[derive(clap::Args)]
pub struct Consent {
    /// If the game has forked, archive your branch and take the other
    #[arg(long)]
    pub abandon: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    match &args.paths[..] {
        [link] if Link::is_meant(&link.to_string_lossy()) && !link.exists() => {
            Err(Error::new(ErrorKind::Usage, "that is a link")
                .hint("`fogpost join LINK` takes it, even for a game that is under way."))
        }
        [file] if !file.is_dir() => one(context, file, args.consent.abandon.into()),
        _ if args.consent.abandon => {
            Err(Error::new(ErrorKind::Usage, "--abandon takes the branch of one file")
                .hint("Name only the file whose branch is to stand."))
        }
        paths => many(context, paths),
    }
}

fn one(context: &Context, file: &Path, on_fork: OnFork) -> Result<()> {
    let (context, delivery) = (&context.reading(file), files::unpack(file)?);
    // One mail may carry the turns of several games.
    for delivery in &if context.file.is_some() { vec![delivery] } else { delivery.by_game() } {
        tell(context, report::ask_for_news(context, Command::Receive { delivery, on_fork })?)?;
    }
    Ok(())
}

fn many(context: &Context, paths: &[PathBuf]) -> Result<()> {
    let only = context.file.as_ref().map(|_| context.app().run(Command::Look)).transpose()?;
    let only = only.map(|view| view.summary.game);
    let home = if only.is_some() { context.clone() } else { Context::shelved(context.home.clone())? };
    let (mut letters, mut failures, mut passed) = (Vec::new(), Vec::new(), 0);
    for path in paths {
        let listed = if path.is_dir() { files::possible_turns(path) } else { Ok(vec![path.clone()]) };
        for file in listed.map_err(|error| failures.push(error)).unwrap_or_default() {
            let read = |bytes: Vec<u8>| {
                IncomingTurn::all_in(&typed(&file), &bytes, &home.reading(&file).app().showing_news())
            };
            match files::read(&file, Limit::MAIL).and_then(read) {
                Ok(mut found) => {
                    found.retain(|letter| only.is_none_or(|game| letter.may_be_of(game)));
                    passed += usize::from(found.is_empty());
                    letters.extend(found);
                }
                Err(error) if error.remedy == Some(Remedy::Restore) => passed += 1,
                Err(error) => failures.push(error),
            }
        }
    }

    let mut games: Vec<GameView> = Vec::new();
    for (IncomingTurn { name, .. }, arrival) in receive_all(letters, OnFork::Refuse) {
        match arrival {
            Arrival::Taken(mut view) => {
                view.notices.iter().for_each(output::hint);
                if let Some(at) = games.iter().position(|it| it.summary.game == view.summary.game) {
                    view.news.splice(..0, games.remove(at).news);
                }
                games.push(*view);
            }
            Arrival::Stranger => output::hint(format!(
                "{name} is of a game in which you hold no seat. To take one: fogpost join {name}"
            )),
            Arrival::Refused(error) => failures.push(error),
        }
    }
    if games.is_empty() {
        output::print("No turn of your games was taken.")?;
    }
    games.into_iter().try_for_each(|view| tell(context, view))?;
    if passed > 0 {
        output::hint(format!("Passed over {} with no turn to take.", words::count(passed, "file")));
    }
    output::gravest(failures)
}

fn tell(context: &Context, mut view: GameView) -> Result<()> {
    output::print(report::heading(&view))?;
    if view.news.is_empty() {
        output::print(format!("Nothing new: {} has all of it already.", report::file(&view)))?;
        if view.next == Next::Receive {
            output::hint(
                "If it was meant as their answer, it is an old file or was cut short. Ask for it again.",
            );
        }
    }
    report::tell(view.about, &std::mem::take(&mut view.news))?;
    report::news_and_next(context, &view)
}
