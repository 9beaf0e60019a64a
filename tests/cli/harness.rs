//! Players with throwaway homes, and what their commands print.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// One person's machine: a home, a folder in which commands run, and their own relays.
pub struct Player(TempDir, String);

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
        let player = Self(tempfile::tempdir().unwrap(), String::new());
        fs::create_dir(player.path("")).unwrap();
        player
    }

    /// Without this they have none, so no test can reach the built-in list.
    pub fn with_relays(self, relays: &str) -> Self {
        Self(self.0, relays.to_owned())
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
        command.env("FOGPOST_RELAYS", &self.1);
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

    #[track_caller]
    pub fn entries(&self) -> u64 {
        self.status()["entries"].as_u64().unwrap()
    }

    #[track_caller]
    pub fn is_to_move(&self) -> bool {
        self.status()["my_move"] == true
    }

    /// Takes the first listed action, with table talk that sets this branch of the game apart.
    #[track_caller]
    pub fn act(&self, say: &str) -> Ran {
        self.run_with("do", &[&self.actions()[0], "--say", say]).exits(0)
    }

    /// Like [`Self::act`], and lets the bot finish the hand-off.
    #[track_caller]
    pub fn play(&self, say: &str) {
        self.act(say);
        if self.is_to_move() {
            self.ok("auto");
        }
    }

    /// Every byte that the player keeps, to show that a refusal has changed nothing.
    pub fn snapshot(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let folders = [self.path(""), self.home().join("games"), self.home().join("archive")];
        let files = folders.into_iter().flat_map(fs::read_dir).flatten().map(|entry| entry.unwrap().path());
        let mut files: Vec<_> = files.filter_map(|path| Some((path.clone(), fs::read(path).ok()?))).collect();
        files.sort();
        files
    }

    /// Runs a command whose last argument is a path.
    pub fn run_on(&self, line: &str, path: &std::path::Path) -> Ran {
        self.command(line).arg(path).output().unwrap().into()
    }

    /// Syncs through a shared folder, which must succeed.
    #[track_caller]
    pub fn sync_by(&self, folder: &std::path::Path) -> Ran {
        self.run_with("sync --folder", &[folder.to_str().unwrap()]).exits(0)
    }

    /// Does whatever the game asks of the player, short of carrying it. Returns whether all keys are out.
    #[track_caller]
    pub fn attend(&self) -> bool {
        let status = self.status();
        if status["my_move"] == true {
            self.ok("auto");
        } else if status["over"] == true && status["unsent"] == 0 && self.run("reveal").code != 0 {
            return self.json("audit")["verdict"] == "clean";
        }
        false
    }

    /// Runs a line as it would be typed, with `fogpost` on the path.
    #[cfg(unix)]
    pub fn shell(&self, line: &str, variables: &[(&str, &str)]) -> Ran {
        let binaries = std::path::Path::new(env!("CARGO_BIN_EXE_fogpost")).parent().unwrap();
        let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
        let mut shell = self.program("sh");
        shell.args(["-c", line]).env("PATH", path).envs(variables.iter().copied()).output().unwrap().into()
    }

    /// Runs the player's own git, which must succeed.
    #[track_caller]
    pub fn git(&self, line: &str) -> String {
        Ran::from(self.program("git").args(line.split_whitespace()).output().unwrap()).exits(0).stdout
    }
}

/// A program that is killed when this is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Starts the quickest game of the default title, with the Soviets as host.
pub const NEW: &str = "new game.yaml --side soviet --scenario short";

/// A game just joined, in `game.yaml` on both sides: the player to move, then the other. All is sent.
pub fn duel() -> (Player, Player) {
    let (host, guest) = (Player::new(), Player::new());
    host.ok(NEW);
    guest.write("game.yaml", host.send());
    guest.ok("join game.yaml");
    guest.pass_to(&host);
    host.pass_to(&guest);
    until_a_decision(host, guest, |from, to| drop(from.pass_to(to)))
}

/// Passes the game to and fro until one has a choice of actions, and returns that player first.
pub fn until_a_decision(mut one: Player, mut other: Player, pass: fn(&Player, &Player)) -> (Player, Player) {
    while one.actions().len() < 2 {
        pass(&one, &other);
        (one, other) = (other, one);
    }
    (one, other)
}

/// Requires that the two, after an exchange, hold one valid log and can play on.
#[track_caller]
pub fn game_goes_on(one: &Player, other: &Player) {
    for (from, to) in [(one, other), (other, one), (one, other)] {
        if from.is_to_move() {
            from.ok("auto");
        }
        from.pass_to(to);
    }
    assert_eq!(one.read("game.yaml"), other.read("game.yaml"));
    one.ok("verify");
}

/// An empty bare repository.
pub struct Remote(TempDir);

impl Remote {
    pub fn new() -> Self {
        let remote = Self(tempfile::tempdir().unwrap());
        let init = Player::new().program("git").args(["init", "--bare", "-b", "main", remote.url()]).output();
        Ran::from(init.unwrap()).exits(0);
        remote
    }

    pub fn url(&self) -> &str {
        self.0.path().to_str().unwrap()
    }

    /// A player whose folder is a clone.
    pub fn player(&self) -> Player {
        let player = Player::new();
        Ran::from(player.program("git").args(["clone", self.url(), "."]).output().unwrap()).exits(0);
        player
    }

    /// Like [`duel`], through this repository.
    pub fn duel(&self) -> (Player, Player) {
        let host = self.player();
        host.ok(NEW);
        host.ok("sync");
        let guest = self.player();
        guest.ok("join game.yaml");
        for player in [&guest, &host, &guest] {
            player.ok("sync");
        }
        until_a_decision(guest, host, |from, to| drop((from.ok("sync"), to.ok("sync"))))
    }
}
