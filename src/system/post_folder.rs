//! A folder that Dropbox, Syncthing or a network share keeps in step, as the post.
//!
//! Such programs never merge, and deliver files late, in part, twice or renamed. So each player writes one
//! file of their own, and reads every log of the game there as incoming mail. Every player can write there,
//! so names, links and sorts of file are as hostile as contents.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::files::{self, Access, Draft, Stamp};
use super::{Context, Home, folder, leftovers, privacy};
use crate::client::{Carried, Carrier, Error, ErrorKind, Fingerprint, GameId, Limit, Result, Role, Route};
use crate::log::{Log, Player};

/// How the name of every player's own file ends.
const ENDING: &str = ".fogpost.yaml";

/// A file of some game, as it was when its folder was listed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Post {
    path: PathBuf,
    stamp: Stamp,
    role: Role,
}

/// Which files of a folder are of which game. One listing serves all the games.
#[derive(Default)]
pub struct FolderIndex {
    /// By the short id of their game.
    posts: HashMap<String, Vec<Post>>,
    /// The game of each file whose name does not say, so that it is read again only when it changes.
    strays: HashMap<PathBuf, (Stamp, Option<GameId>)>,
}

impl FolderIndex {
    /// Lists the folder again. It fails if the home's key has got into it.
    pub fn refresh(&mut self, home: &Home, folder: &Path) -> Result<()> {
        let (known, mut unread) = (std::mem::take(self).strays, Vec::new());
        for entry in files::listing(folder)? {
            let (name, path) =
                (entry.file_name().to_string_lossy().into_owned(), folder.join(entry.file_name()));
            let Some(stamp) = entry.metadata().ok().filter(|it| it.is_file()).map(|it| Stamp::of(&it)) else {
                continue;
            };
            let (game, role) = match (stub_of(&name).and_then(short_id), short_id(&name)) {
                (Some(game), _) => (game.to_owned(), Role::Pending),
                _ if name.starts_with('.') => continue,
                (None, Some(game)) => (game.to_owned(), Role::Posted),
                (None, None) => {
                    let game =
                        known.get(&path).filter(|it| it.0 == stamp).map(|it| it.1).unwrap_or_else(|| {
                            unread.push(path.clone());
                            folder::log_at(&path).and_then(|found| found.game)
                        });
                    // One that cannot be opened now is tried again.
                    if game.is_some() || files::beginning(&path, 1).is_ok() {
                        self.strays.insert(path.clone(), (stamp, game));
                    }
                    let Some(game) = game else { continue };
                    (format!("{game:.8}"), Role::Stray)
                }
            };
            self.posts.entry(game).or_default().push(Post { path, stamp, role });
        }
        self.posts.values_mut().for_each(|posts| posts.sort());
        privacy::require_no_key_among(home, unread).inspect_err(|_| *self = Self::default())
    }

    pub fn of(&self, game: GameId) -> &[Post] {
        self.posts.get(&format!("{game:.8}")).map_or(&[], Vec::as_slice)
    }
}

/// iCloud leaves a hidden stub in place of a file that it has not downloaded. This is that file's name.
fn stub_of(name: &str) -> Option<&str> {
    name.strip_prefix('.')?.strip_suffix(".icloud")
}

/// The game that a player's own file is named for.
pub(super) fn short_id(name: &str) -> Option<&str> {
    let (game, _key) = name.strip_suffix(ENDING)?.rsplit_once("-from-")?;
    game.rsplit_once('-').map(|(_title, id)| id)
}

pub struct PostFolder {
    home: Home,
    folder: PathBuf,
    me: Option<Fingerprint>,
    /// The game's files, if the folder has just been listed for many games.
    listed: Option<Vec<Post>>,
    ready: Option<(Draft, String)>,
}

impl PostFolder {
    /// `own_file` is the game's file, which holds moves that can still be undone.
    pub fn at(context: &Context, folder: &Path, own_file: Option<&Path>) -> Result<Self> {
        let folder = std::path::absolute(folder).map_err(files::unreadable(folder))?;
        if !folder.is_dir() {
            return Err(Error::new(ErrorKind::Other, format!("there is no folder {}", folder.display()))
                .hint("Make it and share it with the other players, or name another with `fogpost sync --folder`."));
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
        let me = context.client().fingerprint_if_any()?;
        Ok(Self { home: context.home.clone(), me, folder, listed: None, ready: None })
    }

    pub(super) fn already_listed(self, posts: &[Post]) -> Self {
        Self { listed: Some(posts.to_owned()), ..self }
    }

    pub fn into_path(self) -> PathBuf {
        self.folder
    }

    /// The route, if a file is some player's own in such a folder. Nobody else may write to it.
    pub fn route_of(file: &Path) -> Option<Route> {
        let posted = file.file_name()?.to_str()?.ends_with(ENDING);
        let folder = std::path::absolute(files::folder_of(file)).ok();
        folder.filter(|folder| posted && folder.to_str().is_some()).map(Route::Folder)
    }

    /// `None` for an onlooker.
    fn own_name(&self, log: &Log) -> Option<String> {
        let is_mine = |player: &&Player| Some(player.key.fingerprint()) == self.me;
        let key = log.players().find(is_mine)?.key.fingerprint().to_string().replace(['-', ' '], "");
        // The title is one that this program has, and so fit for a name.
        Some(format!("{}-{:.8}-from-{key:.8}{ENDING}", log.invitation().title, log.id()))
    }

    fn posts_of(&mut self, game: GameId) -> Result<Vec<Post>> {
        if self.home.route_of(game) != Some(self.route()) {
            privacy::require_no_key_in(&self.home, &self.folder)?;
        }
        self.listed.take().map(Ok).unwrap_or_else(|| {
            let mut index = FolderIndex::default();
            index.refresh(&self.home, &self.folder).map(|()| index.of(game).to_owned())
        })
    }
}

impl Carrier for PostFolder {
    fn name(&self) -> String {
        self.folder.display().to_string()
    }

    fn route(&self) -> Route {
        Route::Folder(self.folder.clone())
    }

    fn fetch(&mut self, game: &Log) -> Result<Vec<Carried>> {
        let own = self.own_name(game);
        let carried = |Post { path, role, .. }| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_own = own.as_deref() == Some(stub_of(&name).unwrap_or(&name));
            // It may be in the middle of being replaced, or not be on this device yet.
            let bytes = (role != Role::Pending).then(|| files::read(&path, Limit::LOG).ok()).flatten();
            let role = if is_own { Role::Own } else { role };
            Carried { place: path.display().to_string(), bytes: bytes.unwrap_or_default(), role }
        };
        Ok(self.posts_of(game.id())?.into_iter().map(carried).collect())
    }

    fn prepare(&mut self, log: &Log, _: &str) -> Result<()> {
        let Some(name) = self.own_name(log) else { return Ok(()) };
        leftovers::sweep(&self.folder);
        self.ready = Some((Draft::begin(&self.folder.join(name), Access::Usual)?, log.to_yaml()));
        Ok(())
    }

    fn publish(&mut self) -> Result<()> {
        self.ready.take().map_or(Ok(()), |(draft, text)| draft.fill(text.as_bytes())?.commit())
    }
}
