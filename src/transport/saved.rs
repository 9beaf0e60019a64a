//! The files that mail is saved in: an mbox, Apple Mail's .emlx and a zip, and the formats that are not read.

use std::io::Read;

use rawzip::{CompressionMethod, ZipArchive};

use super::TransportError;
use crate::log::MAX_LOG_BYTES;

/// The limits hold for all the zips of one file together.
const MAX_ZIPPED_FILES: usize = 256;
const MAX_UNZIPPED_BYTES: usize = MAX_LOG_BYTES;

const UNPACK: &str = "Unpack it yourself, and name the file that holds the turn.";
const AS_TEXT: &str = "Save it as plain text, or paste the turn into a plain text file.";
const ATTACHMENT: &str = "Open it in your mail program, save the attachment, and name that file.";

/// A format in which a turn may be hidden from us.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foreign {
    pub what: &'static str,
    pub cure: &'static str,
}

impl Foreign {
    /// Apple Mail keeps the attachments of a `.partial.emlx` in a folder of their own.
    pub(super) const DETACHED: Self = Self { what: "a mail saved without its attachments", cure: ATTACHMENT };
    pub(super) const LARGE_ZIP: Self = Self { what: "an attached zip of over 8 MiB", cure: UNPACK };

    pub(super) fn of(bytes: &[u8]) -> Option<Self> {
        let (what, cure) = match bytes {
            [b'{', b'\\', b'r', b't', b'f', ..] => ("rich text (RTF)", AS_TEXT),
            [b'%', b'P', b'D', b'F', ..] => ("a PDF", ATTACHMENT),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => ("an Outlook .msg or an Office document", ATTACHMENT),
            [0x78, 0x9f, 0x3e, 0x22, ..] => ("Outlook's winmail.dat", "Ask for a plain text mail."),
            [0x1f, 0x8b, ..] | [b'7', b'z', 0xbc, ..] | [b'R', b'a', b'r', b'!', 0x1a, ..] => {
                ("an archive other than a zip", UNPACK)
            }
            _ => return None,
        };
        Some(Self { what, cure })
    }
}

/// The mails of an mbox, each without its `From` line; none if the text is no mbox.
pub(super) fn mails(text: &str) -> impl Iterator<Item = &str> {
    // Not every program escapes a line of prose that begins so, but prose has no header under it.
    // mail-parser's splitter would cut the mail at such a line, and lose the attachment below it.
    let head = move |at: usize| {
        let (line, rest) = text[at..].split_once('\n')?;
        (line.contains(':') && begins_with_header(rest)).then_some((at, at + line.len() + 1))
    };
    let first = text.starts_with("From ").then(|| head(0)).flatten();
    let later = text.match_indices("\nFrom ").filter_map(move |(at, _)| head(at + 1));
    let mut heads = first.map(|first| std::iter::once(first).chain(later)).into_iter().flatten().peekable();
    std::iter::from_fn(move || {
        let (_, start) = heads.next()?;
        Some(&text[start..heads.peek().map_or(text.len(), |&(end, _)| end)])
    })
}

/// The mail in an .emlx, which has its length above it and a property list below. The length counts bytes
/// that decoding may have changed, and so is not used.
pub(super) fn emlx(text: &str) -> Option<&str> {
    let (length, rest) = text.split_once('\n')?;
    let end = rest.trim_end().ends_with("</plist>").then(|| rest.rfind("<?xml")).flatten();
    (length.trim().parse::<u64>().is_ok() && begins_with_header(rest))
        .then(|| &rest[..end.unwrap_or(rest.len())])
}

pub(super) fn begins_with_header(text: &str) -> bool {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "-_.".contains(c));
    rest.len() < text.len() && rest.starts_with(':')
}

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Unpacks zips in memory, and counts what they have cost.
#[derive(Default)]
pub(super) struct Unzipper {
    files: usize,
    bytes: usize,
}

impl Unzipper {
    /// The contents of each file, or why it cannot be had. Names are never used.
    pub fn open(&mut self, zip: &[u8]) -> Vec<Result<Vec<u8>, TransportError>> {
        let mut files = Vec::new();
        if let Err(foreign) = self.list(zip, &mut files) {
            files.push(Err(foreign));
        }
        files.into_iter().map(|file| file.map_err(TransportError::Foreign)).collect()
    }

    fn list(&mut self, zip: &[u8], files: &mut Vec<Result<Vec<u8>, Foreign>>) -> Result<(), Foreign> {
        let refusal = |what| Foreign { what, cure: UNPACK };
        let damaged = Foreign { what: "a zip that is damaged or cut off", cure: "Ask for it again." };
        let archive = ZipArchive::from_slice(zip).map_err(|_| damaged)?;
        let mut entries = archive.entries();
        while let Some(entry) = entries.next_entry().map_err(|_| damaged)? {
            self.files += 1;
            if self.files > MAX_ZIPPED_FILES {
                return Err(refusal("a zip past the limit of 256 files"));
            } else if [&b"[Content_Types].xml"[..], b"META-INF/manifest.xml"]
                .contains(&entry.file_path().as_ref())
            {
                files.clear();
                return Err(Foreign { what: "a word processor's document", cure: AS_TEXT });
            }
            let size = entry.uncompressed_size_hint();
            if size > (MAX_UNZIPPED_BYTES - self.bytes) as u64 {
                files.push(Err(refusal("a zip past the limit of 16 MiB unpacked")));
                continue;
            }
            self.bytes += size as usize;
            let stored = archive.get_entry(entry.wayfinder()).map_err(|_| damaged)?;
            let reader: Box<dyn Read> = match entry.compression_method() {
                _ if entry.flags().is_encrypted() => return Err(refusal("a zip with a password")),
                CompressionMethod::STORE => Box::new(stored.data()),
                // Empty blocks unpack to nothing, so the input is bounded too: files may share their data.
                CompressionMethod::DEFLATE => {
                    Box::new(flate2::bufread::DeflateDecoder::new(stored.data().take(2 * size + 1024)))
                }
                _ => return Err(refusal("a zip with unusual compression")),
            };
            // The stated size is the sender's word: one byte more is enough to show that it is false.
            let mut bytes = Vec::with_capacity(size as usize + 1);
            let read = stored.verifying_reader(reader.take(size + 1)).read_to_end(&mut bytes);
            files.push(read.map(|_| bytes).map_err(|_| damaged));
        }
        Ok(())
    }
}

/// Whether a file of this name is one that Windows, macOS or an office program leaves in a folder.
pub fn is_system_file(name: &str) -> bool {
    let name = name.rsplit('/').next().unwrap_or(name).to_lowercase();
    name.starts_with('.')
        || name.starts_with("~$")
        || name.ends_with("zone.identifier")
        || ["desktop.ini", "thumbs.db", "ehthumbs.db", "ehthumbs_vista.db", "icon\r"].contains(&name.as_str())
}
