//! What a player does in a game: moves, endings, talk, agreements, take-backs, hand-overs, claims, orders, notes and rematches.

mod acting;
mod agreement;
mod hand_over;
mod keys;
mod meta;
mod orders;
mod pace;
mod rematch;
mod take_back;

pub use orders::StandingOrders;
pub use take_back::AskedTakeBack;
