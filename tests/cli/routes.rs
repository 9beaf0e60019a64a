//! The battery that every route passes: a turn that is lost, late, repeated, reordered, cut short or forged does
//! no harm, and the game goes on. A new route implements [`Medium`], and gets a line at the end.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use crate::folder::{duel_by, files};
use crate::harness::{NEW, Player, Remote};
use crate::relay::server::Relay;
use crate::relay::stranger::Stranger;
use crate::{mail, relay};

/// Every log that a medium holds, by name.
type Logs = Vec<(String, String)>;

/// What carries a game, as somebody who can tamper with it sees it.
trait Medium: Sized {
    /// Whether it carries entries one by one, so that the sound ones before a forged one still count.
    const IS_LOOSE: bool = false;
    /// What sends a lost turn again. It is a plain sync wherever the sender can see what has arrived.
    const SEND_AGAIN: &str = "sync";

    /// With a game just joined through it: the player to move, then the other.
    fn with_a_game() -> (Self, Player, Player);

    fn read(&self) -> Logs;

    fn write(&self, logs: &Logs);
}

fn logs_in(folder: PathBuf) -> Logs {
    let read =
        |file: &PathBuf| Some((file.file_name()?.to_str()?.to_owned(), fs::read_to_string(file).ok()?));
    files(&folder).iter().filter_map(read).collect()
}

struct Folder(TempDir);

impl Medium for Folder {
    fn with_a_game() -> (Self, Player, Player) {
        let folder = tempfile::tempdir().unwrap();
        let (mover, other) = duel_by(folder.path(), NEW, Player::new());
        (Self(folder), mover, other)
    }

    fn read(&self) -> Logs {
        logs_in(self.0.path().to_owned())
    }

    fn write(&self, logs: &Logs) {
        logs.iter().for_each(|(name, log)| fs::write(self.0.path().join(name), log).unwrap());
    }
}

/// A repository, and a clone from which to tamper with it.
struct Git {
    _remote: Remote,
    clone: Player,
}

impl Medium for Git {
    fn with_a_game() -> (Self, Player, Player) {
        let remote = Remote::new();
        let (mover, other) = remote.duel();
        (Self { clone: remote.player(), _remote: remote }, mover, other)
    }

    fn read(&self) -> Logs {
        self.clone.git("pull");
        logs_in(self.clone.path(""))
    }

    fn write(&self, logs: &Logs) {
        self.clone.git("pull");
        logs.iter().for_each(|(name, log)| self.clone.write(name, log));
        self.clone.git("commit --all --allow-empty --message tampered");
        self.clone.git("push");
    }
}

/// A relay, and somebody with the link who can rewrite its database.
struct Relayed(Relay, Stranger);

impl Medium for Relayed {
    const IS_LOOSE: bool = true;

    fn with_a_game() -> (Self, Player, Player) {
        let relay = Relay::start();
        let (mover, other, link) = relay::duel(&[&relay]);
        (Self(relay, Stranger::with(&link)), mover, other)
    }

    fn read(&self) -> Logs {
        self.1.read(&self.0.state().events).into_iter().map(|message| (String::new(), message)).collect()
    }

    fn write(&self, logs: &Logs) {
        self.0.state().events =
            logs.iter().rev().zip(1..).flat_map(|((_, it), at)| self.1.write(it, at)).collect();
    }
}

/// The inbox of the player who is not to move, whose provider can rewrite it.
struct Mailbox(mail::server::Server, String);

impl Medium for Mailbox {
    const SEND_AGAIN: &str = "sync --again";

    fn with_a_game() -> (Self, Player, Player) {
        let server = mail::server::Server::start();
        let (mover, other) = mail::duel(&server);
        (Self(server, other.address), mover.player, other.player)
    }

    fn read(&self) -> Logs {
        let log = |mail: &String| {
            let mail = mail_parser::MessageParser::new().parse(mail).unwrap();
            let file = mail.attachment(0).unwrap();
            let name = mail_parser::MimeHeaders::attachment_name(file).unwrap().to_owned();
            (name, String::from_utf8(file.contents().to_owned()).unwrap())
        };
        self.0.state().folder(&self.1, "INBOX").iter().map(log).collect()
    }

    fn write(&self, logs: &Logs) {
        let mail = |(name, log): &(String, String)| {
            mail::by_hand("a@example.test", &self.1, "", "", Some((name, log)))
        };
        let mut state = self.0.state();
        state.validity += 1;
        *state.folder(&self.1, "INBOX") = logs.iter().map(mail).collect();
    }
}

fn passes_the_battery<M: Medium>() {
    let (medium, mover, other) = M::with_a_game();
    let (before, entries) = (medium.read(), other.entries());
    mover.play("the true words");
    mover.ok("sync").says("Pushed");
    let sent = medium.read();
    let spoilt = |spoil: &dyn Fn(&str) -> String| {
        let spoil = |log: &String| if log.contains("the true words") { spoil(log) } else { log.clone() };
        sent.iter().map(|(name, log)| (name.clone(), spoil(log))).collect::<Logs>()
    };

    let cut = spoilt(&|log| log[..log.len() - 30].to_owned());
    let forged = spoilt(&|log| log.replace("the true words", "the fake words"));
    let sound =
        || mover.read("game.yaml").split("the true words").next().unwrap().matches("\nentry: ").count() - 1;
    for (what, logs) in [("cut short", &cut), ("forged", &forged), ("late", &before)] {
        medium.write(logs);
        let ran = other.run("sync");
        assert!([0, 4].contains(&ran.code), "a turn that is {what} accuses nobody: {ran:?}");
        let entries = if M::IS_LOOSE && what != "cut short" { sound() as u64 } else { entries };
        assert!(other.entries() == entries && !ran.stdout.contains("fake"), "{what}");
    }

    // It is now lost.
    mover.ok(M::SEND_AGAIN).says("Pushed");
    other.ok("sync").says("the true words");

    let entries = other.entries();
    for (what, logs) in [("repeated", &sent), ("reordered", &before)] {
        medium.write(logs);
        assert!(!other.ok("sync").stdout.contains("the true words"), "{what}");
        assert_eq!(other.entries(), entries, "{what}");
    }

    other.ok("resign --yes");
    for player in [&other, &mover] {
        for command in ["sync", "reveal", "sync"] {
            player.ok(command);
        }
    }
    other.ok("sync");
    assert!([&mover, &other].iter().all(|player| player.json("audit")["verdict"] == "clean"));
}

#[test]
fn a_shared_folder_passes_the_battery() {
    passes_the_battery::<Folder>();
}

#[test]
fn git_passes_the_battery() {
    passes_the_battery::<Git>();
}

#[test]
fn a_relay_passes_the_battery() {
    passes_the_battery::<Relayed>();
}

#[test]
fn mail_passes_the_battery() {
    passes_the_battery::<Mailbox>();
}
