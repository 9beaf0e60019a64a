//! Mails that people make by hand, and mails that nobody should have sent.

use super::server::Server;
use super::{Mailer, by_hand, duel, header};
use crate::harness::Player;

#[test]
fn a_reply_made_by_hand_is_understood_wherever_it_lands() {
    let server = Server::start();
    let (mover, other) = duel(&server);
    let earlier = server.state().sent[0].1.clone();
    let (thread, old) =
        (format!("References: {}\n", header(&earlier, "References")), mover.ok("send --armour").stdout);
    let quoted: String = old.lines().map(|line| format!("> {line}\n")).collect();
    let named = format!("bear-trap-{:.8}-from-me.yaml", mover.status()["game"].as_str().unwrap());
    let stranger = "elsewhere@example.test";
    let cases = [
        (&*mover.address, "", Some("game.yaml"), "INBOX"),
        (stranger, &thread, Some("move.txt"), "INBOX"),
        (stranger, "", Some(&named), "Unwanted"),
        (stranger, "", None, "Unwanted"),
    ];
    let sent = server.state().sent.len();
    for (number, (from, headers, file, folder)) in cases.into_iter().enumerate() {
        mover.ok(&format!("say remark-{number}"));
        let text = if file.is_some() { mover.send() } else { mover.ok("send --armour").stdout };
        let body = format!("Here it is.\n{}\nYou wrote:\n{quoted}", if file.is_some() { "" } else { &text });
        let (headers, body) =
            (format!("Subject: Something else\n{headers}"), if file.is_some() { "Here." } else { &body });
        let mail = by_hand(from, &other.address, &headers, body, file.map(|name| (name, &*text)));
        server.state().folder(&other.address, folder).push(mail);
        other.ok("sync").says(&format!("remark-{number}"));
    }
    assert_eq!(server.state().sent.len(), sent);
    other.ok("say thanks");
    other.ok("sync");
    assert_eq!(server.state().sent[sent].0, std::slice::from_ref(&mover.address));
}

#[test]
fn auto_replies_duplicates_forgeries_and_oversized_mails_change_nothing() {
    let server = Server::start();
    let (mover, other) = duel(&server);
    let mail = mover.intercepted(&server, &other, "the true words");
    let (thread, log) = (format!("References: {}\n", header(&mail, "References")), mover.send());
    let from_mover = |headers: &str, body: &str, log: Option<&str>| {
        by_hand(
            &mover.address,
            &other.address,
            &format!("{thread}{headers}"),
            body,
            log.map(|it| ("game.yaml", it)),
        )
    };
    let forged = log.replace("the true words", "the fake words");
    let mut junk = server.state().folder(&other.address, "INBOX").clone();
    junk.extend([
        from_mover(
            "Auto-Submitted: auto-replied\n",
            "I am away.\n> -----BEGIN FOGPOST TURN-----\n> abc",
            None,
        ),
        from_mover("", "Good game so far!", None),
        from_mover("Reply-To: thief@example.test\n", "", Some(&forged)),
        from_mover("", "", Some(&log)) + &"x".repeat(32 << 20),
    ]);
    server.state().folder(&other.address, "INBOX").extend(junk);
    let (before, sent) = (other.read("game.yaml"), server.state().sent.len());
    let ran = other.ok("sync").says("over the limit of 32 MiB").says("passed over a mail from");
    assert_eq!(ran.stderr.matches("fogpost passed over").count(), 2, "{ran:?}");
    assert!(other.read("game.yaml") == before && server.state().sent.len() == sent);
    assert!(server.state().fetched.iter().all(|it| it.len() < 1 << 20));

    server.state().folder(&other.address, "INBOX").push(mail);
    other.ok("sync").says("the true words");
    assert!(!other.ok("sync").stderr.contains("passed over"));
}

#[test]
fn a_fork_is_reported_until_one_side_gives_way() {
    let server = Server::start();
    let (mover, other) = duel(&server);
    let twin = Player::new();
    mover.ok("backup");
    twin.run_on("restore", &mover.home().join("backups/fogpost.backup")).exits(0);
    mover.play("the first branch");
    mover.ok("sync");
    other.ok("sync");
    twin.ok("auto --yes");
    let mail = by_hand(&mover.address, &other.address, "", "", Some(("game.yaml", &twin.send())));
    server.state().folder(&other.address, "INBOX").push(mail);
    other.ok("say which");
    let sent = server.state().sent.len();
    other.run("sync").exits(6).says("a mail from");
    assert_eq!(server.state().sent.len(), sent + 1);
    other.run("sync").exits(6);
    other.ok("sync --abandon");
    other.ok("sync");
    assert!(!other.read("game.yaml").contains("the first branch"));
}

#[test]
fn a_reply_to_one_of_several_players_is_passed_on_to_the_rest() {
    let server = Server::start();
    let [host, guest] = ["host", "guest"].map(|name| Mailer::new(&server, name));
    let by_post = Player::new();
    host.ok("new game.yaml --title hammer-and-sickle --scenario don-republic --side bolshevik");
    host.ok("sync --mail guest@example.test hand@example.test");
    let invitation = server.state().sent[0].1.clone();
    by_post.feed("join - --side white", &invitation).exits(0);
    let reply = by_hand("hand@example.test", &host.address, "", "", Some(("game.yaml", &by_post.send())));
    server.state().folder(&host.address, "INBOX").push(reply);
    host.ok("sync").says("Pushed");
    guest.run("join --mail --side white").exits(3);
    guest.ok("join --mail --side anarchist").says("Pushed to host@example.test and hand@example.test");
    host.ok("sync").says("Up to date");
}
