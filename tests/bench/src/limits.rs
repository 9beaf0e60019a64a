//! Files past the limits, each made as costly to refuse as we know how.

use std::fs;
use std::process::Output;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fogpost::internals::log::{Log, MAX_ENTRIES, MAX_LOG_BYTES};

use crate::commands::{Cost, Job, Program};

pub fn refusals(program: &Program, log: &Log) -> Vec<(&'static str, Cost)> {
    let game = log.to_yaml();
    let pass =
        game.split_inclusive("---\n").filter(|it| it.contains("\ndo: ")).min_by_key(|it| it.len()).unwrap();
    let pass = format!("---\n{}", pass.trim_end_matches("---\n"));
    let heavy = format!("{pass}sealed: {}\n", "AAAA".repeat(60_000));
    // The fault comes last, after as much as the other limits allow.
    let ending =
        |last: &str| format!("{game}{}{last}", heavy.repeat((MAX_LOG_BYTES - game.len()) / heavy.len() - 2));
    // In a mail, what follows the last signature is taken for the sender's own words, so this goes before it.
    let talk = ending(&pass.replace("\nsig: ", &format!("\nsay: {}\nsig: ", "x".repeat(2049))));
    let attached = STANDARD.encode(&talk);
    let cases = [
        ("a mail of 33 MiB", format!("Subject: x\n\n{}", "x".repeat(33 << 20)), "32 MiB"),
        ("a log of 31 MiB", format!("{game}{}", heavy.repeat((31 << 20) / heavy.len())), "16 MiB"),
        (
            "20,001 entries",
            format!("{game}{}", pass.repeat(MAX_ENTRIES + 1 - log.entries())),
            "20000 entries",
        ),
        ("an entry of 257 KiB", ending(&format!("{pass}say: {}\n", "x".repeat(257 << 10))), "256 KiB"),
        ("an entry of 33 lines", ending(&format!("---\n{}", "a: b\n".repeat(33))), "32 lines"),
        ("talk of 2,049 bytes", talk, "2048 bytes"),
        (
            "250,000 open brackets",
            ending(&format!("{pass}\"a: b\": {}\n", "[".repeat(250_000))),
            "key: value",
        ),
    ];
    let texts = cases.into_iter().map(|(what, text, limit)| (what, text.into_bytes(), limit));
    // These are padded to 31 MiB with a picture, and so cost their own size as well as their decoding.
    let mail = |headers: &str, body: &str| {
        let part = format!("--b\n{headers}\n\n{body}\n--b\nContent-Type: image/png\n\n");
        let padding = "x".repeat((31 << 20) - part.len());
        format!("Content-Type: multipart/mixed; boundary=b\n\n{part}{padding}\n--b--\n").into_bytes()
    };
    let (base64, quoted) =
        ("Content-Transfer-Encoding: base64", "Content-Transfer-Encoding: quoted-printable");
    let armour = format!("BEGIN FOGPOST TURN{}END FOGPOST TURN", "x".repeat(15 << 20));
    let junk = [
        ("that talk, attached to a mail of 31 MiB", mail(base64, &attached), "2048 bytes"),
        ("15 MiB of armour, in a mail of 31 MiB", mail(quoted, &armour), "8 MiB"),
        ("an attachment of 22 MiB that is not text", mail(base64, &"/".repeat(30 << 20)), "24 MiB"),
        ("31 MiB that are not text", vec![0xff; 31 << 20], "24 MiB"),
        ("23 MiB of text with a stray byte", [&vec![b'x'; 23 << 20][..], &[0xff]].concat(), "16 MiB"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let refuse = |(what, bytes, limit): (_, Vec<u8>, &str)| {
        fs::write(folder.path().join("turn"), bytes).unwrap();
        let after = |output: &Output| {
            let named = String::from_utf8_lossy(&output.stderr).contains(limit);
            assert!(output.status.code() == Some(4) && named, "{what}: {output:?}");
        };
        let [cost] =
            program.measure([Job { folder: folder.path(), arguments: &["receive", "turn"], after: &after }]);
        (what, cost)
    };
    texts.chain(junk).map(refuse).collect()
}
