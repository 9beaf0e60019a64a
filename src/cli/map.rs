//! `map`: the board in the terminal or as a picture, or one area of it.

use std::path::{Path, PathBuf};

use super::context::{Context, typed};
use super::error::{Error, Kind, Result};
use super::{output, report};
use crate::game::scene::{AreaId, Board};
use crate::game::{Mark, Seat, SeatSet, words};
use crate::post::files;
use crate::referee::Game;
use crate::render;

/// Draw the board as your seat sees it, with the latest moves
#[derive(clap::Args)]
pub struct Args {
    /// Describe only this area: what stands there, its borders, and where its pieces can go
    #[arg(conflicts_with = "out")]
    area: Option<String>,
    /// Write a picture instead; the name ends in .svg or .png
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Show only what every player knows
    #[arg(long)]
    public: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let session = report::open(context)?;
    let outlook = session.outlook()?;
    let (game, seat) = if args.public { (session.game(), None) } else { (&outlook.game, outlook.seat) };
    let seats: SeatSet = seat.into_iter().collect();
    let (scene, marks) = (game.scene(seats), recent(game, seat));
    if let Some(word) = &args.area {
        let lines = game.describe_area(seats, find_area(&scene.board, word)?);
        output::print(lines.iter().map(|line| output::wrap(line, "", "    ")).collect::<Vec<_>>().join("\n"))
    } else if let Some(out) = &args.out {
        write_picture(game, seats, &marks, out)?;
        output::print(format!("Wrote {}.", typed(out)))?;
        if seat.is_some() {
            output::hint("It shows your hidden pieces. `--public` draws one that anyone may see.");
        }
        Ok(())
    } else {
        let view = seat.map_or("The public view.".to_owned(), |_| report::heading(game, seat));
        output::print(view)?;
        print_coloured(&render::terminal::map(&scene, &marks))
    }
}

pub fn find_area(board: &Board, word: &str) -> Result<AreaId> {
    let areas = board.areas.iter().enumerate();
    let names =
        areas.flat_map(|(at, area)| [&area.id, &area.name].map(|name| (name.as_str(), AreaId(at as u8))));
    words::choose("area", word, names).map_err(Error::usage)
}

/// What happened in the last round of turns, and in any case since the seat's last entry.
pub fn recent(game: &Game, seat: Option<Seat>) -> Vec<Mark> {
    let story: Vec<_> = game.story().collect();
    let round =
        story.partition_point(|passage| passage.turn + (game.about().seats.len() as u32) <= game.turn());
    let own = story.iter().rposition(|passage| Some(passage.seat) == seat).map_or(round, |last| last + 1);
    story[round.min(own)..].iter().flat_map(|passage| passage.marks.iter().cloned()).collect()
}

/// Writes the view of `seats` in the form that the file's name asks for.
pub fn write_picture(game: &Game, seats: SeatSet, marks: &[Mark], out: &Path) -> Result<()> {
    let scene = game.scene(seats);
    let bytes = match out.extension().map(|end| end.to_string_lossy().to_lowercase()).as_deref() {
        Some("svg") => render::svg(&scene, marks).into_bytes(),
        Some("png") => render::png(&scene, marks).map_err(|error| Error::new(Kind::Other, error))?,
        _ => {
            let cause = format!("{} is not the name of a picture", out.display());
            return Err(Error::new(Kind::Usage, cause).hint("End it in .svg or .png."));
        }
    };
    Ok(files::write(out, &bytes)?)
}

/// Prints a drawing, without its colours where they are not wanted. It holds nothing that a player typed.
pub fn print_coloured(drawing: &str) -> Result<()> {
    use std::io::Write;
    match anstream::stdout().write_all(drawing.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(Error::new(Kind::Other, format!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}
