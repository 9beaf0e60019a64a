//! `watch`: syncing until there is something to decide.

use std::collections::HashMap;
use std::io::IsTerminal;
use std::time::{Duration, Instant};

use super::{output, relays, report, sync};
use crate::app::{
    Command, CommandResult, Error, ErrorKind, GameId, GameView, Next, Push, Remedy, Result, RouteAddress,
    TurnState,
};
use crate::host::Context;
use crate::host::routes::relay::Relays;
use crate::host::routes::{self, Attendance, Listings, SyncLoop};

/// How long past the timeout git may take, so that even the shortest watch has one whole look.
const GRACE: Duration = Duration::from_secs(5);
/// How soon a wait notices that a mail has come.
const MOMENT: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Args {
    /// Seconds between looks at the folder or the repository. A relay or a mailbox says at once when a turn has come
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
    let mut rounds = args.all.then(|| SyncLoop::new(context, Push::AtHandOff)).transpose()?;
    let context = if args.all { context.without_file() } else { context.with_file(context.locate()?) };
    let relays = match &rounds {
        Some(_) => Some(relays::of_all(&context, Push::AtHandOff, false)?),
        None if routes::usual(&context, &context.locate()?)? == RouteAddress::Relay => {
            let game = context.app().run(Command::Look)?.summary.game;
            Some(Relays::of_game(context.app(), game, Push::AtHandOff)?)
        }
        None => None,
    };
    let mut watch = Watch {
        context,
        relays,
        attendance: Attendance::Unattended { deadline, pause: Duration::ZERO },
        notices: HashMap::new(),
        seen: HashMap::new(),
        faults: HashMap::new(),
        mails: 0,
    };
    if let Some(relays) = &mut watch.relays {
        relays.settle(args.timeout.map_or(Duration::MAX, |timeout| timeout.saturating_add(GRACE)));
    }
    let (mut pause, mut last_trouble) = (Duration::ZERO, None);
    loop {
        let relayed = watch.wait(pause, args.all)?;
        let stages = match &mut rounds {
            Some(rounds) => watch.look_at_all(rounds),
            None if watch.relays.is_some() => Ok(watch.seen.values().copied().collect()),
            None => watch.look().map(|stage| vec![stage]),
        };
        match stages {
            // A relay game goes on being watched until its turn has left, however long the network is away.
            Ok(_) if !relayed => {}
            Ok(stages)
                if stages.iter().all(|stage| matches!(stage, TurnState::Over | TurnState::Exposed))
                    || !args.keep && stages.iter().any(|stage| stage.is_my_move()) =>
            {
                return watch.end();
            }
            Ok(_) => last_trouble = None,
            // Once it has worked, a network that comes and goes is no reason to stop.
            Err(error) if error.kind == ErrorKind::Other && !watch.seen.is_empty() => {
                if last_trouble.replace(error.cause.clone()).as_ref() != Some(&error.cause) {
                    output::complain(&error);
                }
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
        pause = args.interval.min(left);
    }
}

/// Each game is free again before the wait.
struct Watch {
    context: Context,
    relays: Option<Relays>,
    attendance: Attendance,
    /// What was said of each game at the look before, which need not be said again.
    notices: HashMap<GameId, Vec<String>>,
    /// Each game's stage at the look before.
    seen: HashMap<GameId, TurnState>,
    /// What went wrong with a game at its last look, of those that did not stop the rest.
    faults: HashMap<GameId, Error>,
    /// How often mail had come by the end of the last wait.
    mails: u32,
}

impl Watch {
    /// Waits until the next look, and carries the relay games meanwhile. Returns whether they are all in step.
    fn wait(&mut self, pause: Duration, is_of_all: bool) -> Result<bool> {
        let (began, listener) = (Instant::now(), &self.context.home.listener);
        let step = if listener.finds().is_some() { pause.min(MOMENT) } else { pause };
        let views = loop {
            let views = match &mut self.relays {
                Some(relays) => relays.watch(step)?,
                None => {
                    std::thread::sleep(step);
                    Vec::new()
                }
            };
            let mails = listener.finds().unwrap_or(0);
            let has_mail = std::mem::replace(&mut self.mails, mails) != mails;
            if has_mail || !views.is_empty() || step == pause || began.elapsed() >= pause {
                break views;
            }
        };
        let Some(relays) = &self.relays else { return Ok(true) };
        let troubles: Vec<_> = relays.courier.games().map(|id| (id, relays.courier.trouble(id))).collect();
        let is_stuck = troubles.iter().flat_map(|it| &it.1).any(|it| it.remedy == Some(Remedy::SendFile));
        let is_in_step = relays.courier.are_games_settled() && !is_stuck;
        for view in views.into_iter().filter(|view| !is_of_all || !view.info.away) {
            self.tell(view, is_of_all)?;
        }
        for (id, trouble) in troubles {
            match trouble {
                Some(error) if !is_of_all && error.kind != ErrorKind::Other => return Err(error),
                Some(error) => self.note_fault(id, error),
                None => drop(self.faults.remove(&id)),
            }
        }
        Ok(is_in_step && !self.seen.is_empty() || is_of_all)
    }

    fn note_fault(&mut self, game: GameId, error: Error) {
        if self.faults.insert(game, error.clone()).is_none_or(|last| last.cause != error.cause) {
            output::complain(&error);
        }
    }

    fn look(&mut self) -> Result<TurnState> {
        let (context, file) = (&self.context, self.context.locate()?);
        let address = routes::usual(context, &file)?;
        let mut route = routes::open(context, &address, Some(&file), self.attendance, &Listings::default())?;
        let sync = Command::Sync { route: Some(&mut *route), push: Push::AtHandOff, abandon: false };
        let view = context.app().showing_news().run(sync)?;
        self.tell(view, false)
    }

    fn look_at_all(&mut self, rounds: &mut SyncLoop) -> Result<Vec<TurnState>> {
        let (games, notices) = rounds.games()?;
        if self.seen.is_empty() && self.faults.is_empty() {
            notices.iter().for_each(output::hint);
            games.is_empty().then(|| output::hint(sync::NO_ROUTES));
        }
        let mut stages = Vec::new();
        for game in games.iter() {
            let id = game.summary.game;
            stages.push(match rounds.visit(game, self.attendance) {
                None if game.info.away => continue,
                None if game.player.relay.is_some() => self.seen.get(&id).copied().unwrap_or(game.stage),
                None => game.stage,
                Some(Ok(view)) => {
                    self.faults.remove(&id);
                    self.tell(view, true)?
                }
                Some(Err(error)) => {
                    self.note_fault(id, error);
                    game.stage
                }
            });
        }
        Ok(stages)
    }

    fn tell(&mut self, mut view: GameView, with_heading: bool) -> Result<TurnState> {
        if matches!(view.next, Next::AwaitAnswers { .. }) {
            view.stage = TurnState::Waiting;
        }
        let news = std::mem::take(&mut view.news);
        let pushed = matches!(view.did, CommandResult::Sync { pushed: true, .. });
        let changed = self.seen.insert(view.summary.game, view.stage) != Some(view.stage) || !news.is_empty();
        if with_heading && (changed || pushed) {
            output::print(report::heading(&view))?;
        }
        let said = self.notices.insert(view.summary.game, view.notices.clone()).unwrap_or_default();
        view.notices.iter().filter(|it| changed || !said.contains(it)).for_each(output::hint);
        report::tell(view.about, &news)?;
        if pushed {
            output::print(sync::outcome(&view.did))?;
        }
        match &view.did {
            CommandResult::Sync { with, .. } if changed && view.stage == TurnState::Waiting => {
                output::hint(format!("{} Watching {with}; Ctrl-C stops.", view.standing))
            }
            _ if changed => {
                report::news_and_next(&self.context, &view)?;
                if std::io::stdout().is_terminal() {
                    output::print_bytes(b"\x07")?;
                }
            }
            _ => {}
        }
        Ok(view.stage)
    }

    fn end(self) -> Result<()> {
        output::gravest(self.faults.into_values().collect())
    }
}
