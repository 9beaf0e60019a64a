//! One command's hold on one game. It is the only path by which a game is changed or stored.
//!
//! It keeps others out of the game until it is dropped, and is of no more use after an error.

mod cache;
mod opening;

pub use cache::ReplayCache;
pub(super) use opening::{Purpose, file_name};

use crate::app::{App, Error, ErrorKind, FileRole, Key, Part, Remedy, Result, StoredGame};
use crate::crypto::{Identity, PublicKey};
use crate::date::Date;
use crate::game::{Refusal, Seat};
use crate::log::Log;
use crate::referee::{Game, Keys};
use crate::titles::TITLES;
use crate::transport::{GameMeta, SavedGame, stored};

pub(crate) struct Session {
    pub stored: StoredGame,
    /// The seat that the player named, as it was typed.
    pub side: Option<String>,
    pub identity: Option<Identity>,
    /// Its log is the game's, except between signing something and [`Self::note_signed`].
    pub saved: SavedGame,
    pub meta: GameMeta,
    /// The meta as the store has it.
    stored_meta: GameMeta,
    pub game: Game,
    /// Whether the store has a record of the game. It keeps none for an onlooker.
    pub recorded: bool,
    /// The time of the command, in seconds since 1970.
    pub now: Option<i64>,
    pub stale: Stale,
    /// The log as the player last had it told; `None` if the game is new to them.
    pub told: Option<Log>,
    /// What the player should know besides, a sentence each.
    pub notices: Vec<String>,
}

/// What [`Session::save`] has to write, besides the meta.
#[derive(Default)]
pub(crate) struct Stale {
    pub record: bool,
    /// It stays so for as long as the file that was opened is not the game's own.
    pub file: bool,
    /// Whether the file goes before the record. Usually it goes after: following a crash between the two, the
    /// record rewrites it.
    pub file_first: bool,
    /// Things for the archive, each with a sentence on why.
    pub archive: Vec<(Vec<u8>, String)>,
}

impl Session {
    /// A session on a game of which nothing is stored yet.
    fn of(
        app: &App,
        stored: StoredGame,
        identity: Option<Identity>,
        saved: SavedGame,
        mut game: Game,
    ) -> Self {
        let now = app.now();
        game.set_clock(now.map(Date::at));
        Self {
            stored,
            side: app.side.clone(),
            identity,
            saved,
            meta: GameMeta::default(),
            stored_meta: GameMeta::default(),
            game,
            recorded: false,
            now,
            stale: Stale { record: true, file: true, ..Stale::default() },
            told: None,
            notices: Vec::new(),
        }
    }

    pub fn log(&self) -> &Log {
        self.game.log()
    }

    /// The game with another log, whose first `verified` entries this player has checked before.
    pub fn reopen(&self, log: &Log, verified: usize) -> Result<Game> {
        Ok(self.game.clone().follow(log.clone(), verified)?)
    }

    pub fn key(&self) -> Option<PublicKey> {
        self.game.holder()
    }

    /// How many of the player's entries and closing statements the others have yet to be sent.
    pub fn unsent(&self) -> usize {
        if self.game.is_alone() { 0 } else { self.saved.unsent() }
    }

    /// A name for the log as it stands.
    pub fn position(&self) -> String {
        let log = self.log();
        format!("{:.16}-{}-{}+{}", log.head(), log.entries(), log.closings().len(), log.remarks().len())
    }

    pub fn require_position(&self, seen: Option<&str>) -> Result<()> {
        // A remark changes nothing on the board.
        if seen.is_some_and(|seen| seen.split('+').next() != self.position().split('+').next()) {
            let error = Error::new(ErrorKind::Refused, "the game has moved on since you last looked");
            return Err(error.hint("Nothing was done.").remedy(Remedy::LookAgain));
        }
        Ok(())
    }

