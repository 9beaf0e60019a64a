//! What a player does to a game: acting, taking back, and closing.

use super::catalogue::{bot_rng, style};
use super::outlook::Outlook;
use super::session::Session;
use super::{Confirmation, Did, Ending, Error, ErrorKind, Remedy, Result, story};
use crate::game::{Refusal, Seat};
use crate::post;
use crate::referee::Game;

impl Session {
    /// The seat to act for: the one named, or the player's only one, or whichever of theirs is to move.
    pub fn seat(&self) -> Result<Seat> {
        let mine = self.game.my_seats();
        let moving = mine.iter().copied().find(|&seat| self.game.is_move_of(seat));
        self.named_seat()?.or(moving).or(mine.first().copied()).ok_or_else(|| {
            let hint = match self.log().free_seats().next() {
                Some(_) => "Take one with `fogpost join FILE`.",
                None => "If you played it on another machine, bring your key with `fogpost restore`.",
            };
            Refusal::new("you hold no seat in this game").hint(hint).into()
        })
    }

    pub fn act(&mut self, text: &str, say: Option<&str>, confirmation: Confirmation) -> Result<Did> {
        let seat = self.seat()?;
        self.require_latest()?;
        let (ahead, mut warning) = (self.look_ahead()?, None);
        let did = self.change(|game| {
            if ahead.is_move_of(seat) {
                *game = ahead;
            }
            let loss = (confirmation != Confirmation::Given).then(|| game.would_lose(seat, text)).flatten();
            warning = loss.map(|loss| format!("That loses the game on the spot. {} Do it?", loss.text));
            if let Some(text) = warning.take_if(|_| confirmation == Confirmation::Unasked) {
                return Err(question(text));
            }
            Ok(Did::Act { seat, actions: game.act(seat, text, say)? })
        })?;
        self.notices.extend(warning.map(|text| format!("{text} There is no terminal to ask at, so yes.")));
        Ok(did)
    }

    pub fn rehearse(&self, text: &str, say: Option<&str>) -> Result<Did> {
        let (seat, mut game) = (self.seat()?, self.game.clone());
        let actions = game.act(seat, text, say)?;
        // What could not be undone may not be tried out either.
        let foreseeable = game.last_fixed_entry() <= self.log().entries();
        Ok(Did::Rehearse { seat, actions, story: foreseeable.then(|| story::since(&game, Some(self.log()))) })
    }

    pub fn auto(&mut self, name: Option<&str>, seed: Option<u64>, most: usize) -> Result<Did> {
        let (seat, style, mut rng) = (self.seat()?, style(self.game.about(), name)?, bot_rng(seed));
        self.require_latest()?;
        let ahead = self.look_ahead()?;
        self.change(|game| {
            if ahead.log().entries() == game.log().entries() {
                game.require_move(seat)?;
            }
            *game = ahead;
            let mut actions = Vec::new();
            while actions.len() < most
                && let Some(action) = game.act_by_bot(seat, style, &mut rng)?
            {
                actions.push(action);
            }
            Ok(Did::Act { seat, actions })
        })
    }

