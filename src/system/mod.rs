//! The machine under a client: the home on disk, files, git, shared folders and the clock.

mod context;
mod drawer;
pub mod files;
mod folder;
pub mod git;
mod home;
mod labels;
mod leftovers;
pub mod outputs;
mod post_folder;
mod practice;
pub mod privacy;
pub mod rounds;
pub mod routes;

use std::time::SystemTime;

pub use context::{Context, typed};
pub use home::Home;
pub use post_folder::{FolderIndex, PostFolder};

/// The time, in seconds since 1970.
pub fn now() -> i64 {
    seconds(SystemTime::now())
}

fn seconds(time: SystemTime) -> i64 {
    time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64)
}
