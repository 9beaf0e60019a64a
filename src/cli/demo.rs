//! `demo`: bots with separate homes play a real game by passing files.

use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::context::Context;
use super::error::{Error, Kind, Result};
use super::replay::Replay;
use super::session::{Form, Session};
use super::{audit, auto, map, output, receive, shelf, story};
use crate::game::{Seat, SeatSet, words};
use crate::log::Log;
use crate::post::Home;
use crate::post::files::{self, Limit};
use crate::post::merge::OnFork;
use crate::referee::{Audit, Finding, Game, NewGame};
use crate::titles::TITLES;

/// The name that the bots play under, by which an earlier demo's file is known.
const NAME: &str = "demo bot";

/// Watch bots with separate homes play a real game by passing files, and audit it
#[derive(clap::Args)]
pub struct Args {
    /// Steers the bots. Keys, shuffles and draws are always fresh, so no two games are alike
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The folder in which to leave game.yaml, a picture and a replay
    #[arg(long, value_name = "DIR", default_value = "fogpost-demo")]
    out: PathBuf,
    /// The game to play: bear-trap (the default) or hammer-and-sickle
    #[arg(long)]
    title: Option<String>,
    /// The scenario [default: the ruleset's first]
    #[arg(long)]
    scenario: Option<String>,
}

/// The players' throwaway homes, and the one file that goes round.
struct Table {
    folder: TempDir,
    /// The log as it has been narrated.
    told: Option<Log>,
    files: usize,
}

pub fn run(args: Args) -> Result<()> {
    let title = shelf::title(args.title.as_deref())?;
    let (about, result) = (title.about(), args.out.join("game.yaml"));
    require_replaceable(&result)?;
    let mut rng = auto::rng(args.seed);
    let style = auto::style(about, None)?;
    let folder = tempfile::tempdir().map_err(files::unwritable(&std::env::temp_dir()))?;
    let mut table = Table { folder, told: None, files: 0 };

    let host = table.context(Seat(0), None);
    let new =
        NewGame { scenario: args.scenario.as_deref(), name: Some(NAME), ..NewGame::standard(title, Seat(0)) };
    let session = Session::create(&host, &host.locate()?, new)?;
    std::fs::create_dir_all(&args.out).map_err(files::unwritable(&args.out))?;
    let mut game = table.pass_on(session)?;
    for seat in about.all_seats().skip(1) {
        let (guest, mail) = (table.context(seat, Some(about.seat(seat).id)), table.mail());
        game = table.pass_on(Session::join(&guest, &receive::unpack(&mail)?, &mail, Some(NAME))?.0)?;
    }
    while let Some(&seat) = game.waiting_for().first() {
        let mut session = table.hand_to(seat)?;
        session.auto(style, &mut rng, usize::MAX)?;
        game = table.pass_on(session)?;
    }
    for seat in about.all_seats() {
        let mut session = table.hand_to(seat)?;
        session.reveal(None)?;
        game = table.pass_on(session)?;
    }

    files::write(&result, game.log().to_yaml().as_bytes())?;
    let audit = Audit::of(TITLES, Log::parse(&files::text(&files::read(&result, Limit::LOG)?))?)?;
    let passed = words::count(table.files, "file");
    output::print(format!(
        "\n{}\n{passed} passed between {} separate homes.",
        audit::tell(&audit),
        about.seats.len()
    ))?;
    match &audit {
        Audit { verdict: Finding::Clean, game: Some(game) } => leave_keepsakes(&audit, game, &result),
        _ => Err(Error::new(Kind::Other, "the demo did not audit clean, which is a fault in fogpost")),
    }
}

/// A demo replaces an earlier demo, and nothing else.
fn require_replaceable(path: &Path) -> Result<()> {
    let Some(bytes) = files::read_if_present(path, Limit::LOG)? else { return Ok(()) };
    if Log::parse(&files::text(&bytes))
        .is_ok_and(|log| log.players().all(|it| it.name.as_deref() == Some(NAME)))
    {
        return Ok(());
    }
    let cause = format!("{} already exists, and is not a demo", path.display());
    Err(Error::new(Kind::Other, cause).hint("Give --out another folder."))
}

fn leave_keepsakes(audit: &Audit, game: &Game, log: &Path) -> Result<()> {
    let (picture, page) = (log.with_extension("png"), log.with_extension("html"));
    map::write_picture(game, SeatSet::ALL, &map::recent(game, None), &picture)?;
    files::write(&page, Replay::new(game.log(), audit, None)?.page()?.as_bytes())?;
    let left = [("The log:", log), ("The final position:", &picture), ("The replay:", &page)];
    output::print(output::table(&left.map(|(what, file)| vec![what.to_owned(), file.display().to_string()])))
}

impl Table {
    fn context(&self, seat: Seat, side: Option<&str>) -> Context {
        let place = |name: &str| self.folder.path().join(format!("{}-{name}", seat.index()));
        Context {
            home: Home::at(place("home")),
            file: Some(place("game.yaml")),
            side: side.map(str::to_owned),
        }
    }

    fn mail(&self) -> PathBuf {
        self.folder.path().join("turn.yaml")
    }

    fn hand_to(&self, seat: Seat) -> Result<Session> {
        let mail = self.mail();
        Session::receive(&self.context(seat, None), &receive::unpack(&mail)?, &mail, OnFork::Refuse)
    }

    /// Sends a player's turn, and narrates it.
    fn pass_on(&mut self, mut session: Session) -> Result<Game> {
        session.send(&self.mail(), Form::Log)?;
        self.files += 1;
        let game = session.game();
        let passages = story::since(game, self.told.replace(game.log().clone()).as_ref());
        let sender = game.about().seat(session.seat()?).name;
        output::print(format!("File {}, from the {sender}\n{}", self.files, story::tell(game, &passages)))?;
        Ok(game.clone())
    }
}
