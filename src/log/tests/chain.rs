//! Signatures, links, joins and closing statements.

use super::*;

#[track_caller]
fn refused(log: &Log, document: Document) -> LogError {
    let mut tried = log.clone();
    let error = tried.add(document).unwrap_err();
    assert_eq!(tried.to_yaml(), log.to_yaml());
    error
}

fn fork(entry: usize, ours: &str, theirs: &str) -> LogError {
    LogError::Fork { entry, ours: ours.parse().unwrap(), theirs: theirs.parse().unwrap() }
}

fn forged(entry: usize) -> LogError {
    LogError::damaged(entry, "its signature does not match its contents")
}

#[test]
fn a_changed_byte_in_any_field_is_damage_and_names_its_entry() {
    let documents: Vec<_> = full().documents().map(|document| document.fields()).collect();
    for (place, fields) in documents.iter().enumerate() {
        for (field, (key, value)) in fields.0.iter().enumerate() {
            for (at, old) in value.char_indices().step_by(7) {
                let mut changed = documents.clone();
                changed[place].0[field]
                    .1
                    .to_mut()
                    .replace_range(at..at + old.len_utf8(), if old == '7' { "4" } else { "7" });
                let read = changed.iter().zip(1..).map(|(fields, entry)| Document::read(fields, entry));
                match read.collect::<Result<Vec<_>, _>>().and_then(Log::from_documents) {
                    Err(LogError::Damaged { entry, .. }) => assert_eq!(entry, place + 1, "{key}"),
                    Err(LogError::UnknownFormat { .. }) => assert_eq!(key, "format"),
                    other => panic!("{key} of entry {}: {other:?}", place + 1),
                }
            }
        }
    }
}

#[test]
fn each_document_must_be_signed_by_its_own_seat() {
    let (open, log) = (hosting(&invitation()), seated());
    assert_eq!(Log::from_documents([signed(&invitation(), "ann")]).unwrap_err(), forged(1));
    assert_eq!(refused(&log, signed(&invitation(), "ann")), forged(1));
    assert_eq!(refused(&open, signed(&join(&open, "cy"), "ann")), forged(3));
    assert_eq!(refused(&log, signed(&next(&log, "ann", "pass"), "bob")), forged(4));
    assert_eq!(refused(&log, signed(&closing(&log, "ann", RESIGN), "bob")), forged(4));
    let stranger = LogError::damaged(4, "nobody holds the seat dee");
    assert_eq!(refused(&log, signed(&next(&log, "dee", "pass"), "dee")), stranger);
}

#[test]
fn what_is_already_here_changes_nothing() {
    let mut log = full();
    assert!(full().documents().all(|document| log.add(document) == Ok(false)));
    assert_eq!(log.add(signed(&closing(&seated(), "bob", RESIGN), "bob")), Ok(false));
    assert_eq!(log.to_yaml(), full().to_yaml());
    assert_eq!(log.add(signed(&closing(&log, "ann", REVEAL), "ann")), Ok(true));
}

#[test]
fn joins_commute_and_the_first_move_fixes_them_all() {
    let mut log = hosting(&invitation());
    log.add(signed(&join(&log, "cy"), "cy")).unwrap();
    assert_eq!(log.free_seats().map(SeatId::as_str).collect::<Vec<_>>(), ["ann"]);
    let first = signed(&next(&seated(), "bob", "pass"), "bob");
    assert_eq!(refused(&log, first.clone()), LogError::Gap { missing: 2 });
    let mut other = log.clone();
    log.add(signed(&join(&log, "ann"), "ann")).unwrap();
    assert_eq!((log.to_yaml(), log.head()), (seated().to_yaml(), seated().head()));
    assert_eq!(log.joins().iter().map(|join| join.entry).collect::<Vec<_>>(), [2, 3]);

    let rival =
        Join { player: Player { key: identity("dee").public(), ..player("ann") }, ..join(&log, "ann") };
    assert_eq!(refused(&log, signed(&rival, "dee")), fork(2, "ann", "ann"));
    other.add(signed(&rival, "dee")).unwrap();
    let stray = refused(&other, first);
    assert_eq!(stray.to_string(), "entry 4 does not follow this game's entry 3");
}

#[test]
fn a_join_needs_a_free_seat_its_number_and_an_invitation() {
    let log = hosting(&invitation());
    for (entry, seat) in [(3, "ann"), (2, "bob"), (2, "dee")] {
        let join = Join { entry, player: player(seat), ..join(&log, "ann") };
        assert_eq!(
            refused(&log, signed(&join, seat)),
            LogError::damaged(entry, "its number is not that of a free seat")
        );
    }
    let uninvited = LogError::Uninvited { entry: 3, seat: "cy".parse().unwrap() };
    let mut named =
        hosting(&Invitation { invited: vec![identity("ann").public().fingerprint()], ..invitation() });
    assert_eq!(refused(&named, signed(&join(&named, "cy"), "cy")), uninvited);
    assert_eq!(named.add(signed(&join(&named, "ann"), "ann")), Ok(true));

    let solo = Some(Solitaire { opponent: "cy".parse().unwrap(), level: "easy".to_owned() });
    let mut alone = hosting(&Invitation { solo: solo.clone(), ..invitation() });
    assert_eq!(alone.invitation().solo, solo);
    assert_eq!(refused(&alone, signed(&join(&alone, "cy"), "cy")), uninvited);
    let own = Join { player: Player { key: identity("bob").public(), ..player("cy") }, ..join(&alone, "cy") };
    assert_eq!(alone.add(signed(&own, "bob")), Ok(true));
}

