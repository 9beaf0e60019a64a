//! The games that were last worked on, so that a program which stays open does not replay one at every click.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::app::practice::StudyRoot;
use crate::crypto::PublicKey;
use crate::log::Log;
use crate::referee::Game;

/// Enough for every seat of a practice game, and a few games besides.
const GAMES: usize = 8;

/// Clones are the same cache. It is never the authority: a game from it is brought up to the store's log.
#[derive(Clone, Default)]
pub struct ReplayCache {
    games: Arc<Mutex<Vec<Game>>>,
    study: Arc<Mutex<Option<StudyRoot>>>,
}

impl ReplayCache {
    /// The same game as that of `log`, at some earlier time, as `holder` sees it.
    pub(super) fn take(&self, log: &Log, holder: PublicKey) -> Option<Game> {
        let mut games = self.games();
        let at =
            games.iter().position(|game| game.log().id() == log.id() && game.holder() == Some(holder))?;
        Some(games.remove(at))
    }

    pub(crate) fn keep(&self, game: Game) {
        let mut games = self.games();
        games.retain(|other| (other.log().id(), other.holder()) != (game.log().id(), game.holder()));
        games.insert(0, game);
        games.truncate(GAMES);
    }

    /// Where the latest study began.
    pub(in crate::app) fn study(&self) -> MutexGuard<'_, Option<StudyRoot>> {
        self.study.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn games(&self) -> MutexGuard<'_, Vec<Game>> {
        self.games.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
