//! `watch`: syncing until there is something to decide.

use std::collections::HashMap;
use std::io::IsTerminal;
use std::time::{Duration, Instant};

use super::{output, report, sync};
use crate::client::{Deed, Did, Error, ErrorKind, GameId, Next, OnFork, Push, Result, Snapshot, Stage};
use crate::system::Context;
use crate::system::git::Attendance;
use crate::system::rounds::Rounds;
use crate::system::routes;

/// How long past the timeout git may take, so that even the shortest watch has one whole look.
const GRACE: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    /// Seconds between looks at the folder or the repository
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    interval: Duration,
    /// Give up after this many seconds, with exit code 1
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Go on until the game ends, while you play in another terminal
    #[arg(long)]
    keep: bool,
    /// Watch every game that has a route
    #[arg(long)]
    all: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number of seconds above zero")
}

pub fn run(context: &Context, args: Args) -> Result<()> {
    let started = Instant::now();
    let deadline = args.timeout.and_then(|timeout| started.checked_add(timeout.saturating_add(GRACE)));
    let mut rounds = args.all.then(|| Rounds::new(context, Push::AtHandOff, Duration::ZERO)).transpose()?;
    let context = if args.all { context.without_file() } else { context.with_file(context.locate()?) };
    let mut watch = Watch {
        context,
        attendance: Attendance::Unattended { deadline },
        notices: HashMap::new(),
        seen: HashMap::new(),
        faults: HashMap::new(),
    };
    loop {
        let stages = match &mut rounds {
            Some(rounds) => watch.look_at_all(rounds),
            None => watch.look().map(|stage| vec![stage]),
        };
        match stages {
            Ok(stages)
                if stages.iter().all(|stage| matches!(stage, Stage::Over | Stage::Exposed))
                    || !args.keep && stages.iter().any(|stage| stage.is_my_move()) =>
            {
                return watch.end();
            }
            Ok(_) => {}
            // Once it has worked, a network that comes and goes is no reason to stop.
            Err(error) if error.kind == ErrorKind::Other && !watch.seen.is_empty() => {
                output::complain(&error)
            }
            Err(error) => return Err(error),
        }
        let left = args.timeout.map_or(Duration::MAX, |timeout| timeout.saturating_sub(started.elapsed()));
        if left.is_zero() {
            watch.end()?;
            return Err(
                Error::new(ErrorKind::Other, "the time is up").hint("Run `fogpost watch` again to go on.")
            );
        }
        std::thread::sleep(args.interval.min(left));
    }
}

/// Each game is free again before the wait.
struct Watch {
    context: Context,
    attendance: Attendance,
    /// What was said of each game at the look before, which need not be said again.
    notices: HashMap<GameId, Vec<String>>,
    /// Each game's stage at the look before.
    seen: HashMap<GameId, Stage>,
    /// What went wrong with a game at its last look, of those that did not stop the rest.
    faults: HashMap<GameId, Error>,
}

impl Watch {
    fn look(&mut self) -> Result<Stage> {
        let (context, file) = (&self.context, self.context.locate()?);
        let carrier =
            &mut *routes::carrier(context, &routes::usual(context, &file)?, Some(&file), self.attendance)?;
        let sync = Deed::Sync { carrier, push: Push::AtHandOff, on_fork: OnFork::Refuse };
        let snapshot = context.client().showing_news().handle(sync)?;
        self.tell(snapshot, false)
    }

    fn look_at_all(&mut self, rounds: &mut Rounds) -> Result<Vec<Stage>> {
        let (games, notices) = rounds.games()?;
        if self.seen.is_empty() && self.faults.is_empty() {
            notices.iter().for_each(output::hint);
            games.is_empty().then(|| output::hint(sync::NO_ROUTES));
        }
        let mut stages = Vec::new();
        for game in &games {
            let id = game.summary.game;
            stages.push(match rounds.visit(game, self.attendance) {
                None if game.filed.away => continue,
                None => game.stage,
                Some(Ok(snapshot)) => {
                    self.faults.remove(&id);
                    self.tell(snapshot, true)?
                }
                Some(Err(error)) => {
                    if self.faults.insert(id, error.clone()).is_none_or(|last| last.cause != error.cause) {
                        output::complain(&error);
                    }
                    game.stage
                }
            });
        }
        Ok(stages)
    }

    fn tell(&mut self, mut snapshot: Snapshot, with_heading: bool) -> Result<Stage> {
        if matches!(snapshot.next, Next::AwaitAnswers { .. }) {
            snapshot.stage = Stage::Waiting;
        }
        let news = std::mem::take(&mut snapshot.news);
        let pushed = matches!(snapshot.did, Did::Sync { pushed: true, .. });
        let changed = self.seen.insert(snapshot.summary.game, snapshot.stage) != Some(snapshot.stage)
            || !news.is_empty();
        if with_heading && (changed || pushed) {
            output::print(report::heading(&snapshot))?;
        }
        let said = self.notices.insert(snapshot.summary.game, snapshot.notices.clone()).unwrap_or_default();
        snapshot.notices.iter().filter(|it| changed || !said.contains(it)).for_each(output::hint);
        report::tell(snapshot.about, &news)?;
        if pushed {
            output::print(sync::outcome(&snapshot.did))?;
        }
        match &snapshot.did {
            Did::Sync { with, .. } if changed && snapshot.stage == Stage::Waiting => {
                output::hint(format!("{} Watching {with}; Ctrl-C stops.", snapshot.standing))
            }
            _ if changed => {
                report::news_and_next(&self.context, &snapshot)?;
                if std::io::stdout().is_terminal() {
                    output::print_bytes(b"\x07")?;
                }
            }
            _ => {}
        }
        Ok(snapshot.stage)
    }

    fn end(self) -> Result<()> {
        output::gravest(self.faults.into_values().collect())
    }
}
