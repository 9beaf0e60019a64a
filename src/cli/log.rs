//! `log`: the story so far.

use serde_json::json;

use super::{output, report};
use crate::app::story::{self, wrap};
use crate::app::{Command, Detail, Result};
use crate::game::Passage;
use crate::host::Context;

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
    let detail = Detail { story: true, public: true, ..Detail::default() };
    let view = match args.json || args.last.is_some() {
        true => report::look(context, detail)?,
        false => report::ask_of(&context.app().with(detail).showing_news(), Command::Look)?,
    };
    let (about, passages) = (view.about, &view.story);
    let passages = &passages[passages.len().saturating_sub(args.last.unwrap_or(usize::MAX))..];
    if args.json {
        let account = |Passage { entry, turn, seat, lines, say, date, .. }: &Passage| json!({ "entry": entry, "turn": turn, "seat": about.seat(*seat).id, "lines": lines, "say": say, "date": date });
        return output::print_json(&passages.iter().map(account).collect::<Vec<_>>());
    }
    let seat = view.player.seat.as_deref().and_then(|side| about.find_seat(side).ok());
    let mut lines = vec![report::heading_for(&view, seat), report::players(&view)];
    for turn in passages.chunk_by(|a, b| a.turn == b.turn) {
        lines.push(format!("\n{}", story::turn_name(turn[0].turn)));
        for passage in turn {
            let mut number = passage.entry.map(|entry| entry.to_string());
            for line in &passage.lines {
                lines.push(wrap(line, &format!("{:>5}  ", number.take().unwrap_or_default()), "         "));
            }
            lines.extend(story::talk(about, passage, "       "));
            lines.extend(story::date(about, passage, "       "));
        }
    }
    output::print(format!("{}\n\n{}", lines.join("\n"), view.standing))
}
