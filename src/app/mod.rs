//! One player's games. A [`Command`] goes in, and a [`GameView`] or an [`Error`] comes out.
//!
//! Every face works through an [`App`], so none needs to know of keys, merging or rules. Nothing here
//! prints, or touches a disk, a process or a clock: what must last goes through a [`Store`].

mod audit;
mod catalogue;
mod command;
mod error;
mod exchange;
mod league;
mod lessons;
mod play;
mod practice;
mod session;
mod store;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

pub use self::audit::*;
pub use self::catalogue::{Selection, Simulation};
use self::catalogue::{bot_rng, style};
pub use self::command::{Command, Detail, Ending, GameOptions};
pub use self::error::{Error, ErrorKind, Remedy, Result};
pub use self::exchange::*;
pub use self::league::*;
pub use self::lessons::*;
pub use self::play::*;
pub use self::practice::*;
pub use self::session::ReplayCache;
use self::session::{Purpose, Session, file_name, replay};
pub use self::store::*;
pub use self::view::*;
pub use crate::crypto::{Fingerprint, Hash as GameId};
pub use crate::log::Format;
pub use crate::referee::{Choice, Clock, PaceClaim};
pub use crate::transport::chat::ChatLimit;
pub use crate::transport::mail::Address;
pub use crate::transport::merge::OnFork;
pub use crate::transport::{Delivery, IfChallenged, Limit, RouteAddress, is_system_file};

/// A player's store, and which game and seat their commands are for. Any number of these may share a store.
#[derive(Clone)]
pub struct App {
    store: Arc<dyn Store>,
    /// `None` where games have no files of their own.
    workspace: Option<Arc<dyn Workspace>>,
    /// Gives the seconds since 1970. With none, a turn repeats the last date in its log.
    clock: Option<Arc<dyn Fn() -> i64 + Send + Sync>>,
    cache: ReplayCache,
    /// The workspace's current game, if `None`.
    game: Option<GameId>,
    /// The seat to take or to play, as it was typed.
    side: Option<String>,
    position: Option<String>,
    detail: Detail,
    shows_news: bool,
    /// The player's own relays, as their environment names them.
    relays: Option<String>,
}

impl App {
    pub fn new(store: impl Store + 'static, cache: ReplayCache) -> Self {
        Self {
            store: Arc::new(store),
            workspace: None,
            clock: None,
            cache,
            game: None,
            side: None,
            position: None,
            detail: Detail::default(),
            shows_news: false,
            relays: None,
        }
    }

    pub fn with_workspace(self, workspace: impl Workspace + 'static) -> Self {
        Self { workspace: Some(Arc::new(workspace)), ..self }
    }

    pub fn with_clock(self, clock: impl Fn() -> i64 + Send + Sync + 'static) -> Self {
        Self { clock: Some(Arc::new(clock)), ..self }
    }

    pub fn for_game(&self, game: GameId) -> Self {
        Self { game: Some(game), ..self.clone() }
    }

    pub fn for_side(&self, side: Option<&str>) -> Self {
        Self { side: side.map(str::to_owned), ..self.clone() }
    }

    /// For a player who was looking at this [`position`](GameView::position). If the game has moved on since, a
    /// command that could sign or undo anything is refused, so a second window or a double click cannot act twice.
    pub fn at(&self, position: Option<&str>) -> Self {
        Self { position: position.map(str::to_owned), ..self.clone() }
    }

    /// Its views have these costly parts too.
    pub fn with(&self, detail: Detail) -> Self {
        Self { detail, ..self.clone() }
    }

    /// For a face that shows the player the news of each view, which then counts as seen.
    pub fn showing_news(&self) -> Self {
        Self { shows_news: true, ..self.clone() }
    }

    /// Does one thing to one game. An error leaves the game as it was.
    pub fn run(&self, command: Command<'_>) -> Result<GameView> {
        let (mut session, result) = match command {
            Command::Start(options) => (Session::create(self, options)?, CommandResult::Nothing),
            Command::Join { invitation, name, route } => Session::join(self, invitation, name, route)?,
            Command::Receive { delivery, on_fork } => {
                (Session::receive(self, delivery, on_fork)?, CommandResult::Nothing)
            }
            Command::Rematch { host, .. } => Session::rematch(self, host.unwrap_or(self))?,
            command => {
                let mut session = Session::open(self, self.wanted())?;
                session.require_position(self.position.as_deref().filter(|_| command.is_binding()))?;
                let result = self.dispatch(&mut session, command)?;
                (session, result)
            }
        };
        if self.shows_news || self.detail.story {
            session.tell_relay_notices();
        }
        session.save()?;
        let view = session.view(result, self.detail, self.shows_news)?;
        if self.shows_news {
            session.note_seen(None);
            // A home that is full or read-only can still be looked at. The news is then told again.
            let _ = session.save();
        }
        self.cache.keep(session.game);
        Ok(view)
    }

    /// Runs a command on a game that is open. [`Self::run`] saves what it changes.
    fn dispatch(&self, session: &mut Session, command: Command<'_>) -> Result<CommandResult> {
        match command {
            Command::Act { action, say, confirmed } => return session.act(action, say, confirmed),
            Command::Rehearse { action, say } => return session.rehearse(action, say),
            Command::Auto { style, seed, most } => return session.auto(style, seed, most),
            Command::SetUp => return session.set_up(),
            Command::Advise => return session.advise(),
            Command::Undo { all } => return session.undo(all),
            Command::Send { form, whole, options } => return session.send(form, whole, options),
            Command::Sync { route, push, abandon } => return session.sync(route, push, abandon.into()),
            Command::Relay(step) => return session.relay_step(self, step),
            Command::HandOver { confirmed } => return session.hand_over(confirmed),
            Command::End { ending, say, confirmed } => session.end(ending, say, confirmed)?,
            Command::Reveal { say } => session.reveal(say)?,
            Command::Say { text } => session.say(text)?,
            Command::Withdraw => session.withdraw()?,
            Command::Claim => session.claim()?,
            Command::Drop { absent, confirmed } => session.vote_to_drop(absent, confirmed)?,
            Command::TakeBack { to, confirmed } => session.ask_to_take_back(to, confirmed)?,
            Command::GrantTakeBack { confirmed } => session.grant_take_back(confirmed)?,
            Command::RefuseTakeBack => session.refuse_take_back()?,
            Command::CancelHandOver { confirmed } => session.cancel_hand_over(confirmed)?,
            Command::Orders { answers, ceiling, if_challenged } => {
                session.leave_orders(&answers, ceiling, if_challenged)?
            }
            Command::Notes { text, base } => session.write_notes(text, base)?,
            Command::AddNote { text } => session.add_note(text)?,
            Command::PutAway { away } => session.own_meta()?.away = away,
            Command::ByHand => session.own_meta()?.route = None,
            Command::UpToDate => session.own_meta()?.restored = false,
            Command::Seen => session.note_seen(self.position.as_deref()),
            Command::Sent => session.note_sent(),
            Command::Look
            | Command::Start(_)
            | Command::Join { .. }
            | Command::Receive { .. }
            | Command::Rematch { .. } => {}
        }
        Ok(CommandResult::Nothing)
    }

    pub fn has(&self, game: GameId) -> Result<bool> {
        Ok(self.store.games()?.contains(&game))
    }

    fn now(&self) -> Option<i64> {
        self.clock.as_ref().map(|clock| clock())
    }

    fn wanted(&self) -> Wanted<'static> {
        self.game.map_or(Wanted::Current, Wanted::Game)
    }
}
