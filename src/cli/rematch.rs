//! `rematch`: the same game again, with the sides moved round.

use std::path::PathBuf;

use super::{output, report};
use crate::app::{Command, CommandResult, Error, ErrorKind, Result};
use crate::host::Context;

#[derive(clap::Args)]
pub struct Args {
    /// The file to keep the new game in
    file: PathBuf,
}

pub fn run(context: &Context, Args { file }: Args) -> Result<()> {
    let host = context.with_file(file).app();
    let view = report::ask(context, Command::Rematch { confirmed: true, host: Some(&host) })?;
    if let (CommandResult::Rematch { is_new: false }, game) = (&view.did, view.summary.game) {
        return Err(Error::new(
            ErrorKind::Refused,
            format!("this game has a rematch already, game {game:.8}"),
        )
        .hint(format!(
            "`fogpost -g {game:.8} status` opens it. To start another, put that one away first."
        )));
    }
    output::print(report::heading(&view))?;
    // The folder may now hold two games, so that a command has to name one.
    report::news_and_next(&Context::new(context.home.clone()), &view)
}
