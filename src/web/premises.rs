//! What a desk needs of the place where it runs: the player's machine, or their browser alone.

use std::sync::Arc;

use super::call::Via;
use crate::client::{Account, Carrier, Client, Delivery, Error, Form, GameId, Gym, Result, Route, Snapshot};

pub trait Premises: Send + Sync {
    fn client(&self) -> Client;

    fn gym(&self) -> Arc<dyn Gym>;

    fn is_backed_up(&self) -> bool;

    fn note_backup(&self);

    /// A ready mail, dated now.
    fn mail(&self) -> Form<'static>;

    /// `None` where turns can only be carried by hand.
    fn routes(&self) -> Option<&dyn Routes>;
}

/// Shared folders and git.
pub trait Routes {
    /// The shared folders that can be chosen.
    fn folders(&self) -> Result<Vec<String>>;

    /// The games that wait for a player in those.
    fn invitations(&self) -> Result<Vec<Account>>;

    /// One of those games, and the route that it is to go on by.
    fn invitation(&self, game: GameId) -> Result<Option<(Delivery, Option<Route>)>>;

    /// For a new route, or else for the one that the game remembers, if there is such a route.
    fn carrier(&self, via: Option<&Via>, game: Snapshot) -> Result<Option<Box<dyn Carrier>>>;

    /// A client whose new games can travel by this route too, if they must be kept in some particular place.
    fn client_beside(&self, route: &Route) -> Option<Client>;

    /// Why the game could not be carried at the last try.
    fn trouble(&self, game: GameId) -> Option<Error>;

    /// Forgets a trouble that the player has dealt with.
    fn relieve(&self, game: GameId);

    /// What the player has yet to be told of the game's carrying.
    fn notices(&self, game: GameId) -> Vec<String>;
}
