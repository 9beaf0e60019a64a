//! Many files at once, for any of the player's games and in any order.

use crate::app::{App, Command, Delivery, Error, GameView, OnFork, Remedy, Result};
use crate::transport::TransportError;

/// What one file holds of one game.
pub struct IncomingTurn {
    pub name: String,
    app: App,
    pub delivery: Delivery,
}

pub enum Arrival {
    Taken(Box<GameView>),
    /// It is of a game in which the player holds no seat.
    Stranger,
    Refused(Error),
}

impl IncomingTurn {
    /// The letters in a file, which `app` is to take. A file that is not a turn has none.
    pub fn all_in(name: &str, bytes: &[u8], app: &App) -> Result<Vec<Self>> {
        let letter = |delivery| Self { name: name.to_owned(), app: app.clone(), delivery };
        match Delivery::unpack(bytes) {
            Ok(delivery) => Ok(delivery.by_game().into_iter().map(letter).collect()),
            Err(TransportError::Empty | TransportError::Foreign(_) | TransportError::Intricate { .. }) => {
                Ok(Vec::new())
            }
            Err(error) => Err(Error::from(error).within(name)),
        }
    }

    pub fn may_be_of(&self, game: crate::app::GameId) -> bool {
        self.delivery.parcels.iter().all(|parcel| parcel.game.is_none_or(|it| it == game))
    }
}

/// Receives each letter. One that is refused stops no other, and is tried again once others have filled in
/// what it builds on.
pub fn receive_all(mut letters: Vec<IncomingTurn>, on_fork: OnFork) -> Vec<(IncomingTurn, Arrival)> {
    let mut arrivals = Vec::new();
    loop {
        let (mut refused, mut progress) = (Vec::new(), false);
        for letter in letters {
            match letter.app.run(Command::Receive { delivery: &letter.delivery, on_fork }) {
                Ok(view) if view.player.seats.is_empty() && view.file.is_none() => {
                    arrivals.push((letter, Arrival::Stranger))
                }
                Ok(view) => {
                    progress |= !view.news.is_empty();
                    arrivals.push((letter, Arrival::Taken(Box::new(view))));
                }
                Err(error) if error.remedy == Some(Remedy::Join) => {
                    arrivals.push((letter, Arrival::Stranger))
                }
                Err(error) => refused.push((error.within(&letter.name), letter)),
            }
        }
        if !progress {
            arrivals.extend(refused.into_iter().map(|(error, letter)| (letter, Arrival::Refused(error))));
            return arrivals;
        }
        letters = refused.into_iter().map(|(_, letter)| letter).collect();
    }
}
