//! What a home's files and backups have in common: a line of JSON that states its format, and the key.

use hex::FromHex;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use zeroize::Zeroizing;

use super::TransportError;
use crate::crypto::Identity;

/// The version of the home's files and of backups. Readers pass over fields that they do not know, so
/// adding one needs no new version.
const FORMAT: u32 = 1;

#[derive(Serialize)]
struct Versioned<'a, T> {
    format: u32,
    #[serde(flatten)]
    body: &'a T,
}

pub fn write(body: &impl Serialize) -> String {
    let json = serde_json::to_string(&Versioned { format: FORMAT, body });
    json.expect("stored values are plain text and numbers") + "\n"
}

/// Reads the file called `name`, which should be `what`.
pub fn read<T: DeserializeOwned>(json: &str, name: &str, what: &'static str) -> Result<T, TransportError> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let corrupt = |_| TransportError::Corrupt { name: name.to_owned(), what };
    match serde_json::from_str(json).map_err(corrupt)? {
        Version { format: FORMAT } => serde_json::from_str(json).map_err(corrupt),
        Version { format } => {
            Err(TransportError::Newer { what: name.to_owned(), found: format, known: FORMAT })
        }
    }
}

/// Whether a file that begins so holds a key, even if it is damaged or has been reformatted.
pub fn holds_a_key(beginning: &str) -> bool {
    let json = beginning.trim_start().starts_with('{');
    json && (beginning.contains("\"secret\"") || beginning.contains("\"format\""))
}

/// Whether a file is a backup, even a damaged one.
pub fn is_a_backup(bytes: &[u8]) -> bool {
    let beginning = super::text(&bytes[..bytes.len().min(1024)]);
    holds_a_key(&beginning) && ["fingerprint", "secret", "games"].iter().all(|it| beginning.contains(it))
}

#[derive(Serialize, Deserialize)]
pub struct StoredKey {
    /// By this, damage to the secret shows. The key files of 0.1.0 lack it.
    pub fingerprint: Option<String>,
    secret: String,
}

impl StoredKey {
    pub fn of(identity: &Identity) -> Self {
        let fingerprint = Some(identity.public().fingerprint().to_string());
        Self { fingerprint, secret: hex::encode(identity.secret()) }
    }

    /// `None` if it is damaged.
    pub fn open(self) -> Option<Identity> {
        let secret = FromHex::from_hex(&*Zeroizing::new(self.secret)).ok()?;
        let identity = Identity::from_secret(Zeroizing::new(secret));
        self.fingerprint
            .is_none_or(|it| it == identity.public().fingerprint().to_string())
            .then_some(identity)
    }
}
