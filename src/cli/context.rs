//! Who is playing and where: the home, and how a command finds the file of its game.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::error::{Error, Kind, Result};
use crate::crypto::Hash;
use crate::game::words;
use crate::log::Log;
use crate::post::Home;
use crate::post::files::{self, Limit};
use crate::post::folder::{self, Found};

/// How many characters of a game's id are shown, and so may be typed.
const SHORT_ID: usize = 8;

#[derive(Clone, Debug)]
pub struct Context {
    pub home: Home,
    /// The game's file, if it was named. Otherwise it is sought in the current folder.
    pub file: Option<PathBuf>,
    /// The seat, as it was typed.
    pub side: Option<String>,
}

impl Context {
    pub fn from_environment(file: Option<PathBuf>, side: Option<String>) -> Result<Self> {
        let named = std::env::var_os("FOGPOST_HOME").filter(|folder| !folder.is_empty()).map(Home::at);
        let home = named.or_else(Home::usual).ok_or_else(|| {
            Error::new(Kind::Other, "this account has no home folder").hint("Name one in FOGPOST_HOME.")
        })?;
        let unnamed = Self { home, file: None, side };
        let id = file
            .as_deref()
            .filter(|file| !file.exists())
            .and_then(|file| unnamed.game_with_id(file.as_os_str()));
        let place = id.map(|id| unnamed.place_for(id, Path::new(""), &format!("{id:.SHORT_ID$}.yaml")));
        Ok(Self { file: place.or(file), ..unnamed })
    }

    /// The player's game whose id begins so.
    fn game_with_id(&self, typed: &OsStr) -> Option<Hash> {
        let typed = typed.to_str().filter(|typed| typed.len() >= SHORT_ID)?.to_lowercase();
        self.home.games().into_iter().find(|game| game.to_string().starts_with(&typed))
    }

    pub fn with_file(&self, file: impl Into<PathBuf>) -> Self {
        Self { file: Some(file.into()), ..self.clone() }
    }

    /// The file that was named, or else that of the only game in the current folder. It may be missing, if
    /// the home remembers it.
    pub fn locate(&self) -> Result<PathBuf> {
        self.file.clone().map_or_else(|| self.choose(&folder::logs(Path::new(""))), Ok)
    }

    fn choose(&self, found: &[Found]) -> Result<PathBuf> {
        let mut games: Vec<_> = found.iter().filter_map(|file| file.game).collect();
        games.sort_unstable();
        games.dedup();
        // A turn that was sent or received lies beside the game's own file, and looks just like it.
        let kept_here = |game| {
            let file =
                self.home.file_of(game).filter(|file| files::same(files::folder_of(file), Path::new(".")));
            Some(PathBuf::from(file?.file_name()?))
        };
        let file_of = |game| {
            let copy = found.iter().find(|file| file.game == Some(game)).map(|file| file.path.clone());
            kept_here(game).filter(|file| file.exists()).or(copy)
        };
        let only = match games[..] {
            [] if found.is_empty() => self.home.games().into_iter().find_map(kept_here),
            [] => Some(found[0].path.clone()),
            [_] if found.len() == 1 => Some(found[0].path.clone()),
            [game] => file_of(game),
            _ => {
                let names =
                    games.iter().filter_map(|&game| file_of(game)).map(|file| file.display().to_string());
                let cause = format!("this folder holds several games: {}", words::list(names, "and"));
                return Err(Error::new(Kind::Usage, cause).hint("Name one with -g FILE, or in FOGPOST_GAME."));
            }
        };
        only.ok_or_else(|| {
            Error::new(Kind::Usage, "there is no game in this folder")
                .hint("Name one with -g FILE. `fogpost games` lists yours, and `fogpost new` starts one.")
        })
    }

    /// The file that [`Self::locate`] gives, and the game that it holds or, if it is missing or its first entry
    /// is damaged, last held.
    pub(super) fn identify(&self) -> Result<(PathBuf, Hash)> {
        let (path, game) = match &self.file {
            Some(file) => (file.clone(), folder::game_in(file)),
            None => {
                let found = folder::logs(Path::new(""));
                let path = self.choose(&found)?;
                let game = found.iter().find(|file| file.path == path).and_then(|file| file.game);
                (path, game)
            }
        };
        let game = game.map_or_else(|| self.recall(&path), Ok)?;
        Ok((path, game))
    }

    /// The game of a file that does not begin with a sound invitation, or what is wrong with the file.
    fn recall(&self, path: &Path) -> Result<Hash> {
        let remembered = || {
            let here = |file: PathBuf| {
                file.file_name() == path.file_name()
                    && files::same(files::folder_of(&file), files::folder_of(path))
            };
            self.home.games().into_iter().find(|&game| self.home.file_of(game).is_some_and(here))
        };
        let named = || self.game_with_id(path.file_stem().filter(|_| !path.exists())?);
        match remembered().or_else(named) {
            Some(game) => Ok(game),
            None => match Log::parse(&files::text(&files::read(path, Limit::LOG)?)) {
                Ok(log) => Ok(log.id()),
                Err(error) => Err(Error::from(error).within(path.display())),
            },
        }
    }

    /// Where a game that arrived in `source` belongs: its file if it has one, and otherwise a new one called
    /// `name`, or something like it, in the current folder.
    pub(super) fn place_for(&self, game: Hash, source: &Path, name: &str) -> PathBuf {
        if let Some(file) = &self.file {
            return file.clone();
        }
        let copies = folder::logs(Path::new("")).into_iter().filter(|file| file.game == Some(game));
        let mut copies: Vec<_> = copies.map(|file| file.path).collect();
        copies.sort_by_key(|copy| files::same(copy, source));
        let kept = self.home.file_of(game).filter(|file| {
            files::folder_of(file).is_dir() && folder::game_in(file).is_none_or(|held| held == game)
        });
        // The folder may have been moved or copied since the home last saw it.
        let namesake = copies.iter().find(|copy| {
            kept.as_ref().is_some_and(|kept| kept.file_name() == copy.file_name())
                && !files::same(copy, source)
        });
        namesake.or(kept.as_ref()).or(copies.first()).cloned().unwrap_or_else(|| {
            let others = (1..).map(|number| PathBuf::from(format!("{number}-{name}")));
            let mut names = std::iter::once(PathBuf::from(name)).chain(others);
            names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
        })
    }
}

/// A path as it would be typed.
pub fn typed(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    files::quoted(&path.strip_prefix(here).unwrap_or(path).to_string_lossy())
}
