//! One player's games. A [`Request`] goes in, and a [`Snapshot`] or an [`Error`] comes out.
//!
//! Every face works through a [`Client`], so none needs to know of keys, merging or rules. Nothing here
//! prints, or touches a disk, a process or a clock: what must last goes through a [`Store`].

mod acting;
mod backups;
mod carrier;
mod catalogue;
mod error;
mod filing;
mod forks;
mod inbox;
mod incoming;
mod ledger;
#[cfg(feature = "internals")]
mod locker;
mod memory;
mod opening;
mod orders;
mod outgoing;
mod outlook;
mod pace;
mod pulling;
mod remarking;
mod rematch;
mod reminders;
mod replay;
mod request;
mod review;
mod sandbox;
mod session;
mod shelf;
mod sight;
mod snapshot;
mod sparring;
mod store;
pub mod story;
mod summary;
mod syncing;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use self::backups::Saving;
pub use self::carrier::{Carried, Carrier, Role};
pub use self::catalogue::{Selection, Simulation};
pub use self::error::{Error, ErrorKind, Remedy, Result};
pub use self::filing::{Filed, Filing};
pub use self::inbox::{Arrival, Letter, receive_all};
pub use self::ledger::{Ledger, Scrutiny};
#[cfg(feature = "internals")]
pub use self::locker::Locker;
pub use self::memory::Memory;
pub use self::orders::Standing;
pub use self::outgoing::{Form, Held, Outlet, Turn};
pub use self::outlook::{Next, Stage};
pub use self::remarking::Word;
pub use self::rematch::Rematch;
pub use self::reminders::{Progress, Reminders};
pub use self::replay::{Replay, Vantage};
pub use self::request::{Confirmation, Deed, Detail, Ending, Invite, Request};
pub use self::review::{Account, Candidate, Judgement, Review};
pub use self::sandbox::Sandbox;
use self::session::Session;
pub use self::shelf::Listed;
pub use self::sight::{PlainChoice, Sight};
pub use self::snapshot::{Did, Snapshot};
pub use self::sparring::{Gym, Level, Sparring};
pub use self::store::{Drawer, FileRole, Part, Store, Wanted};
pub use self::summary::{Ended, Holder, Share, Summary};
pub use self::syncing::Push;
use crate::crypto::Identity;
pub use crate::crypto::{Fingerprint, Hash as GameId};
pub use crate::post::chat::ChatLimit;
pub use crate::post::mail::Address;
pub use crate::post::merge::OnFork;
pub use crate::post::{Delivery, Limit, Route, is_system_file};
pub use crate::referee::{Choice, Claim, Clock};

/// It holds nothing between requests, so any number of clients may share a store.
#[derive(Clone)]
pub struct Client {
    store: Arc<dyn Store>,
    /// The game that requests are about; the store's current one, if `None`.
    game: Option<GameId>,
    /// The seat to take or to play, as it was typed.
    side: Option<String>,
    /// Whether the player is shown the news of each answer, which then counts as seen.
    shows_news: bool,
}

impl Client {
    pub fn new(store: impl Store + 'static) -> Self {
        Self { store: Arc::new(store), game: None, side: None, shows_news: false }
    }

    pub fn for_game(&self, game: GameId) -> Self {
        Self { game: Some(game), ..self.clone() }
    }

    pub fn for_side(&self, side: Option<&str>) -> Self {
        Self { side: side.map(str::to_owned), ..self.clone() }
    }

    pub fn showing_news(&self) -> Self {
        Self { shows_news: true, ..self.clone() }
    }

    /// Does one thing to one game. An error leaves the game as it was.
    pub fn handle<'a>(&self, request: impl Into<Request<'a>>) -> Result<Snapshot> {
        let Request { deed, detail, position } = request.into();
        let open = || {
            let session = Session::open(self, self.wanted())?;
            session.require_position(position.as_deref()).map(|()| session)
        };
        let on = |deed: &mut dyn FnMut(&mut Session) -> Result<Did>| {
            let mut session = open()?;
            deed(&mut session).map(|did| (session, did))
        };
        let (mut session, did) = match deed {
            Deed::Start(invite) => (Session::create(self, invite)?, Did::Nothing),
            Deed::Join { delivery, name, route } => Session::join(self, delivery, name, route)?,
            Deed::Receive { delivery, on_fork } => (Session::receive(self, delivery, on_fork)?, Did::Nothing),
            Deed::Look => (open()?, Did::Nothing),
            Deed::Act { action, say, confirmation } => on(&mut |it| it.act(action, say, confirmation))?,
            Deed::Rehearse { action, say } => on(&mut |it| it.rehearse(action, say))?,
            Deed::Auto { style, seed, most } => on(&mut |it| it.auto(style, seed, most))?,
            Deed::Advise => on(&mut |it| it.advise())?,
            Deed::Undo { all } => on(&mut |it| it.undo(all))?,
            Deed::End { ending, say, confirmed } => on(&mut |it| it.end(ending, say, confirmed))?,
            Deed::Speak(word) => on(&mut |it| it.speak(word))?,
            Deed::Reveal { say } => on(&mut |it| it.reveal(say))?,
            Deed::Send { form, outlet } => on(&mut |it| it.send(form, outlet))?,
            Deed::Sync { carrier, push, on_fork } => on(&mut |it| it.sync(carrier, push, on_fork))?,
            Deed::File(filing) => on(&mut |it| it.refile(filing.clone()))?,
        };
        let snapshot = session.snapshot(did, detail, self.shows_news)?;
        if self.shows_news {
            // A home that is full or read-only can still be looked at. The news is then told again.
            let _ = session.refile(Filing::Seen { position: None });
        }
        Ok(snapshot)
    }

    pub fn has(&self, game: GameId) -> Result<bool> {
        Ok(self.store.games()?.contains(&game))
    }

    /// The game's whole log, for another of its seats that is played here. Nothing counts as sent.
    pub fn own_copy(&self) -> Result<Delivery> {
        Ok(Delivery::unpack(Session::open(self, self.wanted())?.log().to_yaml().as_bytes())?)
    }

    /// The name of the player's key, which is made if there is none.
    pub fn fingerprint(&self) -> Result<Fingerprint> {
        Ok(self.identity()?.public().fingerprint())
    }

    /// Like [`Self::fingerprint`], making no key.
    pub fn fingerprint_if_any(&self) -> Result<Option<Fingerprint>> {
        Ok(self.store.identity()?.map(|identity| identity.public().fingerprint()))
    }

    fn identity(&self) -> Result<Identity> {
        match self.store.identity()? {
            Some(identity) => Ok(identity),
            // With a second key, a backup of the first could no longer be restored.
            None if !self.store.games()?.is_empty() => {
                let cause = format!("{} has games, and its key is missing", self.store.name());
                Err(Error::new(ErrorKind::Damaged, cause).hint(
                    "`fogpost restore FILE` brings it back from a backup. To give those games up, move the folder away.",
                ))
            }
            None => self.store.identity_or(Identity::generate()),
        }
    }

    fn wanted(&self) -> Wanted<'static> {
        self.game.map_or(Wanted::Current, Wanted::Game)
    }
}
