//! `status`: what happened, what the player holds, and what is asked of them.

use serde::Serialize;

use super::{output, report};
use crate::client::story::{self, wrap};
use crate::client::{Deed, Detail, Next, Progress, Result, Snapshot};
use crate::game::scene::{AreaId, Scene};
use crate::game::words;
use crate::render::terminal;
use crate::system::Context;

#[derive(clap::Args)]
pub struct Args {
    /// Print the state of the game as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let detail = Detail { forecast: true, ..Detail::default() };
    if args.json {
        return output::print_json(&to_json(&report::ask(context, Deed::Look.with(detail))?));
    }
    let snapshot = &report::catch_up(context, detail)?;
    let scene = &snapshot.sight.scene;
    let mut sections = vec![format!("{}\n{}", report::heading(snapshot), scene.headline)];
    let lately = story::tell_latest(snapshot.about, &snapshot.lately);
    sections.extend((!lately.is_empty()).then(|| format!("Lately:\n{lately}")));
    sections.extend(board(scene));
    sections.push(facts(scene));
    for (label, lines) in
        [("The battle as it stands:", &snapshot.battle_outlook), ("Coming:", &snapshot.forecast)]
    {
        let lines: Vec<_> = lines.iter().map(|line| wrap(line, "  ", "    ")).collect();
        sections.extend((!lines.is_empty()).then(|| format!("{label}\n{}", lines.join("\n"))));
    }
    sections.extend(closing_notes(context, snapshot));
    sections.push(report::next(context, snapshot));
    output::print(sections.join("\n\n"))
}

fn to_json(snapshot: &Snapshot) -> impl Serialize {
    #[derive(Serialize)]
    struct Status<A, B, C, D> {
        #[serde(flatten)]
        summary: A,
        #[serde(flatten)]
        share: B,
        #[serde(flatten)]
        sight: C,
        forecast: D,
    }
    let Snapshot { summary, share, sight, forecast, .. } = snapshot;
    Status { summary, share, sight: sight.plain(), forecast }
}

/// Each area that has anything in it, with the pieces of every seat.
fn board(scene: &Scene) -> Option<String> {
    let areas = (0..=u8::MAX).map(AreaId).zip(&scene.board.areas);
    let filled: Vec<_> = areas.map(|(id, area)| (&area.name, terminal::contents(scene, id))).collect();
    let filled: Vec<_> = filled.into_iter().filter(|(_, contents)| !contents.is_empty()).collect();
    let width = filled.iter().map(|(name, _)| name.chars().count()).max()?;
    let mut lines = vec!["On the map:".to_owned()];
    for (name, contents) in &filled {
        for (index, part) in contents.iter().enumerate() {
            let label = format!("  {:width$}  ", if index == 0 { name.as_str() } else { "" });
            lines.push(wrap(part, &label, &" ".repeat(width + 6)));
        }
    }
    Some(lines.join("\n"))
}

/// The battle, the tracks, and what lies before each seat.
fn facts(scene: &Scene) -> String {
    let line = |label: &str, text: &str| wrap(&format!("{label}: {text}"), "", "    ");
    let mut lines = Vec::new();
    if let Some(battle) = &scene.battle {
        lines.push(format!("Battle in {}:", scene.board.areas[battle.area.index()].name));
        for (side, role) in battle.sides.iter().zip(["attacking", "defending"]) {
            let label = format!("  {}, {role} with {}", scene.seats[side.seat.index()].name, side.total());
            lines.push(line(&label, &words::list(&side.committed, "and")));
        }
    }
    let tracks =
        scene.tracks.iter().map(|it| format!("{} {} ({} to {})", it.name, it.value, it.least, it.most));
    lines.push(line("Tracks", &tracks.collect::<Vec<_>>().join(", ")));
    for panel in &scene.seats {
        let counts = panel.counts.iter().map(|(label, value)| format!(", {label} {value}"));
        lines.push(line(&panel.name, &format!("On the map {}{}", panel.forces, counts.collect::<String>())));
        let hand = panel.hand.as_ref().filter(|hand| !hand.is_empty());
        lines.extend(hand.map(|hand| line("  In hand", &words::tally(hand).join(", "))));
        lines.extend(panel.details.iter().map(|(label, value)| line(&format!("  {label}"), value)));
    }
    lines.join("\n")
}

/// The result, offers, the pace, votes, and whether anything is unsent.
fn closing_notes(context: &Context, snapshot: &Snapshot) -> Option<String> {
    let (willing, mut lines) = (&snapshot.would_stop, Vec::new());
    let call = || context.call(snapshot.file.as_deref());
    if let Some(result) = &snapshot.summary.result {
        lines.push(result.text.clone());
    } else if !willing.is_empty() {
        let agree = snapshot.viewer.filter(|seat| !willing.contains(seat));
        let how = agree.map(|_| format!(" `{0} stop` agrees, and `{0} stop --withdraw` refuses.", call()));
        let names = story::names(snapshot.about, willing);
        lines.push(format!("The {names} are willing to stop with no winner.{}", how.unwrap_or_default()));
    }
    lines.extend(snapshot.time_left.clone());
    if snapshot.overdue && snapshot.viewer.is_some() && !snapshot.share.my_move {
        lines.push(format!("`{} claim` records that, for an organiser to judge.", call()));
    }
    if let ([_, ..], [absent], false) =
        (&snapshot.would_drop[..], &snapshot.summary.waiting_for[..], snapshot.share.my_move)
    {
        let (voters, name) = (
            story::names(snapshot.about, &snapshot.would_drop),
            snapshot.summary.sides(std::slice::from_ref(absent)),
        );
        let undecided = snapshot.viewer.filter(|seat| !snapshot.would_drop.contains(seat));
        let how = undecided.map(|_| {
            format!("The {voters} vote to go on without the {name}. `{} drop {absent}` agrees.", call())
        });
        lines.extend(how);
    }
    lines.extend(
        snapshot.orders.words.first().map(|words| wrap(&format!("You have left orders. {words}"), "", "")),
    );
    match snapshot.share.unsent {
        0 if snapshot.share.my_move || snapshot.share.reminders.restored || snapshot.next == Next::Audit => {}
        0 => lines.extend(snapshot.share.delivery.map(|delivery| match delivery {
            Progress::Arrived => "Your last turn has arrived.".to_owned(),
            _ => "Your last turn has been handed out. Until somebody answers, you cannot know that it arrived.".to_owned(),
        })),
        1 => lines.push("1 entry of yours is unsent.".to_owned()),
        many => lines.push(format!("{many} entries of yours are unsent.")),
    }
    (!lines.is_empty()).then(|| lines.join("\n"))
}
