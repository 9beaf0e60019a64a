//! `send`: writing the turn to pass on.

use std::path::{Path, PathBuf};

use super::context::{Context, typed};
use super::error::Result;
use super::outlook::Stage;
use super::session::{Form, Session};
use super::{output, report, story};
use crate::post::mail::Address;

/// Write the turn to pass on, by default as the whole log. It can then no longer be undone
#[derive(clap::Args)]
pub struct Args {
    /// Where to write it; - is standard output [default: a file named for the game and your side]
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print a block of text for a message body or a chat, with only what the others may lack
    #[arg(long, alias = "armour", conflicts_with_all = ["eml", "to", "from"])]
    armor: bool,
    /// Put the whole log in the block
    #[arg(long, requires = "armor")]
    all: bool,
    /// Write a ready mail, with a summary, the log and the public map. A name that ends in .eml implies it
    #[arg(long)]
    eml: bool,
    /// Whom the mail is to; repeat it for several
    #[arg(long, value_name = "ADDRESS")]
    to: Vec<Address>,
    /// Whom the mail is from
    #[arg(long, value_name = "ADDRESS")]
    from: Option<Address>,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let named_so =
        args.out.as_deref().and_then(Path::extension).is_some_and(|end| end.eq_ignore_ascii_case("eml"));
    let form = if args.armor {
        Form::Armour { whole: args.all }
    } else if args.eml || named_so || args.from.is_some() || !args.to.is_empty() {
        Form::Mail { from: args.from.as_ref(), to: &args.to, date: now() }
    } else {
        Form::Log
    };
    let mut session = Session::open(context)?;
    session.named_seat()?;
    let out = args.out.or_else(|| match form {
        Form::Log => Some(usual_name(&session, "yaml")),
        Form::Mail { .. } => Some(usual_name(&session, "eml")),
        Form::Armour { .. } => None,
    });
    if let Some(out) = out.as_deref().filter(|&out| out != Path::new("-")) {
        session.send(out, form)?;
        let game = session.game().clone();
        report::news(&mut session, &game)?;
        output::print(format!("Wrote {} ({}).", typed(out), story::subject(&game)))?;
    } else {
        session.send_by(form, output::print_bytes)?;
        report::notices(&mut session);
    }
    let outlook = session.outlook()?;
    match outlook.stage {
        Stage::Decide if session.game().is_alone() => {
            output::hint("Every seat is played here, so nobody waits for it.")
        }
        Stage::Decide => output::hint(format!(
            "It is STILL YOUR MOVE, so the others can do nothing with this yet.\nNext: {} status",
            session.call()
        )),
        _ => output::hint(report::next(&session, &outlook)),
    }
    Ok(())
}

/// Seconds since 1970.
pub fn now() -> i64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs().cast_signed())
}

/// A name that neither another game nor another player's answer will have.
fn usual_name(session: &Session, extension: &str) -> PathBuf {
    let game = session.game();
    let from = game.my_seats().first().map_or("onlooker", |&seat| game.seat_id(seat).as_str());
    format!("{}-{:.8}-from-{from}.{extension}", game.about().id, game.log().id()).into()
}
