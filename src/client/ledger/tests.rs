//! What a ledger makes of copies, branches, cheats and damage.

use super::table::as_text;
use super::{Ledger, Ruling, Scrutiny};
use crate::client::{Delivery, ErrorKind};
use crate::game::Seat;
use crate::log::{Log, Statement};
use crate::referee::forge::Party;
use crate::titles::TITLES;

fn ledger(scrutiny: Scrutiny, texts: &[String]) -> Ledger {
    let names: Vec<_> = (0..texts.len()).map(|at| at.to_string()).collect();
    Ledger::of(&names, scrutiny, |at| Ok(Delivery::unpack(texts[at].as_bytes())?))
}

fn verdicts(ledger: &Ledger) -> Vec<(String, Ruling, bool)> {
    ledger.rows.iter().map(|row| (row.files.concat(), row.verdict, row.forked)).collect()
}

#[test]
fn a_cheat_is_named_beside_the_honest_games_and_outranks_damage() {
    let [party, other] = [(); 2].map(|()| Party::standard(TITLES[0]));
    let entry = party.log().next_move(&party.log().invitation().host.seat, "nonsense".into());
    let texts = [party.with(&entry).to_yaml(), "hello".into(), other.log().to_yaml(), party.log().to_yaml()];
    for (scrutiny, honest) in [(Scrutiny::Verify, Ruling::Valid), (Scrutiny::Audit, Ruling::Unaudited)] {
        let ledger = ledger(scrutiny, &texts);
        let expected = [("03", Ruling::Cheated), ("2", honest), ("1", Ruling::Unreadable)];
        assert_eq!(verdicts(&ledger), expected.map(|(files, verdict)| (files.to_owned(), verdict, false)));
        assert!(ledger.rows[0].fault.as_ref().unwrap().contains("entry 3, signed by"));
        assert_eq!(ledger.rows[0].players.len(), 2);
        assert_eq!(ledger.fault().unwrap().kind, ErrorKind::Breach);
    }
}

#[test]
fn a_false_key_is_not_hidden_by_a_copy_with_the_true_one() {
    let party = Party::standard(TITLES[0]);
    let logs = [party.with_key(Seat(0)), party.with_closing(Seat(0), Statement::Reveal([9; 32]))];
    let ledger = ledger(Scrutiny::Audit, &logs.each_ref().map(Log::to_yaml));
    assert!(ledger.rows[1].files == ["1"] && ledger.rows[1].verdict == Ruling::Cheated, "{ledger:?}");
}

#[test]
fn words_stay_text_in_a_spreadsheet() {
    for plain in ["Ann", "Zo\u{eb} O'Neil, Jr; PhD", "\u{674e}", "a=b"] {
        assert_eq!(as_text(plain), plain);
    }
    for marked in ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "007", "1-2", "TRUE", "\u{ff1d}1", "#N/A", "'x"] {
        assert_eq!(as_text(marked), format!("'{marked}"));
    }
    assert_eq!(as_text("a\u{202e}b\u{2067}c\u{200f}"), r"a\u{202e}b\u{2067}c\u{200f}");
    assert_eq!(as_text("a;=1\r\n=2\t=3"), r"a;'=1\r\n=2\t=3");
}
