//! Clearing away the half-written files of commands that were killed. One may hold the key.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use super::files;
use crate::app::Limit;
use crate::transport::backup::Backup;

/// Sync programs leave such a file alone: Dropbox for how it begins, and OneDrive and iCloud for how it ends.
pub const PREFIX: &str = ".~fogpost-";
pub const SUFFIX: &str = ".tmp";
/// The drafts of 0.2.0 had both of these, and those of 0.1.0 only the first.
const OLD_PREFIX: &str = ".fogpost-";
const OLD_SUFFIX: &str = ".part";
/// A draft is claimed before its first byte is written, so only an empty one can be alive and unclaimed.
const UNCLAIMED: Duration = Duration::from_secs(60);

/// Marks a draft as alive until it is closed, or its process dies. Where the file system has no locks, no draft
/// is ever taken for dead.
pub fn claim(draft: &File) {
    let _ = draft.lock();
}

/// It is done in passing, so a failure is no error.
pub fn sweep(folder: &Path) {
    for entry in files::listing(folder).unwrap_or_default() {
        let name = entry.file_name();
        let is_left: fn(&Path) -> bool = match name.to_str().unwrap_or_default() {
            name if name.starts_with(PREFIX) && name.ends_with(SUFFIX) => is_dead,
            name if name.starts_with(OLD_PREFIX) && name.ends_with(OLD_SUFFIX) => is_dead,
            name if name.starts_with(OLD_PREFIX) => is_stump_of_backup,
            _ => continue,
        };
        let path = entry.path();
        if entry.file_type().is_ok_and(|sort| sort.is_file()) && is_left(&path) {
            let _ = fs::remove_file(path);
        }
    }
}

fn is_dead(draft: &Path) -> bool {
    let Ok((file, facts)) = File::open(draft).and_then(|file| file.metadata().map(|facts| (file, facts)))
    else {
        return false;
    };
    let old = facts.modified().is_ok_and(|time| time.elapsed().is_ok_and(|age| age > UNCLAIMED));
    (facts.len() > 0 || old) && file.try_lock().is_ok()
}

/// The drafts of 0.1.0 have names that a player might also choose, so one goes only if it holds a key and can
/// restore nothing.
fn is_stump_of_backup(path: &Path) -> bool {
    files::beginning(path, 32).is_ok_and(|text| text.starts_with(r#"{"format":1,"fingerprint":"#))
        && files::read(path, Limit::STORED)
            .is_ok_and(|bytes| !bytes.ends_with(b"\n") && Backup::read(&bytes, "").is_err())
}