    pub fn advise(&self) -> Result<Did> {
        let Outlook { game, seat, .. } = Outlook::of(&self.game, Some(self.seat()?))?;
        let style = style(game.about(), None)?;
        let advice = seat.map(|seat| game.advice(seat, style, &mut bot_rng(None))).transpose()?;
        Ok(Did::Advise { action: advice.flatten() })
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

    /// The lengths to which the log may be cut back, in rising order.
    pub fn undo_points(&self) -> impl DoubleEndedIterator<Item = usize> {
        let fixed = self.game.last_fixed_entry();
        self.kept.undo_points().iter().copied().filter(move |&length| length >= fixed)
    }

    pub fn undo(&mut self, all: bool) -> Result<Did> {
        self.seat()?;
        let length = if all { self.undo_points().next() } else { self.undo_points().next_back() };
        let length = length.ok_or_else(|| {
            Refusal::new("there is nothing to undo").hint(if self.kept.undo_points().is_empty() {
                "What has been sent, or came before a closing statement or an offer, stands."
            } else {
                "A roll or a draw that you have seen stands, and so does all before it."
            })
        })?;
        let story = self.game.story().filter(|passage| passage.entry > Some(length)).cloned().collect();
        self.kept.undo_to(length);
        self.take_back()?;
        Ok(Did::Undo { story })
    }

    /// Goes back to the record's log, from which the player has just taken something unsent.
    pub fn take_back(&mut self) -> Result<()> {
        let undone = &post::hashes(self.log()) - &post::hashes(self.kept.log());
        self.file(|papers| papers.undone.extend(undone));
        self.game = self.reopen(self.kept.log(), self.kept.log().entries())?;
        self.claim_file();
        // Were the file the longer after a crash, its last entries would come back as sent.
        (self.stale.record, self.stale.file, self.stale.file_first) = (true, true, true);
        self.save()
    }

    pub fn end(&mut self, ending: Ending, say: Option<&str>, confirmed: bool) -> Result<Did> {
        // The seat is too grave a matter to be guessed.
        if self.side.is_none() && self.game.my_seats().len() > 1 {
            return Err(Error::new(ErrorKind::Usage, "you hold several seats").hint("Name one with --side."));
        }
        let seat = self.seat()?;
        self.change(|game| {
            let deed = match ending {
                Ending::Resign => game.resign(seat, say).map(|()| "Resign"),
                Ending::Stop => game.agree_to_stop(seat, say).map(|()| "Agree to stop with no winner"),
            }?;
            let sealed = game.has_resigned(seat) && game.has_sealed_choice(seat);
            let shows =
                if sealed { " It shows your sealed choice, so that the others can go on." } else { "" };
            let name = game.about().seat(seat).name;
            let lapses = ending == Ending::Stop && game.outcome().is_none() && game.clock().is_some();
            let lasts = if lapses { "The offer lapses when play goes on." } else { "It cannot be undone." };
            confirmed
                .then_some(Did::Nothing)
                .ok_or_else(|| question(format!("{deed}, as the {name}? {lasts}{shows}")))
        })
    }

    /// Whether an ending is beyond undoing, or concerns nobody else.
    pub fn may_reveal(&self) -> bool {
        self.kept.undo_points().is_empty() || self.game.is_alone()
    }

    pub fn reveal(&mut self, say: Option<&str>) -> Result<Did> {
        let seat = self.seat()?;
        let mut seats = if self.side.is_some() { vec![seat] } else { self.game.my_seats() };
        seats.retain(|&seat| !self.game.has_revealed(seat));
        if seats.is_empty() {
            return Err(Refusal::new("your key is already published").into());
        } else if self.game.outcome().is_some() && !self.may_reveal() {
            let refusal = Refusal::new("the ending has not been sent, and could still be undone");
            return Err(refusal.hint("Send it first, with `send` or `sync`.").into());
        }
        self.change(|game| Ok(seats.iter().try_for_each(|&seat| game.reveal(seat, say))?))?;
        Ok(Did::Nothing)
    }

    /// Applies one deed to the game and stores the result. An error changes nothing.
    pub fn change<T>(&mut self, deed: impl FnOnce(&mut Game) -> Result<T>) -> Result<T> {
        let mut game = self.game.clone();
        let result = deed(&mut game)?;
        self.advance(game);
        self.save()?;
        Ok(result)
    }

    /// Takes a game that differs from this one by what the player has just signed.
    pub fn advance(&mut self, game: Game) {
        if game.story().count() > self.game.story().count() {
            self.kept.extend(game.log().clone());
            self.claim_file();
            (self.stale.record, self.stale.file) = (true, true);
            self.game = game;
        }
    }
}

pub(super) fn question(text: String) -> Error {
    Error::new(ErrorKind::Other, text).remedy(Remedy::Confirm)
}
