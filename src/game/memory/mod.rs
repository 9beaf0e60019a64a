//! Perfect memory: what each hidden piece can still be, given all that has ever been shown or proved.
//!
//! A [`Table`] keeps a set for each token, and a mix gives every new token the union of the old sets. That forgets
//! how many there are of each value, and what was claimed of several tokens together. Here [`flow`] keeps the counts,
//! and a search tries the ways in which the claims can be true. Nothing is ruled out without a proof, so the true
//! value is always kept. All of it is public, so even the time that it takes tells nothing.

mod flow;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use self::flow::Link;
use super::claim::Reduced;
use super::{Claim, Demand, Table, Token, ValueSet};

/// These bound the work, for a very long game or a tangled one. Older mixes are forgotten, and a value that is
/// still in doubt after so many cases stays possible.
const MOST_MIXES: usize = 500;
const MOST_CASES: usize = 2_000;
const MOST_CASES_FOR_ONE: usize = 150;
/// With more values than this, only each one's own flow is followed, and not that of every set of them.
const MOST_VALUES: usize = 7;
/// The end of a token that no mix made, or that none has taken in.
const OUTSIDE: usize = 0;

pub type Recalled = BTreeMap<Token, ValueSet>;

/// What each of the `pieces` can be. They are all the present tokens of one stock, such as one side's blocks.
///
/// It is only for showing. The rules must go on with the table's own sets, since the proofs in logs depend on those.
pub fn recall(table: &Table, pieces: impl IntoIterator<Item = Token>) -> Recalled {
    // A view asks once for each area, and most steps of a replay tell nothing new. So each thread keeps its last few.
    thread_local!(static LAST: RefCell<Vec<(History, Recalled)>> = const { RefCell::new(Vec::new()) });
    let history = History::of(table, pieces);
    LAST.with_borrow_mut(|last| {
        let kept = last.iter().position(|(earlier, _)| *earlier == history).map(|at| last.remove(at).1);
        let recalled = kept.unwrap_or_else(|| history.deduce(table.forgetful()));
        last.insert(0, (history, recalled.clone()));
        last.truncate(4);
        recalled
    })
}

/// All that is known of one stock.
#[derive(PartialEq)]
struct History {
    present: Vec<Token>,
    /// What the table has for each of the links.
    sets: Vec<ValueSet>,
    evidence: Evidence,
}

#[derive(PartialEq)]
struct Evidence {
    /// How many mixes there are, with [`OUTSIDE`].
    mixes: usize,
    links: Vec<Link>,
    /// The latest first.
    claims: Vec<Claim>,
}

impl History {
    fn of(table: &Table, pieces: impl IntoIterator<Item = Token>) -> Self {
        let mut ends: BTreeMap<_, _> = pieces.into_iter().map(|token| (token, [OUTSIDE; 2])).collect();
        let (present, mut mixes, mut claims) = (ends.keys().copied().collect(), 1, Vec::new());
        for demand in table.evidence().rev() {
            match demand {
                _ if mixes > MOST_MIXES => break,
                Demand::Mix { width, old, new } => {
                    // Each column of a wide mix is a pile of its own.
                    for column in 0..*width {
                        if ends.contains_key(&new[column]) {
                            for (&old, &new) in old.iter().zip(new).skip(column).step_by(*width) {
                                ends.entry(new).or_default()[0] = mixes;
                                ends.entry(old).or_default()[1] = mixes;
                            }
                            mixes += 1;
                        }
                    }
                }
                Demand::Holds { claim, .. } if claim.tokens().iter().all(|it| ends.contains_key(it)) => {
                    claims.push(claim.clone())
                }
                _ => {}
            }
        }
        let sets = ends.keys().map(|&token| table.possible(token)).collect();
        let links = ends.into_iter().map(|(token, ends)| Link { token, ends }).collect();
        Self { present, sets, evidence: Evidence { mixes, links, claims } }
    }

    fn deduce(&self, mut table: Table) -> Recalled {
        let values = self.sets.iter().filter(|it| it.count() > 1).fold(ValueSet::EMPTY, |all, &it| all | it);
        let (singles, splits): (Vec<_>, _) = (values.iter().map(ValueSet::only).collect(), splits(values));
        self.evidence.settle(&mut table, &splits, values);
        let rest = self.evidence.unsettled(&table);
        // What each piece has been in some case that fits all the claims.
        let mut found: Recalled = self.present.iter().map(|&token| (token, ValueSet::EMPTY)).collect();
        let mut cases = MOST_CASES;
        for &token in &self.present {
            while let Some(value) = (table.possible(token) - found[&token]).iter().next() {
                let (value, mut allowed) = (ValueSet::only(value), cases.min(MOST_CASES_FOR_ONE));
                cases -= allowed;
                match rest.suppose(table.clone(), token, value, &singles, &mut allowed) {
                    Some(case) => {
                        found.iter_mut().for_each(|(&token, set)| *set = *set | case.possible(token))
                    }
                    None if allowed == 0 => drop(found.insert(token, found[&token] | value)),
                    None => table.narrow(token, table.possible(token) - value),
                }
                cases += allowed;
            }
        }
        found
    }
}

