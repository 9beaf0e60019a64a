//! `audit`: verifying a log, then replaying it on plain values with the published keys.

use serde_json::json;

use super::output;
use super::verify::{Subject, to_json};
use crate::client::{Judgement, Result, Scrutiny};
use crate::system::Context;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    subject: Subject,
}

pub fn run(context: &Context, Args { subject }: Args) -> Result<()> {
    if subject.wants_a_table() {
        return subject.tabulate(context, Scrutiny::Audit);
    }
    let review = subject.read(context)?.audit()?;
    if subject.json {
        let mut account = review.account.as_ref().map_or(json!({}), to_json);
        account["verdict"] = review.judgement.word().into();
        match &review.judgement {
            Judgement::Unaudited { missing } => account["missing_keys"] = json!(missing),
            Judgement::Cheated { entry, seat, reason, .. } => {
                // Only the seating was replayed, so nothing is known of how the game stood.
                for field in
                    ["entries", "turn", "waiting_for", "over", "result", "dates", "dropped", "claims"]
                {
                    account.as_object_mut().map(|fields| fields.remove(field));
                }
                account["breach"] = json!({ "entry": entry, "seat": seat, "reason": reason });
            }
            Judgement::Clean => {}
        }
        output::print_json(&account)?;
    } else {
        output::print(review.tell().join("\n"))?;
    }
    match review.judgement {
        Judgement::Cheated { error, .. } => Err(error),
        Judgement::Clean | Judgement::Unaudited { .. } => Ok(()),
    }
}
