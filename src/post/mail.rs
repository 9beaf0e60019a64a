//! Writing a turn as an email, and taking an email apart.

use mail_builder::MessageBuilder;
use mail_builder::headers::raw::Raw;
use mail_parser::decoders::html::html_to_text;
use mail_parser::{MessageParser, PartType};

use super::{PostError, files};

/// The parser keeps a record for every header and part, and nests without limit, so both are counted first.
const MAX_LINES: usize = 600_000;
const MAX_PARTS: usize = 256;

/// A mail that is ready to send, but for the pressing of the button.
pub struct Letter<'a> {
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
#[derive(Clone, Debug)]
pub struct Address(String);

impl std::str::FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let plain = !text.contains(|c: char| c.is_control() || c.is_whitespace() || "<>,;\"".contains(c));
        let address = Some(Self(text.to_owned())).filter(|_| plain && text.contains('@'));
        address.ok_or("give one bare address, such as name@example.org")
    }
}

impl Letter<'_> {
    pub fn to_eml(&self) -> Vec<u8> {
        // X-Unsent makes mail programs open it as a draft.
        let mut message = MessageBuilder::new().header("X-Unsent", Raw::new("1")).subject(self.subject);
        if let Some(from) = self.from {
            message = message.from(from.0.as_str());
        }
        if !self.to.is_empty() {
            message = message.to(self.to.iter().map(|address| address.0.as_str()).collect::<Vec<_>>());
        }
        for Attachment { name, media_type, bytes } in &self.attachments {
            message = message.attachment(*media_type, name.as_str(), bytes.as_slice());
        }
        let mut eml = Vec::new();
        message.text_body(self.body).serialize(&mut eml);
        eml
    }
}

/// Calls `visit` with the decoded text of each part, if the text is a mail.
pub(super) fn for_each_part(
    text: &str,
    visit: &mut dyn FnMut(&str) -> Result<(), PostError>,
) -> Result<(), PostError> {
    let text = text.trim_start();
    let name = text.split_once(':').map_or("", |(name, _)| name);
    let header = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    if !header && !text.starts_with("From ") {
        return Ok(());
    }
    let typed = |line: &&str| line.get(..12).is_some_and(|name| name.eq_ignore_ascii_case("content-type"));
    if text.lines().count() > MAX_LINES {
        return Err(PostError::Intricate { limit: MAX_LINES, what: "lines" });
    } else if text.lines().map(str::trim_start).filter(typed).count() > MAX_PARTS {
        return Err(PostError::Intricate { limit: MAX_PARTS, what: "parts" });
    }
    let message = MessageParser::new().parse(text);
    let mut parts: Vec<_> = message.iter().flat_map(|message| &message.parts).collect();
    while let Some(part) = parts.pop() {
        match &part.body {
            PartType::Text(text) => visit(text.trim_start_matches('\u{feff}'))?,
            PartType::Html(html) => visit(&html_to_text(html))?,
            PartType::Binary(bytes) | PartType::InlineBinary(bytes) => visit(&files::text(bytes))?,
            PartType::Message(forwarded) => parts.extend(&forwarded.parts),
            PartType::Multipart(_) => {}
        }
    }
    Ok(())
}
