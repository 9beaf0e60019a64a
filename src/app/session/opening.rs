//! Beginning a session: making a game, or building one from its record and its file.

use crate::app::{
    App, Error, ErrorKind, GameId, GameOptions, OnFork, Part, Remedy, Result, Session, StoredGame, Wanted,
    read_identity, replay,
};
use crate::crypto::Identity;
use crate::game::words;
use crate::log::{Format, Log};
use crate::referee::{Game, NewGame};
use crate::transport::record_file::{self, Reading, Repair, Wreck};
use crate::transport::{self, Parcel, SavedGame, merge};

/// What a session is opened for, which decides what it does with a game file that it cannot accept.
#[derive(Clone, Copy)]
pub(crate) enum Purpose<'a> {
    Play,
    /// Taking these parcels from elsewhere. They may stand in for whatever is missing or damaged.
    Receive(&'a [&'a Parcel]),
    /// Taking the game file's own branch.
    Abandon,
}

impl Session {
    /// Opens a game, and merges its file as incoming mail.
    pub fn open(app: &App, wanted: Wanted<'_>) -> Result<Self> {
        let mut session = Self::load(app, StoredGame::open(app, wanted)?, Purpose::Play)?;
        session.save()?;
        Ok(session)
    }

    pub fn create(
        app: &App,
        GameOptions { selection, solo, name, invited, pace }: GameOptions<'_>,
    ) -> Result<Self> {
        let title = selection.title()?;
        let side = app.side.as_deref().ok_or_else(|| {
            let sides = words::list(title.about().seats.iter().map(|seat| seat.id), "or");
            Error::new(ErrorKind::Usage, "a new game needs a side")
                .hint(format!("Choose from {sides}."))
                .remedy(Remedy::NameSide)
        })?;
        let seat = title.about().find_seat(side).map_err(Error::usage)?;
        let new = NewGame {
            title,
            seat,
            format: Format::LATEST,
            date: crate::date::Date::at(app.now().unwrap_or_default()),
            pace,
            scenario: selection.scenario,
            rules: selection.rules,
            solo,
            name,
            invited,
        };
        let identity = app.identity()?;
        let mut game = Game::create(new, &identity).map_err(Error::usage)?;
        game.catch_up()?;
        let id = game.log().id();
        let stored = StoredGame::open(app, Wanted::New(id, &file_name(title.about().id, id)))?;
        let mut session = Self::of(app, stored, Some(identity), SavedGame::created(game.log().clone()), game);
        // If another game has just taken the name, no record of this one is left.
        session.stale.file_first = true;
        session.save()?;
        Ok(session)
    }

    /// Nothing is written.
    pub fn load(app: &App, mut stored: StoredGame, purpose: Purpose<'_>) -> Result<Self> {
        let (id, identity) = (stored.game, read_identity(&*app.store)?);
        let record = if identity.is_some() { stored.read(Part::Record)? } else { None };
        // Only now, under the lock: an earlier reading could bring back what another command has just undone.
        let file = stored.read(Part::File)?;
        let parcels = if let Purpose::Receive(parcels) = purpose { parcels } else { &[] };

        let mut session = match (record, &identity) {
            (Some(record), Some(identity)) => {
                Self::from_record(app, stored, identity, record, file.as_deref(), parcels)?
            }
            _ => {
                let open = |log: Log| Ok::<_, Error>((replay(&log, identity.as_ref(), 0)?, log));
                let (game, log) = match (&file, parcels.first()) {
                    (Some(bytes), _) => Log::parse(&transport::text(bytes))
                        .map_err(Error::from)
                        .and_then(open)
                        .map_err(|error| error.within(stored.name(Part::File)))?,
                    (None, Some(parcel)) if parcel.is_whole() => {
                        open(Log::from_documents(parcel.documents.iter().cloned())?)?
                    }
                    (None, _) => return Err(not_here(id)),
                };
                let told = (file.is_some() && game.my_seats().is_empty()).then(|| log.clone());
                let mut kept = SavedGame::arrived(log);
                // Nothing shows that the player's last steps in a file ever left it, and sending twice does no harm.
                if let Some(identity) = identity.as_ref().filter(|_| file.is_some()) {
                    kept.restore_unsent(&merge::unanswered(kept.log(), identity.public()));
                }
                Self { told, ..Self::of(app, stored, identity, kept, game) }
            }
        };
        if session.identity.is_some() {
            session.read_meta()?;
        }
        session.stale.file = file.is_none();
        if let Some(bytes) = file.filter(|bytes| session.recorded && !session.log().is_written_as(bytes)) {
            session.merge_game_file(bytes, purpose)?;
        }
        Ok(session)
    }

