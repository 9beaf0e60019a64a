//! A practice game: a real game, in which bots with homes of their own hold the other seats.

use std::path::PathBuf;

use super::{Context, Home, files};
use crate::client::{Deed, Error, Form, Invite, Next, Result, Selection, Snapshot, Stage};
use crate::game::{About, Seat};

/// All of it lies in one folder of the player's home, apart from their real games and their real key.
pub struct Sparring {
    /// The folder's name, which says the title, scenario and side.
    pub name: String,
    folder: PathBuf,
    about: &'static About,
    player: Seat,
    /// Whether the game has only now been started.
    pub is_new: bool,
}

impl Sparring {
    /// Finds the unfinished practice game of this title, scenario and side, or else starts one.
    pub fn open(home: &Home, selection: Selection<'_>, side: Option<&str>, restart: bool) -> Result<Self> {
        let about = selection.about()?;
        let player = side.map_or(Ok(Seat(0)), |side| about.find_seat(side)).map_err(Error::usage)?;
        let practice = Self::at(home, about, &selection.scenario()?, player);

        let (file, folder) = (practice.file(), &practice.folder);
        let is_over = || {
            let snapshot = practice.handle(player, Deed::Look);
            snapshot
                .map(|it| it.summary.over)
                .map_err(|error| error.hint("--restart throws this practice game away."))
        };
        if file.exists() && (restart || is_over()?) {
            std::fs::remove_dir_all(folder).map_err(files::unwritable(folder))?;
        }
        let is_new = !file.exists();
        if is_new {
            std::fs::create_dir_all(folder).map_err(files::unwritable(folder))?;
            practice.handle(player, Deed::Start(Invite { selection, ..Invite::default() }))?;
        }
        practice.answer()?;
        Ok(Self { is_new, ..practice })
    }

    /// Every practice game that the home has.
    pub fn all(home: &Home) -> Result<Vec<Self>> {
        let mut all = Vec::new();
        for about in Selection::titles() {
            for scenario in (Selection { title: Some(about.id), ..Selection::default() }).scenarios()? {
                all.extend(about.all_seats().map(|seat| Self::at(home, about, &scenario, seat)));
            }
        }
        all.retain(|practice| practice.file().exists());
        Ok(all)
    }

    fn at(home: &Home, about: &'static About, scenario: &str, player: Seat) -> Self {
        let name = format!("{}-{scenario}-{}", about.id, about.seat(player).id);
        Self { folder: home.folder().join("practice").join(&name), name, about, player, is_new: false }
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
        let mut context = Context::new(Home::at(self.folder.join(id))).with_file(self.file());
        context.side = Some(id.to_owned());
        context
    }

    fn handle(&self, seat: Seat, deed: Deed<'_>) -> Result<Snapshot> {
        self.context(seat).client().handle(deed)
    }

    fn send(&self, seat: Seat) -> Result<Snapshot> {
        self.handle(seat, Deed::Send { form: Form::Log, outlet: &mut None })
    }

    /// Lets the bots play until the player has something to decide. At the end, publishes every key.
    pub fn answer(&self) -> Result<()> {
        while self.handle(self.player, Deed::Look)?.stage != Stage::Decide {
            let summary = self.send(self.player)?.summary;
            let Some(side) = summary.waiting_for.first() else { return self.reveal() };
            let seat = self.about.find_seat(side)?;
            if summary.players[seat.index()].fingerprint.is_none() {
                let (file, name) = (self.file(), Some("the bot"));
                let delivery = &files::unpack(&file)?;
                self.context(seat).reading(&file).client().handle(Deed::Join {
                    delivery,
                    name,
                    route: None,
                })?;
            } else {
                self.handle(seat, Deed::Auto { style: None, seed: None, most: usize::MAX })?;
            }
        }
        Ok(())
    }

    fn reveal(&self) -> Result<()> {
        for seat in self.about.all_seats() {
            if self.send(seat)?.next == Next::Reveal {
                self.handle(seat, Deed::Reveal { say: None })?;
            }
        }
        Ok(())
    }
}
