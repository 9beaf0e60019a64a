//! A folder that Dropbox, Syncthing or a network share keeps in step, as the post.
//!
//! Such programs never merge, and deliver files late, in part, twice or renamed. So each player writes one
//! file of their own, and reads every log of the game there as incoming mail.

use std::path::{Path, PathBuf};

use super::files::{self, Draft};
use super::outputs::{self, Content};
use super::{Context, Home, folder};
use crate::client::{Carried, Carrier, Error, ErrorKind, Fingerprint, Limit, Result, Role, Route};
use crate::log::{Log, Player};

/// How the name of every player's own file ends.
const ENDING: &str = ".fogpost.yaml";

pub struct PostFolder {
    home: Home,
    folder: PathBuf,
    me: Option<Fingerprint>,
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
        Ok(Self {
            home: context.home.clone(),
            me: context.client().fingerprint_if_any()?,
            folder,
            ready: None,
        })
    }

    pub fn into_path(self) -> PathBuf {
        self.folder
    }

    /// The route, if a file is some player's own in such a folder. Nobody else may write to it.
    pub fn route_of(file: &Path) -> Option<Route> {
        let posted = file.file_name()?.to_str()?.ends_with(ENDING);
        std::path::absolute(files::folder_of(file)).ok().filter(|_| posted).map(Route::Folder)
    }

    /// `None` for an onlooker.
    fn own_file(&self, log: &Log) -> Option<PathBuf> {
        let is_mine = |player: &&Player| Some(player.key.fingerprint()) == self.me;
        let key = log.players().find(is_mine)?.key.fingerprint().to_string().replace(['-', ' '], "");
        // The title is one that this program has, and so fit for a name.
        Some(self.folder.join(format!("{}-{:.8}-from-{key:.8}{ENDING}", log.invitation().title, log.id())))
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
        let own = self.own_file(game);
        let mut carried = Vec::new();
        for found in folder::logs(&self.folder).into_iter().filter(|it| it.game == Some(game.id())) {
            let role = match Self::route_of(&found.path) {
                _ if Some(&found.path) == own.as_ref() => Role::Own,
                Some(_) => Role::Posted,
                None => Role::Stray,
            };
            // It may be in the middle of being replaced.
            let Ok(bytes) = files::read(&found.path, Limit::LOG) else { continue };
            carried.push(Carried { place: found.path.display().to_string(), bytes, role });
        }
        // Consent to abandon a branch is for the others' files, so they come first.
        carried.sort_by_key(|it| it.role != Role::Posted);
        Ok(carried)
    }

    fn prepare(&mut self, log: &Log, _: &str) -> Result<()> {
        let Some(path) = self.own_file(log) else { return Ok(()) };
        self.ready = Some((outputs::begin(&self.home, &path, Content::Log)?, log.to_yaml()));
        Ok(())
    }

    fn publish(&mut self) -> Result<()> {
        self.ready.take().map_or(Ok(()), |(draft, text)| draft.fill(text.as_bytes())?.commit())
    }
}
