//! Syncing every game that has a route, time and again.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::git::Attendance;
use super::post_folder::Post;
use super::{Context, FolderIndex, PostFolder, routes};
use crate::client::{Carrier, Deed, Did, GameId, Listed, OnFork, Push, Result, Route, Snapshot};

pub struct Rounds {
    context: Context,
    push: Push,
    /// The least time between two looks at a repository.
    git_interval: Duration,
    /// Each shared folder, and how its listing went if it has been listed in this round.
    folders: HashMap<PathBuf, (FolderIndex, Option<Result<()>>)>,
    last: HashMap<GameId, Visit>,
}

struct Visit {
    at: Instant,
    position: String,
    /// The game's files in its folder; `None` if it must be tried again whether they change or not.
    posts: Option<Vec<Post>>,
}

impl Rounds {
    pub fn new(context: &Context, push: Push, git_interval: Duration) -> Result<Self> {
        let context = Context::shelved(context.home.clone())?;
        Ok(Self { context, push, git_interval, folders: HashMap::new(), last: HashMap::new() })
    }

    /// Begins a round with the games that it carries, and what is wrong with any other, a sentence each.
    pub fn games(&mut self) -> Result<(Vec<Listed>, Vec<String>)> {
        self.folders.values_mut().for_each(|(_, listed)| *listed = None);
        let (mut games, notices) = self.context.client().shelf()?;
        games.retain(|game| game.filed.route.is_some() && !(game.filed.away && game.summary.over));
        Ok((games, notices))
    }

    /// Syncs one of [`Self::games`]; `None` if there is nothing to tell. A game that is put away only receives,
    /// and nothing is told of it unless a turn brings it back.
    pub fn visit(&mut self, game: &Listed, attendance: Attendance) -> Option<Result<Snapshot>> {
        if game.filed.away {
            self.sync(game, Push::Never, attendance)?.ok().filter(|it| !it.filed.away)?;
            self.last.remove(&game.summary.game);
        }
        let synced = self.sync(game, self.push, attendance)?;
        Some(synced.map_err(|error| error.within(format!("game {:.8}", game.summary.game))))
    }

    /// `None` if neither the game nor its files have changed since the last time.
    fn sync(&mut self, game: &Listed, push: Push, attendance: Attendance) -> Option<Result<Snapshot>> {
        let (id, route) = (game.summary.game, game.filed.route.as_ref()?);
        let posts = match route {
            Route::Folder(folder) => Some(self.posts(folder, id)),
            Route::Git(_) => None,
        };
        let unchanged = |last: &Visit| match &posts {
            Some(posts) => last.posts.is_some() && posts.as_ref().ok() == last.posts.as_ref(),
            None => last.at.elapsed() < self.git_interval,
        };
        if self.last.get(&id).is_some_and(|last| last.position == game.position && unchanged(last)) {
            return None;
        }
        let (context, file) = (&self.context, game.file.as_deref());
        let carrier = || -> Result<Box<dyn Carrier>> {
            match (route, &posts) {
                (Route::Folder(folder), Some(posts)) => {
                    let folder = PostFolder::at(context, folder, file)?;
                    Ok(Box::new(folder.already_listed(posts.as_ref().map_err(Clone::clone)?)))
                }
                _ => routes::carrier(context, route, file, attendance),
            }
        };
        let synced = carrier().and_then(|mut carrier| {
            let client = match carrier.route() {
                Route::Git(file) => context.with_file(file).client(),
                Route::Folder(_) => context.client(),
            };
            // The board shows the news when the player opens the game.
            let client =
                if matches!(push, Push::Always | Push::AtHandOff) { client.showing_news() } else { client };
            client.for_game(id).handle(Deed::Sync { carrier: &mut *carrier, push, on_fork: OnFork::Refuse })
        });
        let position = synced.as_ref().map_or(&game.position, |it| &it.position).clone();
        // A file that could not be read may become readable with no change of size or date.
        let is_done = synced.as_ref().is_ok_and(|it| matches!(it.did, Did::Sync { pending: false, .. }));
        let posts = posts.and_then(Result::ok).filter(|_| is_done);
        self.last.insert(id, Visit { at: Instant::now(), position, posts });
        Some(synced)
    }

    fn posts(&mut self, folder: &Path, game: GameId) -> Result<Vec<Post>> {
        let (index, listed) = self.folders.entry(folder.to_owned()).or_default();
        listed.get_or_insert_with(|| index.refresh(&self.context.home, folder)).clone()?;
        Ok(index.of(game).to_owned())
    }
}
