//! `board`: the player's games in their browser.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use super::output;
use crate::client::{Deed, Result};
use crate::system::Context;
use crate::web::Board;

#[derive(clap::Args, Default)]
pub struct Args {
    /// The port on 127.0.0.1; 0 takes a free one
    #[arg(long, value_name = "N", default_value = "0")]
    port: u16,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
    /// Offer this shared folder as a route; repeat it for several
    #[arg(long, value_name = "DIR")]
    folder: Vec<PathBuf>,
}

/// Explorer gives a program a console and no arguments. A script that leaves them out is still told its usage.
pub fn is_double_click() -> bool {
    std::env::args_os().len() == 1 && io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn run_in_own_window() -> ExitCode {
    output::hint("Keep this window open while you play. In a terminal, `fogpost --help` lists the commands.");
    let served = Context::from_environment(None, None).and_then(|context| run(&context, Args::default()));
    let Err(error) = served else { return ExitCode::SUCCESS };
    output::complain(&error);
    // The window would close with the program, before that could be read.
    output::hint("Press Enter to close.");
    let _ = io::stdin().read_line(&mut String::new());
    ExitCode::FAILURE
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    if context.file.is_some() {
        // The home learns of a game, and of where its file is, by opening it.
        context.client().handle(Deed::Look)?;
    }
    let board = Board::bind(context.home.clone(), args.port, &args.folder)?;
    output::print(board.address())?;
    output::hint("That address is the key to your games: keep it to yourself. Ctrl-C stops the board.");
    if !args.no_open && open::that_detached(board.address()).is_err() {
        output::hint("No browser could be started. Paste the address into one on this machine.");
    }
    board.serve()
}
