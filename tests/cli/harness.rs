//! Players with throwaway homes, and what their commands print.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// One person's machine: a home, and a folder in which commands run.
pub struct Player(TempDir);

/// What a command did.
#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap_or(-1),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Ran {
    /// Requires this exit code.
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "\n{}{}", self.stdout, self.stderr);
        self
    }

    /// Requires these words on stdout or stderr, however they are wrapped.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        let said =
            format!("{} {}", self.stdout, self.stderr).split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(said.contains(words), "{words:?} is not in:\n{}{}", self.stdout, self.stderr);
        self
    }
}

impl Player {
    pub fn new() -> Self {
        let player = Self(tempfile::tempdir().unwrap());
        fs::create_dir(player.path("")).unwrap();
        player
    }

    pub fn home(&self) -> PathBuf {
        self.0.path().join("home")
    }

    /// A file in the player's folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("folder").join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    /// A program in the player's folder, with their home and with none of this machine's git settings.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("")).env("FOGPOST_HOME", self.home()).env_remove("FOGPOST_GAME");
        command.env("GIT_CONFIG_NOSYSTEM", "1").env("GIT_CONFIG_GLOBAL", self.0.path().join("gitconfig"));
        for role in ["AUTHOR", "COMMITTER"] {
            command
                .env(format!("GIT_{role}_NAME"), "test")
                .env(format!("GIT_{role}_EMAIL"), "test@example.org");
        }
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// `fogpost`, with the arguments in `line`, split at spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_fogpost"));
        command.args(line.split_whitespace());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        self.run_with(line, &[])
    }

    /// Like [`Self::run`], followed by arguments that are taken whole.
    pub fn run_with(&self, line: &str, more: &[&str]) -> Ran {
        self.command(line).args(more).output().unwrap().into()
    }

    /// Like [`Self::run`], with text on standard input.
    pub fn feed(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.command(line).stdin(Stdio::piped()).spawn().unwrap();
        // A command may refuse its input before it has read it all.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        child.wait_with_output().unwrap().into()
    }

    /// Runs a command that must succeed.
    #[track_caller]
    pub fn ok(&self, line: &str) -> Ran {
        self.run(line).exits(0)
    }

    /// Runs a command with `--json`.
    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{line} --json")).stdout).unwrap()
    }

    #[track_caller]
    pub fn status(&self) -> Value {
        self.json("status")
    }

    #[track_caller]
    pub fn actions(&self) -> Vec<String> {
        serde_json::from_value(self.json("actions")).unwrap()
    }

    /// The whole log, as `send` writes it.
    #[track_caller]
    pub fn send(&self) -> String {
        self.ok("send --out -").stdout
    }

    pub fn receive(&self, turn: impl AsRef<[u8]>) -> Ran {
        self.feed("receive -", turn)
    }

    /// Sends the whole log to another player, who must accept it.
    #[track_caller]
    pub fn pass_to(&self, other: &Player) -> Ran {
        other.receive(self.send()).exits(0)
    }
}
