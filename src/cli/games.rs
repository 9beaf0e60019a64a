//! `games`: all the player's games, and whose move each is.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::context::{Context, typed};
use super::error::{Error, Kind, Result};
use super::outlook::{Outlook, Stage};
use super::session::{self, Session};
use super::{output, report, story};
use crate::crypto::Hash;
use crate::post::folder;
use crate::referee::Game;

/// List your games, and whose move it is in each
#[derive(clap::Args)]
pub struct Args {
    /// Print them as a JSON list, each with the fields of `status` and its `file`
    #[arg(long)]
    json: bool,
}

struct Listed {
    game: Game,
    outlook: Outlook,
    unsent: usize,
    /// `None` if the file is gone.
    file: Option<PathBuf>,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let mut games = Vec::new();
    for id in context.home.games() {
        // One game in trouble must not hide the rest.
        match list(context, id) {
            Ok(listed) => games.push(listed),
            Err(error) => output::hint(format!("Game {id:.8} cannot be opened: {error}")),
        }
    }
    games.sort_by_key(|it| (!it.outlook.is_my_move() && it.unsent == 0, it.game.outcome().is_some()));
    if args.json {
        return output::print_json(&games.iter().map(Listed::json).collect());
    } else if games.is_empty() {
        output::hint("You have no games. `fogpost new` starts one, and `fogpost join` takes a seat in one.");
        return Ok(());
    }
    if games.iter().any(|listed| listed.file.is_none()) {
        output::hint("`fogpost -g GAME status` writes a missing file again.");
    }
    let heading = ["GAME", "TITLE", "YOU", "TURN", "STANDING", "FILE"].map(str::to_owned).to_vec();
    output::print(output::table(
        &[heading].into_iter().chain(games.iter().map(Listed::row)).collect::<Vec<_>>(),
    ))
}

fn list(context: &Context, id: Hash) -> Result<Listed> {
    let file = context.home.file_of(id).filter(|file| folder::game_in(file) == Some(id));
    let opened = file.as_ref().map(|file| Session::open(&context.with_file(file)));
    let (game, unsent) = match opened {
        Some(Ok(session)) => (session.game().clone(), session.unsent()),
        unopened => {
            unopened.into_iter().filter_map(Result::err).for_each(output::hint);
            let record = context.home.record(id)?.ok_or_else(|| Error::new(Kind::Other, "it is gone"))?;
            let identity = context.home.identity()?;
            (session::replay(record.log(), identity.as_ref(), record.log().entries())?, record.unsent())
        }
    };
    Ok(Listed { outlook: Outlook::of(&game, None)?, game, unsent, file })
}

impl Listed {
    fn json(&self) -> Value {
        let mut account = report::player_json(&self.game, &self.outlook, self.unsent);
        account["file"] = json!(self.file.as_ref().map(|file| file.to_string_lossy()));
        account
    }

    fn row(&self) -> Vec<String> {
        let names = |seats: &[_]| story::names(&self.game, seats);
        let standing = match &self.outlook.stage {
            Stage::Decide => "your move".to_owned(),
            Stage::Owed => "yours to send".to_owned(),
            Stage::Waiting => format!("waiting for the {}", names(&self.outlook.waiting_for())),
            Stage::Over(outcome) => outcome
                .winner
                .map_or("over: nobody won".to_owned(), |seat| format!("over: the {} won", names(&[seat]))),
        };
        vec![
            format!("{:.8}", self.game.log().id()),
            self.game.about().name.to_owned(),
            names(&self.game.my_seats()),
            self.game.turn().to_string(),
            standing + if self.unsent > 0 { " (unsent)" } else { "" },
            self.file.as_deref().map_or("(missing)".to_owned(), typed),
        ]
    }
}
