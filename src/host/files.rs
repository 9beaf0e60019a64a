//! Reading files within a limit, and replacing them whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::{NamedTempFile, PersistError};

use super::held::{self, patiently};
use super::leftovers;
use crate::app::{Delivery, Error, ErrorKind, Limit, Result, is_system_file};
use crate::transport;

pub fn read(path: &Path, limit: Limit) -> Result<Vec<u8>> {
    read_open(open(path).map_err(unreadable(path))?, path, limit)
}

/// Like [`read`], with `None` for a file that is not there.
pub fn read_if_present(path: &Path, limit: Limit) -> Result<Option<Vec<u8>>> {
    match open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        file => read_open(file.map_err(unreadable(path))?, path, limit).map(Some),
    }
}

pub fn read_text(path: &Path, limit: Limit) -> Result<String> {
    Ok(transport::text(&read(path, limit)?).into_owned())
}

/// All the turns that a file holds, with `-` for standard input.
pub fn unpack(path: &Path) -> Result<Delivery> {
    let (name, bytes) = read_mail(path)?;
    Delivery::unpack(&bytes).map_err(|error| Error::from(error).within(name.display()))
}

/// What to call a file or, for `-`, standard input, and its bytes.
pub fn read_mail(path: &Path) -> Result<(&Path, Vec<u8>)> {
    let (name, bytes) = match path == Path::new("-") {
        true => {
            (Path::new("the input"), read_into(Vec::new(), io::stdin(), Path::new("the input"), Limit::MAIL))
        }
        false => (path, read(path, Limit::MAIL)),
    };
    Ok((name, bytes?))
}

fn open(path: &Path) -> io::Result<File> {
    patiently(held::is_held, || File::open(path))
}

fn read_open(file: File, path: &Path, limit: Limit) -> Result<Vec<u8>> {
    let size = file.metadata().map_err(unreadable(path))?.len();
    limit.check(path.display(), size)?;
    read_into(Vec::with_capacity(size as usize), file, path, limit)
}

fn read_into(mut bytes: Vec<u8>, from: impl Read, path: &Path, limit: Limit) -> Result<Vec<u8>> {
    let mut from = from.take(limit.bytes as u64 + 1);
    // On Windows a draft cannot be read until its writer has let go of it, a moment after it is renamed.
    patiently(held::is_held, || from.read_to_end(&mut bytes)).map_err(unreadable(path))?;
    limit.check(path.display(), bytes.len() as u64)?;
    Ok(bytes)
}

/// The first `length` bytes of a file, as text.
pub(super) fn beginning(path: &Path, length: usize) -> io::Result<String> {
    let mut bytes = Vec::with_capacity(length);
    File::open(path)?.take(length as u64).read_to_end(&mut bytes)?;
    Ok(transport::text(&bytes).into_owned())
}

/// What a folder holds; nothing, if it is not there.
pub(super) fn listing(folder: &Path) -> Result<Vec<fs::DirEntry>> {
    match fs::read_dir(Path::new(".").join(folder)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        entries => entries.and_then(Iterator::collect).map_err(unreadable(folder)),
    }
}

/// Enough about a file to tell that it has changed. A missing one has the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stamp(Option<(u64, SystemTime)>);

impl Stamp {
    pub fn of(file: &fs::Metadata) -> Self {
        Self(file.modified().ok().map(|time| (file.len(), time)))
    }
}

impl std::fmt::Display for Stamp {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Some((size, time)) = self.0 else { return Ok(()) };
        write!(f, "{size}@{}", time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_nanos())
    }
}

pub(super) fn make_private_folder(path: &Path) -> Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path).map_err(unwritable(path))
}

pub(super) fn stamp(path: &Path) -> Stamp {
    fs::metadata(path).map(|it| Stamp::of(&it)).unwrap_or_default()
}

/// A route is remembered as text, so its path must be text.
pub(super) fn require_unicode(path: &Path) -> Result<()> {
    path.to_str().map(drop).ok_or_else(|| {
        Error::new(ErrorKind::Usage, format!("the name {} is in an old encoding, not UTF-8", path.display()))
            .hint("Rename the folder that has the odd letter in its name, and try again.")
    })
}

/// The files in a folder, the oldest first, but for those that are hidden or too large to be a turn.
pub fn possible_turns(folder: &Path) -> Result<Vec<PathBuf>> {
    let dated = |entry: fs::DirEntry| {
        let shown = !is_system_file(&entry.file_name().to_string_lossy());
        let metadata = fs::metadata(entry.path()).ok().filter(|it| it.is_file() && shown)?;
        Limit::MAIL.check("", metadata.len()).ok()?;
        Some((metadata.modified().ok(), folder.join(entry.file_name())))
    };
    let mut files: Vec<_> = listing(folder)?.into_iter().filter_map(dated).collect();
    files.sort_unstable();
    Ok(files.into_iter().map(|(_, path)| path).collect())
}

/// The files of a folder that are not hidden, in order of their names.
pub fn in_folder(folder: &Path) -> Result<Vec<PathBuf>> {
    let names = listing(folder)?.into_iter().map(|entry| entry.file_name());
    let shown = names.filter(|name| !is_system_file(&name.to_string_lossy()));
    let mut paths: Vec<_> = shown.map(|name| folder.join(name)).filter(|path| path.is_file()).collect();
    paths.sort();
    Ok(paths)
}

