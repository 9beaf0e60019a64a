//! The checks that every title makes of its ruleset. `place` is a path of keys, such as `map.roads[2]`.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use super::ruleset::RulesetError;

pub type Checked<T = ()> = Result<T, RulesetError>;

/// A [`Checked`] that has the formatted cause as its error, unless the condition holds.
macro_rules! require {
    ($holds:expr, $place:expr, $($cause:tt)+) => {
        match $holds {
            true => Ok(()),
            false => Err($crate::game::ruleset::RulesetError::new($place, format!($($cause)+))),
        }
    };
}
pub(crate) use require;

pub fn within(place: &str, number: impl Into<usize>, range: RangeInclusive<usize>) -> Checked {
    let number = number.into();
    require!(range.contains(&number), place, "{number} is not from {} to {}", range.start(), range.end())
}

pub fn sized<T>(place: &str, list: &[T], range: RangeInclusive<usize>) -> Checked {
    let size = list.len();
    require!(range.contains(&size), place, "it lists {size} and needs {} to {}", range.start(), range.end())
}

pub fn distinct<T: Ord + Copy + Display>(place: &str, items: impl IntoIterator<Item = T>) -> Checked {
    let mut seen = BTreeSet::new();
    items.into_iter().try_for_each(|item| require!(seen.insert(item), place, "{item} is given twice"))
}
