//! The host of the single file: a browser, and nothing else. `single/` makes this WebAssembly.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde_json::json;

use super::handler::{Handler, envelope};
use super::host::{Host, Routes};
use super::relay::{Carrier, SocketWork};
use crate::app::{App, Draw, MemoryStore, Millis, PracticeStore, ReplayCache, Result, SocketEvent};

#[derive(Clone)]
pub struct BrowserHost {
    store: MemoryStore,
    cache: ReplayCache,
    carrier: Arc<Mutex<Carrier>>,
    /// The time of the call in hand.
    now: Millis,
}

impl BrowserHost {
    /// `texts` is a JSON object of all that the browser has kept.
    pub fn holding(texts: &str) -> serde_json::Result<Self> {
        Ok(Self {
            store: MemoryStore::holding(serde_json::from_str(texts)?),
            cache: ReplayCache::default(),
            carrier: Arc::default(),
            now: 0,
        })
    }

    /// Like [`Self::holding`], for texts that another tab has changed. The relays stay connected.
    pub fn reloaded(&self, texts: &str) -> serde_json::Result<Self> {
        self.carrier().is_stirred = true;
        Ok(Self { carrier: self.carrier.clone(), ..Self::holding(texts)? })
    }

    /// Gives JSON: the `reply`, as the server would, and the `changes` that must be kept before it is shown.
    /// `now` is in milliseconds since 1970.
    pub fn answer(&self, call: &str, now: i64) -> String {
        let reply = envelope(Handler(Self { now, ..self.clone() }).hear(call.as_bytes()));
        format!(r#"{{"reply":{reply},"changes":{}}}"#, json!(self.store.take_changes()))
    }

    fn app_in(&self, store: MemoryStore) -> App {
        let now = self.now / 1000;
        App::new(store, self.cache.clone()).with_clock(move || now)
    }
}

impl Host for BrowserHost {
    /// A map would need a rasteriser in the file.
    const DRAW: Option<Draw> = None;

    fn app(&self) -> App {
        self.app_in(self.store.clone())
    }

    fn practice(&self) -> Arc<dyn PracticeStore> {
        Arc::new(self.clone())
    }

    fn routes(&self) -> Option<&dyn Routes> {
        None
    }

    fn now(&self) -> Millis {
        self.now
    }

    fn carrier(&self) -> MutexGuard<'_, Carrier> {
        self.carrier.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn hear_sockets(&self, events: Vec<SocketEvent>) -> Option<SocketWork> {
        Some(self.carrier().work(&Host::app(self), events, self.now))
    }
}

impl PracticeStore for BrowserHost {
    fn names(&self) -> Vec<String> {
        let stored = self.store.within("practice/").names();
        let mut names: Vec<_> =
            stored.iter().filter_map(|it| Some(it.split_once('/')?.0.to_owned())).collect();
        names.dedup();
        names
    }

    fn clear(&self, name: &str) -> Result<()> {
        self.store.within(&format!("practice/{name}/")).clear();
        Ok(())
    }

    fn app(&self, name: &str, side: &str, _: bool) -> App {
        self.app_in(self.store.within(&format!("practice/{name}/{side}/"))).for_side(Some(side))
    }
}
