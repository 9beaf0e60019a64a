//! One command's hold on one game. It is the only path by which a game is opened, merged, changed or stored.
//!
//! A session prints nothing. It keeps other commands out of the game until it is dropped, so open one for
//! each thing to be done, and drop it after any error.

mod acting;
mod git;
mod incoming;
mod outgoing;

use std::path::{Path, PathBuf};

pub use self::git::Push;
pub use self::outgoing::Form;
use super::context::{Context, typed};
use super::error::{Error, Kind, Result};
use super::outlook::Outlook;
use super::story;
use crate::crypto::{Hash, Identity, PublicKey};
use crate::game::{Passage, Refusal, Seat};
use crate::log::Log;
use crate::post::files::{self, Access, Draft, Limit};
use crate::post::merge::OnFork;
use crate::post::{Lock, Parcel, Record, folder};
use crate::referee::{Game, Keys, NewGame};
use crate::titles::TITLES;

pub struct Session {
    context: Context,
    path: PathBuf,
    /// Whether it is known that a command finds the file without being told.
    found: bool,
    identity: Option<Identity>,
    /// Its log is always the game's.
    record: Record,
    game: Game,
    /// Whether the home has a record of the game. It keeps none for an onlooker.
    recorded: bool,
    stale: Stale,
    /// The log as the player last had it told; `None` if the game is new to them.
    told: Option<Log>,
    /// How many foreseen steps were told after it.
    foretold: usize,
    notices: Vec<String>,
    _lock: Option<Lock>,
}

/// What [`Session::save`] has to write.
#[derive(Default)]
struct Stale {
    record: bool,
    file: bool,
    /// Things for the archive, each with a sentence on why.
    archive: Vec<(Vec<u8>, String)>,
}

/// What a session is opened for, which decides what it does with a game file that it cannot accept.
#[derive(Clone, Copy)]
enum Purpose<'a> {
    Play,
    /// Taking this parcel from another file. It may stand in for a missing or damaged game file.
    Receive(&'a Parcel),
    /// Taking the game file's own branch.
    Abandon,
}

impl Session {
    /// Opens the context's game, and merges its file as incoming mail.
    pub fn open(context: &Context) -> Result<Self> {
        let (path, id) = context.identify()?;
        let mut session = Self::load(context, id, path, Purpose::Play)?;
        session.found = context.file.is_none();
        session.save()?;
        Ok(session)
    }

    /// Starts a game in a file that does not exist yet.
    pub fn create(context: &Context, path: &Path, new: NewGame<'_>) -> Result<Self> {
        if path.symlink_metadata().is_ok() {
            let cause = format!("{} already exists", path.display());
            return Err(Error::new(Kind::Other, cause).hint("Give the new game another name."));
        }
        let identity = context.home.identity_or(Identity::generate())?;
        let mut game = Game::create(new, &identity).map_err(Error::usage)?;
        game.catch_up()?;
        let mut session = Self {
            _lock: Some(context.home.lock(game.log().id())?),
            context: context.clone(),
            path: path.to_owned(),
            found: false,
            identity: Some(identity),
            record: Record::created(game.log().clone()),
            game,
            recorded: false,
            stale: Stale { record: true, file: true, archive: Vec::new() },
            told: None,
            foretold: 0,
            notices: Vec::new(),
        };
        session.save()?;
        Ok(session)
    }

    /// Builds the game from the home's record and the game file. Nothing is written.
    fn load(context: &Context, id: Hash, path: PathBuf, purpose: Purpose<'_>) -> Result<Self> {
        let identity = context.home.identity()?;
        let lock = identity.as_ref().map(|_| context.home.lock(id)).transpose()?;
        let stored = if identity.is_some() { context.home.record(id)? } else { None };
        // Only now, under the lock: an earlier reading could bring back what another command has just undone.
        let bytes = files::read_if_present(&path, Limit::LOG)?;
        let in_file = |error: Error| error.within(path.display());

        let told = stored.as_ref().map(|record| record.log().clone());
        let (record, game) = match (stored, &bytes, purpose) {
            (Some(record), ..) => {
                let game = replay(record.log(), identity.as_ref(), record.log().entries())?;
                (record, game)
            }
            (None, Some(bytes), _) => {
                let log = Log::parse(&files::text(bytes)).map_err(|error| in_file(error.into()))?;
                let game = replay(&log, identity.as_ref(), 0).map_err(in_file)?;
                (Record::arrived(log), game)
            }
            (None, None, Purpose::Receive(parcel)) if parcel.is_whole() => {
                let log = Log::from_documents(parcel.documents.iter().cloned())?;
                let game = replay(&log, identity.as_ref(), 0)?;
                (Record::arrived(log), game)
            }
            (None, None, _) => {
                return Err(Error::new(
                    Kind::Fork,
                    format!("this is part of game {id:.8}, which is not here"),
                )
                .hint(
                    "Name the game's file with -g, or ask for the whole log: `fogpost send --armor --all`.",
                ));
            }
        };
        let recorded = told.is_some();
        let mut session = Self {
            context: context.clone(),
            stale: Stale { record: !recorded, file: bytes.is_none(), archive: Vec::new() },
            told: told.or_else(|| {
                bytes.as_ref().filter(|_| game.my_seats().is_empty()).map(|_| game.log().clone())
            }),
            foretold: 0,
            notices: Vec::new(),
            _lock: lock,
            path,
            found: false,
            identity,
            record,
            game,
            recorded,
        };
        if let Some(bytes) = bytes.filter(|bytes| recorded && !session.log().is_written_as(bytes)) {
            session.merge_game_file(bytes, purpose)?;
        }
        Ok(session)
    }

