//! While the board is open, every game that has a route carries itself.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::app::{Error, GameId, Push, Result};
use crate::host::Context;
use crate::host::routes::{Attendance, SyncLoop};

const PAUSE: Duration = Duration::from_secs(1);
/// The least time between two looks at a repository, and the most that one may take.
const GIT_PAUSE: Duration = Duration::from_secs(20);

/// Nobody watches the board's terminal.
pub fn attendance() -> Attendance {
    Attendance::Unattended { deadline: Some(Instant::now() + GIT_PAUSE), pause: GIT_PAUSE }
}

#[derive(Clone, Default)]
pub struct BackgroundSync(Arc<Mutex<HashMap<GameId, Report>>>);

#[derive(Default)]
struct Report {
    trouble: Option<Error>,
    notices: Vec<String>,
    /// Those of the last sync, whether the player has been told them or not.
    last: Vec<String>,
}

impl BackgroundSync {
    pub fn start(&self, context: &Context) -> Result<()> {
        let (background, mut rounds) = (self.clone(), SyncLoop::new(context, Push::Settled)?);
        std::thread::spawn(move || {
            loop {
                background.go_round(&mut rounds);
                std::thread::sleep(PAUSE);
            }
        });
        Ok(())
    }

    /// A home that cannot be read is reported by the page's own list of games.
    fn go_round(&self, rounds: &mut SyncLoop) {
        for game in rounds.games().unwrap_or_default().0.iter() {
            let Some(synced) = rounds.visit(game, attendance()) else { continue };
            let mut reports = self.reports();
            let report = reports.entry(game.summary.game).or_default();
            let mut notices = Vec::new();
            report.trouble = synced.map(|view| notices = view.notices).err();
            // A game that waits for a file is tried at every round, and says so each time.
            report.notices.extend(notices.iter().filter(|it| !report.last.contains(it)).cloned());
            report.last = notices;
        }
    }

    pub fn trouble(&self, game: GameId) -> Option<Error> {
        self.reports().get(&game)?.trouble.clone()
    }

    pub fn report(&self, game: GameId, mended: bool) -> Vec<String> {
        let mut reports = self.reports();
        let report = reports.entry(game).or_default();
        report.trouble.take_if(|_| mended);
        std::mem::take(&mut report.notices)
    }

    fn reports(&self) -> MutexGuard<'_, HashMap<GameId, Report>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
