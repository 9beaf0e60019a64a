//! `league`: pairings and standings, and the game that `new --league` starts.

use std::path::{Path, PathBuf};

use super::output;
use super::verify::{ends_in, require_ending};
use crate::app::{
    AuditTable, Check, Error, ErrorKind, Fixture, League, Match, Outcome, Result, Standings, System,
    TIE_BREAKS, UncheckedLog, story,
};
use crate::host::outputs::{self, Content};
use crate::host::{Context, files, now, typed};
use crate::web;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    verb: Verb,
}

#[derive(clap::Subcommand)]
enum Verb {
    /// List each round's games. A Swiss league needs the logs of the rounds before
    Pairings {
        #[command(flatten)]
        subject: Subject,
    },
    /// Audit the logs, and give the table, the games under way, and whatever is amiss
    Standings {
        #[command(flatten)]
        subject: Subject,
        /// Write the table for a spreadsheet; - or no name is standard output
        #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-", conflicts_with = "json")]
        csv: Option<PathBuf>,
        /// Write a page for any web space, and beside it the replay of each finished game
        #[arg(long, value_name = "FILE")]
        html: Option<PathBuf>,
    },
}

#[derive(clap::Args)]
struct Subject {
    /// The league's file
    file: PathBuf,
    /// The players' logs, or folders of them
    logs: Vec<PathBuf>,
    /// Print a list as JSON
    #[arg(long)]
    json: bool,
}

pub fn read(file: &Path) -> Result<League> {
    if file.is_dir() {
        return Err(Error::new(ErrorKind::Usage, format!("{} is a folder", file.display()))
            .hint("Name the league's file first, and then the logs."));
    }
    League::read(&files::read_text(file, League::LIMIT)?).map_err(|error| error.within(file.display()))
}

impl Subject {
    fn audit(&self) -> Result<(AuditTable, Vec<UncheckedLog>)> {
        let mut paths = Vec::new();
        for path in &self.logs {
            paths.extend(if path.is_dir() { files::in_folder(path)? } else { vec![path.clone()] });
        }
        paths.retain(|it| !files::same(it, &self.file) && !ends_in(it, "csv") && !ends_in(it, "html"));
        // The page may be published, so it must not show where the organiser keeps their files.
        let name = |path: &PathBuf| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let read = |at: usize| {
            let hidden = |error: Error| Error {
                cause: error.cause.replace(&paths[at].display().to_string(), &name(&paths[at])),
                ..error
            };
            files::unpack(&paths[at]).map_err(hidden)
        };
        if let Some(missing) = paths.iter().find(|path| !path.exists()) {
            return Err(Error::new(
                ErrorKind::Usage,
                format!("there is no file or folder {}", missing.display()),
            )
            .hint("Name the logs, or the folder that holds them."));
        }
        Ok(AuditTable::with_logs(&paths.iter().map(name).collect::<Vec<_>>(), Check::Audit, read))
    }
}

pub fn run(context: &Context, Args { verb }: Args) -> Result<()> {
    let (Verb::Pairings { subject } | Verb::Standings { subject, .. }) = &verb;
    let league = read(&subject.file)?;
    let (audit, logs) = subject.audit()?;
    let standings = &league.standings(&audit, now());
    let Verb::Standings { csv, html, .. } = &verb else { return pairings(standings, subject) };
    let out = csv.as_deref().filter(|&path| path != Path::new("-"));
    out.iter().try_for_each(|path| require_ending(path, "csv"))?;
    html.iter().try_for_each(|path| require_ending(path, "html"))?;
    match csv {
        _ if subject.json => output::print_json(&standings.table)?,
        Some(_) if out.is_none() => output::print_bytes(standings.to_csv().as_bytes())?,
        _ => output::print(tell(standings))?,
    }
    standings.flags.iter().for_each(output::hint);
    if audit.rows.is_empty() {
        output::hint(
            "No log was read, so only rulings count. Name the logs, or their folder, after the league's file.",
        );
    }
    if let Some(out) = out {
        outputs::write(&context.home, out, Content::Other, standings.to_csv().as_bytes())?;
        output::hint(format!("Wrote {}.", typed(out)));
    }
    html.iter().try_for_each(|page| publish(context, standings, &audit, &logs, page))
}

fn tell(standings: &Standings<'_>) -> String {
    let line = |it: &Match| {
        format!("Round {}, {}. {}\n", it.fixture.round, standings.pairing(it), standings.state(it))
    };
    let of_note = standings.matches.iter().filter(|it| !matches!(it.outcome, Outcome::Played(_)));
    let (league, table) = (standings.league, story::table(&standings.cells()));
    let (breaks, notes) = (story::wrap(TIE_BREAKS, "", ""), of_note.map(line).collect::<String>());
    format!("{}: {}\n\n{table}\n\n{breaks}\n\n{notes}", league.name, league.terms()).trim_end().to_owned()
}

