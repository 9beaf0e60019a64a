//! Some blocks, as their owner thinks of them.

use std::fmt;

use crate::game::ValueSet;
use crate::titles::bear_trap::pieces::{Face, Kind, Posture};

const POSTURES: usize = Posture::ALL.len();
const FACES: usize = Kind::ALL.len() * POSTURES;

/// How many blocks there are of each kind and posture.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group([u8; FACES]);

impl Group {
    pub const EMPTY: Self = Self([0; FACES]);

    fn slot(face: Face) -> usize {
        face.kind as usize * POSTURES + face.posture as usize
    }

    pub fn count(&self, face: Face) -> usize {
        self.0[Self::slot(face)].into()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// The group with `count` blocks of this face, whatever it had.
    pub fn with(mut self, face: Face, count: usize) -> Self {
        self.0[Self::slot(face)] = count.try_into().unwrap_or(u8::MAX);
        self
    }

    /// Each face in the group once, with its number.
    pub fn sorts(&self) -> impl Iterator<Item = (Face, usize)> + Clone + use<> {
        let face =
            |slot: usize| Face { kind: Kind::ALL[slot / POSTURES], posture: Posture::ALL[slot % POSTURES] };
        let held = self.0.into_iter().enumerate().filter(|&(_, count)| count > 0);
        held.map(move |(slot, count)| (face(slot), count.into()))
    }

    /// One face for each block.
    pub fn faces(&self) -> impl Iterator<Item = Face> + use<> {
        self.sorts().flat_map(|(face, count)| std::iter::repeat_n(face, count))
    }

    pub fn kinds(&self) -> ValueSet {
        self.sorts().map(|(face, _)| face.kind).collect()
    }

    /// Its blocks of these kinds.
    pub fn only(&self, kinds: ValueSet) -> Self {
        self.faces().filter(|face| kinds.contains(face.kind)).collect()
    }
}

impl FromIterator<Face> for Group {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        faces.into_iter().fold(Self::EMPTY, |group, face| group.with(face, group.count(face) + 1))
    }
}

/// "2 Mobilized Infantry and Armor in Fire Support".
impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use crate::game::words::{list, tally};
        f.write_str(&list(tally(self.faces().map(|face| face.to_string())), "and"))
    }
}

impl fmt::Debug for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
