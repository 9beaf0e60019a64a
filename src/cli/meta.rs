//! `orders`, `notes`, `put-away` and `bring-back`: what a player keeps on a game, and never sends.

use super::{output, report};
use crate::app::story::wrap;
use crate::app::{Command, IfChallenged, Result, TurnState};
use crate::host::Context;

#[derive(clap::Args)]
pub struct Orders {
    /// Each answer in quotes, in order, as in "commit armor" "commit infantry" pass [default: show the orders]
    #[arg(value_name = "ANSWER")]
    answers: Vec<String>,
    /// Stop at an enemy total above this
    #[arg(long, value_name = "TOTAL", requires = "answers", value_parser = total)]
    up_to: Option<f64>,
    /// What to do if a commitment is challenged: stop the orders; or show a card if you hold one, else give up the
    /// block, and then fight on or pass
    #[arg(long, value_name = "THEN", requires = "answers", ignore_case = true, default_value = "stop")]
    if_challenged: Then,
    /// Take the orders back
    #[arg(long, conflicts_with = "answers")]
    clear: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Then {
    Stop,
    Fight,
    Pass,
}

#[derive(clap::Args)]
pub struct Notes {
    /// The line to add
    #[arg(allow_hyphen_values = true, value_parser = super::remarks::not_an_option)]
    text: Option<String>,
    #[arg(hide = true)]
    more: Vec<String>,
    /// Remove the notes that there are first
    #[arg(long)]
    clear: bool,
}

fn total(text: &str) -> Result<f64, &'static str> {
    text.trim().replace(',', ".").parse().map_err(|_| "a total is a number, such as 7 or 7.5")
}

pub fn orders(context: &Context, Orders { answers, up_to, if_challenged, clear }: Orders) -> Result<()> {
    let if_challenged = match if_challenged {
        Then::Stop => IfChallenged::Stop,
        Then::Fight => IfChallenged::Fight,
        Then::Pass => IfChallenged::Pass,
    };
    let leave = Command::Orders {
        answers: answers.iter().map(String::as_str).collect(),
        ceiling: up_to,
        if_challenged,
    };
    let view = report::ask(context, if clear || !answers.is_empty() { leave } else { Command::Look })?;
    let (orders, call) = (&view.orders, context.call(view.file.as_deref()));
    if orders.words.is_empty() {
        output::print("You have left no orders.")?;
        if !orders.offered.is_empty() {
            let quoted: Vec<_> = orders.offered.iter().map(|answer| format!("  \"{answer}\"")).collect();
            output::hint(format!(
                "`{call} orders ANSWER...` takes any of these, in turn:\n{}",
                quoted.join("\n")
            ));
        }
        return Ok(());
    }
    orders.words.iter().try_for_each(|sentence| output::print(wrap(sentence, "", "")))?;
    output::hint(match view.stage {
        TurnState::Decide if view.can_undo => {
            format!("Finish this move by hand, and send it.\nNext: {call} status")
        }
        _ if view.info.route.is_some() => {
            format!("Next, to have them played as answers come: {call} watch")
        }
        TurnState::Decide => format!("They wait for the next turn that you receive.\nNext: {call} status"),
        _ => report::next(context, &view),
    });
    Ok(())
}

pub fn notes(context: &Context, Notes { text, more, clear }: Notes) -> Result<()> {
    let line = text.into_iter().chain(more).collect::<Vec<_>>().join(" ");
    let command = match clear {
        true => Command::Notes { text: &line, base: None },
        false if line.is_empty() => Command::Look,
        false => Command::AddNote { text: &line },
    };
    let notes = report::ask(context, command)?.notes;
    if notes.is_empty() {
        output::hint("You have no notes on this game. `fogpost notes TEXT` adds a line.");
    }
    output::print(notes)
}

pub fn put_away(context: &Context, away: bool) -> Result<()> {
    let game = report::ask(context, Command::PutAway { away })?.summary.game;
    output::print(format!("Game {game:.8} is {}.", if away { "put away" } else { "back in your list" }))?;
    if away {
        output::hint(format!(
            "Nothing is deleted. A new turn brings it back, as does: fogpost -g {game:.8} bring-back"
        ));
    }
    Ok(())
}
