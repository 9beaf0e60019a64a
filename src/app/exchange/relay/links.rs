//! Taking a link: reading it, fetching its game, and saying what the player can do with that.

use super::branches::{Heap, assemble};
use super::settings::distinct;
use crate::app::{
    App, Command, Delivery, Error, ErrorKind, GameId, GameRecord, GameView, Link, OnFork, RelayStep, Remedy,
    Result, RouteAddress, Session, Source, UncheckedLog, story,
};
use crate::game::words;
use crate::log::Log;
use crate::transport::Parcel;
use crate::transport::relay::{Channel, Item, LinkError, MAX_RELAYS};

/// A link that has been read, with only the relays that may be contacted.
pub struct Invitation {
    pub game: GameId,
    pub channel: Channel,
    /// What the player should know of the link, a sentence each.
    pub notices: Vec<String>,
}

/// What a link leads to.
pub enum Lookup {
    /// A game with a free seat, which has been verified.
    Open(Box<GameRecord>),
    /// One of the player's own games, and whether it travels by this link already.
    Own { is_followed: bool },
}

impl From<LinkError> for Error {
    fn from(error: LinkError) -> Self {
        let damaged = Self::new(ErrorKind::Damaged, error);
        match error {
            LinkError::NotALink => {
                damaged.hint("A link has #join= in it, and then about 200 letters and digits.")
            }
            LinkError::CutShort => damaged.hint(
                "If a mail program has wrapped it, copy all its lines and paste them together. \
                 Otherwise ask for it again.",
            ),
            LinkError::Changed => damaged.hint("Copy all of it, or ask for it again."),
            LinkError::Newer => damaged.hint("Install the newest fogpost.").remedy(Remedy::Update),
        }
    }
}

impl App {
    /// Reads the link in a text. Nothing is contacted.
    pub fn read_link(&self, text: &str) -> Result<Invitation> {
        let (Link { game, secret, relays }, was_wrapped) = Link::read(text)?;
        let mut own = self.relay_settings()?.relays;
        if self.has(game)? {
            own.extend(self.link(game).into_iter().flat_map(|link| link.relays));
        }
        let (relays, refused): (Vec<_>, Vec<_>) =
            distinct(relays).into_iter().partition(|url| url.is_public() || own.contains(url));
        let refused = (!refused.is_empty()).then(|| words::list(refused, "and"));
        if relays.is_empty() {
            let named = refused.map(|it| format!(", only {it}")).unwrap_or_default();
            return Err(Error::new(ErrorKind::Refused, format!("this link names no public relay{named}"))
                .hint("A link cannot make fogpost connect to your own network, or without encryption.")
                .hint("If you know and trust that relay, add it to your own relays.")
                .remedy(Remedy::ChooseRelays));
        }
        let notices = [
            was_wrapped.then(|| {
                "The link had been wrapped over several lines, and was put together again.".to_owned()
            }),
            refused.map(|it| format!("Only public relays and your own are used, so {it} will not be.")),
        ];
        let channel = Channel { secret, relays, chosen: self.now().unwrap_or_default() };
        Ok(Invitation { game, channel, notices: notices.into_iter().flatten().collect() })
    }

    /// A game may be here although the player's seat in it has gone to another guest.
    pub(super) fn has_a_seat_in(&self, game: GameId) -> Result<bool> {
        Ok(self.has(game)? && !self.open_as_left(game)?.game.my_seats().is_empty())
    }

    /// Says what the player can do with a link, given its game as the relays have it.
    pub(super) fn judge_link(&self, invitation: &Invitation, log: &Log) -> Result<Lookup> {
        let me = self.fingerprint_if_any()?;
        if log.players().any(|player| Some(player.key.fingerprint()) == me) {
            return Ok(Lookup::Own { is_followed: false });
        }
        let record = UncheckedLog(log.clone()).verify()?;
        if log.free_seats().next().is_some() && !record.summary.over {
            return Ok(Lookup::Open(Box::new(record)));
        }
        let guests = log.joins().iter().map(|join| match &join.player.name {
            Some(name) => format!("{} (key {})", story::quoted(name), join.player.key.fingerprint()),
            None => format!("the key {}", join.player.key.fingerprint()),
        });
        let cause = match (log.joins().len(), words::list(guests, "and")) {
            _ if log.free_seats().next().is_some() => {
                format!("game {:.8} was ended before it began", invitation.game)
            }
            (1, guest) => format!("this link has already been used: the seat went to {guest}"),
            (_, guests) => format!("this game is full: its seats went to {guests}"),
        };
        Err(Error::new(ErrorKind::Refused, cause).hint(
            "If that was you, on another device, restore its backup here. Otherwise ask for a new game.",
        ))
    }

    /// Takes a free seat in a link's game, which then travels by the link's relays.
    pub(super) fn join_by_link(
        &self,
        invitation: &Invitation,
        log: &Log,
        name: Option<&str>,
    ) -> Result<GameView> {
        let joined = self.run(Command::Join { invitation: Some(&delivery(log)?), name, route: None })?;
        let view = self.for_game(invitation.game).follow_link(invitation)?;
        Ok(GameView {
            did: joined.did,
            news: joined.news,
            notices: [joined.notices, view.notices].concat(),
            ..view
        })
    }

    /// Whether one of the player's own games travels by a link, and by all its relays.
    pub(super) fn follows(&self, Invitation { game, channel, .. }: &Invitation) -> Result<bool> {
        let meta = self.sound_copy(*game)?.1;
        let ours = meta.relay.filter(|_| meta.route == Some(RouteAddress::Relay)).map(|it| it.channel);
        Ok(ours.is_some_and(|it| {
            it.secret == channel.secret && channel.relays.iter().all(|url| it.relays.contains(url))
        }))
    }

    /// Has one of the player's own games travel by a link. An older copy of the same link takes no relay away.
    pub(super) fn follow_link(&self, invitation: &Invitation) -> Result<GameView> {
        let mut channel = invitation.channel.clone();
        if let Some(ours) = self.link(invitation.game).ok().filter(|it| it.secret == channel.secret) {
            channel.relays = distinct(ours.relays.into_iter().chain(channel.relays));
            channel.relays.drain(..channel.relays.len().saturating_sub(MAX_RELAYS));
        }
        self.for_game(invitation.game).run(Command::Relay(RelayStep::Follow(channel)))
    }

    /// Keeps a game that the player began or joined on another device. Returns false if they have no seat in it.
    pub(super) fn take_in(&self, channel: &Channel, log: &Log) -> Result<bool> {
        let mut session = Session::deliver(self, &delivery(log)?, Source::Backup(None), OnFork::Refuse)?;
        if session.game.my_seats().is_empty() {
            return Ok(false);
        }
        session.use_channel(channel.clone(), true);
        session.meta.relay.iter_mut().for_each(|meta| meta.elsewhere = true);
        session.save().map(|()| true)
    }
}

fn delivery(log: &Log) -> Result<Delivery> {
    Ok(Delivery { parcels: vec![Parcel::of(log.documents().collect())?], ..Delivery::default() })
}

/// The game with this id, if its invitation is among the items. Nobody else's invitation can stand in for it.
pub(super) fn log_among<'a>(items: impl IntoIterator<Item = &'a Item>, game: GameId) -> Option<Log> {
    let mut heap = Heap::of(items.into_iter().map(|item| &**item));
    let mut invitations = heap.documents().iter().filter(|it| it.hash() == game);
    let log = invitations.find_map(|it| Log::from_documents([it.clone()]).ok())?;
    Some(assemble(log, &mut heap))
}
