//! What a player does to a game: acting, undoing, and ending it.

use crate::app::{
    CommandResult, Ending, Error, ErrorKind, LookAhead, Remedy, Result, Session, bot_rng, story, style,
};
use crate::game::{Refusal, Seat};
use crate::transport;

impl Session {
    /// The seat to act for: the one named, or the player's only one, or whichever of theirs is to move.
    pub fn seat(&self) -> Result<Seat> {
        let mine = self.game.my_seats();
        let moving = mine.iter().copied().find(|&seat| self.game.is_move_of(seat));
        self.named_seat()?.or(moving).or(mine.first().copied()).ok_or_else(|| {
            let error = Error::new(ErrorKind::Refused, "you hold no seat in this game");
            match self.log().free_seats().next() {
                Some(_) => error.hint("It has a free seat.").remedy(Remedy::TakeSeat),
                None => error
                    .hint("If you played it on another machine, bring your key.")
                    .remedy(Remedy::RestoreKey),
            }
        })
    }

    pub fn act(&mut self, text: &str, say: Option<&str>, confirmed: bool) -> Result<CommandResult> {
        let seat = self.seat()?;
        self.require_latest()?;
        self.reach_decision(seat)?;
        if let Some(loss) = (!confirmed).then(|| self.game.would_lose(seat, text)).flatten() {
            return Err(Error::question(format!("That loses the game on the spot. {} Do it?", loss.text)));
        }
        Ok(CommandResult::Act { seat, actions: self.game.act(seat, text, say)? })
    }

    pub fn rehearse(&self, text: &str, say: Option<&str>) -> Result<CommandResult> {
        let (seat, mut game) = (self.seat()?, self.game.clone());
        let actions = game.act(seat, text, say)?;
        // What could not be undone may not be tried out either.
        let foreseeable = game.last_fixed_entry() <= self.log().entries();
        Ok(CommandResult::Rehearse {
            seat,
            actions,
            story: foreseeable.then(|| story::since(&game, Some(self.log()))),
        })
    }

    pub fn auto(&mut self, name: Option<&str>, seed: Option<u64>, most: usize) -> Result<CommandResult> {
        let (seat, style, mut rng) = (self.seat()?, style(self.game.about(), name)?, bot_rng(seed));
        self.require_latest()?;
        if !self.reach_decision(seat)? && !self.game.catch_up()? {
            self.game.require_move(seat)?;
        }
        let mut actions = Vec::new();
        while actions.len() < most
            && let Some(action) = self.game.act_by_bot(seat, style, &mut rng)?
        {
            actions.push(action);
        }
        Ok(CommandResult::Act { seat, actions })
    }

    /// The bot chooses, so that the opponent cannot look the choices up. An opening hand is kept as it is.
    pub fn set_up(&mut self) -> Result<CommandResult> {
        let (seat, style, mut rng) = (self.seat()?, style(self.game.about(), None)?, bot_rng(None));
        self.require_latest()?;
        if self.game.turn() > 0 {
            return Err(Refusal::new("this game has no set-up left to make").into());
        } else if !self.reach_decision(seat)? {
            self.game.require_move(seat)?;
        }
        let mut actions = Vec::new();
        while self.game.turn() == 0 && self.game.is_move_of(seat) {
            match self.game.choices(seat).into_iter().find(|choice| choice.picks.len() == 1) {
                Some(plainest) => actions.extend(self.game.act(seat, &plainest.notation, None)?),
                None => actions.extend(self.game.act_by_bot(seat, style, &mut rng)?),
            }
        }
        Ok(CommandResult::Act { seat, actions })
    }

    pub fn advise(&self) -> Result<CommandResult> {
        let LookAhead { game, seat, .. } = LookAhead::of(&self.game, Some(self.seat()?))?;
        let style = style(game.about(), None)?;
        let advice = seat.map(|seat| game.advice(seat, style, &mut bot_rng(None))).transpose()?;
        Ok(CommandResult::Advise { action: advice.flatten() })
    }

    /// Signs the forced steps that stand before a decision of the seat's, and returns whether there is such a
    /// decision. Those steps were told with its question, so they are not news.
    fn reach_decision(&mut self, seat: Seat) -> Result<bool> {
        if !self.game.foresee()?.is_move_of(seat)
            || self.game.is_exposed(seat)
            || self.game.has_given_away(seat)
        {
            return Ok(false);
        }
        let nothing_new = story::since(&self.game, self.told.as_ref()).is_empty();
        if self.game.catch_up()? && nothing_new {
            self.told = Some(self.log().clone());
        }
        Ok(true)
    }

    /// The lengths to which the log may be cut back, in rising order.
    pub fn undo_points(&self) -> impl DoubleEndedIterator<Item = usize> {
        let fixed = self.game.last_fixed_entry();
        self.saved.undo_points().iter().copied().filter(move |&length| length >= fixed)
    }

    pub fn undo(&mut self, all: bool) -> Result<CommandResult> {
        self.seat()?;
        let length = if all { self.undo_points().next() } else { self.undo_points().next_back() };
        let length = length.ok_or_else(|| {
            Refusal::new("there is nothing to undo").hint(if self.saved.undo_points().is_empty() {
                "What has been sent, or came before a closing statement or an offer, stands."
            } else {
                "A roll or a draw that you have seen stands, and so does all before it."
            })
        })?;
        let story = self.game.story().filter(|passage| passage.entry > Some(length)).cloned().collect();
        if self.log().moves_after(length).iter().any(|entry| entry.cut.is_some()) {
            self.meta.cut_undone_after = Some(self.last_of_others());
        }
        self.saved.undo_to(length);
        self.rewind()?;
        Ok(CommandResult::Undo { story })
    }

    /// Goes back to the record's log, from which the player has just taken something unsent.
    pub fn rewind(&mut self) -> Result<()> {
        self.meta.undone.extend(&transport::hashes(self.log()) - &transport::hashes(self.saved.log()));
        self.game = self.reopen(self.saved.log(), self.saved.log().entries())?;
        self.claim_file();
        // Were the file the longer after a crash, its last entries would come back as sent.
        (self.stale.record, self.stale.file, self.stale.file_first) = (true, true, true);
        Ok(())
    }

    /// The seat to act for, where that is too grave a matter to be guessed.
    pub fn definite_seat(&self) -> Result<Seat> {
        if self.side.is_none() && self.game.my_seats().len() > 1 {
            return Err(Error::new(ErrorKind::Usage, "you hold several seats").remedy(Remedy::NameSide));
        }
        self.seat()
    }

    pub fn end(&mut self, ending: Ending, say: Option<&str>, confirmed: bool) -> Result<()> {
        let (seat, entries, game) = (self.definite_seat()?, self.log().entries(), &mut self.game);
        let verb = match ending {
            Ending::Resign => game.resign(seat, say).map(|()| "Resign"),
            Ending::Stop => game.agree_to_stop(seat, say).map(|()| "Agree to stop with no winner"),
        }?;
        let sealed = game.has_resigned(seat) && game.has_sealed_choice(seat);
        let shows = if sealed { " It shows your sealed choice, so that the others can go on." } else { "" };
        let name = game.about().seat(seat).name;
        let lapses = ending == Ending::Stop && game.outcome().is_none() && game.clock().is_some();
        let lasts =
            if lapses { "The offer stands until another player moves." } else { "It cannot be undone." };
        if self.log().entries() > entries {
            self.require_latest()?;
            self.settle();
        }
        confirmed
            .then_some(())
            .ok_or_else(|| Error::question(format!("{verb}, as the {name}? {lasts}{shows}")))
    }
}
