//! Seeded property tests of the readers of armour and mail.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::mail::{Attachment, Letter};
use super::{Delivery, PostError, armour};
use crate::crypto::{Hash, Identity, Salt};
use crate::log::{Document, Invitation, Log, Move, Player, Signed, yaml};

/// A well-signed log of no real game, whose talk and actions are the marks that the readers look for.
fn log() -> Log {
    let (identity, salt) = (Identity::from_secret([7; 32].into()), Salt([1; 32]));
    let (seat, lock) = ("north".parse().unwrap(), identity.seat_key("north", &salt).lock());
    let host = Player { seat, name: Some("Zo\u{eb}".into()), key: identity.public(), salt, lock };
    let invitation = Invitation {
        title: "test".into(),
        rules_version: 1,
        scenario: "plain".into(),
        seats: vec![host.seat.clone(), "south".parse().unwrap()],
        solo: None,
        invited: Vec::new(),
        host: host.clone(),
        ruleset: "{}".into(),
    };
    let first = Document::Invitation(Signed::new(&invitation, &identity).unwrap());
    let mut log = Log::from_documents([first]).unwrap();
    let player = Player { seat: "south".parse().unwrap(), ..host.clone() };
    let join = crate::log::Join { entry: 2, player, game: log.id() };
    log.add(Document::Join(Signed::new(&join, &identity).unwrap())).unwrap();
    for say in ["a = b & <c>", "\n\nContent-Type: text/html\n--cut0--\n", "entry: 9"] {
        let entry = Move { say: Some(say.into()), ..log.next_move(&host.seat, "wait".into()) };
        log.add(Document::Move(Signed::new(&entry, &identity).unwrap())).unwrap();
    }
    log
}

fn block(log: &Log) -> String {
    armour::write(log.id(), &log.documents().collect::<Vec<_>>()).unwrap()
}

fn hashes(bytes: &[u8]) -> Result<Vec<Hash>, PostError> {
    let parcels = Delivery::unpack(bytes)?.parcels;
    Ok(parcels.iter().flat_map(|parcel| &parcel.documents).map(Document::hash).collect())
}

/// One thing that a person or a mail program does to a text in the body of a message.
fn handle(text: &str, rng: &mut ChaCha8Rng) -> String {
    match rng.random_range(0..5) {
        0 => text.lines().map(|line| format!("> {line}\n")).collect(),
        1 => textwrap::fill(text, rng.random_range(8..90)),
        2 => format!("Dear opponent,\n\n{text}\n-- \nSent from my phone\n"),
        3 => text.replace('\n', ["\r\n", " ", "\n\n", "\u{a0}\n\t"].choose(rng).unwrap()),
        _ => text.replace("-----", "\u{2014}"),
    }
}

/// Makes a text a part of a new mail, in any transfer encoding.
fn enclose(text: &str, level: usize, rng: &mut ChaCha8Rng) -> String {
    let printable = |line: &str| {
        let pieces = line.as_bytes().chunks(25).map(|piece| {
            let spelt = |&byte: &u8| match byte {
                b'!'..=b'<' | b'>'..=b'~' => char::from(byte).to_string(),
                _ => format!("={byte:02X}"),
            };
            piece.iter().map(spelt).collect::<String>()
        });
        pieces.collect::<Vec<_>>().join("=\n") + "\n"
    };
    let (encoding, body) = match rng.random_range(0..3) {
        0 => ("8bit", text.to_owned()),
        1 => ("BASE64", text.as_bytes().chunks(57).map(|line| BASE64.encode(line) + "\n").collect()),
        _ => ("quoted-printable", text.lines().map(printable).collect()),
    };
    let sorts = ["text/plain; charset=\"utf-8\"", "application/octet-stream;\n\tname=x", "message/rfc822"];
    let part =
        format!("content-type: {}\nContent-Transfer-Encoding: {encoding}\n\n", sorts.choose(rng).unwrap());
    // Each boundary begins with the one outside it.
    let cut = format!("cut{}", "0".repeat(4 - level));
    let mail = match rng.random() {
        true => format!("Subject: Fwd\n{part}{body}"),
        false => format!(
            "Subject: Fwd\nContent-Type: multipart/mixed;\n boundary=\"{cut}\"\n\n\
             Preamble\n--{cut}\n\nSee below.\n--{cut} \n{part}{body}\n--{cut}--\nA list's footer\n"
        ),
    };
    if rng.random() { mail.replace("\r\n", "\n").replace('\n', "\r\n") } else { mail }
}

/// The log, in some form and after some handling that does it no harm.
fn delivered(log: &Log, rng: &mut ChaCha8Rng) -> String {
    let mut text = match rng.random_range(0..3) {
        0 => log.to_yaml(),
        1 => (0..rng.random_range(0..4)).fold(block(log), |text, _| handle(&text, rng)),
        _ => {
            let (name, bytes) = ("game.yaml".to_owned(), log.to_yaml().into_bytes());
            let attachments = vec![Attachment { name, media_type: "application/yaml", bytes }];
            let (game, subject, body) = (log.id(), "A turn", "Your move.");
            let letter = Letter { game, date: 0, from: None, to: &[], subject, body, attachments };
            String::from_utf8(letter.to_eml()).unwrap()
        }
    };
    for level in 0..rng.random_range(0..4) {
        text = enclose(&text, level, rng);
    }
    text
}

