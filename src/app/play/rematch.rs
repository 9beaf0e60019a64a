//! The same game again, with the sides moved round.

use crate::app::{
    App, CommandResult, Fingerprint, GameOptions, RelayStep, Result, RouteAddress, Selection, Session,
    StoredGame, Wanted,
};
use crate::game::Seat;

impl Session {
    /// Starts the rematch of the game of `app`, which `host` keeps, or opens it if it has been started before.
    pub fn rematch(app: &App, host: &App) -> Result<(Self, CommandResult)> {
        // The old game stays locked, so that two commands at once make one rematch.
        let mut old = Self::open(app, app.wanted())?;
        if let Some(earlier) = old.meta.rematch
            && app.has(earlier)?
            && !StoredGame::open(app, Wanted::Recorded(earlier))?.meta()?.away
        {
            let earlier = Self::open(&app.for_side(None), Wanted::AsLeft(earlier))?;
            return Ok((earlier, CommandResult::Rematch { is_new: false }));
        }
        let (game, mine) = (&old.game, old.seat()?);
        let (about, log) = (game.about(), game.log());
        let next = Seat((mine.0 + 1) % about.seats.len() as u8);
        let others = log.players().filter(|player| Some(player.key) != old.key());
        let mut invited: Vec<Fingerprint> = others.map(|player| player.key.fingerprint()).collect();
        if invited.len() + 1 < about.seats.len() {
            invited.clear();
        }
        let options = GameOptions {
            selection: old.selection()?,
            solo: game.setup().solo.as_ref().map(|solo| solo.level.as_str()),
            name: log.player(game.seat_id(mine)).and_then(|player| player.name.as_deref()),
            invited,
            pace: log.invitation().pace,
        };
        let mut new = Self::create(&host.for_side(Some(about.seat(next).id)), options)?;
        new.meta.route = match &old.meta.route {
            Some(RouteAddress::Git(file)) => {
                new.saved.file.clone().filter(|it| it.parent() == file.parent()).map(RouteAddress::Git)
            }
            route => route.clone(),
        };
        if let Some(relay) = old.meta.relay.as_ref().filter(|_| old.meta.route == Some(RouteAddress::Relay)) {
            // With a link of its own, so that the relays cannot tell that the players are the same.
            new.relay_step(host, RelayStep::Choose { relays: relay.channel.relays.clone(), new_link: true })?;
        }
        old.meta.rematch = Some(new.log().id());
        old.save()?;
        Ok((new, CommandResult::Rematch { is_new: true }))
    }

    /// The game's title and scenario, and its ruleset unless that was the standard one.
    pub fn selection(&self) -> Result<Selection<'_>> {
        let edited = !self.game.ruleset_differences()?.is_empty();
        let rules = edited.then_some(self.log().invitation().ruleset.as_str());
        Ok(Selection {
            title: Some(self.game.about().id),
            scenario: Some(&self.game.setup().scenario),
            rules,
        })
    }
}
