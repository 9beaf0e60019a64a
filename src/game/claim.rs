//! Facts about hidden values, short of showing them.

use super::{Table, Token, Value, ValueSet};

/// A statement about the actor's own tokens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The token holds one of these values.
    In(Token, ValueSet),
    /// At least this many of the claims hold.
    AtLeast(usize, Vec<Claim>),
}

/// A claim, less whatever public facts already settle.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Reduced {
    Settled(bool),
    Open(Claim),
}

impl Claim {
    pub fn all(claims: impl IntoIterator<Item = Claim>) -> Self {
        let claims: Vec<_> = claims.into_iter().collect();
        Self::AtLeast(claims.len(), claims)
    }

    pub fn any(claims: impl IntoIterator<Item = Claim>) -> Self {
        Self::AtLeast(1, claims.into_iter().collect())
    }

    /// At least `count` of the tokens hold a value in `set`.
    pub fn count_in(count: usize, tokens: &[Token], set: ValueSet) -> Self {
        Self::AtLeast(count, tokens.iter().map(|&token| Self::In(token, set)).collect())
    }

    /// Every one of the tokens holds a value in `set`.
    pub fn all_in(tokens: &[Token], set: ValueSet) -> Self {
        Self::count_in(tokens.len(), tokens, set)
    }

    /// Judges the claim on plain values. A token of unknown value is in no set.
    pub fn holds(&self, value_of: &impl Fn(Token) -> Option<Value>) -> bool {
        match self {
            Self::In(token, set) => value_of(*token).is_some_and(|value| set.contains(value)),
            Self::AtLeast(count, claims) => claims.iter().filter(|c| c.holds(value_of)).count() >= *count,
        }
    }

    pub(super) fn tokens(&self) -> Vec<Token> {
        match self {
            Self::In(token, _) => vec![*token],
            Self::AtLeast(_, claims) => claims.iter().flat_map(Self::tokens).collect(),
        }
    }

    /// The first token that it speaks of, with the set that it names there.
    pub(super) fn first_part(&self) -> Option<(Token, ValueSet)> {
        match self {
            Self::In(token, set) => Some((*token, *set)),
            Self::AtLeast(_, claims) => claims.iter().find_map(Self::first_part),
        }
    }

    /// Whether it says no more than a set for each token.
    pub(super) fn is_conjunction(&self) -> bool {
        match self {
            Self::In(..) => true,
            Self::AtLeast(count, claims) => *count == claims.len() && claims.iter().all(Self::is_conjunction),
        }
    }

    /// Drops every part that the table proves or disproves. What is left is what needs evidence.
    pub(super) fn reduce(self, table: &Table) -> Reduced {
        match self {
            Self::In(token, set) => {
                let possible = table.constraint(token);
                let set = possible.map_or(set, |possible| possible & set);
                if set.is_empty() {
                    Reduced::Settled(false)
                } else if possible == Some(set) {
                    Reduced::Settled(true)
                } else {
                    Reduced::Open(Self::In(token, set))
                }
            }
            Self::AtLeast(mut count, claims) => {
                let mut open = Vec::new();
                for claim in claims {
                    match claim.reduce(table) {
                        Reduced::Settled(true) => count = count.saturating_sub(1),
                        Reduced::Settled(false) => {}
                        Reduced::Open(claim) => open.push(claim),
                    }
                }
                match (count, open.len()) {
                    (0, _) => Reduced::Settled(true),
                    (count, left) if count > left => Reduced::Settled(false),
                    (_, 1) => Reduced::Open(open.remove(0)),
                    _ => Reduced::Open(Self::AtLeast(count, open)),
                }
            }
        }
    }

    /// The set that this reduced claim confines `token` to, if any: under a conjunction, what all the parts
    /// allow; otherwise what any part allows, provided that each confines it.
    pub(super) fn confines(&self, token: Token) -> Option<ValueSet> {
        match self {
            Self::In(subject, set) => (*subject == token).then_some(*set),
            Self::AtLeast(count, claims) => {
                let mut parts = claims.iter().map(|claim| claim.confines(token));
                if *count == claims.len() {
                    parts.flatten().reduce(|a, b| a & b)
                } else {
                    parts.try_fold(ValueSet::EMPTY, |union, part| Some(union | part?))
                }
            }
        }
    }
}
