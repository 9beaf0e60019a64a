//! The routes that the home remembers, and the shared folders that it knows of.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::git::{Attendance, Repository};
use super::{Context, PostFolder, files, post_folder};
use crate::client::{Account, Candidate, Carrier, Error, ErrorKind, GameId, Limit, Result, Route};
use crate::game::words;

/// Folders of the user's own that some program usually keeps in step.
const USUAL: [&str; 6] = [
    "Dropbox",
    "Google Drive",
    "Library/Mobile Documents/com~apple~CloudDocs",
    "Nextcloud",
    "OneDrive",
    "Sync",
];

/// The route of the game in `file`: the folder that the home remembers, or else the repository that holds it.
pub fn usual(context: &Context, file: &Path) -> Result<Route> {
    let folder = context.client().route()?.filter(|route| matches!(route, Route::Folder(_)));
    Ok(folder.unwrap_or_else(|| Route::Git(file.to_owned())))
}

/// The carrier for the game in `file`.
pub fn carrier(
    context: &Context,
    route: &Route,
    file: Option<&Path>,
    attendance: Attendance,
) -> Result<Box<dyn Carrier>> {
    Ok(match route {
        Route::Git(known) => {
            // A route that came with a backup may be of another machine, while the game's file is in a new clone.
            let moved = file.filter(|file| !known.exists() && files::work_tree_of(file).is_some());
            Box::new(Repository::for_syncing(&context.home, moved.unwrap_or(known), attendance)?)
        }
        Route::Folder(folder) => Box::new(PostFolder::at(context, folder, file)?),
    })
}

/// The shared folders that a player can choose from without typing a path: those that their games use, and
/// those with "fogpost" in their name where Dropbox and the like keep theirs.
pub fn known_folders<'a>(routes: impl Iterator<Item = &'a Route>) -> BTreeSet<PathBuf> {
    let user = directories::UserDirs::new();
    let roots = user.iter().flat_map(|user| USUAL.map(|name| user.home_dir().join(name)));
    let named = roots.flat_map(|root| files::listing(&root)).flatten().filter_map(|entry| {
        entry.file_name().to_str()?.to_lowercase().contains("fogpost").then(|| entry.path())
    });
    let used = routes.filter_map(|route| match route {
        Route::Folder(folder) => Some(folder.clone()),
        Route::Git(_) => None,
    });
    named.chain(used).filter(|folder| folder.is_dir()).collect()
}

/// For each game in a shared folder that the home has no record of, the longest file that a player has posted.
fn strangers(folder: &Path, games: Vec<GameId>) -> Result<impl Iterator<Item = PathBuf>> {
    let known: BTreeSet<_> = games.iter().map(|game| format!("{game:.8}")).collect();
    let post = |entry: std::fs::DirEntry| {
        let game =
            post_folder::short_id(entry.file_name().to_str()?).filter(|it| !known.contains(*it))?.to_owned();
        let size = entry.metadata().ok().filter(|it| it.is_file())?.len();
        Some((game, Reverse(size), folder.join(entry.file_name())))
    };
    let mut posts: Vec<_> = files::listing(folder)?.into_iter().filter_map(post).collect();
    posts.sort();
    posts.dedup_by(|a, b| a.0 == b.0);
    Ok(posts.into_iter().map(|(.., file)| file))
}

/// The games in a shared folder that have a seat free, and none of the player's. Each is verified.
pub fn invitations(context: &Context, folder: &Path) -> Result<Vec<(Account, PathBuf)>> {
    let open = |file: PathBuf| {
        // The board asks again and again, and a game that has a move has no free seat.
        let text = files::read_text(&file, Limit::LOG).ok().filter(|text| !text.contains("\ndo: "))?;
        let candidate = Candidate::read(text.as_bytes()).ok()?;
        Some((Some(candidate).filter(Candidate::has_a_free_seat)?.verify().ok()?, file))
    };
    Ok(strangers(folder, context.home.games()?)?.filter_map(open).collect())
}

/// The file of the one game that waits in a shared folder.
pub fn only_invitation(context: &Context, folder: &Path) -> Result<PathBuf> {
    let mut files: Vec<_> = invitations(context, folder)?.into_iter().map(|(_, file)| file).collect();
    let refuse = |what| Error::new(ErrorKind::Usage, format!("{what} for a player in {}", folder.display()));
    if files.len() > 1 {
        let names = words::list(files.iter().map(|file| super::typed(file)), "or");
        return Err(refuse("several games wait").hint(format!("Name one: {names}.")));
    }
    files.pop().ok_or_else(|| {
        refuse("no game waits")
            .hint("The host puts it there with `fogpost sync --folder DIR`. It may be on its way.")
    })
}
