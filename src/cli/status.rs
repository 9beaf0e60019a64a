//! `status`: what happened, what the player holds, and what is asked of them.

use serde::Serialize;

use super::{output, relays, report};
use crate::app::story::{self, wrap};
use crate::app::{Command, Detail, GameView, Next, Result, TurnProgress};
use crate::game::scene::{AreaId, Scene};
use crate::game::words;
use crate::host::Context;
use crate::render::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// Print the state of the game as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let detail = Detail { forecast: true, ..Detail::default() };
    if args.json {
        return output::print_json(&to_json(&report::look(context, detail)?));
    }
    let view = &report::ask_of(&context.app().with(detail).showing_news(), Command::Look)?;
    let scene = &view.seat_view.scene;
    let mut sections = vec![format!("{}\n{}", report::heading(view), scene.headline)];
    let lately = story::tell_latest(view.about, &view.lately);
    sections.extend((!lately.is_empty()).then(|| format!("Lately:\n{lately}")));
    sections.extend(board(scene));
    sections.push(facts(scene));
    let goals = view.goals.iter().filter(|_| !view.summary.over).flat_map(|goals| &goals.endings);
    let goals: Vec<_> = goals.cloned().collect();
    for (label, lines) in [
        ("How to win:", &goals),
        ("The battle as it stands:", &view.battle_outlook),
        ("Coming:", &view.forecast),
    ] {
        let lines: Vec<_> = lines.iter().map(|line| wrap(line, "  ", "    ")).collect();
        sections.extend((!lines.is_empty()).then(|| format!("{label}\n{}", lines.join("\n"))));
    }
    sections.extend(closing_notes(context, view));
    sections.push(report::next(context, view));
    output::print(sections.join("\n\n"))
}

fn to_json(view: &GameView) -> impl Serialize {
    #[derive(Serialize)]
    struct Status<A, B, C, D> {
        #[serde(flatten)]
        summary: A,
        #[serde(flatten)]
        player: B,
        #[serde(flatten)]
        seat_view: C,
        forecast: D,
    }
    let GameView { summary, player, seat_view, forecast, .. } = view;
    Status { summary, player, seat_view: seat_view.plain(), forecast }
}

/// Each area that has anything in it, with the pieces of every seat.
pub(super) fn board(scene: &Scene) -> Option<String> {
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
fn closing_notes(context: &Context, view: &GameView) -> Option<String> {
    let (willing, mut lines) = (&view.would_stop, Vec::new());
    let call = || context.call(view.file.as_deref());
    if let Some(result) = &view.summary.result {
        let verdict = match (&result.winner, &view.player.seats[..]) {
            (Some(winner), [mine]) if winner == mine => "You won. ",
            (Some(_), [_]) => "You lost. ",
            _ => "",
        };
        lines.push(format!("{verdict}{}", result.text));
    } else if !willing.is_empty() {
        let agree = view.viewer.filter(|seat| !willing.contains(seat));
        let how = agree.map(|_| format!(" `{0} stop` agrees, and `{0} stop --withdraw` refuses.", call()));
        let names = story::names(view.about, willing);
        lines.push(format!("The {names} are willing to stop with no winner.{}", how.unwrap_or_default()));
    }
    if let Some(asked) = &view.take_back {
        let (name, awaited) = (view.about.seat(asked.seat).name, story::names(view.about, &asked.awaited));
        let answer = if awaited.is_empty() {
            "All have agreed.".to_owned()
        } else {
            format!("It is for the {awaited} to answer.")
        };
        lines.push(format!("The {name} ask to take back these steps. {answer}"));
        lines.extend(asked.steps.iter().map(|step| wrap(step, "  ", "    ")));
    }
    lines.extend(view.time_left.clone());
    if view.overdue && view.viewer.is_some() && !view.player.my_move {
        lines.push(format!("`{} claim` records that, for an organiser to judge.", call()));
    }
    if let ([_, ..], [absent], false) =
        (&view.would_drop[..], &view.summary.waiting_for[..], view.player.my_move)
    {
        let (voters, name) =
            (story::names(view.about, &view.would_drop), view.summary.sides(std::slice::from_ref(absent)));
        let undecided = view.viewer.filter(|seat| !view.would_drop.contains(seat));
        let how = undecided.map(|_| {
            format!("The {voters} vote to go on without the {name}. `{} drop {absent}` agrees.", call())
        });
        lines.extend(how);
    }
    lines.extend(
        view.orders.words.first().map(|words| wrap(&format!("You have left orders. {words}"), "", "")),
    );
    match view.player.unsent {
        0 if view.player.my_move || view.player.reminders.restored || view.next == Next::Audit => {}
        _ if let Some(words) = relays::whereabouts(view) => lines.push(words.to_owned()),
        0 => lines.extend(view.player.delivery.map(|delivery| match delivery {
            TurnProgress::Arrived => "Your last turn has arrived.".to_owned(),
            _ => "Your last turn has been handed out. Until somebody answers, you cannot know that it arrived.".to_owned(),
        })),
        1 => lines.push("1 entry of yours is unsent.".to_owned()),
        many => lines.push(format!("{many} entries of yours are unsent.")),
    }
    (!lines.is_empty()).then(|| lines.join("\n"))
}
