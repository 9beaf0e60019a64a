//! Everything that `play` does to a game. Each deed is a request of its own, so other commands can run between.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::Args;
use crate::cli::{report, send, sync};
use crate::client::{
    Deed, Detail, Did, Error, ErrorKind, Form, OnFork, Push, Request, Result, Selection, Snapshot, Sparring,
};
use crate::system::git::{Attendance, Repository};
use crate::system::outputs::ToFile;
use crate::system::{Context, files, typed};

pub struct Desk {
    /// It always names its file.
    context: Context,
    file: PathBuf,
    /// When the file had last been written, at the last look.
    stamp: Option<SystemTime>,
    practice: Option<Sparring>,
    /// Whether the file lies in a repository that it can be synced through.
    pub in_git: bool,
    /// What the client has had to say besides.
    pub notices: Vec<String>,
}

impl Desk {
    pub fn of(context: &Context) -> Result<Self> {
        let file =
            context.locate().map_err(|error| error.hint("`fogpost play --bot` starts a practice game."))?;
        let (context, in_git) =
            (context.with_file(&file), Repository::holding(&file, Attendance::Attended).is_ok());
        Ok(Self { context, file, stamp: None, practice: None, in_git, notices: Vec::new() })
    }

    pub fn practice(context: &Context, args: &Args, restart: bool) -> Result<Self> {
        let selection =
            Selection { title: args.title.as_deref(), scenario: args.scenario.as_deref(), rules: None };
        let home = &context.home;
        let (side, level) = (context.side.as_deref(), args.level.as_deref().map(str::parse).transpose()?);
        let practice = Sparring::open(Arc::new(home.clone()), selection, side, level, restart)?;
        let (context, file) =
            (home.practice_seat(&practice.name, practice.side()), home.practice_file(&practice.name));
        Ok(Self { context, file, stamp: None, practice: Some(practice), in_git: false, notices: Vec::new() })
    }

    pub fn is_practice(&self) -> bool {
        self.practice.is_some()
    }

    pub fn is_new_practice(&self) -> bool {
        self.practice.as_ref().is_some_and(|practice| practice.is_new)
    }

    fn ask<'a>(&mut self, context: &Context, request: impl Into<Request<'a>>) -> Result<Snapshot> {
        let mut snapshot = context.client().showing_news().handle(request)?;
        self.notices.append(&mut snapshot.notices);
        Ok(snapshot)
    }

    fn did(&mut self, deed: Deed<'_>) -> Result<Did> {
        Ok(self.ask(&self.context.clone(), deed)?.did)
    }

    /// Whether the game's file has been written since this was last asked.
    pub fn has_changed(&mut self) -> bool {
        let stamp = self.file.metadata().and_then(|file| file.modified()).ok();
        std::mem::replace(&mut self.stamp, stamp) != stamp
    }

    pub fn look(&mut self) -> Result<Snapshot> {
        self.has_changed();
        let mut look = self.ask(&self.context.clone(), Deed::Look.with(Detail::TABLE))?;
        if look.viewer.is_none() {
            let error = Error::new(ErrorKind::Refused, "you hold no seat in this game");
            return Err(error.hint(report::next(&self.context, &look)));
        }
        look.story.append(&mut look.foreseen);
        Ok(look)
    }

    pub fn act(&mut self, action: &str, say: Option<&str>, confirmed: bool) -> Result<String> {
        let did = self.did(Deed::Act { action, say, confirmation: confirmed.into() })?;
        self.practice.iter().try_for_each(Sparring::answer)?;
        Ok(if let Did::Act { actions, .. } = did {
            format!("Done: {}", actions.join("; "))
        } else {
            String::new()
        })
    }

    /// What the bot would do in the player's place, in notation.
    pub fn advice(&mut self) -> Result<Option<String>> {
        Ok(if let Did::Advise { action } = self.did(Deed::Advise)? { action } else { None })
    }

    pub fn undo(&mut self) -> Result<String> {
        let undone =
            if let Did::Undo { story } = self.did(Deed::Undo { all: false })? { story } else { Vec::new() };
        let last = undone.iter().flat_map(|passage| &passage.lines).next_back();
        Ok(last.map_or("Taken back.".to_owned(), |line| format!("Taken back: {line}")))
    }

    /// Writes the turn to `out`, or to a file beside the game's.
    pub fn send(&mut self, out: Option<PathBuf>) -> Result<String> {
        let (out, home) =
            (out.unwrap_or_else(|| self.file.with_extension("turn.yaml")), self.context.home.clone());
        let form = if send::names_a_mail(&out) { send::mail(None, &[]) } else { Form::Log };
        self.did(Deed::Send { form, outlet: &mut ToFile::new(&home, Some(out.clone())) })?;
        Ok(format!("Wrote {}. Pass it on.", typed(&out)))
    }

    pub fn receive(&mut self, source: &Path) -> Result<String> {
        if source == Path::new("-") {
            return Err(Error::new(ErrorKind::Usage, "here a turn can only come from a file"));
        }
        let receive = Deed::Receive { delivery: &files::unpack(source)?, on_fork: OnFork::Refuse };
        self.ask(&self.context.reading(source), receive)?;
        Ok(format!("Read {}.", typed(source)))
    }

    pub fn sync(&mut self) -> Result<String> {
        let carrier = &mut Repository::for_syncing(&self.context.home, &self.file, Attendance::Attended)?;
        Ok(sync::outcome(&self.did(Deed::Sync { carrier, push: Push::Always, on_fork: OnFork::Refuse })?))
    }

    /// What to do next from the command line.
    pub fn farewell(&mut self) -> Result<String> {
        let look = self.context.client().handle(Deed::Look)?;
        Ok(match look.summary.over {
            _ if !self.is_practice() => report::next(&self.context, &look),
            false => "The practice game is saved. The same command resumes it.".to_owned(),
            true => {
                let (ending, file) = (look.standing, typed(&self.file));
                format!("{ending}\nTo see what the bot hid: fogpost -g {file} replay --html replay.html")
            }
        })
    }
}
