//! While the board is open, a thread holds the sockets to the relays.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use super::relay::Carrier;
use crate::app::Result;
use crate::host::Context;
use crate::host::routes::ListWatch;
use crate::host::routes::relay::{Sockets, Waker, now};

/// How often the home is looked at for what a command in a terminal has done to it.
const SURVEY_PAUSE: Duration = Duration::from_secs(1);
/// How long the page is kept waiting for news before it has to ask again.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

#[derive(Clone, Default)]
pub struct BackgroundRelay(Arc<Shared>);

#[derive(Default)]
struct Shared {
    carrier: Mutex<Carrier>,
    has_news: Condvar,
    waker: OnceLock<Waker>,
}

impl BackgroundRelay {
    pub fn start(&self, context: Context) -> Result<()> {
        let (background, mut sockets) = (self.clone(), Sockets::new()?);
        self.0.waker.get_or_init(|| sockets.waker());
        std::thread::spawn(move || {
            let (app, mut pause, mut list) = (context.app(), Duration::ZERO, ListWatch::default());
            loop {
                let events = sockets.wait(pause);
                let mut carrier = background.carrier();
                carrier.is_stirred |= list.has_changed(&context.home);
                if carrier.is_stirred {
                    sockets.trust_own_relays(&app);
                }
                let (news, work) = (carrier.news, carrier.work(&app, events, now()));
                drop(carrier);
                if work.news != news {
                    background.0.has_news.notify_all();
                }
                work.orders.into_iter().for_each(|order| sockets.obey(order));
                pause = work.pause.map_or(SURVEY_PAUSE, |pause| Duration::from_millis(pause as u64));
            }
        });
        Ok(())
    }

    pub fn carrier(&self) -> MutexGuard<'_, Carrier> {
        self.0.carrier.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn wake(&self) {
        self.0.waker.get().into_iter().for_each(Waker::wake);
    }

    pub fn await_news(&self, seen: u32) {
        drop(self.0.has_news.wait_timeout_while(self.carrier(), LONGEST_WAIT, |it| it.news == seen));
    }
}
