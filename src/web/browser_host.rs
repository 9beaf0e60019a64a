//! The host of the single file: a browser, and nothing else. `single/` makes this WebAssembly.

use std::sync::Arc;

use serde_json::json;

use super::handler::{Handler, envelope};
use super::host::{Host, Routes};
use crate::app::{App, Draw, MemoryStore, PracticeStore, ReplayCache, Result};

#[derive(Clone)]
pub struct BrowserHost {
    store: MemoryStore,
    cache: ReplayCache,
    /// The time of the call in hand, in seconds since 1970.
    now: i64,
}

impl BrowserHost {
    /// `texts` is a JSON object of all that the browser has kept.
    pub fn holding(texts: &str) -> serde_json::Result<Self> {
        Ok(Self {
            store: MemoryStore::holding(serde_json::from_str(texts)?),
            cache: ReplayCache::default(),
            now: 0,
        })
    }

    /// Gives JSON: the `reply`, as the server would, and the `changes` that must be kept before it is shown.
    /// `now` is in seconds since 1970.
    pub fn answer(&self, call: &str, now: i64) -> String {
        let reply = envelope(Handler(Self { now, ..self.clone() }).hear(call.as_bytes()));
        format!(r#"{{"reply":{reply},"changes":{}}}"#, json!(self.store.take_changes()))
    }

    fn app_in(&self, store: MemoryStore) -> App {
        let now = self.now;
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
