//! Vectors on the file: its lines, its fields and their one spelling.

use super::sheaf::{Sheaf, base64};
use super::writer::Expect::{Breach, Damaged, Keeps, Refused, Valid};
use super::writer::Writer;

pub fn write(out: &Writer) {
    let game = Sheaf::of(&out.pair(&["bid 2"]));
    spellings(out, &game);
    lines(out, &game);
    fields(out, &game);
    invitations(out, &game);
}

fn spellings(out: &Writer, game: &Sheaf) {
    let text = game.text();
    let mut reversed = game.clone();
    reversed.papers.iter_mut().for_each(|paper| paper.0.reverse());
    let saying = |say: &str| game.signed(3, |it| it.set("say", say)).text();
    for (name, text) in [
        ("lines end in CRLF", text.replace('\n', "\r\n")),
        ("lines end in CR", text.replace('\n', "\r")),
        ("no last line end", text.trim_end().to_owned()),
        (
            "indented lines",
            text.replace("\nseat", "\n \tseat").replace("\ndo: bid", "\n\u{a0}do: bid\u{2003}"),
        ),
        (
            "comments and blank lines",
            text.replace("---\n", "\n# Here\n--- # and here\n").replace("bid", "bid # too"),
        ),
        ("a directive and end markers", format!("%YAML 1.2\n{}...\n", text.replace("\n---", "\n...\n---"))),
        ("no first marker", text.replacen("---\n", "", 1)),
        ("keys in another order", reversed.text()),
        (
            "quoted keys and values",
            text.replace("do: bid", "'do': \"b\\x69d\"").replace("entry: 3", "\"entry\": '3'"),
        ),
        ("space round a colon", text.replace("do: bid", "do :\t bid")),
        ("talk that looks like null", saying("null")),
        ("talk that looks like a number", saying("0x10")),
        ("talk in UTF-8", saying("Добрый день 🂡")),
        ("talk with a line break", saying("one\n---\ntwo")),
        ("talk at its limit", saying(&"a".repeat(2048))),
    ] {
        out.honest(name, text, Keeps(3));
    }
}

fn lines(out: &Writer, game: &Sheaf) {
    let text = game.text();
    let action = |line: &str| text.replace("do: bid", line);
    for (name, text) in [
        ("a flow sequence", action("do: [bid]")),
        ("a flow mapping", action("do: {bid: 2}")),
        ("a block sequence", action("do:\n- bid")),
        ("a block scalar", action("do: |-\n  bid")),
        ("an anchor", action("do: &a bid")),
        ("an alias", action("do: *a")),
        ("a tag", action("do: !!str bid")),
        ("a key in capitals", action("Do: bid")),
        ("no space after a colon", action("do:bid")),
        ("a quote left open", action("do: \"bid")),
        ("a value that swallows a line", action("do: \"bid\nsay: x\"")),
        ("an unknown escape", action("do: \"\\qbid\"")),
        ("a line separator in a value", action("do: \"bid\u{2028}\"")),
        ("a wrapped line", text.replace("\nsealed: ", "\nsealed:\n")),
        ("a file cut short", text[..text.len() - 20].to_owned()),
    ] {
        out.defect(name, text, Damaged(3));
    }
    out.cheat("a second action under one signature", action("do: win\ndo: bid"), Damaged(3));
    out.defect("an empty file", "", Damaged(1));
    out.defect("a letter", "Dear Anna,\n\nhere is my move.\n", Damaged(1));
    out.defect("an entry of too many lines", action(&["do: bid"; 27].join("\n")), Refused("oversized"));
    let long = game.signed(3, |it| it.set("do", "é".repeat(44_000)));
    out.defect("an entry too large as it would be written", long, Refused("oversized"));
}

fn fields(out: &Writer, game: &Sheaf) {
    let set = |key, value: &str| game.signed(3, |it| it.set(key, value));
    let bytes = |key, change: fn(&mut Vec<u8>)| game.signed(3, |it| it.bytes(key, change));
    let prev = game.last().get("prev").to_owned();
    let stray = format!("{}{}=", &prev[..42], char::from(prev.as_bytes()[42] + 1));
    for (name, log) in [
        ("an unknown field", set("colour", "red")),
        ("an empty field", set("say", "")),
        ("no action", game.signed(3, |it| it.remove("do"))),
        ("no signature", game.altered(3, |it| it.remove("sig"))),
        ("a number with a leading zero", set("entry", "03")),
        ("a number with a sign", set("entry", "+3")),
        ("a seat in capitals", set("seat", "North")),
        ("base64 without padding", set("prev", prev.trim_end_matches('='))),
        ("base64 with stray bits", set("prev", &stray)),
        ("a short hash", bytes("prev", |it| it.truncate(31))),
        ("a long cut", set("cut", &base64([1; 64]))),
        ("part of a token", bytes("tokens", |it| it.push(0))),
        ("part of an opening", set("opens", &base64([1; 32]))),
        ("a proof past the end of its field", bytes("proofs", |it| it.truncate(100))),
        ("a proof of no length", bytes("proofs", |it| it.extend([0; 4]))),
        ("talk past its limit", set("say", &"a".repeat(2049))),
    ] {
        out.defect(name, log, Damaged(3));
    }
    out.defect("a name past its limit", game.signed(2, |it| it.set("name", "é".repeat(33))), Damaged(2));
    out.defect("an unknown closing", game.outside("east", 3, &[("closing", "win")]), Damaged(4));
    out.defect("a reveal with no key", game.outside("east", 3, &[("closing", "reveal")]), Damaged(4));
}

fn invitations(out: &Writer, game: &Sheaf) {
    let set = |key, value: &str| game.signed(1, |it| it.set(key, value));
    out.honest("an invitation alone", game.first(1), Valid);
    for (name, log) in [
        ("an invitation that is not entry 1", set("entry", "2")),
        ("one seat", set("seats", "north")),
        ("nine seats", set("seats", "north a b c d e f g h")),
        ("a seat listed twice", set("seats", "north east east")),
        ("two spaces in a list", set("seats", "north  east")),
        ("a host with no seat", set("seat", "south")),
        ("a level with no opponent", set("level", "easy")),
        ("a fingerprint in capitals", set("invited", &["ABCD"; 8].join("-"))),
    ] {
        out.defect(name, log, Damaged(1));
    }
    let other = (3 - out.format.rules()).to_string();
    for (name, log) in [
        ("a later format", set("format", "99")),
        ("later rules", set("rules", "99")),
        ("the rules of the other format", set("rules", &other)),
        ("an unknown title", set("title", "chess")),
    ] {
        out.defect(name, log, Refused("unknown-version"));
    }
    out.cheat("a host who reorders the seats", set("seats", "east north"), Breach(1));
    out.cheat("a ruleset that the title refuses", set("ruleset", "{\"cards\":-1}"), Breach(1));
    let own = game.signed(1, |it| it.set("level", "easy").set("solo", "north"));
    out.cheat("a host who is their own solitaire opponent", own, Breach(1));
}
