//! What the page is sent about a game. It is made from a snapshot alone, so it holds only what its seat may know.

use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::client::{Account, Detail, Snapshot};

pub fn detail(steps: bool) -> Detail {
    Detail { steps, ..Detail::TABLE }
}

/// `practice` is the name of a practice game.
pub fn of(snapshot: &Snapshot, practice: Option<&str>) -> Json {
    with(json!(snapshot), "practice", practice)
}

/// A game in which the player holds no seat.
pub fn account(account: &Account) -> Json {
    with(json!(account.summary), "ruleset_differences", &account.ruleset_differences)
}

pub fn with(mut object: Json, field: &str, value: impl Serialize) -> Json {
    object[field] = json!(value);
    object
}
