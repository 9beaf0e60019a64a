//! A folder that Dropbox, Syncthing or a network share keeps in step, as the post.
//!
//! Such programs never merge, and deliver files late, in part, twice or renamed. So each player writes one
//! file of their own, and reads every log of the game there as incoming mail. Every player can write there,
//! so names, links and sorts of file are as hostile as contents.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::app::{
    Error, ErrorKind, FetchedLog, Fingerprint, GameId, Limit, LogRole, Outgoing, Remedy, Result, Route,
    RouteAddress, Watcher,
};
use crate::host::files::{self, Access, PendingFile, Stamp};
use crate::host::{Context, Home, find_logs, leftovers, privacy};
use crate::log::{Log, Player};

/// How the name of every player's own file ends.
const ENDING: &str = ".fogpost.yaml";

/// A file of some game, as it was when its folder was listed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct GameFile {
    path: PathBuf,
    stamp: Stamp,
    role: LogRole,
}

/// Which files of a folder are of which game. One listing serves all the games.
#[derive(Default)]
struct FolderIndex {
    /// By the short id of their game.
    posts: HashMap<String, Vec<GameFile>>,
    /// The game of each file whose name does not say, so that it is read again only when it changes.
    strays: HashMap<PathBuf, (Stamp, Option<GameId>)>,
}

impl FolderIndex {
    /// Lists the folder again. It fails if the home's key has got into it.
    fn refresh(&mut self, home: &Home, folder: &Path) -> Result<()> {
        let (known, mut unread) = (std::mem::take(self).strays, Vec::new());
        for entry in files::listing(folder)? {
            let (name, path) =
                (entry.file_name().to_string_lossy().into_owned(), folder.join(entry.file_name()));
            let Some(stamp) = entry.metadata().ok().filter(|it| it.is_file()).map(|it| Stamp::of(&it)) else {
                continue;
            };
            let (game, role) = match (stub_of(&name).and_then(short_id), short_id(&name)) {
                (Some(game), _) => (game.to_owned(), LogRole::Pending),
                _ if name.starts_with('.') => continue,
                (None, Some(game)) => (game.to_owned(), LogRole::Posted),
                (None, None) => {
                    let game =
                        known.get(&path).filter(|it| it.0 == stamp).map(|it| it.1).unwrap_or_else(|| {
                            unread.push(path.clone());
                            find_logs::log_at(&path).and_then(|found| found.game)
                        });
                    // One that cannot be opened now is tried again.
                    if game.is_some() || files::beginning(&path, 1).is_ok() {
                        self.strays.insert(path.clone(), (stamp, game));
                    }
                    let Some(game) = game else { continue };
                    (format!("{game:.8}"), LogRole::Stray)
                }
            };
            self.posts.entry(game).or_default().push(GameFile { path, stamp, role });
        }
        self.posts.values_mut().for_each(|posts| posts.sort());
        privacy::require_no_key_among(home, unread).inspect_err(|_| *self = Self::default())
    }

    fn of(&self, game: GameId) -> &[GameFile] {
        self.posts.get(&format!("{game:.8}")).map_or(&[], Vec::as_slice)
    }
}

/// The folders that have been listed, so that one listing serves all the games of a round. Clones are the same.
#[derive(Clone, Default)]
pub struct Listings(Arc<Mutex<HashMap<PathBuf, Listing>>>);

/// An index, and how its listing went if it has been listed in this round.
type Listing = (FolderIndex, Option<Result<()>>);

impl Listings {
    /// Begins a round: each folder is listed again when it is next asked about.
    pub fn expire(&self) {
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .values_mut()
            .for_each(|(_, listed)| *listed = None);
    }

    fn files_of(&self, home: &Home, folder: &Path, game: GameId) -> Result<Vec<GameFile>> {
        let mut listings = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (index, listed) = listings.entry(folder.to_owned()).or_default();
        listed.get_or_insert_with(|| index.refresh(home, folder)).clone()?;
        Ok(index.of(game).to_owned())
    }
}

/// iCloud leaves a hidden stub in place of a file that it has not downloaded. This is that file's name.
fn stub_of(name: &str) -> Option<&str> {
    name.strip_prefix('.')?.strip_suffix(".icloud")
}

/// The game that a player's own file is named for.
pub(crate) fn short_id(name: &str) -> Option<&str> {
    let (game, _key) = name.strip_suffix(ENDING)?.rsplit_once("-from-")?;
    game.rsplit_once('-').map(|(_title, id)| id)
}

