//! What any title is: seats, hidden tokens, claims about them, chance, and the [`Title`] trait.
//!
//! Nothing here knows a particular game or any cryptography. Applying an action yields [`Demand`]s;
//! [`plain`] judges them on plain values, and the referee judges the same demands on proofs.

#[cfg(test)]
pub mod battery;
mod chance;
pub mod checks;
mod claim;
pub mod memory;
pub mod odds;
mod optional;
pub mod peril;
pub mod plain;
mod playout;
#[cfg(test)]
pub mod playthrough;
mod position;
mod prompt;
#[cfg(test)]
pub mod recorder;
mod redeal;
mod refusal;
pub mod rulebook;
pub mod ruleset;
pub mod scene;
pub mod search;
mod seat;
pub mod simulate;
mod staging;
mod step;
mod story;
mod table;
mod title;
#[cfg(test)]
pub mod trace;
mod typography;
mod value;
mod version;
pub mod words;

pub use chance::{Cut, Rng};
pub use claim::Claim;
pub use optional::{Challenge, Forecasts, Goal, Goals, Searchable, StandingOrderMenu, TakesOrders};
pub use plain::Secrets;
pub use playout::{Playout, decide};
pub use position::{Known, Position, Viewpoint};
pub use prompt::{ButtonRole, Caption, Prompt};
pub use redeal::Dealer;
pub use refusal::Refusal;
pub(crate) use refusal::{ensure, refuse};
pub use seat::{Seat, SeatSet};
pub(crate) use step::tell;
pub use step::{Applied, Demand, Mark, Step, Upshot};
pub use story::{Aside, Passage};
pub use table::{Table, Token};
pub use title::{
    About, MAX_LISTED, Outcome, Pick, Plan, PublicState, SeatName, Setup, Solo, Standing, Style, Title, Topic,
};
pub(crate) use value::bit_set;
pub use value::{Value, ValueSet};
pub use version::Version;
