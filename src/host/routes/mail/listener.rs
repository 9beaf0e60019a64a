//! One process's connection to the mailbox, which serves all its games: a look now, or a thread that keeps looking.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::Account;
use super::collect::{NewGame, collect};
use super::imap::Imap;
use super::server::PATIENCE;
use crate::app::{Error, ErrorKind, Result};
use crate::host::{Home, files};

/// One look serves the games of a command that come this soon after each other.
const FRESH: Duration = Duration::from_secs(2);
/// IDLE tells only of the inbox, and routers drop a connection that is silent for long.
const IDLE: Duration = Duration::from_secs(120);
/// A wait begins at this, and doubles each time that nothing has come of it.
const FIRST_WAIT: Duration = Duration::from_secs(2);
const LONGEST_POLL: Duration = Duration::from_secs(60);
const LONGEST_RETRY: Duration = Duration::from_secs(300);

/// Clones are the same.
#[derive(Clone, Default)]
pub struct Listener(Arc<(Mutex<State>, Condvar)>);

#[derive(Default)]
struct State {
    is_running: bool,
    /// How the thread's last look went.
    outcome: Option<Result<()>>,
    /// How many of its looks have found a mail.
    finds: u32,
    /// How the last look that was asked for went, and when that was last of use.
    asked: Option<(Result<()>, Instant)>,
}

impl Listener {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Logs in, collects and logs out.
    pub fn look_now(&self, home: &Home, new: NewGame<'_>) -> Result<()> {
        let recent = self.state().asked.take().filter(|(_, used)| new.is_none() && used.elapsed() < FRESH);
        let look = || {
            let (account, mut imap) = log_in(home)?;
            collect(home, &account, &mut imap, new).map(|_| imap.close())
        };
        let outcome = recent.map_or_else(look, |(outcome, _)| outcome);
        let mut state = self.state();
        // The board's player asks for one game at a time, and means now.
        state.asked = (!state.is_running).then(|| (outcome.clone(), Instant::now()));
        outcome
    }

    /// Keeps the trays filled from now on, whenever the home has a mailbox.
    pub fn start(&self, home: &Home) {
        if !std::mem::replace(&mut self.state().is_running, true) {
            let home = home.clone();
            std::thread::spawn(move || home.listener.run(&home));
        }
    }

    /// Starts, and says how the last look went.
    pub(super) fn await_first_look(&self, home: &Home, deadline: Option<Instant>) -> Result<()> {
        self.start(home);
        let most = deadline.map_or(PATIENCE, |it| it.saturating_duration_since(Instant::now()));
        let waited = self.0.1.wait_timeout_while(self.state(), most, |state| state.outcome.is_none());
        let outcome = waited.unwrap_or_else(PoisonError::into_inner).0.outcome.clone();
        outcome.unwrap_or_else(|| Err(Error::new(ErrorKind::Other, "the mail server has not answered yet")))
    }

    pub(super) fn is_in_trouble(&self) -> bool {
        matches!(self.state().outcome, Some(Err(_)))
    }

    /// It changes whenever the thread has found a mail. `None` if there is no thread.
    pub fn finds(&self) -> Option<u32> {
        let state = self.state();
        state.is_running.then_some(state.finds)
    }

    fn report(&self, outcome: Result<bool>) {
        let mut state = self.state();
        state.finds += u32::from(matches!(outcome, Ok(true)));
        state.outcome = Some(outcome.map(drop));
        self.0.1.notify_all();
    }

    fn run(&self, home: &Home) {
        let (file, mut retry) = (Account::file(home), FIRST_WAIT);
        loop {
            let (stamp, began) = (files::stamp(&file), Instant::now());
            let is_same_account = || files::stamp(&file) == stamp;
            match log_in(home).and_then(|(account, mut imap)| {
                self.report(Ok(collect(home, &account, &mut imap, None)?));
                // Connections are dropped all the time. It is a trouble only if the next one fails too.
                let _ = self.listen(home, &account, &mut imap, &is_same_account);
                Ok(())
            }) {
                Ok(()) if began.elapsed() > IDLE => retry = FIRST_WAIT,
                Ok(()) => {}
                Err(error) => self.report(Err(error)),
            }
            pause(retry, &is_same_account);
            retry = if is_same_account() { LONGEST_RETRY.min(retry * 2) } else { FIRST_WAIT };
        }
    }

    fn listen(
        &self,
        home: &Home,
        account: &Account,
        imap: &mut Imap,
        goes_on: &dyn Fn() -> bool,
    ) -> Result<()> {
        let (can_idle, mut poll) = (imap.can_idle()?, FIRST_WAIT);
        while goes_on() {
            let began = Instant::now();
            match can_idle {
                true => imap.idle(|| began.elapsed() < IDLE && goes_on())?,
                false => pause(poll, goes_on),
            }
            let found = goes_on() && collect(home, account, imap, None)?;
            self.report(Ok(found));
            poll = if found { FIRST_WAIT } else { LONGEST_POLL.min(poll * 2) };
        }
        Ok(())
    }
}

fn log_in(home: &Home) -> Result<(Account, Imap)> {
    let account = Account::required(home)?;
    let imap = account.log_in(home, |password| Imap::open(&account, password))?;
    Ok((account, imap))
}

fn pause(length: Duration, goes_on: &dyn Fn() -> bool) {
    (0..length.as_secs()).take_while(|_| goes_on()).for_each(|_| std::thread::sleep(Duration::from_secs(1)));
}
