//! One request's hold on one game. It is the only path by which a game is changed or stored.
//!
//! It keeps others out of the game until it is dropped, and is of no more use after an error.

use super::{Client, Drawer, Error, ErrorKind, FileRole, Part, Remedy, Result};
use crate::crypto::{Identity, PublicKey};
use crate::date::Date;
use crate::game::{Refusal, Seat};
use crate::log::Log;
use crate::post::{Kept, Papers, stored};
use crate::referee::{Game, Keys};
use crate::titles::TITLES;

pub(super) struct Session {
    pub drawer: Box<dyn Drawer>,
    /// The seat that the player named, as it was typed.
    pub side: Option<String>,
    pub identity: Option<Identity>,
    /// Its log is always the game's.
    pub kept: Kept,
    pub papers: Papers,
    pub game: Game,
    /// Whether the store has a record of the game. It keeps none for an onlooker.
    pub recorded: bool,
    /// The time of the request, in seconds since 1970.
    pub now: Option<i64>,
    pub stale: Stale,
    /// Whether the file that was opened is behind the game, and was left so as it is not the game's own.
    pub file_lags: bool,
    /// The log as the player last had it told; `None` if the game is new to them.
    pub told: Option<Log>,
    /// What the player should know besides, a sentence each.
    pub notices: Vec<String>,
}

/// What [`Session::save`] has to write.
#[derive(Default)]
pub(super) struct Stale {
    pub record: bool,
    pub papers: bool,
    pub file: bool,
    /// Whether the file goes before the record. Usually it goes after: following a crash between the two, the
    /// record rewrites it.
    pub file_first: bool,
    /// Things for the archive, each with a sentence on why.
    pub archive: Vec<(Vec<u8>, String)>,
}

impl Session {
    /// A session on a game of which nothing is stored yet.
    pub fn of(
        client: &Client,
        drawer: Box<dyn Drawer>,
        identity: Option<Identity>,
        kept: Kept,
        mut game: Game,
    ) -> Self {
        let now = client.store.now();
        game.set_clock(now.map(Date::at));
        Self {
            drawer,
            side: client.side.clone(),
            identity,
            kept,
            papers: Papers::default(),
            game,
            recorded: false,
            now,
            stale: Stale { record: true, file: true, ..Stale::default() },
            file_lags: false,
            told: None,
            notices: Vec::new(),
        }
    }

    pub fn log(&self) -> &Log {
        self.game.log()
    }

    /// Goes on with another log, whose first `verified` entries this player has checked before.
    pub fn reopen(&self, log: &Log, verified: usize) -> Result<Game> {
        let mut game = replay(log, self.identity.as_ref(), verified)?;
        game.set_clock(self.now.map(Date::at));
        Ok(game)
    }

    pub fn key(&self) -> Option<PublicKey> {
        self.identity.as_ref().map(Identity::public)
    }

    /// How many of the player's entries and closing statements the others have yet to be sent.
    pub fn unsent(&self) -> usize {
        if self.game.is_alone() { 0 } else { self.kept.unsent() }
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

    /// The seat that the player named, which must be one of theirs.
    pub fn named_seat(&self) -> Result<Option<Seat>> {
        let Some(side) = &self.side else { return Ok(None) };
        let seat = self.game.about().find_seat(side).map_err(Error::usage)?;
        if !self.game.my_seats().contains(&seat) {
            return Err(Refusal::new(format!("you do not hold the {} seat", self.game.seat_id(seat))).into());
        }
        Ok(Some(seat))
    }

    /// Remembers the player's keys that a branch publishes, so that no move is signed under one on any other.
    pub fn note_published(&mut self, branch: &Log) {
        if let Some(me) = self.key() {
            self.file(|papers| papers.note_published(branch, me));
        }
        self.game.note_published(&self.papers.published);
    }

    /// Changes the papers, which are written with the next [`Self::save`].
    pub fn file(&mut self, change: impl FnOnce(&mut Papers)) {
        let before = self.papers.clone();
        change(&mut self.papers);
        self.stale.papers |= self.papers != before;
    }

    /// Makes the file that was opened the game's own, because the player plays in it.
    pub fn claim_file(&mut self) {
        if self.drawer.file_role(self.kept.file.as_deref()) != FileRole::Own {
            self.kept.file = self.drawer.file_to_remember();
            self.stale.record = true;
            self.stale.file |= self.file_lags;
        }
    }

    /// Refuses to sign an entry in a game that the player may have played on since its backup was made.
    pub fn require_latest(&self) -> Result<()> {
        // A seat whose key is published signs no move in any case, and is told that instead.
        if !self.papers.restored || self.game.my_seats().iter().all(|&seat| self.game.is_exposed(seat)) {
            return Ok(());
        }
        let cause = "this game was restored from a backup, and you may have played on since that was made";
        Err(Error::new(ErrorKind::Refused, cause)
            .hint("A second move in the same position would fork the game, so nothing was done.")
            .hint("First `receive` the latest turn that you sent or were sent, or `sync`.")
            .remedy(Remedy::ConfirmLatest))
    }

    pub fn note_hand_off(&mut self) {
        let now = self.now;
        self.file(|papers| papers.since = now);
    }

    /// Writes whatever is stale.
    pub fn save(&mut self) -> Result<()> {
        self.note_published(&self.log().clone());
        if self.papers.since.is_none() {
            let since = self.drawer.written().or(self.now);
            self.file(|papers| papers.since = since);
        }
        let Stale { mut record, papers, file, file_first, archive } = std::mem::take(&mut self.stale);
        for (bytes, why) in archive {
            let place = self.drawer.archive(&bytes)?;
            self.notices.push(format!("{why}. The other version is kept as {place}."));
        }
        let role = self.drawer.file_role(self.kept.file.as_deref());
        if let Some(place) = self.drawer.file_to_remember().filter(|_| role == FileRole::Own) {
            record |= self.kept.file.replace(place) != self.kept.file;
        }
        self.file_lags |= file && role == FileRole::Copy;
        let file = file && role != FileRole::Copy;
        self.recorded |= !self.game.my_seats().is_empty();
        let papers = papers && self.recorded;
        let (record, file) = (record && self.recorded, file && self.drawer.file().is_some());

        let yaml = if record || file { self.log().to_yaml() } else { String::new() };
        let (record, papers) =
            (record.then(|| self.kept.write(&yaml)), papers.then(|| stored::write(&self.papers)));
        let mut parts = [
            (Part::Papers, papers.as_deref()),
            (Part::Record, record.as_deref()),
            (Part::File, file.then_some(yaml.as_str())),
        ];
        if file_first {
            parts.swap(1, 2);
        }
        let parts: Vec<_> = parts.into_iter().filter_map(|(part, text)| Some((part, text?))).collect();
        if parts.is_empty() { Ok(()) } else { self.drawer.write(&parts) }
    }
}

/// Replays a log, whose first `verified` entries this player has checked before.
pub(super) fn replay(log: &Log, identity: Option<&Identity>, verified: usize) -> Result<Game> {
    Ok(Game::open(TITLES, log.clone(), identity.map_or(Keys::None, Keys::Mine), verified)?)
}
