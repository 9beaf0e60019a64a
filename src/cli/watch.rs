//! `watch`: syncing until there is something to decide.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use super::context::Context;
use super::error::{Error, Kind, Result};
use super::outlook::Stage;
use super::session::{Push, Session};
use super::{output, report, story};
use crate::crypto::Hash;
use crate::post::git::Repository;
use crate::post::merge::OnFork;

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
            Ok(Stage::Over(_)) => return Ok(()),
            Ok(Stage::Decide) if !args.keep => return Ok(()),
            Ok(_) => {}
            // Once it has worked, a network that comes and goes is no reason to stop.
            Err(error) if error.kind == Kind::Other && last.is_some() => output::complain(&error),
            Err(error) => return Err(error),
        }
        let left = args.timeout.map_or(Duration::MAX, |timeout| timeout.saturating_sub(started.elapsed()));
        if left.is_zero() {
            return Err(Error::new(Kind::Other, "the time is up").hint("Run `fogpost watch` again to go on."));
        }
        std::thread::sleep(args.interval.min(left));
    }
}

/// One sync. `last` is the head and the stage at the look before. The game is free again before the wait.
fn look(context: &Context, deadline: Option<Instant>, last: &mut Option<(Hash, Stage)>) -> Result<Stage> {
    let mut session = Session::open(context)?;
    session.named_seat()?;
    let mut repository = Repository::holding_until(session.path(), deadline)?;
    let synced = session.sync(&mut repository, Push::AtHandOff, OnFork::Refuse)?;
    let stored = session.game().clone();
    let news = report::news(&mut session, &stored)?;
    if synced.pushed {
        output::print(format!("Pushed to {}.", synced.upstream))?;
    }
    if let Some((_, stage)) = last.as_ref().filter(|(head, _)| *head == stored.log().head() && !news) {
        return Ok(stage.clone());
    }
    let outlook = session.outlook()?;
    let changed = news || last.as_ref().is_none_or(|(_, stage)| *stage != outlook.stage);
    if changed && outlook.stage == Stage::Waiting {
        output::hint(format!("{} Watching {}; Ctrl-C stops.", story::standing(&stored), synced.upstream));
    } else if changed {
        report::news_and_next_in(&mut session, &outlook)?;
        if std::io::stdout().is_terminal() {
            output::print_bytes(b"\x07")?;
        }
    }
    *last = Some((stored.log().head(), outlook.stage.clone()));
    Ok(outlook.stage)
}
