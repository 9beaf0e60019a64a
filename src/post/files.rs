//! Reading files within a limit, and replacing them whole or not at all.

use std::borrow::Cow;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::PostError;
use crate::log::MAX_LOG_BYTES;

/// The most that is read of some sort of file.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub bytes: usize,
    /// The sort, as in "for a log".
    pub what: &'static str,
}

impl Limit {
    pub const LOG: Self = Self { bytes: MAX_LOG_BYTES, what: "a log" };
    pub const MAIL: Self = Self { bytes: 32 << 20, what: "a mail (and 16 MiB for a log)" };

    pub(super) fn check(self, path: &Path, size: u64) -> Result<(), PostError> {
        if size > self.bytes as u64 {
            return Err(PostError::Oversized { path: path.to_owned(), limit: self });
        }
        Ok(())
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.bytes >> 20 {
            0 => write!(f, "{} KiB for {}", self.bytes >> 10, self.what),
            mebibytes => write!(f, "{mebibytes} MiB for {}", self.what),
        }
    }
}

pub fn read(path: &Path, limit: Limit) -> Result<Vec<u8>, PostError> {
    let file = File::open(path).map_err(unreadable(path))?;
    let size = file.metadata().map_err(unreadable(path))?.len();
    limit.check(path, size)?;
    read_into(Vec::with_capacity(size as usize), file, path, limit)
}

/// Like [`read`], with `None` for a file that is not there.
pub fn read_if_present(path: &Path, limit: Limit) -> Result<Option<Vec<u8>>, PostError> {
    match read(path, limit) {
        Err(PostError::Read { source, .. }) if source.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// Like [`read`], with `-` for standard input.
pub fn read_or_stdin(path: &Path, limit: Limit) -> Result<Vec<u8>, PostError> {
    if path == Path::new("-") {
        return read_into(Vec::new(), io::stdin(), Path::new("the input"), limit);
    }
    read(path, limit)
}

fn read_into(mut bytes: Vec<u8>, from: impl Read, path: &Path, limit: Limit) -> Result<Vec<u8>, PostError> {
    from.take(limit.bytes as u64 + 1).read_to_end(&mut bytes).map_err(unreadable(path))?;
    limit.check(path, bytes.len() as u64)?;
    Ok(bytes)
}

/// UTF-8, or whatever a byte order mark says.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Whether two paths lead to one existing file.
pub fn same(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// The folder that holds a file, even if the path names none.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A path, or another word of a command, as it would be typed.
pub fn quoted(word: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || "-_./:=".contains(c) || c == std::path::MAIN_SEPARATOR;
    match word.chars().all(plain) {
        true => word.to_owned(),
        // cmd.exe knows no single quotes, and no Windows path holds a double one.
        false if cfg!(windows) => format!("\"{word}\""),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

/// Who may read a new file. On Windows its folder decides.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Usual,
    OwnerOnly,
}

/// Replaces a file, so that a crash leaves either the old one or the new.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), PostError> {
    Draft::begin(path, Access::Usual)?.fill(bytes)?.commit()
}

/// A file's next contents, written beside it. Several can be filled before any is committed, so that a full
/// disk changes none.
pub struct Draft {
    path: PathBuf,
    target: Target,
}

enum Target {
    Beside(NamedTempFile),
    /// A device or a pipe, which must be written to and not replaced.
    Stream(File),
}

impl Draft {
    pub fn begin(path: &Path, access: Access) -> Result<Self, PostError> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            let stream = File::options().write(true).open(path).map_err(unwritable(path))?;
            return Ok(Self { path: path.to_owned(), target: Target::Stream(stream) });
        }
        // A link is written through, and stays a link.
        let path = if path.is_symlink() { path.canonicalize().ok() } else { None }.unwrap_or(path.to_owned());
        let create = |temporary: &Path| {
            let mut options = File::options();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(
                &mut options,
                if access == Access::OwnerOnly { 0o600 } else { 0o666 },
            );
            let file = options.write(true).create_new(true).open(temporary)?;
            if let Some(existing) = existing.as_ref().filter(|_| cfg!(unix) && access == Access::Usual) {
                file.set_permissions(existing.permissions())?;
            }
            Ok(file)
        };
        let beside = tempfile::Builder::new().prefix(".fogpost-").make_in(folder_of(&path), create);
        Ok(Self { target: Target::Beside(beside.map_err(unwritable(&path))?), path })
    }

    pub fn fill(mut self, bytes: &[u8]) -> Result<Self, PostError> {
        match &mut self.target {
            Target::Beside(file) => file.as_file().write_all(bytes).and_then(|()| file.as_file().sync_all()),
            Target::Stream(stream) => stream.write_all(bytes),
        }
        .map_err(unwritable(&self.path))?;
        Ok(self)
    }

    pub fn commit(self) -> Result<(), PostError> {
        let Target::Beside(file) = self.target else { return Ok(()) };
        // On Windows this rename, unlike tempfile's, replaces a file that another command is reading.
        let mut beside = file.into_temp_path();
        fs::rename(&beside, &self.path).map_err(unwritable(&self.path))?;
        beside.disable_cleanup(true);
        // This makes the rename outlast a power cut. Windows and some file systems cannot do it.
        let _ = File::open(folder_of(&self.path)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

pub(super) fn unreadable(path: &Path) -> impl Fn(io::Error) -> PostError {
    |source| PostError::Read { path: path.to_owned(), source }
}

pub fn unwritable(path: &Path) -> impl Fn(io::Error) -> PostError {
    |source| PostError::Write { path: path.to_owned(), source }
}
