//! The player's one key, and whether it has been backed up.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::app::{App, Error, ErrorKind, Fingerprint, Key, Remedy, Result, Store};
use crate::crypto::Identity;
use crate::transport::stored::{self, StoredKey};
use crate::transport::{self, TransportError};

pub fn read_identity(store: &dyn Store) -> Result<Option<Identity>> {
    let Some(bytes) = store.read(&Key::Identity)? else { return Ok(None) };
    let (name, what) = (store.name(Some(&Key::Identity)), "a fogpost key");
    let key: StoredKey = stored::read(&transport::text(&bytes), &name, what)?;
    let (is_checked, corrupt) =
        (key.fingerprint.is_some(), || TransportError::Corrupt { name: name.clone(), what });
    let identity = key.open().ok_or_else(corrupt)?;
    if !is_checked && games_vouch_for(store, &identity).ok_or_else(corrupt)? {
        // The same key with its fingerprint. If that cannot be written, the games are asked again next time.
        let _ = write_identity(store, &identity);
    }
    Ok(Some(identity))
}

/// A key of 0.1.0 has no fingerprint to show damage. This says whether any game shows it to be the store's, and is
/// `None` if there are games and none does.
fn games_vouch_for(store: &dyn Store, identity: &Identity) -> Option<bool> {
    let key = BASE64_STANDARD.encode(identity.public().0);
    let of_game = |game| store.archived(game).unwrap_or_default().into_iter().chain([Key::Record(game)]);
    let logs = store.games().unwrap_or_default().into_iter().flat_map(of_game);
    let logs = logs.filter_map(|log| Some(transport::text(&store.read(&log).ok()??).into_owned()));
    let mut logs = logs.filter(|text| text.contains("\nkey: ")).peekable();
    if logs.peek().is_none() { Some(false) } else { logs.any(|text| text.contains(&key)).then_some(true) }
}

fn write_identity(store: &dyn Store, identity: &Identity) -> Result<()> {
    store.write(&[(Key::Identity, stored::write(&StoredKey::of(identity)).as_bytes())])
}

impl App {
    /// The name of the player's key, which is made if there is none.
    pub fn fingerprint(&self) -> Result<Fingerprint> {
        Ok(self.identity()?.public().fingerprint())
    }

    /// Like [`Self::fingerprint`], making no key.
    pub fn fingerprint_if_any(&self) -> Result<Option<Fingerprint>> {
        Ok(read_identity(&*self.store)?.map(|identity| identity.public().fingerprint()))
    }

    /// One backup is enough for ever.
    pub fn is_backed_up(&self) -> bool {
        self.store.read(&Key::BackedUp).is_ok_and(|mark| mark.is_some())
    }

    /// A store that is full or read-only has been backed up all the same.
    pub fn note_backup(&self) {
        let _ = self.store.write(&[(Key::BackedUp, b"")]);
    }

    pub(crate) fn identity(&self) -> Result<Identity> {
        match read_identity(&*self.store)? {
            Some(identity) => Ok(identity),
            // With a second key, a backup of the first could no longer be restored.
            None if !self.store.games()?.is_empty() => {
                let cause = format!("{} has games, and its key is missing", self.store.name(None));
                Err(Error::new(ErrorKind::Damaged, cause)
                    .hint("Restore it from a backup. To give those games up, move the folder away.")
                    .remedy(Remedy::RestoreKey))
            }
            None => self.identity_or(Identity::generate()),
        }
    }

    /// The store's identity, which is `offered` if it had none. A key is never replaced.
    pub(crate) fn identity_or(&self, offered: Identity) -> Result<Identity> {
        let _lock = self.store.lock(&Key::Identity)?;
        match read_identity(&*self.store)? {
            Some(identity) => Ok(identity),
            None => write_identity(&*self.store, &offered).map(|()| offered),
        }
    }
}
