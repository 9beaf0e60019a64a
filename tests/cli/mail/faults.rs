//! Servers that refuse, drop and forget.

use super::server::{PASSWORD, Server};
use super::{duel, header};

#[test]
fn a_wrong_password_is_tried_once_and_appears_nowhere() {
    let server = Server::start();
    let (mover, other) = duel(&server);
    mover.play("a turn");
    let mut state = server.state();
    (state.password, state.logins) = ("changed".to_owned(), 0);
    drop(state);
    for command in ["sync", "sync", "sync --all", "watch --timeout 1"] {
        let ran = mover.run(command).exits(1).says("refused the password");
        assert!(!format!("{ran:?}").contains(PASSWORD));
    }
    assert_eq!(server.state().logins, 1);

    server.state().password = PASSWORD.to_owned();
    mover.ok("mailbox");
    mover.ok("sync").says("Pushed");
    other.ok("sync").says("a turn");
    mover.ok("backup");
    let holders =
        mover.snapshot().into_iter().filter(|(_, bytes)| String::from_utf8_lossy(bytes).contains(PASSWORD));
    assert_eq!(holders.map(|(file, _)| file).collect::<Vec<_>>(), [mover.path("password")]);
}

#[test]
fn a_password_that_only_the_sending_server_refuses_is_not_tried_again_either() {
    let server = Server::start();
    let (mover, _other) = duel(&server);
    mover.play("a turn");
    server.state().refuses = Some(("AUTH", "535 no"));
    mover.run("sync").exits(1).says("refused the password");
    server.state().refuses = None;
    mover.run("sync").exits(1).says("refused the password");
    mover.ok("undo");
}

#[test]
fn the_next_sync_catches_up_after_any_failure_to_read() {
    let server = Server::start();
    let (mover, other) = duel(&server);
    mover.play("a turn");
    mover.ok("sync");
    let entries = other.entries();
    for command in ["LOGIN", "LIST", "EXAMINE", "UID SEARCH", "UID FETCH"] {
        server.state().drops_at = Some(command);
        other.run("sync").exits(1).says("Nothing is lost");
        let mut state = server.state();
        (state.drops_at, state.refuses) = (None, Some((command, "NO [UNAVAILABLE] later")));
        drop(state);
        other.run("sync").exits(1).says("Nothing is lost");
        server.state().refuses = None;
    }
    assert_eq!(other.entries(), entries);
    other.ok("sync").says("a turn");
}

#[test]
fn a_turn_stays_unsent_while_the_server_is_down_or_the_mailbox_is_full() {
    let server = Server::start();
    let (mover, other) = duel(&server);
    mover.play("a turn");
    let settings = mover.home().join("mailbox.json");
    let working = std::fs::read_to_string(&settings).unwrap();
    for (server, nowhere) in [(&server.imap, "imap://127.0.0.1:1"), (&server.smtp, "smtp://127.0.0.1:1")] {
        std::fs::write(&settings, working.replace(server, nowhere)).unwrap();
        mover.run("sync").exits(1).says("cannot be reached");
        mover.ok("undo");
        mover.play("a turn");
    }
    std::fs::write(&settings, working).unwrap();
    server.state().refuses = Some(("RCPT", "452 4.2.2 Mailbox full"));
    mover.run("sync").exits(1).says("Mailbox full").says("unsent");
    server.state().refuses = Some(("DATA", "554 5.7.1 Looks like spam\x1b[2J"));
    let ran = mover.run("sync").exits(1).says("Looks like spam").says("sync --mail ADDRESS");
    assert!(mover.is_unsent() && !ran.stderr.contains('\x1b'));
    server.state().refuses = None;
    mover.run("watch --timeout 1").exits(1).says("Looks like spam");
    mover.ok("sync").says("Pushed");
    other.ok("sync").says("a turn");
}

#[test]
fn a_mailbox_that_has_been_renumbered_is_read_again() {
    let server = Server::start();
    let (mover, other) = duel(&server);
    let mail = mover.intercepted(&server, &other, "a turn");
    let mut state = server.state();
    state.validity += 1;
    state.folder(&other.address, "INBOX").insert(0, mail);
    drop(state);
    other.ok("sync").says("a turn");
}

#[test]
fn a_mail_that_was_sent_but_not_recorded_is_repeated_once() {
    let server = Server::start();
    let (mover, other) = duel(&server);
    mover.play("a turn");
    let before = server.state().sent.len();
    server.state().drops_at = Some(".");
    mover.run("sync").exits(1);
    mover.run("undo").exits(3);
    server.state().drops_at = None;
    for _ in 0..3 {
        mover.ok("sync");
    }
    assert_eq!(server.state().sent.len(), before + 2);
    assert_eq!(other.ok("sync").stdout.matches("a turn").count(), 1);
}

#[test]
fn a_bounce_makes_the_turn_unsent_again() {
    let server = Server::start();
    let (mover, other) = duel(&server);
    let older = server.state().sent.iter().rfind(|(to, _)| to[0] == other.address).unwrap().1.clone();
    let mail = mover.intercepted(&server, &other, "a turn");
    let report = |action: &str, mail: &str| {
        let id = header(mail, "Message-ID");
        let text = format!(
            "From: MAILER-DAEMON@example.test\r\n\r\nAction: {action}\r\nDiagnostic-Code: 550 No such user\r\n\r\n"
        );
        let rewritten = mail.replace(id, "<rewritten@example.test>");
        server.state().folder(&mover.address, "INBOX").push(text + &rewritten);
    };
    report("delayed", &mail);
    report("failed", &older);
    mover.ok("sync").says("Up to date");
    assert!(!mover.is_unsent());

    report("failed", &mail);
    let sent = server.state().sent.len();
    for command in ["sync", "watch --timeout 1"] {
        mover.run(command).exits(1).says("could not be delivered").says("550 No such user");
    }
    assert!(mover.is_unsent() && server.state().sent.len() == sent);
    mover.run("undo").exits(3);
    mover.ok("sync").says("Pushed");
    assert!(!mover.is_unsent());
    other.ok("sync").says("a turn");
}