/// Changes, drops, repeats or cuts off some bytes.
fn spoil(text: &str, rng: &mut ChaCha8Rng) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    let start = rng.random_range(0..bytes.len());
    let end = (start + rng.random_range(1..80)).min(bytes.len());
    match rng.random_range(0..4) {
        0 => bytes[start] = rng.random(),
        1 => drop(bytes.drain(start..end)),
        2 => drop(bytes.splice(start..start, text.as_bytes()[start..end].iter().copied())),
        _ => bytes.truncate(start),
    }
    bytes
}

#[test]
fn a_turn_survives_any_handling_and_forwarding() {
    let log = log();
    let expected: Vec<_> = log.documents().map(|document| document.hash()).collect();
    for seed in 0..400 {
        let text = delivered(&log, &mut ChaCha8Rng::seed_from_u64(seed));
        assert_eq!(hashes(text.as_bytes()).ok().as_ref(), Some(&expected), "seed {seed}:\n{text}");
    }
}

#[test]
fn a_spoilt_block_is_refused_or_read_exactly() {
    let (block, mut refused) = (block(&log()), 0);
    let expected = hashes(block.as_bytes()).unwrap();
    for seed in 0..1000 {
        match hashes(&spoil(&block, &mut ChaCha8Rng::seed_from_u64(seed))) {
            Ok(read) => assert_eq!(read, expected, "seed {seed}"),
            Err(PostError::Armour(_) | PostError::Empty) => refused += 1,
            Err(other) => panic!("seed {seed}: {other}"),
        }
    }
    assert!(refused > 900, "{refused}");
}

#[test]
fn nothing_but_the_sent_entries_comes_well_signed_out_of_a_spoilt_mail() {
    let (log, mut accepted) = (log(), 0);
    for seed in 0..1000 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let parcels = Delivery::unpack(&spoil(&delivered(&log, rng), rng)).map(|delivery| delivery.parcels);
        for read in parcels.into_iter().flatten().flat_map(|parcel| Log::from_documents(parcel.documents)) {
            assert!(log.to_yaml().starts_with(&read.to_yaml()), "seed {seed}");
            accepted += 1;
        }
    }
    assert!((1..500).contains(&accepted), "{accepted}");
}

#[test]
fn a_long_part_is_damage_only_if_it_begins_as_a_log() {
    let (log, padding) = (log().to_yaml(), "x".repeat(yaml::LONG_TEXT_BYTES));
    let beside_the_log = |part: String| {
        let mail = format!("Content-Type: multipart/mixed; boundary=b\n\n--b\n\n{log}--b\n\n{part}\n--b--\n");
        let delivery = Delivery::unpack(mail.as_bytes()).unwrap();
        assert_eq!(delivery.parcels.len(), 1);
        delivery.damage.iter().map(|damage| damage.error.to_string()).collect::<String>()
    };
    assert_eq!(beside_the_log(padding.clone()), "");
    assert!(beside_the_log(format!("{log}say: {padding}")).contains("256 KiB"));
}

#[test]
fn no_block_is_written_past_the_limit() {
    let log = log();
    let document = log.documents().last().unwrap();
    let most = vec![document.clone(); (8 << 20) / document.yaml().len()];
    armour::write(log.id(), &most).unwrap();
    let error = armour::write(log.id(), &[most, vec![document]].concat()).unwrap_err();
    assert!(error.to_string().contains("8 MiB for armour; send the log as a file"), "{error}");
}

#[test]
fn an_intricate_mail_is_refused_by_the_name_of_its_limit() {
    let encoded = "Content-Type: message/rfc822\nContent-Transfer-Encoding: quoted-printable\n\n";
    let mails = [
        ("256 parts", format!("Content-Type: multipart/mixed; boundary=b\n\n{}", "--b\n\n".repeat(257))),
        ("16 levels", "Content-Type: message/rfc822\n\n".repeat(17)),
        ("128 KiB of headers", format!("Content-Type: text/plain{}\n\n", ";\n a*1=b".repeat(17_000))),
        ("24 MiB of decoded text", encoded.repeat(15) + &"x".repeat(3 << 20)),
        ("24 MiB of decoded text", format!("Content-Transfer-Encoding: base64\n\n{}", "/".repeat(9 << 20))),
        ("8 MiB for armour", format!("BEGIN FOGPOST TURN{}END FOGPOST TURN", "x".repeat(11 << 20))),
        ("16 MiB", format!("Content-Type: text/plain\n\nBEGIN FOGPOST TURN{}", "x".repeat(16 << 20))),
    ];
    for (limit, mail) in mails {
        let error = Delivery::unpack(mail.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(limit), "{error}");
    }
}
