//! `verify`: checking whole logs from nothing.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::output;
use crate::app::{AuditTable, Check, Error, ErrorKind, GameRecord, Result, UncheckedLog, story};
use crate::host::outputs::{self, Content};
use crate::host::{Context, files, typed};

#[derive(clap::Args)]
#[group(id = "verify")]
pub struct Args {
    #[command(flatten)]
    subject: Subject,
}

// The logs to be judged, and how the verdict is wanted. As a doc comment, this would replace the commands' help.
#[derive(clap::Args)]
pub struct Subject {
    /// The log, or a mail or text that holds all of it. Several, or a folder, give a table [default: the game's file]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the result as JSON: a list, for a table
    #[arg(long)]
    pub json: bool,
    /// Write the table for a spreadsheet; - or no name is standard output
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-", conflicts_with = "json")]
    csv: Option<PathBuf>,
}

impl Subject {
    pub fn wants_a_table(&self) -> bool {
        self.csv.is_some() || self.files.len() > 1 || self.files.iter().any(|path| path.is_dir())
    }

    /// Reads the one log just as the file has it: the home's copy plays no part.
    pub fn read(&self, context: &Context) -> Result<UncheckedLog> {
        let path = self.files.first().cloned().map_or_else(|| context.locate(), Ok)?;
        UncheckedLog::from_delivery(files::unpack(&path)?).map_err(|error| error.within(path.display()))
    }

    pub fn tabulate(&self, context: &Context, check: Check) -> Result<()> {
        let out = self.csv.as_deref().filter(|&path| path != Path::new("-"));
        out.iter().try_for_each(|path| require_ending(path, "csv"))?;
        let mut paths = if self.files.is_empty() { vec![context.locate()?] } else { Vec::new() };
        for path in &self.files {
            match path.is_dir() {
                true => {
                    paths.extend(files::in_folder(path)?.into_iter().filter(|file| !ends_in(file, "csv")))
                }
                false => paths.push(path.clone()),
            }
        }
        if paths.is_empty() {
            return Err(Error::new(ErrorKind::Usage, "there is no file in that folder")
                .hint("Name the folder that holds the logs: those within it are not searched."));
        }
        let names: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
        let table = AuditTable::of(&names, check, |at| files::unpack(&paths[at]));
        match out {
            None if self.json => output::print_json(&table)?,
            None if self.csv.is_some() => output::print_bytes(table.to_csv().as_bytes())?,
            None => output::print(table.tell())?,
            Some(path) => {
                outputs::write(&context.home, path, Content::Other, table.to_csv().as_bytes())?;
                output::print(table.tell())?;
                output::hint(format!("Wrote {}.", typed(path)));
            }
        }
        table.fault().map_or(Ok(()), Err)
    }
}

pub fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending))
}

/// A log that was named after the option would otherwise be taken for the file to write.
pub fn require_ending(path: &Path, ending: &str) -> Result<()> {
    if ends_in(path, ending) {
        return Ok(());
    }
    Err(Error::new(ErrorKind::Usage, format!("{} does not end in .{ending}", path.display()))
        .hint(format!("Name the logs first, and then --{ending} with the file to write.")))
}

pub fn run(context: &Context, Args { subject }: Args) -> Result<()> {
    if subject.wants_a_table() {
        return subject.tabulate(context, Check::Verify);
    }
    let account = subject.read(context)?.verify()?;
    let GameRecord { about, summary, standing, proofs, ruleset_differences, .. } = &account;
    if subject.json {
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
pub fn to_json(account: &GameRecord) -> Value {
    let mut fields = json!(account.summary);
    fields["claims"] = json!(account.claims);
    fields["standard_rules"] = account.ruleset_differences.is_empty().into();
    fields["ruleset_differences"] = json!(account.ruleset_differences);
    fields
}
