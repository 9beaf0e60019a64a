//! `replay`: the game told again, in the terminal or as a page for a browser.

use std::path::PathBuf;

use super::{map, output};
use crate::app::story::{self, wrap};
use crate::app::{Judgement, Replay, ReplayView, Result};
use crate::game::words;
use crate::host::outputs::{self, Content};
use crate::host::{Context, typed};
use crate::render::terminal;
use crate::web::replay::page;

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

#[derive(clap::Args)]
pub struct Args {
    /// Tell only this turn, and draw the board at its end; 0 is the set-up
    #[arg(long, value_name = "N", conflicts_with = "html")]
    turn: Option<u32>,
    /// Write a page that works offline. Until keys are published it holds the public view alone, unless
    /// --view says otherwise
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Whose knowledge to show: public, mine, a side whose key is published, or all. Repeat it for several
    #[arg(long, value_name = "VIEW", value_delimiter = ',')]
    view: Vec<String>,
    /// Chart each side's chances, and say what caused the largest swings. It needs every key
    #[arg(long, conflicts_with_all = ["turn", "html", "view"])]
    turning_points: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let replay = context.app().replay()?;
    replay.notices.iter().for_each(output::hint);
    if args.turning_points {
        return judge(&replay);
    }
    let mut views = Vec::new();
    for word in &args.view {
        let view = replay.view_named(word)?;
        views.extend((!views.contains(&view)).then_some(view));
    }
    let Some(out) = &args.html else {
        views.extend(views.is_empty().then(|| replay.widest()));
        return tell(&replay, args.turn, &views);
    };
    let published = replay.published();
    let views = if views.is_empty() { &published } else { &views };
    let is_private = views.iter().any(|view| !published.contains(view));
    let content = if is_private { Content::Private } else { Content::Other };
    outputs::write(&context.home, out, content, page(&replay, views)?.as_bytes())?;
    let names = views.iter().map(|&view| replay.name(view));
    output::print(format!("Wrote {} (views: {}).", typed(out), words::list(names, "and")))?;
    if is_private {
        output::hint("It shows your hidden pieces: keep it from the other players.");
    }
    Ok(())
}

fn judge(replay: &Replay) -> Result<()> {
    let Judgement { chances, turning_points } = replay.judgement()?;
    output::print("Each side's chances, turn by turn:")?;
    for (at, seat) in replay.about().seats.iter().enumerate() {
        let bars = chances.values().map(|all| BARS[usize::from(all[at]) * BARS.len() / 101]);
        output::print(format!("  {:12}{}", seat.name, String::from_iter(bars)))?;
    }
    if turning_points.is_empty() {
        return output::print("\nNo one turn moved the chances much.");
    }
    output::print("\nThe largest swings, with the largest first:")?;
    turning_points.iter().try_for_each(|(_, words)| output::print(wrap(words, "", "  ")))?;
    output::hint(format!("To try another line: fogpost study --entry {}", turning_points[0].0));
    Ok(())
}

/// Prints the story of one turn or of all, and the board at its end.
fn tell(replay: &Replay, turn: Option<u32>, views: &[ReplayView]) -> Result<()> {
    let boards = views.iter().map(|&view| replay.board_at(turn, view)).collect::<Result<Vec<_>>>()?;
    let mut story = Vec::new();
    replay.walk(|passage, moment| {
        let mut told = passage.clone();
        for aside in views.iter().flat_map(|&view| moment.asides(view)).map(|it| format!("Hidden: {it}")) {
            told.lines.extend((!told.lines.contains(&aside)).then_some(aside));
        }
        story.extend(turn.is_none_or(|turn| told.turn == turn).then_some(told));
    })?;
    for passages in story.chunk_by(|a, b| a.turn == b.turn) {
        let heading = story::turn_name(passages[0].turn);
        output::print(format!("{heading}\n{}", story::tell(replay.about(), passages)))?;
    }
    for (&view, (scene, marks)) in views.iter().zip(&boards) {
        map::print_coloured(&format!("\nView: {}\n{}", replay.name(view), terminal::map(scene, marks)))?;
    }
    let verdict: Vec<_> = replay.verdict().iter().map(|line| wrap(line, "", "  ")).collect();
    output::print(if turn.is_none() { format!("\n{}", verdict.join("\n")) } else { String::new() })
}
