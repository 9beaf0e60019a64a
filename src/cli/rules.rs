//! `rules`: looking up a rule, kind or card, and exporting a ruleset to edit.

use std::path::{Path, PathBuf};

use super::context::Context;
use super::error::{Error, Kind, Result};
use super::session::Session;
use super::{output, shelf};
use crate::game::{rulebook, words};
use crate::post::files;
use crate::referee::AnyTitle;

/// Look up a rule, a kind of piece or a card, with the numbers of this game's ruleset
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
    let (title, ruleset) = if args.title.is_none() && context.locate().is_ok() {
        let session = Session::open(context)?;
        (session.game().title(), session.log().invitation().ruleset.clone())
    } else {
        let title = shelf::title(args.title.as_deref())?;
        (title, title.ruleset(None)?)
    };
    if let Some(path) = &args.export {
        return export(title, path);
    }
    let topics = title.topics(&ruleset)?;
    if args.topic.is_empty() {
        let names = output::wrap(&rulebook::contents(&topics), "  ", "  ");
        output::print(format!("Topics of {}:\n{names}", title.about().name))?;
        output::print(format!("Scenarios: {}", title.scenarios(&ruleset)?.join(", ")))?;
        output::hint("`fogpost rules TOPIC` shows one. The name of an action or a posture will do too.");
        return Ok(());
    }
    let options = topics.iter().map(|topic| (topic.name.as_str(), &topic.text));
    let text = words::choose("topic", &args.topic.join(" "), options);
    output::print(text.map_err(|refusal| Error::usage(refusal).hint("`fogpost rules` lists them."))?)
}

fn export(title: &dyn AnyTitle, path: &Path) -> Result<()> {
    let standard = title.about().standard_rules.as_bytes();
    if path == Path::new("-") {
        return output::print_bytes(standard);
    } else if path.is_file()
        && !files::read(path, files::Limit::LOG).is_ok_and(|old| old.is_empty() || old == standard)
    {
        let cause = format!("{} already exists, and may hold your changes", path.display());
        return Err(Error::new(Kind::Other, cause).hint("Give another name, or remove it first."));
    }
    files::write(path, standard)?;
    output::print(format!("Wrote the standard ruleset of {} to {}.", title.about().name, path.display()))
}
