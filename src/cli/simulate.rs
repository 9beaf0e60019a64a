//! `simulate`: many bot games on plain values.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{output, selection};
use crate::app::story::wrap;
use crate::app::{Error, ErrorKind, Result, Simulation};
use crate::game::simulate::Totals;
use crate::game::{About, Seat, Setup, Solo, words};

#[derive(clap::Args)]
pub struct Args {
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The first game's seed. The same seed gives the same games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    selection: selection::Args,
    /// Have the solitaire opponent play this side
    #[arg(long, value_name = "SIDE")]
    solo: Option<String>,
    /// How well the solitaire opponent plays
    #[arg(long, requires = "solo", default_value = "normal")]
    level: String,
    /// Have a side's bot play in another style, such as soviet=random; repeat it for several
    #[arg(long, value_name = "SIDE=STYLE")]
    bot: Vec<String>,
    /// Print the totals as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let rules = args.selection.edited_rules()?;
    let selection = args.selection.with(rules.as_deref());
    let about = selection.about()?;
    let styles = args.bot.iter().map(|choice| {
        choice.split_once('=').ok_or_else(|| {
            Error::new(ErrorKind::Usage, format!("--bot takes SIDE=STYLE, not {choice:?}"))
                .hint(format!("For example, --bot {}=random", about.seats[0].id))
        })
    });
    let end = args.seed.checked_add(args.games.into());
    let end =
        end.ok_or_else(|| Error::new(ErrorKind::Usage, "the seeds would run past the largest there is"))?;
    let solo = args.solo.as_deref().map(|side| (side, args.level.as_str()));
    let simulation =
        Simulation { selection, solo, styles: styles.collect::<Result<_>>()?, seeds: args.seed..end };

    let bar = output::progress(args.games.into(), "games");
    let played = simulation.run(&|| bar.inc(1));
    bar.finish_and_clear();
    let (setup, totals) = played?;
    if args.json {
        output::print_json(&to_json(about, &setup, &totals))
    } else {
        output::print(to_text(about, &setup, &totals))
    }
}

/// The wins of every seat and of nobody, even where there are none.
fn wins(about: &About, totals: &Totals) -> Vec<(&'static str, u64)> {
    let winners = about.all_seats().map(Some).chain([None]);
    let name = |winner: Option<Seat>| winner.map_or("nobody", |seat| about.seat(seat).id);
    winners.map(|winner| (name(winner), totals.wins.get(&winner).copied().unwrap_or(0))).collect()
}

/// For each track, how many games ended with it at each value.
fn tracks(totals: &Totals) -> BTreeMap<&str, BTreeMap<i32, u64>> {
    let mut tracks: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
    for ((name, value), &games) in &totals.tracks {
        tracks.entry(name.as_str()).or_default().insert(*value, games);
    }
    tracks
}

fn to_json(about: &About, setup: &Setup, totals: &Totals) -> Value {
    let mean = |total: u64| total as f64 / totals.games as f64;
    let means = |counts: &BTreeMap<&'static str, u64>| -> BTreeMap<_, _> {
        counts.iter().map(|(&cause, &count)| (cause, mean(count))).collect()
    };
    json!({
        "title": about.id,
        "scenario": setup.scenario,
        "format": setup.version.number(),
        "games": totals.games,
        "wins": BTreeMap::from_iter(wins(about, totals)),
        "endings": totals.endings,
        "turns": mean(totals.turns),
        "battles": mean(totals.battles),
        "actions": mean(totals.actions),
        "handoffs": mean(totals.handoffs.values().sum()),
        "empty_handoffs": mean(totals.empty_handoffs.values().sum()),
        "handoffs_by_cause": means(&totals.handoffs),
        "empty_handoffs_by_cause": means(&totals.empty_handoffs),
        "played": totals.played,
        "tracks": tracks(totals),
    })
}

fn to_text(about: &About, setup: &Setup, totals: &Totals) -> String {
    let ratio = |part: u64, whole: u64| part as f64 / whole.max(1) as f64;
    let mean = |total| format!("{:.1}", ratio(total, totals.games));
    let line =
        |label: &str, items: Vec<String>| wrap(&items.join(", "), &format!("{label:12}"), &" ".repeat(12));
    let share =
        |(name, games): (&str, u64)| format!("{name} {games} ({:.0}%)", 100.0 * ratio(games, totals.games));
    let (handoffs, empty) = (totals.handoffs.values().sum(), totals.empty_handoffs.values().sum());
    let track = |(name, ends): (&&str, &BTreeMap<i32, u64>)| {
        let total: f64 = ends.iter().map(|(&value, &games)| f64::from(value) * games as f64).sum();
        format!("{name} {:.1}", total / totals.games as f64)
    };
    let games = words::count(totals.games as usize, "bot game");
    let against = setup.solo.as_ref().map_or(String::new(), |Solo { opponent, level }| {
        format!(", with the {} played by the solitaire opponent ({level})", about.seat(*opponent).name)
    });
    let lengths = [(totals.turns, "turns"), (totals.battles, "battles"), (totals.actions, "actions")];
    let mut lines = vec![
        format!("{games} of {} ({}){against}", about.name, setup.scenario),
        line("Wins", wins(about, totals).into_iter().map(share).collect()),
        line("Endings", totals.endings.iter().map(|(&reason, &games)| share((reason, games))).collect()),
        line("A game has", lengths.map(|(total, what)| format!("{} {what}", mean(total))).to_vec()),
    ];
    if setup.solo.is_none() {
        let figures = vec![
            format!("{} a game", mean(handoffs)),
            format!("{:.2} a turn", ratio(handoffs, totals.turns)),
            format!("{:.1}% with no decision", 100.0 * ratio(empty, handoffs)),
        ];
        let causes = totals.handoffs.iter().map(|(cause, &count)| format!("{cause} {}", mean(count)));
        lines.extend([line("Hand-offs", figures), line("  by cause", causes.collect())]);
    }
    lines.push(line("Final means", tracks(totals).iter().map(track).collect()));
    if !totals.played.is_empty() {
        lines.push(line(
            "Played",
            totals.played.iter().map(|(card, times)| format!("{card} {times}")).collect(),
        ));
    }
    lines.join("\n")
}
