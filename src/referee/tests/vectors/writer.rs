//! Writing one vector, once fogpost has given it the verdict that its author expects.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value as Json, json};

use super::{folder, judge, parlour, rules};
use crate::game::Seat;
use crate::log::Format;
use crate::referee::forge::Party;
use crate::referee::{AnyTitle, NewGame};

#[derive(Clone, Copy, Debug)]
pub enum Expect<'a> {
    /// The game goes on.
    Valid,
    /// The winner, or `nobody`.
    Won(&'a str),
    /// Valid, and this many documents are kept.
    Keeps(usize),
    Breach(usize),
    /// Valid, and a breach at the audit.
    Exposed(usize),
    Damaged(usize),
    /// Any other refusal that names an entry.
    At(&'a str, usize),
    Refused(&'a str),
}

impl Expect<'_> {
    fn is_met(self, verify: &Json, audit: &Json) -> bool {
        let is = |found: &Json, verdict, entry| found["verdict"] == verdict && found["entry"] == entry;
        let valid = verify["verdict"] == "valid" && audit["verdict"] != "breach";
        match self {
            Self::Valid => valid && verify["result"].is_null(),
            Self::Won(winner) => valid && verify["result"] == winner,
            Self::Keeps(count) => valid && verify["documents"] == count,
            Self::Breach(entry) => is(verify, "breach", entry),
            Self::Exposed(entry) => verify["verdict"] == "valid" && is(audit, "breach", entry),
            Self::Damaged(entry) => is(verify, "damaged", entry),
            Self::At(verdict, entry) => is(verify, verdict, entry),
            Self::Refused(verdict) => verify["verdict"] == verdict,
        }
    }
}

pub struct Writer {
    pub format: Format,
    names: RefCell<BTreeSet<String>>,
    surprises: RefCell<Vec<String>>,
}

impl Writer {
    pub fn new(format: Format) -> Self {
        Self { format, names: RefCell::default(), surprises: RefCell::default() }
    }

    pub fn game(&self, title: &'static dyn AnyTitle) -> NewGame<'static> {
        NewGame { format: self.format, ..NewGame::standard(title, Seat(0)) }
    }

    pub fn pair(&self, phrases: &[&str]) -> Party {
        Party::seated(self.game(parlour::PAIR)).play(phrases)
    }

    pub fn four(&self, phrases: &[&str]) -> Party {
        Party::seated(self.game(parlour::FOUR)).play(phrases)
    }

    /// Somebody tries for what is not theirs.
    pub fn cheat(&self, name: &str, log: impl Into<String>, expect: Expect<'_>) {
        self.write("cheat", name, &log.into(), expect);
    }

    /// The file is malformed, or of no use to this reader.
    pub fn defect(&self, name: &str, log: impl Into<String>, expect: Expect<'_>) {
        self.write("defect", name, &log.into(), expect);
    }

    /// Returns whether it was written. One that is there already is left as it is.
    pub fn honest(&self, name: &str, log: impl Into<String>, expect: Expect<'_>) -> bool {
        self.write("honest", name, &log.into(), expect)
    }

    fn write(&self, sort: &str, name: &str, text: &str, expect: Expect<'_>) -> bool {
        let file = name.to_lowercase().replace(' ', "-").replace(['\'', ','], "");
        assert!(self.names.borrow_mut().insert(file.clone()), "two vectors are named {name}");
        let (verify, audit, reason) = judge(text);
        let path = folder(self.format).join(sort).join(file).with_extension("yaml");
        if !expect.is_met(&verify, &audit) {
            self.surprises.borrow_mut().push(format!("{name}: {expect:?}, but {verify} {reason:?}"));
            return false;
        } else if path.exists() {
            return false;
        }
        let rules = rules::of(text);
        let title = crate::log::Log::parse(text).ok().map(|log| log.invitation().title.clone());
        let head = [("title", json!(title)), ("verify", verify), ("audit", audit), ("reason", json!(reason))];
        let head: String = head.iter().map(|(key, value)| format!("  \"{key}\": {value},\n")).collect();
        let rules: Vec<_> = rules.iter().map(|line| format!("\n    {line}")).collect();
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        let expected = format!("{{\n{head}  \"rules\": [{}\n  ]\n}}\n", rules.join(","));
        fs::write(path.with_extension("json"), expected).unwrap();
        true
    }

    pub fn finish(self) {
        let surprises = self.surprises.into_inner();
        assert!(surprises.is_empty(), "{:?}:\n{}", self.format, surprises.join("\n"));
    }
}
