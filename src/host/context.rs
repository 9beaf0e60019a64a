//! Who is playing and where: the home, and how a command finds the file of its game.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::find_logs::{self, Found};
use super::routes::SharedFolder;
use super::{Home, files, leftovers, privacy};
use crate::app::{App, Delivery, Error, ErrorKind, GameId, Limit, Result};
use crate::game::words;
use crate::log::Log;

/// How many characters of a game's id are shown, and so may be typed.
const SHORT_ID: usize = 8;

#[derive(Clone)]
pub struct Context {
    pub home: Home,
    /// The game's file, if it was named. Otherwise it is sought in the current folder.
    pub file: Option<PathBuf>,
    /// The seat, as it was typed.
    pub side: Option<String>,
    /// Where the files of new games go, if there is no current folder to speak of.
    files_folder: Option<PathBuf>,
    /// The file that the delivery in hand was read from.
    source: Option<PathBuf>,
    /// The logs in the current folder, if one look is to serve for many games.
    listing: Option<Arc<Vec<Found>>>,
    /// The file that a command has been seen to find without being told.
    found: Arc<OnceLock<PathBuf>>,
}

impl Context {
    pub fn new(home: Home) -> Self {
        Self {
            home,
            file: None,
            side: None,
            files_folder: None,
            source: None,
            listing: None,
            found: Arc::default(),
        }
    }

    /// For a command. `file` may also be the beginning of a game's id.
    pub fn from_environment(file: Option<PathBuf>, side: Option<String>) -> Result<Self> {
        let unnamed = Self { side, ..Self::new(Home::usual()?) };
        unnamed.home.sweep();
        leftovers::sweep(Path::new(""));
        let id = file
            .as_deref()
            .filter(|file| !file.exists())
            .and_then(|file| unnamed.game_with_id(file.as_os_str()));
        let place = id.map(|id| unnamed.place_for(id, &format!("{id:.SHORT_ID$}.yaml")));
        Ok(Self { file: place.or(file), ..unnamed })
    }

    /// For a face that names games by their ids. A game that has no file gets one in the home.
    pub fn shelved(home: Home) -> Result<Self> {
        Ok(Self { files_folder: Some(home.subfolder("files")?), ..Self::new(home) })
    }

    pub fn app(&self) -> App {
        self.home.app().with_workspace(self.clone()).for_side(self.side.as_deref())
    }

    pub fn with_file(&self, file: impl Into<PathBuf>) -> Self {
        Self { file: Some(file.into()), ..self.clone() }
    }

    pub fn without_file(&self) -> Self {
        Self { file: None, ..self.clone() }
    }

    /// For work on many games, each of which is opened once.
    pub fn for_many(&self) -> Self {
        Self { file: None, listing: Some(self.logs_here()), ..self.clone() }
    }

    /// Like [`Self::shelved`], with the files of new games beside this one.
    pub fn beside(&self, file: &Path) -> Self {
        Self { files_folder: Some(files::folder_of(file).to_owned()), ..Self::new(self.home.clone()) }
    }

    /// For receiving what was read from `source`.
    pub fn reading(&self, source: &Path) -> Self {
        Self { source: Some(source.to_owned()), ..self.clone() }
    }

    /// For joining what was read from `source`. A bare log is joined in place if it lies in the current folder or
    /// in a clone, unless that is a shared folder. From anywhere else it is copied here.
    pub fn joining(&self, delivery: &Delivery, source: &Path) -> Self {
        let at_hand =
            files::same(files::folder_of(source), Path::new(".")) || files::work_tree_of(source).is_some();
        let in_place = (delivery.bare
            && source.is_file()
            && at_hand
            && privacy::shared_folder_of(&self.home, source).is_none())
        .then(|| source.to_owned());
        Self { file: self.file.clone().or(in_place), ..self.reading(source) }
    }

    pub(super) fn is_source(&self, file: &Path) -> bool {
        self.source.as_deref().is_some_and(|source| files::same(source, file))
    }

    pub(super) fn is_shelved(&self) -> bool {
        self.files_folder.is_some()
    }

    pub(super) fn logs_here(&self) -> Arc<Vec<Found>> {
        self.listing
            .clone()
            .unwrap_or_else(|| Arc::new(find_logs::longest_first(self.each_log_here().collect())))
    }

    fn each_log_here(&self) -> impl Iterator<Item = (u64, Found)> {
        let logs = (!self.is_shelved()).then(|| find_logs::each_log(Path::new(""))).into_iter().flatten();
        logs.filter(|(_, log)| SharedFolder::route_of(&log.path).is_none())
    }

    /// The file of a command that names none. It stops at the second game, so a folder of hundreds costs no more.
    fn unnamed(&self) -> Option<PathBuf> {
        if let Some(logs) = &self.listing {
            let first = logs.iter().find_map(|log| log.game);
            return logs
                .iter()
                .all(|log| log.game.is_none() || log.game == first)
                .then(|| self.choose(logs).ok())?;
        }
        let mut first = None;
        let of_one_game = |log: (u64, Found)| {
            log.1.game.is_none_or(|game| *first.get_or_insert(game) == game).then_some(log)
        };
        self.choose(&find_logs::longest_first(self.each_log_here().map(of_one_game).collect::<Option<_>>()?))
            .ok()
    }