pub struct SharedFolder {
    home: Home,
    folder: PathBuf,
    me: Option<Fingerprint>,
    listings: Listings,
    /// The game of the last fetch, and its files then.
    fetched: Option<(GameId, Vec<GameFile>)>,
    ready: Option<(PendingFile, String)>,
}

impl SharedFolder {
    /// `own_file` is the game's file, which holds moves that can still be undone.
    pub fn at(
        context: &Context,
        folder: &Path,
        own_file: Option<&Path>,
        listings: &Listings,
    ) -> Result<Self> {
        let folder = std::path::absolute(folder).map_err(files::unreadable(folder))?;
        if !folder.is_dir() {
            return Err(Error::new(ErrorKind::Other, format!("there is no folder {}", folder.display()))
                .hint("Make it and share it with the other players, or choose another folder.")
                .remedy(Remedy::NameFolder));
        }
        files::require_unicode(&folder)?;
        let holds = |path: &Path| {
            path.canonicalize().is_ok_and(|path| folder.canonicalize().is_ok_and(|it| path.starts_with(it)))
        };
        let refuse = |what: &str, cure| {
            Err(Error::new(ErrorKind::Usage, format!("{} holds {what}", folder.display())).hint(cure))
        };
        if holds(context.home.folder()) || context.home.owns(&folder) {
            return refuse(
                "your home, or a part of it",
                "The others would have your key. Share another folder.",
            );
        } else if own_file.is_some_and(holds) {
            return refuse(
                "the game's own file",
                "The others would see moves before you send them. Move the file out, and sync from there.",
            );
        }
        let me = context.app().fingerprint_if_any()?;
        Ok(Self {
            home: context.home.clone(),
            me,
            folder,
            listings: listings.clone(),
            fetched: None,
            ready: None,
        })
    }

    pub fn into_path(self) -> PathBuf {
        self.folder
    }

    /// The route, if a file is some player's own in such a folder. Nobody else may write to it.
    pub fn route_of(file: &Path) -> Option<RouteAddress> {
        let posted = file.file_name()?.to_str()?.ends_with(ENDING);
        let folder = std::path::absolute(files::folder_of(file)).ok();
        folder.filter(|folder| posted && folder.to_str().is_some()).map(RouteAddress::Folder)
    }

    /// `None` for an onlooker.
    fn own_name(&self, log: &Log) -> Option<String> {
        let is_mine = |player: &&Player| Some(player.key.fingerprint()) == self.me;
        let key = log.players().find(is_mine)?.key.fingerprint().to_string().replace(['-', ' '], "");
        // The title is one that this program has, and so fit for a name.
        Some(format!("{}-{:.8}-from-{key:.8}{ENDING}", log.invitation().title, log.id()))
    }
}

impl Route for SharedFolder {
    fn name(&self) -> String {
        self.folder.display().to_string()
    }

    fn address(&self) -> RouteAddress {
        RouteAddress::Folder(self.folder.clone())
    }

    fn fetch(&mut self, game: &Log) -> Result<Vec<FetchedLog>> {
        if self.home.route_of(game.id()) != Some(self.address()) {
            privacy::require_no_key_in(&self.home, &self.folder)?;
        }
        let (own, files) =
            (self.own_name(game), self.listings.files_of(&self.home, &self.folder, game.id())?);
        self.fetched = Some((game.id(), files.clone()));
        let carried = |GameFile { path, role, .. }| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_own = own.as_deref() == Some(stub_of(&name).unwrap_or(&name));
            // It may be in the middle of being replaced, or not be on this device yet.
            let bytes = (role != LogRole::Pending).then(|| files::read(&path, Limit::LOG).ok()).flatten();
            let role = if is_own { LogRole::Own } else { role };
            FetchedLog { place: path.display().to_string(), bytes: bytes.unwrap_or_default(), role }
        };
        Ok(files.into_iter().map(carried).collect())
    }

    fn watch(&self) -> Watcher {
        let (home, folder, listings) = (self.home.clone(), self.folder.clone(), self.listings.clone());
        let Some((game, fetched)) = self.fetched.clone() else { return Box::new(|| true) };
        Box::new(move || !listings.files_of(&home, &folder, game).is_ok_and(|files| files == fetched))
    }

    fn prepare(&mut self, turn: &Outgoing<'_>) -> Result<()> {
        let log = turn.log();
        let Some(name) = self.own_name(log) else { return Ok(()) };
        leftovers::sweep(&self.folder);
        self.ready = Some((PendingFile::begin(&self.folder.join(name), Access::Usual)?, log.to_yaml()));
        Ok(())
    }

    fn publish(&mut self) -> Result<()> {
        self.ready.take().map_or(Ok(()), |(draft, text)| draft.fill(text.as_bytes())?.commit())
    }
}
