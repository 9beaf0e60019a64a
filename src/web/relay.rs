//! The relay route on a page. No call waits for a relay: the courier works between calls, and the page is told.

use serde::Serialize;

use super::call::{LinkCall, Via};
use super::handler::Handler;
use super::host::Host;
use super::view::OtherGame;
use crate::app::{
    App, Command, Courier, Error, GameId, GameView, Lookup, Millis, OnFork, Push, RelayHealth, RelaySettings,
    RelayStep, RelayUrl, Result, Scope, SocketEvent, SocketOrder, TurnState,
};
use crate::render::qr::Qr;

/// A courier, and what the page needs to know of its work.
pub struct Carrier {
    pub courier: Courier,
    /// It changes whenever the page should look at the list of games again.
    pub news: u32,
    /// Whether the player may have done something since the last survey.
    pub is_stirred: bool,
    /// Why the last survey failed.
    pub fault: Option<Error>,
    health: (Vec<Vec<RelayHealth>>, bool),
}

/// What whoever holds the sockets is to do.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SocketWork {
    pub orders: Vec<SocketOrder>,
    /// When to call again if no socket speaks, in milliseconds. `None` while there is no relay to speak to.
    pub pause: Option<Millis>,
    pub news: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case", tag = "is")]
pub enum LinkAnswer {
    /// The relays have yet to answer, so ask again.
    Pending,
    Open {
        game: Box<OtherGame>,
        relays: Vec<RelayUrl>,
        notices: Vec<String>,
    },
    /// One of the player's games, which does not travel by this link yet.
    Own {
        relays: Vec<RelayUrl>,
        notices: Vec<String>,
    },
    /// The player has a seat, and the game travels by this link. `is_new` is false if that was so before.
    Taken {
        game: GameId,
        is_new: bool,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SharedLink {
    pub link: String,
    /// As SVG.
    pub qr: Option<String>,
}

impl Default for Carrier {
    fn default() -> Self {
        let courier = Courier::new(Scope::All, Push::Settled);
        Self { courier, news: 0, is_stirred: true, fault: None, health: Default::default() }
    }
}

impl Carrier {
    pub fn is_finding(&self) -> bool {
        self.courier.is_finding(self.is_stirred)
    }

    /// Hears what the sockets have said, and does the next thing that is due.
    pub fn work(&mut self, app: &App, events: Vec<SocketEvent>, now: Millis) -> SocketWork {
        let courier = &mut self.courier;
        events.into_iter().for_each(|event| courier.hear(event, now));
        if std::mem::take(&mut self.is_stirred) {
            self.fault = app.game_list().and_then(|(games, _)| courier.survey(app, &games)).err();
        }
        let has_worked = courier.work(app, now).is_some();
        let orders = courier.orders(now);
        let health = (courier.games().map(|game| courier.health(game)).collect(), courier.is_list_settled());
        if has_worked || health != self.health {
            (self.news, self.health) = (self.news.wrapping_add(1), health);
        }
        SocketWork { orders, pause: if has_worked { Some(0) } else { courier.pause() }, news: self.news }
    }
}

impl<H: Host> Handler<H> {
    pub(super) fn link(&self, LinkCall { text, take, side, name }: LinkCall<'_>) -> Result<LinkAnswer> {
        let (app, now) = (self.0.app(), self.0.now());
        let invitation = app.read_link(text)?;
        let (game, courier) = (invitation.game, &mut self.0.carrier().courier);
        let (relays, notices) = (invitation.channel.relays.clone(), invitation.notices.clone());
        if !take {
            return Ok(match courier.look_up(&app, &invitation, now)? {
                None => LinkAnswer::Pending,
                Some(Lookup::Open(record)) => {
                    LinkAnswer::Open { game: Box::new((*record).into()), relays, notices }
                }
                Some(Lookup::Own { is_followed: false }) => LinkAnswer::Own { relays, notices },
                Some(Lookup::Own { is_followed: true }) => LinkAnswer::Taken { game, is_new: false },
            });
        }
        let Some(view) = courier.take_link(&app.for_side(side), &invitation, name, now)? else {
            return Ok(LinkAnswer::Pending);
        };
        if view.summary.entries <= view.summary.players.len() {
            // A guest's first steps need no decision, so they leave with the join.
            app.for_game(game).run(Command::Relay(RelayStep::Release))?;
        }
        Ok(LinkAnswer::Taken { game, is_new: true })
    }

    pub(super) fn share(&self, game: GameId) -> Result<SharedLink> {
        let link = self.0.app().link(game)?.write();
        Ok(SharedLink { qr: Qr::of(&link).map(|qr| qr.svg()), link })
    }

    pub(super) fn relays(&self, choose: Option<&str>, find: bool) -> Result<RelaySettings> {
        if let Some(typed) = choose {
            self.0.app().choose_relays(RelayUrl::list(typed)?)?;
        }
        if find {
            self.0.carrier().courier.find_games();
        }
        self.0.app().relay_settings()
    }

    /// The page's `Sync`, for a game that travels by relay or is to.
    pub(super) fn sync_by_relay(&self, app: &App, via: Option<&Via>, abandon: bool) -> Result<GameView> {
        let new_link = matches!(via, Some(Via::NewLink));
        let view = match via {
            Some(_) => app.run(Command::Relay(RelayStep::Choose { relays: Vec::new(), new_link })),
            None => app.run(Command::Look),
        }?;
        self.0.carrier().courier.insist(view.summary.game, Push::Settled, OnFork::from(abandon));
        match via.is_some() && view.stage == TurnState::Decide || abandon {
            true => Ok(view),
            false => app.run(Command::Relay(RelayStep::Release)),
        }
    }
}
