//! What a player says whoever's move it is: talk, offers and votes, and what comes of them.

use crate::app::{Error, Result, Session};
use crate::game::{Refusal, Seat};
use crate::log::{Proposal, Saying};
use crate::referee::Game;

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
        self.rewind()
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
        if confirmed { self.conclude() } else { Err(Error::question(text)) }
    }

    /// Signs whatever all have agreed on, or takes a promised seat, if that falls to the player. The others wait for
    /// nothing else, so it is not left for the player's next decision.
    pub fn conclude(&mut self) -> Result<()> {
        if !self.meta.restored && self.game.conclude()? {
            self.settle();
        }
        Ok(())
    }

    /// Records what has just been signed, beyond undoing.
    pub fn settle(&mut self) {
        self.note_signed();
        self.saved.settle();
    }

    /// Whether another player's offer to stop or request to take back stands, which this one's next entry would end.
    pub fn others_offer(&self) -> bool {
        let (game, mine) = (&self.game, self.game.my_seats());
        let offers = |seat| !mine.contains(&seat) && game.offer_of(seat).is_some();
        let asks = game.take_back_request().is_some_and(|request| !mine.contains(&request.seat));
        asks || game.outcome().is_none() && game.about().all_seats().any(offers)
    }

    /// The seats whose answers the player waits for, having agreed to what another player proposed, or having asked
    /// to take back while it is still their move. No step is then signed unasked.
    pub fn awaited_answers(&self) -> Vec<Seat> {
        let (game, mine) = (&self.game, self.game.my_seats());
        let silent = |seat: &Seat| !game.would_stop(*seat) && !game.has_left(*seat);
        let stop = self.others_offer().then(|| game.about().all_seats().filter(silent).collect());
        let take_back = game.take_back_request().map(|it| game.yet_to_consent(&Proposal::TakeBack(it.to)));
        let is_for_others = |seats: &Vec<Seat>| seats.iter().all(|seat| !mine.contains(seat));
        [take_back, stop].into_iter().flatten().find(is_for_others).unwrap_or_default()
    }

    /// Explains each proposal that `game`, which has just come, shows to have crossed a move.
    pub fn note_crossings(&mut self, game: &Game) {
        let (log, mine) = (game.log(), game.my_seats());
        let is_mine = |id| game.seat_named(id).is_some_and(|seat| mine.contains(&seat));
        for remark in log.remarks().iter().filter(|_| self.recorded && game.outcome().is_none()) {
            let (Saying::Consent(proposal, _), Some(next)) = (&remark.saying, log.entry(remark.after + 1))
            else {
                continue;
            };
            let what = match proposal {
                _ if next.proposal().as_ref() == Some(proposal) || next.seat == remark.seat => continue,
                Proposal::Stop => "offer to stop",
                Proposal::TakeBack(_) if log.entry(remark.after).is_some_and(|it| it.seat == remark.seat) => {
                    "request to take back"
                }
                Proposal::TakeBack(_) | Proposal::Drop(_) => continue,
            };
            let name = |id| game.seat_named(id).map_or("others", |seat| game.about().seat(seat).name);
            let is_new = self.log().remarks().iter().all(|it| it.hash() != remark.hash());
            let stood = remark.after == self.log().entries() && !self.game.consenting(proposal).is_empty();
            if is_mine(&remark.seat) && stood {
                let mover = name(&next.seat);
                self.notices.push(format!(
                    "The {mover} have played on, so your {what} has passed. The game goes on."
                ));
            } else if is_new && is_mine(&next.seat) && !is_mine(&remark.seat) {
                let has_dealt = log.moves_after(remark.after).iter().any(|it| it.cut.is_some());
                let can_undo = self.saved.undo_points().first() == Some(&remark.after)
                    && (*proposal == Proposal::Stop || !has_dealt);
                let cure = if can_undo {
                    "You can still agree, if you undo your unsent steps."
                } else {
                    "The game goes on."
                };
                self.notices.push(format!(
                    "The {what} from the {} came after you had moved. {cure}",
                    name(&remark.seat)
                ));
            }
        }
    }
}
