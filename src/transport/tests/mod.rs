//! Seeded property tests of the readers of armour and mail.

mod chat;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::mail::{Attachment, Letter};
use super::{Delivery, TransportError, armour};
use crate::crypto::{Hash, Identity, Salt};
use crate::date::Date;
use crate::log::{Document, Invitation, KeySource, Log, Move, Player, Signed, yaml};

/// A well-signed log of no real game, whose talk and actions are the marks that the readers look for.
fn log() -> Log {
    let (identity, source) =
        (Identity::from_secret([7; 32].into()), KeySource { salt: Salt([1; 32]), lock: None });
    let host =
        Player { seat: "north".parse().unwrap(), name: Some("Zo\u{eb}".into()), key: identity.public() };
    let invitation = Invitation {
        format: crate::log::Format::LATEST,
        date: Some(Date::default()),
        pace: None,
        source,
        title: "test".into(),
        rules_version: 2,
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
    let join = crate::log::Join { entry: 2, player, source, game: log.id(), date: Some(Date::default()) };
    log.add(Document::Join(Signed::new(&join, &identity).unwrap())).unwrap();
    for say in ["a = b & <c>", "\n\nContent-Type: text/html\n--cut0--\n", "entry: 9"] {
        let lock = log.moves().is_empty().then_some(Hash([2; 32]));
        let entry = Move { say: Some(say.into()), lock, ..log.next_move(&host.seat, "wait".into()) };
        log.add(Document::Move(Signed::new(&entry, &identity).unwrap())).unwrap();
    }
    log
}

fn block(log: &Log) -> String {
    armour::write(log.id(), &log.documents().collect::<Vec<_>>()).unwrap()
}

fn hashes(bytes: &[u8]) -> Result<Vec<Hash>, TransportError> {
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
            let letter =
                Letter { is_draft: true, game, date: 0, from: None, to: &[], subject, body, attachments };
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
            Err(TransportError::Armour(_) | TransportError::Empty) => refused += 1,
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
        ("16 levels", self::encoded("message/rfc822", "base64", mail("message/rfc822", "").repeat(100_000))),
        ("4 KiB for a part's type", mail(&format!("text/plain{}", ";\n a*1=b".repeat(600)), "Hello.")),
        ("4 KiB for a part's type", self::encoded("text/plain", &"; a*1=b".repeat(600), "Hello.")),
        ("2000000 tags and lines", mail("text/html", &"<p>\n".repeat(1_000_001))),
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

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = rawzip::ZipArchiveWriter::new(&mut bytes);
    for &(name, contents) in files {
        let file = archive.new_file(name).compression_method(rawzip::CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let mut writer =
            config.wrap(flate2::write::DeflateEncoder::new(&mut entry, flate2::Compression::fast()));
        std::io::Write::write_all(&mut writer, contents).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

fn mail(sort: &str, body: &str) -> String {
    format!("Subject: A turn\nContent-Type: {sort}\n\n{body}")
}

fn encoded(sort: &str, encoding: &str, bytes: impl AsRef<[u8]>) -> String {
    let lines: String = bytes.as_ref().chunks(57).map(|line| BASE64.encode(line) + "\n").collect();
    mail(&format!("{sort}\nContent-Transfer-Encoding: {encoding}"), &lines)
}

fn together(parts: &[&str]) -> String {
    let parts: String = parts.iter().map(|part| format!("--b\n{part}\n")).collect();
    mail("multipart/mixed; boundary=b", &(parts + "--b--\n"))
}

fn mbox(mails: &[String]) -> String {
    mails.iter().map(|mail| format!("From a@example.org Mon Jan  1 00:00:00 2024\n{mail}\n")).collect()
}

/// Breaks lines after spaces, as a mail program does with plain text, and puts `mark` at each break.
fn wrapped(text: &str, mark: &str) -> String {
    text.replace("sig: ", &format!("sig: {mark}")).replace(" & ", &format!(" & {mark}"))
}

#[test]
fn a_turn_is_read_however_it_was_saved() {
    let (whole, yaml) = (log(), log().to_yaml());
    let mut old = log();
    old.truncate(3);
    let footer = "\n---\nTo unsubscribe: mail games-leave@example.org\n______\nGames mailing list\n";
    let escaped =
        yaml.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;").replace("  ", "&nbsp; ");
    let divs: String = escaped.lines().map(|line| format!("<div dir=\"ltr\">{line}</div>")).collect();
    let attached = encoded("application/yaml", "base64", &yaml);
    let zipped = zip(&[("__MACOSX/._turn", b"\0\x05\x16\x07"), ("../turn", yaml.as_bytes())]);
    let quoted = |text: &str| text.lines().map(|line| format!("> {line}\n")).collect::<String>();
    let plist = "<?xml version=\"1.0\"?>\n<plist version=\"1.0\"><dict/></plist>\n";
    let chatter = mail("text/plain", "Hello.\n\nFrom 10:30 on I am free.\n");
    let mut inbox = vec![mail(&format!("text/plain\nReceived: {}", "x".repeat(4000)), "Hello."); 100];
    inbox.extend([encoded("application/yaml", "base64", old.to_yaml()), chatter, attached.clone()]);
    let texts = [
        mbox(&inbox),
        mbox(&[together(&["\nFrom now on I attach the log.", &attached])]),
        encoded(&format!("application/yaml;\n name*=utf-8''{}", "%E5%AD%97".repeat(255)), "base64", &yaml),
        mbox(&[attached.clone(), mail("text/plain", &old.to_yaml())]),
        mbox(&[format!("Subject: old\n\n{}", old.to_yaml()), format!("Subject: new\n\n{yaml}")]),
        format!("{}      \n{attached}{plist}", attached.len()),
        format!("{yaml}{footer}"),
        yaml.replace(": ", ":\u{a0}"),
        format!("{attached}{footer}"),
        mail("text/plain", &format!("{yaml}{footer}")),
        format!("{yaml}\nOn Monday you wrote:\n{}", quoted(&wrapped(&old.to_yaml(), "\n"))),
        encoded("application/yaml", "Base64 (as (it) was)", &yaml),
        encoded("application/yaml", "(binary)\n \"base64\"", &yaml),
        together(&[&encoded("application/zip", "base64", &zipped)]),
        encoded("application/octet-stream", "base64", zip(&[("mail.eml", attached.as_bytes())])),
        together(&[&encoded("application/rtf", "base64", "{\\rtf1 Regards}"), &attached]),
        format!("{{\\rtf1\\ansi {}}}", block(&whole).replace('\n', "\\\n")),
        mail("text/plain; format=flowed", &wrapped(&yaml, "\n")),
        mail("text/plain; Format=Flowed; DelSp=Yes", &quoted(&wrapped(&yaml, " \n"))),
        mail("text/html", &divs),
        mail("text/html", &format!("<p>Hi</p><PRE class=x>{escaped}</PRE>Bye")),
        mail("text/html", &wrapped(&escaped.replace('\n', "<br class=\"\">"), "\n")),
        format!("<!DOCTYPE html><html><head><title>Re</title></head><body>{divs}</body></html>"),
        together(&[&mail("text/plain", &wrapped(&yaml, "\n")), &mail("text/html", &divs)]),
    ];
    let crlf = texts.clone().map(|text| text.replace('\n', "\r\n"));
    let files = texts.into_iter().chain(crlf).map(String::into_bytes);
    for file in files.chain([zip(&[("again.zip", &zipped)]), zipped]) {
        let shown = String::from_utf8_lossy(&file);
        let delivery = Delivery::unpack(&file).unwrap_or_else(|error| panic!("{error}:\n{shown}"));
        let read = Log::from_documents(delivery.parcels.into_iter().flat_map(|parcel| parcel.documents));
        assert_eq!(read.unwrap().to_yaml(), yaml, "{shown}");
        assert!(!delivery.bare && delivery.damage.iter().all(|damage| damage.head.is_some()), "{shown}");
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    let (yaml, block) = (log().to_yaml(), block(&log()));
    let rtf = |text: &str| format!("{{\\rtf1\\ansi {}}}", text.replace('\n', "\\par\n"));
    let (zipped, zeros) = (zip(&[("turn", yaml.as_bytes())]), vec![0; 9 << 20]);
    // A field of the zip's directory, at its distance from the start of the file's record there.
    let altered = |zip: &[u8], offset: usize, value: &[u8]| {
        let (mut zip, at) =
            (zip.to_vec(), zip.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap() + offset);
        zip[at..at + value.len()].copy_from_slice(value);
        zip
    };
    let files: [(&str, Vec<u8>); _] = [
        ("(RTF)", rtf(&yaml).into()),
        ("(RTF)", encoded("text/rtf", "base64", rtf(&block)).into()),
        ("Outlook .msg", b"\xd0\xcf\x11\xe0\xa1\xb1".into()),
        ("word processor", zip(&[("word/document.xml", block.as_bytes()), ("[Content_Types].xml", b"")])),
        ("without its attachments", mail("application/yaml\nX-Apple-Content-Length: 9", "").into()),
        ("pasted into a message", mail("text/plain", &wrapped(&yaml, "\n")).into()),
        ("entry 6 is damaged", format!("{yaml}---\nentr").into()),
        ("entry 6 is damaged", format!("{yaml}---\nentry: 6\nseat: north\n\nA footer\n").into()),
        ("entry 5 is damaged", format!("{yaml}--").into()),
        ("damaged or cut off", zipped[..zipped.len() / 2].into()),
        ("a password", altered(&zipped, 8, &[1])),
        ("unusual compression", altered(&zipped, 10, &[14])),
        ("damaged or cut off", altered(&zip(&[("bomb", &zeros)]), 24, &100u32.to_le_bytes())),
        ("16 MiB unpacked", zip(&[("a", &zeros), ("b.zip", &zip(&[("b", &zeros)]))])),
        ("256 files", zip(&[("a", &b"a"[..]); 257])),
        ("16 levels", (0..16).fold(zipped.clone(), |inner, _| zip(&[("a.zip", &inner)]))),
        ("1000 mails", mbox(&vec![mail("text/plain", "Hello."); 1001]).into()),
        ("1000 pasted logs", "Hello.\nentry: 1\nseat: a\n".repeat(1001).into()),
    ];
    for (cause, file) in files {
        let error = Delivery::unpack(&file).unwrap_err().to_string();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn a_letter_is_the_same_each_time_and_another_a_second_later() {
    let eml = |date| {
        let letter = Letter {
            is_draft: true,
            game: log().id(),
            date,
            from: None,
            to: &[],
            subject: "A",
            body: "B",
            attachments: vec![],
        };
        String::from_utf8(letter.to_eml()).unwrap()
    };
    let id = |eml: String| eml.lines().find(|line| line.starts_with("Message-ID: <")).unwrap().to_owned();
    assert!(eml(0) == eml(0) && eml(0).contains("1 Jan 1970"));
    assert_ne!(id(eml(0)), id(eml(1)));
}
