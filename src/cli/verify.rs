//! `verify`: checking a whole log from nothing.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::output;
use crate::client::{Account, Candidate, Result, story};
use crate::system::{Context, files};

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
    pub fn read(&self, context: &Context) -> Result<Candidate> {
        let path = self.file.clone().map_or_else(|| context.locate(), Ok)?;
        Candidate::from_delivery(files::unpack(&path)?).map_err(|error| error.within(path.display()))
    }
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let account = args.subject.read(context)?.verify()?;
    let Account { about, summary, standing, proofs, ruleset_differences, .. } = &account;
    if args.json {
        let mut account = to_json(&account);
        account["valid"] = true.into();
        account["proofs"] = json!(proofs);
        return output::print_json(&account);
    }
    output::print(format!(
        "{} {:.8} is valid: every signature, rule and proof holds (entries: {}, proofs: {proofs}).\n{}\n{}\n{standing}",
        about.name,
        summary.game,
        summary.entries,
        story::players(&summary.players, &[]),
        story::ruleset(ruleset_differences),
    ))
}

/// The fields that `verify` and `audit` share.
pub fn to_json(account: &Account) -> Value {
    let mut fields = json!(account.summary);
    fields["standard_rules"] = account.ruleset_differences.is_empty().into();
    fields["ruleset_differences"] = json!(account.ruleset_differences);
    fields
}
