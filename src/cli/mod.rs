//! The command line: a file for each command, and the [`session::Session`] that they all work through.

mod actions;
mod audit;
mod auto;
mod backup;
#[cfg(test)]
mod cheats;
mod closing;
mod context;
mod demo;
mod r#do;
mod error;
mod fingerprint;
mod games;
mod join;
mod log;
mod manual;
mod map;
mod new;
mod outlook;
mod output;
mod play;
mod receive;
mod replay;
mod report;
mod restore;
mod rules;
mod send;
mod session;
mod shelf;
mod simulate;
mod status;
mod story;
mod sync;
mod undo;
mod verify;
mod watch;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::context::Context;
use self::error::Result;

const EXIT_CODES: &str = "\
Exit codes:
  0  done
  1  anything else
  2  usage
  3  an illegal action, or not your move
  4  an unreadable, damaged or oversized file
  5  a validly signed entry that breaks the rules
  6  a fork, or the wrong game

FOGPOST_HOME names the folder that holds your key and your copy of each game.";

/// A referee for hidden-information wargames played by email or git, with no server to trust
#[derive(Parser)]
#[command(name = "fogpost", bin_name = "fogpost", version, after_help = EXIT_CODES, max_term_width = 100)]
struct Cli {
    /// The game's file, or its id as `games` lists it [default: the only game in this folder]
    #[arg(short, long, global = true, env = "FOGPOST_GAME", hide_env_values = true)]
    #[arg(value_name = "FILE", help_heading = "Game")]
    game: Option<PathBuf>,
    /// The seat to take or, where you hold several, to play
    #[arg(long, global = true, help_heading = "Game")]
    side: Option<String>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    New(new::Args),
    Join(join::Args),
    Status(status::Args),
    Actions(actions::Args),
    Do(r#do::Args),
    Auto(auto::Args),
    Undo(undo::Args),
    Send(send::Args),
    Receive(receive::Args),
    Sync(sync::Args),
    Watch(watch::Args),
    /// Give up the game. It cannot be undone
    Resign(closing::Args),
    /// Offer or agree to stop with no winner. The game ends once everyone has
    Stop(closing::Args),
    /// Publish your key for this game, once it is over, so that it can be audited
    Reveal(closing::Args),
    Verify(verify::Args),
    Audit(audit::Args),
    Map(map::Args),
    Play(play::Args),
    Replay(replay::Args),
    Log(log::Args),
    Games(games::Args),
    Rules(rules::Args),
    /// Show your key's fingerprint, and those of the players in a game
    Fingerprint,
    Backup(backup::Args),
    Restore(restore::Args),
    Demo(demo::Args),
    Simulate(simulate::Args),
    Completions(manual::Completions),
    /// Print the manual page, in roff
    Man,
}

/// Runs the program on the process's arguments.
pub fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            output::complain(&error);
            ExitCode::from(error.kind as u8)
        }
    }
}

fn run(Cli { game, side, command }: Cli) -> Result<()> {
    let context = &Context::from_environment(game, side)?;
    match command {
        Command::New(args) => new::run(context, args),
        Command::Join(args) => join::run(context, args),
        Command::Status(args) => status::run(context, args),
        Command::Actions(args) => actions::run(context, args),
        Command::Do(args) => r#do::run(context, args),
        Command::Auto(args) => auto::run(context, args),
        Command::Undo(args) => undo::run(context, args),
        Command::Send(args) => send::run(context, args),
        Command::Receive(args) => receive::run(context, args),
        Command::Sync(args) => sync::run(context, args),
        Command::Watch(args) => watch::run(context, args),
        Command::Resign(args) => closing::resign(context, args),
        Command::Stop(args) => closing::stop(context, args),
        Command::Reveal(args) => closing::reveal(context, args),
        Command::Verify(args) => verify::run(context, args),
        Command::Audit(args) => audit::run(context, args),
        Command::Map(args) => map::run(context, args),
        Command::Play(args) => play::run(context, args),
        Command::Replay(args) => replay::run(context, args),
        Command::Log(args) => log::run(context, args),
        Command::Games(args) => games::run(context, args),
        Command::Rules(args) => rules::run(context, args),
        Command::Fingerprint => fingerprint::run(context),
        Command::Backup(args) => backup::run(context, args),
        Command::Restore(args) => restore::run(context, args),
        Command::Demo(args) => demo::run(args),
        Command::Simulate(args) => simulate::run(args),
        Command::Completions(args) => manual::completions(args),
        Command::Man => manual::man(),
    }
}
