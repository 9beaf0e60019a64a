//! `backup`: the key and every game, in one file.

use std::path::PathBuf;

use super::output;
use crate::app::Result;
use crate::game::words;
use crate::host::{Context, outputs};

#[derive(clap::Args)]
pub struct Args {
    /// Where to write it, outside any shared folder or git clone. Only an earlier backup of the same key is
    /// replaced [default: a private file in your fogpost home]
    file: Option<PathBuf>,
}

pub fn run(context: &Context, Args { file }: Args) -> Result<()> {
    let is_named = file.is_some();
    let file = file.map_or_else(|| context.home.usual_backup(), Ok)?;
    let saved = outputs::back_up(&context.home, &context.without_file().app(), &file)?;
    saved.notices.iter().for_each(output::hint);
    output::print(format!(
        "Wrote your key and {} to {}.",
        words::count(saved.games, "game"),
        file.display()
    ))?;
    if is_named {
        context.app().note_backup();
    } else {
        output::hint(
            "Copy it to a USB stick or another machine, so that it does not share the fate of this disk.",
        );
    }
    output::hint("Whoever has this file can see your pieces and play as you: never mail it or commit it.");
    Ok(())
}

/// Tells a player of backups, if this is their first game.
pub fn advise(context: &Context) {
    if context.home.games().is_ok_and(|games| games.len() == 1) {
        let home = context.home.folder().display();
        output::hint(format!(
            "Your key is in {home}. One `fogpost backup` covers this game and all later ones."
        ));
    }
}
