//! Running the player's own `git`, within a deadline.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use crate::app::{Error, ErrorKind, Remedy, Result, Watcher};
use crate::host::files;
use crate::transport;

/// How long a git that began in time may run, so that none is killed for being last and leaves its locks.
const LEAST_TIME: Duration = Duration::from_secs(2);

/// Whether somebody is at the terminal to answer git's questions.
#[derive(Clone, Copy)]
pub enum Attendance {
    Attended,
    /// git may ask for no password. No git is begun or waited for past the deadline, and a repository is left
    /// alone for `pause` between two looks.
    Unattended {
        deadline: Option<Instant>,
        pause: Duration,
    },
}

impl Attendance {
    /// Says that there may be a change once the pause has passed.
    pub fn pause(self) -> Watcher {
        let (began, pause) =
            (Instant::now(), if let Self::Unattended { pause, .. } = self { pause } else { Duration::ZERO });
        Box::new(move || began.elapsed() >= pause)
    }

    fn deadline(self) -> Option<Instant> {
        if let Self::Unattended { deadline, .. } = self { deadline } else { None }
    }
}

#[derive(Clone)]
pub struct Git {
    pub folder: PathBuf,
    pub attendance: Attendance,
    /// An index to use in place of the player's.
    pub index: Option<PathBuf>,
}

impl Git {
    /// What a command prints, without the last line end.
    pub fn ask(&self, arguments: &[&str]) -> Result<String> {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &[&str], input: &str) -> Result<String> {
        self.run(arguments, input, &[0]).map(|out| line(&out))
    }

    pub fn succeeds(&self, arguments: &[&str]) -> bool {
        self.ask(arguments).is_ok()
    }

    pub fn setting(&self, key: &str) -> Option<String> {
        self.ask(&["config", "--get", key]).ok()
    }

    pub fn is_set(&self, key: &str) -> Result<bool> {
        Ok(self.ask(&["config", "--type=bool", "--default=false", "--get", key])? == "true")
    }

    /// What a command prints, if it exits with one of the `good` codes.
    pub fn run(&self, arguments: &[&str], input: &str, good: &[i32]) -> Result<Vec<u8>> {
        let verb = arguments[0];
        let late = || {
            let cause = format!("the time is up, and git {verb} has not answered");
            trouble(cause, "Nothing is lost. Try again, with a longer --timeout if git is only slow.")
        };
        if self.attendance.deadline().is_some_and(|deadline| deadline <= Instant::now()) {
            return Err(late());
        }
        // Files, because a pipe stays open for as long as ssh or any other child of git lives.
        let scratch = std::env::temp_dir();
        let streams = Streams::holding(input).map_err(files::unwritable(&scratch))?;
        let absent =
            |error| trouble(format!("cannot run git: {error}"), "Install git, and put it on your PATH.");
        let child = self.spawn(arguments, &streams).map_err(absent)?;
        let status = self.wait(child).map_err(absent)?.ok_or_else(late)?;
        if status.code().is_some_and(|code| good.contains(&code)) {
            return contents(&streams.output).map_err(absent);
        }
        let complaint = line(&contents(&streams.errors).map_err(absent)?);
        if complaint.is_empty() && Streams::holding(&" ".repeat(1 << 16)).is_err() {
            let cause = format!("git {verb} had no room for its answer in {}", scratch.display());
            return Err(trouble(cause, "Nothing is lost. Make room on that disk, and sync again."));
        }
        let cause = format!("git {verb} failed: {}", complaint.trim());
        let asks = ["prompts disabled", "Permission denied", "Host key verification"];
        let asks = asks.iter().any(|words| complaint.contains(words));
        Err(match self.attendance {
            _ if complaint.contains(".lock'") => trouble(cause, LOCKED),
            Attendance::Unattended { .. } if asks => {
                trouble(cause, NOBODY_TO_ASK).remedy(Remedy::SyncInTerminal)
            }
            _ => trouble(cause, PUT_RIGHT),
        })
    }

    fn spawn(&self, arguments: &[&str], streams: &Streams) -> io::Result<Child> {
        let mut command = Command::new("git");
        command.current_dir(&self.folder).arg("--literal-pathspecs");
        if let Some(index) = &self.index {
            command.env("GIT_INDEX_FILE", index);
            command.args(["-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false"]);
        }
        if let Attendance::Unattended { .. } = self.attendance {
            // git, its credential manager and ssh each have a prompt of their own. ssh is sent to one that fails.
            command.envs([("GIT_TERMINAL_PROMPT", "0"), ("GCM_INTERACTIVE", "never")]);
            command.envs([("SSH_ASKPASS_REQUIRE", "force"), ("SSH_ASKPASS", "false")]);
        }
        command.args(arguments).stdin(streams.input.try_clone()?);
        command.stdout(streams.output.try_clone()?).stderr(streams.errors.try_clone()?).spawn()
    }

    /// `None` if it had to be killed.
    fn wait(&self, mut child: Child) -> io::Result<Option<ExitStatus>> {
        let Some(deadline) = self.attendance.deadline() else { return child.wait().map(Some) };
        let began = Instant::now();
        while Instant::now() < deadline.max(began + LEAST_TIME) {
            if let Some(status) = child.try_wait()? {
                return Ok(Some(status));
            }
            std::thread::sleep((began.elapsed() / 4).clamp(Duration::from_millis(1), LEAST_TIME / 20));
        }
        child.kill()?;
        child.wait().map(|_| None)
    }
}

struct Streams {
    input: File,
    output: File,
    errors: File,
}

impl Streams {
    fn holding(text: &str) -> io::Result<Self> {
        let mut input = tempfile::tempfile()?;
        input.write_all(text.as_bytes())?;
        input.rewind()?;
        Ok(Self { input, output: tempfile::tempfile()?, errors: tempfile::tempfile()? })
    }
}

fn contents(mut file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn line(output: &[u8]) -> String {
    transport::text(output).trim_end_matches(['\r', '\n']).to_owned()
}

const PUT_RIGHT: &str = "Nothing is lost. Put right what git names, and sync again.";
const NOBODY_TO_ASK: &str = "Nothing is lost. git may need a password, and cannot ask for one in the background. \
                             Sync in a terminal, or set up a credential helper or ssh-agent.";
const LOCKED: &str = "Nothing is lost. Unless another git is at work there, the .lock file that it names is a \
                      stale lock: delete it, and sync again.";

pub fn trouble(cause: impl Into<String>, cure: impl Into<String>) -> Error {
    Error::new(ErrorKind::Other, cause.into()).hint(cure)
}

/// Gives git's own complaint a better cure, unless it has a particular one.
pub fn cure(better: impl Into<String>) -> impl FnOnce(Error) -> Error {
    move |error| match error {
        Error { cause, hint: Some(cure), .. } if cure == PUT_RIGHT => trouble(cause, better),
        other => other,
    }
}