/// Whether two paths lead to one existing file.
pub fn same(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// Where a path leads, even if its file is not there yet.
pub(super) fn real(path: &Path) -> Option<PathBuf> {
    let beside = || Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(beside)
}

/// The root of the git work tree that holds a file, if any does.
pub(super) fn work_tree_of(path: &Path) -> Option<PathBuf> {
    real(path)?.ancestors().skip(1).find(|folder| folder.join(".git").exists()).map(Path::to_owned)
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
pub(super) enum Access {
    Usual,
    OwnerOnly,
}

/// A file's next contents, written beside it. Several can be filled before any is committed, so that a full
/// disk changes none. A path that the player named gets one only through [`outputs`](super::outputs).
pub(super) struct PendingFile {
    path: PathBuf,
    target: Target,
}

enum Target {
    Beside(NamedTempFile),
    /// A device or a pipe, which must be written to and not replaced.
    Stream(File),
}

impl PendingFile {
    /// For a path that the player named. A link is written through, and so is a device or a pipe.
    pub fn through(path: &Path, access: Access) -> Result<Self> {
        if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
            let stream = File::options().write(true).open(path).map_err(unwritable(path))?;
            return Ok(Self { path: path.to_owned(), target: Target::Stream(stream) });
        }
        let target = if path.is_symlink() { path.canonicalize().ok() } else { None };
        Self::begin(target.as_deref().unwrap_or(path), access)
    }

    /// Whatever has the name is replaced. Somebody else may have put a link there, which must lead nowhere.
    pub fn begin(path: &Path, access: Access) -> Result<Self> {
        let (path, existing) = (path.to_owned(), path.symlink_metadata().ok().filter(fs::Metadata::is_file));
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
            leftovers::claim(&file);
            Ok(file)
        };
        let mut builder = tempfile::Builder::new();
        let beside =
            builder.prefix(leftovers::PREFIX).suffix(leftovers::SUFFIX).make_in(folder_of(&path), create);
        Ok(Self { target: Target::Beside(beside.map_err(unwritable(&path))?), path })
    }

    pub fn fill(mut self, bytes: &[u8]) -> Result<Self> {
        match &mut self.target {
            Target::Beside(file) => file.as_file().write_all(bytes).and_then(|()| file.as_file().sync_all()),
            Target::Stream(stream) => stream.write_all(bytes),
        }
        .map_err(unwritable(&self.path))?;
        Ok(self)
    }

    /// Replaces the file, so that a crash leaves either the old one or the new.
    pub fn commit(self) -> Result<()> {
        let path = matches!(self.target, Target::Beside(_)).then(|| self.path.clone());
        self.commit_copy().map(|()| path.as_deref().into_iter().for_each(settle))
    }

    /// Like [`Self::commit`], for a file that can be made again: a power cut soon after may bring the old one back.
    pub fn commit_copy(self) -> Result<()> {
        let Target::Beside(file) = self.target else { return Ok(()) };
        let (claimed, mut beside) = file.into_parts();
        // On Windows this rename, unlike tempfile's, replaces a file that another command is reading.
        patiently(held::may_be_held, || fs::rename(&beside, &self.path)).map_err(unwritable(&self.path))?;
        beside.disable_cleanup(true);
        drop(claimed);
        Ok(())
    }

    /// Like [`Self::commit`], for a file that must not exist, even if another command makes it at this moment.
    pub fn commit_new(self) -> Result<()> {
        let Target::Beside(file) = self.target else { return Ok(()) };
        let mut draft = Some(file);
        let persist = || match draft.take().map(|file| file.persist_noclobber(&self.path)) {
            Some(Err(PersistError { error, file })) => {
                draft = Some(file);
                Err(error)
            }
            _ => Ok(()),
        };
        patiently(held::may_be_held, persist).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => taken(&self.path),
            _ => unwritable(&self.path)(error),
        })?;
        settle(&self.path);
        Ok(())
    }
}

/// Makes a rename outlast a power cut. Windows and some file systems cannot do it.
fn settle(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

pub(super) fn taken(path: &Path) -> Error {
    Error::new(ErrorKind::Other, format!("{} already exists", path.display()))
        .hint("Give the new game another name.")
}

pub(super) fn unreadable(path: &Path) -> impl Fn(io::Error) -> Error {
    move |source| {
        let cure = match source.kind() {
            _ if held::is_held(&source) => "Another program has it open. Close it there, and try again.",
            io::ErrorKind::NotFound => "See that the name is right.",
            io::ErrorKind::PermissionDenied => {
                "Give yourself leave to read it and its folder, and try again."
            }
            _ => "If a file stands where a folder should, or a folder where a file should, move it away.",
        };
        Error::new(ErrorKind::Damaged, format!("cannot read {}: {source}", path.display())).hint(cure)
    }
}

pub fn unwritable(path: &Path) -> impl Fn(io::Error) -> Error {
    move |source| {
        let cure = match source.kind() {
            _ if held::may_be_held(&source) => {
                "Close any program that has the file open, or pause your sync program. If none has it, see that \
                 neither the file nor its folder is read-only"
            }
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                "Give yourself leave to write in its folder"
            }
            io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists | io::ErrorKind::IsADirectory => {
                "Move away the file or folder that stands in its way"
            }
            _ => "See that the folder is there and has room",
        };
        let cause = format!("cannot write {}: {source}", path.display());
        Error::new(ErrorKind::Other, cause).hint(format!("Nothing is lost. {cure}, and try again."))
    }
}
