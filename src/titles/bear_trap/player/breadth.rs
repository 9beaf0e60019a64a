//! Keeping lists within bounds. The ways to pick from a large hand or a crowded area multiply past any memory.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{Group, Intent};
use crate::game::MAX_LISTED;
use crate::titles::bear_trap::pieces::Card;

/// The answers to a decision.
pub struct Listing {
    pub intents: Vec<Intent>,
    pub complete: bool,
}

/// How much of a decision to list. Listing all gives up, with `None`, as soon as it passes the limit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    All,
    Sample,
}

impl Listing {
    pub fn of(list: impl Fn(Breadth) -> Option<Vec<Intent>>) -> Self {
        if let Some(intents) = list(Breadth::All).and_then(|all| Breadth::All.bound(all)) {
            return Self { intents, complete: true };
        }
        // On a large map even a sample can be too long. Thinning each verb apart keeps the rare ones.
        let (mut intents, mut seen) = (list(Breadth::Sample).unwrap_or_default(), BTreeMap::new());
        let stride = 1 + 2 * intents.len() / MAX_LISTED;
        intents.retain(|intent| {
            *seen.entry(intent.verb()).and_modify(|nth| *nth += 1).or_insert(0) % stride == 0
        });
        Self { intents, complete: false }
    }

    /// The answer, if there is no other.
    pub fn only(mut self) -> Option<Intent> {
        self.intents.pop().filter(|_| self.complete && self.intents.is_empty())
    }
}

impl Breadth {
    pub fn allows(self, count: usize) -> Option<()> {
        (self == Self::Sample || count <= MAX_LISTED).then_some(())
    }

    pub fn bound<T>(self, items: impl IntoIterator<Item = T>) -> Option<Vec<T>> {
        let items: Vec<_> =
            items.into_iter().take(if self == Self::All { MAX_LISTED + 1 } else { usize::MAX }).collect();
        self.allows(items.len()).map(|()| items)
    }

    /// The different ways to take `count` of some sorted cards. A sample takes neighbours.
    pub fn selections(self, cards: &[Card], count: usize) -> Option<Vec<Vec<Card>>> {
        if count > cards.len() {
            return Some(Vec::new());
        } else if self == Self::Sample && count > 0 {
            let mut ways: Vec<_> = cards.windows(count).map(<[_]>::to_vec).collect();
            ways.dedup();
            return Some(ways);
        }
        let (mut ways, mut later) = (vec![Vec::new()], cards.len());
        for run in cards.chunk_by(|a, b| a == b) {
            later -= run.len();
            ways = self.bound(ways.iter().flat_map(|way: &Vec<_>| {
                let short = count - way.len();
                (short.saturating_sub(later)..=short.min(run.len()))
                    .rev()
                    .map(|more| [way, &run[..more]].concat())
            }))?;
        }
        Some(ways)
    }

    /// Every part of a group that has one of these sizes, which begin at 1 or more. A sample has each sort of
    /// block alone, and every size of part that begins with each kind.
    pub fn parts(self, group: Group, sizes: RangeInclusive<usize>) -> Option<Vec<Group>> {
        let mut parts = vec![(Group::EMPTY, 0)];
        if self == Self::Sample {
            let faces: Vec<_> = group.faces().collect();
            parts.extend(faces.iter().map(|&face| (Group::EMPTY.with(face, 1), 1)));
            for first in (0..faces.len()).filter(|&at| at == 0 || faces[at - 1].kind != faces[at].kind) {
                let part = |size| (faces.iter().copied().cycle().skip(first).take(size).collect(), size);
                parts.extend((1..=faces.len()).map(part));
            }
            parts.sort_unstable();
            parts.dedup();
        } else {
            let mut later = group.len();
            for (face, count) in group.sorts() {
                later -= count;
                let grown = parts.iter().flat_map(|&(part, size)| {
                    (1..=count.min(sizes.end() - size)).map(move |more| (part.with(face, more), size + more))
                });
                let viable = |&(_, size): &(Group, usize)| size + later >= *sizes.start();
                parts = self.bound(parts.iter().copied().chain(grown).filter(viable))?;
            }
        }
        Some(parts.into_iter().filter(|(_, size)| sizes.contains(size)).map(|(part, _)| part).collect())
    }
}