    fn merge_game_file(&mut self, bytes: Vec<u8>, purpose: Purpose<'_>) -> Result<()> {
        let on_fork = if matches!(purpose, Purpose::Abandon) { OnFork::Abandon } else { OnFork::Refuse };
        let parcel = Parcel::from_yaml(&files::text(&bytes)).map_err(Error::from);
        let name = self.path.display().to_string();
        match parcel.and_then(|parcel| self.merge(&parcel, on_fork).map(|()| parcel)) {
            // A file that differs only in spelling is left as git or an editor made it.
            Ok(parcel) => self.stale.file = crate::post::merge::has_news(self.log(), &parcel.documents),
            Err(error) if error.kind == Kind::Damaged && matches!(purpose, Purpose::Receive(_)) => {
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

    /// The game as it is stored, with no forced step taken in advance.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn log(&self) -> &Log {
        self.game.log()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn key(&self) -> Option<PublicKey> {
        self.identity.as_ref().map(Identity::public)
    }

    /// How to begin a command that acts on this game.
    pub fn call(&self) -> String {
        let finds = |found: PathBuf| files::same(&found, &self.path);
        if self.found || (Context { file: None, ..self.context.clone() }).locate().is_ok_and(finds) {
            "fogpost".to_owned()
        } else {
            format!("fogpost -g {}", typed(&self.path))
        }
    }

    /// How many of the player's entries and closing statements the others have yet to be sent.
    pub fn unsent(&self) -> usize {
        if self.game.is_alone() { 0 } else { self.record.unsent() }
    }

    /// The game as the player should see it: with their forced steps taken, though nothing is signed for good.
    pub fn outlook(&self) -> Result<Outlook> {
        Outlook::of(&self.game, self.named_seat()?)
    }

    /// The seat that `--side` names, which must be one of the player's.
    pub fn named_seat(&self) -> Result<Option<Seat>> {
        let Some(side) = &self.context.side else { return Ok(None) };
        let seat = self.game.about().find_seat(side).map_err(Error::usage)?;
        if !self.game.my_seats().contains(&seat) {
            return Err(Refusal::new(format!("you do not hold the {} seat", self.game.seat_id(seat))).into());
        }
        Ok(Some(seat))
    }

    /// What has happened in `game`, which is this one or an outlook on it, since this was last asked.
    pub fn take_news(&mut self, game: &Game) -> Vec<Passage> {
        let mut news = story::since(game, self.told.replace(game.log().clone()).as_ref());
        let foretold = std::mem::replace(&mut self.foretold, game.foreseen().count());
        news.extend(game.foreseen().skip(foretold).cloned());
        news
    }

    /// What the player should know besides, a sentence each.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Stores the game, the home first: after a crash between the two, the home rewrites the file.
    fn save(&mut self) -> Result<()> {
        let [record, file] = self.drafts()?;
        commit([record, file])
    }

    /// Writes out whichever of the record and the game file are stale, so that a full disk changes neither.
    fn drafts(&mut self) -> Result<[Option<Draft>; 2]> {
        let Stale { mut record, file, archive } = std::mem::take(&mut self.stale);
        let id = self.log().id();
        for (bytes, why) in archive {
            let place = self.context.home.archive(id, &bytes)?;
            self.notices.push(format!("{why}. The other version is kept as {}.", place.display()));
        }
        let holds_it = |kept: &PathBuf| files::same(kept, &self.path) || folder::game_in(kept) == Some(id);
        if !self.record.file.as_ref().is_some_and(holds_it) {
            self.record.file = std::path::absolute(&self.path).ok();
            record = true;
        }
        self.recorded |= !self.game.my_seats().is_empty();
        if !record && !file {
            return Ok([None, None]);
        }
        // Most of the time is spent waiting for the disk, so the two wait together.
        let (home, path, log) = (&self.context.home, &self.path, self.game.log());
        let (record, file) = rayon::join(
            || (record && self.recorded).then(|| home.draft(&self.record)),
            || file.then(|| Draft::begin(path, Access::Usual)?.fill(log.to_yaml().as_bytes())),
        );
        Ok([record.transpose()?, file.transpose()?])
    }
}

fn commit(drafts: [Option<Draft>; 2]) -> Result<()> {
    Ok(drafts.into_iter().flatten().try_for_each(Draft::commit)?)
}

/// Replays a log, whose first `verified` entries this home has checked before.
pub fn replay(log: &Log, identity: Option<&Identity>, verified: usize) -> Result<Game> {
    Ok(Game::open(TITLES, log.clone(), identity.map_or(Keys::None, Keys::Mine), verified)?)
}
