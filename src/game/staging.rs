//! Hidden tokens made to order, so that a lesson or a test can start in the middle of a game.

use super::{Playout, Seat, Token, Value, ValueSet};

impl<T> Playout<T> {
    /// One token for each value, as if all had just been mixed with every other member of `possible`.
    /// A solitaire opponent's tokens get no value.
    pub fn hide(&mut self, owner: Seat, possible: ValueSet, values: &[Value]) -> Vec<Token> {
        let table = &mut self.position.table;
        let lot = table.new_lot();
        let hide = |&value: &Value| {
            let token = table.push(owner, lot, Some(possible));
            if table.undetermined() != Some(owner) {
                self.secrets.set(token, value);
            }
            token
        };
        values.iter().map(hide).collect()
    }
}
