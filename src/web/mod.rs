//! The board: a page in the player's browser, and the desk that answers it.
//!
//! The page sends a [`call::Call`] and is given JSON. It holds no rule. The desk is behind a server on the
//! player's own machine, or is compiled into the page itself.

#[cfg(feature = "cli")]
mod assets;
mod call;
mod desk;
#[cfg(feature = "cli")]
mod machine;
#[cfg(feature = "cli")]
mod postman;
mod premises;
pub mod replay;
#[cfg(feature = "cli")]
mod server;
#[cfg(feature = "internals")]
mod standalone;
mod table;
mod view;

#[cfg(feature = "cli")]
pub use server::Board;
#[cfg(feature = "internals")]
pub use standalone::Standalone;
