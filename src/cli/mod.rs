//! The command line. Each file has one command or a few related ones, and turns arguments into a `Command` and a view into text.

mod actions;
mod audit;
mod auto;
mod backup;
mod board;
mod closing;
mod demo;
mod r#do;
mod fingerprint;
mod games;
mod hand_over;
mod help;
mod join;
mod league;
mod learn;
mod log;
mod mailbox;
mod manual;
mod map;
mod meta;
mod new;
mod output;
mod play;
mod receive;
mod relays;
mod remarks;
mod rematch;
mod replay;
mod report;
mod restore;
mod rules;
mod selection;
mod send;
mod simulate;
mod status;
mod study;
mod sync;
mod take_back;
#[cfg(test)]
mod tests;
mod undo;
mod verify;
mod watch;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{FromArgMatches, Parser, Subcommand};

use crate::app::{Command, Ending, Error, ErrorKind, Result};
use crate::host::Context;

const EXIT_CODES: &str = "\
Exit codes:
  0  done
  1  anything else
  2  usage
  3  an illegal action, or not your move
  4  an unreadable, damaged or oversized file
  5  a validly signed entry that breaks the rules
  6  a fork, or the wrong game

FOGPOST_HOME names the folder that holds your key and your copy of each game.
FOGPOST_RELAYS names your own relays, with commas between them.";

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
    /// Ask no question
    #[arg(short, long, global = true)]
    yes: bool,
    #[command(subcommand)]
    command: Verb,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Verb {
    /// Play in your browser, by clicking. The page is served from this machine, and to it alone
    Board(board::Args),
    /// Learn a game in short lessons, in which you make the moves
    Learn(learn::Args),
    /// Start a game, with yourself in the seat that --side names
    New(new::Args),
    /// Take a free seat in a game, or one that has been handed over to you
    Join(join::Args),
    /// Show what has happened, what you hold, and what is asked of you
    Status(status::Args),
    /// List what you may do now
    Actions(actions::Args),
    /// Take one action, such as `do move 2 infantry armor from termez to kabul`
    Do(r#do::Args),
    /// Let the bot play your seat until the file must change hands (in solitaire, to the end)
    Auto(auto::Args),
    /// Take back your last action, if it has not been sent
    Undo(undo::Args),
    /// Ask to have your last move back once it has been sent, or answer such a request
    TakeBack(take_back::Args),
    /// Write the turn to pass on, by default as the whole log. It can then no longer be undone
    Send(send::Args),
    /// Verify, merge and narrate the turns that have come
    Receive(receive::Args),
    /// Receive and send through relays, your mailbox, a shared folder, or the git repository that holds the game's file
    Sync(sync::Args),
    /// Keep syncing, answer whatever needs no decision, and stop when something does
    Watch(watch::Args),
    /// Show or choose the relays that carry your new games
    Relays(relays::Args),
    /// Connect your own mailbox, so that turns can leave and arrive by mail with no attachments to handle
    Mailbox(mailbox::Args),
    /// Leave answers for the battle under way, which `receive`, `sync`, `watch` and the board then play
    Orders(meta::Orders),
    /// Show your private notes on a game, or add a line to them. They are never sent
    Notes(meta::Notes),
    /// Say something to the other players, at any time. It goes with your next `send` or `sync`
    Say(remarks::Say),
    /// Give up the game. It cannot be undone
    Resign(closing::Args),
    /// Offer or agree to stop with no winner. It takes everyone, and an offer stands until another player moves
    Stop(closing::Stop),
    /// Record that the player to move has overrun the pace. It wins nothing: the audit shows it, with the dates
    Claim,
    /// Vote to go on without a player who has gone. All the others must, and they must be at least two
    Drop(remarks::Drop),
    /// Write the secret file by which a substitute takes your seat in this game
    HandOver(hand_over::Args),
    /// Publish your key for this game, once it is over, so that it can be audited
    Reveal(closing::Args),
    /// Start a game like this one, for the same players, with yourself in the next seat
    Rematch(rematch::Args),
    /// Check every signature, rule and proof of a log, with no key and nothing taken on trust
    Verify(verify::Args),
    /// Verify a log, then open everything with the published keys and replay it on plain values
    Audit(audit::Args),
    /// Pair the players of a league, and work out its standings from their logs
    League(league::Args),
    /// Draw the board as your seat sees it, with the latest moves
    Map(map::Args),
    /// Play on a full screen, with the map, menus and the mouse
    Play(play::Args),
    /// Tell the game again, turn by turn, or write it as one page to step through in a browser
    Replay(replay::Args),
    /// Play on from any turn, against the bot or moving every side, without changing the game
    Study(study::Args),
    /// Tell the public story of the game so far, entry by entry
    Log(log::Args),
    /// List your games, against whom, since when and by which route, with your move first
    Games(games::Args),
    /// Take a finished or dead game off the list of `games`, until a new turn brings it back
    PutAway,
    /// List a game again that was put away
    BringBack,
    /// Look up a rule, a kind of piece or a card, with the numbers of this game's ruleset
    Rules(rules::Args),
    /// Show your key's fingerprint, and those of the players in a game
    Fingerprint,
    /// Write your key and all your games to one file. Keep it secret
    Backup(backup::Args),
    /// Bring back the key and the games in a backup. Games with no file get one in this folder
    Restore(restore::Args),
    /// Watch bots with separate homes play a real game by passing files, and audit it
    Demo(demo::Args),
    /// Play many bot games on plain values, with no cryptography, and add them up
    Simulate(simulate::Args),
    /// Print the script by which a shell completes fogpost's commands
    Completions(manual::Completions),
    /// Print the manual page, in roff
    Man,
}

/// Runs the program on the process's arguments.
pub fn main() -> ExitCode {
    if board::is_double_click() {
        return board::run_in_own_window();
    }
    let matches = help::command().get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    // FOGPOST_GAME is set for many commands, and says nothing of this one.
    let named = matches.value_source("game") == Some(ValueSource::CommandLine);
    let done = match cli.command {
        Verb::Backup(_) if named => {
            Err(Error::new(ErrorKind::Usage, "a backup holds your key and all your games")
                .hint("Leave out -g. `fogpost send --out FILE` writes a copy of one game's log."))
        }
        _ => run(cli),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            output::complain(&error);
            ExitCode::from(exit_code(error.kind))
        }
    }
}

