//! What arrives: turns to merge, and invitations to accept.

use super::opening::{Purpose, file_name};
use super::session::Session;
use super::{Client, Did, Error, ErrorKind, Remedy, Result, Route, Wanted, story};
use crate::game::{Refusal, Seat, Version, words};
use crate::log::{Document, Log, LogError, Player};
use crate::post::merge::{self, Merged, OnFork, SetAside};
use crate::post::{self, Delivery, Parcel, PostError};
use crate::referee::Game;
use crate::titles::TITLES;

/// Where a delivery has come from.
pub(super) enum Source {
    /// Another player, so that whatever of the player's own is in it has evidently been sent.
    Outside,
    /// A backup, which may have a name for the game's file.
    Backup(Option<String>),
}

impl Session {
    /// Merges all that a delivery holds of one game: the one that is meant, or else that of the first parcel.
    pub fn receive(client: &Client, delivery: &Delivery, on_fork: OnFork) -> Result<Self> {
        let mut session = Self::deliver(client, delivery, Source::Outside, on_fork)?;
        if !session.recorded && session.game.my_seats().is_empty() && session.drawer.intrudes() {
            let cause =
                format!("this is another game, {:.8}, and you hold no seat in it", session.log().id());
            return Err(Error::new(ErrorKind::Fork, cause)
                .hint("`fogpost join` accepts an invitation. To look on, name a file for the game with -g.")
                .remedy(Remedy::Join));
        }
        session.claim_file();
        session.file(|papers| papers.restored = false);
        session.complete_drop()?;
        session.follow_orders()?;
        session.save()?;
        Ok(session)
    }

    pub fn join(
        client: &Client,
        delivery: &Delivery,
        name: Option<&str>,
        route: Option<Route>,
    ) -> Result<(Self, Did)> {
        let identity = client.identity()?;
        let mut session = Self::deliver(client, delivery, Source::Outside, OnFork::Refuse)?;
        let seat = session.seat_to_take()?;
        let format = session.log().invitation().format.number();
        if format != Version::LATEST.number() {
            let cause = format!("this invitation is of format {format}, whose older rules have known faults");
            let cure = "Ask the host to upgrade fogpost, and to start the game again.";
            return Err(Refusal::new(cause).hint(cure).into());
        }
        let mut game = session.game.clone();
        game.join(seat, name, &identity)?;
        session.file(|papers| papers.route = route.or(papers.route.take()));
        session.advance(game);
        if session.game.is_alone() {
            // A cut for a seat of one's own shows its cards, so it cannot be left for a mere look to make.
            session.change(|game| Ok(game.catch_up()?))?;
        }
        session.save()?;
        Ok((session, Did::Join { seat }))
    }

    fn seat_to_take(&self) -> Result<Seat> {
        let free: Vec<_> = self.log().free_seats().collect();
        match (&self.side, &free[..]) {
            (_, []) if self.game.my_seats().is_empty() => Err(Refusal::new("every seat is taken").into()),
            (_, []) => {
                let refusal = Refusal::new("you already have your seat in this game");
                Err(refusal.hint("`fogpost receive FILE` takes a turn.").into())
            }
            (Some(side), _) => self.game.about().find_seat(side).map_err(Error::usage),
            (None, [only]) => self.game.about().find_seat(only.as_str()).map_err(Error::usage),
            (None, _) => Err(Error::new(ErrorKind::Usage, "several seats are free")
                .hint(format!("Choose with --side: {}.", words::list(free, "or")))),
        }
    }

    /// Opens the game that a delivery is for and merges it. Nothing is written.
    pub fn deliver(client: &Client, delivery: &Delivery, source: Source, on_fork: OnFork) -> Result<Self> {
        let name = if let Source::Backup(name) = &source { name.clone() } else { None };
        let drawer = match delivery.parcels.iter().find_map(|parcel| parcel.game) {
            Some(id) if client.game.is_none() => client
                .store
                .open(Wanted::Arriving(id, &name.unwrap_or_else(|| file_name(title(delivery), id)))),
            _ => client.store.open(client.wanted()),
        }?;
        let (id, own_file) = (drawer.game(), drawer.is_source());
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
        let mut session = Self::load(client, drawer, purpose)?;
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
                    PostError::MissingPieces(_) | PostError::SpoiltPiece => error.lacking_pieces(),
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
        self.adopt(merged.map_err(|error| self.explain(error))?)
    }

    pub fn adopt(&mut self, Merged { log, set_aside }: Merged) -> Result<()> {
        if !log.documents().map(|it| it.hash()).eq(self.log().documents().map(|it| it.hash())) {
            let game = self.reopen(&log, merge::shared_entries(self.log(), &log))?;
            for seat in self.game.my_seats().into_iter().filter(|seat| !game.my_seats().contains(seat)) {
                self.notices.push(format!("The {} seat has gone to another player.", game.seat_id(seat)));
            }
            if game.log().head() != self.log().head() {
                self.note_hand_off();
            }
            self.note_arrivals(&game);
            self.game = game;
            self.note_published(&log);
            self.kept.absorb(log);
            self.file(|papers| papers.away = false);
            (self.stale.record, self.stale.file) = (true, true);
        }
        if let Some(SetAside { log, entry, ours }) = set_aside {
            self.note_published(&log);
            let choice =
                if ours { "the branch that arrived" } else { "your branch, which has been answered" };
            let why = format!("The game had forked at entry {entry}, and goes on with {choice}");
            self.stale.archive.push((log.to_yaml().into_bytes(), why));
        }
        Ok(())
    }

    /// Remembers what `game` has that the player has yet to see, and says who has joined.
    fn note_arrivals(&mut self, game: &Game) {
        let (log, known) = (game.log(), post::hashes(self.log()));
        let theirs = |it: &Document| log.player(it.seat()).map(|player| player.key) != self.key();
        let unseen = |it: &Document| self.is_unseen(it) || theirs(it) && !known.contains(&it.hash());
        let unseen = log.documents().filter(unseen).map(|it| it.hash()).collect();
        let joins = log.joins().iter().filter(|it| !known.contains(&it.hash()) && self.recorded);
        let joins: Vec<_> = joins.filter(|join| Some(join.player.key) != self.key()).collect();
        for Player { seat, name, key, .. } in joins.into_iter().map(|join| &join.player) {
            let side = game.seat_named(seat).map_or("", |seat| game.about().seat(seat).name);
            let name = name
                .as_deref()
                .map_or("has no name".to_owned(), |it| format!("is named {}", story::quoted(it)));
            self.notices.push(format!(
                "The player who has joined as the {side} {name}, and their key is {}. Anyone can give any name, \
                 so ask them by some other channel whether that key is theirs.",
                key.fingerprint()
            ));
        }
        self.file(|papers| papers.unseen = unseen);
    }

    /// The player's own entries count as sent once they come back from anywhere but the game's file.
    pub fn note_outside(&mut self, documents: &[Document]) {
        let unsent = self.kept.unsent();
        self.kept.seen_outside(documents);
        self.stale.record |= self.kept.unsent() != unsent;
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
