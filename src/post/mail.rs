//! Writing a turn as an email.

use mail_builder::MessageBuilder;
use mail_builder::headers::raw::Raw;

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
