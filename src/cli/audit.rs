//! `audit`: verifying a log, then replaying it on plain values with the published keys.

use serde_json::json;

use super::context::Context;
use super::error::Result;
use super::verify::Subject;
use super::{output, report, story};
use crate::referee::{Audit, Fault, Finding};
use crate::titles::TITLES;

/// Verify a log, then open everything with the published keys and replay it on plain values
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    subject: Subject,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let audit = Audit::of(TITLES, args.subject.read(context)?)?;
    if args.json {
        let mut account = audit.game.as_ref().map_or(json!({}), report::json);
        account["verdict"] = audit.verdict.word().into();
        match (&audit.verdict, &audit.game) {
            (Finding::Unaudited { missing }, Some(game)) => {
                account["missing_keys"] = report::seat_ids(game, missing)
            }
            (Finding::Cheated(Fault::Breach { entry, seat, reason }), _) => {
                account["breach"] = json!({ "entry": entry, "seat": seat.as_str(), "reason": reason });
            }
            _ => {}
        }
        output::print_json(&account)?;
    } else {
        output::print(tell(&audit))?;
    }
    match audit.verdict {
        Finding::Cheated(breach) => Err(breach.into()),
        Finding::Clean | Finding::Unaudited { .. } => Ok(()),
    }
}

pub fn tell(audit: &Audit) -> String {
    let verdict = format!("Audit: {}.", audit.verdict.word());
    let Some(game) = &audit.game else { return verdict };
    let keys = match &audit.verdict {
        Finding::Unaudited { missing } => {
            format!("the {} have not published their key", story::names(game, missing))
        }
        _ => "the published keys open a game that kept every rule".to_owned(),
    };
    let (entries, proofs) = (game.log().entries(), game.proofs_verified());
    format!(
        "{}\n{verdict} All is valid (entries: {entries}, proofs: {proofs}); {keys}.",
        story::standing(game)
    )
}
