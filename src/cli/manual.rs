//! `completions` and `man`, and the test that keeps docs/commands.md true. All come from the one definition.

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Cli, output};
use crate::app::{Error, ErrorKind, Result};

#[derive(clap::Args)]
pub struct Completions {
    /// The shell
    shell: Shell,
}

pub fn completions(Completions { shell }: Completions) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "fogpost", &mut script);
    output::print_bytes(&script)
}

pub fn man() -> Result<()> {
    output::print_bytes(&page().map_err(|error| Error::new(ErrorKind::Other, error))?)
}

/// One page for the program and all its commands, so that there is one file to install.
fn page() -> std::io::Result<Vec<u8>> {
    let (whole, mut page) = (Man::new(Cli::command()), Vec::new());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    page.extend(b".SH COMMANDS\n");
    for (name, help) in helps() {
        let lines =
            help.lines().map(|line| format!("\\&{}\n", line.replace('\\', "\\e").replace('-', "\\-")));
        page.extend(format!(".SS {name}\n.nf\n{}.fi\n", lines.collect::<String>()).bytes());
    }
    whole.render_extra_section(&mut page)?;
    Ok(page)
}

/// Each command's name and help, without the options that all share.
fn helps() -> Vec<(String, String)> {
    let help = |name: String, command: &clap::Command| {
        let command = command.clone().bin_name(format!("fogpost {name}")).disable_help_subcommand(true);
        (name, command.disable_help_flag(true).term_width(76).render_help().to_string())
    };
    let with_verbs = |command: &clap::Command| {
        let verbs = command.get_subcommands().map(|verb| help(format!("{command} {verb}"), verb));
        [help(command.to_string(), command)].into_iter().chain(verbs).collect::<Vec<_>>()
    };
    let program = Cli::command();
    super::help::names().filter_map(|name| program.find_subcommand(name)).flat_map(with_verbs).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_command_reference_is_up_to_date() {
        Cli::command().debug_assert();
        let section = |(name, help): (String, String)| {
            let lines: String = help.lines().map(|line| format!("{}\n", line.trim_end())).collect();
            format!("\n## {name}\n\n```text\n{lines}```\n")
        };
        let overview =
            ("fogpost".to_owned(), crate::cli::help::command().term_width(100).render_help().to_string());
        let reference = format!(
            "# Commands\n\nThis page is generated from the program: `cargo --config \"env.FOGPOST_UPDATE_DOCS='1'\" test --lib reference`.\n\
             Every command takes `-g`, `--side` and `--yes`. Results go to standard output, and hints go to standard error.\n{}",
            [overview].into_iter().chain(helps()).map(section).collect::<String>()
        );
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/commands.md");
        if std::env::var_os("FOGPOST_UPDATE_DOCS").is_some() {
            std::fs::write(path, &reference).unwrap();
        }
        let written = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        assert!(
            written == reference,
            "run `cargo --config \"env.FOGPOST_UPDATE_DOCS='1'\" test --lib reference`"
        );
    }
}
