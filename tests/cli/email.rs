//! Turns as mail programs deliver them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use mail_parser::{MessageParser, MimeHeaders};

use crate::harness::{NEW, Player, duel, game_goes_on};

fn mail(from: &Player, to: &Player) {
    from.ok("send --eml --out sent.eml");
    to.write("came.eml", from.read("sent.eml"));
    to.ok("receive came.eml");
}

fn message(headers: &str, body: &str) -> String {
    format!("From: a@example.org\nSubject: Re: our game\nMIME-Version: 1.0\n{headers}\n\n{body}")
        .replace('\n', "\r\n")
}

fn base64_lines(bytes: impl AsRef<[u8]>) -> String {
    bytes.as_ref().chunks(57).map(|line| BASE64.encode(line) + "\n").collect()
}

fn quoted_printable(text: &str) -> String {
    let line = |line: &str| {
        let pieces =
            line.as_bytes().chunks(24).map(|piece| String::from_utf8_lossy(piece).replace('=', "=3D"));
        pieces.collect::<Vec<_>>().join("=\n").replace(' ', "=20") + "\n"
    };
    text.lines().map(line).collect()
}

fn attached(headers: &str, body: &str) -> String {
    let parts =
        format!("--cut\nContent-Type: text/plain\n\nHere it is.\n--cut\n{headers}\n\n{body}\n--cut--\n");
    message("Content-Type: multipart/mixed; boundary=cut", &parts)
}

fn quoted(text: &str) -> String {
    text.lines().map(|line| format!("> {line}\n")).collect()
}

#[test]
fn a_whole_game_by_eml_with_mails_and_keys_that_cross() {
    let (mut mover, mut other) = (Player::new(), Player::new());
    other.ok(NEW);
    other.ok("send --out invitation.eml");
    mover.write("invitation.eml", other.read("invitation.eml"));
    mover.ok("join invitation.eml");
    for round in 0.. {
        let status = mover.status();
        if status["over"] == true {
            break;
        } else if status["my_move"] == true {
            // Every mail draws a picture, and an uneven game is a short one.
            mover.ok(if status["seat"] == "soviet" { "auto --bot random" } else { "auto" });
        }
        if mover.status()["over"] == true {
            mover.run("reveal").exits(3).says("has not been sent");
        }
        if round == 2 {
            // An impatient reminder crosses the turn that it asks for.
            let reminder = other.ok("send --eml --out -").stdout;
            mail(&mover, &other);
            mover.receive(reminder).exits(0).says("Nothing new");
        } else {
            mail(&mover, &other);
        }
        (mover, other) = (other, mover);
    }
    let keys = [&mover, &other].map(|player| (player.ok("reveal"), player.ok("send --eml --out -")).1.stdout);
    for (player, key) in [&other, &mover].into_iter().zip(keys) {
        player.receive(key).exits(0).says("publish their key");
        assert_eq!(player.json("audit")["verdict"], "clean");
    }
}

#[test]
fn resignations_that_cross_both_count() {
    let (mover, other) = duel();
    mover.play("one more");
    let mails =
        [&mover, &other].map(|player| (player.ok("resign --yes"), player.ok("send --armor")).1.stdout);
    for (player, mail) in [&other, &mover].into_iter().zip(mails) {
        player.receive(mail).exits(0);
        let result = &player.status()["result"];
        assert!(result["winner"].is_null() && result["reason"] == "resignation");
    }
}

#[test]
fn a_mail_has_a_subject_a_summary_the_log_and_a_picture() {
    let (mover, _) = duel();
    mover.play("good luck");
    let eml = mover.ok("send --out - --to them@example.org --from me@example.org").stdout;
    let message = MessageParser::new().parse(&eml).unwrap();
    assert!(
        message.subject().unwrap().starts_with("Bear Trap")
            && message.subject().unwrap().ends_with("to move")
    );
    assert_eq!(message.to().unwrap().first().unwrap().address(), Some("them@example.org"));
    assert!(message.body_text(0).unwrap().contains("good luck"));
    let [log, picture] = [0, 1].map(|index| message.attachment(index).unwrap());
    assert_eq!(log.contents(), mover.read("game.yaml").as_bytes());
    assert!(
        picture.attachment_name().unwrap().ends_with(".png") && picture.contents().starts_with(b"\x89PNG")
    );

    // Someone with no key at all writes the same picture, so nothing hidden is in it.
    let onlooker = Player::new();
    onlooker.write("game.yaml", log.contents());
    let public = onlooker.ok("send --eml --out -").stdout;
    let public = MessageParser::new().parse(&public).unwrap();
    assert!(public.attachment(1).unwrap().contents() == picture.contents());
    assert_eq!(public.body_text(0), message.body_text(0));
}

