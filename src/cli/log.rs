//! `log`: the story so far.

use serde_json::json;

use super::context::Context;
use super::error::Result;
use super::output::{self, wrap};
use super::{report, story};
use crate::game::Passage;

/// Tell the public story of the game so far, entry by entry
#[derive(clap::Args)]
pub struct Args {
    /// Only the last so many entries
    #[arg(short = 'n', long, value_name = "N")]
    last: Option<usize>,
    /// Print it as a JSON list
    #[arg(long)]
    json: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let session = report::open(context)?;
    let game = session.game();
    let passages: Vec<_> = game.story().collect();
    let passages = &passages[passages.len().saturating_sub(args.last.unwrap_or(usize::MAX))..];
    if args.json {
        let account = |Passage { entry, turn, seat, lines, say, .. }: &&Passage| {
            let seat = game.seat_id(*seat).as_str();
            json!({ "entry": entry, "turn": turn, "seat": seat, "lines": lines, "say": say })
        };
        return output::print_json(&passages.iter().map(account).collect());
    }
    let mut lines = vec![report::heading(game, session.seat().ok()), report::players(game)];
    for turn in passages.chunk_by(|a, b| a.turn == b.turn) {
        lines.push(format!("\n{}", story::turn_name(turn[0].turn)));
        for passage in turn {
            let mut number = passage.entry.map(|entry| entry.to_string());
            for line in &passage.lines {
                lines.push(wrap(line, &format!("{:>5}  ", number.take().unwrap_or_default()), "         "));
            }
            lines.extend(story::talk(game, passage, "       "));
        }
    }
    output::print(format!("{}\n\n{}", lines.join("\n"), story::standing(game)))
}
