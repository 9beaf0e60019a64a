//! For the published vectors: what rules ask of the table, before public facts have settled any of it.

use std::cell::RefCell;

use serde_json::{Value as Json, json};

use super::{Claim, Seat, Token, Value, ValueSet};

#[derive(Default)]
pub struct Trace {
    /// As `tests/vectors/README.md` describes them.
    pub steps: Vec<Json>,
    /// What the last claim enforces.
    pub rule: &'static str,
}

thread_local! {
    static TRACE: RefCell<Option<Trace>> = const { RefCell::new(None) };
}

pub fn record<T>(run: impl FnOnce() -> T) -> (T, Trace) {
    TRACE.set(Some(Trace::default()));
    (run(), TRACE.take().unwrap())
}

fn with(change: impl FnOnce(&mut Trace)) {
    TRACE.with_borrow_mut(|trace| trace.as_mut().map(change));
}

/// Adds a number to a list of the last step.
fn extend(trace: &mut Trace, key: &str, number: usize) {
    trace.steps.last_mut().unwrap()[key].as_array_mut().unwrap().push(number.into());
}

fn numbers(tokens: &[Token]) -> Vec<u32> {
    tokens.iter().map(|token| token.0).collect()
}

fn values(set: ValueSet) -> Vec<u8> {
    set.iter().map(|value| value.0).collect()
}

pub(super) fn public(owner: Seat, value: Value) {
    with(|trace| {
        if trace.steps.last().is_none_or(|last| last["owner"] != owner.0) {
            trace.steps.push(json!({ "public": [], "owner": owner.0 }));
        }
        extend(trace, "public", value.0.into());
    });
}

pub(super) fn fresh() {
    with(|trace| trace.steps.push(json!({ "fresh": true })));
}

pub(super) fn reveal(token: Token, value: Value) {
    with(|trace| trace.steps.push(json!({ "reveal": token.0, "value": value.0 })));
}

pub(super) fn claim(claim: &Claim, rule: &'static str) {
    fn told(claim: &Claim) -> Json {
        match claim {
            Claim::In(token, set) => json!({ "token": token.0, "in": values(*set) }),
            Claim::AtLeast(count, claims) => {
                json!({ "at-least": count, "of": claims.iter().map(told).collect::<Vec<_>>() })
            }
        }
    }
    with(|trace| {
        trace.steps.push(json!({ "claim": told(claim) }));
        trace.rule = rule;
    });
}

pub(super) fn mix(width: usize, tokens: &[Token]) {
    with(|trace| trace.steps.push(json!({ "mix": tokens.chunks(width).map(numbers).collect::<Vec<_>>() })));
}

pub(super) fn apart(tokens: &[Token]) {
    with(|trace| trace.steps.push(json!({ "apart": numbers(tokens) })));
}

pub(super) fn draw(pile: &[Token], count: usize) {
    with(|trace| trace.steps.push(json!({ "draw": numbers(pile), "count": count, "gives": [] })));
}

pub(super) fn roll(bound: usize) {
    with(|trace| trace.steps.push(json!({ "roll": bound, "gives": [] })));
}

pub(super) fn gives(number: usize) {
    with(|trace| extend(trace, "gives", number));
}

pub(super) fn undetermined(possible: ValueSet) {
    with(|trace| trace.steps.push(json!({ "undetermined": values(possible) })));
}

pub(super) fn settle(token: Token, value: ValueSet) {
    with(|trace| trace.steps.push(json!({ "settle": token.0, "value": values(value)[0] })));
}
