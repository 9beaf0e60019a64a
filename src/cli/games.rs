//! `games`: all the player's games, and whose move each is.

use serde_json::json;

use super::output;
use crate::client::{Listed, Result, Selection, Stage, story};
use crate::system::{Context, typed};

/// List your games, and whose move it is in each
#[derive(clap::Args)]
pub struct Args {
    /// Print them as a JSON list, each with the summary of `status` and its `file`
    #[arg(long)]
    json: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let (games, notices) = context.without_file().client().for_side(None).shelf()?;
    notices.iter().for_each(output::hint);
    if args.json {
        let account = |listed: &Listed| {
            let mut account = json!(listed);
            account["file"] = json!(listed.file.as_ref().map(|file| file.to_string_lossy()));
            account
        };
        return output::print_json(&games.iter().map(account).collect::<Vec<_>>());
    } else if games.is_empty() {
        output::hint("You have no games. `fogpost new` starts one, and `fogpost join` takes a seat in one.");
        return Ok(());
    }
    if games.iter().any(|listed| listed.file.is_none()) {
        output::hint("`fogpost -g GAME status` writes a missing file again.");
    }
    let heading = ["GAME", "TITLE", "YOU", "TURN", "STANDING", "FILE"].map(str::to_owned).to_vec();
    output::print(story::table(&[heading].into_iter().chain(games.iter().map(row)).collect::<Vec<_>>()))
}

fn row(Listed { summary, share, stage, file }: &Listed) -> Vec<String> {
    let standing = match (stage, summary.result.as_ref().and_then(|result| result.winner.clone())) {
        (Stage::Decide, _) => "your move".to_owned(),
        (Stage::Owed, _) => "yours to send".to_owned(),
        (Stage::Waiting, _) => format!("waiting for the {}", summary.sides(&summary.waiting_for)),
        (Stage::Exposed, _) => "your key is published".to_owned(),
        (Stage::Over, Some(winner)) => format!("over: the {} won", summary.sides(&[winner])),
        (Stage::Over, None) => "over: nobody won".to_owned(),
    };
    let title = Selection::titles().find(|about| about.id == summary.title);
    vec![
        format!("{:.8}", summary.game),
        title.map_or(&*summary.title, |about| about.name).to_owned(),
        summary.sides(&share.seats),
        summary.turn.to_string(),
        standing + if share.unsent > 0 { " (unsent)" } else { "" },
        file.as_deref().map_or("(missing)".to_owned(), typed),
    ]
}
