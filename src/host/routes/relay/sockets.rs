//! The program's WebSockets. They run on the caller's thread, while it waits for them.

use std::collections::{BTreeMap, BTreeSet};
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use futures_util::stream::FuturesUnordered;
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::runtime::Runtime;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};

use crate::app::{App, Error, ErrorKind, MAX_FRAME_BYTES, RelayUrl, Result, SocketEvent, SocketOrder};

/// How many frames may wait to be read. A relay that sends faster is held back.
const QUEUE: usize = 256;
/// How long each of a relay's addresses is tried before the next is tried too.
const HEAD_START: Duration = Duration::from_millis(250);

/// `None` only ends the wait.
type Events = mpsc::Sender<Option<SocketEvent>>;

pub struct Sockets {
    /// It is there until this is dropped.
    runtime: Option<Runtime>,
    events: (Events, mpsc::Receiver<Option<SocketEvent>>),
    open: BTreeMap<u32, (mpsc::UnboundedSender<String>, JoinHandle<()>)>,
    /// The relays that the player has named. Only their names may lead into a private network.
    trusted: BTreeSet<RelayUrl>,
}

/// Ends a wait, from any thread.
#[derive(Clone)]
pub struct Waker(Events);

impl Waker {
    pub fn wake(&self) {
        // A full queue ends the wait just as well.
        let _ = self.0.try_send(None);
    }
}

impl Sockets {
    pub fn new() -> Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime
            .map_err(|error| Error::new(ErrorKind::Other, format!("cannot use the network: {error}")))?;
        Ok(Self {
            runtime: Some(runtime),
            events: mpsc::channel(QUEUE),
            open: BTreeMap::new(),
            trusted: BTreeSet::new(),
        })
    }

    pub fn trust_own_relays(&mut self, app: &App) {
        self.trusted = app.relay_settings().into_iter().flat_map(|settings| settings.relays).collect();
    }

    pub fn waker(&self) -> Waker {
        Waker(self.events.0.clone())
    }

    pub fn obey(&mut self, order: SocketOrder) {
        match order {
            SocketOrder::Open { socket, url } => {
                let ((sender, outgoing), events) = (mpsc::unbounded_channel(), self.events.0.clone());
                // An address that is not public is here only because the player named it.
                let is_trusted = !url.is_public() || self.trusted.contains(&url);
                let task = async move {
                    let why = converse(socket, &url, is_trusted, outgoing, &events).await.err();
                    let why = why.unwrap_or_else(|| "it closed the connection".to_owned());
                    let _ = events.send(Some(SocketEvent::Closed { socket, why })).await;
                };
                self.open
                    .extend(self.runtime.as_ref().map(|runtime| (socket, (sender, runtime.spawn(task)))));
            }
            // A socket that has just closed is about to say so.
            SocketOrder::Send { socket, text } => {
                drop(self.open.get(&socket).map(|(sender, _)| sender.send(text)))
            }
            SocketOrder::Close { socket } => {
                self.open.remove(&socket).into_iter().for_each(|(_, task)| task.abort())
            }
        }
    }

    /// Waits until something has happened, or for this long. Returns all that has.
    pub fn wait(&mut self, most: Duration) -> Vec<SocketEvent> {
        let mut events = Vec::new();
        let wait = async {
            // Even with no time to wait, the sockets get their turn.
            tokio::task::yield_now().await;
            tokio::time::timeout(most, self.events.1.recv_many(&mut events, QUEUE)).await
        };
        self.runtime.as_ref().map(|runtime| runtime.block_on(wait));
        events.into_iter().flatten().collect()
    }
}

impl Drop for Sockets {
    /// Otherwise the program would wait for a name server that does not answer.
    fn drop(&mut self) {
        self.runtime.take().into_iter().for_each(Runtime::shutdown_background);
    }
}

/// Runs one socket until it closes. An error is a clause that says why it did.
async fn converse(
    socket: u32,
    url: &RelayUrl,
    is_trusted: bool,
    mut outgoing: mpsc::UnboundedReceiver<String>,
    events: &Events,
) -> Result<(), String> {
    let limit = Some(MAX_FRAME_BYTES);
    let config =
        WebSocketConfig::default().max_message_size(limit).max_frame_size(limit).read_buffer_size(16 << 10);
    let stream = connect(url, is_trusted).await?;
    let opening =
        tokio_tungstenite::client_async_tls_with_config(url.to_string(), stream, Some(config), None);
    let (mut stream, _) = opening.await.map_err(explain)?;
    let mut event = Some(SocketEvent::Opened { socket });
    loop {
        if event.is_some() && events.send(event.take()).await.is_err() {
            return Ok(());
        }
        tokio::select! {
            Some(text) = outgoing.recv() => stream.send(Message::text(text)).await.map_err(explain)?,
            message = stream.next() => match message.transpose().map_err(explain)? {
                None | Some(Message::Close(_)) => return Ok(()),
                Some(Message::Text(text)) => event = Some(SocketEvent::Text { socket, text: text.to_string() }),
                // It counts as junk, so a relay cannot send these without end either.
                Some(_) => event = Some(SocketEvent::Text { socket, text: String::new() }),
            },
        }
    }
}

async fn connect(url: &RelayUrl, is_trusted: bool) -> Result<TcpStream, String> {
    let found =
        tokio::net::lookup_host(url.host_and_port()).await.map_err(|_| "its name cannot be looked up")?;
    let allowed = found.filter(|address| is_trusted || is_public(address.ip()));
    let attempt = |(address, place): (SocketAddr, u32)| async move {
        tokio::time::sleep(HEAD_START * place).await;
        TcpStream::connect(address).await.and_then(|stream| stream.set_nodelay(true).map(|()| stream))
    };
    let mut attempts: FuturesUnordered<_> = allowed.zip(0..).map(attempt).collect();
    let mut why = "its name leads into a private network, and it is not one of your own relays".to_owned();
    while let Some(outcome) = attempts.next().await {
        match outcome {
            Ok(stream) => return Ok(stream),
            Err(error) => why = format!("it cannot be reached ({})", error.kind()),
        }
    }
    Err(why)
}

fn is_public(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(it) => {
            let is_reserved = matches!(it.octets(), [0 | 224.., ..] | [100, 64..=127, ..]);
            !(is_reserved || it.is_loopback() || it.is_private() || it.is_link_local())
        }
        // The second is the prefix by which a network of only IPv6 reaches IPv4.
        IpAddr::V6(it) => matches!(it.segments(), [0x2000..=0x3fff, ..] | [0x64, 0xff9b, 0, ..]),
    }
}

fn explain(error: tungstenite::Error) -> String {
    match error {
        tungstenite::Error::Http(response) => format!("it answers with HTTP status {}", response.status()),
        tungstenite::Error::Capacity(_) => "it sent a message that is far too long".to_owned(),
        tungstenite::Error::Io(error) => format!("the connection failed ({error})"),
        error => format!("the connection failed ({error})"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_may_not_lead_into_a_private_network() {
        let private = "127.0.0.1 10.1.2.3 192.168.0.1 172.16.0.1 169.254.1.1 100.64.0.1 0.0.0.0 224.0.0.1 ::1 :: \
                       fe80::1 fd00::1 ::ffff:10.0.0.1";
        assert!(private.split_whitespace().all(|it| !super::is_public(it.parse().unwrap())));
        assert!(["203.0.113.7", "2001:db8::1"].iter().all(|it| super::is_public(it.parse().unwrap())));
    }
}
