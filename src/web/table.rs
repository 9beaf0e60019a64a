//! The calls that concern one game.

use serde_json::{Value as Json, json};

use super::call::{GameCall, Play, Which, Wrapping, on_fork};
use super::desk::Desk;
use super::premises::Premises;
use super::{replay, view};
use crate::client::{
    ChatLimit, Client, Deed, Error, ErrorKind, Filing, Form, Held, Push, Rematch, Request, Result, Snapshot,
    Sparring, Word,
};

impl<P: Premises> Desk<P> {
    /// A client for the game, and the bots if it is for practice.
    fn find(&self, game: &Which, side: Option<&str>) -> Result<(Client, Option<Sparring>)> {
        let unknown =
            || Error::new(ErrorKind::Usage, "you have no such game").hint("The front page lists yours.");
        match game {
            Which::Real(id) if self.0.client().has(*id)? => {
                Ok((self.0.client().for_game(*id).for_side(side), None))
            }
            Which::Real(_) => Err(unknown()),
            Which::Practice(name) => {
                let practice = Sparring::all(&self.0.gym()).into_iter().find(|it| it.name == *name);
                practice.map(|it| (it.player(), Some(it))).ok_or_else(unknown)
            }
        }
    }

    /// A game's replay, in the player's own view.
    pub fn replay(&self, game: &Which) -> Result<String> {
        replay::private_page(&self.find(game, None)?.0.replay()?)
    }

    pub fn play(&self, GameCall { game, side, position, steps, play }: GameCall) -> Result<Json> {
        if play.is_binding() && position.is_none() {
            return Err(Error::new(
                ErrorKind::Usage,
                "the request does not say what position it was made on",
            ));
        }
        let (client, practice) = self.find(&game, side.as_deref())?;
        let detail = view::detail(steps);
        let ask = |deed: Deed<'_>| client.handle(Request { deed, detail, position: position.clone() });
        let file = |filing| client.handle(Deed::File(filing).with(detail));
        let routes = self.0.routes();
        let relieve = |it: &Snapshot| routes.iter().for_each(|routes| routes.relieve(it.summary.game));
        let mut sent = Held::default();
        let mut snapshot = match (&play, &practice) {
            (Play::Send { .. } | Play::Sync { .. }, Some(practice)) => {
                client.handle(Request { position: position.clone(), ..Deed::Look.into() })?;
                practice.answer()?;
                client.handle(Deed::Look.with(detail))
            }
            (Play::Look, _) => ask(Deed::Look),
            (Play::Join, _) => {
                let own = client.for_side(None);
                let seen = own.handle(Request { position: position.clone(), ..Deed::Look.into() })?;
                let delivery = &own.own_copy()?;
                let holder = seen.viewer.map(|seat| &seen.summary.players[seat.index()]);
                let name = holder.and_then(|holder| holder.name.as_deref());
                client.handle(Deed::Join { delivery, name, route: None })?;
                own.handle(Deed::Look.with(detail))
            }
            (Play::Act { action, say, confirmed }, _) => {
                ask(Deed::Act { action, say: say.as_deref(), confirmation: (*confirmed).into() })
            }
            (Play::Rehearse { action }, _) => ask(Deed::Rehearse { action, say: None }),
            (Play::Advise, _) => ask(Deed::Advise),
            (&Play::Undo { all }, _) => ask(Deed::Undo { all }),
            (&Play::End { ending, ref say, confirmed }, _) => {
                ask(Deed::End { ending, say: say.as_deref(), confirmed })
            }
            (Play::Say { text }, _) => ask(Deed::Speak(Word::Talk(text))),
            (Play::Withdraw, _) => ask(Deed::Speak(Word::Withdraw)),
            (Play::Claim, _) => ask(Deed::Speak(Word::Claim)),
            (&Play::Drop { ref absent, confirmed }, _) => {
                ask(Deed::Speak(Word::Drop { side: absent, confirmed }))
            }
            (Play::Reveal { say }, _) => ask(Deed::Reveal { say: say.as_deref() }),
            (&Play::Send { form, whole }, None) => {
                ask(Deed::Send { form: self.wrapped(form, whole), outlet: &mut sent })
            }
            (Play::Sync { via, abandon }, None) => {
                let seen = client.handle(Deed::Look)?;
                let carrier = routes.map(|routes| routes.carrier(via.as_ref(), seen)).transpose()?;
                let carrier = &mut *carrier.flatten().ok_or_else(|| {
                    Error::new(ErrorKind::Usage, "this game has no such route")
                        .hint("Choose one that the page offers.")
                })?;
                ask(Deed::Sync { carrier, push: Push::Always, on_fork: on_fork(*abandon) }).inspect(relieve)
            }
            (Play::ByHand, _) => ask(Deed::File(Filing::ByHand)).inspect(relieve),
            (Play::Notes { text, base }, _) => file(Filing::Notes { text, base: base.as_deref() }),
            (Play::Sent, _) => file(Filing::Sent),
            (Play::Seen, _) => file(Filing::Seen { position: position.as_deref() }),
            (Play::UpToDate, _) => file(Filing::UpToDate),
            (Play::Orders { answers, ceiling }, _) => {
                ask(Deed::File(Filing::Orders { answers, ceiling: *ceiling }))
            }
            (&Play::PutAway { away }, _) => ask(Deed::File(Filing::PutAway(away))),
            (Play::Audit, _) => {
                let replay = client.replay()?;
                return Ok(json!({ "verdict": replay.review.judgement.word(), "lines": replay.verdict() }));
            }
            (Play::Replay, _) => {
                let (summary, replay) = (client.handle(Deed::Look)?.summary, client.replay()?);
                let name = format!("{}-{:.8}.html", summary.title, summary.game);
                return Ok(json!({ "name": name, "text": replay::page(&replay, &replay.published())? }));
            }
            (Play::Rematch { .. }, None) => {
                let beside =
                    routes.zip(client.route()?).and_then(|(routes, route)| routes.client_beside(&route));
                match client.rematch(&beside.unwrap_or_else(|| self.0.client()), detail)? {
                    Rematch::Started(snapshot) => Ok(*snapshot),
                    Rematch::Found(game) => {
                        client.for_game(game).for_side(None).handle(Deed::Look.with(detail))
                    }
                }
            }
            (&Play::Rematch { confirmed }, Some(practice)) => {
                practice.again(confirmed)?.player().handle(Deed::Look.with(detail))
            }
        }?;
        match routes {
            Some(routes) => snapshot.notices.extend(routes.notices(snapshot.summary.game)),
            None => snapshot.filed.route = None,
        }
        let view = view::of(&snapshot, practice.as_ref().map(|it| it.name.as_str()));
        Ok(view::with(
            view,
            "sent",
            sent.0.map(|turn| json!({ "name": turn.name, "text": turn.text, "pieces": turn.pieces })),
        ))
    }

    fn wrapped(&self, wrapping: Wrapping, whole: bool) -> Form<'static> {
        match wrapping {
            Wrapping::Log => Form::Log,
            Wrapping::Armour => Form::Armour { whole },
            Wrapping::Pieces => Form::Chat { limit: ChatLimit::DISCORD, whole },
            Wrapping::Mail => self.0.mail(),
        }
    }
}
