//! The file that an organiser types.

use serde::Deserialize;

use crate::app::{Error, ErrorKind, Fingerprint, Limit, Result, Selection, story};
use crate::date::Pace;
use crate::game::{About, words};
use crate::transport;

const MAX_PLAYERS: usize = 64;
/// The YAML parser slows with the square of the nesting.
const MAX_BRACKETS: usize = 1000;

pub struct League {
    pub name: String,
    pub about: &'static About,
    pub scenario: String,
    pub pace: Option<Pace>,
    pub system: System,
    pub players: Vec<Entrant>,
    pub(super) rulings: Vec<Ruling>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    RoundRobin,
    DoubleRoundRobin,
    Swiss { rounds: usize },
}

pub struct Entrant {
    pub name: String,
    pub fingerprint: Fingerprint,
}

/// The organiser's word on one pairing. It stands whatever the logs say.
pub(super) struct Ruling {
    pub players: [usize; 2],
    /// Needed only if they meet twice.
    pub round: Option<usize>,
    /// What each of `players` gets, in half points.
    pub halves: [u32; 2],
    pub reason: String,
    pub line: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a league, with a name, a system and players")]
struct Typed {
    #[serde(alias = "Name", alias = "NAME")]
    name: String,
    #[serde(alias = "Title", alias = "TITLE")]
    title: Option<String>,
    #[serde(alias = "Scenario", alias = "SCENARIO")]
    scenario: Option<String>,
    #[serde(alias = "Pace", alias = "PACE")]
    pace: Option<String>,
    #[serde(alias = "System", alias = "SYSTEM")]
    system: String,
    #[serde(alias = "Rounds", alias = "ROUNDS")]
    rounds: Option<String>,
    #[serde(alias = "Players", alias = "PLAYERS")]
    players: Vec<TypedPlayer>,
    #[serde(alias = "Rulings", alias = "RULINGS")]
    rulings: Option<Vec<TypedRuling>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a player, with a name and a fingerprint")]
struct TypedPlayer {
    #[serde(alias = "Name", alias = "NAME")]
    name: String,
    #[serde(alias = "Fingerprint", alias = "FINGERPRINT")]
    fingerprint: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a ruling, with players, a winner and a reason")]
struct TypedRuling {
    #[serde(alias = "Players", alias = "PLAYERS")]
    players: [String; 2],
    #[serde(alias = "Round", alias = "ROUND")]
    round: Option<String>,
    #[serde(alias = "Winner", alias = "WINNER")]
    winner: String,
    #[serde(alias = "Reason", alias = "REASON")]
    reason: String,
}

/// Says where in the text a fault is. The parser does not keep the lines of what it has read.
struct Source<'a>(&'a str);

impl Source<'_> {
    /// The line on which a field is given for the `nth` time, from 0.
    fn line(&self, field: &str, nth: usize) -> usize {
        let has_it = |line: &str| {
            let line = line.split('#').next().unwrap_or_default().to_lowercase().replace(['"', '\''], "");
            line.matches(&format!("{field}:")).count()
        };
        let lines =
            self.0.lines().zip(1..).flat_map(|(line, number)| std::iter::repeat_n(number, has_it(line)));
        lines.take(nth + 1).last().unwrap_or(1)
    }

