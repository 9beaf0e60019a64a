//! The game's nouns: sides, kinds, postures, terrain and cards.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

use crate::game::{Seat, Value, ValueSet, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Soviet,
    Insurgent,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Soviet, Self::Insurgent];

    pub fn seat(self) -> Seat {
        Seat(self as u8)
    }

    pub fn kinds(self) -> impl Iterator<Item = Kind> {
        Kind::ALL.into_iter().filter(move |kind| kind.side() == self)
    }

    pub fn rumour(self) -> Kind {
        self.pick(Kind::SovietRumour, Kind::InsurgentRumour)
    }

    /// The kind that is bought alongside Rumours, and that defectors become.
    pub fn levy(self) -> Kind {
        self.pick(Kind::Draf, Kind::Lashkar)
    }

    /// The part of the pool that purchases come from.
    pub fn levies(self) -> ValueSet {
        [self.levy(), self.rumour()].into_iter().collect()
    }

    /// Every kind of the side but its Rumours.
    pub fn real_kinds(self) -> ValueSet {
        self.kinds().filter(|kind| !kind.is_rumour()).collect()
    }

    pub fn adjective(self) -> &'static str {
        self.pick("Soviet", "Insurgent")
    }

    pub fn pick<T>(self, soviet: T, insurgent: T) -> T {
        match self {
            Self::Soviet => soviet,
            Self::Insurgent => insurgent,
        }
    }
}

impl From<Seat> for Side {
    fn from(seat: Seat) -> Self {
        if seat == Self::Soviet.seat() { Self::Soviet } else { Self::Insurgent }
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        self.pick(Self::Insurgent, Self::Soviet)
    }
}

/// As it stands in a sentence, after "the".
impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.pick("Soviets", "Insurgents"))
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BySide<T> {
    pub soviet: T,
    pub insurgent: T,
}

impl<T> BySide<T> {
    pub fn new(mut make: impl FnMut(Side) -> T) -> Self {
        Self { soviet: make(Side::Soviet), insurgent: make(Side::Insurgent) }
    }

    pub fn try_new<E>(mut make: impl FnMut(Side) -> Result<T, E>) -> Result<Self, E> {
        Ok(Self { soviet: make(Side::Soviet)?, insurgent: make(Side::Insurgent)? })
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        side.pick(&self.soviet, &self.insurgent)
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        side.pick(&mut self.soviet, &mut self.insurgent)
    }
}

/// What a block is. Logs commit to these numbers, so their order is fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", try_from = "String")]
pub enum Kind {
    Infantry,
    Armor,
    Spetsnaz,
    Draf,
    SovietRumour,
    Lashkar,
    Sunni,
    Shia,
    Artillery,
    Stronghold,
    InsurgentRumour,
}

impl Kind {
    pub const ALL: [Self; 11] = {
        use Kind::*;
        [
            Infantry,
            Armor,
            Spetsnaz,
            Draf,
            SovietRumour,
            Lashkar,
            Sunni,
            Shia,
            Artillery,
            Stronghold,
            InsurgentRumour,
        ]
    };

    pub fn of(value: Value) -> Option<Self> {
        Self::ALL.get(usize::from(value.0)).copied()
    }

    pub fn all_in(set: ValueSet) -> impl Iterator<Item = Self> {
        set.iter().filter_map(Self::of)
    }

    pub fn mujahideen() -> ValueSet {
        [Self::Sunni, Self::Shia].into_iter().collect()
    }

    /// The kinds that are rotated home at a Soviet reshuffle.
    pub fn regulars() -> ValueSet {
        [Self::Infantry, Self::Armor].into_iter().collect()
    }

    pub fn side(self) -> Side {
        if self <= Self::SovietRumour { Side::Soviet } else { Side::Insurgent }
    }

    pub fn is_rumour(self) -> bool {
        self == self.side().rumour()
    }

    /// Whether losing it raises Fatigue.
    pub fn wearies(self) -> bool {
        matches!(self, Self::Infantry | Self::Armor | Self::Spetsnaz)
    }

