//! `actions`: what the player may do.

use super::{output, report};
use crate::app::story::wrap;
use crate::app::{Detail, Error, Result, TurnState};
use crate::game::{MAX_LISTED, words};
use crate::host::Context;

/// The most lines that a list is given before it is folded.
const ROOM: usize = 30;

#[derive(clap::Args)]
pub struct Args {
    /// Only the actions that have all these words, or words that begin so
    words: Vec<String>,
    /// List every one, however many there are
    #[arg(long)]
    all: bool,
    /// Print them all as a JSON list of strings, each accepted by `do`
    #[arg(long)]
    json: bool,
    /// Make each an object: `do` is the string, and `picks` what a player would point at to choose it
    #[arg(long, requires = "json")]
    picks: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let view = report::look(context, Detail { choices: true, ..Detail::default() })?;
    let wanted = words::split(&args.words.join(" ")).map_err(Error::usage)?;
    let fits = |action: &str| {
        wanted.iter().all(|word| action.split(' ').any(|it| words::normal(it).starts_with(word)))
    };
    if !view.seat_view.choices_complete {
        output::hint(format!(
            "There are more than {MAX_LISTED} actions, so this is only a sample. `do` also takes any that is \
             left out."
        ));
    }
    if args.picks {
        return output::print_json(
            &view.seat_view.plain_choices().filter(|it| fits(&it.notation)).collect::<Vec<_>>(),
        );
    }
    let actions = view.seat_view.choices.iter().map(|choice| choice.notation.as_str());
    let actions: Vec<_> = actions.filter(|action| fits(action)).collect();
    if args.json {
        return output::print_json(&actions);
    }
    let lines = fold(&actions, if args.all { usize::MAX } else { ROOM });
    match view.seat_view.prompt.as_ref().filter(|_| view.stage == TurnState::Decide) {
        None => output::hint(report::next(context, &view)),
        Some(_) if actions.is_empty() => output::hint("No action has those words."),
        Some(prompt) => {
            let call = context.call(view.file.as_deref());
            output::hint(wrap(&format!("{}\nType `{call} do` and one of:", prompt.for_typing()), "", ""))
        }
    }
    output::print(lines.join("\n"))?;
    if lines.len() < actions.len() {
        output::hint(format!(
            "{} {}. Add words to narrow them, such as an area's name, or add --all.",
            actions.len(),
            if view.seat_view.choices_complete { "in all" } else { "in the sample" }
        ));
    }
    Ok(())
}

/// The actions in about `room` lines, those that begin alike sharing one.
fn fold(actions: &[&str], room: usize) -> Vec<String> {
    if actions.len() <= room {
        return actions.iter().map(|&action| action.to_owned()).collect();
    }
    // Each sort of action is opened a whole level at a time, and the one that grows least goes first.
    let mut sorts: Vec<_> = split(actions).into_iter().map(|sort| vec![sort]).collect();
    loop {
        let lines: usize = sorts.iter().map(Vec::len).sum();
        let opened = sorts.iter().enumerate().map(|(at, sort)| {
            let parts: Vec<_> = sort.iter().flat_map(|group| split(group)).collect();
            (parts.len() - sort.len(), at, parts)
        });
        match opened.filter(|&(growth, ..)| growth > 0).min_by_key(|&(growth, ..)| growth) {
            Some((growth, at, parts)) if lines + growth <= room => sorts[at] = parts,
            _ => break,
        }
    }
    let line = |group: &Vec<&str>| match group[..] {
        [only] => only.to_owned(),
        _ => format!(
            "{} ...   ({} ways, such as: {})",
            shared(group).join(" "),
            group.len(),
            group[group.len() / 2]
        ),
    };
    sorts.iter().flatten().map(line).collect()
}

/// The words that all begin with.
fn shared<'a>(actions: &[&'a str]) -> Vec<&'a str> {
    let mut words: Vec<_> = actions.first().map(|first| first.split(' ').collect()).unwrap_or_default();
    for action in actions {
        words.truncate(action.split(' ').zip(&words).take_while(|(a, b)| a == *b).count());
    }
    words
}

/// Divides actions by the first word in which they differ, keeping their order.
fn split<'a>(actions: &[&'a str]) -> Vec<Vec<&'a str>> {
    let at = shared(actions).len();
    let mut groups: Vec<Vec<&str>> = Vec::new();
    for &action in actions {
        match groups.iter_mut().find(|group| group[0].split(' ').nth(at) == action.split(' ').nth(at)) {
            Some(group) => group.push(action),
            None => groups.push(vec![action]),
        }
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::fold;

    #[test]
    fn a_thousand_moves_fold_and_rare_actions_stay_whole() {
        let moves = (0..1000).map(|n| format!("move from area{} to place{}", n / 100, n % 100));
        let actions: Vec<_> = moves.chain(["end".to_owned(), "attack kabul".to_owned()]).collect();
        let lines = fold(&actions.iter().map(String::as_str).collect::<Vec<_>>(), 200);
        assert_eq!(lines.len(), 12);
        assert_eq!(lines[3], "move from area3 to ...   (100 ways, such as: move from area3 to place50)");
        assert_eq!(lines[10..], ["end", "attack kabul"]);
    }
}
