//! The titles, before any game of them: choosing one, reading its rules, and playing bots against each other.

use std::ops::Range;

use rand::SeedableRng;

use crate::app::{Error, ErrorKind, Result};
use crate::crypto::random;
use crate::game::simulate::Totals;
use crate::game::{About, Rng, Seat, Setup, Solo, Style, Topic, Version, words};
use crate::referee::AnyTitle;
use crate::titles::{self, TITLES};

/// A game to play, as a player names it. Whatever is `None` is the default.
#[derive(Clone, Copy, Default, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Selection<'a> {
    pub title: Option<&'a str>,
    pub scenario: Option<&'a str>,
    /// An edited ruleset, as YAML.
    pub rules: Option<&'a str>,
}

/// Bot games on plain values.
pub struct Simulation<'a> {
    pub selection: Selection<'a>,
    /// The side that the solitaire opponent plays, and its level.
    pub solo: Option<(&'a str, &'a str)>,
    /// Sides whose bot plays in another style.
    pub styles: Vec<(&'a str, &'a str)>,
    pub seeds: Range<u64>,
}

impl Selection<'_> {
    /// Every title, the default first.
    pub fn titles() -> impl Iterator<Item = &'static About> {
        TITLES.iter().map(|title| title.about())
    }

    pub(crate) fn title(self) -> Result<&'static dyn AnyTitle> {
        titles::named(self.title).map_err(Error::usage)
    }

    pub fn about(self) -> Result<&'static About> {
        Ok(self.title()?.about())
    }

    fn ruleset(self) -> Result<String> {
        Ok(self.title()?.ruleset(self.rules)?)
    }

    /// The full name of its scenario.
    pub fn scenario(self) -> Result<String> {
        self.title()?.scenario(&self.ruleset()?, self.scenario).map_err(Error::usage)
    }

    pub fn scenarios(self) -> Result<Vec<String>> {
        Ok(self.title()?.scenarios(&self.ruleset()?)?)
    }

    /// The levels of its solitaire opponent, the easiest first; none, if it has no solitaire.
    pub fn levels(self) -> Result<Vec<String>> {
        Ok(self.title()?.levels(&self.ruleset()?)?)
    }

    pub fn topics(self) -> Result<Vec<Topic>> {
        Ok(self.title()?.topics(&self.ruleset()?)?)
    }
}

impl Simulation<'_> {
    /// Plays a game for each seed, and calls `tick` after each.
    pub fn run(self, tick: &(dyn Fn() + Sync)) -> Result<(Setup, Totals)> {
        let (title, ruleset) = (self.selection.title()?, self.selection.ruleset()?);
        let seat = |side| title.about().find_seat(side).map_err(Error::usage);
        let solo = self
            .solo
            .map(|(side, level)| seat(side).map(|opponent| Solo { opponent, level: words::normal(level) }));
        let solo = solo.transpose()?;
        let host = title.about().all_seats().find(|&seat| solo.as_ref().is_none_or(|it| it.opponent != seat));
        let setup = Setup {
            scenario: self.selection.scenario()?,
            host: host.unwrap_or(Seat(0)),
            solo,
            version: Version::LATEST,
        };
        title.start(&ruleset, &setup).map_err(Error::usage)?;

        let mut styles = vec![style(title.about(), None)?; title.about().seats.len()];
        for (side, name) in self.styles {
            styles[seat(side)?.index()] = style(title.about(), Some(name))?;
        }
        let totals = title.simulate(&ruleset, &setup, &styles, self.seeds, tick);
        Ok((setup, totals.map_err(|fault| Error::new(ErrorKind::Other, fault))?))
    }
}

/// What steers a bot.
pub(crate) fn bot_rng(seed: Option<u64>) -> Rng {
    seed.map_or_else(|| Rng::from_seed(random()), Rng::seed_from_u64)
}

/// The style so named, or the title's standard one.
pub(crate) fn style(about: &About, name: Option<&str>) -> Result<Style> {
    let mut styles = about.styles.iter().copied().chain(Style::SHARED);
    match name {
        Some(name) => words::choose("bot", name, styles.map(|style| (style.0, style))).map_err(Error::usage),
        None => Ok(styles.next().unwrap_or(Style::RANDOM)),
    }
}
