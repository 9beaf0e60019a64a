//! Through Dovecot and Postfix, over TLS: `tests/mail/run cargo test --test cli -- --ignored mail::real`.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use lettre::Transport;
use lettre::address::Envelope;

use super::server::PASSWORD;
use super::{Mailer, by_hand, header};
use crate::harness::{NEW, Player};

fn setting(name: &str) -> String {
    std::env::var(name).expect("tests/mail/run sets this")
}

fn connected(name: &str, imap: &str, smtp: &str) -> Mailer {
    let mailer = Mailer::unconnected(name);
    mailer.connect(&setting(imap), &setting(smtp)).exits(0);
    mailer
}

/// The files of an inbox, the oldest first.
fn inbox(address: &str) -> Vec<PathBuf> {
    let folder = |it| fs::read_dir(PathBuf::from(setting("MAIL_DATA")).join(address).join(it));
    let mut files: Vec<_> =
        ["new", "cur"].into_iter().flat_map(folder).flatten().map(|it| it.unwrap().path()).collect();
    files.sort_by_key(|file| file.file_name().map(ToOwned::to_owned));
    files
}

/// As another provider's server would.
fn deliver(from: &str, to: &[&str], mail: &str) {
    let envelope =
        Envelope::new(from.parse().ok(), to.iter().map(|it| it.parse().unwrap()).collect()).unwrap();
    let server =
        lettre::SmtpTransport::builder_dangerous("127.0.0.1").port(setting("MAIL_PORT").parse().unwrap());
    server.build().send_raw(&envelope, mail.as_bytes()).unwrap();
}

/// Mail takes as long as it takes, so this only guards against waiting for ever.
fn until(mut is_done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_done() {
        assert!(began.elapsed() < Duration::from_secs(1800), "it never came to pass");
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn take_turn_by_mail(player: &Mailer) -> bool {
    player.ok("sync");
    let is_clean = player.attend();
    player.ok("sync");
    is_clean
}

#[test]
#[ignore = "it needs the servers that tests/mail/run starts"]
fn two_play_to_a_clean_audit_and_one_of_them_answers_by_hand() {
    let (host, hand) = (connected("north", "MAIL_IMAPS", "MAIL_SMTPS"), Player::new());
    let private = by_hand("south@example.test", &host.address, "Subject: Dinner\n", "It is private.", None);
    deliver("south@example.test", &[&host.address], &private);
    host.ok(NEW);
    host.ok("sync --mail south@example.test");
    let (mut read, mut replies) = (0, 0);
    until(|| {
        let (is_clean, mails) = (take_turn_by_mail(&host), inbox("south@example.test"));
        let Some(mail) =
            mails.last().filter(|_| mails.len() > read).map(|it| fs::read_to_string(it).unwrap())
        else {
            return is_clean;
        };
        hand.feed(if read == 0 { "join - -g game.yaml" } else { "receive -" }, &mail).exits(0);
        (read, replies) = (mails.len(), replies + 1);
        hand.attend();
        let thread = format!("Subject: Re: our game\nReferences: {}\n", header(&mail, "References"));
        let reply = match replies % 3 {
            0 => by_hand(
                "south@example.test",
                &host.address,
                "Subject: Mine\n",
                "",
                Some(("game.yaml", &hand.send())),
            ),
            1 => by_hand("work@example.test", &host.address, &thread, "", Some(("turn.txt", &hand.send()))),
            _ => by_hand(
                "work@example.test",
                &host.address,
                "Subject: Hello\n",
                &hand.ok("send --armour").stdout,
                None,
            ),
        };
        deliver("south@example.test", &[&host.address], &reply);
        false
    });
    until(|| {
        inbox("south@example.test").iter().any(|it| hand.run_on("receive", it).code == 0 && hand.attend())
    });

    let mails = inbox(&host.address);
    let is_unread =
        |file: &PathBuf| !file.to_str().unwrap().rsplit_once(":2,").is_some_and(|it| it.1.contains('S'));
    assert!(mails.len() > replies && mails.iter().all(is_unread));
    // Dovecot counts the bodies that each session has fetched.
    let log = fs::read_to_string(setting("MAIL_LOG")).unwrap();
    let bodies =
        log.lines().filter(|it| it.contains(&host.address)).filter_map(|it| it.split_once("body_count="));
    let bodies: usize =
        bodies.map(|(_, rest)| rest.split(' ').next().unwrap().parse::<usize>().unwrap()).sum();
    assert!(0 < bodies && bodies < mails.len(), "{bodies} of {}", mails.len());
}

#[test]
#[ignore = "it needs the servers that tests/mail/run starts"]
fn four_play_to_a_clean_audit() {
    let players = ["one", "two", "three", "four"]
        .map(|name| connected(name, "MAIL_IMAP_STARTTLS", "MAIL_SMTP_STARTTLS"));
    players[0].ok("new game.yaml --title hammer-and-sickle --scenario don-republic --side bolshevik");
    players[0].ok("sync --mail two@example.test,three@example.test,four@example.test");
    for (player, side) in players[1..].iter().zip(["white", "anarchist", "new-nations"]) {
        until(|| player.run(&format!("join --mail -g game.yaml --side {side}")).code == 0);
    }
    until(|| players.iter().filter(|player| take_turn_by_mail(player)).count() == 4);
}

#[test]
#[ignore = "it needs the servers that tests/mail/run starts"]
fn a_real_bounce_is_understood() {
    let host = connected("bounced", "MAIL_IMAPS", "MAIL_SMTPS");
    host.ok(NEW);
    host.ok("sync --mail nobody@example.test");
    until(|| !inbox(&host.address).is_empty());
    until(|| host.run("sync").stderr.contains("could not be delivered"));
    assert!(host.is_unsent());
}

#[test]
#[ignore = "it needs the servers that tests/mail/run starts"]
fn a_certificate_for_another_name_or_a_wrong_password_is_refused() {
    let (mailer, imap, smtp) = (Mailer::unconnected("careful"), setting("MAIL_IMAPS"), setting("MAIL_SMTPS"));
    let by_number = |url: &str| url.replace("localhost", "127.0.0.1");
    mailer.connect(&by_number(&imap), &smtp).exits(1).says("certificate");
    mailer.connect(&imap, &by_number(&smtp)).exits(1).says("certificate");
    let line = format!("mailbox {} --imap {imap} --smtp {smtp} --password-command", mailer.address);
    let untrusting = mailer.command(&line).arg("cat password").env_remove("SSL_CERT_FILE").output().unwrap();
    crate::harness::Ran::from(untrusting).exits(1).says("certificate");
    mailer.write("password", "wrong");
    mailer.connect(&imap, &smtp).exits(1).says("refused the password");
}

#[test]
#[ignore = "it needs the keyring that tests/mail/run starts"]
fn the_password_is_kept_in_the_keyring_alone() {
    let player = Player::new();
    let line = format!(
        "mailbox keyring@example.test --imap {} --smtp {}",
        setting("MAIL_IMAPS"),
        setting("MAIL_SMTPS")
    );
    player.feed(&line, format!("\u{feff}{PASSWORD}\r\n")).exits(0);
    player.ok("mailbox").says("works");
    assert!(player.snapshot().iter().all(|(_, bytes)| !String::from_utf8_lossy(bytes).contains(PASSWORD)));
    let settings = player.home().join("mailbox.json");
    let kept = fs::read(&settings).unwrap();
    player.ok("mailbox --forget");
    fs::write(&settings, kept).unwrap();
    player.run("mailbox").exits(1).says("the keyring has no password");
}