    /// Refuses to sign an entry in a game that the player may have played on since its backup was made.
    pub fn require_latest(&self) -> Result<()> {
        // A seat whose key is published signs no move in any case, and is told that instead.
        if !self.meta.restored || self.game.my_seats().iter().all(|&seat| self.game.is_exposed(seat)) {
            return Ok(());
        }
        let cause = "this game was restored from a backup, and you may have played on since that was made";
        Err(Error::new(ErrorKind::Refused, cause)
            .hint("A second move in the same position would fork the game, so nothing was done.")
            .hint("First take in the latest turn that you sent or were sent.")
            .remedy(Remedy::ConfirmLatest))
    }

    /// The seat that the player named, which must be one of theirs.
    pub fn named_seat(&self) -> Result<Option<Seat>> {
        let Some(side) = &self.side else { return Ok(None) };
        let seat = self.game.about().find_seat(side).map_err(Error::usage)?;
        if !self.game.my_seats().contains(&seat) {
            return Err(Refusal::new(format!("you do not hold the {} seat", self.game.seat_id(seat))).into());
        }
        Ok(Some(seat))
    }

    /// Takes into the record what has just been signed in the game. It can be undone as one step.
    pub fn note_signed(&mut self) {
        if self.log().documents().count() > self.saved.log().documents().count() {
            self.saved.extend(self.log().clone());
            self.claim_file();
            (self.stale.record, self.stale.file) = (true, true);
        }
    }

    /// Remembers the player's keys that a branch publishes, so that no move is signed under one on any other.
    pub fn note_published(&mut self, branch: Option<&Log>) {
        if let Some(me) = self.key() {
            self.meta.note_published(branch.unwrap_or(self.game.log()), me);
        }
        self.game.note_published(&self.meta.published);
    }

    /// Makes the file that was opened the game's own, because the player plays in it.
    pub fn claim_file(&mut self) {
        if let Some(file) = self
            .stored
            .located()
            .filter(|_| self.stored.file_role(self.saved.file.as_deref()) != FileRole::Own)
        {
            self.saved.file = Some(file.absolute.clone());
            self.stale.record = true;
        }
    }

    /// Writes whatever is stale.
    pub fn save(&mut self) -> Result<()> {
        self.note_signed();
        self.note_published(None);
        if self.meta.since.is_none() {
            self.meta.since = self.stored.store.written(&Key::Record(self.stored.game)).or(self.now);
        }
        let role = self.stored.file_role(self.saved.file.as_deref());
        if role == FileRole::Successor {
            self.claim_file();
        }
        let Stale { record, file, file_first, archive } = std::mem::take(&mut self.stale);
        self.stale.file = file && role == FileRole::Copy;
        for (bytes, why) in archive {
            let place = self.stored.archive(&bytes)?;
            self.notices.push(format!("{why}. The other version is kept as {place}."));
        }
        self.recorded |= !self.game.my_seats().is_empty();
        let (record, meta) = (record && self.recorded, self.meta != self.stored_meta && self.recorded);
        let file = file && role != FileRole::Copy && self.stored.file().is_some();

        let yaml = if record || file { self.log().to_yaml() } else { String::new() };
        let (record, meta) =
            (record.then(|| self.saved.write(&yaml)), meta.then(|| stored::write(&self.meta)));
        let mut parts = [
            (Part::Meta, meta.as_deref()),
            (Part::Record, record.as_deref()),
            (Part::File, file.then_some(yaml.as_str())),
        ];
        if file_first {
            parts.swap(1, 2);
        }
        let parts: Vec<_> = parts.into_iter().filter_map(|(part, text)| Some((part, text?))).collect();
        if !parts.is_empty() {
            self.stored.write(&parts)?;
        }
        if meta.is_some() {
            self.stored_meta = self.meta.clone();
        }
        Ok(())
    }
}

/// Replays a log, whose first `verified` entries this player has checked before.
pub(super) fn replay(log: &Log, identity: Option<&Identity>, verified: usize) -> Result<Game> {
    Ok(Game::open(TITLES, log.clone(), identity.map_or(Keys::None, Keys::Mine), verified)?)
}
