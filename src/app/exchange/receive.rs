//! What arrives: turns to merge, and invitations to accept.

use crate::app::{
    App, CommandResult, Error, ErrorKind, Purpose, Remedy, Result, RouteAddress, Session, StoredGame, Wanted,
    file_name, story,
};
use crate::game::{Refusal, Seat, words};
use crate::log::{Document, Format, Log, LogError, Player};
use crate::referee::Game;
use crate::titles::TITLES;
use crate::transport::merge::{self, Merged, OnFork, SetAside};
use crate::transport::{self, Delivery, Parcel, TransportError};

/// Where a delivery has come from.
pub(crate) enum Source {
    /// Another player, so that whatever of the player's own is in it has evidently been sent.
    Outside,
    /// A backup, which may have a name for the game's file.
    Backup(Option<String>),
}

impl Session {
    /// Merges all that a delivery holds of one game: the one that is meant, or else that of the first parcel.
    pub fn receive(app: &App, delivery: &Delivery, on_fork: OnFork) -> Result<Self> {
        let mut session = Self::deliver(app, delivery, Source::Outside, on_fork)?;
        if delivery.hand_over.is_some() && session.game.my_seats().is_empty() {
            let cause = "this file hands a seat to a substitute, and is not a turn";
            return Err(Error::new(ErrorKind::Refused, cause)
                .hint("To take the seat, join by it.")
                .remedy(Remedy::Join));
        }
        let intrudes = || app.workspace.as_ref().is_some_and(|it| it.intrudes(session.stored.game));
        if !session.recorded && session.game.my_seats().is_empty() && intrudes() {
            let cause =
                format!("this is another game, {:.8}, and you hold no seat in it", session.log().id());
            return Err(Error::new(ErrorKind::Fork, cause).remedy(Remedy::Join));
        }
        session.claim_file();
        session.meta.restored = false;
        session.conclude()?;
        session.follow_orders()?;
        Ok(session)
    }

    pub fn join(
        app: &App,
        invitation: Option<&Delivery>,
        name: Option<&str>,
        route: Option<RouteAddress>,
    ) -> Result<(Self, CommandResult)> {
        let identity = app.identity()?;
        let mut session = match invitation {
            Some(invitation) => Self::deliver(app, invitation, Source::Outside, OnFork::Refuse)?,
            None => Self::open(app, app.wanted())?,
        };
        session.require_position(app.position.as_deref())?;
        if let Some(hand_over) = invitation.and_then(|it| it.hand_over.as_ref()) {
            let seat = session.accept_hand_over(app, hand_over, name)?;
            return Ok((session, CommandResult::Join { seat }));
        }
        let (seat, format) = (session.seat_to_take()?, session.log().invitation().format);
        if format != Format::LATEST {
            let cause =
                format!("this invitation is of the older format {}, which has known faults", format.number());
            let cure = "Ask the host to upgrade fogpost, and to start the game again.";
            return Err(Refusal::new(cause).hint(cure).into());
        }
        let own =
            session.log().players().find(|it| it.key == identity.public()).and_then(|it| it.name.clone());
        session.game.join(seat, name.or(own.as_deref().filter(|_| invitation.is_none())), &identity)?;
        session.meta.route = route.or(session.meta.route.take());
        session.note_signed();
        if session.game.is_alone() {
            // A cut for a seat of one's own shows its cards, so it cannot be left for a mere look to make.
            session.game.catch_up()?;
        }
        // Two people may share the screen, so the new seat's cards are not shown unasked.
        session.side.take_if(|_| invitation.is_none());
        Ok((session, CommandResult::Join { seat }))
    }

    fn seat_to_take(&self) -> Result<Seat> {
        let free: Vec<_> = self.log().free_seats().collect();
        match (&self.side, &free[..]) {
            (_, []) if self.game.my_seats().is_empty() => Err(Refusal::new("every seat is taken").into()),
            (_, []) => Err(Error::new(ErrorKind::Refused, "you already have your seat in this game")
                .remedy(Remedy::Receive)),
            (Some(side), _) => self.game.about().find_seat(side).map_err(Error::usage),
            (None, [only]) => self.game.about().find_seat(only.as_str()).map_err(Error::usage),
            (None, _) => Err(Error::new(ErrorKind::Usage, "several seats are free")
                .hint(format!("Choose {}.", words::list(free, "or")))
                .remedy(Remedy::NameSide)),
        }
    }