/// Scripts depend on these.
fn exit_code(kind: ErrorKind) -> u8 {
    match kind {
        ErrorKind::Other => 1,
        ErrorKind::Usage => 2,
        ErrorKind::Refused => 3,
        ErrorKind::Damaged => 4,
        ErrorKind::Breach => 5,
        ErrorKind::Fork => 6,
    }
}

fn run(Cli { game, side, yes, command }: Cli) -> Result<()> {
    let context = &Context::from_environment(game, side)?;
    match command {
        Verb::Board(args) => board::run(context, args),
        Verb::Learn(args) => learn::run(context, args),
        Verb::New(args) => new::run(context, args),
        Verb::Join(args) => join::run(context, args),
        Verb::Status(args) => status::run(context, args),
        Verb::Actions(args) => actions::run(context, args),
        Verb::Do(args) => report::if_latest(context, yes, || r#do::run(context, &args, yes)),
        Verb::Auto(args) => report::if_latest(context, yes, || auto::run(context, &args)),
        Verb::Undo(args) => undo::run(context, args),
        Verb::Send(args) => report::if_latest(context, yes, || send::run(context, &args)),
        Verb::Receive(args) => receive::run(context, args),
        Verb::Sync(args) => sync::run(context, args),
        Verb::Watch(args) => watch::run(context, args),
        Verb::Relays(args) => relays::run(context, args),
        Verb::Mailbox(args) => mailbox::run(context, args),
        Verb::Orders(args) => meta::orders(context, args),
        Verb::Notes(args) => meta::notes(context, args),
        Verb::Resign(args) => closing::end(context, Ending::Resign, args, yes),
        Verb::Stop(args) => closing::stop(context, args, yes),
        Verb::Say(args) => remarks::say(context, args),
        Verb::Claim => report::run(context, Command::Claim),
        Verb::Drop(args) => remarks::drop(context, args, yes),
        Verb::TakeBack(args) => report::if_latest(context, yes, || take_back::run(context, &args, yes)),
        Verb::HandOver(args) => report::if_latest(context, yes, || hand_over::run(context, &args, yes)),
        Verb::Reveal(args) => closing::reveal(context, args),
        Verb::Rematch(args) => rematch::run(context, args),
        Verb::Verify(args) => verify::run(context, args),
        Verb::Audit(args) => audit::run(context, args),
        Verb::League(args) => league::run(context, args),
        Verb::Map(args) => map::run(context, args),
        Verb::Play(args) => play::run(context, args, yes),
        Verb::Replay(args) => replay::run(context, args),
        Verb::Study(args) => study::run(context, args),
        Verb::Log(args) => log::run(context, args),
        Verb::Games(args) => games::run(context, args),
        Verb::PutAway => meta::put_away(context, true),
        Verb::BringBack => meta::put_away(context, false),
        Verb::Rules(args) => rules::run(context, args),
        Verb::Fingerprint => fingerprint::run(context),
        Verb::Backup(args) => backup::run(context, args),
        Verb::Restore(args) => restore::run(context, args),
        Verb::Demo(args) => demo::run(&context.home, args),
        Verb::Simulate(args) => simulate::run(args),
        Verb::Completions(args) => manual::completions(args),
        Verb::Man => manual::man(),
    }
}