impl Evidence {
    /// Without the mixes and the claims that have nothing more to tell.
    fn unsettled(&self, table: &Table) -> Self {
        let hidden = self.links.iter().filter(|link| table.shown(link.token).is_none());
        let open: BTreeSet<_> = hidden.flat_map(|link| link.ends).chain([OUTSIDE]).collect();
        let numbers: BTreeMap<_, _> = open.into_iter().zip(0..).collect();
        let renumbered =
            |link: &Link| Link { ends: link.ends.map(|mix| *numbers.get(&mix).unwrap_or(&OUTSIDE)), ..*link };
        Self {
            mixes: numbers.len(),
            links: self.links.iter().map(renumbered).filter(|link| link.ends[0] != link.ends[1]).collect(),
            claims: self.claims.iter().filter_map(|claim| open_part(claim, table)).collect(),
        }
    }

    /// A narrower table in which the token is in the set and every claim is true, if the allowed cases find one.
    fn suppose(
        &self,
        mut table: Table,
        token: Token,
        set: ValueSet,
        sets: &[ValueSet],
        allowed: &mut usize,
    ) -> Option<Table> {
        *allowed = allowed.checked_sub(1)?;
        let touched = table.possible(token);
        table.narrow(token, set);
        self.settle(&mut table, sets, touched)?;
        let next = self.claims.iter().find_map(|claim| open_part(claim, &table)?.first_part());
        let Some((token, set)) = next else { return Some(table) };
        let rest = table.possible(token) - set;
        self.suppose(table.clone(), token, set, sets, allowed)
            .or_else(|| self.suppose(table, token, rest, sets, allowed))
    }

    /// Narrows tokens until nothing more follows from a change to those that could have the `touched` values. It is
    /// `None` if the table has turned out to be impossible.
    fn settle(&self, table: &mut Table, sets: &[ValueSet], mut touched: ValueSet) -> Option<()> {
        while !touched.is_empty() {
            let before = std::mem::replace(&mut touched, self.heed_claims(table)?);
            for &set in sets.iter().filter(|set| set.meets(before)) {
                touched = touched | flow::follow(table, self.mixes, &self.links, set)?;
            }
        }
        Some(())
    }

    /// Narrows each token that a claim leaves no choice for, and gives the values that those could have had.
    fn heed_claims(&self, table: &mut Table) -> Option<ValueSet> {
        let mut touched = ValueSet::EMPTY;
        for claim in &self.claims {
            match claim.clone().reduce(table) {
                Reduced::Settled(holds) => holds.then_some(())?,
                Reduced::Open(claim) => {
                    for token in claim.tokens() {
                        let possible = table.possible(token);
                        if let Some(set) = claim.confines(token).filter(|&set| !possible.is_subset(set)) {
                            possible.meets(set).then_some(())?;
                            touched = touched | possible;
                            table.narrow(token, set);
                        }
                    }
                }
            }
        }
        Some(touched)
    }
}

fn open_part(claim: &Claim, table: &Table) -> Option<Claim> {
    match claim.clone().reduce(table) {
        Reduced::Open(claim) => Some(claim),
        Reduced::Settled(_) => None,
    }
}

/// One part of each way to split these values in two.
fn splits(values: ValueSet) -> Vec<ValueSet> {
    if values.count() > MOST_VALUES {
        return values.iter().map(ValueSet::only).collect();
    }
    let mut sets = vec![ValueSet::EMPTY];
    for value in values.iter().skip(1) {
        sets.extend(sets.clone().into_iter().map(|set| set | ValueSet::only(value)));
    }
    sets.split_off(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Seat, Step, Value};

    const A: Value = Value(0);
    const B: Value = Value(1);
    const C: Value = Value(2);

    /// What memory makes of some pieces that were mixed, after `then`.
    fn after<const N: usize>(
        values: [Value; N],
        then: impl FnOnce(&mut Step<'_>, &mut [Token; N]),
    ) -> [Vec<Value>; N] {
        let mut table = Table::new(None);
        let mut pieces = values.map(|value| table.public(Seat(0), value));
        let mut step = Step::rehearsal(&mut table);
        step.mix(&mut pieces).unwrap();
        then(&mut step, &mut pieces);
        let recalled = recall(&table, pieces);
        pieces.map(|token| recalled[&token].iter().collect())
    }

    #[test]
    fn once_every_piece_of_a_kind_has_been_seen_no_other_is_of_that_kind() {
        assert_eq!(after([A, A, B, C], |step, it| step.reveal(it[0], A).unwrap())[3], [A, B, C]);
        let both = after([A, A, B, C], |step, it| (0..2).for_each(|at| step.reveal(it[at], A).unwrap()));
        assert_eq!(both[3], [B, C]);
    }

    #[test]
    fn a_piece_that_was_seen_is_remembered_through_later_mixes() {
        let recalled = after([A, B, B, C], |step, it| {
            step.reveal(it[0], A).unwrap();
            step.mix(&mut it[..2]).unwrap();
            step.reveal(it[1], C).unwrap();
        });
        assert_eq!(recalled, [[A], [C], [B], [B]]);
    }

    #[test]
    fn claims_about_several_pieces_are_added_up() {
        let recalled = after([A, A, B, B, B], |step, it| {
            for pair in [&it[..2], &it[2..4]] {
                step.require(Claim::count_in(1, pair, ValueSet::only(A)), "one is an A").unwrap();
            }
        });
        assert_eq!((&recalled[0][..], &recalled[4][..]), (&[A, B][..], &[B][..]));
    }
}
