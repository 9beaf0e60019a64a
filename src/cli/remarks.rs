//! `say`, `claim` and `drop`: what can be said whoever's move it is.

use super::{output, report};
use crate::client::{Deed, Result, Word};
use crate::system::Context;

/// Say something to the other players, at any time. It goes with your next `send` or `sync`
#[derive(clap::Args)]
pub struct Say {
    /// Table talk, which everyone can read
    #[arg(required = true)]
    text: Vec<String>,
}

/// Vote to go on without a player who has gone. All the others must, and they must be at least two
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
