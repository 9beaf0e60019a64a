//! A practice game: a real game, in which bots with homes of their own hold the other seats.

use std::path::PathBuf;

use super::Args;
use crate::cli::context::Context;
use crate::cli::error::{Error, Result};
use crate::cli::outlook::Stage;
use crate::cli::session::{Form, Session};
use crate::cli::{auto, receive, shelf};
use crate::game::{About, Seat};
use crate::post::{Home, files};
use crate::referee::NewGame;

/// All of it lies in one folder of the player's home, apart from their real games and their real key.
pub struct Practice {
    folder: PathBuf,
    about: &'static About,
    player: Seat,
    /// Whether the game has only now been started.
    pub is_new: bool,
}

impl Practice {
    /// Finds the unfinished practice game of this title, scenario and side, or else starts one.
    pub fn open(context: &Context, args: &Args) -> Result<Self> {
        let title = shelf::title(args.title.as_deref())?;
        let about = title.about();
        let player = context.side.as_deref().map_or(Ok(Seat(0)), |side| about.find_seat(side));
        let player = player.map_err(Error::usage)?;
        let scenario =
            title.scenario(&title.ruleset(None)?, args.scenario.as_deref()).map_err(Error::usage)?;
        let name = format!("{}-{scenario}-{}", about.id, about.seat(player).id);
        let folder = context.home.folder().join("practice").join(name);
        let practice = Self { folder, about, player, is_new: false };

        let (file, folder) = (practice.file(), &practice.folder);
        let is_over = || {
            let session = Session::open(&practice.player());
            let session = session.map_err(|error| error.hint("--restart throws this practice game away."))?;
            Ok::<_, Error>(session.game().outcome().is_some())
        };
        if file.exists() && (args.restart || is_over()?) {
            std::fs::remove_dir_all(folder).map_err(files::unwritable(folder))?;
        }
        let is_new = !file.exists();
        if is_new {
            std::fs::create_dir_all(folder).map_err(files::unwritable(folder))?;
            let new = NewGame { scenario: Some(&scenario), ..NewGame::standard(title, player) };
            Session::create(&practice.player(), &file, new)?;
        }
        practice.answer()?;
        Ok(Self { is_new, ..practice })
    }

    pub fn file(&self) -> PathBuf {
        self.folder.join("game.yaml")
    }

    pub fn player(&self) -> Context {
        self.context(self.player)
    }

    /// All seats share the one file, so sending has nothing to carry.
    fn context(&self, seat: Seat) -> Context {
        let id = self.about.seat(seat).id;
        Context { home: Home::at(self.folder.join(id)), file: Some(self.file()), side: Some(id.to_owned()) }
    }

    /// Lets the bots play until the player has something to decide. At the end, publishes every key.
    pub fn answer(&self) -> Result<()> {
        let (style, mut rng) = (auto::style(self.about, None)?, auto::rng(None));
        loop {
            let mut session = Session::open(&self.player())?;
            if session.outlook()?.stage == Stage::Decide {
                return Ok(());
            }
            session.send_by(Form::Log, |_| Ok(()))?;
            let (waiting, joining) =
                (session.game().waiting_for(), session.log().free_seats().next().is_some());
            drop(session);
            let Some(&seat) = waiting.first() else { return self.reveal() };
            let (context, file) = (self.context(seat), self.file());
            if joining {
                Session::join(&context, &receive::unpack(&file)?, &file, Some("the bot"))?;
            } else {
                Session::open(&context)?.auto(style, &mut rng, usize::MAX)?;
            }
        }
    }

    fn reveal(&self) -> Result<()> {
        for seat in self.about.all_seats() {
            let mut session = Session::open(&self.context(seat))?;
            session.send_by(Form::Log, |_| Ok(()))?;
            if !session.game().has_revealed(seat) {
                session.reveal(None)?;
            }
        }
        Ok(())
    }
}
