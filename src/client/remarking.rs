//! What a player says whoever's move it is: talk, withdrawing an offer, claims and votes.

use super::acting::question;
use super::session::Session;
use super::{Did, Error, Result};
use crate::date::span;
use crate::game::{Refusal, Seat};
use crate::referee::Game;

#[derive(Clone, Copy)]
pub enum Word<'a> {
    Talk(&'a str),
    /// Take back an offer to stop.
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
        self.change(|game| {
            match word {
                // Talk in the middle of a turn leaves the turn open to undo.
                Word::Talk(text) => game.say(seat, text, settled.unwrap_or(game.log().entries()))?,
                Word::Withdraw => {
                    let offerer = [seat].into_iter().chain(game.my_seats()).find(|&it| game.would_stop(it));
                    game.withdraw(offerer.unwrap_or(seat))?
                }
                Word::Claim => game.claim(seat)?,
                Word::Drop { side, confirmed } => vote(game, side, confirmed)?,
            }
            Ok(Did::Nothing)
        })
    }

    /// Whether another player's offer to stop would lapse at this one's next entry.
    pub fn has_an_offer(&self) -> bool {
        let (game, mine) = (&self.game, self.game.my_seats());
        let offers = |seat: Seat| !mine.contains(&seat) && game.would_stop(seat);
        game.clock().is_some()
            && game.about().all_seats().any(offers)
            && !mine.iter().all(|&it| game.would_stop(it))
    }

    /// How the pace stands, as a sentence.
    pub fn time_left(&self) -> Option<String> {
        let clock = self.game.clock()?;
        let (pace, due) = (clock.pace?.in_words(), clock.due?);
        let left = due.since(crate::date::Date::at(self.now?));
        let (until, time) = (due.in_words(), span(left.unsigned_abs()));
        Some(match left {
            0.. => format!("The pace is {pace} for a hand-off. This one has {time} left, until {until}."),
            _ => format!("The pace is {pace} for a hand-off. This one is overdue by {time}, since {until}."),
        })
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