#[test]
fn a_turn_arrives_however_it_was_mailed() {
    let (mover, other) = duel();
    let (start, earlier) = (other.read("game.yaml"), other.ok("send --armor --all").stdout);
    mover.play("caf\u{e9}");
    let (log, block) = (mover.send(), mover.ok("send --armor").stdout);
    let eml = mover.ok("send --eml --out -").stdout.replace("\r\n", "\n");
    let letter = format!("Dear opponent,\n\n{block}\n-- \nSent from my phone\n");
    let html =
        format!("<p>Hi<blockquote>{}</blockquote>", block.replace('\n', "<br>\n").replace('+', "&#43;"));
    let (encoded, printable) =
        ("Content-Transfer-Encoding: base64", "Content-Transfer-Encoding: quoted-printable");
    let forms = [
        letter.clone(),
        quoted(&quoted(&letter)).replace('\n', "\r\n"),
        quoted(&textwrap::fill(&letter, 17)),
        letter.replace('\n', " ").replace("-----", "\u{2014}"),
        format!("Note: my turn\n{block}"),
        format!("{block}\nOn Monday you wrote:\n{}", quoted(&earlier)),
        format!("{block}\nOn Monday you wrote:\n{}[snip]\n", quoted(&earlier[..400])),
        format!("Here is the log.\n\n{}\nRegards\n", quoted(&log)),
        message("Content-Type: text/plain", &letter),
        message(&format!("Content-Type: text/plain\n{printable}"), &quoted_printable(&letter)),
        message(&format!("Content-Type: text/html\n{encoded}"), &base64_lines(html)),
        attached(&format!("Content-Type: application/octet-stream\n{encoded}"), &base64_lines(&log)),
        attached(&format!("Content-Type: text/yaml\n{printable}"), &quoted_printable(&log)),
        attached("Content-Type: message/rfc822", &eml),
        attached(&format!("Content-Type: application/octet-stream\n{encoded}"), &base64_lines(&eml)),
        format!("From a@example.org Mon Jan  1 00:00:00 2024\n{eml}"),
        format!("\u{feff}{eml}"),
    ];
    for form in forms {
        let reader = Player::new();
        reader.write("game.yaml", &start);
        reader.receive(&form).exits(0).says("caf\u{e9}");
        assert!(reader.read("game.yaml") == log, "{form}");
    }
}

#[test]
fn a_first_invitation_is_joined_from_any_form() {
    let host = Player::new();
    host.ok(NEW);
    for form in ["send --out -", "send --armor", "send --eml --out -"] {
        let guest = Player::new();
        guest.feed("join -", host.ok(form).stdout).exits(0).says("You play the Insurgents");
        assert_eq!(guest.status()["seat"], "insurgent");
    }
}

#[test]
fn a_damaged_block_is_called_damage_and_changes_nothing() {
    let (mover, other) = duel();
    let earlier = other.ok("send --armor").stdout;
    mover.play("mind the gap");
    let (block, before) = (mover.ok("send --armor").stdout, other.snapshot());
    let lines: Vec<_> = block.lines().collect();
    let damaged = [
        block[..block.len() / 2].to_owned(),
        lines[3..].join("\n"),
        [&lines[..3], &lines[4..]].concat().join("\n"),
        block.replacen(lines[1], &lines[1].to_lowercase(), 1),
        format!("{}\nYou wrote:\n{}", &block[..300], quoted(&earlier)),
    ];
    for text in damaged {
        other.receive(text).exits(4).says("armoured block is damaged").says("again");
    }
    assert!(other.snapshot() == before);
    other.receive(block).exits(0).says("mind the gap");
}

#[test]
fn a_block_holds_only_what_is_lacking_and_makes_good_a_lost_one() {
    let (mover, other) = duel();
    game_goes_on(&mover, &other);
    let (mover, other) = if mover.is_to_move() { (mover, other) } else { (other, mover) };
    mover.play("this one is lost");
    let lost = mover.ok("send --armor").stdout;
    assert!(lost.len() < mover.ok("send --armor --all").stdout.len() / 2);
    Player::new().receive(&lost).exits(6).says("Ask for the whole log");
    mover.ok("stop --yes");
    other.receive(mover.ok("send --armor").stdout).exits(0).says("this one is lost");
    other.receive(lost).exits(0).says("Nothing new");
}

#[test]
fn stale_repeated_reordered_and_cut_off_files_corrupt_nothing_and_accuse_nobody() {
    let (mut mover, mut other) = duel();
    let onlooker = Player::new();
    onlooker.write("game.yaml", mover.read("game.yaml"));
    let (mut logs, mut blocks) = (Vec::new(), Vec::new());
    for _ in 0..4 {
        mover.play("again");
        logs.push(mover.send());
        blocks.push(mover.ok("send --armor").stdout);
        mover.pass_to(&other);
        (mover, other) = (other, mover);
    }
    let (latest, before) = (&logs[3], mover.snapshot());
    for file in logs.iter().chain(&blocks).rev() {
        mover.receive(file).exits(0).says("Nothing new");
    }
    for length in (1..40).map(|part| latest.len() * part / 40) {
        let ran = mover.receive(&latest[..length]);
        assert!([0, 4].contains(&ran.code), "{ran:?}");
    }
    assert!(mover.snapshot() == before);

    onlooker.receive(&blocks[3]).exits(4).says("is missing").says("whole log");
    onlooker.receive(blocks.iter().rev().cloned().collect::<String>()).exits(0);
    assert_eq!(&onlooker.read("game.yaml"), latest);
    game_goes_on(&mover, &other);
}

