//! `audit`: verifying a log, then replaying it on plain values with the published keys.

use serde_json::json;

use super::output;
use super::verify::{Subject, to_json};
use crate::app::{Check, Result, Verdict};
use crate::host::Context;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    subject: Subject,
}

pub fn run(context: &Context, Args { subject }: Args) -> Result<()> {
    if subject.wants_a_table() {
        return subject.tabulate(context, Check::Audit);
    }
    let review = subject.read(context)?.audit()?;
    if subject.json {
        let mut account = review.account.as_ref().map_or(json!({}), to_json);
        account["verdict"] = review.verdict.word().into();
        match &review.verdict {
            Verdict::Unaudited { missing } => account["missing_keys"] = json!(missing),
            Verdict::Cheated { entry, seat, reason, .. } => {
                // Only the seating was replayed, so nothing is known of how the game stood.
                for field in [
                    "entries",
                    "turn",
                    "waiting_for",
                    "over",
                    "result",
                    "dates",
                    "dropped",
                    "claims",
                    "take_backs",
                    "substitutions",
                ] {
                    account.as_object_mut().map(|fields| fields.remove(field));
                }
                account["breach"] = json!({ "entry": entry, "seat": seat, "reason": reason });
            }
            Verdict::Clean => {}
        }
        output::print_json(&account)?;
    } else {
        output::print(review.tell().join("\n"))?;
    }
    match review.verdict {
        Verdict::Cheated { error, .. } => Err(error),
        Verdict::Clean | Verdict::Unaudited { .. } => Ok(()),
    }
}
