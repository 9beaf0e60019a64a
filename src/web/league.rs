//! A league's standings, for the board and as a page that needs no script and no server.

use maud::{DOCTYPE, PreEscaped, html};

use serde::Serialize;

use super::call::Upload;
use super::handler::audit;
use crate::app::{League, Match, Outcome, Result, Standings, TIE_BREAKS};

const STYLE: &str = "\
body { font: 16px/1.45 system-ui, sans-serif; max-width: 52rem; margin: auto; padding: 1rem; color: #26221b; background: #f6f0e0 }
h1, h2 { font-family: Georgia, serif } h3 { margin-bottom: 0 } ul { margin-top: .3rem; padding-left: 1.2rem }
li, h1 { overflow-wrap: anywhere } a { color: #14529b } [role=region] { overflow-x: auto }
table { border-collapse: collapse; width: 100% } tbody tr:nth-child(odd) { background: #fffcf4 }
th, td { padding: .35rem .6rem; text-align: right; white-space: nowrap } tr > :nth-child(2) { text-align: left }
td:nth-child(3) { font-weight: bold }";

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LeaguePage {
    name: String,
    terms: String,
    /// What each of its games is started with.
    title: &'static str,
    scenario: String,
    pace: Option<String>,
    /// The table, with its heading first.
    cells: Vec<Vec<String>>,
    tie_breaks: &'static str,
    rounds: Vec<Round>,
    flags: Vec<String>,
    csv: String,
    html: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Round {
    games: Vec<Pairing>,
    bye: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Pairing {
    words: String,
    /// `None` if no log of it has come.
    state: Option<String>,
    /// In the order of the title's seats.
    names: [String; 2],
    fingerprints: [String; 2],
}

/// `now` is in seconds since 1970.
pub(super) fn read(file: &Upload, mut logs: Vec<Upload>, now: i64) -> Result<LeaguePage> {
    let league = League::from_bytes(&file.name, &file.bytes)?;
    let is_output = |name: &str| [".csv", ".html"].iter().any(|end| name.to_lowercase().ends_with(end));
    logs.retain(|it| it.bytes != file.bytes && !is_output(&it.name));
    let standings = &league.standings(&audit(&logs), now);
    let pairing = |it: &Match| Pairing {
        words: standings.pairing(it),
        state: (it.outcome != Outcome::NotBegun).then(|| standings.state(it)),
        names: it.fixture.players.map(|at| standings.name(at).to_owned()),
        fingerprints: it.fixture.players.map(|at| league.players[at].fingerprint.to_string()),
    };
    let round = |games: &[Match]| Round {
        games: games.iter().map(pairing).collect(),
        bye: standings.bye_in(games).map(|at| standings.name(at).to_owned()),
    };
    Ok(LeaguePage {
        name: league.name.clone(),
        terms: league.terms(),
        title: league.about.id,
        scenario: league.scenario.clone(),
        pace: league.pace.map(|seconds| format!("{seconds}s")),
        cells: standings.cells(),
        tie_breaks: TIE_BREAKS,
        rounds: standings.rounds().map(round).collect(),
        flags: standings.flags.clone(),
        csv: standings.to_csv(),
        html: page(standings, |_| None),
    })
}

/// `replay_of` gives the name of the file beside the page that has a game's replay, if there is one.
pub fn page(standings: &Standings<'_>, replay_of: impl Fn(&Match) -> Option<String>) -> String {
    let (league, cells) = (standings.league, standings.cells());
    let link = |name: String| {
        percent_encoding::utf8_percent_encode(&name, percent_encoding::NON_ALPHANUMERIC).to_string()
    };
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (league.name) }
                style { (PreEscaped(STYLE)) }
            }
            body { main {
                h1 { (league.name) }
                p { (league.terms()) }
                div role="region" aria-label="Standings" tabindex="0" { table {
                    thead { tr { @for cell in &cells[0] { th scope="col" { (cell) } } } }
                    tbody { @for line in &cells[1..] { tr { @for cell in line { td { bdi { (cell) } } } } } }
                } }
                p { small { (TIE_BREAKS) } }
                h2 { "Games" }
                @for round in standings.rounds() {
                    h3 { "Round " (round[0].fixture.round) }
                    ul {
                        @for game in round { li {
                            b { (standings.pairing(game)) "." } " " (standings.state(game))
                            @if let Some(name) = replay_of(game) { " " a href=(link(name)) { "Replay" } }
                        } }
                        @if let Some(bye) = standings.bye_in(round) { li { (standings.name(bye)) " has a bye." } }
                    }
                }
                @if !standings.flags.is_empty() {
                    h2 { "Flagged" }
                    ul { @for flag in &standings.flags { li { (flag) } } }
                }
                h2 { "Fingerprints" }
                ul { @for player in &league.players { li { bdi { (player.name) } " " code { (player.fingerprint) } } } }
            } }
        }
    }
    .into_string()
}
