//! `rules`: looking up a rule, kind or card, and exporting a ruleset to edit.

use std::path::{Path, PathBuf};

use super::{output, report};
use crate::app::story::wrap;
use crate::app::{Detail, Error, ErrorKind, Limit, Result, Selection};
use crate::game::{About, rulebook, words};
use crate::host::outputs::{self, Content};
use crate::host::{Context, files};

#[derive(clap::Args)]
pub struct Args {
    /// What to look up [default: list the topics]
    topic: Vec<String>,
    /// Use this title's standard ruleset instead of the game's
    #[arg(long)]
    title: Option<String>,
    /// Write the standard ruleset as commented YAML, to edit for `new --rules`; - is standard output
    #[arg(long, value_name = "FILE", conflicts_with = "topic")]
    export: Option<PathBuf>,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let (about, topics, scenarios) = if args.title.is_none() && context.locate().is_ok() {
        let view = report::look(context, Detail { rules: true, ..Detail::default() })?;
        (view.about, view.topics, view.scenarios)
    } else {
        let standard = Selection { title: args.title.as_deref(), ..Selection::default() };
        (standard.about()?, standard.topics()?, standard.scenarios()?)
    };
    if let Some(path) = &args.export {
        return export(context, about, path);
    } else if args.topic.is_empty() {
        output::print(format!(
            "Topics of {}:\n{}",
            about.name,
            wrap(&rulebook::contents(&topics), "  ", "  ")
        ))?;
        output::print(format!("Scenarios: {}", scenarios.join(", ")))?;
        output::hint("`fogpost rules TOPIC` shows one. The name of an action or a posture will do too.");
        return Ok(());
    }
    let options = topics.iter().map(|topic| (topic.name.as_str(), &topic.text));
    let text = words::choose("topic", &args.topic.join(" "), options);
    output::print(text.map_err(|refusal| Error::usage(refusal).hint("`fogpost rules` lists them."))?)
}

fn export(context: &Context, about: &About, path: &Path) -> Result<()> {
    let standard = about.standard_rules.as_bytes();
    if path == Path::new("-") {
        return output::print_bytes(standard);
    } else if path.is_file()
        && !files::read(path, Limit::LOG).is_ok_and(|old| old.is_empty() || old == standard)
    {
        let cause = format!("{} already exists, and may hold your changes", path.display());
        return Err(Error::new(ErrorKind::Other, cause).hint("Give another name, or remove it first."));
    }
    outputs::write(&context.home, path, Content::Other, standard)?;
    output::print(format!("Wrote the standard ruleset of {} to {}.", about.name, path.display()))
}
