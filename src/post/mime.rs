//! Taking a saved mail apart, within limits.
//!
//! mail-parser reads the headers and undoes the encodings. It is never given a whole message, because it
//! nests without limit and copies the mail at every level: one of 28 MB was measured to take over 1 GB.

use encoding_rs::{Encoding, UTF_8};
use mail_parser::decoders::base64::base64_decode;
use mail_parser::decoders::html::html_to_text;
use mail_parser::decoders::quoted_printable::quoted_printable_decode;
use mail_parser::{HeaderName, MessageParser, MimeHeaders};

use super::PostError;
use super::files;

const MAX_PARTS: usize = 256;
/// A mail that is forwarded as an attachment gains two or three levels.
const MAX_DEPTH: usize = 16;
const MAX_HEADER_BYTES: usize = 128 << 10;
/// Every copy that decoding makes is counted against this before it is made.
const MAX_DECODED_BYTES: usize = 24 << 20;
/// The most bytes of UTF-8 that one byte of another charset, or one that is not text, can become.
const GROWTH: usize = 3;
/// Types and subtypes that cannot hold a turn, and so are not decoded.
const OPAQUE: [&str; 5] = ["image", "audio", "video", "pdf", "zip"];

/// Where a text was found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    WholeFile,
    PartOfMail,
}

/// Calls `visit` with the decoded text of each part of a mail, or with that of the file if it is no mail.
pub(super) fn for_each_text(file: &[u8], visit: &mut dyn FnMut(&str, Place)) -> Result<(), PostError> {
    let mut walk = Walk { visit, parts: 0, header_bytes: 0, decoded_bytes: 0 };
    let stray = file.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    if stray > 0 {
        walk.spend(file.len() + (GROWTH - 1) * stray)?;
    }
    walk.enter(&files::text(file), 0)
}

/// The limits hold for the mail as a whole, with all that is forwarded in it.
struct Walk<'a> {
    visit: &'a mut dyn FnMut(&str, Place),
    parts: usize,
    header_bytes: usize,
    decoded_bytes: usize,
}

impl Walk<'_> {
    fn enter(&mut self, text: &str, depth: usize) -> Result<(), PostError> {
        let Some((head, body)) = split_head(text) else {
            (self.visit)(text, if depth == 0 { Place::WholeFile } else { Place::PartOfMail });
            return Ok(());
        };
        self.header_bytes += head.len();
        within(self.header_bytes.div_ceil(1 << 10), MAX_HEADER_BYTES >> 10, "KiB of headers")?;
        within(depth + 1, MAX_DEPTH, "levels of nesting")?;
        let parser = MessageParser::new()
            .header_content_type(HeaderName::ContentType)
            .header_raw(HeaderName::ContentTransferEncoding)
            .default_header_ignore();
        let Some(headers) = parser.parse_headers(head) else { return self.enter(body, depth + 1) };
        let sort = headers.content_type();
        let attribute = |name| sort.and_then(|sort| sort.attribute(name));

        if let Some(boundary) = attribute("boundary") {
            return parts(body, &format!("--{boundary}")).try_for_each(|part| {
                self.parts += 1;
                within(self.parts, MAX_PARTS, "parts")?;
                self.enter(part, depth + 1)
            });
        } else if sort.is_some_and(|it| OPAQUE.iter().any(|&t| it.ctype() == t || it.subtype() == Some(t))) {
            return Ok(());
        }
        let bytes = match headers.content_transfer_encoding().map(str::to_ascii_lowercase).as_deref() {
            Some("base64") => self.spend(body.len() / 4 * 3).map(|()| base64_decode(body.as_bytes()))?,
            Some("quoted-printable") => {
                self.spend(body.len()).map(|()| quoted_printable_decode(body.as_bytes()))?
            }
            _ => None,
        };
        let charset = attribute("charset").and_then(|label| Encoding::for_label(label.as_bytes()));
        let charset = charset.unwrap_or(UTF_8);
        let copied = bytes.as_ref().filter(|bytes| !bytes.is_ascii() || !charset.is_ascii_compatible());
        self.spend(GROWTH * copied.map_or(0, Vec::len))?;
        let decoded = bytes.as_ref().map(|bytes| charset.decode(bytes).0);
        let body = decoded.as_deref().unwrap_or(body).trim_start_matches('\u{feff}');
        if sort.is_some_and(|sort| sort.subtype() == Some("html")) {
            self.spend(body.len())?;
            (self.visit)(&html_to_text(body), Place::PartOfMail);
            return Ok(());
        }
        self.enter(body, depth + 1)
    }

    fn spend(&mut self, bytes: usize) -> Result<(), PostError> {
        self.decoded_bytes += bytes;
        within(self.decoded_bytes.div_ceil(1 << 20), MAX_DECODED_BYTES >> 20, "MiB of decoded text")
    }
}

fn within(amount: usize, limit: usize, what: &'static str) -> Result<(), PostError> {
    if amount > limit { Err(PostError::Intricate { limit, what }) } else { Ok(()) }
}

/// The headers and the body, if the text begins with headers that give its type or its encoding. Without
/// those, a mail is plain text like any other.
fn split_head(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    let name = text.split([':', ' ', '\n']).next()?;
    let header = text[name.len()..].starts_with(':')
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
    if !header && !text.starts_with("From ") {
        return None;
    }
    let (mut length, mut typed) = (0, false);
    for line in text.split_inclusive('\n') {
        typed |= line.get(..9).is_some_and(|name| name.eq_ignore_ascii_case("content-t"));
        length += line.len();
        if line.trim_end_matches(['\r', '\n']).is_empty() || length > MAX_HEADER_BYTES {
            break;
        }
    }
    typed.then(|| text.split_at(length))
}

/// What follows each line that is the delimiter alone, up to the next or to the closing one.
fn parts<'a>(body: &'a str, delimiter: &'a str) -> impl Iterator<Item = &'a str> {
    let lines = body.match_indices(delimiter).filter(|&(at, _)| at == 0 || body[..at].ends_with('\n'));
    let mut marks = lines
        .filter_map(|(at, _)| {
            let rest = body[at + delimiter.len()..].split('\n').next()?.trim_end();
            ["", "--"].contains(&rest).then_some((at, rest.is_empty()))
        })
        .peekable();
    std::iter::from_fn(move || {
        let (start, _) = marks.next().filter(|&(_, opens)| opens)?;
        Some(&body[start + delimiter.len()..marks.peek().map_or(body.len(), |&(end, _)| end)])
    })
}
