//! The versions of the rules. Each released one is played for ever.

use super::{Refusal, words};

/// Which rules a game is played under. A title has one set of rules, which asks this where they differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Version {
    One,
    Two,
}

impl Version {
    pub const LATEST: Self = Self::Two;
    /// Oldest first.
    pub const ALL: [Self; 2] = [Self::One, Self::Two];

    /// As an invitation has it.
    pub const fn number(self) -> u32 {
        match self {
            Self::One => 1,
            Self::Two => 2,
        }
    }

    pub fn of(number: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|version| version.number() == number)
    }

    /// The version that a player asks for.
    pub fn chosen(number: u32) -> Result<Self, Refusal> {
        Self::of(number).ok_or_else(|| {
            Refusal::new(format!("there is no version {number} of the rules"))
                .hint(format!("Choose {}.", Self::choices()))
        })
    }

    /// Every number, in words.
    pub fn choices() -> String {
        words::list(Self::ALL.map(Self::number), "or")
    }
}
