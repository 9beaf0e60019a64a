//! Syncing every game that travels by a folder, by git or by mail, time and again.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Attendance, ListWatch, Listings};
use crate::app::{Command, CommandResult, GameId, GameView, ListedGame, Push, Result, RouteAddress, Watcher};
use crate::host::Context;

pub struct SyncLoop {
    context: Context,
    push: Push,
    listings: Listings,
    /// The games that have a route, as they were last listed.
    listed: (Arc<[ListedGame]>, ListWatch),
    /// Each game's position after its last sync, and what says when it is worth another.
    last: HashMap<GameId, (String, Watcher)>,
}

impl SyncLoop {
    pub fn new(context: &Context, push: Push) -> Result<Self> {
        let context = Context::shelved(context.home.clone())?;
        Ok(Self {
            context,
            push,
            listings: Listings::default(),
            listed: Default::default(),
            last: HashMap::new(),
        })
    }

    /// Begins a round with the games that have a route, and what is newly wrong with any other, a sentence each.
    pub fn games(&mut self) -> Result<(Arc<[ListedGame]>, Vec<String>)> {
        self.listings.expire();
        if !self.listed.1.has_changed(&self.context.home) {
            return Ok((self.listed.0.clone(), Vec::new()));
        }
        let (mut games, notices) = self.context.app().game_list()?;
        games.retain(|game| game.info.route.is_some() && !(game.info.away && game.summary.over));
        self.listed.0 = games.into();
        Ok((self.listed.0.clone(), notices))
    }

    /// Syncs one of [`Self::games`]; `None` if there is nothing to tell. A game that is put away only receives,
    /// and nothing is told of it unless a turn brings it back.
    pub fn visit(&mut self, game: &ListedGame, attendance: Attendance) -> Option<Result<GameView>> {
        if game.info.away {
            self.sync(game, Push::Never, attendance)?.ok().filter(|it| !it.info.away)?;
            self.last.remove(&game.summary.game);
        }
        let synced = self.sync(game, self.push, attendance)?;
        Some(synced.map_err(|error| error.within(format!("game {:.8}", game.summary.game))))
    }

    /// `None` if neither the game nor its route has changed since the last time.
    fn sync(&mut self, game: &ListedGame, push: Push, attendance: Attendance) -> Option<Result<GameView>> {
        let id = game.summary.game;
        let address = game.info.route.as_ref().filter(|&route| *route != RouteAddress::Relay)?;
        if self.last.get_mut(&id).is_some_and(|(position, changed)| *position == game.position && !changed())
        {
            return None;
        }
        let (context, mut watcher) = (&self.context, attendance.pause());
        // The sync may change the game too soon after the listing for the folder's date to show it.
        self.listed.1 = ListWatch::default();
        let synced = super::open(context, address, game.file.as_deref(), attendance, &self.listings)
            .and_then(|mut route| {
                let app = match route.address() {
                    RouteAddress::Git(file) => context.with_file(file).app(),
                    _ => context.app(),
                };
                // The board shows the news when the player opens the game.
                let app =
                    if matches!(push, Push::Always | Push::AtHandOff) { app.showing_news() } else { app };
                let view =
                    app.for_game(id).run(Command::Sync { route: Some(&mut *route), push, abandon: false })?;
                watcher = match view.did {
                    // A file that could not be read may become readable with no change of size or date.
                    CommandResult::Sync { pending: true, .. } => Box::new(|| true),
                    _ => route.watch(),
                };
                Ok(view)
            });
        self.last.insert(id, (synced.as_ref().map_or(&game.position, |it| &it.position).clone(), watcher));
        Some(synced)
    }
}
