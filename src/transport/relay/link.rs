//! The link that invites a player: a game's id, its channel's secret, and its relays.
//!
//! All of that comes after a `#`, so no web server sees it. Whatever stands before the `#` is never used.

use data_encoding::BASE32_NOPAD;
use percent_encoding::percent_decode_str;
use sha2::{Digest, Sha256};

use super::{MAX_RELAYS, RelayUrl};
use crate::crypto::{ChannelSecret, Hash};

const VERSION: u8 = 1;
const MARK: &str = "#join=";
/// The version and the length. Five bytes are eight letters, and so can be decoded on their own.
const HEAD: usize = 5;
const CHECK: usize = 4;

/// The project's hosted copy of the page, which a release is built with. A link that has it opens with a tap.
const PAGE: &str = match option_env!("FOGPOST_PAGE") {
    Some(page) if !page.is_empty() => page,
    _ => "fogpost:",
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub game: Hash,
    pub secret: ChannelSecret,
    /// The sender chose them, so they are hostile.
    pub relays: Vec<RelayUrl>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("this is not a link to a game")]
    NotALink,
    #[error("this link is cut short")]
    CutShort,
    #[error("a part of this link is missing, or was changed on the way")]
    Changed,
    #[error("this link was made by a newer fogpost")]
    Newer,
}

impl Link {
    pub fn write(&self) -> String {
        let relays = self.relays.iter().map(RelayUrl::short).collect::<Vec<_>>().join(" ");
        let body = [&self.secret.bytes()[..], &self.game.0, relays.as_bytes()].concat();
        let mut bytes = [&[VERSION][..], &(body.len() as u16).to_be_bytes(), &body].concat();
        bytes.extend_from_slice(&Sha256::digest(&bytes)[..CHECK]);
        // Chats read `_` and `-` as formatting, so base 64 would not survive them.
        format!("{PAGE}{MARK}{}", BASE32_NOPAD.encode(&bytes).to_ascii_lowercase())
    }

    /// Whether a text was meant as a link, even one that has lost its end.
    pub fn is_meant(text: &str) -> bool {
        let start = text.trim_start().to_ascii_lowercase();
        ["fogpost:", "https://", "http://"].iter().any(|it| start.starts_with(it)) || payload(text).is_some()
    }

    /// The text of a file that was meant as a link, such as a saved mail.
    pub fn text_in(bytes: &[u8]) -> Option<String> {
        Some(crate::transport::text(bytes).into_owned()).filter(|text| Self::is_meant(text))
    }

    /// Reads the first link in a text. Also says whether it had been broken across lines.
    pub fn read(text: &str) -> Result<(Self, bool), LinkError> {
        let is_ours = text.trim_start().starts_with(PAGE) || text.trim_start().starts_with("fogpost:");
        let payload = payload(text).ok_or(if is_ours { LinkError::CutShort } else { LinkError::NotALink })?;
        // Mail programs break lines, quote them, and end them with `=`.
        let is_noise = |c: char| c.is_whitespace() || ">=-\u{ad}\u{200b}".contains(c);
        let letters = payload.chars().filter(|&c| !is_noise(c)).take_while(char::is_ascii_alphanumeric);
        let letters = letters.take(BASE32_NOPAD.encode_len(1 << 17)).collect::<String>().to_ascii_uppercase();
        let unbroken = payload.chars().take_while(char::is_ascii_alphanumeric).count();
        let decode = |bytes| {
            let letters = letters.get(..BASE32_NOPAD.encode_len(bytes)).ok_or(LinkError::CutShort)?;
            BASE32_NOPAD.decode(letters.as_bytes()).map_err(|_| LinkError::Changed)
        };
        let head = decode(HEAD)?;
        let length = 3 + usize::from(u16::from_be_bytes([head[1], head[2]])) + CHECK;
        let bytes = decode(length)?;
        let (checked, check) = bytes.split_at(length - CHECK);
        if Sha256::digest(checked)[..CHECK] != *check {
            return Err(LinkError::Changed);
        } else if head[0] != VERSION {
            return Err(LinkError::Newer);
        }
        let link = Self::from_body(&checked[3..]).ok_or(LinkError::Changed)?;
        Ok((link, unbroken < BASE32_NOPAD.encode_len(length)))
    }

    fn from_body(body: &[u8]) -> Option<Self> {
        let (secret, rest) = body.split_first_chunk()?;
        let (game, relays) = rest.split_first_chunk()?;
        let relays = str::from_utf8(relays).ok()?.split(' ').flat_map(str::parse).take(MAX_RELAYS).collect();
        Some(Self { game: Hash(*game), secret: ChannelSecret::from_bytes(*secret), relays })
    }
}

/// All that follows the mark. A mail server that checks links wraps them in its own, with percent escapes.
fn payload(text: &str) -> Option<String> {
    let text = percent_decode_str(text).decode_utf8_lossy().to_ascii_lowercase();
    let rest = text.split_once(MARK)?.1;
    // A saved mail spells `=` as `=3D`. No payload begins so.
    Some(rest.strip_prefix("3d").unwrap_or(rest).to_owned())
}