#[test]
fn the_game_file_is_mail_too() {
    let (mover, other) = duel();
    let stale = mover.read("game.yaml");
    mover.play("saved over");
    let latest = mover.send();

    mover.write("game.yaml", stale);
    mover.ok("status");
    assert_eq!(mover.read("game.yaml"), latest);
    std::fs::remove_file(mover.path("game.yaml")).unwrap();
    mover.ok("status");
    assert_eq!(mover.read("game.yaml"), latest);

    other.write("game.yaml", &latest[..latest.len() - 30]);
    other.run("status").exits(4).says("Your own copy is safe");
    other.receive(&latest).exits(0).says("was damaged").says("saved over");
    other.play("and back");
    mover.write("game.yaml", other.send());
    mover.ok("status").says("and back");
}

#[test]
fn the_mails_of_a_game_are_one_thread_and_each_has_its_own_id() {
    let headers = |player: &Player| {
        let eml = player.ok("send --eml --out -").stdout;
        let mail = mail_parser::MessageParser::new().parse(&eml).unwrap();
        assert_eq!(mail.in_reply_to(), mail.references());
        assert!(mail.date().unwrap().is_valid());
        [mail.references().as_text(), mail.message_id()].map(|id| id.unwrap().to_owned())
    };
    let ((mover, other), stranger) = (duel(), Player::new());
    stranger.ok(NEW);
    let [first_thread, first] = headers(&other);
    mover.play("answer");
    let [thread, second] = headers(&mover);
    assert!(thread == first_thread && thread != headers(&stranger)[0]);
    assert!(first != second && second.ends_with("@fogpost.invalid"));
}

#[test]
fn a_subject_names_the_players_and_their_names_stay_text() {
    let subject = |player: &Player| {
        let eml = player.ok("send --eml --out -").stdout;
        let mail = MessageParser::new().parse(&eml).unwrap();
        assert!(mail.bcc().is_none());
        mail.subject().unwrap().to_owned()
    };
    for (name, shown) in
        [("=?utf-8?q?x?=", "=?utf-8?q?x?="), ("Zo\u{eb}\r\nBcc: a@b", "Zo\u{eb}\\r\\nBcc: a@b")]
    {
        let (host, guest) = (Player::new(), Player::new());
        host.run_with(NEW, &["--name", name]).exits(0);
        assert!(subject(&host).contains(&format!(", \"{shown}\": Insurgents to join")), "{}", subject(&host));
        guest.feed("join -", host.send()).exits(0);
        let key = guest.status()["players"][1]["fingerprint"].as_str().unwrap()[..9].to_owned();
        assert!(subject(&guest).contains(&format!("\"{shown}\" v key {key}: set-up")), "{}", subject(&guest));
    }
}

#[test]
fn a_game_goes_through_a_chat_in_pieces() {
    let messages = |from: &Player, limit: &str| -> Vec<String> {
        let sent = from.ok(&format!("send --chat {limit}")).stdout;
        sent.split("\n\n").map(|it| format!("Ann, [26.12.2026 21:04]\n{}\n", it.replace("```", ""))).collect()
    };
    let (host, guest) = (Player::new(), Player::new());
    host.ok(NEW);
    host.run("send --chat 299").exits(2).says("discord, telegram");
    let mut invitation = messages(&host, "discord");
    assert!(invitation.len() > 1 && invitation.iter().all(|message| message.len() <= 2000 + 25));
    invitation.reverse();
    guest.feed("join -", invitation.concat()).exits(0);
    guest.play("through the chat");
    let (turn, before) = (messages(&guest, "500"), host.snapshot());
    let lacking = [&invitation[..], &turn[..1], &turn[2..]].concat().concat();
    let named = format!("piece 2 of {} is missing", turn.len());
    host.receive(&lacking).exits(4).says(&named).says("all the pieces together");
    assert!(host.snapshot() == before);
    host.receive(lacking + &turn[1]).exits(0).says("through the chat");
    // A copy may begin in the middle of an old turn.
    let old = invitation[1..].concat();
    let ran = guest.receive(old + &messages(&host, "telegram --all").concat()).exits(0);
    assert!(!format!("{ran:?}").contains("passed over"), "{ran:?}");
}

#[test]
fn emoji_and_non_joiners_in_talk_are_shown_as_typed() {
    let (mover, other) = duel();
    let talk = "\u{1f468}\u{200d}\u{1f469}\u{200d}\u{1f467} \u{2764}\u{fe0f} \u{645}\u{6cc}\u{200c}\u{631}\u{648}\u{645}";
    mover.play(talk);
    let eml = mover.ok("send --eml --out -").stdout;
    assert!(MessageParser::new().parse(&eml).unwrap().body_text(0).unwrap().contains(talk));
    other.receive(eml).exits(0).says(talk);
    other.ok("log").says(talk);
}
