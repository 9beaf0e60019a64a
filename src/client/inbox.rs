//! Many files at once, for any of the player's games and in any order.

use super::{Client, Deed, Delivery, Error, OnFork, Remedy, Result, Snapshot};
use crate::post::PostError;

/// What one file holds of one game.
pub struct Letter {
    pub name: String,
    client: Client,
    pub delivery: Delivery,
}

pub enum Arrival {
    Taken(Box<Snapshot>),
    /// It is of a game in which the player holds no seat.
    Stranger,
    Refused(Error),
}

impl Letter {
    /// The letters in a file, which `client` is to take. A file that is not a turn has none.
    pub fn all_in(name: &str, bytes: &[u8], client: &Client) -> Result<Vec<Self>> {
        let letter = |delivery| Self { name: name.to_owned(), client: client.clone(), delivery };
        match Delivery::unpack(bytes) {
            Ok(delivery) => Ok(delivery.by_game().into_iter().map(letter).collect()),
            Err(PostError::Empty | PostError::Foreign(_) | PostError::Intricate { .. }) => Ok(Vec::new()),
            Err(error) => Err(Error::from(error).within(name)),
        }
    }

    pub fn may_be_of(&self, game: super::GameId) -> bool {
        self.delivery.parcels.iter().all(|parcel| parcel.game.is_none_or(|it| it == game))
    }
}

/// Receives each letter. One that is refused stops no other, and is tried again once others have filled in
/// what it builds on.
pub fn receive_all(mut letters: Vec<Letter>, on_fork: OnFork) -> Vec<(Letter, Arrival)> {
    let mut arrivals = Vec::new();
    loop {
        let (mut refused, mut progress) = (Vec::new(), false);
        for letter in letters {
            match letter.client.handle(Deed::Receive { delivery: &letter.delivery, on_fork }) {
                Ok(snapshot) => {
                    progress |= !snapshot.news.is_empty();
                    arrivals.push((letter, Arrival::Taken(Box::new(snapshot))));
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