    /// How to begin a command that acts on the game in this file.
    pub fn call(&self, file: Option<&Path>) -> String {
        let found = || self.found.get().cloned().or_else(|| self.unnamed());
        match file.filter(|file| !found().is_some_and(|found| files::same(&found, file))) {
            Some(file) => format!("fogpost -g {}", typed(file)),
            None => "fogpost".to_owned(),
        }
    }

    /// The player's game whose id begins so.
    fn game_with_id(&self, typed: &OsStr) -> Option<GameId> {
        let typed = typed.to_str().filter(|typed| typed.len() >= SHORT_ID)?.to_lowercase();
        self.home.games().ok()?.into_iter().find(|game| game.to_string().starts_with(&typed))
    }

    /// The file that was named, or else that of the only game in the current folder. It may be missing, if
    /// the home remembers it.
    pub fn locate(&self) -> Result<PathBuf> {
        self.file.clone().map_or_else(|| self.choose(&self.logs_here()), Ok)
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
        // A turn that merely lies here is not played in while the game's own file is somewhere else.
        let or_own = |game, file: PathBuf| {
            let own = self.home.file_of(game).filter(|own| own.file_name() != file.file_name());
            let own = own
                .filter(|own| files::work_tree_of(&file).is_none() && find_logs::game_in(own) == Some(game));
            own.unwrap_or(file)
        };
        let only = match games[..] {
            [] if found.is_empty() => self.home.games()?.into_iter().find_map(kept_here),
            [] => Some(found[0].path.clone()),
            [game] => file_of(game).map(|file| or_own(game, file)),
            _ => {
                let names =
                    games.iter().filter_map(|&game| file_of(game)).map(|file| file.display().to_string());
                let cause = format!("this folder holds several games: {}", words::list(names, "and"));
                return Err(
                    Error::new(ErrorKind::Usage, cause).hint("Name one with -g FILE, or in FOGPOST_GAME.")
                );
            }
        };
        only.ok_or_else(|| {
            Error::new(ErrorKind::Usage, "there is no game in this folder")
                .hint("Name one with -g FILE. `fogpost games` lists yours, and `fogpost new` starts one.")
        })
    }

    /// The file that [`Self::locate`] gives, and the game that it holds or, if it is missing or its first entry
    /// is damaged, last held.
    pub(super) fn identify(&self) -> Result<(PathBuf, GameId)> {
        let (path, game) = match &self.file {
            Some(file) => (file.clone(), find_logs::game_in(file)),
            None => {
                let found = self.logs_here();
                let path = self.choose(&found)?;
                self.found.get_or_init(|| path.clone());
                let game = found.iter().find(|file| file.path == path).and_then(|file| file.game);
                (path, game)
            }
        };
        let game = game.map_or_else(|| self.recall(&path), Ok)?;
        Ok((path, game))
    }

    /// The game of a file that does not begin with a sound invitation, or what is wrong with the file.
    fn recall(&self, path: &Path) -> Result<GameId> {
        let here = |file: PathBuf| {
            file.file_name() == path.file_name()
                && files::same(files::folder_of(&file), files::folder_of(path))
        };
        let remembered =
            self.home.games()?.into_iter().find(|&game| self.home.file_of(game).is_some_and(here));
        match remembered.or_else(|| self.game_with_id(path.file_stem().filter(|_| !path.exists())?)) {
            Some(game) => Ok(game),
            None => match Log::parse(&files::read_text(path, Limit::LOG)?) {
                Ok(log) => Ok(log.id()),
                Err(error) => Err(Error::from(error).within(path.display())),
            },
        }
    }

    /// Where a game belongs: its file if it has one, and otherwise a new one called `name`, or something like it.
    pub(super) fn place_for(&self, game: GameId, name: &str) -> PathBuf {
        if let Some(file) = &self.file {
            return file.clone();
        }
        let here = self.logs_here();
        let mut copies: Vec<_> =
            here.iter().filter(|it| it.game == Some(game)).map(|it| it.path.clone()).collect();
        copies.sort_by_key(|copy| self.is_source(copy));
        let kept = self.home.file_of(game).filter(|file| {
            files::folder_of(file).is_dir() && find_logs::game_in(file).is_none_or(|held| held == game)
        });
        // The folder may have been moved or copied since the home last saw it.
        let namesake = copies.iter().find(|copy| {
            kept.as_ref().is_some_and(|kept| kept.file_name() == copy.file_name()) && !self.is_source(copy)
        });
        namesake.or(kept.as_ref()).or(copies.first()).cloned().unwrap_or_else(|| {
            let folder = self.files_folder.clone().unwrap_or_default();
            let others = (1..).map(|number| folder.join(format!("{number}-{name}")));
            let mut names = std::iter::once(folder.join(name)).chain(others);
            names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
        })
    }
}

/// A path as it would be typed.
pub fn typed(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    files::quoted(&path.strip_prefix(here).unwrap_or(path).to_string_lossy())
}
