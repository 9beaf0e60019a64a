//! The many ways to spell a log, the one meaning they share, and text that spells none.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha20Rng;

use super::*;

#[test]
fn the_written_form_is_plain_ascii_with_talk_always_quoted() {
    let text = full().to_yaml();
    let lines = [
        r#"name: "Dr. bob""#,
        "seats: ann bob cy",
        r#"ruleset: '{"name":"it''s # so"}'"#,
        "do: show t1=2",
        r#"say: "\"\u041f\u0440\u0438\u0432\u0435\u0442\" \\ # ---\u000a\u001b[2J \U0001f43b""#,
        r#"say: "true""#,
    ];
    for line in lines {
        assert!(text.lines().any(|written| written == line), "no {line} in {text}");
    }
    assert_eq!(full().documents().map(|document| document.size()).sum::<usize>(), text.len());
}

#[test]
fn line_ends_comments_quoting_and_key_order_do_not_matter() {
    let (log, mut rng) = (full(), ChaCha20Rng::seed_from_u64(0));
    for _ in 0..40 {
        let mut lines = vec![["%YAML 1.2", "# by post", ""].choose(&mut rng).unwrap().to_string()];
        for document in log.documents() {
            let mut fields = document.fields().0;
            fields.shuffle(&mut rng);
            lines.push(
                ["---", "--- # next", "...\n---", "---\n\n---  "].choose(&mut rng).unwrap().to_string(),
            );
            for (key, value) in fields {
                let [indent, quote, gap, end] =
                    [&["", "  "][..], &["", "'", "\""], &[" ", "\t", "  "], &["", " # a: [", "\n#"]]
                        .map(|options| options.choose(&mut rng).unwrap());
                let single = value.is_ascii() && rng.random();
                let value = if single {
                    format!("'{}'", value.replace('\'', "''"))
                } else {
                    serde_json::to_string(&value).unwrap()
                };
                lines.push(format!("{indent}{quote}{key}{quote}:{gap}{value}{end}"));
            }
        }
        let text = lines.join(["\n", "\r\n", "\r"].choose(&mut rng).unwrap());
        assert_eq!(
            Log::parse(&text).unwrap_or_else(|why| panic!("{why} in {text}")).to_yaml(),
            log.to_yaml()
        );
    }
}

#[test]
fn any_text_in_any_field_reads_back() {
    let (log, mut rng) = (seated(), ChaCha20Rng::seed_from_u64(0));
    let pieces = [
        " ",
        "-",
        "---",
        "#",
        ":",
        "'",
        "\"",
        "\\",
        "\n",
        "\r",
        "\t",
        "\0",
        "\u{7f}",
        "\u{85}",
        "\u{a0}",
        "\u{2028}",
        "\u{feff}",
        "\u{ffff}",
        "\u{10ffff}",
        "~",
        "null",
        "0x1F",
        "1e9",
        "a",
        "=",
        "[",
        "&",
        "*",
        "!",
        "%",
        "?",
    ];
    for _ in 0..1500 {
        let text: String = (0..rng.random_range(1..4)).map(|_| *pieces.choose(&mut rng).unwrap()).collect();
        let entry = Move { say: Some(text.clone()), ..next(&log, "ann", &text) };
        let fields = entry.write().with_bytes("sig", [0; 64]);
        let written = yaml::write([Document::read(&fields, 4).unwrap()]);
        assert_eq!(yaml::reread(&written).collect::<Vec<_>>(), [Some(fields)]);
        assert!(written.is_ascii());
        assert!(
            matches!(&yaml::read(&written).unwrap()[..], [Document::Move(read)] if **read == entry),
            "{text:?}"
        );
    }
}

#[test]
fn the_quick_reading_of_one_document_agrees_with_the_parser() {
    let spelt = |read: Result<Vec<Document>, LogError>| read.map(yaml::write).map_err(|it| it.to_string());
    let changes =
        [("", ""), ("\n", "\r\n"), (": ", ":  "), ("\nsig", " # a\nsig"), ("\nsig", "\nsay: \"a\": [\nsig")];
    for (document, (from, to)) in full().documents().flat_map(|it| changes.map(|change| (it.clone(), change)))
    {
        let text = document.yaml().replace(from, to);
        assert_eq!(spelt(yaml::read_short(&text)), spelt(yaml::read(&text)), "{text}");
    }
}

