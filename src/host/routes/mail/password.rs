//! The mailbox's password, which is in the system's keyring or comes from a command.

use std::process::{Command, Stdio};

use zeroize::Zeroizing;

use crate::app::{Error, ErrorKind, Remedy, Result};

const SERVICE: &str = "fogpost";

/// It has no `Debug` and no `Display`, so that it cannot get into a message.
pub struct Password(Zeroizing<String>);

impl Password {
    /// The first line of a text.
    pub fn new(text: &str) -> Result<Self> {
        let line = text.trim_start_matches('\u{feff}').lines().next().filter(|line| !line.is_empty());
        let empty = || Error::new(ErrorKind::Usage, "the password is empty").hint("Give it again.");
        Ok(Self(Zeroizing::new(line.ok_or_else(empty)?.to_owned())))
    }

    pub(super) fn reveal(&self) -> &str {
        &self.0
    }

    /// An error has neither the command nor its output.
    pub(super) fn from_command(line: &str) -> Result<Self> {
        let failed = |why: String| {
            Error::new(ErrorKind::Other, format!("the password command {why}"))
                .hint("Run it yourself, and check that it prints the password on its first line.")
        };
        let output = shell(line).stdin(Stdio::null()).output();
        let output = output.map_err(|error| failed(format!("cannot be run ({error})")))?;
        let printed = Zeroizing::new(output.stdout);
        if !output.status.success() {
            return Err(failed(format!("failed ({})", output.status)));
        }
        Self::new(&crate::transport::text(&printed)).map_err(|_| failed("printed nothing".to_owned()))
    }

    pub(super) fn from_keyring(name: &str) -> Result<Self> {
        Self::new(&Zeroizing::new(entry(name)?.get_password().map_err(explain)?))
    }

    pub(super) fn keep(&self, name: &str) -> Result<()> {
        entry(name)?.set_password(&self.0).map_err(explain)
    }
}

#[cfg(windows)]
fn shell(line: &str) -> Command {
    let mut command = Command::new("cmd");
    std::os::windows::process::CommandExt::raw_arg(command.args(["/S", "/C"]), format!("\"{line}\""));
    command
}

#[cfg(not(windows))]
fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line]);
    command
}

/// Fails if there is no keyring.
pub(super) fn entry(name: &str) -> Result<keyring::Entry> {
    keyring::Entry::new(SERVICE, name).map_err(explain)
}

pub(super) fn forget(name: &str) -> Result<()> {
    match entry(name)?.delete_credential() {
        Err(keyring::Error::NoEntry) => Ok(()),
        deleted => deleted.map_err(explain),
    }
}

fn explain(error: keyring::Error) -> Error {
    match error {
        keyring::Error::NoEntry => {
            Error::new(ErrorKind::Other, "the keyring has no password for your mailbox")
                .hint("Set the mailbox up again.")
                .remedy(Remedy::SetUpMailbox)
        }
        _ => Error::new(ErrorKind::Other, "the system's keyring is locked, or there is none").hint(
            "fogpost keeps a password nowhere else. Unlock the keyring, or name a command that prints the \
             password: fogpost mailbox ADDRESS --password-command CMD",
        ),
    }
}
