//! The same game again, with the sides moved round.

use super::session::Session;
use super::{Client, Deed, Detail, Fingerprint, Invite, Result, Selection, Snapshot};
use crate::game::{Refusal, Seat};

impl Client {
    /// Starts a game like this client's, for the same players, with the player in the next seat. `host` is
    /// the client that keeps it.
    pub fn rematch(&self, host: &Self, detail: Detail) -> Result<Snapshot> {
        let (game, me) = Session::open(self, self.wanted()).map(|it| (it.game.clone(), it.key()))?;
        let (about, log, setup) = (game.about(), game.log(), game.setup());
        let mine = *game.my_seats().first().ok_or_else(|| Refusal::new("you hold no seat in this game"))?;
        let next = Seat((mine.0 + 1) % about.seats.len() as u8);
        let others = log.players().filter(|player| Some(player.key) != me);
        let mut invited: Vec<Fingerprint> = others.map(|player| player.key.fingerprint()).collect();
        if invited.len() + 1 < about.seats.len() {
            invited.clear();
        }
        let edited = !game.ruleset_differences()?.is_empty();
        let rules = edited.then_some(log.invitation().ruleset.as_str());
        let invite = Invite {
            selection: Selection { title: Some(about.id), scenario: Some(&setup.scenario), rules },
            solo: setup.solo.as_ref().map(|solo| solo.level.as_str()),
            name: log.player(game.seat_id(mine)).and_then(|player| player.name.as_deref()),
            invited,
            format: Some(log.invitation().format.number()),
            pace: log.invitation().format.pace(),
        };
        host.for_side(Some(about.seat(next).id)).handle(Deed::Start(invite).with(detail))
    }
}
