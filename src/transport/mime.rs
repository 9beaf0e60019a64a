//! Taking a saved mail apart, within limits.
//!
//! mail-parser reads the headers and undoes the encodings, but version 0.11 must never parse a whole mail. It
//! has no limits on parts, headers or nesting: a mail of 256 KB takes over 500 MB, and one of 6 MB overflows
//! the stack. Scanning the mail first does not help, because the nesting can be hidden in base64. Version 1
//! has such limits, but needs Rust 1.98.

use encoding_rs::{Encoding, UTF_8};
use mail_parser::decoders::base64::base64_decode;
use mail_parser::decoders::quoted_printable::quoted_printable_decode;
use mail_parser::parsers::MessageStream;
use mail_parser::{ContentType, HeaderName, Message, MessageParser};

use super::saved::{self, Foreign, Unzipper};
use super::{TransportError, pasted};

const MAX_MAILS: usize = 1000;
/// An mbox may have the parts and headers of this many of the most intricate mails.
const MAX_SHARES: usize = 32;
const MAX_PARTS: usize = 256;
/// A mail that is forwarded as an attachment gains two or three levels.
const MAX_DEPTH: usize = 16;
const MAX_HEADER_BYTES: usize = 128 << 10;
/// The time that mail-parser takes over a header's parameters grows with the square of their number.
const MAX_CONTENT_HEADER_KIB: usize = 4;
/// Each may begin a line, which is converted on its own.
const MAX_HTML_BREAKS: usize = 2_000_000;
/// Every copy that decoding makes is counted against this before it is made.
const MAX_DECODED_BYTES: usize = 24 << 20;
/// The most bytes of UTF-8 that one byte of another charset, or one that is not text, can become.
const GROWTH: usize = 3;
/// Types and subtypes that cannot hold a turn, and so are not decoded.
const OPAQUE: [&str; 4] = ["image", "audio", "video", "pdf"];
/// In base64. A larger zip is holiday pictures, which must not use up the limits of the turn beside it.
const MAX_ATTACHED_ZIP: usize = 11 << 20;

