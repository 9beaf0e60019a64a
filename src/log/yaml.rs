//! The log as a stream of YAML documents.
//!
//! The parser can be made to spend seconds and hundreds of megabytes on a small file, so the shape of every
//! line, and every limit, is checked before it sees any text.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::{Document, Fields, LogError};
use super::{MAX_ENTRIES, MAX_ENTRY_BYTES, MAX_ENTRY_LINES, MAX_LOG_BYTES, MAX_SEATS};

/// Each entry may have a date, and each seat may add three closing statements and fewer than 2,048 other remarks.
const MAX_DOCUMENTS: usize = 2 * MAX_ENTRIES + (3 + 2048) * MAX_SEATS;
/// Past this, reading a text takes a noticeable part of what a refusal may cost.
pub const LONG_TEXT_BYTES: usize = MAX_LOG_BYTES / 4;

/// Reads documents without checking their signatures. They need not begin at entry 1.
pub fn read(text: &str) -> Result<Vec<Document>, LogError> {
    if text.len() > MAX_LOG_BYTES {
        return Err(log_too_large());
    }
    let shaped = shape(text)?;
    if places(&shaped).last().is_some_and(|entry| entry > MAX_ENTRIES + 3 * MAX_SEATS + 1) {
        return Err(too_many_entries());
    }
    let documents = shaped.iter().zip(places(&shaped));
    let read = |(lines, entry): (&Vec<&str>, usize)| match Document::read(&scalars(lines, entry)?, entry)? {
        Document::Move(_) if entry > MAX_ENTRIES => Err(too_many_entries()),
        document => Ok(document),
    };
    // A first reading keeps nothing, so that a fault at the end of a long text is found in little memory.
    if text.len() > LONG_TEXT_BYTES {
        documents.clone().try_for_each(|document| read(document).map(drop))?;
    }
    documents.map(read).collect()
}

/// Like [`read`], and quicker for one document that is spelt exactly as fogpost writes it, as an invitation
/// nearly always is. Every command reads those of its folder.
pub fn read_short(text: &str) -> Result<Vec<Document>, LogError> {
    let first = || Document::read(&reread(text).next()??, 1).ok().filter(|document| document.yaml() == text);
    shape(text).ok().and_then(|_| first()).map_or_else(|| read(text), |document| Ok(vec![document]))
}

/// Splits the text into documents of `key: value` lines.
fn shape(text: &str) -> Result<Vec<Vec<&str>>, LogError> {
    let mut documents: Vec<Vec<&str>> = Vec::new();
    let mut begins = true;
    for (line, number) in text.lines().flat_map(|line| line.split('\r')).map(str::trim).zip(1usize..) {
        let bare = line.split(" #").next().unwrap_or(line).trim_end();
        if line.is_empty() || line.starts_with('#') || line.starts_with("%YAML ") {
            continue;
        } else if bare == "---" || bare == "..." {
            begins = true;
            continue;
        } else if std::mem::take(&mut begins) {
            documents.push(Vec::new());
        }
        let count = documents.len();
        let entry = |documents: &[Vec<&str>]| places(documents).last().unwrap_or(1);
        let Some(lines) = documents.last_mut() else { continue };
        lines.push(line);
        if count > MAX_DOCUMENTS {
            return Err(too_many_entries());
        } else if lines.len() > MAX_ENTRY_LINES {
            let entry = entry(&documents);
            return Err(LogError::Oversized(format!(
                "entry {entry} is past the limit of {MAX_ENTRY_LINES} lines"
            )));
        } else if !is_flat(line) {
            let cause = format!("line {number} is not one `key: value`");
            return Err(if count == 1 && lines.len() == 1 {
                LogError::NotALog(cause)
            } else {
                LogError::damaged(entry(&documents), format!("{cause}; it may have been wrapped or cut off"))
            });
        } else if lines.iter().map(|line| line.len()).sum::<usize>() > MAX_ENTRY_BYTES {
            return Err(entry_too_large(entry(&documents)));
        }
    }
    Ok(documents)
}

/// The number by which errors name each document. A remark goes by that of the entry that would come next.
fn places<'a>(documents: &'a [Vec<&str>]) -> impl Iterator<Item = usize> + Clone + 'a {
    let is_remark = |line: &&str| line.trim_start_matches(['"', '\'']).starts_with("remark");
    documents.iter().scan(first_number(documents), move |next, lines| {
        Some(std::mem::replace(next, *next + usize::from(!lines.iter().any(is_remark))))
    })
}

/// The number by which errors name the first document: 1, unless it is part of a log and says otherwise.
fn first_number(documents: &[Vec<&str>]) -> usize {
    let value = |key| documents.first()?.iter().find_map(|line| line.strip_prefix(key));
    let number = |key| value(key)?.parse::<u16>().ok();
    let stated = number("entry: ").or_else(|| value("remark: ").and(number("after: "))?.checked_add(1));
    stated.filter(|_| value("format: ").is_none()).map_or(1, usize::from)
}

