//! `board`: the player's games in their browser.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use tempfile::TempPath;

use super::output;
use crate::app::{Command, Result};
use crate::host::Context;
use crate::web::Board;

const REDIRECT_PREFIX: &str = "fogpost-board-";
const REDIRECT_HEAD: &str = "<!DOCTYPE html><title>Opening the fogpost board</title>";
/// No browser takes this long to start.
const REDIRECT_LIFE: Duration = Duration::from_secs(600);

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

/// Explorer gives a program a console and no arguments. So does the Finder, which has Terminal run it by its whole
/// path. A script that leaves out the arguments is still told its usage.
pub fn is_double_click() -> bool {
    let [program] = &std::env::args_os().collect::<Vec<_>>()[..] else { return false };
    (cfg!(windows) || cfg!(target_os = "macos") && Path::new(program).is_absolute())
        && io::stdin().is_terminal()
        && io::stdout().is_terminal()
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
        context.app().run(Command::Look)?;
    }
    let board = Board::bind(context.home.clone(), args.port, &args.folder)?;
    output::print(board.address())?;
    output::hint("That address is the key to your games: keep it to yourself. Ctrl-C stops the board.");
    let redirect = if args.no_open { None } else { start_browser(&board.address()) };
    board.serve(move || drop(redirect))
}

/// Other users of the machine can read a command line, and could reach even a one-time address before the
/// player's browser does. So the browser is given a private file that leads on to the address.
fn start_browser(address: &str) -> Option<TempPath> {
    let written = redirect_folders().find_map(|folder| write_redirect(&folder, address).ok());
    let file = written.as_deref().map(Path::to_owned);
    // Windows may first ask which browser to use, or complain that it has none. The board must answer meanwhile.
    std::thread::spawn(move || {
        output::hint(match file.map(open::that_detached) {
            Some(Ok(())) => "If no page opens, paste the address into a browser on this machine.",
            _ => "No browser could be started. Paste the address into one on this machine.",
        });
    });
    written
}

/// On Linux a browser in a snap can read neither `/tmp` nor hidden folders, so the user's own folder comes first.
fn redirect_folders() -> impl Iterator<Item = PathBuf> {
    std::env::home_dir().filter(|_| cfg!(target_os = "linux")).into_iter().chain([std::env::temp_dir()])
}

/// The file is removed when the result is dropped.
fn write_redirect(folder: &Path, address: &str) -> io::Result<TempPath> {
    remove_stale_redirects(folder);
    let mut file = tempfile::Builder::new()
        .prefix(REDIRECT_PREFIX)
        .rand_bytes(16)
        .suffix(".html")
        .tempfile_in(folder)?;
    // Some file systems ignore the mode that a file is created with.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::mode(&file.as_file().metadata()?) & 0o077 != 0 {
        return Err(io::ErrorKind::Unsupported.into());
    }
    let page = format!(
        r#"{REDIRECT_HEAD}<meta http-equiv="refresh" content="0; url={address}"><a href="{address}">Open the board</a>"#
    );
    file.write_all(page.as_bytes())?;
    Ok(file.into_temp_path())
}

/// A board that is stopped before any browser comes leaves its file behind, with an address that no longer works.
fn remove_stale_redirects(folder: &Path) {
    let is_stale = |entry: &fs::DirEntry| -> io::Result<bool> {
        let (facts, mut head) = (entry.metadata()?, String::new());
        if facts.is_file() && facts.modified()?.elapsed().is_ok_and(|age| age > REDIRECT_LIFE) {
            File::open(entry.path())?.take(REDIRECT_HEAD.len() as u64).read_to_string(&mut head)?;
        }
        Ok(head == REDIRECT_HEAD)
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(REDIRECT_PREFIX)
            && is_stale(&entry).unwrap_or(false)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
