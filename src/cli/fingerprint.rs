//! `fingerprint`: the keys to compare, and the one to be invited by.

use super::{output, report};
use crate::app::{Command, Result};
use crate::host::Context;

pub fn run(context: &Context) -> Result<()> {
    output::print(context.app().fingerprint()?)?;
    if context.locate().is_ok() {
        let view = report::ask(context, Command::Look)?;
        output::print(format!("In game {:.8}:\n{}", view.summary.game, report::players(&view)))?;
    }
    output::hint(
        "The first line names your key. With `fogpost new --for` and that line, a host invites you alone.",
    );
    Ok(())
}
