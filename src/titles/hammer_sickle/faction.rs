//! The four factions, their two alliances, and the two sides of a battle.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::game::{Seat, SeatName};

pub(super) const SEATS: &[SeatName] = &[
    SeatName { id: "bolshevik", name: "Bolsheviks" },
    SeatName { id: "anarchist", name: "Anarchists" },
    SeatName { id: "white", name: "Whites" },
    SeatName { id: "new-nations", name: "New Nations" },
];

/// A faction, in seat order. It displays as its plural name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Faction {
    Bolshevik,
    Anarchist,
    White,
    NewNations,
}

impl Faction {
    pub const ALL: [Self; 4] = [Self::Bolshevik, Self::Anarchist, Self::White, Self::NewNations];

    pub fn seat(self) -> Seat {
        Seat(self as u8)
    }

    pub(super) fn at(seat: Seat) -> Self {
        Self::ALL[seat.index()]
    }

    pub(super) fn id(self) -> &'static str {
        SEATS[self as usize].id
    }

    pub(super) fn name(self) -> &'static str {
        SEATS[self as usize].name
    }

    /// As it stands before a noun: "3 White troops".
    pub(super) fn adjective(self) -> &'static str {
        ["Bolshevik", "Anarchist", "White", "New Nations"][self as usize]
    }

    pub(super) fn initial(self) -> char {
        ['B', 'A', 'W', 'N'][self as usize]
    }

    pub(super) fn alliance(self) -> Alliance {
        match self {
            Self::Bolshevik | Self::Anarchist => Alliance::Revolution,
            Self::White | Self::NewNations => Alliance::CounterRevolution,
        }
    }
}

impl fmt::Display for Faction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Alliance {
    Revolution,
    CounterRevolution,
}

impl Alliance {
    /// Its direction on the victory track: Revolution lies to the left.
    pub(super) fn sign(self) -> i32 {
        match self {
            Self::Revolution => -1,
            Self::CounterRevolution => 1,
        }
    }
}

impl fmt::Display for Alliance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Revolution => "Revolution",
            Self::CounterRevolution => "Counter-Revolution",
        })
    }
}

/// A side in one battle, whatever the alliances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Attacker,
    Defender,
}

impl Side {
    pub(super) const BOTH: [Self; 2] = [Self::Attacker, Self::Defender];

    pub(super) fn other(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }

    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Attacker => "attacker",
            Self::Defender => "defender",
        }
    }
}

/// One value for each faction.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct ByFaction<T> {
    bolshevik: T,
    anarchist: T,
    white: T,
    new_nations: T,
}

impl<T> ByFaction<T> {
    pub(super) fn new(make: impl FnMut(Faction) -> T) -> Self {
        let [bolshevik, anarchist, white, new_nations] = Faction::ALL.map(make);
        Self { bolshevik, anarchist, white, new_nations }
    }

    pub(super) fn try_new<E>(make: impl FnMut(Faction) -> Result<T, E>) -> Result<Self, E> {
        let [bolshevik, anarchist, white, new_nations] = Faction::ALL.map(make);
        Ok(Self { bolshevik: bolshevik?, anarchist: anarchist?, white: white?, new_nations: new_nations? })
    }
}

impl<T> Index<Faction> for ByFaction<T> {
    type Output = T;

    fn index(&self, faction: Faction) -> &T {
        match faction {
            Faction::Bolshevik => &self.bolshevik,
            Faction::Anarchist => &self.anarchist,
            Faction::White => &self.white,
            Faction::NewNations => &self.new_nations,
        }
    }
}

impl<T> IndexMut<Faction> for ByFaction<T> {
    fn index_mut(&mut self, faction: Faction) -> &mut T {
        match faction {
            Faction::Bolshevik => &mut self.bolshevik,
            Faction::Anarchist => &mut self.anarchist,
            Faction::White => &mut self.white,
            Faction::NewNations => &mut self.new_nations,
        }
    }
}
