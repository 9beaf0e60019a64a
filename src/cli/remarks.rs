//! `say`, `claim` and `drop`: what can be said whoever's move it is.

use super::{output, report};
use crate::client::{Deed, Result, Word};
use crate::system::Context;

#[derive(clap::Args)]
pub struct Say {
    /// Table talk, which everyone can read
    #[arg(required = true)]
    text: Vec<String>,
}

#[derive(clap::Args)]
pub struct Drop {
    /// The seat that the game waits for
    #[arg(value_name = "SIDE")]
    absent: String,
    /// Ask no question
    #[arg(short, long)]
    yes: bool,
}

pub fn speak(context: &Context, word: Word<'_>) -> Result<()> {
    report::news_and_next(context, &report::ask(context, Deed::Speak(word))?)
}

pub fn say(context: &Context, Say { text }: Say) -> Result<()> {
    speak(context, Word::Talk(&text.join(" ")))
}

pub fn drop(context: &Context, Drop { absent, yes }: Drop) -> Result<()> {
    output::confirming(yes, |confirmed| speak(context, Word::Drop { side: &absent, confirmed }))
}