#[test]
fn a_mangled_text_is_refused_or_holds_only_what_was_signed() {
    let (log, mut rng) = (full(), ChaCha20Rng::seed_from_u64(0));
    let (text, genuine): (_, Vec<_>) = (log.to_yaml(), log.documents().map(|it| it.fields()).collect());
    let mut accepted = 0;
    for _ in 0..1500 {
        let mut mangled = text.clone();
        for _ in 0..rng.random_range(1..3) {
            let [at, from] = [mangled.len(), text.len()].map(|length| rng.random_range(0..=length));
            let end = (at + *[0, 0, 1, 40, 400].choose(&mut rng).unwrap()).min(mangled.len());
            let copied = &text[from..(from + 60).min(text.len())];
            let marks = ["", " ", "\n", "\n---\n", "\"", "'", ": ", " #", "[", "\\", "0", "\0", copied];
            mangled.replace_range(at..end, marks.choose(&mut rng).unwrap());
        }
        if let Ok(read) = Log::parse(&mangled) {
            accepted += 1;
            assert!(read.documents().all(|document| genuine.contains(&document.fields())), "{mangled}");
        }
    }
    assert!(accepted > 0);
}

#[test]
fn only_flat_lines_reach_the_parser() {
    let text = seated().to_yaml();
    let line = text.lines().count() + 1;
    let wrapped = format!(
        "entry 3 is damaged: line {line} is not one `key: value`; it may have been wrapped or cut off"
    );
    let collections =
        ["say: [[", "say: {a", "say: &a b", "say: *a", "say: !!str a", "say: |", "say: >", "- say: a"];
    let hidden = ["\"say: a\": [[", "'say: a': [[", "\"'say'\": a", "say: a\u{85}b: [", "say: a\u{2028}b"];
    for bad in collections.into_iter().chain(hidden).chain(["AAAA", "say:a", "say:", ": a", "Say: a"]) {
        assert_eq!(unreadable(&format!("{text}{bad}\n")), wrapped, "{bad}");
    }
    assert!(unreadable(&format!("{text}say: a\rb: [[\n")).contains(&format!("line {} is not", line + 1)));
    assert_eq!(unreadable("\nDear Ann,\n"), "this is not a fogpost log: line 2 is not one `key: value`");
    for (text, entry) in [
        ("entry: 1\nAAAA", 1),
        ("a: b\n---\nAAAA", 2),
        ("entry: 7\n---\nAAAA", 8),
        ("entry: 7\nformat: 1\nAAAA", 1),
    ] {
        assert!(unreadable(text).starts_with(&format!("entry {entry} is damaged")), "{text}");
    }
    for (bad, cause) in [
        ("seat: cy", "it repeats a field"),
        ("a: 'b\nc: d'", "it repeats a field"),
        ("say: \"a", "a value's quotes"),
    ] {
        assert!(
            unreadable(&format!("{text}{bad}\n")).starts_with(&format!("entry 3 is damaged: {cause}")),
            "{bad}"
        );
    }
}

#[test]
fn a_field_has_one_spelling_even_if_another_is_signed() {
    let documents: Vec<_> = full().documents().collect();
    let laden = documents[3].fields();
    let seats = "its `seats` are not 2 to 8 different names that include its own";
    let cases = [
        (0, "entry", "2", "it begins a game, but is not numbered 1"),
        (0, "seats", "bob", seats),
        (0, "seats", "bob ann bob", seats),
        (0, "seats", "ann cy", seats),
        (0, "seats", "bob a b c d e f g h", seats),
        (0, "seats", "bob  ann", "its `seats` cannot be read"),
        (0, "level", "easy", "it has no `solo`"),
        (0, "solo", "ann", "it has an unknown or empty field \"solo\""),
        (1, "seat", "Ann", "its `seat` cannot be read"),
        (1, "seat", &"a".repeat(33), "its `seat` cannot be read"),
        (1, "key", "AAAA", "its `key` is missing or is not 32 bytes long"),
        (3, "entry", "04", "its `entry` cannot be read"),
        (3, "do", "", "it has no `do`"),
        (3, "say", "", "it has an unknown or empty field \"say\""),
        (3, "sealed", "AB==", "its `sealed` is not base64"),
        (3, "sealed", "AA", "its `sealed` is not base64"),
        (3, "tokens", "AAAA", "its `tokens` is not a multiple of 32 bytes long"),
        (3, "cut", laden.get("tokens").unwrap(), "its `cut` is missing or is not 32 bytes long"),
        (3, "proofs", "AAAAAA==", "its `proofs` are cut short"),
        (3, "proofs", "AAAAIAAA", "its `proofs` are cut short"),
        (6, "closing", "quit", "its `closing` is not resign, stop or reveal"),
    ];
    for (place, key, value, cause) in cases {
        let mut fields = documents[place].fields();
        fields.0.retain(|(name, _)| name != key);
        fields.0.push((key.into(), value.into()));
        assert_eq!(resigned(fields, "ann").unwrap_err(), LogError::damaged(1, cause));
    }
    let twice = laden.clone().with("do", "pass");
    assert_eq!(resigned(twice, "ann").unwrap_err(), LogError::damaged(1, "it repeats a field"));
    let newer = seated().to_yaml().replace("format: 3", "format: 4\nnovelty: yes");
    assert!(unreadable(&newer).starts_with("entry 1 says the log has format 4"));
}
