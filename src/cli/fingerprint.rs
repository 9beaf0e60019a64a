//! `fingerprint`: the keys to compare, and the one to be invited by.

use super::{output, report};
use crate::client::{Deed, Result};
use crate::system::Context;

pub fn run(context: &Context) -> Result<()> {
    output::print(context.client().fingerprint()?)?;
    if context.locate().is_ok() {
        let snapshot = report::ask(context, Deed::Look)?;
        output::print(format!("In game {:.8}:\n{}", snapshot.summary.game, report::players(&snapshot)))?;
    }
    output::hint(
        "The first line names your key. With `fogpost new --for` and that line, a host invites you alone.",
    );
    Ok(())
}
