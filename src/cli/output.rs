//! The one place that prints. Results go to stdout; hints, questions and errors to stderr.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};

use crate::app::{Error, ErrorKind, Remedy, Result, story};

/// Prints a result and ends its line; nothing, for no text. Control characters in it are spelt out.
pub fn print(text: impl Display) -> Result<()> {
    match harmless(&text.to_string()).trim_end() {
        "" => Ok(()),
        text => print_bytes(format!("{text}\n").as_bytes()),
    }
}

pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    // JSON escapes the low control characters, but not those from DEL up, nor those that turn text round.
    let escape =
        |c: char| if c > '~' && story::steers(c) { format!("\\u{:04x}", c as u32) } else { c.into() };
    print(format!("{:#}", serde_json::json!(value)).chars().map(escape).collect::<String>())
}

/// Prints exactly these bytes. A reader that has stopped listening is no error.
pub fn print_bytes(bytes: &[u8]) -> Result<()> {
    write(bytes).or_else(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(unwritten(error)) }
    })
}

/// Prints bytes that are of no use unless all of them arrive.
pub fn deliver(bytes: &[u8]) -> Result<()> {
    write(bytes).map_err(unwritten)
}

fn write(bytes: &[u8]) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes).and_then(|()| stdout.flush())
}

fn unwritten(error: io::Error) -> Error {
    Error::new(ErrorKind::Other, format!("cannot write the output: {error}"))
}

pub fn hint(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", harmless(&text.to_string()).trim_end());
}

/// A line of a QR code, which a scanner reads only this way round.
pub fn dark_on_light(line: String) {
    let style = AnsiColor::Black.on(AnsiColor::BrightWhite);
    let _ = writeln!(anstream::stderr(), "{style}{line}{style:#}");
}

pub fn complain(error: &Error) {
    let (red, cyan) = (AnsiColor::Red.on_default().bold(), AnsiColor::Cyan.on_default().bold());
    let say = |style: Style, label, text| {
        let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", harmless(text));
    };
    say(red, "error", &error.cause);
    error
        .hint
        .iter()
        .flat_map(|hint| hint.lines())
        .chain(error.remedy.and_then(what_to_type))
        .for_each(|line| say(cyan, "hint", line));
}

/// Complains of all but the gravest of some failures, which is returned to decide the exit code.
pub fn gravest(mut failures: Vec<Error>) -> Result<()> {
    let order = [ErrorKind::Damaged, ErrorKind::Fork, ErrorKind::Breach];
    failures.sort_by_key(|error| order.iter().position(|&kind| kind == error.kind));
    let last = failures.pop();
    failures.iter().for_each(complain);
    last.map_or(Ok(()), Err)
}

/// Tries a grave command, and if it comes back as a question, asks that and tries again. The game is not locked
/// while it waits for the answer.
pub fn confirming<T>(yes: bool, attempt: impl Fn(bool) -> Result<T>) -> Result<T> {
    let question = match attempt(yes) {
        Err(Error { cause, remedy: Some(Remedy::Confirm), .. }) => cause,
        done => return done,
    };
    hint(format!("{question} [y/N]"));
    let mut answer = String::new();
    let _ = io::stdin().read_line(&mut answer);
    match answer.trim().to_lowercase().as_str() {
        "y" | "yes" => attempt(true),
        _ => Err(Error::new(ErrorKind::Other, "not confirmed, so nothing was done")
            .hint("--yes skips the question.")),
    }
}

/// A bar on stderr, which shows only on a terminal.
pub fn progress(steps: u64, what: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left");
    ProgressBar::new(steps).with_style(style.unwrap_or(ProgressStyle::default_bar())).with_message(what)
}

fn harmless(text: &str) -> String {
    story::spelt_out(text, |c| story::steers(c) && c != '\n' && c != '\t')
}

/// What to type to follow an error's advice, where its words do not say.
fn what_to_type(remedy: Remedy) -> Option<&'static str> {
    Some(match remedy {
        Remedy::Restore | Remedy::RestoreKey => {
            "`fogpost restore FILE` brings back the key and the games of a backup."
        }
        Remedy::Repair => "`fogpost receive FILE` takes a log, and `fogpost restore FILE` a backup.",
        Remedy::Receive => "`fogpost receive FILE` takes a turn.",
        Remedy::ReceiveUnnamed => {
            "Without -g, `fogpost receive FILE` reads any turn, and finds its game by itself."
        }
        Remedy::ReceiveBranch => "`fogpost receive FILE` takes it, given the file of a player who has it.",
        Remedy::ConfirmLatest => {
            "`fogpost receive FILE` or `fogpost sync` does that. If you have not played since the backup, add --yes."
        }
        Remedy::Join => {
            "`fogpost join FILE` accepts an invitation. To look on, name a file for the game with -g."
        }
        Remedy::TakeSeat => "`fogpost join FILE` takes one.",
        Remedy::AskAgain => {
            "`fogpost send --eml` and `fogpost send --armor` write forms that mail leaves alone."
        }
        Remedy::AskForWholeLog => {
            "`fogpost send` writes the whole log, and so does `fogpost send --armor --all`."
        }
        Remedy::ChooseBranch => {
            "To take the other, repeat this as `fogpost receive --abandon FILE` or `fogpost sync --abandon`. Yours is \
             then archived."
        }
        Remedy::EmptyStore => "FOGPOST_HOME can name an empty folder.",
        Remedy::MakeKey => "Your first `fogpost new`, `join` or `fingerprint` makes one.",
        Remedy::NameSide => "Name the seat with --side.",
        Remedy::Send => "`fogpost send` or `fogpost sync` sends it.",
        Remedy::Undo => "`fogpost undo` takes back one action, and `fogpost undo --all` all that it can.",
        Remedy::Reveal => "Each player runs `fogpost reveal` when the game is over.",
        Remedy::Verify => "`fogpost verify FILE` checks it.",
        Remedy::ExportRules => "`fogpost rules --export FILE` writes it.",
        Remedy::RestartPractice => {
            "--restart throws this practice game away. Without --level, it goes on as it began."
        }
        Remedy::NameFolder => "`fogpost sync --folder DIR` names another.",
        Remedy::SyncInTerminal => "`fogpost sync` lets git ask.",
        Remedy::SendFile => {
            "`fogpost sync` tries again, `fogpost watch` keeps trying, and `fogpost send` writes the file."
        }
        Remedy::SetUpMailbox => "`fogpost mailbox ADDRESS` sets it up.",
        Remedy::NameServers => "Add --imap imaps://HOST and --smtp smtps://HOST.",
        Remedy::Readdress => {
            "`fogpost sync` sends it again, and `fogpost sync --mail ADDRESS` sends it elsewhere."
        }
        Remedy::ChooseRelays => "`fogpost relays URL...` or FOGPOST_RELAYS names your own.",
        Remedy::Confirm | Remedy::LookAgain | Remedy::AddPieces | Remedy::Update => return None,
    })
}
