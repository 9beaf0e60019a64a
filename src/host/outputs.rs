//! The one guard on every path that a player names for fogpost to write. Nothing is replaced that cannot be
//! made again: a key, a backup, a file of the home, or another game.

use std::path::{Path, PathBuf};

use super::files::{self, Access, PendingFile};
use super::{Home, find_logs, held, leftovers, privacy};
use crate::app::{App, Error, ErrorKind, GameId, Limit, NewBackup, Outlet, Result, Turn};
use crate::transport::stored;

/// What is to be written, which decides what it may replace.
#[derive(Clone, Copy)]
pub enum Content {
    /// A picture, a page or a ruleset.
    Other,
    /// A picture or a page that shows the player's hidden pieces.
    Private,
    /// A turn of this game. It replaces an earlier turn of the same game, or of one that the home has whole.
    Turn(GameId),
    /// A game, into its own file.
    Log,
}

/// Writes a file that the player named.
pub fn write(home: &Home, path: &Path, content: Content, bytes: &[u8]) -> Result<()> {
    begin(home, path, content)?.fill(bytes)?.commit()
}

pub(super) fn begin(home: &Home, path: &Path, content: Content) -> Result<PendingFile> {
    guard(home, path, content)?;
    leftovers::sweep(files::folder_of(path));
    PendingFile::through(path, Access::Usual)
}

/// Like [`begin`], for a name that the player did not choose. A link of that name is replaced, and not followed.
pub(super) fn begin_unnamed(home: &Home, path: &Path, content: Content) -> Result<PendingFile> {
    if path.is_symlink() { PendingFile::begin(path, Access::Usual) } else { begin(home, path, content) }
}

fn guard(home: &Home, path: &Path, content: Content) -> Result<()> {
    require_outside(home, path)?;
    if matches!(content, Content::Private) {
        privacy::require_unshared(home, path, "your hidden pieces")?;
    }
    if !path.is_file() {
        return Ok(());
    }
    let beginning = held::patiently(held::is_held, || files::beginning(path, 1024));
    if stored::holds_a_key(&beginning.map_err(files::unreadable(path))?) {
        return Err(refusal(path, "holds a key, a backup, a hand-over or the record of a game"));
    } else if matches!(content, Content::Log) {
        // The session has read it, and has archived it if it was damaged.
        return Ok(());
    }
    match (content, find_logs::examine(path)) {
        (_, None) => Ok(()),
        (Content::Turn(game), Some(held)) if held.game == Some(game) => Ok(()),
        (Content::Turn(_), Some(find_logs::Found { game: Some(other), .. })) => {
            if home.file_of(other).is_some_and(|file| files::same(&file, path)) {
                return Err(refusal(path, "is another game's own file"));
            }
            let whole = home.has_all_of(other, &files::read(path, Limit::LOG)?);
            whole.then_some(()).ok_or_else(|| refusal(path, "is another game's log"))
        }
        (_, Some(_)) => Err(refusal(path, "is a game's log")),
    }
}

fn require_outside(home: &Home, path: &Path) -> Result<()> {
    if home.owns(path) { Err(refusal(path, "belongs to your home")) } else { Ok(()) }
}

fn refusal(path: &Path, why: &str) -> Error {
    Error::new(ErrorKind::Usage, format!("{} {why}", path.display()))
        .hint("Nothing was written. Give another name.")
}

/// Writes a backup, which replaces only an earlier one of the same key, and keeps all that is in that.
pub fn back_up(home: &Home, client: &App, path: &Path) -> Result<NewBackup> {
    require_outside(home, path)?;
    privacy::require_private(home, path, "your key")
        .map_err(|error| error.hint("With no file name, `fogpost backup` chooses a private place."))?;
    let _lock = home.has_key().then(|| home.lock_named("backup")).transpose()?;
    let filled = path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
    let earlier = filled.then(|| files::read(path, Limit::STORED)).transpose()?;
    let saving =
        client.back_up(earlier.as_deref().map(|bytes| (path.to_str().unwrap_or("that file"), bytes)))?;
    home.while_drafting_in(files::folder_of(path), || {
        PendingFile::through(path, Access::OwnerOnly)?.fill(saving.text.as_bytes())?.commit()
    })?;
    Ok(saving)
}

/// Begins a hand-over file, which gets the same care as a backup, and replaces nothing. The result finishes it.
pub fn begin_hand_over(home: &Home, path: &Path) -> Result<impl FnOnce(&str) -> Result<()>> {
    require_outside(home, path)?;
    privacy::require_private(home, path, "your seat and your hidden pieces")?;
    if path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0) {
        return Err(refusal(path, "exists already"));
    }
    let draft = PendingFile::through(path, Access::OwnerOnly)?;
    Ok(|text: &str| draft.fill(text.as_bytes())?.commit())
}

/// Sends a turn into a file.
pub struct ToFile<'a> {
    home: &'a Home,
    /// Once it is prepared, this is the turn's usual name if none was given.
    pub path: Option<PathBuf>,
    draft: Option<PendingFile>,
}

impl<'a> ToFile<'a> {
    pub fn new(home: &'a Home, path: Option<PathBuf>) -> Self {
        Self { home, path, draft: None }
    }
}

impl Outlet for ToFile<'_> {
    fn prepare(&mut self, turn: &Turn, own_file: Option<&Path>) -> Result<()> {
        let begin = if self.path.is_some() { begin } else { begin_unnamed };
        let path = self.path.get_or_insert_with(|| PathBuf::from(&turn.name));
        if !turn.is_log && own_file.is_some_and(|own| files::same(own, path)) {
            return Err(refusal(path, "is the game's own file"));
        }
        self.draft = Some(begin(self.home, path, Content::Turn(turn.game))?);
        Ok(())
    }

    fn carry(&mut self, turn: &Turn) -> Result<()> {
        self.draft.take().map_or(Ok(()), |draft| draft.fill(turn.text.as_bytes())?.commit())
    }
}
