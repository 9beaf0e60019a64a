//! What a player does to a game: acting, taking back, and closing.

use super::{Session, commit, replay};
use crate::cli::context::typed;
use crate::cli::error::{Error, Kind, Result};
use crate::cli::story;
use crate::game::{Passage, Refusal, Rng, Seat, Style, words};
use crate::referee::Game;

impl Session {
    /// The seat to act for: the one named, or the player's only one, or whichever of theirs is to move.
    pub fn seat(&self) -> Result<Seat> {
        let mine = self.game.my_seats();
        let moving = mine.iter().copied().find(|&seat| self.game.is_move_of(seat));
        self.named_seat()?.or(moving).or(mine.first().copied()).ok_or_else(|| {
            let hint = match self.log().free_seats().next() {
                Some(_) => format!("Take one with `fogpost join {}`.", typed(&self.path)),
                None => {
                    "If you played it on another machine, bring your key with `fogpost restore`.".to_owned()
                }
            };
            Refusal::new("you hold no seat in this game").hint(hint).into()
        })
    }

    /// Does what the player typed, and returns it in standard notation.
    pub fn act(&mut self, text: &str, say: Option<&str>) -> Result<Vec<String>> {
        let seat = self.seat()?;
        let ahead = self.look_ahead()?;
        self.change(|game| {
            if ahead.is_move_of(seat) {
                *game = ahead;
            }
            Ok(game.act(seat, text, say)?)
        })
    }

    /// Lets a bot make up to `most` decisions, stopping when the seat's move ends. They are undone together.
    pub fn auto(&mut self, style: Style, rng: &mut Rng, most: usize) -> Result<Vec<String>> {
        let seat = self.seat()?;
        let ahead = self.look_ahead()?;
        self.change(|game| {
            let (mut done, caught_up) = (Vec::new(), ahead.log().entries() > game.log().entries());
            *game = ahead;
            while done.len() < most && game.is_move_of(seat) {
                done.extend(game.act_by_bot(seat, style, rng)?);
            }
            if done.is_empty() && !caught_up {
                return Err(not_my_move(game).into());
            }
            Ok(done)
        })
    }

    /// The game after the player's forced steps. If a decision follows them, they were told with its question.
    fn look_ahead(&mut self) -> Result<Game> {
        let mut ahead = self.game.clone();
        ahead.catch_up()?;
        let nothing_new = story::since(&self.game, self.told.as_ref()).is_empty();
        if nothing_new && ahead.my_seats().into_iter().any(|seat| ahead.is_move_of(seat)) {
            self.told = Some(ahead.log().clone());
        }
        Ok(ahead)
    }

    /// Takes back the last command, or all that can be, and returns what they had done.
    pub fn undo(&mut self, all: bool) -> Result<Vec<Passage>> {
        self.seat()?;
        let (points, fixed) = (self.record.undo_points(), self.game.last_fixed_entry());
        let mut open = points.iter().copied().filter(|&length| length >= fixed);
        let length = if all { open.next() } else { open.next_back() }.ok_or_else(|| {
            Refusal::new("there is nothing to undo").hint(if points.is_empty() {
                "What has been sent, or came before a closing statement, stands."
            } else {
                "A roll or a draw that you have seen stands, and so does all before it."
            })
        })?;
        let undone = self.game.story().filter(|passage| passage.entry > Some(length)).cloned().collect();
        self.record.undo_to(length);
        self.game = replay(self.record.log(), self.identity.as_ref(), length)?;
        self.told = Some(self.log().clone());
        (self.stale.record, self.stale.file) = (true, true);
        // The file first: were it the longer after a crash, its last entries would come back as sent.
        let [record, file] = self.drafts()?;
        commit([file, record])?;
        Ok(undone)
    }

    /// The seat for a closing statement, which is too grave to be guessed.
    pub fn closing_seat(&self) -> Result<Seat> {
        if self.context.side.is_none() && self.game.my_seats().len() > 1 {
            return Err(Error::new(Kind::Usage, "you hold several seats").hint("Name one with --side."));
        }
        self.seat()
    }

    /// Whether an ending is beyond undoing, or concerns nobody else.
    pub fn may_reveal(&self) -> bool {
        self.record.undo_points().is_empty() || self.game.is_alone()
    }

    /// Publishes the key of the named seat, or of all the player's.
    pub fn reveal(&mut self, say: Option<&str>) -> Result<()> {
        let seat = self.seat()?;
        let mut seats = if self.context.side.is_some() { vec![seat] } else { self.game.my_seats() };
        seats.retain(|&seat| !self.game.has_revealed(seat));
        if seats.is_empty() {
            return Err(Refusal::new("your key is already published").into());
        } else if self.game.outcome().is_some() && !self.may_reveal() {
            let hint = format!("Send it first, with `{} send` or `sync`.", self.call());
            return Err(Refusal::new("the ending has not been sent, and could still be undone")
                .hint(hint)
                .into());
        }
        self.change(|game| Ok(seats.iter().try_for_each(|&seat| game.reveal(seat, say))?))
    }

    /// Applies one command to the game and stores the result. An error changes nothing.
    pub fn change<T>(&mut self, command: impl FnOnce(&mut Game) -> Result<T>) -> Result<T> {
        let mut game = self.game.clone();
        let result = command(&mut game)?;
        self.advance(game);
        self.save()?;
        Ok(result)
    }

    /// Takes a game that differs from this one by what the player has just signed.
    pub(super) fn advance(&mut self, game: Game) {
        if game.story().count() > self.game.story().count() {
            self.record.extend(game.log().clone());
            self.record.file = std::path::absolute(&self.path).ok();
            (self.stale.record, self.stale.file) = (true, true);
            self.game = game;
        }
    }
}

fn not_my_move(game: &Game) -> Refusal {
    let names = words::list(game.waiting_for().into_iter().map(|seat| game.about().seat(seat).name), "and");
    Refusal::new(match game.outcome() {
        Some(_) => "the game is over".to_owned(),
        None => format!("it is not your move: the game waits for the {names}"),
    })
}
