//! `status`: what happened, what the player holds, and what is asked of them.

use super::context::Context;
use super::error::Result;
use super::outlook::{Outlook, Stage};
use super::output::{self, wrap};
use super::session::Session;
use super::{report, story};
use crate::game::scene::{AreaId, Scene};
use crate::game::{Passage, Seat, words};
use crate::referee::Game;
use crate::render::terminal;

/// Show what has happened, what you hold, and what is asked of you
#[derive(clap::Args)]
pub struct Args {
    /// Print the state of the game as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let session = report::open(context)?;
    let outlook = session.outlook()?;
    if args.json {
        return output::print_json(&report::player_json(session.game(), &outlook, session.unsent()));
    }
    let (game, scene) = (&outlook.game, outlook.game.scene(outlook.seats()));
    let mut sections = vec![format!("{}\n{}", report::heading(game, outlook.seat), scene.headline)];
    let lately = story::tell_latest(game, &lately(session.game(), &outlook));
    sections.extend((!lately.is_empty()).then(|| format!("Lately:\n{lately}")));
    sections.extend(board(&scene));
    sections.push(facts(&scene));
    sections.extend(closing_notes(&session, &outlook));
    sections.push(report::next(&session, &outlook));
    output::print(sections.join("\n\n"))
}

/// The others' last hand-off and all since; or only the player's own, if that is what now waits for an answer.
fn lately(stored: &Game, outlook: &Outlook) -> Vec<Passage> {
    let story: Vec<_> = outlook.game.story().collect();
    let seat = outlook.seat.or(story.last().map(|last| last.seat));
    let run_before = |end: usize, own: bool| {
        end - story[..end].iter().rev().take_while(|passage| (Some(passage.seat) == seat) == own).count()
    };
    let (end, own) = (stored.log().entries(), run_before(stored.log().entries(), true));
    let start = if own < end && !outlook.is_my_move() { own } else { run_before(own, false) };
    story[start..].iter().copied().cloned().collect()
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
            let label = format!("  {}, {role} with {}", scene.seats[side.seat.index()].name, side.strength);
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

/// The result, offers to stop, and whether anything is unsent.
fn closing_notes(session: &Session, outlook: &Outlook) -> Option<String> {
    let game = &outlook.game;
    let willing: Vec<Seat> = game.about().all_seats().filter(|&seat| game.would_stop(seat)).collect();
    let mut lines = Vec::new();
    if let Stage::Over(outcome) = &outlook.stage {
        lines.push(outcome.text.clone());
    } else if !willing.is_empty() {
        let agree = outlook.seat.is_some_and(|seat| !willing.contains(&seat));
        let how = if agree { format!(" `{} stop` agrees.", session.call()) } else { String::new() };
        lines.push(format!("The {} are willing to stop with no winner.{how}", story::names(game, &willing)));
    }
    match session.unsent() {
        0 => {}
        1 => lines.push("1 entry of yours is unsent.".to_owned()),
        many => lines.push(format!("{many} entries of yours are unsent.")),
    }
    (!lines.is_empty()).then(|| lines.join("\n"))
}
