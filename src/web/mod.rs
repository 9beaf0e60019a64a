//! The board: a page in the player's browser, and the handler that answers it.
//!
//! The page sends a [`call::Call`] and is given JSON. It holds no rule. The handler is behind a server on the
//! player's own machine, or is compiled into the page itself.

mod answers;
#[cfg(feature = "cli")]
mod assets;
#[cfg(feature = "cli")]
mod background_relay;
#[cfg(feature = "cli")]
mod background_sync;
#[cfg(feature = "internals")]
mod browser_host;
mod call;
#[cfg(feature = "cli")]
mod disk_host;
mod game;
mod handler;
mod host;
pub mod league;
mod relay;
pub mod replay;
#[cfg(feature = "cli")]
mod server;
#[cfg(all(test, feature = "cli"))]
mod types;
mod view;

#[cfg(feature = "internals")]
pub use browser_host::BrowserHost;
#[cfg(feature = "cli")]
pub use server::Board;
