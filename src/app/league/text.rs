//! Pairings and standings in words and cells, for a terminal, a spreadsheet or a page.

use super::{League, Match, Outcome, Standing, Standings, System};
use crate::app::audit::{as_text, csv_of};
use crate::game::words;

pub const TIE_BREAKS: &str = "A win is worth 1 point, and a draw half a point. Ties are broken by head to \
    head, the points won against the others with the same score. They are then broken by strength, the points of each \
    beaten opponent and half those of each drawn one.";

impl League {
    /// What is played, and how.
    pub fn terms(&self) -> String {
        let system = match self.system {
            System::RoundRobin => "a round robin".to_owned(),
            System::DoubleRoundRobin => "a double round robin".to_owned(),
            System::Swiss { rounds } => format!(
                "a Swiss league of {}, in which a bye is worth 1 point",
                words::count(rounds, "round")
            ),
        };
        let pace = self.pace.map(|pace| format!(" The pace is {}.", pace.in_words())).unwrap_or_default();
        format!("{} ({}), as {system}.{pace}", self.about.name, self.scenario)
    }
}

impl Standings<'_> {
    /// The table, with its heading first.
    pub fn cells(&self) -> Vec<Vec<String>> {
        let head = [
            "Rank",
            "Player",
            "Points",
            "Played",
            "Won",
            "Drawn",
            "Lost",
            "Rulings",
            "Head to head",
            "Strength",
        ];
        let line = |it: &Standing| {
            let counts = [it.played, it.won, it.drawn, it.lost, it.rulings].map(|it| it.to_string());
            let breaks = [it.head_to_head, it.strength].map(|it| it.to_string());
            [it.rank.to_string(), it.name.clone(), it.points.to_string()]
                .into_iter()
                .chain(counts)
                .chain(breaks)
                .collect()
        };
        std::iter::once(head.map(str::to_owned).to_vec()).chain(self.table.iter().map(line)).collect()
    }

    pub fn to_csv(&self) -> String {
        let mut lines = self.cells();
        lines[0]
            .iter_mut()
            .for_each(|it| *it = it.to_lowercase().replace(' ', "_").replace("player", "name"));
        lines[0].extend(["fingerprint", "under_way", "overdue"].map(str::to_owned));
        for (line, standing) in lines[1..].iter_mut().zip(&self.table) {
            line[1] = as_text(&standing.name);
            line.extend([
                standing.fingerprint.clone(),
                standing.under_way.to_string(),
                standing.overdue.to_string(),
            ]);
        }
        csv_of(lines)
    }

    /// Who plays which side.
    pub fn pairing(&self, Match { fixture, .. }: &Match) -> String {
        let side = |seat: usize| {
            format!("{} ({})", self.name(fixture.players[seat]), self.league.about.seats[seat].name)
        };
        format!("{} v {}", side(0), side(1))
    }

    /// How a pairing stands, as a sentence.
    pub fn state(&self, Match { fixture, outcome, .. }: &Match) -> String {
        let result = |halves: &[u32; 2]| match halves.iter().position(|&it| it == 2) {
            Some(seat) => format!("{} won", self.name(fixture.players[seat])),
            None if halves[0] == 1 => "It was drawn".to_owned(),
            None => "Both lost".to_owned(),
        };
        match outcome {
            Outcome::NotBegun => "No log has come.".to_owned(),
            Outcome::UnderWay(None) => "It is under way.".to_owned(),
            Outcome::UnderWay(Some((late, due))) => {
                format!(
                    "It is under way, and {} has been overdue since {}.",
                    self.name(*late),
                    due.in_words()
                )
            }
            Outcome::Disputed => "It waits for a ruling.".to_owned(),
            Outcome::Played(halves) => format!("{}.", result(halves)),
            Outcome::Ruled(halves, reason) => format!("{} by a ruling: {reason}", result(halves)),
        }
    }

    pub fn name(&self, player: usize) -> &str {
        &self.league.players[player].name
    }
}
