//! A small Nostr relay on loopback, which misbehaves when it is told to. The benchmark uses it too.

use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::protocol::Role;
use tokio_tungstenite::tungstenite::{self, WebSocket};

/// The limits of the strictest relays in common use.
const MAX_CONTENT: usize = 4096;
const MAX_SUBSCRIPTIONS: usize = 20;
const MAX_PAGE: usize = 100;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mood {
    #[default]
    Honest,
    /// It hangs up at once.
    Down,
    /// It takes a connection, and never answers.
    Mute,
    /// It refuses every event, for this reason.
    Refusing(&'static str),
    /// It refuses every request, for this reason.
    Closed(&'static str),
    /// It sends each event twice, oldest first, among frames that are of no use.
    Junk,
    /// It answers a request with events that never end.
    Flooding,
}

struct Peer {
    socket: WebSocket<TcpStream>,
    subscriptions: Vec<(Value, Value)>,
}

#[derive(Default)]
pub struct State {
    pub events: Vec<Value>,
    /// How many connections have been made, and how many events have been sent in answer to requests.
    pub connections: usize,
    pub served: usize,
    mood: Mood,
    peers: Vec<Peer>,
}

#[derive(Clone)]
pub struct Relay {
    pub url: String,
    state: Arc<Mutex<State>>,
}

impl Relay {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self { url: format!("ws://{}", listener.local_addr().unwrap()), state: Arc::default() };
        let served = relay.clone();
        std::thread::spawn(move || {
            for (stream, relay) in listener.incoming().flatten().zip(std::iter::repeat(served)) {
                std::thread::spawn(move || relay.serve(stream));
            }
        });
        relay
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// It also hangs up on everyone, as a restart would.
    pub fn set(&self, mood: Mood) {
        let mut state = self.state();
        state.mood = mood;
        state.peers.iter().for_each(|peer| drop(peer.socket.get_ref().shutdown(Shutdown::Both)));
    }

    fn serve(&self, stream: TcpStream) -> Option<()> {
        self.state().connections += 1;
        stream.set_nodelay(true).ok().filter(|()| self.state().mood != Mood::Down)?;
        let mut reader = tungstenite::accept(stream.try_clone().ok()?).ok()?;
        let peer = {
            let (mut state, socket) = (self.state(), WebSocket::from_raw_socket(stream, Role::Server, None));
            state.peers.push(Peer { socket, subscriptions: Vec::new() });
            state.peers.len() - 1
        };
        loop {
            let frame: Value = serde_json::from_str(reader.read().ok()?.to_text().ok()?).ok()?;
            if self.state().mood == Mood::Flooding && frame[0] == "REQ" {
                let event = json!({ "pubkey": frame[2]["authors"][0], "created_at": 1, "content": "A".repeat(MAX_CONTENT) });
                let text = json!(["EVENT", frame[1], event]).to_string();
                while reader.send(text.as_str().into()).is_ok() {}
            }
            self.state().answer(peer, &frame);
        }
    }
}

impl State {
    fn answer(&mut self, from: usize, frame: &Value) {
        match (frame[0].as_str(), self.mood) {
            (_, Mood::Mute) => {}
            (Some("EVENT"), Mood::Refusing(why)) => self.say(from, json!(["OK", frame[1]["id"], false, why])),
            (Some("EVENT"), _) => {
                let fits = frame[1]["content"].as_str().is_some_and(|it| it.len() <= MAX_CONTENT);
                fits.then(|| self.store(frame[1].clone()));
                self.say(from, json!(["OK", frame[1]["id"], fits, ""]));
            }
            (Some("REQ"), Mood::Closed(why)) => self.say(from, json!(["CLOSED", frame[1], why])),
            (Some("REQ"), _) if self.peers[from].subscriptions.len() >= MAX_SUBSCRIPTIONS => {
                self.say(from, json!(["CLOSED", frame[1], "error: too many subscriptions"]))
            }
            (Some("REQ"), _) => {
                let mut found: Vec<_> =
                    self.events.iter().filter(|it| matches(&frame[2], it)).cloned().collect();
                found.sort_by_key(|event| event["created_at"].as_u64());
                let limit = frame[2]["limit"].as_u64().map_or(MAX_PAGE, |it| MAX_PAGE.min(it as usize));
                found.drain(..found.len().saturating_sub(limit));
                (self.mood != Mood::Junk).then(|| found.reverse());
                self.served += found.len();
                found.iter().for_each(|event| self.deliver(from, &frame[1], event));
                self.say(from, json!(["EOSE", frame[1]]));
                self.peers[from].subscriptions.push((frame[1].clone(), frame[2].clone()));
            }
            _ => self.peers[from].subscriptions.retain(|(name, _)| *name != frame[1]),
        }
    }

    /// Keeps an event, and passes it to whoever has asked for such.
    pub fn store(&mut self, event: Value) {
        for to in 0..self.peers.len() {
            for (name, _) in self.peers[to].subscriptions.clone().iter().filter(|it| matches(&it.1, &event)) {
                self.deliver(to, name, &event);
            }
        }
        self.events.push(event);
    }

    fn deliver(&mut self, to: usize, subscription: &Value, event: &Value) {
        if self.mood == Mood::Junk {
            let with = |field: &str, value: Value| {
                let mut spoilt = event.clone();
                spoilt[field] = value;
                json!(["EVENT", subscription, spoilt])
            };
            let junk = [
                json!("\u{1b}[2J"),
                json!(["EVENT"]),
                json!(["OK", "", true, 7]),
                json!(["EOSE", "another"]),
                json!(["AUTH", "challenge"]),
                with("content", json!("AAAA")),
                with("content", json!(event["content"].as_str().map(|it| it.replace('a', "b")))),
                with("created_at", json!(-1)),
                with("pubkey", json!("00")),
                json!(["EVENT", subscription, event]),
            ];
            junk.into_iter().for_each(|frame| self.say(to, frame));
        }
        self.say(to, json!(["EVENT", subscription, event]));
    }

    fn say(&mut self, to: usize, frame: Value) {
        if self.peers[to].socket.send(frame.to_string().into()).is_err() {
            self.peers[to].subscriptions.clear();
        }
    }
}

fn matches(filter: &Value, event: &Value) -> bool {
    let lists = |key: &str, field: &str| filter[key].as_array().is_none_or(|it| it.contains(&event[field]));
    let is_early = filter["until"].as_u64().is_none_or(|until| event["created_at"].as_u64() <= Some(until));
    lists("authors", "pubkey") && lists("kinds", "kind") && is_early
}
