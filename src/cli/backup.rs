//! `backup`: the key and every game, in one file.

use std::path::PathBuf;

use super::context::Context;
use super::error::{Error, Kind, Result};
use super::output;
use crate::game::words;
use crate::post::backup;

/// Write your key and all your games to one file. Keep it secret
#[derive(clap::Args)]
pub struct Args {
    /// Where to write it. Only an earlier backup of the same key is replaced
    file: PathBuf,
}

pub fn run(context: &Context, Args { file }: Args) -> Result<()> {
    let identity = context.home.identity()?.ok_or_else(|| {
        Error::new(Kind::Other, format!("there is no key in {}", context.home.folder().display()))
            .hint("Your first `fogpost new`, `join` or `fingerprint` makes one.")
    })?;
    let filled = file.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
    if filled && !backup::read(&file).is_ok_and(|old| old.identity.public() == identity.public()) {
        let cause = format!("{} already exists, and is not a backup of this key", file.display());
        return Err(Error::new(Kind::Other, cause).hint("Give the backup another name."));
    }
    let mut records = Vec::new();
    for id in context.home.games() {
        // The key matters most, and a damaged game must not keep it from being saved.
        match context.home.record(id) {
            Ok(record) => records.extend(record),
            Err(error) => output::hint(format!("Game {id:.8} is left out: {error}")),
        }
    }
    backup::write(&file, &identity, &records)?;
    output::print(format!(
        "Wrote your key and {} to {}.",
        words::count(records.len(), "game"),
        file.display()
    ))?;
    output::hint("Whoever has this file can see your pieces and play as you: never mail it or commit it.");
    Ok(())
}

/// What a player is told on their first game.
pub fn advice(context: &Context) -> String {
    let home = context.home.folder().display();
    format!("Your key is in {home}. One `fogpost backup FILE` covers this game and all later ones.")
}
