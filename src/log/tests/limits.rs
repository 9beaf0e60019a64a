//! Each limit, just within and just past, on reading and on writing.

use super::*;

/// An entry with a blank signature, which spares the cost of signing.
fn unsigned(entry: &Move) -> Document {
    Document::read(&entry.write().with_bytes("sig", [0; 64]), entry.entry).unwrap()
}

/// An entry that takes exactly this many bytes when written.
fn sized(entry: Move, bytes: usize) -> Move {
    let padding = "x".repeat(bytes - unsigned(&entry).size());
    Move { action: entry.action.clone() + &padding, ..entry }
}

#[test]
fn the_limits_are_those_of_the_format() {
    assert_eq!((MAX_LOG_BYTES, MAX_ENTRY_BYTES, MAX_TALK_BYTES), (16_777_216, 262_144, 2048));
}

#[test]
fn talk_and_names() {
    let talk =
        |length| try_signed(&Move { say: Some("x".repeat(length)), ..next(&seated(), "ann", "pass") }, "ann");
    assert!(talk(MAX_TALK_BYTES).is_ok());
    assert_eq!(
        talk(MAX_TALK_BYTES + 1).unwrap_err(),
        LogError::damaged(1, "its `say` is past the limit of 2048 bytes")
    );
    let host = Player { name: Some("x".repeat(MAX_NAME_BYTES + 1)), ..player("bob") };
    assert!(Signed::new(&Invitation { host, ..invitation() }, &identity("bob")).is_err());
}

#[test]
fn an_entrys_size_and_lines() {
    let log = seated();
    let entry =
        |bytes| Signed::new(&sized(next(&log, "ann", "x"), bytes), &identity("ann")).map(Document::Move);
    assert!(yaml::read(&yaml::write(entry(MAX_ENTRY_BYTES))).is_ok_and(|read| read.len() == 1));
    let too_large = "entry 4 is past the limit of 256 KiB";
    assert_eq!(entry(MAX_ENTRY_BYTES + 1).unwrap_err().to_string(), too_large);

    let after = |text: &str| unreadable(&format!("{}---\n{text}", log.to_yaml()));
    let line = format!("a: {}", "x".repeat(MAX_ENTRY_BYTES - 3));
    assert_eq!(after(&line), "entry 4 is damaged: it has no `entry`");
    assert_eq!(after(&format!("{line}x")), too_large);
    assert!(after(&"a: b\n".repeat(MAX_ENTRY_LINES)).starts_with("entry 4 is damaged: it repeats"));
    assert_eq!(after(&"a: b\n".repeat(MAX_ENTRY_LINES + 1)), "entry 4 is past the limit of 32 lines");
}

#[track_caller]
fn assert_entries_fill(mut log: Log, limit: usize, too_large: &str) {
    let mut room = limit - log.to_yaml().len();
    while room > 0 {
        let bytes = room.min(MAX_ENTRY_BYTES);
        log.add(signed(&sized(next(&log, "ann", "x"), bytes), "ann")).unwrap();
        room -= bytes;
    }
    assert_eq!(log.add(signed(&next(&log, "ann", "x"), "ann")).unwrap_err().to_string(), too_large);
    log.truncate(log.entries() - 1);
    assert_eq!(log.add(signed(&next(&log, "ann", "x"), "ann")), Ok(true));
}

#[test]
fn the_logs_size() {
    assert_entries_fill(seated(), MAX_PLAY_BYTES, "the log's entries are past the limit of 12 MiB");
    let too_large = "the log is past the limit of 16 MiB";
    assert_entries_fill(seated_in_format_1(), MAX_LOG_BYTES, too_large);
    assert!(yaml::read(&"#".repeat(MAX_LOG_BYTES)).is_ok());
    assert_eq!(unreadable(&"#".repeat(MAX_LOG_BYTES + 1)), too_large);
}

#[test]
fn the_number_of_entries() {
    let mut documents: Vec<_> = seated().documents().collect();
    let mut entry = next(&seated(), "ann", "x");
    while entry.entry <= MAX_ENTRIES {
        documents.push(unsigned(&entry));
        entry.lock = None;
        (entry.entry, entry.previous) = (entry.entry + 1, documents.last().unwrap().hash());
    }
    let mut log = Log::from_own_store(&yaml::write(documents.clone())).unwrap();
    let too_many = "the log is past the limit of 20000 entries";
    assert_eq!(log.add(signed(&entry, "ann")).unwrap_err().to_string(), too_many);

    let (last, resign) = (documents.pop().unwrap(), signed(&closing(&log, "ann", RESIGN), "ann"));
    assert!(yaml::read(&yaml::write([last.clone(), resign])).is_ok());
    assert_eq!(unreadable(&yaml::write([last, unsigned(&entry)])), too_many);
    assert_eq!(unreadable(&"---\na: b\n".repeat(20_025)), "entry 1 is damaged: it has no `entry`");
    assert_eq!(unreadable(&"---\na: b\n".repeat(20_026)), too_many);
    assert_eq!(unreadable(&"---\nremark: b\n".repeat(56_409)), too_many);
}
