//! Leaving a seat to a substitute, and coming in as one.

use crate::app::{App, CommandResult, Error, Link, Result, RouteAddress, Session};
use crate::game::{Refusal, Seat};
use crate::log::{Document, Statement};
use crate::referee::Passes;
use crate::transport::Parcel;
use crate::transport::hand_over::{self, HandOver};
use crate::transport::relay::Channel;

impl Session {
    /// Tells the referee of the passes that the home has.
    pub fn heed_passes(&mut self) -> Result<()> {
        let (received, given) = (self.meta.passes_received.clone(), self.meta.passes_given.clone());
        Ok(self.game.heed_passes(Passes { received, given })?)
    }

    pub fn hand_over(&mut self, confirmed: bool) -> Result<CommandResult> {
        let seat = self.definite_seat()?;
        self.require_latest()?;
        let pass = self.game.pass(seat)?;
        if !confirmed && !self.game.has_given_away(seat) {
            return Err(Error::question(format!(
                "Hand over the seat of the {}? Whoever gets the file sees all that the seat holds, and plays it from \
                 then on. Your other games are not affected.",
                self.game.about().seat(seat).name
            )));
        }
        self.meta.passes_given.retain(|earlier| earlier.seat != pass.seat);
        self.meta.passes_given.push(pass.clone());
        self.meta.orders = None;
        self.heed_passes()?;
        // The file has the whole log, so the substitute may build on any of it.
        self.let_leave()?;
        let name = format!("{}-{:.8}-{}.hand-over", self.game.about().id, self.log().id(), pass.seat);
        let relay = self.meta.relay.as_ref().filter(|_| self.meta.route == Some(RouteAddress::Relay));
        let link = relay
            .map(|it| it.channel.clone())
            .map(|Channel { secret, relays, .. }| Link { game: self.log().id(), secret, relays }.write());
        Ok(CommandResult::HandOver { name, text: hand_over::write(pass, link, self.log()) })
    }

    pub fn cancel_hand_over(&mut self, confirmed: bool) -> Result<()> {
        let (named, game) = (self.named_seat()?, &self.game);
        let is_meant = |&seat: &Seat| game.has_given_away(seat) && named.is_none_or(|it| it == seat);
        let seat = game.about().all_seats().find(is_meant).ok_or_else(|| {
            Refusal::new("there is no hand-over to cancel")
                .hint("Once the substitute has taken the seat, it is theirs.")
        })?;
        if !confirmed {
            return Err(Error::question(
                "Keep the seat? The file stops working at your next move. If the substitute has moved already, that \
                 will fork the game, so ask them first.",
            ));
        }
        self.meta.passes_given.retain(|pass| pass.seat != game.seat_id(seat).as_str());
        self.heed_passes()
    }

    /// Says so if a parcel that has been merged had a resignation which the log passed over, as the seat has changed hands.
    pub fn note_late_resignation(&mut self, parcel: &Parcel) {
        let is_passed_over = |document: &Document| {
            let Document::Closing(closing) = document else { return false };
            let seat = self
                .game
                .seat_named(&closing.seat)
                .filter(|_| matches!(closing.statement, Statement::Resign(_)));
            seat.is_some_and(|seat| !self.game.has_resigned(seat))
        };
        if parcel.documents.iter().any(is_passed_over) {
            self.notices.push(
                "A player who handed their seat over has also resigned in it. That does not count here, but the game is \
                 over for anyone who had it before the substitute's first entry. Ask the others whether they play on."
                    .to_owned(),
            );
        }
    }

    /// Comes in as a substitute. The seat is taken now if it is to move, and otherwise when its move comes.
    pub fn accept_hand_over(&mut self, app: &App, file: &HandOver, name: Option<&str>) -> Result<Seat> {
        let (seat, pass) = self.game.check_pass(&file.pass, name)?;
        match file.link.as_deref().map(|link| app.read_link(link)) {
            Some(Ok(link)) => self.use_channel(link.channel, true),
            Some(Err(error)) => self.notices.push(format!("The game travels by relay, but {error}")),
            None => {}
        }
        self.meta.passes_received.retain(|earlier| earlier.seat != pass.seat);
        self.meta.passes_received.push(pass);
        self.heed_passes()?;
        // The pass is the only way to the seat, so the game must be recorded with it.
        (self.stale.record, self.meta.restored) = (true, false);
        self.claim_file();
        self.conclude().map(|()| seat)
    }
}
