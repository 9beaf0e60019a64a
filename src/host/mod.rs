//! The machine under the application: the home on disk, files, routes and the clock.

mod context;
pub mod files;
mod find_logs;
pub mod folder_dialog;
mod held;
mod home;
mod leftovers;
pub mod outputs;
mod practice;
mod privacy;
pub mod routes;
mod store;
mod workspace;

use std::time::SystemTime;

pub use context::{Context, typed};
pub use home::Home;

/// The time, in seconds since 1970.
pub fn now() -> i64 {
    seconds(SystemTime::now())
}

fn seconds(time: SystemTime) -> i64 {
    time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64)
}
