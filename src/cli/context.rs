//! Who is playing and where: the home, and how a command finds the file of its game.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::error::{Error, Kind, Result};
use crate::crypto::Hash;
use crate::game::words;
use crate::log::Log;
use crate::post::files::{self, Limit};
use crate::post::{Home, folder};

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
        if let Some(file) = &self.file {
            return Ok(file.clone());
        }
        let found = folder::logs(Path::new(""));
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

    /// The game that a file holds or, if it is missing or its first entry is damaged, last held.
    pub(super) fn identify(&self, path: &Path) -> Result<Hash> {
        let bytes = files::read(path, Limit::LOG);
        let text = bytes.as_ref().map(|bytes| files::text(bytes)).ok();
        let remembered = || {
            let here = |file: PathBuf| {
                file.file_name() == path.file_name()
                    && files::same(files::folder_of(&file), files::folder_of(path))
            };
            self.home.games().into_iter().find(|&game| self.home.file_of(game).is_some_and(here))
        };
        let named = || self.game_with_id(path.file_stem().filter(|_| !path.exists())?);
        match text.and_then(|text| folder::game_of(&text)).or_else(remembered).or_else(named) {
            Some(game) => Ok(game),
            None => match Log::parse(&files::text(&bytes?)) {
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

    /// How to begin a command that will find this file from the current folder.
    pub fn call(&self, path: &Path) -> String {
        let unnamed = Self { file: None, ..self.clone() }.locate();
        if unnamed.is_ok_and(|found| files::same(&found, path)) {
            "fogpost".to_owned()
        } else {
            format!("fogpost -g {}", typed(path))
        }
    }
}

/// A path as it would be typed.
pub fn typed(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let path = path.strip_prefix(here).unwrap_or(path).display().to_string();
    let plain =
        path.chars().all(|c| c.is_alphanumeric() || "-_./:".contains(c) || c == std::path::MAIN_SEPARATOR);
    match plain {
        true => path,
        // cmd.exe knows no single quotes, and no Windows path holds a double one.
        false if cfg!(windows) => format!("\"{path}\""),
        false => format!("'{}'", path.replace('\'', r"'\''")),
    }
}
