//! Reading a mailbox. Folders are opened with EXAMINE and mails read with PEEK, so nothing here can change one.
//!
//! Commands go through `run_command`, because the library's own SEARCH and FETCH take a refusal for an empty answer.

use std::fmt::Debug;
use std::io;
use std::net::TcpStream;
use std::time::Duration;

use async_imap::imap_proto::{AttributeValue, MailboxDatum, NameAttribute, Response, ResponseCode, Status};
use async_imap::{Client, Session};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::runtime::Runtime;

use super::server::{PATIENCE, Security};
use super::{Account, Password, Server};
use crate::app::{Result, story};

pub(super) const INBOX: &str = "INBOX";
/// What servers that do not mark their spam folder call it.
const SPAM: [&str; 7] = ["junk", "spam", "bulk", "bulk mail", "junk mail", "junk e-mail", "spamverdacht"];
/// The codes by which a server refuses a login for another reason than the password.
const BUSY: [&str; 4] = ["[UNAVAILABLE]", "[INUSE]", "[LIMIT]", "[SERVERBUG]"];
/// A large mail on a slow line is one response.
const DOWNLOAD: Duration = Duration::from_secs(600);

trait Stream: AsyncRead + AsyncWrite + Unpin + Debug + Send {}
impl<T: AsyncRead + AsyncWrite + Unpin + Debug + Send> Stream for T {}

pub(super) struct Imap {
    server: Server,
    session: Session<Box<dyn Stream>>,
    runtime: Runtime,
    /// Whether the server has told of a mail since the folder was opened.
    has_news: bool,
}

/// Which numbers a folder's mails have.
#[derive(Default)]
pub(super) struct Numbering {
    /// When it changes, the old numbers mean nothing.
    pub validity: u32,
    pub next: Option<u32>,
}

/// A text as an IMAP string.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace(['\r', '\n'], " ").replace('\\', "\\\\").replace('"', "\\\""))
}

impl Imap {
    pub fn open(account: &Account, password: &Password) -> Result<Self> {
        let server = &account.imap;
        let unreachable = |error| server.unreachable(error);
        let mut socket = Err(io::ErrorKind::AddrNotAvailable.into());
        for address in server.addresses()? {
            socket = socket.or_else(|_| TcpStream::connect_timeout(&address, PATIENCE / 4));
        }
        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(unreachable)?;
        let client =
            socket.and_then(|it| within(&runtime, PATIENCE, greet(server, it))?).map_err(unreachable)?;
        let session = match within(&runtime, PATIENCE, client.login(&account.user, password.reveal())) {
            Ok(Ok(session)) => session,
            Ok(Err((async_imap::error::Error::No(why) | async_imap::error::Error::Bad(why), _))) => {
                let is_busy = BUSY.iter().any(|code| why.contains(code));
                return Err(if is_busy {
                    server.trouble("takes no login just now")
                } else {
                    account.refusal()
                });
            }
            _ => return Err(server.trouble("broke off the connection")),
        };
        Ok(Self { server: server.clone(), session, runtime, has_news: false })
    }

    pub fn close(mut self) {
        // All that matters has been read.
        let _ = within(&self.runtime, Duration::from_secs(2), self.session.logout());
    }

