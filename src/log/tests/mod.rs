//! The log on its own, with documents that belong to no game.

mod chain;
mod limits;
mod spelling;

use zeroize::Zeroizing;

use super::forms::Form;
use super::*;
use crate::crypto::{Commitment, Identity, Salt};
use crate::date::Date;

const SEATS: [&str; 3] = ["ann", "bob", "cy"];
const RESIGN: Statement = Statement::Resign(Vec::new());
const REVEAL: Statement = Statement::Reveal([11; 32]);

fn identity(seat: &str) -> Identity {
    Identity::from_secret(Zeroizing::new([seat.as_bytes()[0]; 32]))
}

fn player(seat: &str) -> Player {
    let (key, name) = (identity(seat).public(), Some(format!("Dr. {seat}")));
    Player { seat: seat.parse().unwrap(), name, key }
}

fn lock() -> crate::crypto::Hash {
    crate::crypto::SeatKey::from_bytes([11; 32]).lock()
}

fn invitation() -> Invitation {
    Invitation {
        format: Format::LATEST,
        date: Some(Date::default()),
        pace: None,
        source: KeySource { salt: Salt([1; 32]), lock: None },
        title: "test".to_owned(),
        rules_version: 2,
        scenario: "plain".to_owned(),
        seats: SEATS.map(|seat| seat.parse().unwrap()).to_vec(),
        solo: None,
        invited: Vec::new(),
        host: player("bob"),
        ruleset: r#"{"name":"it's # so"}"#.to_owned(),
    }
}

fn signed(body: &impl Form, seat: &str) -> Document {
    try_signed(body, seat).unwrap()
}

fn try_signed(body: &impl Form, seat: &str) -> Result<Document, LogError> {
    resigned(body.write(), seat)
}

/// Signs any fields at all, and reads them as entry 1.
fn resigned(mut fields: Fields<'_>, seat: &str) -> Result<Document, LogError> {
    fields.0.retain(|(key, _)| key != "sig");
    let signature = identity(seat).sign(&fields.hash());
    Document::read(&fields.with_bytes("sig", signature.0), 1)
}

fn hosting(invitation: &Invitation) -> Log {
    Log::from_documents([signed(invitation, "bob")]).unwrap()
}

fn join(log: &Log, seat: &str) -> Join {
    let player = player(seat);
    Join {
        source: log.invitation().source,
        date: log.invitation().date,
        entry: log.join_number(&player.seat).unwrap(),
        player,
        game: log.id(),
    }
}

fn seated() -> Log {
    seated_at(&invitation())
}

fn seated_in_format_1() -> Log {
    seated_in(Format::One)
}

fn seated_in(format: Format) -> Log {
    let source = KeySource { salt: Salt([1; 32]), lock: (format < Format::Three).then(lock) };
    let date = (format > Format::One).then(Date::default);
    seated_at(&Invitation { format, date, source, rules_version: format.rules(), ..invitation() })
}

fn seated_at(invitation: &Invitation) -> Log {
    let mut log = hosting(invitation);
    for seat in ["ann", "cy"] {
        log.add(signed(&join(&log, seat), seat)).unwrap();
    }
    log
}

fn next(log: &Log, seat: &str, action: &str) -> Move {
    let seat = seat.parse().unwrap();
    Move { lock: log.lock(&seat).is_none().then(lock), ..log.next_move(&seat, action.to_owned()) }
}

fn closing(log: &Log, seat: &str, statement: Statement) -> Closing {
    Closing {
        statement,
        seat: seat.parse().unwrap(),
        game: log.id(),
        after: log.entries(),
        seating: log.seating().filter(|_| log.invitation().format >= Format::Three),
        date: log.invitation().date,
        say: None,
    }
}

/// Five entries and three closing statements, which between them have every field but solitaire's and a substitute's.
fn full() -> Log {
    let mut log = seated();
    let opens = vec![Opened { value: 3, blinding: [4; 32] }];
    let laden = Move {
        say: Some("\"Привет\" \\ # ---\n\u{1b}[2J 🐻".to_owned()),
        cut: Some([5; 32]),
        consents: vec![Consent { seat: 2, signature: crate::crypto::Signature([12; 64]) }],
        tokens: vec![Commitment([6; 32]), Commitment([7; 32])],
        sealed: vec![8; 9],
        proofs: vec![vec![9; 32], vec![10; 64]],
        opens: opens.clone(),
        ..next(&log, "ann", "show t1=2")
    };
    log.add(signed(&laden, "ann")).unwrap();
    assert_eq!(*log.moves()[0], laden);
    log.add(signed(&next(&log, "cy", "1234"), "cy")).unwrap();
    for (seat, statement) in SEATS.into_iter().zip([Statement::Resign(opens), RESIGN, REVEAL]) {
        let closing = Closing { say: Some("true".to_owned()), ..closing(&log, seat, statement) };
        log.add(signed(&closing, seat)).unwrap();
        assert_eq!(**log.closings().last().unwrap(), closing);
    }
    log
}

/// The error of reading a text as a whole log, as it is shown.
#[track_caller]
fn unreadable(text: &str) -> String {
    Log::parse(text).map(|log| log.entries()).unwrap_err().to_string()
}
