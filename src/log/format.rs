//! The formats of the log. A game keeps the one that it began in.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    /// It has no dates and no remarks.
    One = 1,
    /// It has dates in its moves, offers that lapse, and seat keys that depend on one entry alone.
    Two,
    Three,
}

impl Format {
    /// The one in which games begin.
    pub const LATEST: Self = Self::Three;
    /// Oldest first.
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    pub fn number(self) -> u32 {
        self as u32
    }

    pub(super) fn spelt(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.number().to_string() == text)
    }

    /// The version of the rules that its games are played under.
    pub fn rules(self) -> u32 {
        match self {
            Self::One => 1,
            Self::Two | Self::Three => 2,
        }
    }
}
