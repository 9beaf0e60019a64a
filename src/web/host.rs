//! What the handler needs of the place where it runs: the player's machine, or their browser alone.

use std::sync::{Arc, MutexGuard};

use super::call::{MailboxCall, Via};
use super::relay::{Carrier, SocketWork};
use crate::app::{
    Address, App, Delivery, Draw, Error, GameId, GameRecord, GameView, Millis, PracticeStore, Result, Route,
    RouteAddress, SocketEvent,
};

pub trait Host: Send + Sync {
    /// What draws the map for a mail, if anything can.
    const DRAW: Option<Draw>;

    fn app(&self) -> App;

    fn practice(&self) -> Arc<dyn PracticeStore>;

    /// `None` where there are no folders, no git and no mail.
    fn routes(&self) -> Option<&dyn Routes>;

    fn now(&self) -> Millis;

    fn carrier(&self) -> MutexGuard<'_, Carrier>;

    /// Has the carrier work soon. Where the page holds the sockets, it sees to that itself.
    fn wake_carrier(&self) {}

    /// Waits a while for the carrier's count of news to be other than `seen`, where it can change meanwhile.
    fn await_news(&self, _seen: u32) {}

    /// `None` unless the page holds the sockets.
    fn hear_sockets(&self, _events: Vec<SocketEvent>) -> Option<SocketWork> {
        None
    }
}

/// Shared folders, git and mail.
pub trait Routes {
    /// The shared folders that can be chosen.
    fn folders(&self) -> Result<Vec<String>>;

    /// Asks the player for one more. The page has no say in which.
    fn choose_folder(&self) -> Result<Option<String>>;

    /// The address of the player's mailbox, if they have connected one.
    fn mailbox(&self) -> Option<Address>;

    fn set_up_mailbox(&self, call: MailboxCall<'_>) -> Result<&'static str>;

    /// The games that wait for a player in the folders or the mailbox, each with whom an answer would be mailed to.
    fn invitations(&self) -> Result<Vec<(GameRecord, Vec<Address>)>>;

    /// One of those games, and the route that it is to go on by.
    fn invitation(&self, game: GameId) -> Result<Option<(Delivery, Option<RouteAddress>)>>;

    /// A new route, or else the one that the game remembers, if there is such a route.
    fn open(&self, via: Option<&Via>, game: GameView) -> Result<Option<Box<dyn Route>>>;

    /// What keeps new games where they can travel by this route too, if that is some particular place.
    fn app_beside(&self, route: &RouteAddress) -> Option<App>;

    /// Why the game could not be synced at the last try.
    fn trouble(&self, game: GameId) -> Option<Error>;

    /// What the player has yet to be told of the game's syncing. A trouble that they have `mended` is forgotten.
    fn report(&self, game: GameId, mended: bool) -> Vec<String>;
}
