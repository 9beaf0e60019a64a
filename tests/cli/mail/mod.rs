//! The mail route.

mod faults;
mod real;
mod replies;
pub mod server;

use std::io::{BufRead, BufReader};

use self::server::{PASSWORD, Server};
use crate::harness::{NEW, Player, Ran, until_a_decision};

/// A player whose mailbox is connected.
pub struct Mailer {
    pub player: Player,
    pub address: String,
}

impl std::ops::Deref for Mailer {
    type Target = Player;

    fn deref(&self) -> &Player {
        &self.player
    }
}

impl Mailer {
    fn new(server: &Server, name: &str) -> Self {
        let mailer = Self::unconnected(name);
        mailer.connect(&server.imap, &server.smtp).exits(0).says("works");
        mailer
    }

    fn unconnected(name: &str) -> Self {
        let player = Player::new();
        player.write("password", format!("{PASSWORD}\r\nand another line\n"));
        Self { player, address: format!("{name}@example.test") }
    }

    fn connect(&self, imap: &str, smtp: &str) -> Ran {
        let command = format!("cat {}", self.path("password").display());
        self.run_with(
            &format!("mailbox {} --imap {imap} --smtp {smtp} --password-command", self.address),
            &[&command],
        )
    }

    fn is_unsent(&self) -> bool {
        self.status()["unsent"] != 0
    }

    /// Plays a turn, and takes its mail out of the other's inbox.
    fn intercepted(&self, server: &Server, to: &Self, say: &str) -> String {
        self.play(say);
        self.ok("sync").says("Pushed");
        server.state().folder(&to.address, "INBOX").pop().unwrap()
    }
}

/// A game that has been joined by mail: the player to move, then the other.
pub fn duel(server: &Server) -> (Mailer, Mailer) {
    let (host, guest) = (Mailer::new(server, "host"), Mailer::new(server, "guest"));
    host.ok(NEW);
    host.ok("sync --mail guest@example.test").says("Pushed to guest@example.test");
    guest.ok("join --mail -g game.yaml").says("Pushed to host@example.test");
    for player in [&host, &guest] {
        player.ok("sync");
    }
    let (mut addresses, home) = ([host.address, guest.address], host.player.home());
    let (mover, other) =
        until_a_decision(guest.player, host.player, |from, to| drop((from.ok("sync"), to.ok("sync"))));
    if mover.home() != home {
        addresses.reverse();
    }
    let [first, second] = addresses;
    (Mailer { player: mover, address: first }, Mailer { player: other, address: second })
}

/// A mail as a person's own program writes it, with any attachment in base64.
pub fn by_hand(from: &str, to: &str, headers: &str, body: &str, file: Option<(&str, &str)>) -> String {
    use base64::prelude::{BASE64_STANDARD, Engine};
    let attachment = file.map(|(name, text)| {
        let lines: String = text.as_bytes().chunks(57).map(|it| BASE64_STANDARD.encode(it) + "\n").collect();
        format!(
            "--cut\nContent-Type: application/octet-stream\nContent-Disposition: attachment; filename=\"{name}\"\n\
             Content-Transfer-Encoding: base64\n\n{lines}"
        )
    });
    format!(
        "From: Somebody <{from}>\nTo: {to}\n{headers}MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=cut\n\n\
         --cut\nContent-Type: text/plain; charset=utf-8\n\n{body}\n{}--cut--\n",
        attachment.unwrap_or_default()
    )
    .replace('\n', "\r\n")
}

fn header<'a>(mail: &'a str, name: &str) -> &'a str {
    mail.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap()
}

#[test]
fn a_game_is_one_thread_with_one_mail_for_each_turn() {
    let server = Server::start();
    let (mover, other) = duel(&server);
    let before = server.state().sent.len();
    mover.play("Bcc: thief@example.test");
    for _ in 0..2 {
        mover.ok("sync");
    }
    let sent = server.state().sent.clone();
    assert_eq!(sent.len(), before + 1);
    let (to, mail) = sent.last().unwrap();
    let (head, body) = mail.split_once("\r\n\r\n").unwrap();
    assert!(
        *to == [other.address.clone()] && !head.contains("thief") && !head.contains("X-Unsent"),
        "{head}"
    );
    assert!(body.contains("thief") && body.contains("image/png"));
    assert!(sent.iter().all(|(_, it)| header(it, "References") == header(mail, "References")));
    other.ok("sync --all").says("Bcc: thief");
    other.ok("games").says("mail");
}

#[test]
fn names_and_addresses_cannot_add_a_header_or_a_recipient() {
    let server = Server::start();
    let host = Mailer::new(&server, "host");
    host.run_with(NEW, &["--name", "x\r\nBcc: t@e.test =?utf-8?q?=0D=0ABcc:_t@e.test?="]).exits(0);
    for address in ["a@example.test\r\nBcc: b@example.test", "<a@example.test>", "a@", "host@example.test"] {
        host.run_with("sync --mail", &[address]).exits(2);
    }
    host.ok("sync --mail A@example.test,a@example.test,HOST@example.test");
    let (to, mail) = server.state().sent.pop().unwrap();
    let parsed = mail_parser::MessageParser::new().parse(&mail).unwrap();
    assert!(to == ["A@example.test"] && parsed.bcc().is_none() && !parsed.subject().unwrap().contains('\n'));
}

