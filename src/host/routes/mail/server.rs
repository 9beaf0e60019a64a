//! Where a mail server is, and how the connection to it is protected.

use std::fmt;
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::app::{Error, ErrorKind, Result};

/// How long a server may be silent.
pub(super) const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Security {
    Tls,
    /// The connection begins in the clear, and goes no further without TLS.
    StartTls,
    /// For loopback only.
    None,
}

const SCHEMES: [(&str, Security, u16); 6] = [
    ("imaps", Security::Tls, 993),
    ("imap+starttls", Security::StartTls, 143),
    ("imap", Security::None, 143),
    ("smtps", Security::Tls, 465),
    ("smtp+starttls", Security::StartTls, 587),
    ("smtp", Security::None, 25),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Server {
    scheme: String,
    pub(super) security: Security,
    pub(super) host: String,
    port: u16,
}

impl Server {
    /// `protocol` is `imap` or `smtp`. An error does not repeat the text, which may have a password in it.
    pub fn parse(protocol: &str, text: &str) -> Result<Self> {
        let wrong = |why: &str| {
            let name = protocol.to_uppercase();
            Error::new(ErrorKind::Usage, format!("the {name} server's address {why}"))
                .hint(format!("Write it as {protocol}s://HOST:PORT or {protocol}+starttls://HOST:PORT."))
        };
        if text.contains('@') {
            return Err(wrong("must not have a name or a password in it"));
        }
        let url = url::Url::parse(text.trim()).map_err(|_| wrong("cannot be read"))?;
        let known = SCHEMES.into_iter().find(|(it, ..)| *it == url.scheme() && it.starts_with(protocol));
        let (scheme, security, port) = known.ok_or_else(|| wrong("does not say how to connect"))?;
        let host =
            url.host_str().ok_or_else(|| wrong("names no host"))?.trim_matches(['[', ']']).to_lowercase();
        let is_loopback = host == "localhost" || host.parse().is_ok_and(|it: IpAddr| it.is_loopback());
        if security == Security::None && !is_loopback {
            return Err(wrong("has no TLS, and only a server on this machine (loopback) may go without"));
        }
        Ok(Self { scheme: scheme.to_owned(), security, host, port: url.port().unwrap_or(port) })
    }

    pub(super) fn addresses(&self) -> Result<Vec<SocketAddr>> {
        let found = (&*self.host, self.port).to_socket_addrs();
        let found = found.map_err(|_| self.trouble("has a name that cannot be looked up"))?;
        Ok(found.filter(|it| self.security != Security::None || it.ip().is_loopback()).collect())
    }

    pub(super) fn trouble(&self, what: impl fmt::Display) -> Error {
        Error::new(ErrorKind::Other, format!("the mail server {self} {what}"))
            .hint("Nothing is lost, and the next sync catches up.")
    }

    /// The error of a connection that has failed before the password was given.
    pub(super) fn unreachable(&self, why: impl fmt::Display) -> Error {
        let why = why.to_string();
        if !why.to_lowercase().contains("certificate") {
            return self.trouble(format!("cannot be reached ({why})"));
        }
        Error::new(
            ErrorKind::Other,
            format!("the certificate of the mail server {self} is not trusted ({why})"),
        )
        .hint("Your password was not sent. Check the server's name, and the date on this machine.")
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self { scheme, host, port, .. } if host.contains(':') => write!(f, "{scheme}://[{host}]:{port}"),
            Self { scheme, host, port, .. } => write!(f, "{scheme}://{host}:{port}"),
        }
    }
}

impl From<Server> for String {
    fn from(server: Server) -> Self {
        server.to_string()
    }
}

impl TryFrom<String> for Server {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        Self::parse(if text.starts_with("imap") { "imap" } else { "smtp" }, &text)
    }
}

#[cfg(test)]
mod tests {
    use super::Server;

    #[test]
    fn only_loopback_may_go_without_tls() {
        for (typed, meant) in [
            (" IMAPS://Mail.Example.org/ ", "imaps://mail.example.org:993"),
            ("imap+starttls://example.org", "imap+starttls://example.org:143"),
            ("imap://localhost:1143", "imap://localhost:1143"),
            ("imap://[::1]", "imap://[::1]:143"),
        ] {
            assert_eq!(Server::parse("imap", typed).unwrap().to_string(), meant);
        }
        for typed in [
            "imap://example.org",
            "imap://127.0.0.1.example.org",
            "imap://10.0.0.1",
            "smtps://example.org",
            "example.org:993",
            "imaps://me:hunter2@example.org",
        ] {
            assert!(!Server::parse("imap", typed).unwrap_err().cause.contains("hunter2"));
        }
    }
}
