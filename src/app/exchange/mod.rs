//! How a game leaves and arrives: by hand, by a route, or in a backup.

mod backups;
mod forks;
mod inbox;
mod pull;
mod receive;
mod relay;
mod route;
mod send;
mod sync;

pub use backups::NewBackup;
pub use inbox::{Arrival, IncomingTurn, receive_all};
pub(super) use receive::Source;
pub use relay::*;
pub use route::{FetchedLog, LogRole, Outgoing, Receipts, Route, Watcher};
pub use send::{Draw, Mail, Outlet, SendOptions, Turn, TurnFormat};
pub use sync::Push;
