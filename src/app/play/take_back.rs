//! Asking to have a move back, and answering such a request.

use serde::Serialize;

use crate::app::{Error, ErrorKind, Remedy, Result, Session};
use crate::game::{Refusal, Seat};
use crate::log::Proposal;
use crate::referee::TakeBackRequest;

/// A request to take back that stands.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AskedTakeBack {
    pub seat: Seat,
    /// What would be taken back, a sentence each.
    pub steps: Vec<String>,
    /// The seats that have yet to grant it.
    pub awaited: Vec<Seat>,
}

impl Session {
    pub fn asked_take_back(&self) -> Option<AskedTakeBack> {
        let TakeBackRequest { seat, to } = self.game.take_back_request()?;
        let awaited = self.game.yet_to_consent(&Proposal::TakeBack(to));
        Some(AskedTakeBack { seat, steps: self.game.told_since(to), awaited })
    }

    /// Whether the player could ask now, and could not simply undo.
    pub fn can_take_back(&self) -> bool {
        let request = self.game.possible_take_back(None).ok().filter(|it| !self.game.has_given_away(it.seat));
        request.is_some() && self.game.take_back_request().is_none() && self.undo_points().next().is_none()
    }

    pub fn ask_to_take_back(&mut self, to: Option<usize>, confirmed: bool) -> Result<()> {
        self.seat()?;
        self.require_latest()?;
        if self.undo_points().next().is_some() {
            let error =
                Error::new(ErrorKind::Refused, "your last steps have not been sent, so you need not ask");
            return Err(error.hint("Undo them.").remedy(Remedy::Undo));
        }
        let request = self.game.possible_take_back(to)?;
        self.require_no_draw_undone()?;
        let seen = self.game.told_since(request.to).join("\n");
        self.game.ask_to_take_back(request)?;
        self.meta.orders = None;
        self.settle();
        if confirmed {
            return Ok(());
        }
        let seen = if seen.is_empty() { "Those steps showed nothing." } else { &seen };
        Err(Error::question(format!(
            "What the others have seen of your move stays known to them:\n{seen}\nAsk to take that back?"
        )))
    }

    pub fn grant_take_back(&mut self, confirmed: bool) -> Result<()> {
        self.seat()?;
        self.require_latest()?;
        let own_start = self.undo_points().next().filter(|_| self.game.take_back_request().is_none());
        if own_start.is_some() {
            self.undo(true)?;
        }
        let request = self.standing_request()?;
        self.require_no_draw_undone()?;
        self.game.grant_take_back(request)?;
        if own_start.is_some() && !confirmed {
            return Err(Error::question(
                "That undoes the steps that you have made since, and not sent. Grant it?",
            ));
        }
        self.meta.orders = None;
        self.settle();
        Ok(())
    }

    pub fn refuse_take_back(&mut self) -> Result<()> {
        let (seat, request) = (self.seat()?, self.standing_request()?);
        let seat = if self.game.my_seats().contains(&request.seat) { request.seat } else { seat };
        Ok(self.game.refuse_take_back(seat, request)?)
    }

    /// The number of the last move that another player made, or 0.
    pub fn last_of_others(&self) -> usize {
        let mine: Vec<_> = self.game.my_seats().into_iter().map(|seat| self.game.seat_id(seat)).collect();
        self.log().moves().iter().rfind(|it| !mine.contains(&&it.seat)).map_or(0, |it| it.entry)
    }

    fn require_no_draw_undone(&self) -> Result<(), Refusal> {
        if self.meta.cut_undone_after == Some(self.last_of_others()) {
            let refusal = Refusal::new("it is too late: you have dealt since, and no draw is made twice");
            return Err(refusal.hint("The game goes on as it is."));
        }
        Ok(())
    }

    fn standing_request(&self) -> Result<TakeBackRequest, Refusal> {
        self.game.take_back_request().ok_or_else(|| {
            Refusal::new("there is no request to take a move back")
                .hint("A request stands only until somebody refuses it or moves.")
        })
    }
}