fn pairings(standings: &Standings<'_>, subject: &Subject) -> Result<()> {
    let league = standings.league;
    standings.flags.iter().for_each(output::hint);
    if subject.json {
        let game = |Match { fixture, .. }: &Match| {
            let seat = |at: usize| {
                let (player, seat) = (&league.players[fixture.players[at]], &league.about.seats[at]);
                serde_json::json!({ "seat": seat.id, "name": player.name, "fingerprint": player.fingerprint.to_string() })
            };
            serde_json::json!({ "round": fixture.round, "players": [seat(0), seat(1)] })
        };
        return output::print_json(&standings.matches.iter().map(game).collect::<Vec<_>>());
    }
    output::print(format!("{}: {}", league.name, league.terms()))?;
    for round in standings.rounds() {
        output::print(format!("\nRound {}", round[0].fixture.round))?;
        for game in round {
            let state = if game.outcome == Outcome::NotBegun {
                String::new()
            } else {
                format!(". {}", standings.state(game))
            };
            output::print(format!("  {}{state}", standings.pairing(game)))?;
        }
        standings
            .bye_in(round)
            .iter()
            .try_for_each(|&bye| output::print(format!("  {} has a bye.", standings.name(bye))))?;
    }
    if matches!(league.system, System::Swiss { rounds } if standings.rounds().count() < rounds) {
        output::hint(
            "The next round is paired once all these are decided. Name their logs after the league's file.",
        );
    }
    output::hint(format!(
        "Either player starts a game: fogpost new GAME --league {} --against NAME",
        typed(&subject.file)
    ));
    Ok(())
}

/// A game that is not over gets no replay, so nothing of it is published but how it stands.
fn publish(
    context: &Context,
    standings: &Standings<'_>,
    audit: &AuditTable,
    logs: &[UncheckedLog],
    page: &Path,
) -> Result<()> {
    let stem = page.file_stem().unwrap_or_default().to_string_lossy();
    let is_over = |&(_, row): &(_, usize)| audit.rows[row].result.is_some() && !audit.rows[row].forked;
    let name = |it: &Match| it.game.filter(is_over).map(|(game, _)| format!("{stem}-{game:.8}.html"));
    outputs::write(&context.home, page, Content::Other, web::league::page(standings, name).as_bytes())?;
    for ((_, row), name) in standings.matches.iter().filter_map(|it| it.game.zip(name(it))) {
        let replay = logs[row].clone().replay()?;
        let text = web::replay::page(&replay, &replay.published())?;
        outputs::write(&context.home, &page.with_file_name(name), Content::Other, text.as_bytes())?;
    }
    output::hint(format!("Wrote {}, and beside it the replays, whose names begin with {stem}.", typed(page)));
    Ok(())
}

/// The player's seat in their next game against the one so named, and that player's place in the league.
pub fn seat_against(context: &Context, league: &League, name: &str) -> Result<(&'static str, usize)> {
    let me =
        context.app().fingerprint_if_any()?.and_then(|key| league.player_with(key)).ok_or_else(|| {
            Error::new(ErrorKind::Refused, "your key is not among this league's players")
                .hint("Give the organiser what `fogpost fingerprint` shows.")
        })?;
    let other = league.player_named(name)?;
    let standings = league.standings(&AuditTable { rows: Vec::new() }, now());
    let seat = |it: Fixture| league.about.seats[usize::from(it.players[0] != me)].id;
    let fixtures = standings.matches.iter().map(|it| it.fixture).filter(|it| it.is_between([me, other]));
    let (seats, games): (Vec<_>, _) = (fixtures.map(seat).collect(), context.app().game_list()?.0);
    let named =
        context.side.as_deref().map(|side| league.about.find_seat(side).map_err(Error::usage)).transpose()?;
    let key = Some(league.players[other].fingerprint.to_string());
    let has_played = |seat: &str| {
        let mut against =
            games.iter().filter(|game| game.summary.players.iter().any(|it| it.fingerprint == key));
        against.any(|game| game.summary.scenario == league.scenario && game.player.seats == [seat])
    };
    let refuse = |cause: &str, cure: &str| Err(Error::new(ErrorKind::Usage, cause).hint(cure));
    match (named.map(|seat| league.about.seat(seat).id), &seats[..]) {
        _ if me == other => refuse("that is your own name", "Name your opponent."),
        (Some(named), &[paired]) if named != paired => {
            refuse("the pairings give you the other side", "Leave out --side.")
        }
        (Some(named), _) => Ok((named, other)),
        (None, []) => refuse(
            "you do not meet that player in the first round",
            "Give the side that the organiser's pairings give you, with --side.",
        ),
        (None, &[first, ..]) => {
            Ok((seats.iter().copied().find(|seat| !has_played(seat)).unwrap_or(first), other))
        }
    }
}
