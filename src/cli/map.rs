//! `map`: the board in the terminal or as a picture, or one area of it.

use std::path::{Path, PathBuf};

use super::{output, report};
use crate::app::story::wrap;
use crate::app::{Detail, Error, ErrorKind, Result};
use crate::game::scene::{AreaId, Board, Scene};
use crate::game::{Mark, words};
use crate::host::outputs::{self, Content};
use crate::host::{Context, Home, typed};
use crate::render;

const PRIVATE: &str = "It shows your hidden pieces. `--public` draws one that anyone may see.";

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
    /// Draw the board at the end of this turn; 0 is the set-up
    #[arg(long, value_name = "N", conflicts_with = "area")]
    turn: Option<u32>,
    /// Whose knowledge to show: public, mine, a side whose key is published, or all
    #[arg(long, value_name = "VIEW", conflicts_with_all = ["area", "public"])]
    view: Option<String>,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    if args.turn.is_some() || args.view.is_some() {
        return of_the_past(context, args);
    }
    let detail = Detail { public: args.public, areas: args.area.is_some(), ..Detail::default() };
    let view = report::look(context, detail)?;
    let (scene, marks) = (&view.seat_view.scene, &view.marks);
    if let Some(word) = &args.area {
        let lines = &view.area_notes[find_area(&scene.board, word)?.index()];
        output::print(lines.iter().map(|line| wrap(line, "", "    ")).collect::<Vec<_>>().join("\n"))
    } else if let Some(out) = &args.out {
        let content = if view.viewer.is_some() { Content::Private } else { Content::Other };
        write_picture(&context.home, scene, marks, out, content)?;
        output::print(format!("Wrote {}.", typed(out)))?;
        if view.viewer.is_some() {
            output::hint(PRIVATE);
        }
        Ok(())
    } else {
        output::print(view.viewer.map_or("The public view.".to_owned(), |_| report::heading(&view)))?;
        print_coloured(&render::terminal::map(scene, marks))
    }
}

fn of_the_past(context: &Context, args: Args) -> Result<()> {
    let replay = context.app().replay()?;
    replay.notices.iter().for_each(output::hint);
    let named = args.view.as_deref().or(args.public.then_some("public"));
    let view = named.map_or(Ok(replay.widest()), |word| replay.view_named(word))?;
    let (scene, marks) = &replay.board_at(args.turn, view)?;
    let Some(out) = &args.out else {
        return print_coloured(&format!(
            "View: {}\n{}",
            replay.name(view),
            render::terminal::map(scene, marks)
        ));
    };
    let is_private = !replay.published().contains(&view);
    write_picture(
        &context.home,
        scene,
        marks,
        out,
        if is_private { Content::Private } else { Content::Other },
    )?;
    output::print(format!("Wrote {} (view: {}).", typed(out), replay.name(view)))?;
    is_private.then(|| output::hint(PRIVATE));
    Ok(())
}

pub fn find_area(board: &Board, word: &str) -> Result<AreaId> {
    let areas = board.areas.iter().enumerate();
    let names =
        areas.flat_map(|(at, area)| [&area.id, &area.name].map(|name| (name.as_str(), AreaId(at as u8))));
    words::choose("area", word, names).map_err(Error::usage)
}

/// Writes a picture in the form that the file's name asks for.
pub fn write_picture(home: &Home, scene: &Scene, marks: &[Mark], out: &Path, content: Content) -> Result<()> {
    let bytes = match out.extension().map(|end| end.to_string_lossy().to_lowercase()).as_deref() {
        Some("svg") => render::svg(scene, marks).into_bytes(),
        Some("png") => render::png(scene, marks).map_err(|error| Error::new(ErrorKind::Other, error))?,
        _ => {
            let cause = format!("{} is not the name of a picture", out.display());
            return Err(Error::new(ErrorKind::Usage, cause).hint("End it in .svg or .png."));
        }
    };
    outputs::write(home, out, content, &bytes)
}

/// Prints a drawing, without its colours where they are not wanted. It holds nothing that a player typed.
pub fn print_coloured(drawing: &str) -> Result<()> {
    use std::io::Write;
    match anstream::stdout().write_all(drawing.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(Error::new(ErrorKind::Other, format!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}
