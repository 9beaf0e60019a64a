//! `restore`: bringing a key and its games to this machine.

use std::path::PathBuf;

use super::output;
use crate::app::{Limit, Result};
use crate::host::{Context, files, typed};

#[derive(clap::Args)]
pub struct Args {
    /// The backup
    file: PathBuf,
}

pub fn run(context: &Context, Args { file }: Args) -> Result<()> {
    let bytes = files::read(&file, Limit::STORED)?;
    let restored = context.for_many().app().restore(&file.to_string_lossy(), &bytes)?;
    output::print(format!("Restored your key, {}.", restored.key))?;
    let mut failures = Vec::new();
    for game in restored.games {
        match game {
            Ok((id, path)) => {
                output::print(format!("Restored game {id:.8} to {}.", typed(&path.unwrap_or_default())))?
            }
            Err(error) => failures.push(error),
        }
    }
    output::hint(
        "A backup may be behind. In each game, `receive` the latest turn that you sent or were sent, or `sync`.\n\
         `fogpost sync --all` also finds the relay games that it lacks.",
    );
    output::gravest(failures)
}
