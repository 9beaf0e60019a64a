//! The shared folders that the player is known to have, and the games that wait for a player in them.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{folder, sync_programs};
use crate::app::{Error, ErrorKind, GameId, GameRecord, Limit, Result, RouteAddress, UncheckedLog};
use crate::game::words;
use crate::host::{Context, files};

/// The shared folders that a player can choose from without typing a path: those that their games use, and
/// those with "fogpost" in their name where Dropbox and the like keep theirs.
pub fn known_folders<'a>(routes: impl Iterator<Item = &'a RouteAddress>) -> BTreeSet<PathBuf> {
    let used = routes.filter_map(|route| match route {
        RouteAddress::Folder(folder) => Some(folder.clone()),
        _ => None,
    });
    sync_programs::offered().into_iter().chain(used).filter(|folder| folder.is_dir()).collect()
}

/// For each game in a shared folder that the home has no record of, the longest file that a player has posted.
fn strangers(folder: &Path, games: Vec<GameId>) -> Result<impl Iterator<Item = PathBuf>> {
    let known: BTreeSet<_> = games.iter().map(|game| format!("{game:.8}")).collect();
    let post = |entry: std::fs::DirEntry| {
        let game =
            folder::short_id(entry.file_name().to_str()?).filter(|it| !known.contains(*it))?.to_owned();
        let size = entry.metadata().ok().filter(|it| it.is_file())?.len();
        Some((game, Reverse(size), folder.join(entry.file_name())))
    };
    let mut posts: Vec<_> = files::listing(folder)?.into_iter().filter_map(post).collect();
    posts.sort();
    posts.dedup_by(|a, b| a.0 == b.0);
    Ok(posts.into_iter().map(|(.., file)| file))
}

/// The games in a shared folder that have a seat free, and none of the player's. Each is verified.
pub fn invitations(context: &Context, folder: &Path) -> Result<Vec<(GameRecord, PathBuf)>> {
    let open = |file: PathBuf| {
        // The board asks again and again, and a game that has a move has no free seat.
        let text = files::read_text(&file, Limit::LOG).ok().filter(|text| !text.contains("\ndo: "))?;
        let candidate = UncheckedLog::read(text.as_bytes()).ok()?;
        Some((Some(candidate).filter(UncheckedLog::has_a_free_seat)?.verify().ok()?, file))
    };
    Ok(strangers(folder, context.home.games()?)?.filter_map(open).collect())
}

/// The file of the one game that waits in a shared folder.
pub fn only_invitation(context: &Context, folder: &Path) -> Result<PathBuf> {
    let mut files: Vec<_> = invitations(context, folder)?.into_iter().map(|(_, file)| file).collect();
    let refuse = |what| Error::new(ErrorKind::Usage, format!("{what} for a player in {}", folder.display()));
    if files.len() > 1 {
        let names = words::list(files.iter().map(|file| crate::host::typed(file)), "or");
        return Err(refuse("several games wait").hint(format!("Name one: {names}.")));
    }
    files.pop().ok_or_else(|| {
        refuse("no game waits")
            .hint("The host puts it there with `fogpost sync --folder DIR`. It may be on its way.")
    })
}
