//! `watch`: syncing until there is something to decide.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use super::{output, report, sync};
use crate::client::{Deed, Did, Error, ErrorKind, OnFork, Push, Result, Stage};
use crate::system::Context;
use crate::system::git::Repository;

/// How long past the timeout git may take, so that even the shortest watch has one whole look.
const GRACE: Duration = Duration::from_secs(5);

/// Keep syncing, answer whatever needs no decision, and stop when something does
#[derive(clap::Args)]
pub struct Args {
    /// Seconds between looks at the repository
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    interval: Duration,
    /// Give up after this many seconds, with exit code 1
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Go on until the game ends, while you play in another terminal
    #[arg(long)]
    keep: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number of seconds above zero")
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let context = &context.with_file(context.locate()?);
    let (started, mut last) = (Instant::now(), None);
    let deadline = args.timeout.and_then(|timeout| started.checked_add(timeout.saturating_add(GRACE)));
    loop {
        match look(context, deadline, &mut last) {
            Ok(Stage::Over | Stage::Exposed) => return Ok(()),
            Ok(Stage::Decide) if !args.keep => return Ok(()),
            Ok(_) => {}
            // Once it has worked, a network that comes and goes is no reason to stop.
            Err(error) if error.kind == ErrorKind::Other && last.is_some() => output::complain(&error),
            Err(error) => return Err(error),
        }
        let left = args.timeout.map_or(Duration::MAX, |timeout| timeout.saturating_sub(started.elapsed()));
        if left.is_zero() {
            return Err(
                Error::new(ErrorKind::Other, "the time is up").hint("Run `fogpost watch` again to go on.")
            );
        }
        std::thread::sleep(args.interval.min(left));
    }
}

/// One sync. `last` is the stage at the look before. The game is free again before the wait.
fn look(context: &Context, deadline: Option<Instant>, last: &mut Option<Stage>) -> Result<Stage> {
    let carrier = &mut Repository::holding_until(&context.locate()?, deadline)?;
    let mut snapshot =
        report::ask(context, Deed::Sync { carrier, push: Push::AtHandOff, on_fork: OnFork::Refuse })?;
    let news = std::mem::take(&mut snapshot.news);
    report::tell(snapshot.about, &news)?;
    if matches!(snapshot.did, Did::Sync { pushed: true, .. }) {
        output::print(sync::outcome(&snapshot.did))?;
    }
    let changed = last.replace(snapshot.stage) != Some(snapshot.stage) || !news.is_empty();
    match &snapshot.did {
        Did::Sync { with, .. } if changed && snapshot.stage == Stage::Waiting => {
            output::hint(format!("{} Watching {with}; Ctrl-C stops.", snapshot.standing))
        }
        _ if changed => {
            report::news_and_next(context, &snapshot)?;
            if std::io::stdout().is_terminal() {
                output::print_bytes(b"\x07")?;
            }
        }
        _ => {}
    }
    Ok(snapshot.stage)
}