    fn at<T>(&self, field: &str, nth: usize, outcome: Result<T>) -> Result<T> {
        outcome.map_err(|error| Error {
            kind: ErrorKind::Damaged,
            ..error.within(format!("line {}", self.line(field, nth)))
        })
    }
}

fn wrong(cause: impl ToString) -> Error {
    Error::new(ErrorKind::Damaged, cause)
}

/// The parser's complaint, with the cure for its sort.
fn unreadable(error: serde_yaml::Error) -> Error {
    let said = error.to_string();
    let line = error.location().map(|it| format!("line {}: ", it.line())).unwrap_or_default();
    // The parser would list every spelling of every field.
    let cause =
        said.split(", expected one of").next().and_then(|it| it.split(" at line ").next()).unwrap_or(&said);
    wrong(format!("{line}{cause}")).hint(match () {
        () if said.contains("duplicate field") => "Give it once, with all its entries under it.",
        () if said.starts_with("rulings") => "A ruling has `players: [ONE, OTHER]`, a `winner`, a `reason`, and perhaps a `round`.",
        () if said.contains(" field `") => {
            "A league has a name, title, scenario, pace, system, rounds, players and rulings. A player has a name and a fingerprint."
        }
        () => "Indent with spaces, and put a name in quotes if it has a colon or a # in it.",
    })
}

/// Whether a line is like `name: Team #1`.
fn is_cut_by_comment(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '-']).to_lowercase();
    let text = line
        .strip_prefix("name:")
        .or(line.strip_prefix("reason:"))
        .filter(|it| !it.trim_start().starts_with(['"', '\'']));
    text.and_then(|it| it.split_once(" #"))
        .is_some_and(|(_, rest)| rest.starts_with(|it: char| it.is_ascii_digit()))
}

/// Without the typographer's quotation marks that a word processor puts round it.
fn bare(text: &str) -> &str {
    text.trim().trim_matches(['“', '”', '‘', '’'])
}

fn line_of_text(text: &str) -> Result<String> {
    let is_plain = !bare(text).is_empty() && text.len() <= 200 && !text.trim().contains(story::steers);
    is_plain
        .then(|| bare(text).to_owned())
        .ok_or_else(|| wrong("this must be one line of text, of at most 200 letters"))
}

fn number(text: &str) -> Result<usize> {
    bare(text).parse().ok().filter(|&it| it > 0).ok_or_else(|| wrong("this must be a whole number, from 1"))
}

impl League {
    pub const LIMIT: Limit = Limit { bytes: 64 << 10, what: "a league's file" };