/// Whether the line is a key and a scalar, with nothing that could open a collection, an alias or a new line.
fn is_flat(line: &str) -> bool {
    let Some((key, value)) = line.split_once(':') else { return false };
    // A quote that the key leaves open would hide the line's real colon, and whatever follows it.
    let key = key.trim_end();
    let key = ['"', '\''].iter().find_map(|&q| key.strip_prefix(q)?.strip_suffix(q)).unwrap_or(key);
    let scalar = value.starts_with([' ', '\t'])
        && !value.trim_start().starts_with(['[', '{', '&', '*', '!', '|', '>']);
    let breaks = |c| matches!(c, '\u{85}' | '\u{2028}' | '\u{2029}');
    scalar && !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_lowercase()) && !line.contains(breaks)
}

fn scalars(lines: &[&str], entry: usize) -> Result<Fields<'static>, LogError> {
    let unreadable = |_| LogError::damaged(entry, "a value's quotes or characters are not valid YAML");
    // Asking for strings keeps the parser from reading a run of digits as a number.
    let fields: BTreeMap<String, String> = serde_yaml::from_str(&lines.join("\n")).map_err(unreadable)?;
    if fields.len() != lines.len() {
        return Err(LogError::damaged(entry, "it repeats a field, or a value runs over several lines"));
    }
    Ok(Fields(fields.into_iter().map(|(key, value)| (key.into(), value.into())).collect()))
}

/// Writes documents so that adding one only ever adds lines.
pub fn write(documents: impl IntoIterator<Item = Document>) -> String {
    let documents: Vec<_> = documents.into_iter().collect();
    documents.iter().map(Document::yaml).collect::<Vec<_>>().concat()
}

/// One document in the spelling that fogpost writes. The library's emitter would spread talk over several
/// lines, which the format forbids.
pub(super) fn spell(fields: &Fields<'_>) -> String {
    let length: usize = fields.0.iter().map(|(key, value)| key.len() + value.len() + ": ''\n".len()).sum();
    let mut text = String::with_capacity(length);
    text.push_str("---\n");
    for (key, value) in &fields.0 {
        // Without an early exit this is vectorised, and most of a log is long values that pass.
        fn all(value: &str, allowed: impl Fn(u8) -> bool) -> bool {
            value.bytes().fold(true, |so_far, byte| so_far & allowed(byte))
        }
        let typed = key == "say" || key == "name";
        let plain = all(value, |b| {
            b.is_ascii_alphanumeric() | (b == b' ') | (b == b'+') | (b == b'/') | (b == b'=') | (b == b'-')
        });
        if plain && !typed && !value.starts_with([' ', '-']) && !value.ends_with(' ') {
            text.extend([key, ": ", value, "\n"]);
        } else if !typed && all(value, |b| matches!(b, b' '..=b'~')) {
            text.extend([key, ": '", &value.replace('\'', "''"), "'\n"]);
        } else {
            text.extend([key, ": \""]);
            for c in value.chars() {
                match c {
                    '"' | '\\' => text.extend(['\\', c]),
                    ' '..='~' => text.push(c),
                    // The file stays ASCII, which no mail program re-encodes and no terminal obeys.
                    '\0'..='\u{ffff}' => text += &format!("\\u{:04x}", u32::from(c)),
                    _ => text += &format!("\\U{:08x}", u32::from(c)),
                }
            }
            text.push_str("\"\n");
        }
    }
    text
}

/// The inverse of [`write`], for text that this machine wrote and kept: each document's fields, or `None` if
/// it is spelt in any other way. Every command reads a whole game so, and the parser would double its time.
pub(super) fn reread(text: &str) -> impl Iterator<Item = Option<Fields<'_>>> {
    fn field(line: &str) -> Option<(Cow<'_, str>, Cow<'_, str>)> {
        let (key, value) = line.split_once(':')?;
        let value = value.strip_prefix(' ')?;
        let value = match value.strip_prefix('\'') {
            Some(quoted) => quoted.strip_suffix('\'')?.replace("''", "'").into(),
            // Parsed alone, the value could turn out to be the key of something larger.
            None if value.starts_with('"') => scalars(&[line], 1).ok()?.0.pop()?.1,
            None => value.into(),
        };
        Some((key.into(), value))
    }
    let mut lines = text.lines().peekable();
    std::iter::from_fn(move || {
        let begun = lines.next()? == "---";
        let fields = std::iter::from_fn(|| lines.next_if(|&line| line != "---")).map(field);
        Some(fields.collect::<Option<_>>().filter(|_| begun).map(Fields))
    })
}

pub(super) fn log_too_large() -> LogError {
    LogError::Oversized(format!("the log is past the limit of {} MiB", MAX_LOG_BYTES >> 20))
}

pub(super) fn too_many_entries() -> LogError {
    LogError::Oversized(format!("the log is past the limit of {MAX_ENTRIES} entries"))
}

pub(super) fn entry_too_large(entry: usize) -> LogError {
    LogError::Oversized(format!("entry {entry} is past the limit of {} KiB", MAX_ENTRY_BYTES >> 10))
}
