//! What a table makes of copies, branches, cheats and damage.

use super::table::{AuditTable, Check, RowVerdict};
use super::table_text::as_text;
use crate::app::{Delivery, ErrorKind};
use crate::game::Seat;
use crate::log::{Log, Statement};
use crate::referee::forge::Party;
use crate::titles::TITLES;

fn table(check: Check, texts: &[String]) -> AuditTable {
    let names: Vec<_> = (0..texts.len()).map(|at| at.to_string()).collect();
    AuditTable::of(&names, check, |at| Ok(Delivery::unpack(texts[at].as_bytes())?))
}

fn verdicts(table: &AuditTable) -> Vec<(String, RowVerdict, bool)> {
    table.rows.iter().map(|row| (row.files.concat(), row.verdict, row.forked)).collect()
}

#[test]
fn a_cheat_is_named_beside_the_honest_games_and_outranks_damage() {
    let [party, other] = [(); 2].map(|()| Party::standard(TITLES[0]));
    let entry = party.entry(Seat(0), "nonsense", Default::default());
    let texts = [party.with(&entry).to_yaml(), "hello".into(), other.log().to_yaml(), party.log().to_yaml()];
    for (check, honest) in [(Check::Verify, RowVerdict::Valid), (Check::Audit, RowVerdict::Unaudited)] {
        let table = table(check, &texts);
        let expected = [("03", RowVerdict::Cheated), ("2", honest), ("1", RowVerdict::Unreadable)];
        assert_eq!(verdicts(&table), expected.map(|(files, verdict)| (files.to_owned(), verdict, false)));
        assert!(table.rows[0].fault.as_ref().unwrap().contains("entry 3, signed by"));
        assert_eq!(table.rows[0].players.len(), 2);
        assert_eq!(table.fault().unwrap().kind, ErrorKind::Breach);
    }
}

#[test]
fn a_false_key_is_not_hidden_by_a_copy_with_the_true_one() {
    let has_moved = |game: &crate::referee::Game| game.log().lock(game.seat_id(Seat(0))).is_some();
    let party = Party::standard(TITLES[0]).play_on(&mut rand::SeedableRng::seed_from_u64(1), has_moved);
    let logs = [party.with_key(Seat(0)), party.with_closing(Seat(0), Statement::Reveal([9; 32]))];
    let table = table(Check::Audit, &logs.each_ref().map(Log::to_yaml));
    assert!(table.rows[1].files == ["1"] && table.rows[1].verdict == RowVerdict::Cheated, "{table:?}");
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
