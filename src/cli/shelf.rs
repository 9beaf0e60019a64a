//! The title, scenario and ruleset that a command's options name.

use std::path::PathBuf;

use super::error::{Error, Result};
use crate::game::ruleset;
use crate::post::files::{self, Limit};
use crate::referee::AnyTitle;
use crate::titles;

#[derive(clap::Args)]
pub struct Selection {
    /// The game to play: bear-trap (the default) or hammer-and-sickle
    #[arg(long)]
    pub title: Option<String>,
    /// The scenario [default: the ruleset's first]
    #[arg(long)]
    pub scenario: Option<String>,
    /// An edited ruleset, as `rules --export` writes it
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
}

impl Selection {
    /// The text of the edited ruleset, if one is named.
    pub fn edited_rules(&self) -> Result<Option<String>> {
        let limit = Limit { bytes: ruleset::MAX_BYTES, what: "a ruleset" };
        let read = |path| Ok(files::text(&files::read(path, limit)?).into_owned());
        self.rules.as_deref().map(read).transpose()
    }
}

/// The title so named, or the default one.
pub fn title(name: Option<&str>) -> Result<&'static dyn AnyTitle> {
    titles::named(name).map_err(Error::usage)
}
