//! `demo`: bots with separate homes play a real game by passing files.

use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{map, output};
use crate::app::{
    Command, Detail, Error, ErrorKind, GameOptions, GameView, Limit, OnFork, ReplayView, Result, Selection,
    SendOptions, TurnFormat, UncheckedLog, Verdict, story,
};
use crate::game::{About, Seat, words};
use crate::host::outputs::{self, Content, ToFile};
use crate::host::{Context, Home, files};
use crate::web::replay;

/// The name that the bots play under, by which an earlier demo's file is known.
const NAME: &str = "demo bot";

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
    about: &'static About,
    folder: TempDir,
    /// How many passages have been narrated.
    told: usize,
    files: usize,
}

pub fn run(home: &Home, args: Args) -> Result<()> {
    let selection =
        Selection { title: args.title.as_deref(), scenario: args.scenario.as_deref(), rules: None };
    let (about, result) = (selection.about()?, args.out.join("game.yaml"));
    require_replaceable(&result)?;
    let folder = tempfile::tempdir().map_err(files::unwritable(&std::env::temp_dir()))?;
    let mut table = Table { about, folder, told: 0, files: 0 };

    table.handle(
        Seat(0),
        Command::Start(GameOptions { selection, name: Some(NAME), ..GameOptions::default() }),
    )?;
    std::fs::create_dir_all(&args.out).map_err(files::unwritable(&args.out))?;
    let mut last = table.pass_on(Seat(0))?;
    for seat in about.all_seats().skip(1) {
        table.handle(
            seat,
            Command::Join { invitation: Some(&files::unpack(&table.mail())?), name: Some(NAME), route: None },
        )?;
        last = table.pass_on(seat)?;
    }
    while let Some(side) = last.summary.waiting_for.first() {
        let seed = args.seed.map(|seed| seed.wrapping_add(table.files as u64));
        last = table.turn(about.find_seat(side)?, Command::Auto { style: None, seed, most: usize::MAX })?;
    }
    for seat in about.all_seats() {
        last = table.turn(seat, Command::Reveal { say: None })?;
    }

    outputs::write(home, &result, Content::Log, &files::read(&table.mail(), Limit::LOG)?)?;
    let replay = UncheckedLog::read(&files::read(&result, Limit::LOG)?)?.replay()?;
    let (verdict, passed) = (replay.review.tell().join("\n"), words::count(table.files, "file"));
    output::print(format!("\n{verdict}\n{passed} passed between {} separate homes.", about.seats.len()))?;
    if !matches!(replay.review.verdict, Verdict::Clean) {
        return Err(Error::new(
            ErrorKind::Other,
            "the demo did not audit clean, which is a fault in fogpost",
        ));
    }
    let (picture, page) = (result.with_extension("png"), result.with_extension("html"));
    map::write_picture(home, &replay.end().scene(ReplayView::All), &last.marks, &picture, Content::Other)?;
    outputs::write(home, &page, Content::Other, replay::page(&replay, &replay.published())?.as_bytes())?;
    let left = [("The log:", &result), ("The final position:", &picture), ("The replay:", &page)];
    output::print(story::table(&left.map(|(what, file)| vec![what.to_owned(), file.display().to_string()])))
}

/// A demo replaces an earlier demo, and nothing else.
fn require_replaceable(path: &Path) -> Result<()> {
    let Some(bytes) = files::read_if_present(path, Limit::LOG)? else { return Ok(()) };
    if UncheckedLog::read(&bytes).is_ok_and(|log| log.names().all(|name| name == Some(NAME))) {
        return Ok(());
    }
    let cause = format!("{} already exists, and is not a demo", path.display());
    Err(Error::new(ErrorKind::Other, cause).hint("Give --out another folder."))
}

impl Table {
    fn context(&self, seat: Seat) -> Context {
        let place = |name: &str| self.folder.path().join(format!("{}-{name}", seat.index()));
        Context::new(Home::at(place("home"))).with_file(place("game.yaml"))
    }

    fn handle(&self, seat: Seat, command: Command<'_>) -> Result<GameView> {
        let detail = Detail { story: true, public: true, ..Detail::default() };
        self.context(seat).app().for_side(Some(self.about.seat(seat).id)).with(detail).run(command)
    }

    fn mail(&self) -> PathBuf {
        self.folder.path().join("turn.yaml")
    }

    /// A player receives the file, does something, and sends it on.
    fn turn(&mut self, seat: Seat, command: Command<'_>) -> Result<GameView> {
        self.handle(
            seat,
            Command::Receive { delivery: &files::unpack(&self.mail())?, on_fork: OnFork::Refuse },
        )?;
        self.handle(seat, command)?;
        self.pass_on(seat)
    }

    /// Sends a player's turn, and narrates it.
    fn pass_on(&mut self, seat: Seat) -> Result<GameView> {
        let home = self.context(seat).home;
        let sent = self.handle(
            seat,
            Command::Send {
                form: TurnFormat::Log,
                whole: true,
                options: SendOptions {
                    outlet: Some(&mut ToFile::new(&home, Some(self.mail()))),
                    ..SendOptions::default()
                },
            },
        )?;
        self.files += 1;
        let told =
            story::tell(self.about, &sent.story[std::mem::replace(&mut self.told, sent.story.len())..]);
        output::print(format!("File {}, from the {}\n{told}", self.files, self.about.seat(seat).name))?;
        Ok(sent)
    }
}
