//! While the board is open, every game that has a route carries itself.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::client::{Error, GameId, Push, Result};
use crate::system::Context;
use crate::system::git::Attendance;
use crate::system::rounds::Rounds;

const PAUSE: Duration = Duration::from_secs(1);
/// The least time between two looks at a repository, and the most that one may take.
const GIT_PAUSE: Duration = Duration::from_secs(20);

/// Nobody watches the board's terminal.
pub fn attendance() -> Attendance {
    Attendance::Unattended { deadline: Some(Instant::now() + GIT_PAUSE) }
}

#[derive(Clone, Default)]
pub struct Postman(Arc<Mutex<HashMap<GameId, Report>>>);

#[derive(Default)]
struct Report {
    trouble: Option<Error>,
    notices: Vec<String>,
    /// Those of the last sync, whether the player has been told them or not.
    last: Vec<String>,
}

impl Postman {
    pub fn start(&self, context: &Context) -> Result<()> {
        let (postman, mut rounds) = (self.clone(), Rounds::new(context, Push::Settled, GIT_PAUSE)?);
        std::thread::spawn(move || {
            loop {
                postman.go_round(&mut rounds);
                std::thread::sleep(PAUSE);
            }
        });
        Ok(())
    }

    /// A home that cannot be read is reported by the page's own look at the shelf.
    fn go_round(&self, rounds: &mut Rounds) {
        for game in rounds.games().unwrap_or_default().0 {
            let Some(synced) = rounds.visit(&game, attendance()) else { continue };
            let mut reports = self.reports();
            let report = reports.entry(game.summary.game).or_default();
            let mut notices = Vec::new();
            report.trouble = synced.map(|snapshot| notices = snapshot.notices).err();
            // A game that waits for a file is tried at every round, and says so each time.
            report.notices.extend(notices.iter().filter(|it| !report.last.contains(it)).cloned());
            report.last = notices;
        }
    }

    pub fn trouble(&self, game: GameId) -> Option<Error> {
        self.reports().get(&game)?.trouble.clone()
    }

    pub fn relieve(&self, game: GameId) {
        self.reports().entry(game).or_default().trouble = None;
    }

    pub fn notices(&self, game: GameId) -> Vec<String> {
        std::mem::take(&mut self.reports().entry(game).or_default().notices)
    }

    fn reports(&self) -> MutexGuard<'_, HashMap<GameId, Report>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