    /// As rulesets and logs write it.
    pub fn id(self) -> &'static str {
        match self {
            Self::SovietRumour => "soviet-rumour",
            Self::InsurgentRumour => "insurgent-rumour",
            _ => self.word(),
        }
    }

    /// As its owner types it.
    pub fn word(self) -> &'static str {
        self.names().0
    }

    pub fn name(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Infantry => ("infantry", "Infantry"),
            Self::Armor => ("armor", "Armor"),
            Self::Spetsnaz => ("spetsnaz", "Spetsnaz"),
            Self::Draf => ("draf", "DRAF"),
            Self::Lashkar => ("lashkar", "Lashkar"),
            Self::Sunni => ("sunni", "Sunni"),
            Self::Shia => ("shia", "Shia"),
            Self::Artillery => ("artillery", "Artillery"),
            Self::Stronghold => ("stronghold", "Stronghold"),
            Self::SovietRumour | Self::InsurgentRumour => ("rumour", "Rumour"),
        }
    }
}

/// Read as a string, so that an error below it can name it as its place.
impl TryFrom<String> for Kind {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        let known = || words::list(Self::ALL.map(Self::id), "or");
        Self::ALL
            .into_iter()
            .find(|kind| kind.id() == id)
            .ok_or_else(|| format!("unknown kind {id:?}: use {}", known()))
    }
}

impl From<Kind> for Value {
    fn from(kind: Kind) -> Self {
        Self(kind as u8)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Highway,
    Road,
    Mountain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Posture {
    Mobilized,
    Fortified,
    Ambush,
    FireSupport,
    Disordered,
}

impl Posture {
    /// Logs commit to the places in this list.
    pub const ALL: [Self; 5] =
        [Self::Mobilized, Self::Fortified, Self::Ambush, Self::FireSupport, Self::Disordered];
    /// Those that a player may choose.
    pub const CHOSEN: [Self; 4] = [Self::Mobilized, Self::Fortified, Self::Ambush, Self::FireSupport];

    pub(super) fn of(value: Value) -> Option<Self> {
        Self::ALL.get(usize::from(value.0)).copied()
    }

    /// As it is typed and logged.
    pub fn word(self) -> &'static str {
        ["mobilized", "fortified", "ambush", "fire-support", "disordered"][self as usize]
    }

    pub fn label(self) -> &'static str {
        ["Mobilized", "Fortified", "Ambush", "Fire Support", "Disordered"][self as usize]
    }
}

impl From<Posture> for Value {
    fn from(posture: Posture) -> Self {
        Self(Posture::ALL.iter().take_while(|&&earlier| earlier != posture).count() as u8)
    }
}

/// A block as its owner sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Face {
    pub kind: Kind,
    pub posture: Posture,
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.posture {
            Posture::Ambush | Posture::FireSupport => write!(f, "{} in {}", self.kind, self.posture.label()),
            _ => write!(f, "{} {}", self.posture.label(), self.kind),
        }
    }
}

/// A sort of card: an index into the ruleset's cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card(pub u8);

impl Card {
    /// What a solitaire opponent holds: its hand and deck are only counted.
    pub const BLANK: Self = Self(Value::LIMIT - 1);
}

impl From<Card> for Value {
    fn from(card: Card) -> Self {
        Self(card.0)
    }
}

impl From<Value> for Card {
    fn from(value: Value) -> Self {
        Self(value.0)
    }
}

/// Impact, counted in halves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Impact(pub u16);

impl Impact {
    /// Rounded down, as totals are when compared.
    pub fn whole(self) -> u16 {
        self.0 / 2
    }

    pub fn has_half(self) -> bool {
        self.0 % 2 == 1
    }

    /// As a side's total is told, with its rounding: "5", or "5.5 (counts as 5)".
    pub fn as_total(self) -> String {
        if self.has_half() { format!("{self} (counts as {})", self.whole()) } else { self.to_string() }
    }

    /// How many casualties a block of this impact can absorb.
    pub fn absorbs(self) -> u16 {
        self.whole().max(1)
    }
}

impl fmt::Display for Impact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.whole(), if self.has_half() { ".5" } else { "" })
    }
}

/// The ways to activate blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activation {
    Urgent,
    Essential,
    Restricted,
    Major,
}

impl Activation {
    pub const ALL: [Self; 4] = [Self::Urgent, Self::Essential, Self::Restricted, Self::Major];

    pub fn word(self) -> &'static str {
        ["urgent", "essential", "restricted", "major"][self as usize]
    }
}
