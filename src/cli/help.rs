//! The program's `--help`, with the commands grouped by what a player is doing.

use clap::CommandFactory;

use super::Cli;

const WIDTH: usize = 100;

const GROUPS: [(&str, &[&str]); 9] = [
    ("Start a game", &["board", "learn", "new", "join", "rematch"]),
    ("Take your turn", &["status", "actions", "do", "undo", "take-back", "auto", "orders", "play"]),
    ("Pass turns", &["send", "receive", "sync", "watch", "relays", "mailbox"]),
    (
        "Talk to the other players, or leave a game",
        &["say", "claim", "drop", "hand-over", "stop", "resign", "reveal"],
    ),
    ("Look at a game", &["map", "log", "replay", "study", "rules", "notes"]),
    (
        "Look after your games and your key",
        &["games", "put-away", "bring-back", "fingerprint", "backup", "restore"],
    ),
    ("Check anyone's games, or run a league", &["verify", "audit", "league"]),
    ("Watch the bots", &["demo", "simulate"]),
    ("Set up your shell", &["completions", "man"]),
];

/// The definition of the command line. clap has one heading for all commands, so the list is written here.
pub fn command() -> clap::Command {
    let command = Cli::command();
    let (style, mut list) = (*command.get_styles().get_header(), String::new());
    for (heading, names) in GROUPS {
        list += &format!("{style}{heading}:{style:#}\n");
        for &name in names {
            let about = command.find_subcommand(name).and_then(clap::Command::get_about);
            let (first, rest) = (format!("  {name:13}"), " ".repeat(15));
            let options = textwrap::Options::new(WIDTH).initial_indent(&first).subsequent_indent(&rest);
            list += &(textwrap::fill(&about.map(ToString::to_string).unwrap_or_default(), options) + "\n");
        }
        list.push('\n');
    }
    let options = format!("{style}Options:{style:#}\n{{options}}");
    command
        .help_template(format!("{{about}}\n\n{{usage-heading}} {{usage}}\n\n{list}{options}{{after-help}}"))
}

/// Each command's name, in the order of the groups.
pub fn names() -> impl Iterator<Item = &'static str> {
    GROUPS.into_iter().flat_map(|(_, names)| names.iter().copied())
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_command_is_in_one_group() {
        let command = super::command();
        let mut defined: Vec<_> = command.get_subcommands().map(clap::Command::get_name).collect();
        let mut grouped: Vec<_> = super::names().collect();
        defined.sort_unstable();
        grouped.sort_unstable();
        assert_eq!(defined, grouped, "add the command to GROUPS in src/cli/help.rs");
    }
}
