//! `verify`: checking a whole log from nothing.

use std::path::PathBuf;

use super::context::Context;
use super::error::{Error, Result};
use super::{output, receive, report, session, story};
use crate::log::Log;

/// Check every signature, rule and proof of a log, with no key and nothing taken on trust
#[derive(clap::Args)]
#[group(id = "verify")]
pub struct Args {
    #[command(flatten)]
    subject: Subject,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

/// The log to be judged.
#[derive(clap::Args)]
pub struct Subject {
    /// The log, or a mail or text that holds all of it [default: the game's file]
    file: Option<PathBuf>,
}

impl Subject {
    /// Reads the log just as the file has it: the home's copy plays no part.
    pub fn read(&self, context: &Context) -> Result<Log> {
        let path = self.file.clone().map_or_else(|| context.locate(), Ok)?;
        let documents = receive::unpack(&path)?.parcels.into_iter().flat_map(|parcel| parcel.documents);
        Log::from_documents(documents).map_err(|error| Error::from(error).within(path.display()))
    }
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let game = session::replay(&args.subject.read(context)?, None, 0)?;
    if args.json {
        let mut account = report::json(&game);
        account["valid"] = true.into();
        account["proofs"] = game.proofs_verified().into();
        account["standard_rules"] = game.ruleset_differences()?.is_empty().into();
        return output::print_json(&account);
    }
    output::print(format!(
        "{} {:.8} is valid: every signature, rule and proof holds (entries: {}, proofs: {}).\n{}\n{}",
        game.about().name,
        game.log().id(),
        game.log().entries(),
        game.proofs_verified(),
        report::ruleset(&game)?,
        story::standing(&game),
    ))
}
