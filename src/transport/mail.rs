//! Writing a turn as an email. The same letter always gives the same bytes.

use mail_builder::MessageBuilder;
use mail_builder::headers::content_type::ContentType;
use mail_builder::headers::raw::Raw;
use mail_builder::mime::MimePart;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::crypto::Hash;

/// Reserved by RFC 2606, so it is nobody's, and says nothing of the sender's machine.
pub const DOMAIN: &str = "fogpost.invalid";

/// A mail of one turn.
pub struct Letter<'a> {
    /// Whether the player is to send it from a mail program.
    pub is_draft: bool,
    pub game: Hash,
    /// The time, in seconds since 1970.
    pub date: i64,
    pub from: Option<&'a Address>,
    pub to: &'a [Address],
    pub subject: &'a str,
    pub body: &'a str,
    pub attachments: Vec<Attachment>,
}

pub struct Attachment {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

/// A bare mail address, with nothing in it that could begin another address or header.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(try_from = "String")]
pub struct Address(String);

impl std::str::FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim_matches(' ');
        let plain = !text.contains(|c: char| c.is_control() || c.is_whitespace() || "<>,;\"".contains(c));
        let address = Some(Self(text.to_owned())).filter(|_| plain && text.contains('@') && text.len() < 255);
        address.ok_or("give one bare address, such as name@example.org")
    }
}

impl TryFrom<String> for Address {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

/// No provider tells two mailboxes apart by letter case.
impl PartialEq for Address {
    fn eq(&self, other: &Self) -> bool {
        self.0.eq_ignore_ascii_case(&other.0)
    }
}

impl Eq for Address {}

impl std::fmt::Display for Address {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl Letter<'_> {
    pub fn to_eml(&self) -> Vec<u8> {
        // The library leaves plain ASCII as it is, even what a reader would take for an encoded word, unless it
        // ends in a space.
        let subject = format!("{}{}", self.subject, if self.subject.contains("=?") { " " } else { "" });
        // The first makes mail programs open it as a draft. The second asks for no "out of office" reply.
        let (header, value) =
            if self.is_draft { ("X-Unsent", "1") } else { ("X-Auto-Response-Suppress", "OOF") };
        let mut message = MessageBuilder::new().header(header, Raw::new(value)).subject(subject);
        // Every mail of a game answers one that is never sent. So none depends on another's arrival, or on a
        // mail program's keeping our Message-ID.
        let (thread, digest) = (format!("{:.32}@{DOMAIN}", self.game), self.digest());
        message = message.message_id(format!("{digest}@{DOMAIN}")).date(self.date);
        message = message.in_reply_to(thread.as_str()).references(thread.as_str());
        if let Some(from) = self.from {
            message = message.from(from.0.as_str());
        }
        if !self.to.is_empty() {
            message = message.to(self.to.iter().map(|address| address.0.as_str()).collect::<Vec<_>>());
        }
        let mut parts = vec![MimePart::new("text/plain", self.body)];
        for Attachment { name, media_type, bytes } in &self.attachments {
            parts.push(MimePart::new(*media_type, bytes.as_slice()).attachment(name.as_str()));
        }
        let mixed = ContentType::new("multipart/mixed").attribute("boundary", format!("fogpost-{digest}"));
        let mut eml = Vec::new();
        message.body(MimePart::new(mixed, parts)).serialize(&mut eml);
        eml
    }

    /// It differs between any two mails, and no table talk in the body can hold it.
    pub fn digest(&self) -> String {
        let addresses = self.from.into_iter().chain(self.to).map(|address| address.0.as_str());
        let texts = [self.subject, self.body].into_iter().chain(addresses).map(str::as_bytes);
        let mut hasher = Sha256::new_with_prefix(self.game.0).chain_update(self.date.to_be_bytes());
        for field in texts.chain(self.attachments.iter().map(|attachment| &attachment.bytes[..])) {
            hasher.update((field.len() as u64).to_be_bytes());
            hasher.update(field);
        }
        hex::encode(&hasher.finalize()[..16])
    }
}