#[test]
fn a_move_must_come_next() {
    let log = full();
    let pass = |entry, previous| signed(&Move { entry, previous, ..next(&log, "bob", "pass") }, "bob");
    assert_eq!(refused(&log, pass(7, log.head())), LogError::Gap { missing: 6 });
    assert_eq!(refused(&log, pass(6, log.moves()[0].hash())), LogError::Stray { entry: 6 });
    assert_eq!(refused(&log, pass(5, log.moves()[0].hash())), fork(5, "cy", "bob"));
    assert_eq!(
        refused(&log, pass(3, log.id())),
        LogError::damaged(3, "its number is that of a seat's first entry")
    );
    assert_eq!(Log::from_documents(log.documents().skip(1)).unwrap_err(), LogError::Gap { missing: 1 });
    assert_eq!(unreadable("# nothing\n"), "this is not a fogpost log: it has no entries");
}

#[test]
fn documents_of_another_game_or_of_the_future_are_refused() {
    let (log, other) = (seated(), hosting(&Invitation { scenario: "other".to_owned(), ..invitation() }));
    let resign = closing(&other, "bob", RESIGN);
    for document in
        [other.documents().next().unwrap(), signed(&join(&other, "ann"), "ann"), signed(&resign, "bob")]
    {
        assert_eq!(refused(&log, document), LogError::OtherGame);
    }
    let early = Closing { after: 4, ..closing(&log, "bob", RESIGN) };
    assert_eq!(refused(&log, signed(&early, "bob")), LogError::Gap { missing: 4 });
}

#[test]
fn truncating_keeps_the_statements_made_on_what_is_left() {
    let mut log = seated();
    log.add(signed(&Closing { after: 1, ..closing(&log, "cy", RESIGN) }, "cy")).unwrap();
    log.add(signed(&closing(&log, "ann", RESIGN), "ann")).unwrap();
    log.add(signed(&next(&log, "ann", "pass"), "ann")).unwrap();
    log.add(signed(&closing(&log, "bob", RESIGN), "bob")).unwrap();
    for (last, kept) in [(4, "bob ann cy ann cy ann bob"), (3, "bob ann cy cy ann"), (2, "bob ann")] {
        log.truncate(last);
        assert_eq!(log.documents().map(|it| it.seat().to_string()).collect::<Vec<_>>().join(" "), kept);
    }
}

#[test]
fn the_own_store_is_spared_signatures_but_not_links() {
    let (log, text) = (full(), full().to_yaml());
    for stored in [text.clone(), text.replace('\n', "\r\n")] {
        assert_eq!(Log::from_own_store(&stored).unwrap().to_yaml(), text);
    }
    let documents: Vec<_> = log.documents().map(|document| document.fields()).collect();
    let forged = text.replace(documents[3].get("sig").unwrap(), documents[4].get("sig").unwrap());
    assert_eq!(Log::from_own_store(&forged).unwrap().head(), log.head());
    assert_eq!(Log::from_own_store(&text.replace("t1=2", "t1=3")).unwrap_err(), LogError::Stray { entry: 5 });
    for (old, new, entry) in [("---\n", "", 1), ("do: 1234", "do 1234", 5), ("do: 1234", "do: '1234", 5)] {
        let respelt = Log::from_own_store(&text.replacen(old, new, 1));
        assert_eq!(respelt.unwrap_err(), LogError::damaged(entry, "it is not as it was written"));
    }
}

#[test]
fn a_log_knows_its_own_bytes() {
    let (log, text) = (full(), full().to_yaml());
    assert!(log.is_written_as(text.as_bytes()));
    for other in [&text[..text.len() - 1], &format!("{text}\n"), &text.replace("1234", "1235")] {
        assert!(!log.is_written_as(other.as_bytes()));
    }
}

#[test]
fn closing_statements_take_the_order_of_another_copy() {
    let (mut log, documents): (_, Vec<_>) = (full(), full().documents().collect());
    log.order_closings_like(&[documents[7].clone(), documents[6].clone()]);
    let seats: Vec<_> = log.closings().iter().map(|closing| closing.seat.as_str()).collect();
    assert_eq!(seats, ["cy", "bob", "ann"]);
}

#[test]
fn format_1_has_no_dates_and_only_there_is_an_offer_to_stop_a_closing_statement() {
    let (mut old, new) = (seated_in_format_1(), seated());
    let stop = |log: &Log| signed(&closing(log, "ann", Statement::Stop), "ann");
    assert_eq!(
        refused(&new, stop(&new)),
        LogError::damaged(4, "only in format 1 is an offer to stop a closing statement")
    );
    let dated = signed(&Move { date: Some(Date::default()), ..next(&old, "ann", "pass") }, "ann");
    assert_eq!(
        refused(&old, dated),
        LogError::damaged(4, "it has a `date`, and in format 1 it can have none")
    );
    assert_eq!(old.add(stop(&old)), Ok(true));
    assert_eq!(Log::parse(&old.to_yaml()).unwrap().closings()[0].statement, Statement::Stop);
}
