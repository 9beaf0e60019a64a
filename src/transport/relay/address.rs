//! The address of a relay. It may come from an opponent, so only a small part of what a URL can be is accepted.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The most relays of one game.
pub const MAX_RELAYS: usize = 8;
const MAX_BYTES: usize = 120;

/// Endings that name a machine on the player's own network, or none at all.
const PRIVATE_ENDINGS: [&str; 14] = [
    "alt",
    "arpa",
    "corp",
    "example",
    "home",
    "internal",
    "intranet",
    "invalid",
    "lan",
    "local",
    "localdomain",
    "localhost",
    "onion",
    "test",
];

/// It is kept in one spelling, so two addresses of one relay are equal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
#[serde(into = "String", try_from = "String")]
pub struct RelayUrl {
    secure: bool,
    host: String,
    port: u16,
    path: String,
}

#[derive(Debug, thiserror::Error)]
#[error("{typed:?} is not the address of a relay: {why}")]
pub struct BadAddress {
    typed: String,
    why: &'static str,
}

impl RelayUrl {
    pub fn built_in() -> Vec<Self> {
        include_str!("relays.txt")
            .lines()
            .filter(|line| !line.starts_with('#'))
            .flat_map(str::parse)
            .collect()
    }

    /// Reads addresses that are parted by commas, semicolons or spaces.
    pub fn list(text: &str) -> Result<Vec<Self>, BadAddress> {
        let words = text.split(|c: char| c.is_whitespace() || ",;".contains(c)).filter(|it| !it.is_empty());
        words.map(str::parse).collect()
    }

    /// Whether it is encrypted, and has a name on the public internet. No other is taken from a link.
    pub fn is_public(&self) -> bool {
        // A browser reads a host as an IPv4 address if its last label is a number, in any base.
        let is_public = |end: &str| end.starts_with(char::is_alphabetic) && !PRIVATE_ENDINGS.contains(&end);
        self.secure
            && !self.host.contains(':')
            && self.host.rsplit_once('.').is_some_and(|it| is_public(it.1))
    }

    /// As a resolver takes them.
    pub fn host_and_port(&self) -> (&str, u16) {
        (self.host.trim_matches(['[', ']']), self.port)
    }

    /// Without `wss://`, which goes without saying.
    pub fn short(&self) -> String {
        self.to_string().trim_start_matches("wss://").to_owned()
    }

    fn read(text: &str) -> Result<Self, &'static str> {
        let (scheme, rest) = text.split_once("://").unwrap_or(("wss", text));
        let secure = match scheme.to_ascii_lowercase().as_str() {
            "wss" => true,
            "ws" => false,
            _ => return Err("it must begin with wss://"),
        };
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (host, port) = match authority.rsplit_once(':').filter(|_| !authority.ends_with(']')) {
            Some((host, port)) => (host, port.parse().ok().filter(|&port| port != 0)),
            None => (authority, Some(usual_port(secure))),
        };
        let is_of =
            |text: &str, marks: &str| text.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c));
        let is_host = match host.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
            Some(number) => number.contains(':') && is_of(number, ":"),
            None => host.split('.').all(|label| !label.is_empty() && is_of(label, "-")),
        };
        let url = Self {
            secure,
            host: host.to_ascii_lowercase(),
            port: port.ok_or("its port must be a number from 1 to 65535")?,
            path: path.trim_end_matches('/').to_owned(),
        };
        if !is_host || !is_of(path, "/-._~") {
            Err("it can have only a host, a port and a plain path")
        } else if url.to_string().len() > MAX_BYTES {
            Err("it is longer than 120 characters")
        } else {
            Ok(url)
        }
    }
}

fn usual_port(secure: bool) -> u16 {
    if secure { 443 } else { 80 }
}

impl FromStr for RelayUrl {
    type Err = BadAddress;

    fn from_str(typed: &str) -> Result<Self, BadAddress> {
        let text = typed.trim().trim_matches(['"', '\'', '“', '”', '<', '>', '\u{feff}']);
        Self::read(text).map_err(|why| BadAddress { typed: typed.chars().take(MAX_BYTES).collect(), why })
    }
}

impl fmt::Display for RelayUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.secure { "wss" } else { "ws" }, self.host)?;
        if self.port != usual_port(self.secure) {
            write!(f, ":{}", self.port)?;
        }
        f.write_str(&self.path)
    }
}

impl From<RelayUrl> for String {
    fn from(url: RelayUrl) -> Self {
        url.to_string()
    }
}

impl TryFrom<String> for RelayUrl {
    type Error = BadAddress;

    fn try_from(text: String) -> Result<Self, BadAddress> {
        text.parse()
    }
}
