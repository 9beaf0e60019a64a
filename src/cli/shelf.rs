//! The title and the ruleset that a command's options name.

use std::path::Path;

use super::error::{Error, Result};
use crate::game::{ruleset, words};
use crate::post::files::{self, Limit};
use crate::referee::AnyTitle;
use crate::titles::TITLES;

/// The title so named, or the default one.
pub fn title(name: Option<&str>) -> Result<&'static dyn AnyTitle> {
    let id = |index: usize| TITLES[index].about().id;
    let name = name.or(TITLES.first().map(|title| title.about().id)).unwrap_or_default();
    let index = words::choose("title", name, (0..TITLES.len()).map(|index| (id(index), index)));
    Ok(TITLES[index.map_err(Error::usage)?])
}

/// The text of an edited ruleset, if one is named.
pub fn edited_rules(path: Option<&Path>) -> Result<Option<String>> {
    let limit = Limit { bytes: ruleset::MAX_BYTES, what: "a ruleset" };
    let read = |path| Ok(files::text(&files::read(path, limit)?).into_owned());
    path.map(read).transpose()
}
