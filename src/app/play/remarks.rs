//! What a player says whoever's move it is: talk, withdrawing an offer, and votes.

use crate::app::{Error, Result, Session};
use crate::game::{Refusal, Seat};

impl Session {
    pub fn say(&mut self, text: &str) -> Result<()> {
        // Talk in the middle of a turn leaves the turn open to undo.
        let settled = self.saved.undo_points().first().copied().unwrap_or(self.log().entries());
        Ok(self.game.say(self.seat()?, text, settled)?)
    }

    /// A withdrawal can be cut out of a file, so an offer that is still unsent is taken out of the log.
    pub fn withdraw(&mut self) -> Result<()> {
        let seat = self.seat()?;
        let mine = [seat].into_iter().chain(self.game.my_seats());
        let offers: Vec<_> = mine.filter_map(|seat| Some((seat, self.game.offer_of(seat)?))).collect();
        let is_private = !offers.is_empty() && offers.iter().all(|&(_, offer)| self.saved.is_private(offer));
        if is_private && !self.others_offer() && self.game.outcome().is_none() {
            self.notices.push("Your offer to stop had not been sent, so nobody will see it.".to_owned());
        } else {
            self.game.withdraw(offers.first().map_or(seat, |&(seat, _)| seat))?;
            self.note_signed();
        }
        offers.into_iter().for_each(|(_, offer)| self.saved.remove_if_unsent(offer));
        self.take_back()
    }

    pub fn vote_to_drop(&mut self, side: &str, confirmed: bool) -> Result<()> {
        self.seat()?;
        let game = &mut self.game;
        let absent = game.about().find_seat(side).map_err(Error::usage)?;
        let mine: Vec<_> = game.my_seats().into_iter().filter(|&seat| !game.has_left(seat)).collect();
        if mine.is_empty() {
            return Err(Refusal::new("you have left the game, and have no vote").into());
        }
        mine.into_iter().try_for_each(|seat| game.vote_to_drop(seat, absent))?;
        let name = game.about().seat(absent).name;
        let text = format!(
            "Vote to go on without the {name}? Once all the others have voted, they are out for good."
        );
        if confirmed { self.complete_drop() } else { Err(Error::question(text)) }
    }

    /// Signs the drop for which every vote is in, if that falls to the player. The others wait for nothing else,
    /// so it is not left for the player's next decision, and cannot be undone.
    pub fn complete_drop(&mut self) -> Result<()> {
        if !self.meta.restored && self.game.complete_drop()? {
            self.note_signed();
            self.saved.settle();
        }
        Ok(())
    }

    /// Whether another player's offer to stop stands, which would lapse at this one's next entry.
    pub fn others_offer(&self) -> bool {
        let (game, mine) = (&self.game, self.game.my_seats());
        game.outcome().is_none()
            && game.about().all_seats().any(|seat| !mine.contains(&seat) && game.offer_of(seat).is_some())
    }

    /// Whether the player has accepted an offer that others have yet to answer. No step is then signed unasked.
    pub fn awaits_answers(&self) -> bool {
        let has_agreed = |&seat: &Seat| self.game.would_stop(seat) || self.game.has_left(seat);
        self.others_offer() && self.game.my_seats().iter().all(has_agreed)
    }
}
