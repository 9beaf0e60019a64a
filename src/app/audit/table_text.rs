//! A table as text, for a terminal or a spreadsheet.

use super::table::{AuditTable, Row, RowVerdict};
use crate::app::{SeatHolder, story};

impl AuditTable {
    /// A line for each seat of each game, and below the table whatever is at fault.
    pub fn tell(&self) -> String {
        let head =
            ["Game", "Scenario", "Ruleset", "Dates", "Result", "Verdict", "Seat", "Fingerprint", "Name"];
        let (mut lines, mut notes) = (vec![head.map(str::to_owned).to_vec()], Vec::new());
        for row in &self.rows {
            let game = row.game.map_or("-".to_owned(), |game| format!("{game:.8}"));
            let verdict = format!("{}{}", row.verdict.word(), if row.forked { ", FORKED" } else { "" });
            let scenario = row.scenario.clone().unwrap_or_default();
            let mut cells =
                vec![game.clone(), scenario, row.ruleset().to_owned(), row.days(), row.outcome(), verdict];
            if row.players.is_empty() {
                lines.push(cells.clone());
            }
            for SeatHolder { seat, name, fingerprint, .. } in &row.players {
                let key = fingerprint.clone().unwrap_or("free".to_owned());
                let player = [seat.clone(), key, name.as_deref().map(story::quoted).unwrap_or_default()];
                lines.push(cells.iter_mut().map(std::mem::take).chain(player).collect());
            }
            let branch = row.entries.filter(|_| row.forked).map(|last| format!("a branch of {last} entries"));
            let files = row.files.iter().map(|file| story::quoted(file)).collect::<Vec<_>>().join(", ");
            let place = if row.game.is_some() { format!("{game} in {files}") } else { files };
            notes.extend(
                branch
                    .iter()
                    .chain(row.course.iter().skip(1))
                    .chain(&row.fault)
                    .map(|note| format!("\n{place}: {note}")),
            );
        }
        format!("{}\n{}", story::table(&lines), notes.concat())
    }

    /// A line for each row.
    pub fn to_csv(&self) -> String {
        let seats = self.rows.iter().map(|row| row.players.len()).max().unwrap_or(0).max(2);
        let head = "game title scenario ruleset entries winner reason verdict forked".split(' ');
        let players =
            (1..=seats).flat_map(|at| ["seat", "name", "fingerprint"].map(|it| format!("{it}_{at}")));
        let head = head.map(str::to_owned).chain(players).chain(
            ["fault", "files", "began", "last_hand_off", "claims", "dropped", "take_backs", "substitutions"]
                .map(str::to_owned),
        );
        csv_of(std::iter::once(head.collect()).chain(self.rows.iter().map(|row| row.cells(seats))))
    }
}

/// It begins with a byte order mark, without which Excel garbles names.
pub(crate) fn csv_of(lines: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut csv = csv::WriterBuilder::new();
    let mut csv = csv.terminator(csv::Terminator::CRLF).from_writer("\u{feff}".as_bytes().to_vec());
    for line in lines {
        csv.write_record(line).expect("the lines are of one length, and in memory");
    }
    String::from_utf8(csv.into_inner().expect("it is in memory")).expect("it was written from text")
}

impl Row {
    fn ruleset(&self) -> &'static str {
        self.standard_rules.map_or("", |standard| if standard { "standard" } else { "edited" })
    }

    fn days(&self) -> String {
        self.dates
            .map(|it| format!("{:.10} to {:.10}", it.began.to_string(), it.last.to_string()))
            .unwrap_or_default()
    }

    fn outcome(&self) -> String {
        match &self.result {
            Some(ended) => format!("{} won ({})", ended.winner.as_deref().unwrap_or("nobody"), ended.reason),
            None if self.fault.is_some() => String::new(),
            None => "not over".to_owned(),
        }
    }

    fn cells(&self, seats: usize) -> Vec<String> {
        let ended = self.result.as_ref();
        let mut cells = vec![
            self.game.map(|game| game.to_string()),
            self.title.clone(),
            self.scenario.as_deref().map(as_text),
            Some(self.ruleset().to_owned()),
            self.entries.map(|entries| entries.to_string()),
            ended.and_then(|ended| ended.winner.clone()),
            ended.map(|ended| ended.reason.clone()),
            Some(self.verdict.word().to_owned()),
            Some(if self.forked { "yes" } else { "no" }.to_owned()),
        ];
        cells.extend((0..seats).flat_map(|at| match self.players.get(at) {
            Some(it) => [Some(it.seat.clone()), it.name.as_deref().map(as_text), it.fingerprint.clone()],
            None => [None, None, None],
        }));
        cells.extend([self.fault.as_deref().map(as_text), Some(as_text(&self.files.join(" | ")))]);
        cells.extend([self.dates.map(|it| it.began.to_string()), self.dates.map(|it| it.last.to_string())]);
        cells.extend([self.dates.map(|_| self.claims.len().to_string()), Some(self.dropped.join(" "))]);
        cells.extend(
            [self.take_backs.len(), self.substitutions.len()].map(|it| self.dates.map(|_| it.to_string())),
        );
        cells.into_iter().map(Option::unwrap_or_default).collect()
    }
}

impl RowVerdict {
    fn word(self) -> &'static str {
        match self {
            Self::Valid => "valid",
            Self::Clean => "clean",
            Self::Unaudited => "unaudited",
            Self::Cheated => "cheated",
            Self::Unreadable => "unreadable",
        }
    }
}

/// Keeps a spreadsheet from taking a stranger's words for a formula, a number or a truth value, by an apostrophe.
/// In much of Europe it parts cells at a semicolon, so what follows one could be a formula too.
pub(crate) fn as_text(words: &str) -> String {
    // A cell has no quotation marks to hold a direction mark in.
    let words =
        story::spelt_out(words, |c| story::steers(c) || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}'));
    let guard = |(at, part): (usize, &str)| {
        let first = part.trim_start_matches([' ', '"']);
        let formula = first.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        let truth = ["true", "false"].iter().any(|it| part.trim().eq_ignore_ascii_case(it));
        let value = at == 0 && (truth || !part.starts_with(char::is_alphabetic));
        if formula || value { format!("'{part}") } else { part.to_owned() }
    };
    words.split(';').enumerate().map(guard).collect::<Vec<_>>().join(";")
}
