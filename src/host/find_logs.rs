//! Finding the logs in a folder, by their content.

use std::fs;
use std::path::{Path, PathBuf};

use super::files::{self, beginning};
use crate::crypto::Hash;
use crate::log::{Log, MAX_ENTRY_BYTES, yaml};

/// How every log that fogpost writes begins.
const OPENING: &str = "---\nentry: 1\n";

/// Enough of a file for the invitation of most games, and for that of any, even in UTF-16.
const USUAL_START: usize = 32 << 10;
const LONGEST_START: usize = 2 * MAX_ENTRY_BYTES;

/// A file that looks like a log.
#[derive(Debug)]
pub struct Found {
    pub path: PathBuf,
    /// `None` if its first entry is damaged.
    pub game: Option<Hash>,
}

pub fn longest_first(mut found: Vec<(u64, Found)>) -> Vec<Found> {
    found.sort_by(|(a_size, a), (b_size, b)| b_size.cmp(a_size).then_with(|| a.path.cmp(&b.path)));
    found.into_iter().map(|(_, found)| found).collect()
}

/// The logs in a folder, with their sizes. The empty path is the current folder. A file is read only when it is asked for.
pub fn each_log(folder: &Path) -> impl Iterator<Item = (u64, Found)> {
    let sized = move |entry: fs::DirEntry| {
        let path = folder.join(entry.file_name());
        let size = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?.len();
        let hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        Some((size, (!hidden).then(|| log_at(&path))??))
    };
    files::listing(folder).unwrap_or_default().into_iter().filter_map(sized)
}

/// Like [`examine`], for a file that has the name or the beginning of a log. Of any other, little is read.
pub fn log_at(path: &Path) -> Option<Found> {
    let named =
        path.extension().is_some_and(|end| ["yaml", "yml"].iter().any(|y| end.eq_ignore_ascii_case(y)));
    (named || beginning(path, OPENING.len()).ok()? == OPENING).then(|| examine(path))?
}

/// An ordinary file, if it is a log, even a damaged one.
pub fn examine(path: &Path) -> Option<Found> {
    let game = game_in(path);
    let damaged = |text: String| {
        ["entry: ", "seats: "].iter().all(|key| text.lines().any(|line| line.starts_with(key)))
    };
    (game.is_some() || damaged(beginning(path, LONGEST_START).ok()?))
        .then(|| Found { path: path.to_owned(), game })
}

/// The game whose log an ordinary file is, if it is one.
pub fn game_in(path: &Path) -> Option<Hash> {
    let mut starts = [USUAL_START, LONGEST_START].into_iter().filter(|_| path.is_file());
    starts.find_map(|length| game_of(&beginning(path, length).ok()?))
}

/// The game whose invitation begins this text, if one does and is well signed. The rest is not read.
fn game_of(text: &str) -> Option<Hash> {
    let (mut length, mut begun) = (0, false);
    for line in text.split_inclusive('\n') {
        let bare = line.trim();
        if begun && bare.starts_with("---") {
            break;
        }
        begun |= !bare.is_empty() && !bare.starts_with(['#', '%', '-']);
        length += line.len();
    }
    Log::from_documents(yaml::read_short(&text[..length]).ok()?).ok().map(|log| log.id())
}
