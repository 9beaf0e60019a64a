//! Carrying games by the routes that the home remembers.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::git::Repository;
use super::{Context, PostFolder, files, folder};
use crate::client::{
    Account, Candidate, Carrier, Deed, Error, ErrorKind, GameId, Limit, Listed, OnFork, Push, Result, Route,
    Snapshot,
};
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

/// The carrier for the game in `file`. git is stopped at the deadline.
pub fn carrier(
    context: &Context,
    route: &Route,
    file: Option<&Path>,
    deadline: Option<Instant>,
) -> Result<Box<dyn Carrier>> {
    Ok(match route {
        Route::Git(file) => Box::new(Repository::holding_until(file, deadline)?),
        Route::Folder(folder) => Box::new(PostFolder::at(context, folder, file)?),
    })
}

/// The shared folders that a player can choose from without typing a path: those that their games use, and
/// those with "fogpost" in their name where Dropbox and the like keep theirs.
pub fn known_folders(games: &[Listed]) -> BTreeSet<PathBuf> {
    let user = directories::UserDirs::new();
    let roots = user.iter().flat_map(|user| USUAL.map(|name| user.home_dir().join(name)));
    let named = roots.flat_map(|root| files::listing(&root)).flatten().filter_map(|entry| {
        entry.file_name().to_str()?.to_lowercase().contains("fogpost").then(|| entry.path())
    });
    let used = games.iter().filter_map(|game| match &game.filed.route {
        Some(Route::Folder(folder)) => Some(folder.clone()),
        _ => None,
    });
    named.chain(used).filter(|folder| folder.is_dir()).collect()
}

/// For each game in a shared folder that the home has no record of, the longest file that a player has posted.
fn strangers(folder: &Path, games: Vec<GameId>) -> impl Iterator<Item = PathBuf> {
    let mut seen = BTreeSet::from_iter(games);
    let posted = folder::logs(folder).into_iter().filter(|it| PostFolder::route_of(&it.path).is_some());
    posted.filter(move |it| it.game.is_some_and(|game| seen.insert(game))).map(|it| it.path)
}

/// The games in a shared folder that have a seat free, and none of the player's. Each is verified.
pub fn invitations(context: &Context, folder: &Path) -> Result<Vec<(Account, PathBuf)>> {
    let open = |file: PathBuf| {
        let candidate = Candidate::read(&files::read(&file, Limit::LOG).ok()?).ok()?;
        Some((Some(candidate).filter(Candidate::has_a_free_seat)?.verify().ok()?, file))
    };
    Ok(strangers(folder, context.home.games()?).filter_map(open).collect())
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

/// Syncs, time and again, every game that has a route and is not put away.
pub struct Rounds {
    context: Context,
    push: Push,
    /// The least time between two looks at a repository.
    git_interval: Duration,
    last: HashMap<GameId, Visit>,
}

struct Visit {
    at: Instant,
    position: String,
    folder: Option<Vec<files::Stamp>>,
}

impl Rounds {
    pub fn new(context: &Context, push: Push, git_interval: Duration) -> Result<Self> {
        Ok(Self {
            context: Context::shelved(context.home.clone())?,
            push,
            git_interval,
            last: HashMap::new(),
        })
    }

    /// The games that it carries, and what is wrong with any other, a sentence each.
    pub fn games(&self) -> Result<(Vec<Listed>, Vec<String>)> {
        let (mut games, notices) = self.context.client().shelf()?;
        games.retain(|game| game.filed.route.is_some() && !game.filed.away);
        Ok((games, notices))
    }

    /// Syncs one of [`Self::games`]; `None` if neither it nor its folder has changed since the last time.
    pub fn visit(&mut self, game: &Listed, deadline: Option<Instant>) -> Option<Result<Snapshot>> {
        let (id, route) = (game.summary.game, game.filed.route.as_ref()?);
        let (context, folder) = match route {
            Route::Git(file) => (self.context.with_file(file), None),
            Route::Folder(folder) => (self.context.clone(), Some(files::stamps(folder))),
        };
        let unchanged = |last: &Visit| {
            let due = folder.is_none() && last.at.elapsed() >= self.git_interval;
            !due && last.position == game.position && last.folder == folder
        };
        if self.last.get(&id).is_some_and(unchanged) {
            return None;
        }
        let synced = carrier(&context, route, game.file.as_deref(), deadline).and_then(|mut carrier| {
            let sync = Deed::Sync { carrier: &mut *carrier, push: self.push, on_fork: OnFork::Refuse };
            context.client().for_game(id).handle(sync)
        });
        let position = synced.as_ref().map_or(&game.position, |it| &it.position).clone();
        // A folder that failed is tried again at once: it may only have been busy.
        let folder = folder.map(|stamps| if synced.is_ok() { stamps } else { vec![files::Stamp::default()] });
        self.last.insert(id, Visit { at: Instant::now(), position, folder });
        Some(synced.map_err(|error| error.within(format!("game {id:.8}"))))
    }
}
