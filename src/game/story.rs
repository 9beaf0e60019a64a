//! The public story of a game, an entry at a time.

use serde::Serialize;

use super::{Mark, Seat};

/// What one entry or closing statement did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Passage {
    /// The entry's number, from 1; `None` for a closing statement.
    pub entry: Option<usize>,
    /// The turn in which it was made; 0 during set-up.
    pub turn: u32,
    pub seat: Seat,
    /// The narration, a sentence a line. Mere housekeeping may have none.
    pub lines: Vec<String>,
    /// Table talk exactly as signed: hostile text, to be marked as talk and escaped wherever it is shown.
    pub say: Option<String>,
    pub marks: Vec<Mark>,
}
