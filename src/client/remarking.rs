//! What a player says whoever's move it is: talk, withdrawing an offer, claims and votes.

use super::acting::question;
use super::session::Session;
use super::{Did, Error, Result};
use crate::game::{Refusal, Seat};
use crate::referee::Game;

#[derive(Clone, Copy)]
pub enum Word<'a> {
    Talk(&'a str),
    /// Take back an offer to stop, or refuse one.
    Withdraw,
    /// Record that the pace has been overrun.
    Claim,
    /// Vote, with each of the player's seats, to go on without this one.
    Drop {
        side: &'a str,
        confirmed: bool,
    },
}

impl Session {
    pub fn speak(&mut self, word: Word<'_>) -> Result<Did> {
        let (seat, settled) = (self.seat()?, self.kept.undo_points().first().copied());
        match word {
            // Talk in the middle of a turn leaves the turn open to undo.
            Word::Talk(text) => {
                self.change(|game| Ok(game.say(seat, text, settled.unwrap_or(game.log().entries()))?))?
            }
            Word::Withdraw => self.withdraw(seat)?,
            Word::Claim => self.claim(seat)?,
            Word::Drop { side, confirmed } => {
                self.change(|game| vote(game, side, confirmed))?;
                self.complete_drop()?;
                self.save()?;
            }
        }
        Ok(Did::Nothing)
    }

    /// A withdrawal can be cut out of a file, so an offer that is still unsent is taken out of the log.
    fn withdraw(&mut self, seat: Seat) -> Result<()> {
        let mine = [seat].into_iter().chain(self.game.my_seats());
        let offers: Vec<_> = mine.filter_map(|seat| Some((seat, self.game.offer_of(seat)?))).collect();
        let offerer = offers.first().map_or(seat, |&(seat, _)| seat);
        let is_private = !offers.is_empty() && offers.iter().all(|&(_, offer)| self.kept.is_private(offer));
        let mut game = self.game.clone();
        game.withdraw(offerer)?;
        if is_private && !self.others_offer() {
            self.notices.push("Your offer to stop had not been sent, so nobody will see it.".to_owned());
        } else {
            self.advance(game);
        }
        for remark in self.log().clone().documents() {
            if self.kept.is_unsent(&remark) && offers.iter().any(|&(_, offer)| offer == remark.hash()) {
                self.kept.remove_remark(remark.hash());
            }
        }
        self.take_back()
    }

    /// Signs the drop for which every vote is in, if that falls to the player. The others wait for nothing else,
    /// so it is not left for the player's next decision, and cannot be undone.
    pub fn complete_drop(&mut self) -> Result<()> {
        let mut game = self.game.clone();
        if !self.papers.restored && game.complete_drop()? {
            self.advance(game);
            self.kept.settle();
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

fn vote(game: &mut Game, side: &str, confirmed: bool) -> Result<()> {
    let absent = game.about().find_seat(side).map_err(Error::usage)?;
    let mine: Vec<_> = game.my_seats().into_iter().filter(|&seat| !game.has_left(seat)).collect();
    if mine.is_empty() {
        return Err(Refusal::new("you have left the game, and have no vote").into());
    }
    mine.into_iter().try_for_each(|seat| game.vote_to_drop(seat, absent))?;
    let name = game.about().seat(absent).name;
    let text =
        format!("Vote to go on without the {name}? Once all the others have voted, they are out for good.");
    confirmed.then_some(()).ok_or_else(|| question(text))
}
