//! The calls that concern one game.

use super::answers::Download;
use super::call::{GameCall, Via, Which};
use super::handler::Handler;
use super::host::Host;
use super::replay;
use super::view::{self, PageView};
use crate::app::{App, Command, Error, ErrorKind, PracticeGame, Push, Result, SendOptions, TurnFormat};

impl<H: Host> Handler<H> {
    /// The game's player, and its bots if it is for practice.
    pub(super) fn find(&self, game: &Which) -> Result<(App, Option<PracticeGame>)> {
        let found = match game {
            &Which::Real(id) => self.0.app().has(id)?.then(|| (self.0.app().for_game(id), None)),
            Which::Practice(name) => {
                let practice = PracticeGame::all(&self.0.practice()).into_iter().find(|it| it.name == *name);
                practice.map(|it| (it.player(), Some(it)))
            }
        };
        found.ok_or_else(|| {
            Error::new(ErrorKind::Usage, "you have no such game").hint("The front page lists yours.")
        })
    }

    /// A game's replay, in the player's own view.
    pub fn replay(&self, game: &Which) -> Result<String> {
        replay::private_page(&self.find(game)?.0.replay()?)
    }

    /// A replay that has the published views alone.
    pub fn public_replay(&self, game: &Which) -> Result<Download> {
        let app = self.find(game)?.0;
        let (summary, replay) = (app.run(Command::Look)?.summary, app.replay()?);
        let name = format!("{}-{:.8}.html", summary.title, summary.game);
        Ok(Download { name, text: replay::page(&replay, &replay.published())? })
    }

    /// Runs the page's command, with whatever it needs of the machine.
    pub fn play(
        &self,
        GameCall { game, side, position, steps, via, command }: GameCall<'_>,
    ) -> Result<PageView> {
        if command.is_binding() && position.is_none() {
            return Err(Error::new(
                ErrorKind::Usage,
                "the request does not say what position it was made on",
            ));
        }
        let ((found, practice), routes) = (self.find(&game)?, self.0.routes());
        let found = if practice.is_some() { found } else { found.for_side(side) };
        let (app, detail) = (found.at(position).with(view::detail(steps)), view::detail(steps));
        let changes_route = matches!(command, Command::Sync { .. } | Command::ByHand);
        let mut view = match (command, &practice) {
            (Command::Send { .. } | Command::Sync { .. }, Some(practice)) => {
                app.send(TurnFormat::Log)?;
                practice.answer()?;
                found.with(detail).run(Command::Look)
            }
            (Command::SetUp, Some(practice)) => {
                app.run(Command::SetUp)?;
                practice.answer()?;
                practice.set_up()?;
                found.with(detail).run(Command::Look)
            }
            (Command::Rematch { confirmed, .. }, Some(practice)) => {
                practice.again(confirmed)?.player().with(detail).run(Command::Look)
            }
            (Command::Rematch { confirmed, .. }, None) => {
                let beside = routes
                    .zip(found.run(Command::Look)?.info.route)
                    .and_then(|(routes, it)| routes.app_beside(&it));
                app.run(Command::Rematch { confirmed, host: Some(&beside.unwrap_or_else(|| self.0.app())) })
            }
            (Command::Send { form, whole, .. }, None) => app.run(Command::Send {
                form,
                whole,
                options: SendOptions { draw: H::DRAW, ..SendOptions::default() },
            }),
            (Command::Sync { abandon, .. }, None) => {
                let seen = found.run(Command::Look)?;
                if via
                    .as_ref()
                    .map_or(seen.player.relay.is_some(), |it| matches!(it, Via::Relay | Via::NewLink))
                {
                    self.sync_by_relay(&app, via.as_ref(), abandon)
                } else {
                    let mut route =
                        routes.map(|routes| routes.open(via.as_ref(), seen)).transpose()?.flatten();
                    app.run(Command::Sync {
                        abandon,
                        route: route.as_deref_mut().map(|it| it as _),
                        push: Push::Always,
                    })
                }
            }
            (command, _) => app.run(command),
        }?;
        match routes {
            Some(routes) => view.notices.extend(routes.report(view.summary.game, changes_route)),
            // A backup may bring a route to a place that cannot follow it.
            None => drop(view.info.route.take_if(|_| view.player.relay.is_none())),
        }
        if steps && view.player.relay.is_some() {
            self.0.carrier().courier.open(view.summary.game);
        }
        Ok(PageView::of(view, practice.map(|it| it.name)))
    }
}
