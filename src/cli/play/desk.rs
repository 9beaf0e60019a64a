//! Everything that `play` does to a game. Each deed opens a session of its own, so other commands can run between.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Args;
use super::practice::Practice;
use crate::cli::context::{Context, typed};
use crate::cli::error::{Error, Kind, Result};
use crate::cli::outlook::{Outlook, Stage};
use crate::cli::session::{Form, Push, Session};
use crate::cli::{auto, receive, report, story};
use crate::post::git::Repository;
use crate::post::merge::OnFork;

pub struct Desk {
    /// It always names its file.
    context: Context,
    file: PathBuf,
    practice: Option<Practice>,
    /// Whether the file lies in a repository that it can be synced through.
    pub in_git: bool,
    /// What sessions have had to say besides.
    pub notices: Vec<String>,
}

/// The game as it stood when last looked at.
pub struct Look {
    pub outlook: Outlook,
    /// Whether there is anything that the other players have not had.
    pub has_unsent: bool,
    pub stamp: Option<SystemTime>,
}

impl Desk {
    pub fn of(context: &Context) -> Result<Self> {
        let file =
            context.locate().map_err(|error| error.hint("`fogpost play --bot` starts a practice game."))?;
        let in_git = Repository::holding(&file).is_ok();
        Ok(Self { context: context.with_file(&file), file, practice: None, in_git, notices: Vec::new() })
    }

    pub fn practice(context: &Context, args: &Args) -> Result<Self> {
        let practice = Practice::open(context, args)?;
        let (context, file) = (practice.player(), practice.file());
        Ok(Self { context, file, practice: Some(practice), in_git: false, notices: Vec::new() })
    }

    pub fn is_new_practice(&self) -> bool {
        self.practice.as_ref().is_some_and(|practice| practice.is_new)
    }

    fn with<T>(&mut self, deed: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
        let mut session = Session::open(&self.context)?;
        let result = deed(&mut session);
        self.notices.extend(session.take_notices());
        result
    }

    /// When the game's file was last written.
    pub fn stamp(&self) -> Option<SystemTime> {
        self.file.metadata().and_then(|file| file.modified()).ok()
    }

    pub fn look(&mut self) -> Result<Look> {
        let (posted, stamp) = (self.practice.is_none(), self.stamp());
        self.with(|session| {
            session.seat()?;
            let outlook = session.outlook()?;
            let posted = posted && outlook.game.setup().solo.is_none();
            let has_unsent = posted && (session.unsent() > 0 || outlook.stage == Stage::Owed);
            Ok(Look { outlook, has_unsent, stamp })
        })
    }

    pub fn act(&mut self, text: &str, say: Option<&str>) -> Result<String> {
        let done = self.with(|session| session.act(text, say))?;
        self.practice.iter().try_for_each(Practice::answer)?;
        Ok(format!("Done: {}", done.join("; ")))
    }

    pub fn undo(&mut self) -> Result<String> {
        let undone = self.with(|session| session.undo(false))?;
        let last = undone.iter().flat_map(|passage| &passage.lines).next_back();
        Ok(last.map_or("Taken back.".to_owned(), |line| format!("Taken back: {line}")))
    }

    /// Writes the turn to `out`, or to a file beside the game's.
    pub fn send(&mut self, out: Option<PathBuf>) -> Result<String> {
        let out = out.unwrap_or_else(|| self.file.with_extension("turn.yaml"));
        let is_mail = out.extension().is_some_and(|end| end.eq_ignore_ascii_case("eml"));
        let form = if is_mail {
            Form::Mail { from: None, to: &[], date: crate::cli::send::now() }
        } else {
            Form::Log
        };
        self.with(|session| session.send(&out, form))?;
        Ok(format!("Wrote {}. Pass it on.", typed(&out)))
    }

    pub fn receive(&mut self, source: &Path) -> Result<String> {
        if source == Path::new("-") {
            return Err(Error::new(Kind::Usage, "here a turn can only come from a file"));
        }
        let mut session = Session::receive(&self.context, &receive::unpack(source)?, source, OnFork::Refuse)?;
        self.notices.extend(session.take_notices());
        Ok(format!("Read {}.", typed(source)))
    }

    pub fn sync(&mut self) -> Result<String> {
        let mut repository = Repository::holding(&self.file)?;
        let synced = self.with(|session| session.sync(&mut repository, Push::Always, OnFork::Refuse))?;
        Ok(format!("{} {}.", if synced.pushed { "Pushed to" } else { "Up to date with" }, synced.upstream))
    }

    /// What to do next from the command line.
    pub fn farewell(&mut self) -> Result<String> {
        let (practising, file) = (self.practice.is_some(), typed(&self.file));
        self.with(|session| {
            Ok(match session.game().outcome() {
                _ if !practising => report::next(session, &session.outlook()?),
                None => "The practice game is saved. The same command resumes it.".to_owned(),
                Some(_) => {
                    let ending = story::standing(session.game());
                    format!("{ending}\nTo see what the bot hid: fogpost -g {file} replay --html replay.html")
                }
            })
        })
    }
}

impl Look {
    /// What the bot would do in the player's place, in notation.
    pub fn advice(&self) -> Result<Option<String>> {
        let Outlook { game, seat: Some(seat), .. } = &self.outlook else { return Ok(None) };
        Ok(game.advice(*seat, auto::style(game.about(), None)?, &mut auto::rng(None))?)
    }
}
