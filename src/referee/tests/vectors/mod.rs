//! The published vectors of `tests/vectors`: checking them, and writing them when asked to.

mod agreements;
mod chain;
mod endings;
mod evidence;
mod hand_overs;
mod reading;
mod remarks;
mod rules;
mod sheaf;
mod take_backs;
mod titles;
mod values;
mod writer;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value as Json, json};

use super::parlour;
use crate::game::Seat;
use crate::log::{Format, Log, LogError};
use crate::referee::{Audit, Fault, Game, Keys, Titles, Verdict};
use crate::titles::TITLES;

const KNOWN_TITLES: Titles = &[parlour::PAIR, parlour::FOUR, TITLES[0], TITLES[1]];
const SORTS: [&str; 3] = ["cheat", "defect", "honest"];

fn folder(format: Format) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/vectors/format-{}", format.number()))
}

fn logs(format: Format, sort: &str) -> impl Iterator<Item = PathBuf> {
    let files = fs::read_dir(folder(format).join(sort)).unwrap().map(|file| file.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|it| it == "yaml"))
}

fn json(path: &Path) -> Json {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn refusal(fault: &Fault) -> Json {
    let at = |verdict, entry: &usize| json!({ "verdict": verdict, "entry": entry });
    match fault {
        Fault::Log(LogError::NotALog(_)) => at("damaged", &1),
        Fault::Log(LogError::Damaged { entry, .. }) => at("damaged", entry),
        Fault::Log(LogError::Gap { missing }) => at("gap", missing),
        Fault::Log(LogError::Stray { entry }) => at("stray", entry),
        Fault::Log(LogError::Fork { entry, .. } | LogError::ClosedSeat { entry, .. }) => at("fork", entry),
        Fault::Log(LogError::Uninvited { entry, .. }) => at("uninvited", entry),
        Fault::Log(LogError::OtherGame) => json!({ "verdict": "other-game" }),
        Fault::Log(LogError::Oversized(_)) => json!({ "verdict": "oversized" }),
        Fault::Log(LogError::UnknownFormat { .. }) | Fault::Unsupported { .. } => {
            json!({ "verdict": "unknown-version" })
        }
        Fault::Breach { entry, seat, .. } => {
            json!({ "verdict": "breach", "entry": entry, "seat": seat.as_str() })
        }
        Fault::Refused(_) | Fault::Ruleset(_) | Fault::BadPass => panic!("that is no verdict: {fault}"),
    }
}

/// The verdicts of verifying and of auditing, and the reason for any refusal.
fn judge(text: &str) -> (Json, Json, Option<String>) {
    let verified =
        Log::parse(text).map_err(Fault::from).and_then(|log| Game::open(KNOWN_TITLES, log, Keys::None, 0));
    let audited = Log::parse(text).map_err(Fault::from).and_then(|log| Audit::of(KNOWN_TITLES, log));
    let name = |seat: Seat| verified.as_ref().unwrap().seat_id(seat).as_str();
    let verify = verified.as_ref().map_or_else(refusal, |game| {
        let result = game.outcome().map(|outcome| outcome.winner.map_or("nobody", name));
        json!({ "verdict": "valid", "result": result, "documents": game.log().documents().count() })
    });
    match audited.map(|audit| audit.verdict) {
        Ok(Verdict::Clean) => (verify, json!({ "verdict": "clean" }), None),
        Ok(Verdict::Unaudited { missing }) => {
            let missing: Vec<_> = missing.into_iter().map(name).collect();
            (verify, json!({ "verdict": "unaudited", "missing": missing }), None)
        }
        Ok(Verdict::Cheated(fault)) | Err(fault) => (verify, refusal(&fault), Some(fault.to_string())),
    }
}

#[test]
fn every_vector_has_its_verdicts_and_its_rules_are_the_title_s() {
    for format in Format::ALL {
        for path in SORTS.into_iter().flat_map(|sort| logs(format, sort)) {
            let (text, expected) = (fs::read_to_string(&path).unwrap(), json(&path.with_extension("json")));
            let (verify, audit, _) = judge(&text);
            assert_eq!((&verify, &audit), (&expected["verify"], &expected["audit"]), "{}", path.display());
            assert_eq!(json!(rules::of(&text)), expected["rules"], "{}", path.display());
        }
    }
}

#[test]
fn the_worked_games_have_their_intermediate_values() {
    for format in Format::ALL {
        let expected = json(&folder(format).join("worked-game.json"));
        let text = fs::read_to_string(folder(format).join("honest/worked-game.yaml")).unwrap();
        assert_eq!(values::of(&text, &values::players(&expected)), expected);
    }
}

#[test]
#[ignore = "it writes the vectors that tests/vectors lacks"]
fn write() {
    for format in Format::ALL {
        let out = writer::Writer::new(format);
        for write in
            [reading::write, chain::write, evidence::write, endings::write, remarks::write, titles::write]
        {
            write(&out);
        }
        if format >= Format::Three {
            [agreements::write, take_backs::write, hand_overs::write]
                .into_iter()
                .for_each(|write| write(&out));
        }
        out.finish();
    }
}
