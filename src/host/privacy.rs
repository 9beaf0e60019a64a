//! Keeping secrets out of the places that other players can read: shared folders and git clones.

use std::path::{Path, PathBuf};

use super::routes::{self, SharedFolder};
use super::{Home, files};
use crate::app::{Error, ErrorKind, Result, RouteAddress, read_identity};
use crate::transport::hand_over;

/// How many files of a folder are searched for the key. The shallowest come first.
const MAX_SEARCHED: usize = 20_000;

/// The shared folder that holds a path: one that a game uses or could use, or one with a player's file in it.
pub(super) fn shared_folder_of(home: &Home, path: &Path) -> Option<PathBuf> {
    let path = files::real(path)?;
    let routes = home.games().unwrap_or_default().into_iter().filter_map(|game| home.route_of(game));
    let known = routes::known_folders(routes.collect::<Vec<RouteAddress>>().iter());
    let beside = files::folder_of(&path);
    let has_posts = || {
        let entries = files::listing(beside).unwrap_or_default();
        entries.iter().any(|entry| SharedFolder::route_of(&entry.path()).is_some())
    };
    let holds_it = |folder: &PathBuf| folder.canonicalize().is_ok_and(|folder| path.starts_with(folder));
    known.into_iter().find(holds_it).or_else(|| has_posts().then(|| beside.to_owned()))
}

/// Refuses a path for `what` if the other players would be sent the file.
pub(super) fn require_unshared(home: &Home, path: &Path, what: &str) -> Result<()> {
    let Some(folder) = shared_folder_of(home, path) else { return Ok(()) };
    Err(exposed(path, &format!("the shared folder {}", folder.display()), what))
}

/// Refuses a path for a key if the file would be shared, or could be committed.
pub(super) fn require_private(home: &Home, path: &Path, what: &str) -> Result<()> {
    let in_home = files::real(path)
        .zip(home.folder().canonicalize().ok())
        .is_some_and(|(it, home)| it.starts_with(home));
    match files::work_tree_of(path).filter(|_| !in_home) {
        Some(clone) => Err(exposed(path, &format!("the git clone {}", clone.display()), what)),
        None => require_unshared(home, path, what),
    }
}

fn exposed(path: &Path, place: &str, what: &str) -> Error {
    let cause = format!("{} is in {place}, where the other players could get {what}", path.display());
    Error::new(ErrorKind::Usage, cause).hint("Nothing was written. Name a file in another folder.")
}

/// Refuses to begin sharing a folder that holds a copy of the home's key, at any depth.
pub(super) fn require_no_key_in(home: &Home, folder: &Path) -> Result<()> {
    let (mut folders, mut found) = (std::collections::VecDeque::from([folder.to_owned()]), Vec::new());
    while let Some(folder) = folders.pop_front().filter(|_| found.len() < MAX_SEARCHED) {
        for entry in files::listing(&folder).unwrap_or_default() {
            match entry.file_type() {
                Ok(sort) if sort.is_dir() => folders.push_back(entry.path()),
                Ok(sort) if sort.is_file() => found.push(entry.path()),
                _ => {}
            }
        }
    }
    require_no_key_among(home, found.into_iter().filter(|path| SharedFolder::route_of(path).is_none()))
}

/// Only the home's own key and passes count, so that another player cannot stop a game by posting some backup.
pub(super) fn require_no_key_among(home: &Home, paths: impl IntoIterator<Item = PathBuf>) -> Result<()> {
    let Some(identity) = read_identity(home)? else { return Ok(()) };
    let secret = zeroize::Zeroizing::new(hex::encode(identity.secret()));
    let has_a_pass = |text: &str| {
        let metas = home.games().unwrap_or_default().into_iter().filter_map(|game| home.meta_of(game));
        metas
            .flat_map(|meta| [meta.passes_given, meta.passes_received])
            .flatten()
            .any(|pass| pass.is_in(text))
    };
    for path in paths.into_iter().filter(|path| path.is_file()) {
        let (what, cure) = match files::beginning(&path, 1024).unwrap_or_default() {
            text if text.contains(&*secret) => ("holds your key", "start your games afresh in a new home"),
            text if hand_over::is_one(&text) && has_a_pass(&text) => {
                ("is a hand-over file", "they know that seat's hand")
            }
            _ => continue,
        };
        let cause = format!("{} {what}, where the other players could get it", path.display());
        return Err(Error::new(ErrorKind::Usage, cause).hint(format!(
            "Move that file to a private place, and try again. If they have had it, {cure}."
        )));
    }
    Ok(())
}
