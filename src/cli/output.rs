//! The one place that prints. Results go to stdout; hints, questions and errors to stderr.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};

use super::error::{Error, Kind, Result};

/// The columns that wrapped text keeps within.
const WIDTH: usize = 100;

/// Prints a result and ends its line; nothing, for no text. Control characters in it are spelt out.
pub fn print(text: impl Display) -> Result<()> {
    match harmless(&text.to_string()).trim_end() {
        "" => Ok(()),
        text => print_bytes(format!("{text}\n").as_bytes()),
    }
}

pub fn print_json(value: &serde_json::Value) -> Result<()> {
    // JSON escapes the low control characters, but not those from DEL up.
    let escape = |c: char| if c > '~' && c.is_control() { format!("\\u{:04x}", c as u32) } else { c.into() };
    print(format!("{value:#}").chars().map(escape).collect::<String>())
}

/// Prints exactly these bytes. A reader that has stopped listening is no error.
pub fn print_bytes(bytes: &[u8]) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::new(Kind::Other, format!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}

pub fn hint(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", harmless(&text.to_string()).trim_end());
}

pub fn complain(error: &Error) {
    let (red, cyan) = (AnsiColor::Red.on_default().bold(), AnsiColor::Cyan.on_default().bold());
    let say = |style: Style, label, text| {
        let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", harmless(text));
    };
    say(red, "error", &error.cause);
    error.hint.iter().flat_map(|hint| hint.lines()).for_each(|line| say(cyan, "hint", line));
}

/// Asks before something that cannot be undone, unless `--yes` was given.
pub fn confirm(yes: bool, question: &str) -> Result<()> {
    if yes {
        return Ok(());
    }
    hint(format!("{question} [y/N]"));
    let mut answer = String::new();
    let _ = io::stdin().read_line(&mut answer);
    match answer.trim().to_lowercase().as_str() {
        "y" | "yes" => Ok(()),
        _ => {
            Err(Error::new(Kind::Other, "not confirmed, so nothing was done")
                .hint("--yes skips the question."))
        }
    }
}

/// A bar on stderr, which shows only on a terminal.
pub fn progress(steps: u64, what: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left");
    ProgressBar::new(steps).with_style(style.unwrap_or(ProgressStyle::default_bar())).with_message(what)
}

/// Wraps a paragraph, with one prefix for its first line and another for the rest.
pub fn wrap(text: &str, first: &str, rest: &str) -> String {
    let options = textwrap::Options::new(WIDTH).initial_indent(first).subsequent_indent(rest);
    textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}

/// Lays rows out in columns.
pub fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max().unwrap_or(0)
    };
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(column, cell)| format!("{cell:0$}  ", width(column)));
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn harmless(text: &str) -> String {
    let mut harmless = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() && c != '\n' && c != '\t' {
            harmless.extend(c.escape_default());
        } else {
            harmless.push(c);
        }
    }
    harmless
}
