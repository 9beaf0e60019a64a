//! Events and frames, as NIP-01 spells them.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::crypto::{ChannelKey, Hash};

/// A regular kind, so relays store every event. Those of NIP-78 and NIP-59 may be served only after a login.
const KIND: u32 = 3647;

/// An event of ours is under 5 KiB. No relay has a reason to send a frame longer than this.
pub const MAX_FRAME_BYTES: usize = 256 << 10;
const MAX_REASON_CHARS: usize = 100;

/// What a relay says. Every part of it is hostile.
pub enum Frame {
    /// Its signature is not checked: those who could make one could also seal its content, and nobody else can.
    Event {
        subscription: String,
        author: Hash,
        created_at: i64,
        content: String,
    },
    EndOfStored {
        subscription: String,
    },
    Closed {
        subscription: String,
        reason: String,
    },
    /// `id` is `None` if the relay does not say which event it means.
    Ok {
        id: Option<Hash>,
        accepted: bool,
        reason: String,
    },
    Notice(String),
}

impl Frame {
    pub fn read(text: &str) -> Option<Self> {
        let frame: Value = serde_json::from_str(Some(text).filter(|it| it.len() <= MAX_FRAME_BYTES)?).ok()?;
        let subscription = || frame[1].as_str().map(str::to_owned);
        let reason = |at: usize| {
            let words = frame[at].as_str().unwrap_or_default().chars();
            words.filter(|&c| c == ' ' || c.is_ascii_graphic()).take(MAX_REASON_CHARS).collect::<String>()
        };
        Some(match frame[0].as_str()? {
            "EVENT" => Self::Event {
                subscription: subscription()?,
                author: frame[2]["pubkey"].as_str()?.parse().ok()?,
                created_at: frame[2]["created_at"].as_u64()?.try_into().ok()?,
                content: frame[2]["content"].as_str()?.to_owned(),
            },
            "EOSE" => Self::EndOfStored { subscription: subscription()? },
            "CLOSED" => Self::Closed { subscription: subscription()?, reason: reason(2) },
            "OK" => Self::Ok {
                id: frame[1].as_str()?.parse().ok(),
                accepted: frame[2].as_bool()? || reason(3).starts_with("duplicate:"),
                reason: reason(3),
            },
            "NOTICE" => Self::Notice(reason(1)),
            _ => return None,
        })
    }
}

/// The id of a new event, and the frame that publishes it. Each relay gets one of its own.
pub fn event(key: &ChannelKey, plain: &[u8], created_at: i64) -> (Hash, String) {
    let (pubkey, content) = (key.author(), BASE64_STANDARD.encode(key.seal(plain)));
    let id = Hash(Sha256::digest(json!([0, pubkey, created_at, KIND, [], content]).to_string()).into());
    let event = json!({
        "id": id, "pubkey": pubkey, "created_at": created_at, "kind": KIND, "tags": [], "content": content,
        "sig": hex::encode(key.sign(&id)),
    });
    (id, json!(["EVENT", event]).to_string())
}

pub fn open(key: &ChannelKey, content: &str) -> Option<Vec<u8>> {
    key.unseal(&BASE64_STANDARD.decode(content).ok()?)
}

/// Asks for the newest `limit` events of these authors up to a time, and then for each new one.
pub fn request(subscription: &str, authors: &[Hash], limit: usize, until: Option<i64>) -> String {
    let mut filter = json!({ "kinds": [KIND], "authors": authors, "limit": limit });
    if let Some(until) = until {
        filter["until"] = until.into();
    }
    json!(["REQ", subscription, filter]).to_string()
}

pub fn close(subscription: &str) -> String {
    json!(["CLOSE", subscription]).to_string()
}