    /// Opens the game that a delivery is for and merges it. Nothing is written.
    pub fn deliver(app: &App, delivery: &Delivery, source: Source, on_fork: OnFork) -> Result<Self> {
        let name = if let Source::Backup(name) = &source { name.clone() } else { None };
        let stored = match delivery.parcels.iter().find_map(|parcel| parcel.game) {
            Some(id) if app.game.is_none() => StoredGame::open(
                app,
                Wanted::Arriving(id, &name.unwrap_or_else(|| file_name(title(delivery), id))),
            ),
            _ => StoredGame::open(app, app.wanted()),
        }?;
        let (id, own_file) = (stored.game, stored.located().is_some_and(|file| file.is_source));
        let mut parcels: Vec<_> =
            delivery.parcels.iter().filter(|it| it.game.is_none_or(|it| it == id)).collect();
        if parcels.is_empty() {
            parcels.extend(&delivery.parcels);
        }
        let first = *parcels.first().ok_or(LogError::OtherGame)?;
        if first.is_whole() {
            // Damage to the invitation changes the game's id, and must not pass for another game.
            Log::from_documents(first.documents.first().cloned())?;
        }
        let purpose = match on_fork {
            _ if !own_file => Purpose::Receive(&parcels),
            OnFork::Abandon => Purpose::Abandon,
            OnFork::Refuse => Purpose::Play,
        };
        let mut session = Self::load(app, stored, purpose)?;
        if own_file {
            session.told.take_if(|_| !session.recorded);
            return Ok(session);
        }
        let before = session.log().clone();
        for parcel in parcels {
            session.merge(parcel, on_fork)?;
            if matches!(source, Source::Outside) {
                session.note_outside(&parcel.documents);
            }
        }

        // Damage to a turn that is only being quoted does not matter.
        let known = |head| session.log().documents().any(|document| document.hash() == head);
        if let Some(damage) = delivery.damage.iter().find(|damage| !damage.head.is_some_and(known)) {
            if session.told.is_some()
                && !merge::has_news(session.log(), &before.documents().collect::<Vec<_>>())
            {
                let error = Error::new(ErrorKind::Damaged, &damage.error);
                return Err(match damage.error {
                    TransportError::MissingPieces(_) | TransportError::SpoiltPiece => error.lacking_pieces(),
                    _ => error.hint("The rest is not new. Ask for it again.").remedy(Remedy::AskAgain),
                });
            }
            session.notices.push(format!("Part of it was passed over: {}.", damage.error));
        }
        Ok(session)
    }

    /// Merges a parcel, and has the referee check whatever is new. An error changes nothing.
    pub fn merge(&mut self, parcel: &Parcel, on_fork: OnFork) -> Result<()> {
        let merged = merge::merge(self.log(), parcel, self.key(), on_fork);
        self.adopt(merged.map_err(|error| self.explain(error))?)?;
        self.note_late_resignation(parcel);
        Ok(())
    }

    pub fn adopt(&mut self, Merged { log, set_aside }: Merged) -> Result<()> {
        if !log.documents().map(|it| it.hash()).eq(self.log().documents().map(|it| it.hash())) {
            let game = self.reopen(&log, merge::shared_entries(self.log(), &log))?;
            for seat in self.game.my_seats().into_iter().filter(|seat| !game.my_seats().contains(seat)) {
                self.notices.push(format!("The {} seat has gone to another player.", game.seat_id(seat)));
            }
            if game.log().head() != self.log().head() {
                self.meta.since = self.now;
            }
            self.note_arrivals(&game);
            self.note_crossings(&game);
            self.game = game;
            self.note_published(Some(&log));
            self.saved.absorb(log);
            self.meta.away = false;
            (self.stale.record, self.stale.file) = (true, true);
        }
        if let Some(SetAside { log, entry, ours }) = set_aside {
            self.note_published(Some(&log));
            let choice =
                if ours { "the branch that arrived" } else { "your branch, which has been answered" };
            let why = format!("The game had forked at entry {entry}, and goes on with {choice}");
            self.stale.archive.push((log.to_yaml().into_bytes(), why));
        }
        Ok(())
    }

    /// Remembers what `game` has that the player has yet to see, and says who has joined.
    fn note_arrivals(&mut self, game: &Game) {
        let (log, known) = (game.log(), transport::hashes(self.log()));
        let theirs = |it: &Document| game.my_seats().iter().all(|&seat| game.seat_id(seat) != it.seat());
        let unseen = |it: &Document| self.is_unseen(it) || theirs(it) && !known.contains(&it.hash());
        let unseen = log.told().filter(unseen).map(|it| it.hash()).collect();
        let joins = log.joins().iter().map(|it| (it.hash(), &it.player, "joined as"));
        let substitutes = log
            .take_overs()
            .filter_map(|it| Some((it.hash(), &it.substitute.as_ref()?.player, "taken over")));
        let newcomers = joins.chain(substitutes).filter(|(hash, player, _)| {
            self.recorded && !known.contains(hash) && Some(player.key) != self.key()
        });
        for (_, Player { seat, name, key }, how) in newcomers.collect::<Vec<_>>() {
            let side = game.seat_named(seat).map_or("", |seat| game.about().seat(seat).name);
            let name = name
                .as_deref()
                .map_or("has no name".to_owned(), |it| format!("is named {}", story::quoted(it)));
            self.notices.push(format!(
                "The player who has {how} the {side} {name}, and their key is {}. Anyone can give any name, \
                 so ask them by some other channel whether that key is theirs.",
                key.fingerprint()
            ));
        }
        self.meta.unseen = unseen;
    }

    /// The player's own entries count as sent once they come back from anywhere but the game's file.
    pub fn note_outside(&mut self, documents: &[Document]) {
        let unsent = self.saved.unsent();
        self.saved.seen_outside(documents);
        self.stale.record |= self.saved.unsent() != unsent;
    }
}

/// The title of the game that a delivery begins. One that this program lacks is hostile text.
fn title(delivery: &Delivery) -> &'static str {
    let title = delivery.parcels.iter().find_map(|parcel| match parcel.documents.first()? {
        Document::Invitation(invitation) => Some(invitation.title.as_str()),
        _ => None,
    });
    TITLES.iter().map(|known| known.about().id).find(|&known| Some(known) == title).unwrap_or("game")
}
