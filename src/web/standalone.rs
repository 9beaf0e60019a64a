//! The premises of the single file: a browser, and nothing else. `single/` makes this WebAssembly.

use std::sync::Arc;

use serde_json::json;

use super::desk::{Desk, envelope};
use super::premises::{Premises, Routes};
use crate::client::{Client, Form, Gym, Locker};

pub struct Standalone(Desk<Locker>);

impl Standalone {
    /// `texts` is a JSON object of all that the browser has kept.
    pub fn holding(texts: &str) -> serde_json::Result<Self> {
        Ok(Self(Desk(Locker::holding(serde_json::from_str(texts)?))))
    }

    /// Gives JSON: the `reply`, as the server would, and the `changes` that must be kept before it is shown.
    /// `now` is in seconds since 1970.
    pub fn answer(&mut self, call: &str, now: i64) -> String {
        let locker = &self.0.0;
        locker.set_time(now);
        let mut answer = json!({});
        answer["reply"] = envelope(self.0.hear(call.as_bytes()));
        answer["changes"] = json!(locker.take_changes());
        answer.to_string()
    }
}

impl Premises for Locker {
    fn client(&self) -> Client {
        self.client()
    }

    fn gym(&self) -> Arc<dyn Gym> {
        Arc::new(self.clone())
    }

    fn is_backed_up(&self) -> bool {
        self.is_backed_up()
    }

    fn note_backup(&self) {
        self.note_backup();
    }

    /// A map would need a rasteriser in the file.
    fn mail(&self) -> Form<'static> {
        Form::Mail { from: None, to: &[], date: self.now(), draw: None }
    }

    fn routes(&self) -> Option<&dyn Routes> {
        None
    }
}
