//! What a player does in a game: moves, endings, talk, claims, orders, notes and rematches.

mod acting;
mod meta;
mod orders;
mod pace;
mod remarks;
mod rematch;

pub use orders::StandingOrders;