    /// The file as it was saved. An error begins with its name.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self> {
        Self::LIMIT.check(name, bytes.len() as u64)?;
        Self::read(&transport::text(bytes)).map_err(|error| error.within(name))
    }

    pub fn read(text: &str) -> Result<Self> {
        if text.matches(['[', '{']).count() > MAX_BRACKETS {
            return Err(wrong(format!("it has over {MAX_BRACKETS} brackets")));
        }
        let typed: Typed = serde_yaml::from_str(text).map_err(unreadable)?;
        if let Some(at) = text.lines().position(is_cut_by_comment) {
            return Err(wrong(format!(
                "line {}: the # begins a comment, so the rest of the text would be lost",
                at + 1
            ))
            .hint("Put the text in quotes. If it is a comment, put a space after the #."));
        }
        let (source, title) = (Source(text), typed.title.as_deref().map(bare));
        let selection = Selection { title, scenario: typed.scenario.as_deref().map(bare), rules: None };
        let of_two = |about: &'static About| match about.seats.len() {
            2 => Ok(about),
            seats => {
                Err(wrong(format!("{} is for {seats} players, and a league is of games for two", about.name)))
            }
        };
        let about = source.at("title", 0, selection.about().and_then(of_two))?;
        let pace = typed.pace.as_deref().map(|it| Pace::typed(bare(it)).map_err(wrong)).transpose();
        let players = Self::entrants(&source, &typed.players)?;
        let mut league = Self {
            name: source.at("name", 0, line_of_text(&typed.name))?,
            about,
            scenario: source.at("scenario", 0, selection.scenario())?,
            pace: source.at("pace", 0, pace)?,
            system: System::read(&source, &typed, players.len())?,
            players,
            rulings: Vec::new(),
        };
        for (at, ruling) in typed.rulings.iter().flatten().enumerate() {
            let ruling = source.at("winner", at, league.ruling(ruling, source.line("winner", at)))?;
            league.rulings.push(ruling);
        }
        Ok(league)
    }

    fn entrants(source: &Source<'_>, typed: &[TypedPlayer]) -> Result<Vec<Entrant>> {
        if !(2..=MAX_PLAYERS).contains(&typed.len()) {
            return source.at(
                "players",
                0,
                Err(wrong(format!("a league has from 2 to {MAX_PLAYERS} players"))),
            );
        }
        let mut players: Vec<Entrant> = Vec::new();
        for (at, player) in typed.iter().enumerate() {
            let read = || {
                let name = line_of_text(&player.name)?;
                let fingerprint = bare(&player.fingerprint).parse().map_err(wrong)?;
                if let Some(other) = players.iter().find(|it| it.fingerprint == fingerprint) {
                    return Err(wrong(format!("{name} has the same fingerprint as {}", other.name)));
                } else if players.iter().any(|it| it.name.to_lowercase() == name.to_lowercase()) {
                    return Err(
                        wrong(format!("two players are called {name}")).hint("Give one another name.")
                    );
                }
                Ok(Entrant { name, fingerprint })
            };
            players.push(source.at("fingerprint", at, read())?);
        }
        Ok(players)
    }

    fn ruling(&self, typed: &TypedRuling, line: usize) -> Result<Ruling> {
        let players = [self.player_named(&typed.players[0])?, self.player_named(&typed.players[1])?];
        let winner =
            self.player_named(&typed.winner).ok().and_then(|it| players.iter().position(|&one| one == it));
        let halves = match (winner, &*words::normal(bare(&typed.winner))) {
            (Some(0), _) => [2, 0],
            (Some(_), _) => [0, 2],
            (None, "draw") => [1, 1],
            (None, "nobody") => [0, 0],
            _ => return Err(wrong("the winner must be one of the two players, or draw, or nobody")),
        };
        let round = typed.round.as_deref().map(number).transpose()?;
        if round.is_none() && self.system == System::DoubleRoundRobin {
            return Err(wrong("these players meet twice").hint("Add the round that the ruling is on."));
        }
        Ok(Ruling { players, round, halves, reason: line_of_text(&typed.reason)?, line })
    }

    /// Only the whole name will do, in any letter case.
    pub fn player_named(&self, name: &str) -> Result<usize> {
        let found = self.players.iter().position(|it| it.name.to_lowercase() == bare(name).to_lowercase());
        found.ok_or_else(|| {
            Error::new(
                ErrorKind::Usage,
                format!("no player of this league is called {}", story::quoted(name)),
            )
            .hint(format!("Its players are {}.", words::list(self.players.iter().map(|it| &it.name), "and")))
        })
    }

    pub fn player_with(&self, fingerprint: Fingerprint) -> Option<usize> {
        self.players.iter().position(|it| it.fingerprint == fingerprint)
    }
}

impl System {
    fn read(source: &Source<'_>, typed: &Typed, players: usize) -> Result<Self> {
        let swiss = Self::Swiss { rounds: players.next_power_of_two().ilog2() as usize };
        let systems = [
            ("round-robin", Self::RoundRobin),
            ("double-round-robin", Self::DoubleRoundRobin),
            ("swiss", swiss),
        ];
        let system = source.at(
            "system",
            0,
            words::choose("system", bare(&typed.system), systems).map_err(Error::usage),
        )?;
        let Some(rounds) = &typed.rounds else { return Ok(system) };
        // With no more, some pairing without a repeat is sure to exist.
        let most = players.div_ceil(2);
        let swiss = number(rounds).and_then(|rounds| match system {
            Self::Swiss { .. } if rounds <= most => Ok(Self::Swiss { rounds }),
            Self::Swiss { .. } => {
                Err(wrong(format!("{players} players can have at most {most} Swiss rounds")))
            }
            _ => Err(wrong("only a Swiss league has a number of rounds")),
        });
        source.at("rounds", 0, swiss)
    }
}
