//! `send`: writing the turn to pass on.

use std::path::{Path, PathBuf};

use super::{output, relays, report};
use crate::app::{
    Address, ChatLimit, Command, CommandResult, Outlet, Result, SendOptions, Turn, TurnFormat, TurnState,
};
use crate::host::outputs::ToFile;
use crate::host::{Context, typed};
use crate::render;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write it; - is standard output [default: a file named for the game and your side]
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Put the game on the relays, and print the link by which the others join it there
    #[arg(long, conflicts_with_all = ["out", "text", "eml", "to", "from"])]
    link: bool,
    /// Also show the link as a QR code
    #[arg(long, requires = "link")]
    qr: bool,
    /// Print a block of text for a message body, with only what the others may lack
    #[arg(long, alias = "armour", group = "text", conflicts_with_all = ["eml", "to", "from"])]
    armor: bool,
    /// Print the same in pieces that each fit one message: discord, telegram, or a number of characters
    #[arg(long, value_name = "LIMIT", group = "text", conflicts_with_all = ["eml", "to", "from"])]
    chat: Option<ChatLimit>,
    /// Put the whole log in the block or the pieces
    #[arg(long, requires = "text")]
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

pub fn run(context: &Context, args: &Args) -> Result<()> {
    if args.link {
        return relays::send_link(context, args.qr);
    }
    let form = if args.armor {
        TurnFormat::Armour
    } else if args.chat.is_some() {
        TurnFormat::Pieces
    } else if args.eml
        || args.out.as_deref().is_some_and(names_a_mail)
        || args.from.is_some()
        || !args.to.is_empty()
    {
        TurnFormat::Mail
    } else {
        TurnFormat::Log
    };
    let send = |outlet: &mut dyn Outlet| {
        let (from, to, draw) = (args.from.as_ref(), &args.to[..], Some(render::mail_map as _));
        let options = SendOptions { outlet: Some(outlet), chat_limit: args.chat, from, to, draw };
        report::ask(context, Command::Send { form, whole: args.all, options })
    };
    let view = if args.out.as_deref().map_or(args.armor || args.chat.is_some(), |out| out == Path::new("-")) {
        send(&mut Stdout)?
    } else {
        let mut file = ToFile::new(&context.home, args.out.clone());
        let view = send(&mut file)?;
        report::tell(view.about, &view.news)?;
        if let (Some(path), CommandResult::Send { subject, .. }) = (&file.path, &view.did) {
            output::print(format!("Wrote {} ({subject}).", typed(path)))?;
        }
        view
    };
    match view.stage {
        TurnState::Decide if view.alone => output::hint("Every seat is played here, so nobody waits for it."),
        TurnState::Decide => output::hint(format!(
            "It is STILL YOUR MOVE, so the others can do nothing with this yet.\nNext: {} status",
            context.call(view.file.as_deref())
        )),
        _ => output::hint(report::next(context, &view)),
    }
    Ok(())
}

pub fn names_a_mail(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("eml"))
}

struct Stdout;

impl Outlet for Stdout {
    fn carry(&mut self, turn: &Turn) -> Result<()> {
        output::deliver(turn.text.as_bytes())
            .map_err(|error| error.hint("The turn is saved, and is still unsent."))?;
        match turn.pieces.len() {
            0 => {}
            1 => output::hint("It fits one message. Paste it, from ``` to ```."),
            count => output::hint(format!(
                "Paste each of the {count} pieces, from ``` to ```, as a message of its own."
            )),
        }
        Ok(())
    }
}
