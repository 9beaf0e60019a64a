//! One game's values in a store, while it is locked.

use std::path::Path;
use std::sync::Arc;

use sha2::{Digest, Sha256};

use crate::app::{
    App, Error, ErrorKind, FileRole, GameId, Key, Located, Lock, Remedy, Result, Store, Wanted, Workspace,
};
use crate::log::Log;
use crate::transport::{self, GameMeta, stored};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Record,
    Meta,
    File,
}

pub(crate) struct StoredGame {
    pub store: Arc<dyn Store>,
    pub game: GameId,
    file: Option<(Located, Arc<dyn Workspace>)>,
    /// Whether the file has been seen to be there. If not, it is made only if nothing else has taken its name.
    file_exists: bool,
    /// The file as it was last read or written.
    pub file_stamp: String,
    _lock: Lock,
}

impl StoredGame {
    /// Waits until nobody else is working on the game, and keeps them out until this is dropped.
    pub fn open(app: &App, wanted: Wanted<'_>) -> Result<Self> {
        let (game, file) = match (&app.workspace, wanted) {
            (Some(workspace), _) => workspace.locate(wanted)?,
            (None, Wanted::Game(game) | Wanted::AsLeft(game) | Wanted::Recorded(game)) => (game, None),
            (None, Wanted::Arriving(game, _) | Wanted::New(game, _)) => (game, None),
            (None, Wanted::Current) => match app.store.games()?[..] {
                [only] => (only, None),
                _ => {
                    return Err(Error::new(ErrorKind::Usage, "this does not say what game it is of")
                        .hint("Ask for the whole log.")
                        .remedy(Remedy::AskForWholeLog));
                }
            },
        };
        let (store, file) = (app.store.clone(), file.zip(app.workspace.clone()));
        let _lock = store.lock(&Key::Record(game))?;
        Ok(Self { store, game, file, file_exists: false, file_stamp: String::new(), _lock })
    }

    fn key(&self, part: Part) -> Option<Key> {
        let (game, is_new) = (self.game, !self.file_exists);
        match part {
            Part::Record => Some(Key::Record(game)),
            Part::Meta => Some(Key::Meta(game)),
            Part::File => self.file().map(|path| Key::File { game, path: path.to_owned(), is_new }),
        }
    }

    /// What to call a part in a message.
    pub fn name(&self, part: Part) -> String {
        self.store.name(self.key(part).as_ref())
    }

    pub fn read(&mut self, part: Part) -> Result<Option<Vec<u8>>> {
        let Some(key) = self.key(part) else { return Ok(None) };
        if part == Part::File {
            self.stamp_file();
        }
        self.store.read(&key).inspect(|bytes| self.file_exists |= part == Part::File && bytes.is_some())
    }

    pub fn meta(&mut self) -> Result<GameMeta> {
        let Some(bytes) = self.read(Part::Meta)? else { return Ok(GameMeta::default()) };
        Ok(stored::read(&transport::text(&bytes), &self.name(Part::Meta), "your private facts about a game")?)
    }

    pub fn write(&mut self, parts: &[(Part, &str)]) -> Result<()> {
        let values: Vec<_> =
            parts.iter().filter_map(|&(part, text)| Some((self.key(part)?, text.as_bytes()))).collect();
        self.store.write(&values)?;
        if parts.iter().any(|&(part, _)| part == Part::File) {
            self.file_exists = true;
            self.stamp_file();
        }
        Ok(())
    }

    fn stamp_file(&mut self) {
        self.file_stamp =
            self.file.as_ref().map(|(file, workspace)| workspace.stamp(&file.path)).unwrap_or_default();
    }

    /// Keeps something that is about to be replaced or passed over, and says where.
    pub fn archive(&self, bytes: &[u8]) -> Result<String> {
        let key = Key::Archived(self.game, hex::encode(&Sha256::digest(bytes)[..4]));
        self.store.write(&[(key.clone(), bytes)]).map(|()| self.store.name(Some(&key)))
    }

    /// The branches that have been set aside.
    pub fn archived(&self) -> Result<Vec<Log>> {
        let all: Result<Vec<_>> =
            self.store.archived(self.game)?.iter().map(|key| self.store.read(key)).collect();
        Ok(all?.iter().flatten().flat_map(|bytes| Log::parse(&transport::text(bytes))).collect())
    }

    pub fn file(&self) -> Option<&Path> {
        self.located().map(|file| file.path.as_path())
    }

    pub fn located(&self) -> Option<&Located> {
        self.file.as_ref().map(|(file, _)| file)
    }

    /// What the file that was opened is to the one that is remembered as the game's `own`.
    pub fn file_role(&self, own: Option<&Path>) -> FileRole {
        let both = self.file.as_ref().zip(own);
        both.map_or(FileRole::Successor, |((file, workspace), own)| {
            workspace.role(self.game, &file.path, own)
        })
    }
}
