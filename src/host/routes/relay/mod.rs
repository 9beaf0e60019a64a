//! The relay route in the program: a [`Courier`], with sockets and a clock.

mod sockets;

use std::collections::BTreeMap;
use std::time::{Duration, Instant, SystemTime};

pub use sockets::{Sockets, Waker};

use crate::app::{
    App, Command, CommandResult, Courier, Error, ErrorKind, GameId, GameView, Invitation, Millis, OnFork,
    Push, RelayHealth, RelayStep, RelayTurn, Result, Scope,
};
use crate::game::words;

/// The longest that a command waits for relays that keep answering, and the longest once its own work is done.
const PATIENCE: Duration = Duration::from_secs(120);
const COURTESY: Duration = Duration::from_secs(20);
const STEP: Duration = Duration::from_millis(100);

pub fn now() -> Millis {
    SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).map_or(0, |since| since.as_millis() as Millis)
}

/// The relays, for one command.
pub struct Relays {
    app: App,
    pub courier: Courier,
    sockets: Sockets,
    /// Each game that has been visited, with all the news and notices that have yet to be told.
    views: BTreeMap<GameId, GameView>,
}

/// How one game's sync went. There may be news even if it failed.
pub struct Synced {
    pub view: Option<GameView>,
    pub trouble: Option<Error>,
}

impl Relays {
    /// `app` shows the news, because the command prints it.
    pub fn new(app: App, courier: Courier) -> Result<Self> {
        Ok(Self { app: app.showing_news(), courier, sockets: Sockets::new()?, views: BTreeMap::new() })
    }

    pub fn of_game(app: App, game: GameId, push: Push) -> Result<Self> {
        let mut relays = Self::new(app, Courier::new(Scope::One(game), push))?;
        relays.courier.open(game);
        relays.survey()?;
        Ok(relays)
    }

    /// Has the courier notice what has been done to the player's games and relays.
    pub fn survey(&mut self) -> Result<()> {
        self.sockets.trust_own_relays(&self.app);
        self.courier.survey(&self.app, &self.app.for_side(None).game_list()?.0)
    }

    /// Waits for the sockets for at most this long, and does whatever is then due.
    fn step(&mut self, most: Duration) {
        self.courier.orders(now()).into_iter().for_each(|order| self.sockets.obey(order));
        self.sockets.wait(most).into_iter().for_each(|event| self.courier.hear(event, now()));
        // With one time for all, the relays' last word does not go stale in the course of many visits.
        let began = now();
        while let Some((id, view)) = self.courier.work(&self.app, began) {
            // The courier remembers an error.
            let Ok(mut view) = view else { continue };
            if let Some(earlier) = self.views.remove(&id) {
                view.news.splice(..0, earlier.news);
                view.notices.splice(..0, earlier.notices);
            }
            self.views.insert(id, view);
        }
    }

    /// Goes on until `is_done`, and then for as long as the slower relays keep up a good pace.
    fn run_until(&mut self, most: Duration, is_done: impl Fn(&Courier) -> bool) {
        let (began, mut done) = (Instant::now(), None);
        self.step(Duration::ZERO);
        while began.elapsed() < most.min(PATIENCE) {
            if is_done(&self.courier) {
                let is_rude = done.get_or_insert_with(Instant::now).elapsed() > COURTESY;
                if is_rude || !self.courier.is_progressing() {
                    return;
                }
            }
            self.step(STEP);
        }
    }

    /// Syncs each game once, as the player has asked. With `with_list`, it also waits for their list of games.
    pub fn sync(&mut self, away: &[GameId], on_fork: OnFork, with_list: bool) -> Vec<Synced> {
        let asked: Vec<_> = self.courier.games().filter(|id| !away.contains(id)).collect();
        asked.iter().for_each(|&id| self.courier.insist(id, Push::Always, on_fork));
        self.run_until(PATIENCE, |it| it.are_games_settled() && (!with_list || it.is_list_settled()));
        let games: Vec<_> = self.courier.games().collect();
        let outcome = |id| {
            let is_away = away.contains(&id) && self.views.get(&id).is_none_or(|it| it.info.away);
            if !self.views.contains_key(&id) && !is_away && self.courier.has_no_fault(id) {
                // With no relay in reach, the turn is made ready to leave with the next sync.
                self.views
                    .extend(self.app.for_game(id).run(Command::Relay(RelayStep::Release)).map(|it| (id, it)));
            }
            let view = self.take_view(id).filter(|_| !is_away);
            let turn = view.as_ref().and_then(|it| it.player.relay.as_ref()?.turn);
            Synced {
                view,
                trouble: self.courier.last_word(id, turn == Some(RelayTurn::Waiting)).filter(|_| !is_away),
            }
        };
        games.into_iter().map(outcome).collect()
    }

    /// Carries the games until one has changed and all is published, or for this long. Returns those that have.
    pub fn watch(&mut self, most: Duration) -> Result<Vec<GameView>> {
        let began = Instant::now();
        self.survey()?;
        loop {
            let pause = Duration::from_millis(self.courier.pause().unwrap_or(1000) as u64);
            self.step(pause.min(most.saturating_sub(began.elapsed())));
            if !self.views.is_empty() && !most.is_zero() {
                self.run_until(PATIENCE, Courier::are_games_settled);
            }
            if !self.views.is_empty() || began.elapsed() >= most {
                let games: Vec<_> = self.views.keys().copied().collect();
                return Ok(games.into_iter().filter_map(|id| self.take_view(id)).collect());
            }
        }
    }

    /// Goes on until every game has been synced or cannot be, or for this long. The next watch returns them.
    pub fn settle(&mut self, most: Duration) {
        self.run_until(most, |it| it.are_games_settled() && it.is_list_settled());
    }

    fn take_view(&mut self, id: GameId) -> Option<GameView> {
        let (mut view, health) = (self.views.remove(&id)?, self.courier.health(id));
        let pushed = self.courier.take_published(id);
        view.did = CommandResult::Sync { with: name(&health), pushed, pending: false, late_move: false };
        if health.iter().any(|relay| relay.in_step) {
            let trouble = |it: &RelayHealth| {
                Some(format!("{} is left out for now: {}.", it.url.short(), it.trouble.as_ref()?))
            };
            view.notices.extend(health.iter().filter_map(trouble));
        }
        Some(view)
    }

    /// Takes a seat by a link, or has one of the player's own games travel by it.
    pub fn take_link(app: &App, invitation: &Invitation, name: Option<&str>) -> Result<GameView> {
        let mut relays = Self::new(app.clone(), Courier::new(Scope::One(invitation.game), Push::Never))?;
        relays.sockets.trust_own_relays(app);
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
            match relays.courier.take_link(&relays.app, invitation, name, now())? {
                Some(view) => return Ok(view),
                None => relays.step(STEP),
            }
        }
        Err(Error::new(ErrorKind::Other, "the relays are too slow in sending this game")
            .hint("Try the link again later."))
    }
}

/// The relays that are in step, or else all of them.
fn name(health: &[RelayHealth]) -> String {
    let is_any = health.iter().any(|relay| relay.in_step);
    words::list(health.iter().filter(|relay| relay.in_step || !is_any).map(|relay| relay.url.short()), "and")
}
