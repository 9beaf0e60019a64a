//! What arrives: turns to merge, and invitations to accept.

use std::path::Path;

use super::{Purpose, Session, replay};
use crate::cli::context::Context;
use crate::cli::error::{Error, Kind, Result};
use crate::crypto::{Hash, Identity};
use crate::game::{Refusal, Seat, words};
use crate::log::{Document, Log, LogError};
use crate::post::merge::{self, Merged, OnFork, SetAside};
use crate::post::{Delivery, Parcel, files, folder};
use crate::titles::TITLES;

impl Session {
    /// Merges all that a delivery, read from `source`, holds of one game: the context's if it names one, and
    /// otherwise that of the first parcel.
    pub fn receive(context: &Context, delivery: &Delivery, source: &Path, on_fork: OnFork) -> Result<Self> {
        let mut session = Self::deliver(context, delivery, source, on_fork)?;
        let id = session.log().id();
        let stranger = context.file.is_none() && !session.recorded && session.game.my_seats().is_empty();
        if stranger && folder::logs(Path::new("")).iter().any(|file| file.game.is_some_and(|it| it != id)) {
            return Err(Error::new(
                Kind::Fork,
                format!("this is another game, {id:.8}, and you hold no seat in it"),
            )
            .hint("`fogpost join` accepts an invitation. To look on, name a file for the game with -g."));
        }
        session.save()?;
        Ok(session)
    }

    /// Takes a free seat in the game that a delivery holds, and says which. A bare log is joined in place.
    pub fn join(
        context: &Context,
        delivery: &Delivery,
        source: &Path,
        name: Option<&str>,
    ) -> Result<(Self, Seat)> {
        let identity = context.home.identity_or(Identity::generate())?;
        let in_place = context.file.is_none() && delivery.bare && source.is_file();
        let context = if in_place { &context.with_file(source) } else { context };
        let mut session = Self::deliver(context, delivery, source, OnFork::Refuse)?;
        let seat = session.seat_to_take()?;
        let mut game = session.game.clone();
        game.join(seat, name, &identity)?;
        session.advance(game);
        if session.game.is_alone() {
            // A cut for a seat of one's own shows its cards, so it cannot be left for a mere look to make.
            session.change(|game| Ok(game.catch_up()?))?;
        }
        session.save()?;
        Ok((session, seat))
    }

    fn seat_to_take(&self) -> Result<Seat> {
        let free: Vec<_> = self.log().free_seats().collect();
        match (&self.context.side, &free[..]) {
            (_, []) if self.game.my_seats().is_empty() => Err(Refusal::new("every seat is taken").into()),
            (_, []) => {
                let hint = format!("`{} receive FILE` takes a turn.", self.call());
                Err(Refusal::new("you already have your seat in this game").hint(hint).into())
            }
            (Some(side), _) => self.game.about().find_seat(side).map_err(Error::usage),
            (None, [only]) => self.game.about().find_seat(only.as_str()).map_err(Error::usage),
            (None, _) => Err(Error::new(Kind::Usage, "several seats are free")
                .hint(format!("Choose with --side: {}.", words::list(free, "or")))),
        }
    }

    /// Opens the game that a delivery is for and merges it. Nothing is written.
    fn deliver(context: &Context, delivery: &Delivery, source: &Path, on_fork: OnFork) -> Result<Self> {
        let stated = delivery.parcels.iter().find_map(|parcel| parcel.game);
        let (path, id) = match stated {
            Some(id) if context.file.as_ref().is_none_or(|file| !file.exists()) => {
                (context.place_for(id, source, &file_name(id, delivery)), id)
            }
            _ => context.identify()?,
        };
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
        let own_file = files::same(source, &path);
        let purpose = match on_fork {
            _ if !own_file => Purpose::Receive(first),
            OnFork::Abandon => Purpose::Abandon,
            OnFork::Refuse => Purpose::Play,
        };
        let mut session = Self::load(context, id, path, purpose)?;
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
                return Err(
                    Error::new(Kind::Damaged, &damage.error).hint("The rest is not new. Ask for it again.")
                );
            }
            session.notices.push(format!("Part of it was passed over: {}.", damage.error));
        }
        Ok(session)
    }

    /// Merges a parcel, and has the referee check whatever is new. An error changes nothing.
    pub(super) fn merge(&mut self, parcel: &Parcel, on_fork: OnFork) -> Result<()> {
        let merged = merge::merge(self.log(), parcel, self.key(), on_fork)?;
        self.adopt(merged)
    }

    pub(super) fn adopt(&mut self, Merged { log, set_aside }: Merged) -> Result<()> {
        if !log.documents().map(|it| it.hash()).eq(self.log().documents().map(|it| it.hash())) {
            let game = replay(&log, self.identity.as_ref(), merge::shared_entries(self.log(), &log))?;
            for seat in self.game.my_seats().into_iter().filter(|seat| !game.my_seats().contains(seat)) {
                self.notices.push(format!("The {} seat has gone to another player.", game.seat_id(seat)));
            }
            self.game = game;
            self.record.absorb(log);
            (self.stale.record, self.stale.file) = (true, true);
        }
        if let Some(SetAside { log, entry, ours }) = set_aside {
            let choice =
                if ours { "the branch that arrived" } else { "your branch, which has been answered" };
            let why = format!("The game had forked at entry {entry}, and goes on with {choice}");
            self.stale.archive.push((log.to_yaml().into_bytes(), why));
        }
        Ok(())
    }

    /// The player's own entries count as sent once they come back from anywhere but the game's file.
    pub(super) fn note_outside(&mut self, documents: &[Document]) {
        let unsent = self.record.unsent();
        self.record.seen_outside(documents);
        self.stale.record |= self.record.unsent() != unsent;
    }
}

/// A name for the file of a game that has none. A title that this program lacks is hostile text.
fn file_name(id: Hash, delivery: &Delivery) -> String {
    let title = delivery.parcels.iter().find_map(|parcel| match parcel.documents.first()? {
        Document::Invitation(invitation) => Some(invitation.title.as_str()),
        _ => None,
    });
    let known = TITLES.iter().map(|known| known.about().id).find(|&known| Some(known) == title);
    format!("{}-{id:.8}.yaml", known.unwrap_or("game"))
}
