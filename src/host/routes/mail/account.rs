//! The home's mail account: setting it up, and logging in without getting it locked.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::imap::Imap;
use super::smtp::{self, Smtp};
use super::{Password, Provider, Server, password};
use crate::app::{Address, Error, ErrorKind, Limit, Remedy, Result};
use crate::host::Home;
use crate::host::files::{self, Access, PendingFile};
use crate::transport::{self, stored};

#[derive(Clone, PartialEq, Serialize, serde::Deserialize)]
pub struct Account {
    pub address: Address,
    pub imap: Server,
    pub smtp: Server,
    pub(super) user: String,
    password_command: Option<String>,
    /// Whether a server has refused the password. Providers lock an account on which that goes on happening.
    pub is_refused: bool,
}

/// What the player has said besides their address. The provider's own settings do for the rest.
#[derive(Default)]
pub struct Choices<'a> {
    pub imap: Option<&'a str>,
    pub smtp: Option<&'a str>,
    pub user: Option<&'a str>,
    pub password_command: Option<&'a str>,
}

impl Account {
    /// Nothing is tried or saved yet. It fails if the password would have nowhere to go.
    pub fn new(address: Address, choices: Choices<'_>) -> Result<Self> {
        smtp::recipient(&address)?;
        let provider = Provider::of(&address);
        let usual = provider.and_then(|it| it.servers).map_or([None; 2], |it| it.map(Some));
        let server = |protocol, url: Option<&str>| url.map(|url| Server::parse(protocol, url)).transpose();
        let (imap, smtp) =
            (server("imap", choices.imap.or(usual[0]))?, server("smtp", choices.smtp.or(usual[1]))?);
        let (imap, smtp) = imap.zip(smtp).ok_or_else(|| match provider {
            Some(it) => Error::new(ErrorKind::Usage, format!("a mailbox at {} cannot be used", it.name))
                .hint(it.advice),
            None => Error::new(ErrorKind::Usage, format!("the mail servers of {address} are not known"))
                .hint("Name both its IMAP server and its SMTP server. Your provider's help pages list them.")
                .remedy(Remedy::NameServers),
        })?;
        let user = choices.user.map_or_else(|| address.to_string(), str::to_owned);
        if user.is_empty() || user.contains(char::is_control) {
            return Err(
                Error::new(ErrorKind::Usage, "the user name is not one line of text").hint("Type it again.")
            );
        }
        let password_command = choices.password_command.map(str::to_owned);
        let account = Self { address, imap, smtp, user, password_command, is_refused: false };
        account.keyring_name().map(|name| password::entry(&name)).transpose()?;
        Ok(account)
    }

    pub(super) fn file(home: &Home) -> PathBuf {
        home.folder().join("mailbox.json")
    }

    pub fn of(home: &Home) -> Result<Option<Self>> {
        read(&Self::file(home)).map_err(|error| error.remedy(Remedy::SetUpMailbox))
    }

    pub fn required(home: &Home) -> Result<Self> {
        Self::of(home)?.ok_or_else(|| {
            Error::new(ErrorKind::Usage, "you have not connected a mailbox")
                .hint("fogpost needs one of your own to send and fetch turns by mail.")
                .remedy(Remedy::SetUpMailbox)
        })
    }

    /// What tells it from any other account.
    pub(super) fn name(&self) -> String {
        format!("{} at {}", self.user, self.imap)
    }

    /// What the keyring calls the password; `None` if that comes from a command.
    fn keyring_name(&self) -> Option<String> {
        self.password_command.is_none().then(|| self.name())
    }

    fn password(&self) -> Result<Password> {
        match self.keyring_name() {
            Some(name) => Password::from_keyring(&name),
            None => Password::from_command(self.password_command.as_deref().unwrap_or_default()),
        }
    }

    /// Logs in to both servers, and only then makes this the home's mailbox. `typed` goes into the keyring.
    pub fn connect(mut self, home: &Home, typed: Option<Password>) -> Result<Self> {
        let name = self.keyring_name().filter(|_| typed.is_some());
        let password = typed.map_or_else(|| self.password(), Ok)?;
        let tried = Imap::open(&self, &password).map(Imap::close).and_then(|()| Smtp::open(&self, &password));
        tried?.close();
        name.iter().try_for_each(|name| password.keep(name))?;
        let old = Self::of(home).ok().flatten().and_then(|it| it.keyring_name());
        self.is_refused = false;
        home.subfolder("mailbox")?;
        write(&Self::file(home), &self)?;
        // The new mailbox works, whatever has become of the old one's keyring.
        let _ = old.filter(|old| Some(old) != self.keyring_name().as_ref()).map(|old| password::forget(&old));
        Ok(self)
    }

    /// Takes the account out of the home, and its password out of the keyring.
    pub fn forget(self, home: &Home) -> Result<()> {
        self.keyring_name().iter().try_for_each(|name| password::forget(name))?;
        let file = Self::file(home);
        fs::remove_file(&file).map_err(files::unwritable(&file))
    }

    /// Gives the password to `attempt`, unless it has been refused before.
    pub(super) fn log_in<T>(&self, home: &Home, attempt: impl FnOnce(&Password) -> Result<T>) -> Result<T> {
        // One login at a time, so that two commands cannot both try a wrong password.
        let _lock = home.lock_named("login")?;
        if Self::of(home)?.is_some_and(|it| it.is_refused) {
            return Err(self.refusal());
        }
        let outcome = attempt(&self.password()?);
        if outcome.as_ref().is_err_and(|error| error.remedy == Some(Remedy::SetUpMailbox))
            && Self::of(home)?.as_ref() == Some(self)
        {
            write(&Self::file(home), &Self { is_refused: true, ..self.clone() })?;
        }
        outcome
    }

    /// It leaves out the server's own words, which may repeat what it was given.
    pub(super) fn refusal(&self) -> Error {
        let error =
            Error::new(ErrorKind::Other, format!("the mail server refused the password of {}", self.user));
        let advice = Provider::of(&self.address).map(|it| it.advice).filter(|it| !it.is_empty());
        let error = advice.into_iter().fold(error, Error::hint);
        error
            .hint("So that your account is not locked, fogpost will not try again until you set the mailbox up.")
            .remedy(Remedy::SetUpMailbox)
    }
}

pub(super) fn read<T: DeserializeOwned>(file: &Path) -> Result<Option<T>> {
    let name = file.display().to_string();
    let parse = |bytes: Vec<u8>| Ok(stored::read(&transport::text(&bytes), &name, "a file of the mailbox")?);
    files::read_if_present(file, Limit::STORED)?.map(parse).transpose()
}

pub(super) fn write(file: &Path, value: &impl Serialize) -> Result<()> {
    PendingFile::begin(file, Access::OwnerOnly)?.fill(stored::write(value).as_bytes())?.commit()
}
