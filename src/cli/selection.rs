//! The title, scenario and ruleset that a command's options name.

use std::path::PathBuf;

use crate::app::{Limit, Result, Selection};
use crate::game::ruleset;
use crate::host::files;

#[derive(clap::Args)]
#[group(id = "selection")]
pub struct Args {
    /// The game to play: bear-trap (the default) or hammer-and-sickle
    #[arg(long)]
    title: Option<String>,
    /// The scenario [default: the ruleset's first]
    #[arg(long)]
    scenario: Option<String>,
    /// An edited ruleset, as `rules --export` writes it
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
}

impl Args {
    /// The text of the edited ruleset, if one is named.
    pub fn edited_rules(&self) -> Result<Option<String>> {
        let limit = Limit { bytes: ruleset::MAX_BYTES, what: "a ruleset" };
        self.rules.as_deref().map(|path| files::read_text(path, limit)).transpose()
    }

    pub fn with<'a>(&'a self, rules: Option<&'a str>) -> Selection<'a> {
        Selection { title: self.title.as_deref(), scenario: self.scenario.as_deref(), rules }
    }
}
