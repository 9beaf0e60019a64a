//! `fingerprint`: the keys to compare, and the one to be invited by.

use super::context::Context;
use super::error::Result;
use super::session::Session;
use super::{output, report};
use crate::crypto::Identity;

pub fn run(context: &Context) -> Result<()> {
    output::print(context.home.identity_or(Identity::generate())?.public().fingerprint())?;
    if context.locate().is_ok() {
        let session = Session::open(context)?;
        output::print(format!("In game {:.8}:\n{}", session.log().id(), report::players(session.game())))?;
    }
    output::hint(
        "The first line names your key. With `fogpost new --for` and that line, a host invites you alone.",
    );
    Ok(())
}
