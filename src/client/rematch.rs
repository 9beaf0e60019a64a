//! The same game again, with the sides moved round.

use super::opening::papers;
use super::session::Session;
use super::{Client, Detail, Did, Fingerprint, GameId, Invite, Result, Route, Selection, Snapshot, Wanted};
use crate::game::{Refusal, Seat};

pub enum Rematch {
    Started(Box<Snapshot>),
    /// It had been started before.
    Found(GameId),
}

impl Client {
    /// Starts a game like this client's, for the same players and by the same route, with the player in the next
    /// seat. `host` is the client that keeps it.
    pub fn rematch(&self, host: &Self, detail: Detail) -> Result<Rematch> {
        // The old game stays locked, so that two requests at once make one rematch.
        let mut old = Session::open(self, self.wanted())?;
        if let Some(earlier) = old.papers.rematch
            && self.has(earlier)?
            && !papers(&mut *self.store.open(Wanted::Recorded(earlier))?)?.away
        {
            return Ok(Rematch::Found(earlier));
        }
        let (game, me) = (&old.game, old.key());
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
            pace: log.invitation().format.pace(),
        };
        let mut new = Session::create(&host.for_side(Some(about.seat(next).id)), invite)?;
        let route = match &old.papers.route {
            Some(Route::Git(file)) => {
                new.kept.file.clone().filter(|it| it.parent() == file.parent()).map(Route::Git)
            }
            route => route.clone(),
        };
        new.file(|papers| papers.route = route);
        new.save()?;
        old.file(|papers| papers.rematch = Some(new.log().id()));
        old.save()?;
        Ok(Rematch::Started(Box::new(new.snapshot(Did::Nothing, detail, false)?)))
    }
}