/// Something that a file turned out to hold.
pub(super) enum Found<'a> {
    /// The file itself, which is no mail.
    WholeFile(&'a str),
    Part(&'a str),
    /// What little can be read of another format.
    Foreign(Foreign, &'a str),
    Unreadable(TransportError),
}

/// Calls `visit` with the decoded text of each part of each mail, or with that of the file if it is no mail.
pub(super) fn for_each_text(file: &[u8], visit: &mut dyn FnMut(Found<'_>)) -> Result<(), TransportError> {
    let unzipper = Unzipper::default();
    Walk { visit, unzipper, mails: 0, parts: 0, header_bytes: 0, html_breaks: 0, decoded_bytes: 0 }
        .open(file, 0)
}

/// The limits hold for the file as a whole, with all that is forwarded or zipped in it.
struct Walk<'a> {
    visit: &'a mut dyn FnMut(Found<'_>),
    unzipper: Unzipper,
    mails: usize,
    parts: usize,
    header_bytes: usize,
    html_breaks: usize,
    decoded_bytes: usize,
}

impl Walk<'_> {
    fn open(&mut self, file: &[u8], depth: usize) -> Result<(), TransportError> {
        if saved::is_zip(file) {
            return self.unzip(file, depth);
        }
        let stray = file.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
        if stray > 0 {
            self.spend(file.len() + (GROWTH - 1) * stray)?;
        }
        self.read(&super::text(file), Foreign::of(file), depth)
    }

    fn unzip(&mut self, zip: &[u8], depth: usize) -> Result<(), TransportError> {
        within(depth + 1, MAX_DEPTH, "levels of nesting")?;
        let is_text =
            |file: &[u8]| Encoding::for_bom(file).is_some() || !file.iter().take(512).any(|&it| it == 0);
        for file in self.unzipper.open(zip) {
            match file {
                Ok(file) if is_text(&file) || saved::is_zip(&file) => self.open(&file, depth + 1)?,
                Ok(_) => {}
                Err(error) => (self.visit)(Found::Unreadable(error)),
            }
        }
        Ok(())
    }

    /// Reads the text of a file, be it the one that was named or an attached one.
    fn read(&mut self, text: &str, foreign: Option<Foreign>, depth: usize) -> Result<(), TransportError> {
        let start = text.trim_start();
        let begins = |with: &str| start.get(..with.len()).is_some_and(|it| it.eq_ignore_ascii_case(with));
        if let Some(foreign) = foreign {
            (self.visit)(Found::Foreign(foreign, text));
            return Ok(());
        } else if begins("<!doctype html") || begins("<html") {
            return self.show(text);
        } else if let Some(mail) = saved::emlx(text) {
            return self.enter(mail, depth + 1);
        }
        let mut mails = saved::mails(start).peekable();
        if mails.peek().is_none() {
            return self.enter(text, depth);
        }
        mails.try_for_each(|mail| {
            self.mails += 1;
            within(self.mails, MAX_MAILS, "mails")?;
            self.enter(mail, depth + 1)
        })
    }

    fn show(&mut self, html: &str) -> Result<(), TransportError> {
        self.spend(html.len())?;
        self.html_breaks += html.bytes().filter(|byte| b"<\n".contains(byte)).count();
        within(self.html_breaks, MAX_HTML_BREAKS, "tags and lines of HTML")?;
        (self.visit)(Found::Part(&pasted::from_html(html)));
        Ok(())
    }

    fn enter(&mut self, text: &str, depth: usize) -> Result<(), TransportError> {
        let Some((head, body)) = split_head(text) else {
            (self.visit)(if depth == 0 { Found::WholeFile(text) } else { Found::Part(text) });
            return Ok(());
        };
        let shares = self.mails.clamp(1, MAX_SHARES);
        self.header_bytes += head.len();
        within(head.len().div_ceil(1 << 10), MAX_HEADER_BYTES >> 10, "KiB of headers")?;
        within(self.header_bytes.div_ceil(1 << 10), shares * (MAX_HEADER_BYTES >> 10), "KiB of headers")?;
        within(depth + 1, MAX_DEPTH, "levels of nesting")?;
        // The default applies only once some header is named.
        let parser = MessageParser::new().ignore_header(HeaderName::ContentType).default_header_ignore();
        let Some(headers) = parser.parse_headers(head) else { return self.enter(body, depth + 1) };
        let sort = content_header(&headers, HeaderName::ContentType)?;
        let sort = sort.as_ref();
        let attribute = |name| sort.and_then(|sort| sort.attribute(name));

        if let Some(boundary) = attribute("boundary") {
            return parts(body, &format!("--{boundary}")).try_for_each(|part| {
                self.parts += 1;
                within(self.parts, shares * MAX_PARTS, "parts")?;
                self.enter(part, depth + 1)
            });
        } else if sort.is_some_and(|it| OPAQUE.iter().any(|&t| it.ctype() == t || it.subtype() == Some(t))) {
            return Ok(());
        } else if body.trim().is_empty() && head.contains("X-Apple-Content-Length") {
            (self.visit)(Found::Foreign(Foreign::DETACHED, ""));
            return Ok(());
        } else if body.len() > MAX_ATTACHED_ZIP && body.starts_with("UEsDB") {
            (self.visit)(Found::Foreign(Foreign::LARGE_ZIP, ""));
            return Ok(());
        }
        let encoding = content_header(&headers, HeaderName::ContentTransferEncoding)?;
        let bytes = match encoding.as_ref().and_then(|it| it.ctype().split([' ', ',']).next()) {
            Some("base64") => self.spend(body.len() / 4 * 3).map(|()| from_base64(body))?,
            Some("quoted-printable") => {
                self.spend(body.len()).map(|()| quoted_printable_decode(body.as_bytes()))?
            }
            _ => None,
        };
        if let Some(zip) = bytes.as_ref().filter(|bytes| saved::is_zip(bytes)) {
            return self.unzip(zip, depth + 1);
        }
        let charset = attribute("charset").and_then(|label| Encoding::for_label(label.as_bytes()));
        let charset = charset.unwrap_or(UTF_8);
        let copied = bytes.as_ref().filter(|bytes| !bytes.is_ascii() || !charset.is_ascii_compatible());
        self.spend(GROWTH * copied.map_or(0, Vec::len))?;
        let decoded = bytes.as_ref().map(|bytes| charset.decode(bytes).0);
        let body = decoded.as_deref().unwrap_or(body).trim_start_matches('\u{feff}');
        let says = |name, value| attribute(name).is_some_and(|it| it.eq_ignore_ascii_case(value));
        if sort.is_some_and(|sort| sort.subtype() == Some("html")) {
            return self.show(body);
        } else if says("format", "flowed") {
            self.spend(body.len())?;
            return self.enter(&pasted::unflow(body, says("delsp", "yes")), depth + 1);
        }
        self.read(body, Foreign::of(bytes.as_deref().unwrap_or(body.as_bytes())), depth + 1)
    }

    fn spend(&mut self, bytes: usize) -> Result<(), TransportError> {
        self.decoded_bytes += bytes;
        within(self.decoded_bytes.div_ceil(1 << 20), MAX_DECODED_BYTES >> 20, "MiB of decoded text")
    }
}

fn within(amount: usize, limit: usize, what: &'static str) -> Result<(), TransportError> {
    if amount > limit { Err(TransportError::Intricate { limit, what }) } else { Ok(()) }
}

/// Parses the header that gives a part's type or its encoding. Both may have comments, quotes and capitals.
fn content_header<'a>(
    headers: &'a Message<'a>,
    name: HeaderName<'a>,
) -> Result<Option<ContentType<'a>>, TransportError> {
    let value = headers.header_raw(name).unwrap_or_default();
    within(value.len().div_ceil(1 << 10), MAX_CONTENT_HEADER_KIB, "KiB for a part's type or encoding")?;
    Ok(MessageStream::new(value.as_bytes()).parse_content_type().into_content_type())
}

/// A mailing list may add its footer, as plain text, under a body in base64.
fn from_base64(body: &str) -> Option<Vec<u8>> {
    base64_decode(body.as_bytes()).or_else(|| {
        let is_encoded =
            |line: &&str| line.trim().bytes().all(|it| it.is_ascii_alphanumeric() || b"+/=".contains(&it));
        let length = body.split_inclusive('\n').take_while(is_encoded).map(str::len).sum();
        base64_decode(&body.as_bytes()[..length]).filter(|bytes| !bytes.is_empty())
    })
}

/// The headers and the body, if the text begins with headers that give its type or its encoding. Without
/// those, a mail is plain text like any other.
fn split_head(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    if !saved::begins_with_header(text) && !text.starts_with("From ") {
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
