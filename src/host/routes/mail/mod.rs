//! The player's own mailbox as a route.
//!
//! Reading and sending are apart. [`collect`] finds the mails of all games at once, and puts what they hold in each
//! game's [`Tray`]. A sync empties that tray, and sends whatever its record says the others lack.

mod account;
mod collect;
mod imap;
mod incoming;
mod invitations;
mod listener;
mod password;
mod providers;
mod server;
mod smtp;
mod tray;

pub use account::{Account, Choices};
pub use invitations::{Invitation, waiting};
pub use listener::Listener;
pub use password::Password;
pub use providers::Provider;
pub use server::Server;

use self::smtp::{Failure, Smtp};
use self::tray::{Ledger, Refusal, Tray};
use super::Attendance;
use crate::app::{
    Address, Error, ErrorKind, FetchedLog, GameId, LogRole, Mail, Outgoing, Receipts, Remedy, Result, Route,
    RouteAddress, Watcher,
};
use crate::crypto::Hash;
use crate::game::words;
use crate::host::{Home, now};
use crate::log::Log;
use crate::{render, transport};

/// How many seconds pass before a mail that could not be sent is tried again unasked.
const RETRY: i64 = 120;

pub struct MailRoute {
    home: Home,
    account: Account,
    to: Vec<Address>,
    attendance: Attendance,
    /// The tray of the last fetch, and the items that were taken from it.
    fetched: Option<(Tray, Vec<Hash>)>,
    /// Whether this sync is the one that has learnt of a bounce.
    has_bounced: bool,
    ready: Option<(Smtp, Mail, Log)>,
}

impl MailRoute {
    pub fn new(home: &Home, addresses: &[Address], attendance: Attendance) -> Result<Self> {
        let (account, mut to) = (Account::required(home)?, Vec::new());
        for address in addresses.iter().filter(|&it| *it != account.address) {
            smtp::recipient(address)?;
            to.extend((!to.contains(address)).then(|| address.clone()));
        }
        if to.is_empty() {
            return Err(Error::new(ErrorKind::Usage, "no address but your own was given")
                .hint("Give the addresses of the other players."));
        }
        Ok(Self {
            home: home.clone(),
            account,
            to,
            attendance,
            fetched: None,
            has_bounced: false,
            ready: None,
        })
    }

    fn tray(&self, log: &Log) -> Tray {
        Tray::of(&self.home, log.id())
    }

    /// Remembers why the mail of `log` did not go, so that it is not tried again and again.
    fn refused(&self, log: &Log, Failure { error, is_final }: Failure) -> Error {
        // A refused password is remembered with the account.
        if error.remedy == Some(Remedy::SetUpMailbox) {
            return error;
        }
        let refusal =
            Refusal { why: error.cause, head: log.head(), retry: (!is_final).then(|| now() + RETRY) };
        let error = refusal.error();
        self.tray(log).change(|ledger| ledger.refusal = Some(refusal)).err().unwrap_or(error)
    }
}

/// Has the next sync mail the whole game, whatever has been mailed before.
pub fn forget_sent(home: &Home, game: GameId) -> Result<()> {
    Tray::of(home, game).change(|ledger| ledger.delivered.clear())
}

impl Route for MailRoute {
    fn name(&self) -> String {
        words::list(&self.to, "and")
    }

    fn address(&self) -> RouteAddress {
        RouteAddress::Mail(self.to.clone())
    }

    fn fetch(&mut self, game: &Log) -> Result<Vec<FetchedLog>> {
        let listener = &self.home.listener;
        match self.attendance {
            Attendance::Unattended { deadline, .. } => listener.await_first_look(&self.home, deadline),
            Attendance::Attended if self.home.route_of(game.id()) == Some(self.address()) => {
                listener.look_now(&self.home, None)
            }
            Attendance::Attended => listener.look_now(&self.home, Some((game.id(), &self.to))),
        }?;
        let tray = self.tray(game);
        let items = tray.first_items()?;
        self.fetched = Some((tray, items.iter().map(|(item, _)| item.name).collect()));
        let log =
            |(item, bytes): (tray::Item, _)| FetchedLog { place: item.place(), bytes, role: LogRole::Mailed };
        Ok(items.into_iter().map(log).collect())
    }

    fn settle(&mut self, log: &Log) -> Result<Option<Receipts>> {
        let fetched = self.fetched.as_ref().map_or(&[][..], |(_, items)| items);
        let receipts = self.tray(log).settle(log, &self.to, fetched)?;
        self.has_bounced |= receipts.returned;
        Ok(Some(receipts))
    }

    fn prepare(&mut self, turn: &Outgoing<'_>) -> Result<()> {
        let log = turn.log();
        let stands = |it: &Refusal| it.head == log.head() && it.retry.is_none_or(|retry| now() < retry);
        if let Some(refusal) = self.tray(log).ledger()?.refusal.filter(stands)
            && (self.has_bounced || !turn.is_asked)
        {
            return Err(refusal.error());
        }
        let mail = turn.mail(&self.account.address, &self.to, render::mail_map)?;
        let smtp = self.account.log_in(&self.home, |password| Smtp::open(&self.account, password));
        let smtp = smtp.map_err(|error| self.refused(log, Failure { error, is_final: false }))?;
        self.tray(log).change(|ledger| ledger.last_mail = Some(mail.digest.clone()))?;
        self.ready = Some((smtp, mail, log.clone()));
        Ok(())
    }

    fn publish(&mut self) -> Result<()> {
        let Some((smtp, mail, log)) = self.ready.take() else { return Ok(()) };
        smtp.send(&self.account.address, &self.to, &mail.bytes).map_err(|it| self.refused(&log, it))?;
        self.tray(&log).change(|ledger| (ledger.delivered, ledger.refusal) = (transport::hashes(&log), None))
    }

    fn watch(&self) -> Watcher {
        let Some((tray, _)) = self.fetched.clone() else { return Box::new(|| true) };
        let (stamp, listener) = (tray.stamp(), self.home.listener.clone());
        let has_news = tray.ledger().as_ref().map_or(true, Ledger::has_news);
        Box::new(move || has_news || tray.stamp() != stamp || listener.is_in_trouble())
    }
}
