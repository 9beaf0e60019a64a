//! The story of a game, an entry at a time: what is public, and apart from that what was hidden.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use super::{Known, Mark, Seat, Token, Value};

/// What one document of a log did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Passage {
    /// The entry's number, from 1; `None` for a remark or a closing statement.
    pub entry: Option<usize>,
    /// The turn in which it was made; 0 during set-up.
    pub turn: u32,
    pub seat: Seat,
    /// The narration, a sentence a line. Mere housekeeping may have none.
    pub lines: Vec<String>,
    /// Table talk exactly as signed: hostile text, to be marked as talk and escaped wherever it is shown.
    pub say: Option<String>,
    pub marks: Vec<Mark>,
    /// Its signer's word on when it was made.
    pub date: Option<crate::date::Date>,
}

/// A sentence about some of one seat's hidden values. It holds only their tokens.
#[derive(Clone)]
pub struct Aside {
    pub(super) seat: Seat,
    pub(super) tokens: Arc<[Token]>,
    pub(super) sentence: Arc<Sentence>,
}

type Sentence = dyn Fn(&[Value]) -> String + Send + Sync;

impl Aside {
    /// The sentence, for an onlooker who sees that seat's values.
    pub fn told(&self, known: Known<'_>) -> Option<String> {
        let values: Option<Vec<_>> = self.tokens.iter().map(|&token| known.value(token)).collect();
        values.filter(|_| known.sees(self.seat)).map(|values| (self.sentence)(&values))
    }
}

impl fmt::Debug for Aside {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Aside({:?})", self.tokens)
    }
}