#[test]
fn other_mail_is_never_fetched_and_no_mail_is_changed() {
    let server = Server::start();
    let others = |to: &str| {
        [
            by_hand(
                "host@example.test",
                to,
                "Subject: private\n",
                "Shall we try fogpost? It has Bear Trap.",
                None,
            ),
            by_hand(
                "work@example.test",
                to,
                "Subject: private\n",
                "The settings.",
                Some(("ci.yaml", "a: b")),
            ),
        ]
    };
    let fill = |to| ["INBOX", "Unwanted", "Work"].map(|it| server.state().folder(to, it).extend(others(to)));
    fill("guest@example.test");
    let (mover, other) = duel(&server);
    fill(&other.address);
    mover.play("a turn");
    mover.ok("sync");
    other.ok("sync").says("a turn");
    let state = server.state();
    assert!(!state.fetched.is_empty() && state.fetched.iter().all(|mail| !mail.contains("private")));
    let reads = ["LIST", "EXAMINE", "UID SEARCH", "UID FETCH", "LOGOUT"];
    assert!(
        state.commands.iter().all(|it| reads.iter().any(|read| it.starts_with(read)) && !it.contains("Work"))
    );
}

#[test]
fn an_invitation_waits_until_it_is_accepted() {
    let server = Server::start();
    let (mover, _other) = duel(&server);
    let strangers = ["one", "two"].map(|name| Mailer::new(&server, name));
    for stranger in &strangers {
        stranger.ok(NEW);
        stranger.ok(&format!("sync --mail {} victim@example.test", mover.address));
    }
    let sent = server.state().sent.len();
    mover.ok("sync --all");
    assert_eq!((mover.json("games").as_array().unwrap().len(), server.state().sent.len()), (1, sent));
    let id = strangers[0].status()["game"].as_str().unwrap()[..8].to_owned();
    mover.run("join --mail").exits(2).says(&format!("from one@example.test: fogpost join --mail {id}"));
    mover.ok(&format!("join --mail {id}"));
    assert_eq!(
        server.state().sent[sent..].iter().map(|it| &it.0[..]).collect::<Vec<_>>(),
        [["one@example.test"]]
    );
    strangers[0].run("join --mail").exits(2).says("no such invitation");
}

#[test]
fn setting_up_explains_what_it_cannot_do() {
    let player = Player::new();
    player.ok(NEW);
    player.run("sync --mail a@example.test").exits(2).says("fogpost mailbox ADDRESS");
    player.run("mailbox me@hotmail.com").exits(2).says("let no program log in with a password");
    player.run("mailbox me@example.test").exits(2).says("--imap");
    player
        .run("mailbox me@example.test --imap imap://mail.example.test --smtp smtp://127.0.0.1:1")
        .exits(2)
        .says("no TLS");
    let server = Server::start();
    let mailer = Mailer::unconnected("me");
    mailer
        .connect(&server.imap.replace("imap:", "imap+starttls:"), &server.smtp)
        .exits(1)
        .says("does not offer TLS");
    assert_eq!(server.state().logins, 0);
    mailer.connect(&server.imap, &server.smtp.replace("smtp:", "smtp+starttls:")).exits(1).says("STARTTLS");
    assert_eq!(server.state().logins, 1);
    mailer.run("mailbox").exits(2).says("not connected");
    mailer.connect(&server.imap, &server.smtp).exits(0);
    mailer.ok("mailbox --forget");
    mailer.run("mailbox").exits(2);
}

#[test]
fn watch_waits_on_one_connection_with_idle_or_without() {
    for lacks_idle in [false, true] {
        let server = Server::start();
        let (mover, other) = duel(&server);
        let mail = mover.intercepted(&server, &other, "at last");
        let mut state = server.state();
        (state.lacks_idle, state.logins, state.commands) = (lacks_idle, 0, Vec::new());
        drop(state);
        let mut watch = other.command("watch --keep --interval 3600 --timeout 600").spawn().unwrap();
        let waits = if lacks_idle { "CAPABILITY" } else { "IDLE" };
        while !server.state().commands.iter().any(|it| it == waits) {
            assert_eq!(watch.try_wait().unwrap(), None);
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        assert_eq!(server.state().logins, 1);
        server.state().folder(&other.address, "INBOX").push(mail);
        assert!(
            BufReader::new(watch.stdout.as_mut().unwrap()).lines().any(|it| it.unwrap().contains("at last"))
        );
        watch.kill().and_then(|()| watch.wait()).unwrap();
        let count = |command| server.state().commands.iter().filter(|it| *it == command).count();
        assert_eq!((count("CAPABILITY"), count("IDLE") == 0), (1, lacks_idle));
    }
}
