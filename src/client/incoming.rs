//! What arrives: turns to merge, and invitations to accept.

use super::opening::{Purpose, file_name};
use super::session::Session;
use super::{Client, Did, Error, ErrorKind, Remedy, Result, Route, Wanted};
use crate::game::{Refusal, Seat, words};
use crate::log::{Document, Log, LogError};
use crate::post::merge::{self, Merged, OnFork, SetAside};
use crate::post::{Delivery, Parcel, PostError};
use crate::titles::TITLES;

impl Session {
    /// Merges all that a delivery holds of one game: the one that is meant, or else that of the first parcel.
    pub fn receive(client: &Client, delivery: &Delivery, on_fork: OnFork) -> Result<Self> {
        let mut session = Self::deliver(client, delivery, None, on_fork)?;
        if !session.recorded && session.game.my_seats().is_empty() && session.drawer.intrudes() {
            let cause =
                format!("this is another game, {:.8}, and you hold no seat in it", session.log().id());
            return Err(Error::new(ErrorKind::Fork, cause)
                .hint("`fogpost join` accepts an invitation. To look on, name a file for the game with -g.")
                .remedy(Remedy::Join));
        }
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
        let mut session = Self::deliver(client, delivery, None, OnFork::Refuse)?;
        let seat = session.seat_to_take()?;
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

    /// Opens the game that a delivery is for and merges it. `name` is for its file, if it needs one. Nothing
    /// is written.
    pub fn deliver(
        client: &Client,
        delivery: &Delivery,
        name: Option<String>,
        on_fork: OnFork,
    ) -> Result<Self> {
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
            session.note_outside(&parcel.documents);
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
        let merged = merge::merge(self.log(), parcel, self.key(), on_fork)?;
        self.adopt(merged)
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
