//! What a face is shown of a game.

mod game_info;
mod game_list;
mod game_view;
mod look_ahead;
mod reminders;
mod seat_view;
pub mod story;
mod summary;

pub use game_info::GameInfo;
pub use game_list::ListedGame;
pub use game_view::{CommandResult, GameView};
pub(super) use look_ahead::LookAhead;
pub use look_ahead::{Next, TurnState};
pub use reminders::{Reminders, TurnProgress};
pub use seat_view::{PlainChoice, SeatView};
pub(super) use summary::ids;
pub use summary::{Ended, PlayerStatus, SeatHolder, Substitution, Summary, TakeBack};
