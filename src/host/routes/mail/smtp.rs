//! Sending one mail.

use lettre::address::Envelope;
use lettre::transport::smtp::authentication::{Credentials, DEFAULT_MECHANISMS};
use lettre::transport::smtp::client::{SmtpConnection, TlsParameters};
use lettre::transport::smtp::extension::ClientId;

use super::server::{PATIENCE, Security};
use super::{Account, Password};
use crate::app::{Address, Error, ErrorKind, Result, story};
use crate::game::words;

/// A connection that is ready for a mail.
pub(super) struct Smtp(SmtpConnection);

pub(super) struct Failure {
    pub error: Error,
    /// Whether the same mail would be refused again.
    pub is_final: bool,
}

pub(super) fn recipient(address: &Address) -> Result<lettre::Address> {
    address.to_string().parse().map_err(|_| {
        Error::new(ErrorKind::Usage, format!("{address} is not a mail address"))
            .hint("Give a bare address, such as name@example.org.")
    })
}

impl Smtp {
    pub fn open(account: &Account, password: &Password) -> Result<Self> {
        let server = &account.smtp;
        let unreachable = |error| server.unreachable(error);
        let tls = || TlsParameters::new(server.host.clone()).map_err(unreachable);
        // The other players see this name in the mail's headers, so it is not the machine's.
        let name = ClientId::Ipv4(std::net::Ipv4Addr::LOCALHOST);
        let at_once = (server.security == Security::Tls).then(tls).transpose()?;
        let connection =
            SmtpConnection::connect(&server.addresses()?[..], Some(PATIENCE), &name, at_once.as_ref(), None);
        let mut connection = connection.map_err(unreachable)?;
        if server.security == Security::StartTls {
            connection.starttls(&tls()?, &name).map_err(unreachable)?;
        }
        // A server that takes mail from this machine without a login offers none.
        if connection.server_info().get_auth_mechanism(DEFAULT_MECHANISMS).is_some() {
            let credentials = Credentials::new(account.user.clone(), password.reveal().to_owned());
            connection.auth(DEFAULT_MECHANISMS, &credentials).map_err(|error| {
                match error.is_permanent() {
                    true => account.refusal(),
                    false => server.trouble("cannot check a password just now"),
                }
            })?;
        }
        Ok(Self(connection))
    }

    pub fn send(mut self, from: &Address, to: &[Address], mail: &[u8]) -> Result<(), Failure> {
        let failure = |why: String, is_final| {
            let cause = format!("the mail to {} was not accepted: {why}", words::list(to, "and"));
            Failure { error: Error::new(ErrorKind::Other, cause), is_final }
        };
        let recipients = to.iter().flat_map(recipient).collect();
        let envelope =
            Envelope::new(recipient(from).ok(), recipients).map_err(|it| failure(it.to_string(), true))?;
        let sent = self.0.send(&envelope, mail);
        sent.map_err(|it| failure(story::quoted(&format!("{:.300}", it.to_string())), it.is_permanent()))?;
        self.close();
        Ok(())
    }

    pub fn close(mut self) {
        self.0.abort();
    }
}
