//! `say`, `claim` and `drop`: what can be said whoever's move it is.

use super::{output, report};
use crate::app::{Command, Result};
use crate::host::Context;

#[derive(clap::Args)]
pub struct Say {
    /// Table talk, which everyone can read
    #[arg(allow_hyphen_values = true, value_parser = not_an_option)]
    text: String,
    #[arg(hide = true)]
    more: Vec<String>,
}

#[derive(clap::Args)]
pub struct Drop {
    /// The seat that the game waits for
    #[arg(value_name = "SIDE")]
    absent: String,
}

/// Lets a text begin with a dash, as an item of a list does. An option that was mistyped must not become text.
pub fn not_an_option(text: &str) -> Result<String, &'static str> {
    let is_option = text.starts_with('-') && text.trim_start_matches('-').starts_with(char::is_alphabetic);
    match is_option && !text.contains(' ') {
        true => Err("there is no such option. If it is text, put a space after the dash"),
        false => Ok(text.to_owned()),
    }
}

pub fn say(context: &Context, Say { text, more }: Say) -> Result<()> {
    report::run(context, Command::Say { text: &[vec![text], more].concat().join(" ") })
}

pub fn drop(context: &Context, Drop { absent }: Drop, yes: bool) -> Result<()> {
    output::confirming(yes, |confirmed| report::run(context, Command::Drop { absent: &absent, confirmed }))
}
