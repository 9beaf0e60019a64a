//! The small numbers that tokens hide, and sets of them.

/// What a token hides: a kind, a posture, a card or a bid, numbered by its title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(pub u8);

impl Value {
    /// Only values below this can be members of a [`ValueSet`], and so be claimed or shown.
    pub const LIMIT: u8 = 64;
}

/// Defines a set of things that are numbered from 0, with a bit for each.
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident($bits:ty) of $member:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $set($bits);

        impl $set {
            pub const EMPTY: Self = Self(0);

            /// The set of one member; empty if there is no bit for it.
            pub fn only(member: impl Into<$member>) -> Self {
                Self(<$bits>::checked_shl(1, member.into().0.into()).unwrap_or(0))
            }

            pub fn contains(self, member: impl Into<$member>) -> bool {
                self.meets(Self::only(member))
            }

            pub fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            pub fn count(self) -> usize {
                self.0.count_ones() as usize
            }

            /// The members, in rising order.
            pub fn iter(mut self) -> impl Iterator<Item = $member> {
                std::iter::from_fn(move || {
                    let lowest = (self.0 != 0).then(|| $member(self.0.trailing_zeros() as u8))?;
                    self.0 &= self.0 - 1;
                    Some(lowest)
                })
            }
        }

        impl<M: Into<$member>> FromIterator<M> for $set {
            fn from_iter<I: IntoIterator<Item = M>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, |set, member| set | Self::only(member))
            }
        }

        impl std::ops::BitAnd for $set {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl std::ops::BitOr for $set {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::ops::Sub for $set {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }
    };
}
pub(crate) use bit_set;

bit_set! {
    /// A set of values below [`Value::LIMIT`].
    ValueSet(u64) of Value
}

impl ValueSet {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The member, if there is exactly one.
    pub fn single(self) -> Option<Value> {
        self.iter().next().filter(|_| self.count() == 1)
    }
}
