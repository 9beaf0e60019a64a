//! The small numbers that tokens hide, and sets of them.

use std::ops::{BitAnd, BitOr, Sub};

/// What a token hides: a kind, a posture, a card or a bid, numbered by its title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(pub u8);

impl Value {
    /// Only values below this can be members of a [`ValueSet`], and so be claimed or shown.
    pub const LIMIT: u8 = 64;
}

/// A set of values below [`Value::LIMIT`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ValueSet(u64);

impl ValueSet {
    pub const EMPTY: Self = Self(0);

    /// The set of one value; empty if the value is past the limit.
    pub fn only(value: impl Into<Value>) -> Self {
        Self(1u64.checked_shl(u32::from(value.into().0)).unwrap_or(0))
    }

    pub fn contains(self, value: impl Into<Value>) -> bool {
        self.meets(Self::only(value))
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The member, if there is exactly one.
    pub fn single(self) -> Option<Value> {
        self.0.is_power_of_two().then(|| Value(self.0.trailing_zeros() as u8))
    }

    /// The members, in rising order.
    pub fn iter(self) -> impl Iterator<Item = Value> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| Value(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(lowest)
        })
    }
}

impl<V: Into<Value>> FromIterator<V> for ValueSet {
    fn from_iter<I: IntoIterator<Item = V>>(values: I) -> Self {
        values.into_iter().fold(Self::EMPTY, |set, value| set | Self::only(value))
    }
}

impl BitAnd for ValueSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for ValueSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for ValueSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
