//! Everything that `play` does to a game. Each command is a request of its own, so other commands can run between.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::Args;
use crate::app::{
    App, Command, CommandResult, Detail, Error, ErrorKind, GameView, OnFork, PracticeGame, Push, Result,
    RouteAddress, Selection, SendOptions, TurnFormat,
};
use crate::cli::{relays, report, send, sync};
use crate::host::outputs::ToFile;
use crate::host::routes::relay::Synced;
use crate::host::routes::{self, Attendance, Listings};
use crate::host::{Context, files, typed};
use crate::render;

pub struct Handler {
    /// It always names its file.
    context: Context,
    file: PathBuf,
    /// When the file had last been written, at the last look.
    stamp: Option<SystemTime>,
    practice: Option<PracticeGame>,
    /// Whether the game has relays, a shared folder or a repository to sync through.
    pub has_route: bool,
    /// What the client has had to say besides.
    pub notices: Vec<String>,
}

impl Handler {
    pub fn of(context: &Context) -> Result<Self> {
        let file =
            context.locate().map_err(|error| error.hint("`fogpost play --bot` starts a practice game."))?;
        let (context, has_route) = (
            context.with_file(&file),
            routes::usual(context, &file).is_ok_and(|it| !matches!(it, RouteAddress::Git(_)))
                || routes::is_in_a_clone(&file),
        );
        Ok(Self { context, file, stamp: None, practice: None, has_route, notices: Vec::new() })
    }

    pub fn practice(context: &Context, args: &Args, restart: bool) -> Result<Self> {
        let selection =
            Selection { title: args.title.as_deref(), scenario: args.scenario.as_deref(), rules: None };
        let home = &context.home;
        let (side, level) = (context.side.as_deref(), args.level.as_deref().map(str::parse).transpose()?);
        let practice = PracticeGame::open(Arc::new(home.clone()), selection, side, level, restart)?;
        let (context, file) =
            (home.practice_seat(&practice.name, practice.side()), home.practice_file(&practice.name));
        Ok(Self {
            context,
            file,
            stamp: None,
            practice: Some(practice),
            has_route: false,
            notices: Vec::new(),
        })
    }

    pub fn is_practice(&self) -> bool {
        self.practice.is_some()
    }

    pub fn is_new_practice(&self) -> bool {
        self.practice.as_ref().is_some_and(|practice| practice.is_new)
    }

    fn ask(&mut self, app: App, command: Command<'_>) -> Result<GameView> {
        let mut view = app.showing_news().run(command)?;
        self.notices.append(&mut view.notices);
        Ok(view)
    }

    fn did(&mut self, command: Command<'_>) -> Result<CommandResult> {
        Ok(self.ask(self.context.app(), command)?.did)
    }

    /// Whether the game's file has been written since this was last asked.
    pub fn has_changed(&mut self) -> bool {
        let stamp = self.file.metadata().and_then(|file| file.modified()).ok();
        std::mem::replace(&mut self.stamp, stamp) != stamp
    }

    pub fn look(&mut self) -> Result<GameView> {
        self.has_changed();
        let mut look = self.ask(self.context.app().with(Detail::TABLE), Command::Look)?;
        if look.viewer.is_none() {
            let error = Error::new(ErrorKind::Refused, "you hold no seat in this game");
            return Err(error.hint(report::next(&self.context, &look)));
        }
        look.story.append(&mut look.foreseen);
        Ok(look)
    }

    pub fn act(&mut self, action: &str, say: Option<&str>, confirmed: bool) -> Result<String> {
        let did = self.did(Command::Act { action, say, confirmed })?;
        self.practice.iter().try_for_each(PracticeGame::answer)?;
        Ok(if let CommandResult::Act { actions, .. } = did {
            format!("Done: {}", actions.join("; "))
        } else {
            String::new()
        })
    }

    /// What the bot would do in the player's place, in notation.
    pub fn advice(&mut self) -> Result<Option<String>> {
        Ok(if let CommandResult::Advise { action } = self.did(Command::Advise)? { action } else { None })
    }

    pub fn undo(&mut self) -> Result<String> {
        let undone = if let CommandResult::Undo { story } = self.did(Command::Undo { all: false })? {
            story
        } else {
            Vec::new()
        };
        let last = undone.iter().flat_map(|passage| &passage.lines).next_back();
        Ok(last.map_or("Taken back.".to_owned(), |line| format!("Taken back: {line}")))
    }

    /// Writes the turn to `out`, or to a file beside the game's.
    pub fn send(&mut self, out: Option<PathBuf>) -> Result<String> {
        let (out, home) =
            (out.unwrap_or_else(|| self.file.with_extension("turn.yaml")), self.context.home.clone());
        let form = if send::names_a_mail(&out) { TurnFormat::Mail } else { TurnFormat::Log };
        let mut file = ToFile::new(&home, Some(out.clone()));
        let options =
            SendOptions { outlet: Some(&mut file), draw: Some(render::mail_map), ..SendOptions::default() };
        self.did(Command::Send { form, whole: true, options })?;
        Ok(format!("Wrote {}. Pass it on.", typed(&out)))
    }

    pub fn receive(&mut self, source: &Path) -> Result<String> {
        if source == Path::new("-") {
            return Err(Error::new(ErrorKind::Usage, "here a turn can only come from a file"));
        }
        let receive = Command::Receive { delivery: &files::unpack(source)?, on_fork: OnFork::Refuse };
        self.ask(self.context.reading(source).app(), receive)?;
        Ok(format!("Read {}.", typed(source)))
    }

    pub fn sync(&mut self) -> Result<String> {
        let (context, file) = (&self.context, self.file.as_path());
        let address = routes::usual(context, file)?;
        if address == RouteAddress::Relay {
            let Synced { view, trouble } = relays::sync_one(context, OnFork::Refuse, false)?;
            self.notices.extend(view.iter().flat_map(|view| view.notices.clone()));
            return trouble.map_or(Ok(view.map(|view| sync::outcome(&view.did)).unwrap_or_default()), Err);
        }
        let mut route =
            routes::open(context, &address, Some(file), Attendance::Attended, &Listings::default())?;
        Ok(sync::outcome(&self.did(Command::Sync {
            route: Some(&mut *route),
            push: Push::Always,
            abandon: false,
        })?))
    }

    /// What to do next from the command line.
    pub fn farewell(&mut self) -> Result<String> {
        let look = self.context.app().run(Command::Look)?;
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