    /// The spam folder and the archive, and then the inbox.
    pub fn folders(&mut self) -> Result<Vec<String>> {
        let mut folders = Vec::new();
        self.require(r#"LIST "" "*""#, |response| {
            let Response::MailboxData(MailboxDatum::List(folder)) = response else { return };
            let name = folder.name.to_lowercase();
            let is_marked =
                |it: &_| matches!(it, NameAttribute::Junk | NameAttribute::Archive | NameAttribute::All);
            if folder.name_attributes.iter().any(is_marked)
                || name.rsplit(['/', '.']).next().is_some_and(|it| SPAM.contains(&it))
            {
                folders.push(folder.name.to_string());
            }
        })?;
        folders.push(INBOX.to_owned());
        Ok(folders)
    }

    /// `None` if the folder cannot be opened.
    pub fn examine(&mut self, folder: &str) -> Result<Option<Numbering>> {
        let mut numbering = Numbering::default();
        let opened = self.ask(&format!("EXAMINE {}", quoted(folder)), |response| {
            let Response::Data { outcome, .. } = response else { return };
            match outcome.code {
                Some(ResponseCode::UidValidity(validity)) => numbering.validity = validity,
                Some(ResponseCode::UidNext(next)) => numbering.next = Some(next),
                _ => {}
            }
        })?;
        self.has_news = false;
        match opened {
            Err(why) if folder == INBOX => {
                Err(self.server.trouble(format!("will not open the inbox: {why}")))
            }
            opened => Ok(opened.ok().map(|()| numbering)),
        }
    }

    pub fn search(&mut self, keys: &str) -> Result<Vec<u32>> {
        let mut found = Vec::new();
        self.require(&format!("UID SEARCH {keys}"), |response| {
            if let Response::MailboxData(MailboxDatum::Search(mails)) = response {
                found.extend(mails);
            }
        })?;
        Ok(found)
    }

    /// A mail, or only its headers if it is longer than `limit`, and whether it is whole. One that has just been
    /// deleted is empty.
    pub fn read(&mut self, mail: u32, limit: usize) -> Result<(Vec<u8>, bool)> {
        let (mut is_whole, mut bytes) = (true, Vec::new());
        self.fetch(mail, "RFC822.SIZE", |value| {
            is_whole &= !matches!(value, &AttributeValue::Rfc822Size(size) if size as usize > limit);
        })?;
        let part = if is_whole { "BODY.PEEK[]" } else { "BODY.PEEK[HEADER]<0.65536>" };
        self.fetch(mail, part, |value| {
            if let AttributeValue::BodySection { data: Some(data), .. } = value {
                bytes = data.to_vec();
            }
        })?;
        Ok((bytes, is_whole))
    }

    fn fetch(&mut self, mail: u32, part: &str, mut each: impl FnMut(&AttributeValue<'_>)) -> Result<()> {
        self.require(&format!("UID FETCH {mail} ({part})"), |response| {
            if let Response::Fetch(_, values) = response {
                values.iter().for_each(&mut each);
            }
        })
    }

    pub fn can_idle(&mut self) -> Result<bool> {
        let abilities =
            within(&self.runtime, PATIENCE, self.session.capabilities()).ok().and_then(Result::ok);
        Ok(abilities.ok_or_else(|| self.dropped())?.has_str("IDLE"))
    }

    /// Waits until the open folder has a new mail, or `goes_on` says no. That is asked every second.
    pub fn idle(&mut self, mut goes_on: impl FnMut() -> bool) -> Result<()> {
        if self.has_news {
            return Ok(());
        }
        let tag = self.begin("IDLE")?;
        let mut is_idle = false;
        for second in 0.. {
            if is_idle && (self.has_news || !goes_on()) {
                break;
            }
            match within(&self.runtime, Duration::from_secs(1), self.session.read_response()) {
                Err(_) if is_idle || second < PATIENCE.as_secs() => {}
                Ok(Ok(Some(response))) => match response.parsed() {
                    Response::Continue(_) => is_idle = true,
                    Response::Done { .. } => return Err(self.dropped()),
                    other => self.has_news |= tells_of_a_mail(other),
                },
                _ => return Err(self.dropped()),
            }
        }
        let done = within(&self.runtime, PATIENCE, self.session.run_command_untagged("DONE"));
        done.ok().and_then(Result::ok).ok_or_else(|| self.dropped())?;
        self.finish(&tag, PATIENCE, |_| {}).map(drop)
    }

    fn require(&mut self, command: &str, each: impl FnMut(&Response<'_>)) -> Result<()> {
        self.ask(command, each)?.map_err(|why| self.server.trouble(format!("refused a request: {why}")))
    }

    /// The inner error is the server's reason for refusing.
    fn ask(&mut self, command: &str, each: impl FnMut(&Response<'_>)) -> Result<Result<(), String>> {
        let tag = self.begin(command)?;
        self.finish(&tag, if command.starts_with("UID") { DOWNLOAD } else { PATIENCE }, each)
    }

    fn begin(&mut self, command: &str) -> Result<String> {
        let tag =
            within(&self.runtime, PATIENCE, self.session.run_command(command)).ok().and_then(Result::ok);
        Ok(tag.ok_or_else(|| self.dropped())?.0)
    }

    fn finish(
        &mut self,
        sent: &str,
        patience: Duration,
        mut each: impl FnMut(&Response<'_>),
    ) -> Result<Result<(), String>> {
        while let Ok(Ok(Some(response))) = within(&self.runtime, patience, self.session.read_response()) {
            match response.parsed() {
                Response::Done { tag, status: Status::Ok, .. } if tag.0 == sent => return Ok(Ok(())),
                Response::Done { outcome, .. } => {
                    let why = outcome.information.as_deref().unwrap_or_default();
                    return Ok(Err(story::quoted(&format!("{why:.300}"))));
                }
                other => {
                    self.has_news |= tells_of_a_mail(other);
                    each(other);
                }
            }
        }
        Err(self.dropped())
    }

    fn dropped(&self) -> crate::app::Error {
        self.server.trouble("broke off the connection")
    }
}

fn tells_of_a_mail(response: &Response<'_>) -> bool {
    matches!(response, Response::MailboxData(MailboxDatum::Exists(_)))
}

fn within<T>(runtime: &Runtime, patience: Duration, work: impl Future<Output = T>) -> io::Result<T> {
    Ok(runtime.block_on(async { tokio::time::timeout(patience, work).await })?)
}

/// Brings a connection to where the password can be given.
async fn greet(server: &Server, socket: TcpStream) -> io::Result<Client<Box<dyn Stream>>> {
    socket.set_nodelay(true)?;
    socket.set_nonblocking(true)?;
    let mut stream: Box<dyn Stream> = Box::new(tokio::net::TcpStream::from_std(socket)?);
    if server.security == Security::Tls {
        stream = secure(&server.host, stream).await?;
    }
    let mut client = Client::new(stream);
    let greeting = client.read_response().await.ok().flatten();
    if !greeting.is_some_and(|it| matches!(it.parsed(), Response::Data { status: Status::Ok, .. })) {
        return Err(io::Error::other("it does not answer as an IMAP server does"));
    }
    if server.security == Security::StartTls {
        let agreed = client.run_command_and_check_ok("STARTTLS", None).await;
        agreed.map_err(|_| io::Error::other("it does not offer TLS"))?;
        client = Client::new(secure(&server.host, client.into_inner()).await?);
    }
    Ok(client)
}

#[cfg(windows)]
async fn secure(host: &str, stream: Box<dyn Stream>) -> io::Result<Box<dyn Stream>> {
    use tokio_native_tls::{TlsConnector, native_tls};
    let connector = TlsConnector::from(native_tls::TlsConnector::new().map_err(io::Error::other)?);
    Ok(Box::new(connector.connect(host, stream).await.map_err(io::Error::other)?))
}

#[cfg(not(windows))]
#[expect(deprecated, reason = "rustls prefers aws-lc to ring, but that takes minutes to build")]
async fn secure(host: &str, stream: Box<dyn Stream>) -> io::Result<Box<dyn Stream>> {
    let mut roots = rustls::RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    let builder =
        rustls::ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
    let builder = builder.with_safe_default_protocol_versions().map_err(io::Error::other)?;
    let config = builder.with_root_certificates(roots).with_no_client_auth();
    let name = host.to_owned().try_into().map_err(io::Error::other)?;
    Ok(Box::new(tokio_rustls::TlsConnector::from(std::sync::Arc::new(config)).connect(name, stream).await?))
}
