//! `study`: playing on from any turn, to try another line.

use super::learn::typed_move;
use super::{map, output, status};
use crate::app::story::{self, wrap};
use crate::app::{Error, ErrorKind, Level, Line, Result, StudyView, TableView};
use crate::game::words;
use crate::host::Context;
use crate::render::terminal;

const HELP: &str = "Type a move, or `map`, `actions`, `undo` or `quit`.";

#[derive(clap::Args)]
pub struct Args {
    /// Begin at the start of this turn, and not where the game stands
    #[arg(long, value_name = "N")]
    turn: Option<u32>,
    /// Begin just before this entry, such as that of a turning point
    #[arg(long, value_name = "N", conflicts_with = "turn")]
    entry: Option<usize>,
    /// Whose hidden pieces are the real ones: public, mine, a side whose key is published, or all. The rest are guessed
    #[arg(long, value_name = "VIEW")]
    view: Option<String>,
    /// The side that you move, if it is not your own
    #[arg(long = "as", value_name = "SIDE")]
    as_side: Option<String>,
    /// The bot's level: easy, normal or hard
    #[arg(long, default_value = "normal")]
    level: String,
    /// Move every side yourself
    #[arg(long, conflicts_with_all = ["as_side", "level"])]
    no_bot: bool,
    /// Make the same guess and the same draws as the last time that you gave this number
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let app = context.app();
    let entry = match args.turn {
        Some(turn) => Some(app.replay()?.first_entry_of(turn)?),
        None => args.entry,
    };
    let mut line = Line {
        entry: entry.map(|it| it.saturating_sub(1)),
        view: args.view.as_deref(),
        seed: args.seed.unwrap_or_else(rand::random),
        moves: Vec::new(),
        side: args.as_side.as_deref(),
        level: Some(args.level.parse::<Level>()?).filter(|_| !args.no_bot),
    };
    let (mut view, mut earlier) = (app.study(&line)?, Vec::new());
    output::print("This is a study. Nothing that you do here changes the game.")?;
    if view.is_guess {
        output::print("The pieces and cards that you could not see are a guess.")?;
    }
    output::print(story::tell(view.table.about, &view.table.news))?;
    output::print(status::board(&view.table.seat_view.scene).unwrap_or_default())?;
    output::hint(HELP);
    ask(&view)?;
    while let Some(typed) = typed_move().filter(|it| it != "quit") {
        let TableView { seat_view, .. } = &view.table;
        line.moves = match &*typed {
            "" | "help" => {
                output::hint(HELP);
                continue;
            }
            "map" => {
                map::print_coloured(&terminal::map(&seat_view.scene, &[]))?;
                continue;
            }
            "actions" => {
                seat_view.choices.iter().try_for_each(|choice| output::print(&choice.notation))?;
                continue;
            }
            "undo" => match earlier.pop() {
                Some(moves) => moves,
                None => {
                    output::complain(&Error::new(ErrorKind::Refused, "there is no move to undo"));
                    continue;
                }
            },
            _ => [&view.moves[..], std::slice::from_ref(&typed)].concat(),
        };
        match app.study(&line) {
            Err(error) => output::complain(&error),
            Ok(next) if typed == "undo" => view = next,
            Ok(next) => {
                output::print(story::tell(next.table.about, &next.table.news))?;
                earlier.push(std::mem::replace(&mut view, next).moves);
            }
        }
        ask(&view)?;
    }
    Ok(())
}

fn ask(StudyView { table, result, .. }: &StudyView) -> Result<()> {
    let (TableView { about, seat, seat_view, .. }, None) = (table, result) else {
        output::hint("This line has ended. Type `undo` or `quit`.");
        return Ok(());
    };
    let prompt = seat_view.prompt.clone().unwrap_or_default();
    output::print(format!(
        "\n{}",
        wrap(&format!("{}: {}", about.seat(*seat).name, prompt.question), "", "")
    ))?;
    if let Some(hand) = seat_view.scene.seats[seat.index()].hand.as_ref().filter(|hand| !hand.is_empty()) {
        output::print(format!("In hand: {}", words::tally(hand).join(", ")))?;
    }
    output::hint(format!("For example:\n  {}", prompt.examples.join("\n  ")));
    Ok(())
}