    fn from_record(
        app: &App,
        stored: StoredGame,
        identity: &Identity,
        record: Vec<u8>,
        file: Option<&[u8]>,
        parcels: &[&Parcel],
    ) -> Result<Self> {
        let name = stored.name(Part::Record);
        let (kept, rewrite, repaired) = match SavedGame::read(&record, &name, stored.game)? {
            Reading::Sound(kept) => (kept, false, None),
            Reading::Dated(kept) => (kept, true, None),
            Reading::Damaged(wreck) => {
                let mut spares =
                    file.map(|file| record_file::salvage(&transport::text(file))).unwrap_or_default();
                spares.extend(parcels.iter().flat_map(|parcel| parcel.documents.iter().cloned()));
                let Repair { kept, lost } =
                    wreck.repair(&spares, identity.public()).ok_or_else(|| beyond_repair(&name))?;
                (kept, true, Some(lost))
            }
        };
        let log = kept.log().clone();
        let verified = if repaired.is_some() { 0 } else { log.entries() };
        let game = match app.cache.take(&log, identity.public()) {
            Some(game) => game.follow(log.clone(), verified)?,
            None => replay(&log, Some(identity), verified)?,
        };
        let mut session = Self {
            recorded: true,
            told: Some(log),
            ..Self::of(app, stored, Some(identity.clone()), kept, game)
        };
        session.stale.record = rewrite;
        if let Some(lost) = repaired {
            let loss = match lost {
                0 => String::new(),
                lost => {
                    format!(", but for {} that no copy had. Play it again", words::count(lost, "unsent step"))
                }
            };
            session.stale.archive.push((record, format!("{name} was damaged, and has been repaired{loss}")));
        }
        Ok(session)
    }

    fn read_meta(&mut self) -> Result<()> {
        self.meta = self.stored.meta()?;
        self.stored_meta = self.meta.clone();
        // A home of 0.1.0 has no meta, but may have set aside a branch on which it published a key.
        let archived = if self.stale.record { self.stored.archived()? } else { Vec::new() };
        for branch in archived {
            self.note_published(Some(&branch));
        }
        self.heed_passes()?;
        self.note_published(None);
        Ok(())
    }

    fn merge_game_file(&mut self, bytes: Vec<u8>, purpose: Purpose<'_>) -> Result<()> {
        let on_fork = if matches!(purpose, Purpose::Abandon) { OnFork::Abandon } else { OnFork::Refuse };
        let parcel = Parcel::from_yaml(&transport::text(&bytes)).map_err(Error::from);
        let name = self.stored.name(Part::File);
        match parcel.and_then(|parcel| self.merge(&parcel, on_fork).map(|()| parcel)) {
            // A file that differs only in spelling is left as git or an editor made it.
            Ok(parcel) => self.stale.file = merge::has_news(self.log(), &parcel.documents),
            Err(error) if error.kind == ErrorKind::Damaged && matches!(purpose, Purpose::Receive(_)) => {
                self.stale.archive.push((bytes, format!("{name} was damaged, and has been written afresh")));
                self.stale.file = true;
            }
            Err(error) => {
                let cure =
                    "Your own copy is safe. To go back to it, move this file away and repeat the command.";
                return Err(error.within(name).hint(cure));
            }
        }
        Ok(())
    }
}

/// A name for the file of a game that has none.
pub(crate) fn file_name(title: &str, game: GameId) -> String {
    format!("{title}-{game:.8}.yaml")
}

fn not_here(game: GameId) -> Error {
    Error::new(ErrorKind::Fork, format!("this is part of game {game:.8}, which is not here"))
        .hint("Ask for the whole log.")
        .remedy(Remedy::AskForWholeLog)
}

fn beyond_repair(name: &str) -> Error {
    Error::new(ErrorKind::Damaged, Wreck::error(name))
        .hint("Nothing was written. Any good copy repairs it: take in the latest log, or restore a backup.")
        .hint("If nobody has one, move it away, and the game goes on from its own file.")
        .remedy(Remedy::Repair)
}
