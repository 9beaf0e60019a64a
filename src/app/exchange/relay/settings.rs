//! The player's own relays. New games use them, and the player's list of games is kept on them.

use serde::{Deserialize, Serialize};

use crate::app::{App, Error, ErrorKind, Key, RelayUrl, Result};
use crate::transport::relay::{BadAddress, MAX_RELAYS};
use crate::transport::{self, stored};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    /// The built-in list is used if there are none.
    relays: Vec<RelayUrl>,
    /// Whether a backup has been restored since the relays were last asked for the player's games.
    restored: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RelaySettings {
    pub relays: Vec<RelayUrl>,
    pub source: RelaySource,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum RelaySource {
    BuiltIn,
    Chosen,
    Environment,
}

impl From<BadAddress> for Error {
    fn from(error: BadAddress) -> Self {
        Self::new(ErrorKind::Usage, error).hint("An address looks like wss://relay.example.org.")
    }
}

/// Each relay once, in the order given.
pub(super) fn distinct(relays: impl IntoIterator<Item = RelayUrl>) -> Vec<RelayUrl> {
    let mut seen = std::collections::BTreeSet::new();
    relays.into_iter().filter(|url| seen.insert(url.clone())).collect()
}

pub(super) fn within_limit(relays: Vec<RelayUrl>) -> Result<Vec<RelayUrl>> {
    match distinct(relays) {
        relays if relays.len() <= MAX_RELAYS => Ok(relays),
        relays => {
            let cause = format!("{} relays are past the limit of {MAX_RELAYS}", relays.len());
            Err(Error::new(ErrorKind::Usage, cause).hint("Three or four are enough."))
        }
    }
}

impl App {
    /// With these addresses, as they were typed, in place of the stored ones.
    pub fn with_relays(self, typed: Option<String>) -> Self {
        Self { relays: typed, ..self }
    }

    pub fn relay_settings(&self) -> Result<RelaySettings> {
        let (relays, source) = match (&self.relays, self.chosen_relays()?) {
            (Some(typed), _) => {
                let relays = RelayUrl::list(typed).map_err(Error::from).and_then(within_limit);
                (relays.map_err(|error| error.within("FOGPOST_RELAYS"))?, RelaySource::Environment)
            }
            (None, chosen) if chosen.is_empty() => (RelayUrl::built_in(), RelaySource::BuiltIn),
            (None, chosen) => (chosen, RelaySource::Chosen),
        };
        Ok(RelaySettings { relays, source })
    }

    /// With none, the built-in list is used again.
    pub fn choose_relays(&self, relays: Vec<RelayUrl>) -> Result<()> {
        let (relays, restored) = (within_limit(relays)?, self.is_newly_restored());
        self.write_settings(&Stored { relays, restored })
    }

    pub(crate) fn chosen_relays(&self) -> Result<Vec<RelayUrl>> {
        Ok(self.read_settings()?.relays)
    }

    /// Whether the relays may have games that the restored backup lacked.
    pub fn is_newly_restored(&self) -> bool {
        self.read_settings().is_ok_and(|settings| settings.restored)
    }

    /// Takes the relays of a backup, unless the player has chosen some here.
    pub(crate) fn restore_relays(&self, relays: Vec<RelayUrl>) -> Result<()> {
        let chosen = self.chosen_relays().unwrap_or_default();
        self.write_settings(&Stored {
            relays: if chosen.is_empty() { relays } else { chosen },
            restored: true,
        })
    }

    pub(super) fn note_games_found(&self) -> Result<()> {
        match self.read_settings()? {
            Stored { relays, restored: true } => self.write_settings(&Stored { relays, restored: false }),
            _ => Ok(()),
        }
    }

    fn read_settings(&self) -> Result<Stored> {
        let Some(bytes) = self.store.read(&Key::Relays)? else { return Ok(Stored::default()) };
        let name = self.store.name(Some(&Key::Relays));
        stored::read(&transport::text(&bytes), &name, "a list of relays")
            .map_err(|error| Error::new(ErrorKind::Damaged, error).hint("Choose your relays again."))
    }

    fn write_settings(&self, settings: &Stored) -> Result<()> {
        self.store.write(&[(Key::Relays, stored::write(settings).as_bytes())])
    }
}
