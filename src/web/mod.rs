//! The board: a page in the player's browser, and the server on their own machine that answers it.
//!
//! The page sends a [`call::Call`] and is given JSON. It holds no rule, and no key.

mod assets;
mod call;
mod desk;
mod postman;
pub mod replay;
mod server;
mod table;
mod view;

pub use server::Board;
